title: "로봇 청소기"
timeLimitMs: 2000
memoryLimitMb: 512
noExtraTime: false
isSpecialJudge: false
generatorReachesBounds: true
trace: true
