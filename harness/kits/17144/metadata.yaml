title: "미세먼지 안녕!"
timeLimitMs: 1000
memoryLimitMb: 512
noExtraTime: false
isSpecialJudge: false
generatorReachesBounds: true
trace: true
