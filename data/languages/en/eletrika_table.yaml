designer: A game by Lucas M. Rodrigues
publisher: Published by MeepleBR in 2022
blurb: Lay out a river valley, and light its cities with a grid that everyone shares.
about: Build wooden structures into lines from a plant to a city, then score sets of your own for megawatts. A game by Lucas M. Rodrigues; we have not found its rule book, so some rules are ours.
short_game: This first game has fewer tiles, so it is short. For a hint, click the light bulb.
who_starts: Whoever had an electric shock most recently goes first.
house:
  short_game: Short game
  short_game_note: Fewer tiles, so the end comes sooner.
  substation_required: Substation required
  substation_required_note: A tower never feeds a pole.
  plants_need_water: Plants need water
  plants_need_water_note: A plant needs a tile with a river or a lake.
  cities_avoid_towers: Cities avoid towers
  cities_avoid_towers_note: A city and a tower may not touch.
  sets_per_turn: Two sets a turn
  sets_per_turn_note: You may score twice in one turn.
sets_a_turn: "{count} sets a turn"

open_tiles: Open tiles
supply: Supply
reserve: Reserve
last_rounds: Last rounds
finished: Game over
in_the_pile: in the pile
rounds_left: {one: round left, other: rounds left}
last_round: Last round
rounds_played: {one: round played, other: rounds played}
your_tile: Your tile
abandon: Abandon
score: Score
more_sets: More of your {count} sets
line_complete: Line complete!
lights_a_city: {one: "{name} lit up a city", other: "{name} lit up {count} cities"}
unscored: You could still score a set worth {count} MW.
fits_nowhere: This tile fits nowhere on the map just now.
no_site: No tile has room for a structure. Add a tile first.
nothing_to_abandon: You have no pawns on the map to take back.
pawns_go_home: To abandon the structure, drop its pawns on your own card.
how_to_abandon: To take these pawns back, click Abandon and then this structure.
can_score: Can score
sweep:
  tip:
    one: "Abandon the structure that has scored.\n{pawns}"
    other: "Abandon the {count} structures that have scored.\n{pawns}"
  none: This abandons all your structures that have scored, and you have none.
  by_hand: In a lesson, abandon the structures one by one.
unseen:
  title: Tiles still unseen
  true_order: The true order of the tiles
  group: {land: No water, river: River, lake: Lake, pile: "Pile, from the top", reserve: Reserve, left_out: Left out}
  where:
    pile: "{count} in the pile"
    reserve: "{count} in the reserve"
    left_out: "{count} left out of this game"
  none: Every tile has been turned up
  pin: click the pile, or press U, to keep this open
  previous: Previous page
  next: Next page

prompt:
  setup: Lay your first tile on one of the lit spaces.
  either: "{first}, or {last}"
  by_mouse:
    tile_build: drag an open tile or a structure onto the map
    tile: drag an open tile onto the map
    build: drag a structure onto the map
    marker_bonus: click a marker or a structure ({pawns} pawns) for the new tile
    marker: click a marker for the new tile
    bonus: click a structure ({pawns} pawns) for the new tile
    abandon: abandon to get pawns back
    abandon_more: abandon another structure
    score: score a set below the map
    score_any: score one of the sets below the map
    score_picked: score a set below the map (click your structures to change it)
    end: end your turn
  end: Nothing is left to do, so end your turn.
  pass: You have no action to make, so you pass.
  unfinished_set: These structures make no set yet. Put others in, or take some out.
  holding:
    tile: Drop the tile on a lit space. Its round arrow, R or the wheel turns it.
    structure: Drop it on a lit tile.
    marker: Drop the marker on the tile you have just added.
    pawns: Drop the pawns on your card to abandon the structure.
    abandon: Click each structure to take your pawns from, then end your turn.
  by_keyboard:
    tile_build: take a tile (1–3) or a structure (4–8)
    tile: take a tile (1–3)
    build: take a structure (4–8)
    marker_bonus: add a marker (1–3) or a structure (4–8, {pawns} pawns)
    marker: add a marker (1–3)
    bonus: add a structure (4–8, {pawns} pawns)
    abandon: abandon (A) to get pawns back
    abandon_more: abandon another structure (A)
    score: score the lit set (S)
    score_any: choose a set (D) and score it (S)
    score_picked: choose a set (D; Tab and Enter change it) and score it (S)
    end: end your turn (E)
    holding:
      tile: Choose a space with the arrows. R turns the tile, and Enter lays it.
      structure: Choose a tile with the arrows, and build with Enter.
      abandon: Choose with the arrows, and abandon with Enter. The E key ends your turn.

