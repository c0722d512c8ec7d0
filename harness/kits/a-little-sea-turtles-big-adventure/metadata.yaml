title: "아기 바다거북의 대모험: 해저 화산 지대"
# Codetree's limits are unknown, so these are our own.
timeLimitMs: 5000
memoryLimitMb: 512
noExtraTime: true
isSpecialJudge: false
generatorReachesBounds: true
trace: true
