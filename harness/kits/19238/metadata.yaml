title: "스타트 택시"
timeLimitMs: 1000
memoryLimitMb: 512
noExtraTime: true # 추가 시간 없음
isSpecialJudge: false
generatorReachesBounds: true
trace: true
