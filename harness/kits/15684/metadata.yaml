title: "사다리 조작"
timeLimitMs: 2000
memoryLimitMb: 512
noExtraTime: false
isSpecialJudge: false
generatorReachesBounds: true
trace: true
