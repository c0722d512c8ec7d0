title: "컨베이어 벨트 위의 로봇"
timeLimitMs: 1000
memoryLimitMb: 512
noExtraTime: false
isSpecialJudge: false
generatorReachesBounds: true
trace: true
