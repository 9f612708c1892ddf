# The pieces from which each card's sentence is made.

and: "{others} and {last}"
or: "{others} or {last}"

trigger:
  file: "When you file a card, {effects}."
  pick: "When you pick {sphere} from the row, {effects}."
  build: "When you build {gizmo}, {effects}."
  build_from_archive: "When you build a gizmo from your archive, {effects}."
  build_level: "When you build a level {level} gizmo, {effects}."
  paying: "When you pay for a gizmo, you may {effects}."
  always: "Once this is built, {effects}."
  game_end: "At the end of the game, {effects}."

effect:
  draw:
    one: "draw a random sphere from the dispenser"
    other: "draw {count} random spheres from the dispenser"
  pick:
    one: "pick a sphere from the row"
    other: "pick up to {count} spheres from the row"
  gain:
    one: "gain 1 point"
    other: "gain {count} points"
  file: "file a card"
  research: "research a deck"
  free_build: "build a level {level} gizmo for free"
  convert:
    one: "turn {spheres} into any colour"
    other: "turn up to {spheres} into any colours"
  convert_any:
    one: "turn {spheres} into any other"
    other: "turn up to {spheres} into any others"
  double: "count {spheres} as two"
  raise_storage:
    one: "your ring holds 1 more sphere"
    other: "your ring holds {count} more spheres"
  raise_archive:
    one: "your archive holds 1 more card"
    other: "your archive holds {count} more cards"
  raise_research:
    one: "you research 1 more card"
    other: "you research {count} more cards"
  cannot_file: "you can no longer file"
  cannot_research: "you can no longer research"
  discount_archive:
    one: "building from your archive costs 1 sphere less"
    other: "building from your archive costs {count} spheres less"
  discount_research:
    one: "building straight from research costs 1 sphere less"
    other: "building straight from research costs {count} spheres less"
  discount_level:
    one: "level {level} gizmos cost 1 sphere less"
    other: "level {level} gizmos cost {count} spheres less"
  score_spheres: "score 1 point for each sphere in your ring"
  score_tokens: "score your point tokens once more"

# A choice of colours: the first takes the article.
sphere:
  whole: "{colours} sphere"
  first: {heat: a heat, electric: an electric, atomic: an atomic, battery: a battery}
  next: {heat: heat, electric: electric, atomic: atomic, battery: battery}
gizmo:
  whole: "{colours} gizmo"
  first: {heat: a heat, electric: an electric, atomic: an atomic, battery: a battery}
  next: {heat: heat, electric: electric, atomic: atomic, battery: battery}

spheres:
  heat: {one: one heat sphere, other: "{count} heat spheres"}
  electric: {one: one electric sphere, other: "{count} electric spheres"}
  atomic: {one: one atomic sphere, other: "{count} atomic spheres"}
  battery: {one: one battery sphere, other: "{count} battery spheres"}
  any: {one: one sphere of any colour, other: "{count} spheres of any colour"}
