# A shorter race, with a roomier ring and a cheap gizmo of each energy that feeds on its own kind.
game: gizmos
name: Quick Sparks

limits: {storage: 6}
ending: {gizmos: 12, level3: 3}

cards:
  L3-21: remove
  L3-22: remove
  L1-01: {points: 2}
  QS-01: {level: 1, energy: heat,     cost: 2, points: 1, trigger: build heat,     effect: draw 2}
  QS-02: {level: 1, energy: electric, cost: 2, points: 1, trigger: build electric, effect: draw 2}
  QS-03: {level: 1, energy: atomic,   cost: 2, points: 1, trigger: build atomic,   effect: draw 2}
  QS-04: {level: 1, energy: battery,  cost: 2, points: 1, trigger: build battery,  effect: draw 2}
