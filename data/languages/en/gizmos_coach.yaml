points: {one: 1 point, other: "{count} points"}

gizmo:
  heat: a level {level} Heat gizmo
  electric: a level {level} Electric gizmo
  atomic: a level {level} Atomic gizmo
  battery: a level {level} Battery gizmo
  any: a level {level} multicoloured gizmo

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

reason:
  fires: {one: Fires one of your gizmos., other: "Fires {count} of your gizmos."}
  earns: {one: Earns 1 point., other: "Earns {count} points."}
  chain_points: {one: The chain offers 1 point on top., other: "The chain offers {count} points on top."}
  draws: {one: Draws a random sphere for free., other: "Draws {count} random spheres for free."}
  ends_game: Makes this round the last.
  converts: {one: A converter helps to pay., other: "{count} converters help to pay."}
  works:
    file: From now on it can fire when you file.
    pick: From now on it can fire when you pick a colour that it shows.
    build: From now on it can fire when you build what it shows.
    converter: As a converter, it makes later gizmos easier to pay for.
    upgrade: As an upgrade, it counts for the rest of the game.
  keeps: Keeps the card for you alone to build.
  lacking: {one: You are 1 sphere short of it., other: "You are {count} spheres short of it."}
  affordable: You already have the energy for it.
  within_reach: Brings {gizmo} within reach.
  nearer: Brings you nearer to paying for {gizmo}.
  stocks: Stores energy for the cards still to come.
  tie_break: In the last round, a spare sphere can still break a tie.
  research:
    one: Shows you a hidden card, which you may be able to build or file at once.
    other: Shows you {count} hidden cards, and you may be able to build or file one at once.
  take_none: Keeps your spheres and your archive for a better card.
  return: They go under the deck, so their order seldom matters.
  optional: Using a gizmo is optional, and the coach sees no gain in it here.
  no_better: The game is ending, and the coach sees no way to gain more.
  done: There is nothing else to do this turn.

tip:
  goal: "The most points wins. Pick spheres, and spend them to build gizmos, which give points and powers."
  research: Only you see these cards. Build one, file one or take none; the rest go under the deck.
  return: These cards go under the deck in the order that you choose. Gizmos that fired wait until they are back.
  fired: Your move fired this gizmo! Click it to use it before you end the turn. Each gizmo works once a turn.
  chain: One gizmo's effect can fire others. Use them in any order, for as long as any is lit.
  last_round: This is your last turn. Only points count now; ties go to whoever has more gizmos.
  end_near: The end is near. Once anyone has {gizmos} gizmos, or {level3} of level 3, that round is the last.
  full_ring: Your ring is full at {count} spheres, so you cannot pick or draw. Build to make room.
  build: You can afford this card, should you want it. A card that you drag to your lab gives its points, and its effect for good.
  converter: This converter can change your energy as you pay, once a turn. It now helps you afford a card.
  archive:
    one: Only you can build a filed card, at its usual cost. Your archive holds 1 card, until you build it.
    other: Only you can build a filed card, at its usual cost. Your archive holds {count} cards.
