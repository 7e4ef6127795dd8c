error-no_analysis = 이 게임은 분석을 지원하지 않습니다.
