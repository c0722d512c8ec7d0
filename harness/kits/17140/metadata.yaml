title: "이차원 배열과 연산"
timeLimitMs: 500
memoryLimitMb: 512
noExtraTime: true # 추가 시간 없음
isSpecialJudge: false
generatorReachesBounds: true
trace: true
