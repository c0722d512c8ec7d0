title: "온풍기 안녕!"
timeLimitMs: 2000
memoryLimitMb: 1024
noExtraTime: false
isSpecialJudge: false
generatorReachesBounds: true
trace: true
