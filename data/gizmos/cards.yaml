# The cards of Gizmos, one to a line. docs/gizmos.md lists every trigger and effect.
#
#   level    1 to 3, or 0 for a starting card (seats get those in the order of their ids)
#   energy   heat, electric, atomic, battery or any: the card's colour, and what pays for it
#   trigger  when the card works, which also decides its column under the dashboard
#   effect   what it does; a converter or an upgrade may have several, between semicolons

cards:
  # Starting cards
  L0-01: {level: 0, energy: any,      cost: 0, points: 0, trigger: file, effect: draw 1}
  L0-02: {level: 0, energy: any,      cost: 0, points: 0, trigger: file, effect: draw 1}
  L0-03: {level: 0, energy: any,      cost: 0, points: 0, trigger: file, effect: draw 1}
  L0-04: {level: 0, energy: any,      cost: 0, points: 0, trigger: file, effect: draw 1}

  # Level 1: file gizmos
  L1-01: {level: 1, energy: heat,     cost: 1, points: 1, trigger: file, effect: pick 1}
  L1-02: {level: 1, energy: electric, cost: 1, points: 1, trigger: file, effect: pick 1}
  L1-03: {level: 1, energy: atomic,   cost: 1, points: 1, trigger: file, effect: pick 1}
  L1-04: {level: 1, energy: battery,  cost: 1, points: 1, trigger: file, effect: pick 1}

  # Level 1: pick gizmos
  L1-05: {level: 1, energy: heat,     cost: 1, points: 1, trigger: pick atomic, effect: draw 1}
  L1-06: {level: 1, energy: heat,     cost: 1, points: 1, trigger: pick electric, effect: draw 1}
  L1-07: {level: 1, energy: electric, cost: 1, points: 1, trigger: pick battery, effect: draw 1}
  L1-08: {level: 1, energy: electric, cost: 1, points: 1, trigger: pick heat, effect: draw 1}
  L1-09: {level: 1, energy: atomic,   cost: 1, points: 1, trigger: pick battery, effect: draw 1}
  L1-10: {level: 1, energy: atomic,   cost: 1, points: 1, trigger: pick heat, effect: draw 1}
  L1-11: {level: 1, energy: battery,  cost: 1, points: 1, trigger: pick atomic, effect: draw 1}
  L1-12: {level: 1, energy: battery,  cost: 1, points: 1, trigger: pick electric, effect: draw 1}

  # Level 1: build gizmos
  L1-13: {level: 1, energy: heat,     cost: 1, points: 1, trigger: build electric, effect: gain 1}
  L1-14: {level: 1, energy: electric, cost: 1, points: 1, trigger: build atomic, effect: gain 1}
  L1-15: {level: 1, energy: atomic,   cost: 1, points: 1, trigger: build battery, effect: gain 1}
  L1-16: {level: 1, energy: battery,  cost: 1, points: 1, trigger: build heat, effect: gain 1}
  L1-17: {level: 1, energy: heat,     cost: 1, points: 1, trigger: build battery, effect: pick 1}
  L1-18: {level: 1, energy: electric, cost: 1, points: 1, trigger: build heat, effect: pick 1}
  L1-19: {level: 1, energy: atomic,   cost: 1, points: 1, trigger: build electric, effect: pick 1}
  L1-20: {level: 1, energy: battery,  cost: 1, points: 1, trigger: build atomic, effect: pick 1}

  # Level 1: converters
  L1-21: {level: 1, energy: heat,     cost: 1, points: 1, trigger: paying, effect: convert 1 atomic}
  L1-22: {level: 1, energy: heat,     cost: 1, points: 1, trigger: paying, effect: convert 1 battery}
  L1-23: {level: 1, energy: electric, cost: 1, points: 1, trigger: paying, effect: convert 1 atomic}
  L1-24: {level: 1, energy: electric, cost: 1, points: 1, trigger: paying, effect: convert 1 battery}
  L1-25: {level: 1, energy: atomic,   cost: 1, points: 1, trigger: paying, effect: convert 1 electric}
  L1-26: {level: 1, energy: atomic,   cost: 1, points: 1, trigger: paying, effect: convert 1 heat}
  L1-27: {level: 1, energy: battery,  cost: 1, points: 1, trigger: paying, effect: convert 1 electric}
  L1-28: {level: 1, energy: battery,  cost: 1, points: 1, trigger: paying, effect: convert 1 heat}

  # Level 1: upgrades
  L1-29: {level: 1, energy: heat,     cost: 1, points: 1, trigger: always, effect: storage +1; archive +1}
  L1-30: {level: 1, energy: electric, cost: 1, points: 1, trigger: always, effect: storage +1; archive +1}
  L1-31: {level: 1, energy: atomic,   cost: 1, points: 1, trigger: always, effect: storage +1; archive +1}
  L1-32: {level: 1, energy: battery,  cost: 1, points: 1, trigger: always, effect: storage +1; archive +1}
  L1-33: {level: 1, energy: heat,     cost: 1, points: 1, trigger: always, effect: storage +1; research +1}
  L1-34: {level: 1, energy: electric, cost: 1, points: 1, trigger: always, effect: storage +1; research +1}
  L1-35: {level: 1, energy: atomic,   cost: 1, points: 1, trigger: always, effect: storage +1; research +1}
  L1-36: {level: 1, energy: battery,  cost: 1, points: 1, trigger: always, effect: storage +1; research +1}

  # Level 2: pick gizmos
  L2-01: {level: 2, energy: heat,     cost: 2, points: 2, trigger: pick atomic or battery, effect: draw 1}
  L2-02: {level: 2, energy: electric, cost: 2, points: 2, trigger: pick heat or atomic, effect: draw 1}
  L2-03: {level: 2, energy: atomic,   cost: 2, points: 2, trigger: pick electric or battery, effect: draw 1}
  L2-04: {level: 2, energy: battery,  cost: 2, points: 2, trigger: pick heat or electric, effect: draw 1}

  # Level 2: build gizmos
  L2-05: {level: 2, energy: heat,     cost: 3, points: 3, trigger: build electric or battery, effect: gain 1}
  L2-06: {level: 2, energy: electric, cost: 3, points: 3, trigger: build heat or atomic, effect: gain 1}
  L2-07: {level: 2, energy: atomic,   cost: 3, points: 3, trigger: build heat or battery, effect: gain 1}
  L2-08: {level: 2, energy: battery,  cost: 3, points: 3, trigger: build electric or atomic, effect: gain 1}
  L2-09: {level: 2, energy: heat,     cost: 2, points: 2, trigger: build atomic or battery, effect: pick 1}
  L2-10: {level: 2, energy: heat,     cost: 2, points: 2, trigger: build electric or atomic, effect: pick 1}
  L2-11: {level: 2, energy: electric, cost: 2, points: 2, trigger: build atomic or battery, effect: pick 1}
  L2-12: {level: 2, energy: electric, cost: 2, points: 2, trigger: build heat or battery, effect: pick 1}
  L2-13: {level: 2, energy: atomic,   cost: 2, points: 2, trigger: build electric or battery, effect: pick 1}
  L2-14: {level: 2, energy: atomic,   cost: 2, points: 2, trigger: build heat or electric, effect: pick 1}
  L2-15: {level: 2, energy: battery,  cost: 2, points: 2, trigger: build heat or atomic, effect: pick 1}
  L2-16: {level: 2, energy: battery,  cost: 2, points: 2, trigger: build heat or electric, effect: pick 1}
  L2-17: {level: 2, energy: heat,     cost: 3, points: 3, trigger: build from archive, effect: pick 2}
  L2-18: {level: 2, energy: electric, cost: 3, points: 3, trigger: build from archive, effect: pick 2}
  L2-19: {level: 2, energy: atomic,   cost: 3, points: 3, trigger: build from archive, effect: pick 2}
  L2-20: {level: 2, energy: battery,  cost: 3, points: 3, trigger: build from archive, effect: pick 2}

  # Level 2: converters
  L2-21: {level: 2, energy: heat,     cost: 2, points: 2, trigger: paying, effect: convert up to 2 electric}
  L2-22: {level: 2, energy: electric, cost: 2, points: 2, trigger: paying, effect: convert up to 2 heat}
  L2-23: {level: 2, energy: atomic,   cost: 2, points: 2, trigger: paying, effect: convert up to 2 battery}
  L2-24: {level: 2, energy: battery,  cost: 2, points: 2, trigger: paying, effect: convert up to 2 atomic}
  L2-25: {level: 2, energy: heat,     cost: 3, points: 3, trigger: paying, effect: double 1 atomic}
  L2-26: {level: 2, energy: heat,     cost: 3, points: 3, trigger: paying, effect: double 1 battery}
  L2-27: {level: 2, energy: electric, cost: 3, points: 3, trigger: paying, effect: double 1 atomic}
  L2-28: {level: 2, energy: electric, cost: 3, points: 3, trigger: paying, effect: double 1 battery}
  L2-29: {level: 2, energy: atomic,   cost: 3, points: 3, trigger: paying, effect: double 1 electric}
  L2-30: {level: 2, energy: atomic,   cost: 3, points: 3, trigger: paying, effect: double 1 heat}
  L2-31: {level: 2, energy: battery,  cost: 3, points: 3, trigger: paying, effect: double 1 electric}
  L2-32: {level: 2, energy: battery,  cost: 3, points: 3, trigger: paying, effect: double 1 heat}

  # Level 2: upgrades
  L2-33: {level: 2, energy: heat,     cost: 3, points: 3, trigger: always, effect: storage +2; archive +1; research +2}
  L2-34: {level: 2, energy: electric, cost: 3, points: 3, trigger: always, effect: storage +2; archive +1; research +2}
  L2-35: {level: 2, energy: atomic,   cost: 3, points: 3, trigger: always, effect: storage +2; archive +1; research +2}
  L2-36: {level: 2, energy: battery,  cost: 3, points: 3, trigger: always, effect: storage +2; archive +1; research +2}

  # Level 3: file gizmos
  L3-01: {level: 3, energy: electric, cost: 4, points: 4, trigger: file, effect: draw 3}
  L3-02: {level: 3, energy: atomic,   cost: 4, points: 4, trigger: file, effect: draw 3}
  L3-03: {level: 3, energy: heat,     cost: 4, points: 4, trigger: file, effect: gain 1}
  L3-04: {level: 3, energy: battery,  cost: 4, points: 4, trigger: file, effect: gain 1}

  # Level 3: build gizmos
  L3-05: {level: 3, energy: electric, cost: 5, points: 5, trigger: build heat or battery, effect: file}
  L3-06: {level: 3, energy: battery,  cost: 5, points: 5, trigger: build electric or atomic, effect: file}
  L3-07: {level: 3, energy: electric, cost: 6, points: 6, trigger: build atomic or battery, effect: free build level 1}
  L3-08: {level: 3, energy: atomic,   cost: 6, points: 6, trigger: build heat or electric, effect: free build level 1}
  L3-09: {level: 3, energy: heat,     cost: 5, points: 5, trigger: build electric or battery, effect: gain 2}
  L3-10: {level: 3, energy: battery,  cost: 5, points: 5, trigger: build heat or atomic, effect: gain 2}
  L3-11: {level: 3, energy: heat,     cost: 5, points: 5, trigger: build from archive, effect: gain 2}
  L3-12: {level: 3, energy: electric, cost: 5, points: 5, trigger: build from archive, effect: gain 2}
  L3-13: {level: 3, energy: heat,     cost: 6, points: 6, trigger: build level 2, effect: pick 2}
  L3-14: {level: 3, energy: battery,  cost: 6, points: 6, trigger: build level 2, effect: pick 2}
  L3-15: {level: 3, energy: heat,     cost: 7, points: 7, trigger: build atomic or battery, effect: research}
  L3-16: {level: 3, energy: atomic,   cost: 7, points: 7, trigger: build heat or electric, effect: research}

  # Level 3: converters
  L3-17: {level: 3, energy: heat,     cost: 4, points: 4, trigger: paying, effect: convert 1 any}
  L3-18: {level: 3, energy: electric, cost: 4, points: 4, trigger: paying, effect: convert 1 any}
  L3-19: {level: 3, energy: atomic,   cost: 5, points: 5, trigger: paying, effect: double 1 heat; double 1 battery}
  L3-20: {level: 3, energy: battery,  cost: 5, points: 5, trigger: paying, effect: double 1 electric; double 1 atomic}

  # Level 3: upgrades
  L3-21: {level: 3, energy: heat,     cost: 4, points: 7, trigger: always, effect: cannot file}
  L3-22: {level: 3, energy: atomic,   cost: 4, points: 7, trigger: always, effect: cannot file}
  L3-23: {level: 3, energy: electric, cost: 4, points: 8, trigger: always, effect: cannot research}
  L3-24: {level: 3, energy: battery,  cost: 4, points: 8, trigger: always, effect: cannot research}
  L3-25: {level: 3, energy: heat,     cost: 5, points: 5, trigger: always, effect: discount 1 from archive}
  L3-26: {level: 3, energy: atomic,   cost: 5, points: 5, trigger: always, effect: discount 1 from archive}
  L3-27: {level: 3, energy: electric, cost: 6, points: 6, trigger: always, effect: discount 1 from research}
  L3-28: {level: 3, energy: battery,  cost: 6, points: 6, trigger: always, effect: discount 1 from research}
  L3-29: {level: 3, energy: electric, cost: 5, points: 5, trigger: always, effect: discount 1 level 2}
  L3-30: {level: 3, energy: atomic,   cost: 5, points: 5, trigger: always, effect: discount 1 level 2}
  L3-31: {level: 3, energy: any,      cost: 7, points: 0, trigger: game end, effect: score point tokens}
  L3-32: {level: 3, energy: any,      cost: 7, points: 0, trigger: game end, effect: score point tokens}
  L3-33: {level: 3, energy: any,      cost: 7, points: 0, trigger: game end, effect: score stored energy}
  L3-34: {level: 3, energy: any,      cost: 7, points: 0, trigger: game end, effect: score stored energy}
  L3-35: {level: 3, energy: atomic,   cost: 4, points: 4, trigger: always, effect: storage +4}
  L3-36: {level: 3, energy: battery,  cost: 4, points: 4, trigger: always, effect: storage +4}