tip:
  tile: Add this tile to the map
  pawn: Drag to your card to abandon this structure
  set_member: Put into the lit set, or take out
  abandon: Take your pawns back from structures, as your main action
  feeds:
    one: "{structure}: feeds {last}"
    other: "{structure}: feeds {first} or {last}"
  feeds_nothing: "{structure}: feeds nothing"
  line: The shortest line. Click for the reference card.
  see_through: See through the buildings
  solid: Make the buildings solid again
  threat: "The best set that {name} could score\n{sum}"
  zoom_out: Zoom out
  zoom_in: Zoom in
  fit: Show the whole map. Drag the map, or press I J K L, to move it.
  pile:
    one: When the pile runs out, that round is finished and one more is played.
    other: When the pile runs out, that round is finished and {count} more are played.
  reserve: These tiles and structures come into play when the pile runs out.
  demand: A set with {structure} earns {count} MW more. Its tile then goes last.
  pawns: {one: One pawn in hand, other: "{count} pawns in hand"}

ghost:
  line: Completes a line!
  joins: Joins a live line.
  then_score: You could then score {count} MW.
  hopeless: Power could never run through it here.
  forest: Forests add {count} MW when it is scored.
  shorts: {one: Short-circuits one tile., other: "Short-circuits {count} tiles."}
  tile_shorted: Short-circuit! No structure or marker could go on this tile.
  forest_yours: Its forest adds {count} MW to your structures.
  forest_theirs: "{name} could gain {count} MW from its forest."
  marker: You gain {count} MW if a rival builds on this marker
  abandon: {one: One pawn comes back to you., other: "{count} pawns come back to you."}
  unscored: This structure has not been scored.
  pays: "{name} would gain {count} MW from the marker."

hover:
  marker: "Marker · {name}\nIts owner gains {count} MW if a rival builds here."
  short: Short-circuit. Nothing can be built here, as three structures would all touch.
  source: The Source. Nothing can be built on it.
  abandoned: abandoned
  energized: Energized
  scored: Already scored. Abandoning it brings its pawns back.

log:
  tile: added a tile
  built: built {structure}
  abandoned: abandoned {structure}
  marker: placed a marker
  marker_paid: "gained {count}\u00a0MW"
  marker_back: got a marker back
  line: completed a line
  scored: "scored {count}\u00a0MW"
  discarded: A tile fitted nowhere
  turn: {scored: scored, line: lit a city, built: built, abandoned: abandoned, marker: put a marker, tile: added a tile}

card:
  title: How to play Eletrika
  turn: Your turn
  power: Power
  scoring: Scoring
  one_action: Add a tile, build or abandon. You may also score, before or after.
  tile_name: Add a tile.
  tile: It must touch the map. River meets river, lake meets lake, and fields and forests all go together.
  bonus_name: Then a bonus, if you like.
  bonus: Build on the new tile with {bonus_pawns} pawns, or put a marker on it. You gain the marker's MW if a rival builds there.
  build_name: Build.
  build: Put a structure from the supply on any empty tile but the Source. Stand {pawns} of your pawns beside it.
  abandon_name: Abandon.
  abandon: Take your pawns back from any of your structures, which stay and carry power. You cannot score in the same turn. The small button abandons all that has scored.
  line: A line runs over touching tiles in this order, whoever owns the structures. All those on a line are energized, and lines that share one are a network.
  fed_by: "{structure}, fed by {feeder}"
  short_name: Short-circuit.
  short: Three structures may never all touch each other. This sign marks a tile where that would happen.
  sets: Score a set of your own energized structures, in one network, with their pawns standing. The pawns then lie down. A gold tag on a player's card shows their best set.
  forest_name: Forests.
  forest: For each structure, {forest} MW for every neighbour's forest edge that faces it, in the most numerous colour.
  demand_name: High demand.
  demand: "{demand} MW more if the set has the structure on the first bonus tile."
  end_name: The end.
  end: When the pile runs out, finish the round and play {rounds} more. Most MW wins, then most pawns on the map.
  keys: "Keys: 1–3 tiles/markers · 4–8 structures · arrows, Enter · R turns · D next set · S scores · A abandons · W abandons all that has scored · E ends · Z undoes\nU (or the pile) unseen tiles · T see through buildings · I J K L pan · + − zoom · F fits · F2 log · F3 rivals' turns again · F5 analysis · N hint · H help"
  ours: The tiles, the counts of pieces, most set values and some finer points are our own reconstruction.

to_you:
  tip:
    threat: "The best set that you could score\n{sum}"
