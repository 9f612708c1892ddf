designer: A game by Phil Walker-Harding
publisher: Published by CMON in 2018
blurb: Collect glass spheres of energy, and build machines that set each other off.
about: Pick spheres, spend them on gizmos, and chain those into an engine that does more each turn. A game by Phil Walker-Harding.
short_game: Both labs start half built, so this first game is short. For a hint, click the light bulb.
who_starts: Whoever last mended something goes first.

inside: inside
left: {one: 1 left, other: "{count} left"}
none_left: Empty
newest: Latest
see_lab: See the lab
builds: "Built by {name}"
files: "Filed by {name}"

column:
  upgrade: Upgrades
  converter: Converters
  file: On file
  pick: On pick
  build: On build
  archive: Archive {count}/{limit}
empty:
  upgrade: Gizmos that raise limits or change rules
  converter: Gizmos that change energy as you pay
  file: Gizmos that fire when you file
  pick: Gizmos that fire when you pick
  build: Gizmos that fire when you build
  archive: Cards filed to be built later
limit:
  storage: Storage
  archive: Archive
  research: Research
race:
  gizmos: Ends at {count} gizmos
  level3: or {count} of level 3
  last: Last round!
  over: Game over

prompt:
  options: {one: "{last}.", other: "{first}, or {last}."}
  pass: There is nothing that you can do, so pass.
  end: Nothing is left to use, so the turn can end.
  stuck:
    one: "{reason} A gizmo that fired cannot work."
    other: "{reason} {count} gizmos that fired cannot work."
  covered: Ask the others to look away, then look at your cards.
  by_itself:
    chain: {one: A gizmo is going off!, other: Chain reaction! Your gizmos are going off.}
    return: The other cards go back under the deck.
  holding_sphere: Drop the sphere in your ring.
  holding:
    drag:
      both: Drop it on your lab to build, or on your archive to file.
      build: Drop it on your lab to build it.
      file: Drop it on your archive to file it.
      neither: You cannot build or file this card now. Put it back.
    click:
      both: Click your lab to build it, or your archive to file it.
      build: Click your lab to build it.
      file: Click your archive to file it.
      neither: You cannot build or file this card now. Click its place to put it back.
    keys:
      both: B builds it, and F files it. The arrows change the card.
      build: B builds it. The arrows change the card.
      file: F files it. The arrows change the card.
      neither: You cannot build or file this card now. Esc puts it back.
  mouse:
    action:
      pick: pick a sphere
      both: build or file a card
      build: build a card
      file: file a card
      research: research a deck
    chain:
      one: A gizmo has fired! Click it to use it.
      other: Chain reaction! Use the {count} glowing gizmos in any order.
    pick:
      one: Your gizmo lets you pick a sphere from the row, or skip.
      other: Your gizmo lets you pick {count} spheres from the row, or skip.
    file: Your gizmo lets you drag a card to your archive, or skip.
    research: Your gizmo lets you research a deck, or skip.
    free_build: Your gizmo builds a level {level} card for free. Drag one to your lab, or skip.
    choose:
      both: Drag one card to your lab or archive, or take none.
      build: Drag a glowing card to your lab, or take none.
      file: Drag one card to your archive, or take none.
      neither: You cannot build or file any of these, so take none.
    paying: Click spheres and converters in your lab to pay with them, then click Build.
    return: Drag the cards into the order you want, then put them back.
  keys:
    action:
      pick: pick (1–{last})
      both: build or file a card (C)
      build: build a card (C)
      file: file a card (C)
      research: "research (J\u00a0K\u00a0L)"
    chain:
      one: A gizmo has fired! Press U to use it.
      other: Chain reaction! Press the keys of the {count} glowing gizmos in any order.
    pick:
      one: Your gizmo lets you pick a sphere (1–{last}), or skip (S).
      other: Your gizmo lets you pick {count} spheres (1–{last}), or skip (S).
    file: Your gizmo lets you file a card (C, then F), or skip (S).
    research: "Your gizmo lets you research (J\u00a0K\u00a0L), or skip (S)."
    free_build: Your gizmo builds a level {level} card for free (C, then B). S skips it.
    choose:
      both: Take a card (C) to build or file, or take none (S).
      build: Take a card (C) to build, or take none (S).
      file: Take a card (C) to file, or take none (S).
      neither: You cannot build or file any of these, so take none (S).
    paying: Tab and Enter choose spheres and converters, P offers another way, and B builds.
    return: C takes a card, the arrows move it and Enter drops it. R puts them all back.

