name: Eletrika

structure: {plant: Plant, tower: Tower, substation: Substation, pole: Pole, city: City}
a_structure: {plant: a plant, tower: a tower, substation: a substation, pole: a pole, city: a city}
another_structure:
  {plant: another plant, tower: another tower, substation: another substation, pole: another pole, city: another city}
the_structure: {plant: the plant, tower: the tower, substation: the substation, pole: the pole, city: the city}

edge:
  field: field
  river: river
  lake: lake
  yellow: yellow forest
  pink: pink forest
  green: green forest

set:
  identical: "{count} identical"
  different: "{count} different"

part:
  head_start: Head start
  start: Opening score
  sets: Sets
  forests: Forests
  demand: High demand
  markers: Influence markers

won_by:
  score:
    one: Ahead by {count} MW.
    other: Ahead by {count} MW.
  pawns:
    one: Level on MW, but with one more pawn on the map.
    other: Level on MW, but with {count} more pawns on the map.

main_actions:
  tile_build_abandon: Add a tile, build or abandon
  tile_build: Add a tile or build
  tile_abandon: Add a tile or abandon
  build_abandon: Build or abandon
  tile: Add a tile
  build: Build
  abandon: Abandon a structure

reason:
  game_over: The game is over.
  not_an_action: That is not a move in Eletrika.
  not_your_turn: It is not your turn yet.
  setup_first: Start by placing the tile you have drawn.
  already_acted: You have already made your main action this turn.
  must_act: "{actions} before you end your turn."

  not_setup_tile: During set-up you place the tile you have drawn.
  tile_not_open: Choose one of the open tiles.
  cell_taken: There is already a tile there.
  not_touching: A new tile must touch one that is already on the map.
  river_mismatch: A river can only meet another river.
  lake_mismatch: A lake can only meet another lake.
  same_rotation: The tile looks the same with a smaller turn, so use that one.

  bonus_elsewhere: Your bonus build must go on the tile you have just placed.
  no_tile: A structure needs a tile to stand on.
  source: Nothing can be built on the Source.
  site_taken: That tile already has a structure.
  short_circuit: Three structures that all touch each other would make a short-circuit.
  only_in_reserve: The supply will not have {structure} again until the pile runs out.
  none_left: The supply no longer has {structure} to build.
  no_pawns:
    one: You need a pawn in hand to build.
    other: You need {count} pawns in hand to build.
  no_bonus_pawns:
    one: Building on the tile you have just placed takes a pawn.
    other: Building on the tile you have just placed takes {count} pawns.
  needs_water: In this game a plant needs a tile with a river or a lake.
  city_beside_tower: In this game a city and a tower may not touch.

  marker_needs_tile: A marker can only go on a tile you have just placed.
  bonus_closed: The moment for this tile's bonus action has passed.
  marker_short_circuit: A marker cannot go on a short-circuited tile.
  marker_not_held: You do not have that marker in hand.

  no_structure: There is no structure there.
  not_yours: You can only choose structures that hold your pawns.
  abandon_after_scoring: You cannot abandon in a turn in which you have scored.
  score_after_abandoning: You cannot score in a turn in which you have abandoned.
  already_scored:
    one: You have already scored this turn.
    other: You have already scored {count} sets this turn.
  lying: A structure whose pawns are lying down has already been scored.
  not_energized: Only energized structures can be scored.
  different_networks: The structures of a set must all be in one network.
  not_a_set: Those structures do not make a set.

lacks:
  feeder: Needs {structures} beside it to feed it
  outlet: Needs {structures} beside it to carry its power on
  power: No power from {start} reaches it yet
  step: Power cannot go straight from {feeder} to {structure} this early in a line
  city: Power reaches it, but it does not lead on to {end} yet
  route: Its power does not get as far as {end} yet
  place: No line uses this structure in this game
  either: "{first} or {rest}"
  list: "{first}, {rest}"
