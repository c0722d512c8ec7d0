title: "2048 (Easy)"
timeLimitMs: 1000
memoryLimitMb: 512
noExtraTime: false
isSpecialJudge: false
generatorReachesBounds: true
trace: true