target:
  pick: Pick
  lab: Build it in your lab
  archive: File it
  ring: Choose the payment
astray:
  sphere: To pick a sphere, drop it in your ring.
  card: Drop a card on your lab to build it, or on your archive to file it.
  order: Drop the card among the others to change their order.
ghost:
  pay: Build it, paying
  propose: Pay this, or another way
  free: Build it for free
  last_round: Building it makes this the last round.
  file: File it for later
  fires: {one: Fires 1 gizmo, other: "Fires {count} gizmos"}
note:
  going_off: It has fired, and is going off.
  worked: It has worked this turn.
  discount: It costs you {count}.
  rivals:
    one: "{last} could build it now."
    other: "{first} and {last} could build it now."
  affordable: You have the energy for it.
  mouse:
    ready: It has fired. Click to use it.
    build: Drag it to your lab to build it.
    ways: Drag it to your lab to build it, or to your ring to choose how to pay.
    file: Drag it to your archive to keep it.
    order: Drag it to another place in the order.
  keys:
    ready: It has fired. Enter uses it.
    build: B builds it.
    ways: B builds it, and P chooses how to pay.
    file: F files it.
    order: Enter takes it, and the arrows move it.

chain:
  title: Chain
  ready: {one: 1 ready, other: "{count} ready"}
  used: {one: 1 used, other: "{count} used"}
  run: Auto-use {count}
  skip: Skip
  none: Waiting for a spark
  longest: "Longest so far: {count}"
  of: Chain of {count}!
  cheer:
    warm: Sparks are flying
    hot: Red hot
    wild: Unstoppable
loss:
  end:
    one: A gizmo has fired, and you have not used it.
    other: "{count} gizmos have fired, and you have not used them."
  skip: The rest of its effect will be lost, and it cannot work again this turn.
  room: It gives up to {offered} spheres, but your ring has room for only {count}.
ask_skip:
  title: Skip this gizmo?
  text: "{loss}"
  "yes": Skip it
  "no": Keep playing
ask_use:
  title: Use this gizmo now?
  text: "{loss}"
  "yes": Use it
  "no": Not yet

tray:
  covered: Only {name} may see these cards
  choose: "Your research: keep one card at most"
  of: "{name} is looking at these cards"
  return: These go under the deck. Number 1 will come up first.
  unseen: {one: Reading 1 card, other: "Reading {count} cards"}
  button:
    order: Let me order the rest
    uncover: Look at my cards
    skip: Take none
    return: Put them back in this order

pay:
  title: How will you pay?
  many_ways: There are too many ways to list. Click a sphere or a converter in your lab to put it in or take it out.
  many_ways_by_keys: There are too many ways to list. P suggests a few; the arrows and Enter make any other.
  ways:
    one: There is only one way to pay.
    other: There are {count} ways to pay. Click a sphere or a converter in your lab to put it in or take it out.
  ways_by_keys:
    one: There is only one way to pay.
    other: There are {count} ways to pay. P goes through them.
  no_sphere:
    one: No way of paying uses this colour.
    other: No way of paying needs {count} of this colour.
  no_converter: No way of paying needs this converter.
  direct: No converter is needed.
  short: Not enough yet. Add a glowing sphere or converter.
  clear: Clear
  propose: Suggest
  another: Another way
  build: Build

tip:
  order: The cards that you leave go under the deck by themselves. Turn this on to choose their order.
  chain: The meter counts the gizmos used in one turn. A long chain scores nothing by itself.
  rival: Keep this lab open, to read its cards
  own_lab: Back to your own lab
  group:
    upgrade: Upgrades, and what they change
    converter: Converters, and the energies that they take
    file: File gizmos, and what they give
    pick: Pick gizmos, and the spheres that fire them
    build: Build gizmos, and the cards that fire them
  run: Use every gizmo that needs no decision and loses nothing
  skip: Give up this effect
  tokens: Victory tokens are points that gizmos earn. They never run out.
  dispenser: Spheres come out at random. The plate counts those of each colour that are inside.
  race: The round in which someone has {gizmos} gizmos, or {level3} of level 3, is the last.
  score: "Points if the game ended now: {gizmos} from gizmos, {tokens} from tokens and {bonus} from end-of-game cards."
  score_with_head_start: "Points if the game ended now: {head_start} as a head start, {gizmos} from gizmos, {tokens} from tokens and {bonus} from end-of-game cards."
  storage: "Spheres that the ring can hold: {limit}."
  archive: "Cards that the archive can hold: {limit}."
  research: "Cards seen in a research: {limit}."

