title: "아기 바다거북의 대모험: 해저 화산 지대"
# Codetree's limits until April 2025.
timeLimitMs: 1000
memoryLimitMb: 80
Limits python: 5 s, 288 MB
isSpecialJudge: false
generatorReachesBounds: true
trace: true
beyondTheJudge: heat-passes-a-fossil, coral-stops-the-heat
