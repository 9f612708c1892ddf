points: {one: 1 point, other: "{count} points"}
spheres: {one: 1 sphere, other: "{count} spheres"}
gizmos: {one: 1 gizmo, other: "{count} gizmos"}
times: {one: once, other: "{count} times"}
more:
  points: {one: 1 more point, other: "{count} more points"}
  spheres: {one: 1 more sphere, other: "{count} more spheres"}
  cards: {one: 1 more card, other: "{count} more cards"}
worth: {one: 1 point, other: "{count} points"}
no_worth: scored at the end
priced: "{gizmo} ({worth})"

colour: {heat: heat, electric: electric, atomic: atomic, battery: battery, any: multicoloured}
gizmo:
  a: a level {level} {colour} gizmo
  the: the level {level} {colour} gizmo
  another: the other level {level} {colour} gizmo

# Clauses, joined by `coach.then`.
deed:
  pick: pick {sphere}
  file: file {gizmo}
  build: build {gizmo}
  research: research level {level}
  use: {one: use this gizmo, other: "use {count} gizmos"}
  take_none: take no card
  return: put the cards back
  skip: skip the effect
  end: end the turn

# The other move, as the subject of a flaw.
doing:
  pick: picking {sphere}
  file: filing {gizmo}
  build: building {gizmo}
  pay: paying another way
  research: researching level {level}
  use: using a gizmo
  use_another: using another gizmo first
  take_none: taking no card
  return: putting the cards back
  skip: skipping the effect
  end: ending the turn

# A merit and a flaw are joined by `verdict.contrast`.
merit:
  uses: Puts a fired gizmo to use, for {gain}
  scores: Scores {amount} now
  scores_by_chain: Scores {amount} now, {count} of them from gizmos that it fires
  builds: Builds at once, for {amount}
  gathers: Brings you {amount} for sure
  gathers_by_chain:
    one: Brings you {amount}, with the help of one of your gizmos
    other: Brings you {amount}, with the help of {count} of your gizmos
  costs: {one: Costs you just 1 sphere, other: "Costs you just {count} spheres"}
  free: Costs you no sphere
  keeps_spheres: Saves {spheres}
  finds: This research finds a gizmo that you can pay for {odds}
  affords: Leaves you enough to build {gizmo} next turn
  may_afford: Leaves you enough for {gizmo} {odds}
  nears: {one: "Leaves you just 1 sphere short of {gizmo}", other: "Leaves you {count} spheres short of {gizmo}"}
  leads_to: Within {count} turns you get to build {gizmo} {odds}
  files: Saves a card ({worth}) that you build within {count} turns {odds}
  files_near: Files a card that you are only {amount} short of
  files_paid: Files a card that you can pay for next turn
  archive_free: Keeps the space in your archive
  stacks: Gives you {spheres} to spend together
  colour_wanted:
    one: 1 card on display costs this colour
    other: "{count} cards on display cost this colour"
  fires: This gizmo should fire about {times} in your next {count} turns
  converts: This converter should help you pay about {times} in your next {count} turns
  find_works: The gizmo that you find should work about {times} in your next {count} turns
  sparks:
    built: Adds a gizmo that {count} of the cards on display would fire
    filed: Saves you a gizmo that {count} of the cards on display would fire
  means: Leaves you able to pay for a card worth {worth}
  frees_archive: Makes room in your archive
  income: In this turn and the next {count}, you should gather about {amount}
  may_file: Leaves you free to file
  may_research: Leaves you free to research
  limit:
    storage: Your ring will hold {count} spheres
    research: Each research will show you {count} cards
    archive: Your archive will hold {count} cards
  grows: "{count} turns from now you should have about {amount}"
  finishes: You should finish the game with about {amount}
  calls_end: Makes this round the last, while you lead by {amount}
  keeps_going: Keeps the game going
  denies: Takes a card ({worth}) that {name} is ready to build
  denies_sphere: Takes the row's only {colour} sphere, which {name} needs for {gizmo}
  holds: Holds {name} to about {amount} next turn
  holds_all: Leaves {name} little to score next turn
