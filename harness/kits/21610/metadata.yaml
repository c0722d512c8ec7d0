title: "마법사 상어와 비바라기"
timeLimitMs: 1000
memoryLimitMb: 1024
noExtraTime: true # 추가 시간 없음
isSpecialJudge: false
generatorReachesBounds: true
trace: true
