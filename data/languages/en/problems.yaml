# What can be wrong with a file. Each phrase goes after the file's name and line, so it starts in lower case.
about: "{subject}: {said}"
at_line: "{file}, line {line}"
warning: warning
more: there are more problems; only the first {limit} are listed
verbatim: "{text}"
nothing: nothing
thousands: "{high},{low}"
series: "{first}, {rest}"
either: "{first} or {rest}"
did_you_mean: "{said} (did you mean {meant}?)"
choose_from: "{said}; choose from {choices}"

sheet:
  line: Line {line}
  warning: Warning
  on_line: "line {line}: {said}"
  summary:
    one: "{said}"
    other: "{count} problems; {said}"
  errors:
    title: This cannot be used yet
    see:
      one: See the problem
      other: See the {count} problems
  warnings:
    title: Worth a look
    see:
      one: See the warning
      other: See the {count} warnings

unknown:
  aim: unknown aim {found}
  part: unknown part of a score {found}
  theme: unknown theme {found}
  bot: unknown bot {found}
  card: unknown card {found}
  class: unknown class {found}
  effect: unknown effect {found}
  effect_word: unknown effect word {found}
  energy: unknown energy {found}
  event: unknown event {found}
  game: unknown game {found}
  key: unknown key {found}
  language: unknown language {found}
  place: unknown place {found}
  rule: unknown rule {found}
  trigger: unknown trigger {found}
  trigger_word: unknown trigger word {found}

disk:
  ENOENT: No such file or directory
  EACCES: Permission denied
  EPERM: Operation not permitted
  ENOSPC: No space left on device
  EROFS: Read-only file system
  ENOTDIR: Not a directory
  EISDIR: Is a directory
  EEXIST: File exists
  EIO: Input/output error

file:
  unreadable: cannot be read ({cause})
  unwritable: cannot be written ({cause})
  not_a_file: this is not a file
  empty: this file is empty
  only_zeros: this file holds only zeros, as after a power cut
  zero_byte: found a zero byte, so this file is damaged or is not text
  misnamed: its name does not end in .yaml, so it is skipped in a folder; save it as plain text, under a name that ends in .yaml
  zipped: this is a zip or a word processor's document, not plain text; only a set of components opens zipped, and its name must end in .zip
  rich_text: this was saved as rich text (RTF); save it as plain text

limit:
  file: this file is too large; the limit is {limit} bytes
  set: this set is too large; the limit is {limit} bytes
  nesting: this is nested too deeply; the limit is {limit} levels
  values: there are too many values; the limit is {limit}
  letters: there is too much text; the limit is {limit} letters
  actions: there are too many actions; the limit is {limit}
  game: this game has grown too long for a record
  aliases: too many aliases; the limit is {limit}

format:
  other: found {found}, but expected {kind}
  no_version: found {found}, but expected a plain number, such as 1
  newer: this file has version {found} of its format, and this Megawatt reads up to {latest}; a newer Megawatt can open it

key:
  unknown: this key is not known
  repeated: the key {key} is repeated from line {line}; keep one of the two
  in_two_files: this key is repeated from {file}, line {line}

value:
  missing: this is required, but missing
  not_keys: found {found}, but expected keys with values
  not_list: found {found}, but expected a list
  not_text: found {found}, but expected text
  needs_quotes: found {found}, but expected text; put it in quotes
  not_integer: found {found}, but should be a whole number
  not_number: found {found}, but should be a number
  not_truth: found {found}, but should be true or false
  not_time: found {found}, but should be a date and time with an offset, such as 2025-03-31T20:15:00-03:00
  not_among: found {found}, but should be {choices}
  not_seed: a seed is a whole number, not {found}
  not_weights: found {found}, but expected {units} whole numbers
  empty: found {found}, but this text cannot be empty
  too_long: found {found}, but should have at most {limit} letters
  too_many: found {found} entries, but the limit is {limit}
  too_few: found too few entries ({found}); the fewest is {limit}
  too_small: found {found}, but should be at least {limit}
  too_large: found {found}, but should be at most {limit}
  braces: found {found}, whose braces do not pair up
  unusable: found {found}, which cannot be used here

ambiguous:
  truth: "{said}; a bare yes, no, on or off is ambiguous: write true or false"
  octal: "{said}; a leading zero is ambiguous, since it can mean octal: leave it out"
  base_60: "{said}; a colon is ambiguous, since it can mean base 60: write a plain number"
  quoted: "{said}; a number takes no quotes"

