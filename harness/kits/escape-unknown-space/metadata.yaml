title: "미지의 공간 탈출"
# Codetree's limits until April 2025.
timeLimitMs: 1000
memoryLimitMb: 80
Limits python: 5 s, 288 MB
isSpecialJudge: false
generatorReachesBounds: true
trace: true
beyondTheJudge: anomaly-reaches-the-way-down, machine-passes-just-before-an-anomaly
