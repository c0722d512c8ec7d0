title: "상어 중학교"
timeLimitMs: 1000
memoryLimitMb: 1024
noExtraTime: true # 추가 시간 없음
isSpecialJudge: false
generatorReachesBounds: true
trace: true