yaml:
  control: found a control character, which YAML does not allow
  fence: found ```, which is not part of the YAML; delete such lines
  tab: found a tab, but YAML is indented with spaces
  second_document: found a second document after ---; a file holds one
  no_anchor: no anchor {anchor} ends above this
  tag: found the tag {found}; no tags are allowed
  key_not_text: a key must be text; quote anything that starts with {{ or [
  hash: "found {found}, but an unquoted # starts a comment; quote the value, or put a space after the #"
  invalid: this is not valid YAML ({cause})
  cause:
    no_colon: line {start} needs a colon and a space after its key
    open_list: the list that starts on line {start} lacks a comma or its ]
    open_braces: the {{ on line {start} lacks a comma or its }}
    open_quote: the quote that opens on line {start} is never closed
    backslash: a \ has a special meaning within double quotes; use single ones
    reserved_sign: text that starts with a sign such as @, *, & or > needs quotes
    misaligned: this does not line up with the lines above it, or it has text with a colon or a quote in it, which needs quotes around it all
    other: a value is missing, or a bracket, comma or quote is out of place
  curly_quotes: found curly quotes (“ ” or ‘ ’), which YAML does not take for quotes; type straight ones (") in their place
  curly_kept: the curly quotes of {found} are kept as part of the text; to quote it, type straight ones (")
  inner_quote: a quote inside this text ends it early; put all of it in the other kind of straight quotes (" or ')
  colon: this text has a colon in it, which YAML takes for the end of a key; put the whole text in straight quotes (")
  comma: a comma cuts {found} off, since within {{ }} it ends a key or a value; put any that has a comma in straight quotes (")
  unchecked: the lines after this one were not checked; mend these problems, and check again

json:
  cut_short: this file is cut short
  huge_number: found a number with thousands of digits
  invalid: this is not valid JSON ({cause})
  last_comma: no comma may follow the last entry
  comment: it allows no comments
  cause:
    no_value: expected a value; found {found}
    no_key: expected a key in double quotes; found {found}
    no_colon: expected a colon; found {found}
    no_comma: a comma is missing before {found}
    open_quote: a text has a tab or a line break in it, or lacks its closing quote, near {found}
    backslash: a \ must be written twice; found {found}
  record: the record
  data: the data
  text_after: there is text after {whole}, starting with {found}; delete all that follows the last }}
  text_before: there is text before {whole}; delete all that comes before the {{ on line {line}
  curly_quotes: found curly quotes (“ ” or ‘ ’), which JSON does not take for quotes; type straight ones (") in their place

xml:
  entities: XML entities are not allowed; Tiled writes none
  not_map: this is not a map in Tiled's XML format; in Tiled, choose Save As and save it as .tmx
  not_tileset: this is not a tileset in Tiled's XML format; in Tiled, save it as .tsx, or embed it in the map
  other_than_map: found {found}, but expected a Tiled map
  other_than_tileset: found {found}, but expected a Tiled tileset
  broken: broken XML ({cause})
  cause:
    cut_short: the file is cut short
    unpaired: this tag closes another than the one that is open
    repeated: an attribute is given twice
    extra: there is text after its end
    other: a sign such as <, & or a quote is out of place

seats:
  count: a game takes {fewest} to {most} players, not {found}
  none: there is no seat {seat} in a game of {players} players
  first: the first player is a seat from 0 to {last}, not {found}
  same_colour: found {found}, but each seat needs a colour of its own
  resigned: found {found}, but expected seats from 0 to {last}, each at most once, and not all of them
  one_each: expected a value for each of the {players} seats, but found {found}

journal:
  players: a {what} needs both `was` and `now`
  no_players: a {what} has no `was` or `now`
  order: "`at` falls from {earlier} to {later}, but a journal is in the order of play"

action:
  numbered: "action {number}: {cause}"
  named: "action {number}, {notation}: {cause}"

set:
  files: found {found} YAML files, but a set has 1 to {limit}
  no_game: this is required; choose from {choices}
  other_game: these components are for {found}, not {game}
  not_replaced: "{key} is to be replaced, but the set gives no {key}"
  not_removed: there is no {key} to remove
  several: this holds more than one set, such as {first} and {second}; use one of them
  elsewhere: this file is skipped, since it is not in the same folder as the set's other files
  dropped: a folder cannot be opened by dropping it here; zip it, or put it in {sets}

puzzles:
  nothing_to_gain: this position has nothing to gain in one turn without luck; give the player to move more to work with
  same_id: two puzzles have the id {id}
  wide: this turn has over {limit} positions, which are too many to prove it by
  two_outcomes: more than one set of moves reaches the goal
  close: the goal is {gain}, but a turn that begins otherwise gains {next_best}
  no_trap: the tempting move is not legal, or does not fail
  needs_luck: the solution depends on what is hidden
  beaten: "{moves} gains {gain}, which is more than the goal"
challenge:
  empty_star: a star needs win, score, lead, rounds, parts, events or at_most
lesson:
  unreachable: no moves reach this goal in time
  unsought: no way to this goal was found in {limit} positions; give its solution
  not_alone: this lesson needs other files, so it cannot be sent alone; put it with them in {lessons}
  empty_goal: a goal needs gain, events or win
  two_boards: give a map or a position, but not both
  until_without_do: a step with until or task needs do, for the moves that are allowed on the way
  outcomes: there are {found} outcomes for the {moves} moves of do, and each move needs one
  follows: "a chapter that follows another goes on with its game, so it is no puzzle and has none of: {keys}"
  many_chapters: over {limit} chapters follow one another, or some go round in a circle
  not_a_chapter: "{found} cannot be followed: it must be a lesson of this game, on one board and with no outcomes"
  steps_or_puzzle: give either steps or a puzzle
  turn_goes_on: the learner's turn cannot end here, for the rival to move
  no_reply: no legal move of the rival's fits {pattern}
  no_move: no legal move fits {pattern}
  many_moves: too many moves fit {pattern}
  rivals_turn: it is the rival's turn
  stuck: "this cannot be done: {cause}"
  stuck_after: "this cannot be done after {moves}: {cause}"
  no_place: "{said}; it is not on the table at this step"
  unsolved: these moves do not reach the goal
  no_trap: the puzzle can still be solved after this, by {moves}
  wide_puzzle: there are over {limit} ways on from this; use fewer turns or a smaller board
  wide_steps: the steps up to here allow over {limit} ways through; accept fewer moves

map:
  not_played: "{game} is not played on a map"
  tileset_alone: this is a tileset; it is checked with a map that uses it
  no_tileset: its tileset {source} is missing
  no_picture: the tileset has no tile like {tile}; lay one of the box's tiles there
  many_tilesets: there are {found} tilesets; the limit is {limit}
  many_cells: the layers have too many cells together; the limit is {limit}
  many_tiles: there are {found} tiles; the limit is {limit}
  setting: the map's {setting} is {found}; make it {wanted}
  pixels: the map's {setting} is {found}; make it 1 to 9,999 pixels
  side: the map's {setting} is {found}; make it 1 to {limit} tiles
  infinite: the map is infinite; untick Infinite in Map Properties
  shifted: layer {layer} is shifted off the grid; make its Offset 0, and that of its groups
  no_data: layer {layer} has no data
  layer_format: layer {layer} is stored as {found}; make the Tile Layer Format CSV, zlib or gzip
  damaged_layer: "layer {layer} is damaged: it does not hold one number for each of the map's {cells} cells"
  damaged_value: "a value in it or its tileset is damaged: {detail}"
  template: the object at {spot} comes from a template; choose Detach in Tiled
  unknown_tile: "the tile at {spot} is unknown: it is not from an Eletrika tileset"
  unknown_class: the object at {spot} has the {said}
  terrain_object: the terrain at {spot} is an object; paint it on a tile layer
  no_source: there is no Source; it is the first tile of the terrain tileset
  two_sources: there is a Source at {first} and another at {spot}; keep one
  other_source: the Source at {spot} is mirrored, or is not that of these components
  two_pieces: there are two pieces at {spot}; a tile holds one
  off_the_tiles: "{what} at {spot} has no tile under it"
  on_the_source: "{what} at {spot} is on the Source, which must stay empty"
  about: "{what} at {spot}: {said}"
  few_tiles: this landscape leaves too few tiles in the box for {players} players
  misnamed: this is a Tiled map; give it a name that ends in .tmx
  near_miss: the property {found} is ignored (did you mean {meant}?)
  no_use: "{what} at {spot} has no use for the property {key}, which is ignored"

eletrika:
  piece:
    plant: plant
    tower: tower
    substation: substation
    pole: pole
    city: city
  the_piece:
    plant: the plant
    tower: the tower
    substation: the substation
    pole: the pole
    city: the city
    marker: the marker
    tile: the tile
  not_an_action: "{found} is not an action, such as 'tile T07 1,0 3' or 'build tower 1,0'"
  not_a_cell: "{found} is not a cell, such as 2,-1"
  odd_cell: write this cell as {plain}
  edges: a tile has {sides} edges, not {found}
  tile_id: a tile's id is one short word, such as T07, not {found}
  set_name: a set is named like '2 identical' or '4 different', not {found}
  wide_set: "{name} cannot be made from {kinds} kinds of structure"
  no_sets: there must be at least one set to score
  same_sets: "'1 identical' and '1 different' are the same set"
  no_step: no step says what a {kind} feeds
  no_step_after: no step says what a {kind} feeds after a {feeder}
  same_steps: two steps have the same structure and the same feeder
  same_ends: a line must start and end at different structures
  dead_end: these steps never lead from a {starts} to a {ends}
  uncounted: all five structures need a count, and there is none for {kinds}
  small_supply: the supply needs {reserved} of each structure to reserve
  too_short: short_game_tiles must be at least {fewest}
  small_box: a game needs at least {fewest} tiles, and the box has {found}; add some, or have fewer open or reserve tiles
  lone_source: no tile fits beside the Source
  small_deal: "{players} players need at least {fewest} tiles, not {found}"
  no_tile: there is no tile {found}
  many_tiles: with its copies, the box has over {limit} tiles
  tile_twice: the tile {tile} is there twice
  bonus_row: the row has each of {kinds} once
  two_faces: give either a tile's id or its edges
  no_owner: a structure with pawns needs an owner
  past_the_end: round {round} comes after the last round, {last}
  scores: "{players} players need {players} scores, not {found}"
  is_source: "{cell} is the Source, which is always there"
  mismatch: "the tiles at {cell} and {other} do not match: {edge} meets {facing}"
  late_reserve: there is no reserve once the pile has run out and the last round is known
  many_open: at most {most} tiles are open, not {found}
  built_on_source: nothing can be built on the Source
  short_circuit: the structures at {first} and {second} and {cell} make a short-circuit
  none_left: the supply has no {kind} left for {cell}
  many_pawns: seat {seat} has more than its {pawns} pawns on the map
  no_site: the marker at {cell} needs an empty tile that could be built on
  no_marker: seat {seat} has no marker worth {value} left for {cell}

gizmos:
  not_an_action: "{found} is not an action of Gizmos, such as 'pick heat' or 'research 2'"
  card_id: a card's id is one word that is not an energy, not {found}
  long_id: a card's id has at most {most} printable letters, not {found}
  few_spheres: a row of {row} cannot be filled from {found} spheres
  few_starters: each of {seats} seats needs a level-0 card, but there are {found}
  few_cards: level {level} has {found} cards, too few to remove {removed} and display {display}
  many_effects: a card has at most {most} effects, not {found}
  needs_trigger: the effect {effect} needs the trigger {trigger}
  needs_firing: the effect {effect} needs a file, pick or build trigger
  one_effect: a gizmo that fires has just one effect
  forms: "{said}; write {forms}"
  form: "'{start}{end}'"
  blank:
    energy: <energy>
    any: <energy or any>
    energies: <energy> [or <energy>]
  no_options: Gizmos has no options, but found {found}
  deal_size: found {found} cards, but the game takes {needed}
  wrong_level: "{card} is of level {level}, so it cannot be here"
  card_twice: "{card} is named twice"
  many_spheres: found {found} {energy} spheres, but the box has {most}
  small_deck: found {found}, but {named} cards are named
  empty_slot: a slot can be empty only when its deck is
  at_most: found {found}, but the most is {most}

zip:
  damaged: the zip is damaged, or is not a zip
  locked: the zip has a password; unpack it first
  method: the zip is packed in an unusual way; unpack it first
  outside: the name {name} leads out of the zip; zip the set's folder again

weights:
  damaged: the bots' weights are damaged; install Megawatt again
  other_version: the bots' weights are of another version; install Megawatt again
