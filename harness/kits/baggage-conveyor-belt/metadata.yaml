title: "수하물 컨베이어 벨트"
# Codetree's limits are unknown, so these are our own.
timeLimitMs: 5000
memoryLimitMb: 512
noExtraTime: true
isSpecialJudge: false
generatorReachesBounds: true
trace: true
