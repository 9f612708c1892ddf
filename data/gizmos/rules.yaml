# The numbers of Gizmos. The cards are in cards.yaml.

spheres: {heat: 13, electric: 13, atomic: 13, battery: 13}

# How many spheres lie in the energy row.
row: 6

# What each player starts with: spheres in the ring, cards in the archive, cards seen in a research.
limits: {storage: 5, archive: 1, research: 3}

# How many cards of each level lie face up, and how many leave the game unseen.
levels:
  level1: {display: 4, removed: 0}
  level2: {display: 3, removed: 0}
  level3: {display: 2, removed: 20}

# The round is the last once a player has this many gizmos, or this many of level 3.
# No game lasts longer than `rounds`.
ending: {gizmos: 16, level3: 4, rounds: 100}

# The victory tokens in the box. They only show points, which never run out.
tokens:
  - {value: 1, count: 14}
  - {value: 5, count: 6}