flaw:
  wastes: "{other} lets it go to waste"
  scores: "{other} scores {amount}"
  scores_nothing: "{other} scores nothing"
  seldom_scores: "{other} seldom scores at all"
  gathers: "{other} brings {amount}"
  gathers_nothing: "{other} brings none"
  seldom_gathers: "{other} seldom brings any"
  costs: "{other} costs {count}"
  spends: {one: "{other} spends it", other: "{other} spends them"}
  finds: "{other} finds a gizmo that you can pay for {odds}"
  cannot_find: "{other} cannot find any gizmo that you can pay for"
  builds_nothing: "{other} builds nothing"
  short: {one: "after {other} you are 1 sphere short", other: "after {other} you are {count} spheres short"}
  affords: after {other} you have enough {odds}
  leads_there: after {other}, {odds}
  returns_it: "{other} sends it under the deck"
  files_far: "{other} stores a card that you are {amount} short of"
  scatters: after {other} you have only {spheres}
  colour_wanted: "{other} helps with only {count}"
  colour_unwanted: "{other} takes a colour that none of them has"
  builds_upgrade: "{other} adds an upgrade, which never fires"
  works: "{other} adds one that works about {times}"
  idle_gizmo: "{other} adds one that should mostly sit idle"
  takes_no_card: "{other} leaves it to anybody"
  sparks: {one: "{other} takes one that only 1 would", other: "{other} takes one that only {count} would"}
  no_sparks: "{other} takes one that none would"
  means: after {other}, the best that you can pay for is worth {worth}
  no_means: after {other}, you can pay for none that is in sight
  archive_full: "{other} leaves it full, so you cannot file"
  closes: "{other} forbids that for the rest of the game"
  limit: after {other}, only {count}
  grows: after {other}, about {count}
  gives_time: "{other} gives time to catch up with you"
  ends_behind: "{other} makes this round the last, while you trail by {amount}"
  ends_beaten: "{other} makes this round the last, and you then lose {odds}"
  leaves_card: "{other} leaves it there"
  leaves_sphere: "{other} leaves it there"
  lets_score: "{other} allows about {amount}"

# Kinds of mistake. Their keys are stored in reviews, so they never change.
kind:
  missed_win: {name: Missing a win, tip: "In your last turn, count what each build and its chain would score."}
  unused_gizmo: {name: Leaving a gizmo unused, tip: "Before you end a turn, use every gizmo that is lit."}
  missed_build: {name: Passing up a build, tip: Check every card that you can pay for before you do anything else.}
  weak_build: {name: Building for fewer points, tip: "Compare all that you can pay for, and add what each would fire."}
  hasty_build: {name: Building too soon, tip: One more sphere can buy a much better card.}
  idle_gizmo: {name: Building gizmos that sit idle, tip: Prefer a gizmo that your next moves will fire.}
  missed_chain: {name: Not firing your gizmos, tip: Look for the move that sets off most of your lab.}
  dear_payment: {name: Paying with the wrong spheres, tip: Keep the spheres that your next card needs.}
  wrong_sphere: {name: Picking the wrong colour, tip: "Choose your next card first, then pick for it."}
  no_plan: {name: Not preparing the next build, tip: Ask what you will be able to pay for next turn.}
  poor_research: {name: Researching against the odds, tip: Research a level whose cards your spheres can pay for.}
  missed_research: {name: Overlooking research, tip: "With spheres in hand and nothing to buy, the decks often hold a card."}
  missed_card: {name: Letting a good card go, tip: File a card that you will soon be able to pay for.}
  idle_filing: {name: Filing cards out of reach, tip: A card that you cannot pay for blocks your archive.}
  gift: {name: Leaving rivals what they need, tip: Look at what your rivals can nearly pay for.}
  early_end: {name: Ending the game too soon, tip: Count the scores before you build the gizmo that ends the game.}
  late_end: {name: Not ending the game when ahead, tip: "When you lead, look for a build that makes this round the last."}

tip:
  goal: "The most points wins. Pick spheres, and spend them to build gizmos, which give points and powers."
  research: Only you see these cards. Build one, file one or take none; the rest go under the deck.
  return: These cards go under the deck in the order that you choose. Gizmos that fired wait until they are back.
  fired: Your move fired this gizmo! Click it to use it before you end the turn. Each gizmo works once a turn.
  chain: One gizmo's effect can fire others. Use them in any order, for as long as any is lit.
  last_round: This is your last turn. Only points count now; ties go to whoever has more gizmos.
  end_near: The end is near. Once anyone has {gizmos} gizmos, or {level3} of level 3, that round is the last.
  full_ring:
    one: Your ring is full at 1 sphere, so you cannot pick or draw. Build to make room.
    other: Your ring is full at {count} spheres, so you cannot pick or draw. Build to make room.
  build: You can afford this card, should you want it. A card that you drag to your lab gives its points, and its effect for good.
  converter: This converter can change your energy as you pay, once a turn. It now helps you afford a card.
  archive:
    one: Only you can build a filed card, at its usual cost. Your archive holds 1 card, until you build it.
    other: Only you can build a filed card, at its usual cost. Your archive holds {count} cards.

to_you:
  merit:
    denies: Takes a card ({worth}) that you are ready to build
    denies_sphere: Takes the row's only {colour} sphere, which you need for {gizmo}
    holds: Holds you to about {amount} next turn
    holds_all: Leaves you little to score next turn
