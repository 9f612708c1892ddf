# What a set of components changes in the standard box.
title: What this set changes
none: Nothing differs from the standard box.
more: and {count} more
instead: "{what}: {now} instead of {was}"
example:
  great-lakes: Great Lakes
  quick-sparks: Quick Sparks

eletrika:
  tiles:
    added: {one: 1 new tile, other: "{count} new tiles"}
    removed: {one: 1 tile taken out, other: "{count} tiles taken out"}
    altered: {one: 1 tile redrawn, other: "{count} tiles redrawn"}
  with:
    short_game: A short game
    substation_required: A substation is required
    plants_need_water: Plants need water
    cities_avoid_towers: Cities avoid towers
  without:
    short_game: A full-length game
    substation_required: No substation is required
    plants_need_water: Plants need no water
    cities_avoid_towers: Cities may touch towers
  number:
    sets_per_turn: Sets scored in a turn
    pawns: Pawns for each player
    open_tiles: Open tiles
    reserve_tiles: Tiles in the reserve
    reserved_structures: Structures of each kind in the reserve
    short_game_tiles: Tiles in a short game
    build_pawns: Pawns to build
    bonus_build_pawns: Pawns for a bonus build
    forest_value: MW for a forest edge
    demand_value: MW for high demand
    final_rounds: Last rounds
  supply: {plant: Plants, tower: Towers, substation: Substations, pole: Poles, city: Cities}
  markers: Influence markers
  no_markers: none
  set:
    added: A new set, {set}, scores {now} MW
    removed: A set of {set} no longer scores
    altered: A set of {set} scores {now} MW instead of {was}
  many_sets: "{count} sets score differently"
  line: Lines are built in another order
  source: The Source has other edges

gizmos:
  ending:
    gizmos: Gizmos to end the game
    level3: Level 3 gizmos to end the game
    rounds: Rounds at most
  cards:
    added: {one: 1 new card, other: "{count} new cards"}
    removed: {one: 1 card taken out, other: "{count} cards taken out"}
    altered: {one: 1 card changed, other: "{count} cards changed"}
  limits:
    storage: Room in the energy ring
    archive: Room in the archive
    research: Cards seen in a research
  row: Spheres in the energy row
  spheres: {heat: Heat spheres, electric: Electric spheres, atomic: Atomic spheres, battery: Battery spheres}
  level:
    display: Level {level} cards on display
    removed: Level {level} cards left out
  tokens: Other victory tokens