pile:
  unseen: {one: 1 card not seen yet, other: "{count} cards not seen yet"}
  put_under: {one: You put 1 under the deck, other: "You put {count} under the deck"}
  deck: {one: 1 card in the deck, other: "{count} cards, from the top"}
  left_out: {one: 1 left out of the game, other: "{count} left out of the game"}
  none:
    unseen: No card is left to see
    deck: The deck is empty
  about:
    unseen: Each is in the deck, in someone's research, or was left out of the game.
    put_under: Number 1 will come up first.
    deck: Number 1 will come up first.
    left_out: These were never going to come up.
  later:
    put_under:
      one: The one that you put under the deck is on page {page}.
      other: The {count} that you put under the deck are on page {page}.
    left_out:
      one: The one left out of the game is on page {page}.
      other: The {count} left out of the game are on page {page}.
  level: Level {level}
  research: {one: "Click to research 1 card ({key}).", other: "Click to research {count} cards ({key})."}
  open: Click the deck's label to enlarge (D).
  more: "{count} more: click the deck's label (D)."

turn:
  built: {one: built, other: "built {count}"}
  filed: {one: filed, other: "filed {count}"}
  researched: researched
  kept_none: researched, and kept none
  picked: picked

log:
  picked: picked {spheres}
  drew: drew {spheres}
  paid: paid {spheres}
  mixed: "{count} spheres: {colours}"
  list: "{first}, {last}"
  some:
    heat: {one: "{count} heat", other: "{count} heat"}
    electric: {one: "{count} electric", other: "{count} electric"}
    atomic: {one: "{count} atomic", other: "{count} atomic"}
    battery: "{count} battery"
  filed:
    display: filed the card
    research: filed from a research
  built:
    display: built the gizmo
    archive: built from the archive
    research: built from a research
  used: used the gizmo
  skipped: skipped the gizmo
  gained: {one: gained 1 point, other: "gained {count} points"}
  researched: researched level {level}
  took_none: took no card

card:
  title: How to play Gizmos
  turn: One action a turn
  gizmos: Your gizmos
  winning: Winning
  pick_name: Pick.
  pick: Take a sphere from the row. Your ring holds {storage} to begin with.
  build_name: Build.
  build: Pay for a card of the display or your archive with spheres of its colour.
  file_name: File.
  file: Keep a displayed card for later. Your archive holds {archive} to begin with.
  research_name: Research.
  research: Look at cards from one deck, {research} to begin with. Build one, file one or neither; the rest go under it.
  chain_name: Chain reactions.
  chain: When you do what comes before a gizmo's arrow, it fires. Use fired gizmos in any order, each once a turn; they can fire others.
  draw_name: Random spheres.
  draw: These come blind from the dispenser. That is not a pick, so it fires nothing.
  convert_name: Converters.
  convert: As you pay, they change a sphere's colour or double it, each once a turn. Nothing converted is kept.
  upgrade_name: Upgrades.
  upgrade: They raise your limits, give discounts, or score at the end.
  end_name: The end.
  end: Once someone has {gizmos} gizmos, or {level3} of level 3, finish the round. No game goes past round {rounds}.
  score_name: Points.
  score: Add the stars on your gizmos, your tokens, and your end-of-game cards. The most points win.
  tokens_name: Victory tokens.
  tokens: Some gizmos earn them each time they work.
  ties_name: Ties.
  ties: More gizmos win, then more spheres, then the later seat.
  table: Reading the table
  discount_name: Prices.
  discount: A green price is what the card costs after discounts.
  threat_name: Rivals.
  threat: Faces beside a hammer show who could build a card now. Point at a rival to see their whole lab.
  unseen_name: Decks.
  unseen: Point at one to see which of its level's cards have not been seen yet.
  tally_name: The dispenser.
  tally: Its plate counts the spheres of each colour inside.
  keys: "1–{last} pick a sphere · J K L research level 1, 2, 3 · C take a card, arrows change it · B build it · F file it · P choose the payment\nU I Y… use a fired gizmo · A use all the harmless ones · S skip · R show or put back researched cards · O order them · V rivals' labs\nD unseen cards · Tab and arrows move · Enter takes and drops · E end the turn · Z undo · N hint · F2 log · F3 last turns again · F5 analysis · H this card · Esc cancel"

to_you:
  builds: Built by you
  files: Filed by you
  tray:
    covered: Only you may see these cards
    of: You are looking at these cards
