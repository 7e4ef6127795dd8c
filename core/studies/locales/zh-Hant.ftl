error-no_analysis = 這個遊戲沒有分析功能。
