error-no_analysis = 这个游戏没有分析功能。
