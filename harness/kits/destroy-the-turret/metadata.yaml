title: "포탑 부수기"
# Codetree's limits until April 2025.
timeLimitMs: 1000
memoryLimitMb: 80
Limits python: 5 s, 288 MB
isSpecialJudge: false
generatorReachesBounds: true
trace: true
beyondTheJudge: game-ends-with-one-turret, every-power-passes-5000
