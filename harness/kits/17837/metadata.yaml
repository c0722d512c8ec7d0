title: "새로운 게임 2"
timeLimitMs: 500
memoryLimitMb: 512
noExtraTime: false
isSpecialJudge: false
generatorReachesBounds: true
trace: true
