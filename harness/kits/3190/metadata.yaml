title: "뱀"
timeLimitMs: 1000
memoryLimitMb: 128
noExtraTime: false
isSpecialJudge: false
generatorReachesBounds: true
trace: true
