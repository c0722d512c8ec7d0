title: "경사로"
timeLimitMs: 2000
memoryLimitMb: 512
noExtraTime: false
isSpecialJudge: false
generatorReachesBounds: true
trace: true
