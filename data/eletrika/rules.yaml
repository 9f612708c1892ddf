# Eletrika's numbers. Those marked "ours" fill a gap in what we could find: correct them from your box.

# The options, with their defaults. `rules=` can change each for one game; the first five are house rules.
short_game: false           # play with only `short_game_tiles` tiles
substation_required: false  # a tower never feeds a pole
plants_need_water: false    # a plant needs a tile with a river or lake edge
cities_avoid_towers: false  # no city and tower may touch
sets_per_turn: 1
pawns: 7                    # ours; for each player, beside the one on the score track
markers: [1, 2, 3]          # ours; the worth of each player's influence markers
supply: {plant: 7, tower: 10, substation: 7, pole: 11, city: 12}  # ours; the reserved ones included
sets:                       # "N identical" or "N different", and its worth in MW
  2 different: 1            # ours
  2 identical: 2
  3 identical: 5            # ours
  4 different: 6            # ours

# The other numbers.
open_tiles: 3
reserve_tiles: 4
reserved_structures: 1      # of each kind, kept on the score board until the pile runs out
short_game_tiles: 30        # ours
build_pawns: 1
bonus_build_pawns: 2
forest_value: 1             # ours; MW for each forest edge that counts
demand_value: 1             # MW for a set with the structure in high demand
final_rounds: 2

# The order of a line. A step with `fed_by` holds only when that structure feeds it.
line:
  starts: plant
  ends: city
  steps:
    - {structure: plant, feeds: [tower]}
    - {structure: tower, fed_by: plant, feeds: [substation, tower]}
    - {structure: tower, fed_by: tower, feeds: [substation, pole, tower]}  # ours: towers may repeat
    - {structure: substation, feeds: [pole]}
    - {structure: pole, feeds: [substation, city]}
    - {structure: city, feeds: [pole]}
