error-no_analysis = このゲームには解析がありません。
