# What each record must replay to. Never change these files or these numbers.
gizmos-friends:
  actions: 198
  scores: [18, 35, 31]
  winners: [1]
  counts: false
  journal: [hint, take_back, rename, bot_failure, hand_over, resignation]
eletrika-head-start:
  actions: 31
  scores: [5, 0]
  winners: []
  counts: false
  journal: []
gizmos-begun-in-version-1:
  actions: 146
  scores: [23, 19]
  winners: [0]
  counts: true
  journal: [bot_update]
