workshop:
  box: Make new cards, change ours, or set other limits and endings.
  position: Lay out any table, then play it, analyse it, or make a puzzle. A replay's pencil starts from that turn.
page:
  cards: Cards
  numbers: Limits and endings
about:
  cards: Click a card to change it, or make a new one. Its face and its sentence follow as you go.
  numbers: The round in which a player reaches any of the endings is the last.
  position: Drag cards to a lab, an archive or the display, and spheres to a ring or the row. Drag one back to take it away. Whatever you leave is dealt at random.
level_number: Level {level}
starting: Starting
new: New card
copy: Copy
remove: Remove
choose: Click a card to change it.
unreadable: This card has a problem. Choose its parts again below.
level: Level
cost: Cost
points: Points
amount: How many
effects: Effects
when: When
then: What it does
trigger:
  file: You file a card
  pick_CS: You pick a sphere of…
  build_from_archive: You build from your archive
  build_level_L: You build a card of a level
  build_CS: You build a card of…
  paying: You pay (a converter)
  always: Always (an upgrade)
  game_end: The game ends
effect:
  draw_N: Draw random spheres
  pick_N: Pick spheres
  gain_N: Gain points
  file: File a card
  research: Research
  free_build_level_L: Build for free
  convert_up_to_N_A: Change spheres' colour
  double_1_C: Count a sphere as two
  storage_N: More room in the ring
  archive_N: More room in the archive
  research_N: Research more cards
  cannot_file: Forbid filing
  cannot_research: Forbid research
  discount_N_from_archive: Discount from the archive
  discount_N_from_research: Discount from research
  discount_N_level_L: Discount on a level
  score_stored_energy: A point for each sphere
  score_point_tokens: Count tokens again
group:
  limits: Starting limits
  ending: Endings
  spheres: Spheres
limit:
  storage: Ring
  archive: Archive
  research: Research
ending:
  gizmos: Gizmos built
  level3: Of level 3
  rounds: Rounds
row: In the row
display: Face up
removed: Left out
round: Round
tokens: Tokens of player {number}
where:
  spheres: "Player {number}'s ring: {said}"
  archive: "Player {number}'s archive: {said}"
  lab: "Player {number}'s lab: {said}"
  display: "The display: {said}"
  row: "The row: {said}"
  decks: "The decks: {said}"
