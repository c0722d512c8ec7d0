title: "연구소 3"
timeLimitMs: 250
memoryLimitMb: 512
noExtraTime: false
limits java: 1 s
limits python: 1.5 s
limits pypy: 0.5 s
isSpecialJudge: false
generatorReachesBounds: true
trace: true
