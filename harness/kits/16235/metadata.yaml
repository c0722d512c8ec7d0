title: "나무 재테크"
timeLimitMs: 300
memoryLimitMb: 512
noExtraTime: false
limits python: 1.3 s
limits pypy: 1.3 s
isSpecialJudge: false
generatorReachesBounds: true
trace: true
