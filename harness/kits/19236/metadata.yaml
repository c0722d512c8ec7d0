title: "청소년 상어"
timeLimitMs: 1000
memoryLimitMb: 512
noExtraTime: true # 추가 시간 없음
isSpecialJudge: false
generatorReachesBounds: true
trace: true
