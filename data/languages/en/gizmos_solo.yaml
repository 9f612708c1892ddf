aim:
  points: {task: {one: "Gain {count} point in this turn.", other: "Gain {count} points in this turn."}}
  chain: {task: {one: "Use {count} gizmo in this turn.", other: "Use {count} gizmos in this turn."}}
  draws: {task: {one: "Draw {count} random sphere in this turn.", other: "Draw {count} random spheres in this turn."}}
theme:
  colour:
    name: The right colour
    idea: Which colour makes your gizmos pay points when you build it?
    moral: A card is worth its own points, and all that it sets off.
  archive:
    name: From the archive
    idea: Look at your archive, and at the gizmos that care about it.
    moral: A filed card can be cheaper, and can set more off, than any on display.
  free_build:
    name: Two for one
    idea: One of your gizmos builds for free. What sets it off?
    moral: A free build is a build too, and fires gizmos of its own.
  bonus:
    name: Counting to the end
    idea: Some cards score for your spheres or your tokens. Count what those would be.
    moral: A card with no number on it can be worth the most.
  every_colour:
    name: Every colour at once
    idea: One card counts as every colour. What would it set off?
    moral: The more colours your gizmos wait for, the more such a card is worth.
  converters:
    name: Convert, and set it off
    idea: The card that sets most off needs a converter. Which colours do your gizmos wait for?
    moral: Converters let you choose a card for what it sets off, and not for the spheres that you hold.
  build_chain:
    name: A build sets it off
    idea: Which card fires most gizmos? Then pick the spheres that fire more.
    moral: The spheres that a gizmo lets you pick can keep the chain going.
  pick_chain:
    name: A sphere sets it off
    idea: You need not build. Which sphere fires most of your gizmos?
    moral: With the right gizmos, one pick fills a ring.
  file_chain:
    name: Filing sets it off
    idea: You need not build. What happens when you file?
    moral: Filing can bring a pick, and a pick can bring more.
