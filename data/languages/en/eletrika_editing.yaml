workshop:
  box: Enter the tiles and numbers of your own box, or invent new ones.
  position: Lay out any table, then play it, analyse it, or make a puzzle or a landscape. A replay's pencil starts from that turn.
page:
  tiles: Tiles
  numbers: Numbers
  line: Order of a line
about:
  tiles: 'Choose a terrain above, then click a tile''s edges, or drag across them. A second click makes an edge a field again.


    Paint the faded tile at the end to add one.'
  numbers: Change any number to match your box. A set whose value is a dash cannot be scored.
  line: Each row says which structures can come next. Click one to allow or forbid it.
  position: Drag tiles, structures and markers onto the map, in any order. Drag one back to take it away. A tile can also go among the open tiles.
brush_tip: Paint edges with this
source: The Source
blank: New tile
tile_count:
  one: 1 tile and the Source
  other: '{count} tiles and the Source'
clear: Start with no tiles
clear_tip: Empty the box, to enter your own tiles. Undo brings them back.
group:
  supply: Supply
  tiles: Tiles and the end
  pawns: Pawns
  markers: Markers
  sets: Sets, in MW
  extras: Extras
number:
  reserved_structures: Reserved, of each
  open_tiles: Open tiles
  reserve_tiles: Reserve tiles
  short_game_tiles: Tiles in a short game
  final_rounds: Final rounds
  pawns: For each player
  build_pawns: To build
  bonus_build_pawns: To build on a new tile
  markers: For each player
  forest_value: MW for a forest
  demand_value: MW for high demand
  sets_per_turn: Sets in a turn
marker: MW of marker {number}
line:
  starts: A line starts at
  ends: It ends at
  feeds: '{kind} feeds'
  feeds_after: '{kind} after {feeder} feeds'
sort:
  all: All
  dry: No water
  river: River
  lake: Lake
round: Round
last_round: Last round, if known
demand: In high demand
next_in_demand: Then
score: MW of player {number}
problem:
  mismatch: "The tile in red does not match its neighbour: {edge} meets {facing}"
  short_circuit: The structure in red makes a short-circuit with two neighbours
  none_left: The supply has no {kind} left for the tile in red
  no_site: The marker in red needs an empty tile that could be built on
  no_marker: The owner of the marker in red has no other that is worth {value}
