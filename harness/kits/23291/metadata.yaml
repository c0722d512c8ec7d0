title: "어항 정리"
timeLimitMs: 2000
memoryLimitMb: 1024
noExtraTime: false
isSpecialJudge: false
generatorReachesBounds: true
trace: true
