points: "{count} MW"

# Clauses, joined by `coach.then`.
deed:
  tile: add this tile
  build: build {structure}
  bonus: build {structure} on it
  marker: put down your marker worth {count}
  abandon: {one: abandon this structure, other: "abandon these {count} structures"}
  score: score a set
  end: end the turn

reason:
  line:
    one: Completes a line, and lights up a city.
    other: Completes a line, and energizes {count} structures.
  joins:
    one: Joins a live line, so it is energized at once.
    other: Joins a live line, and energizes {count} structures.
  score: Scores {count} MW.
  pays_rival: The marker there pays a rival {count} MW.
  spoils_marker: Short-circuits a rival's marker worth {count}, which goes back unpaid.
  tie_break: In the last round, pawns on the map can still break a tie.
  hopeless: Power can never reach it, but nobody else can build there now.
  links: {one: Links up with a neighbour., other: "Links up with {count} neighbours."}
  claims: Claims a site for a later line.
  future_set: Prepares a {count} MW set.
  forest: Its forests will add {count} MW.
  marker: If a rival builds on that tile, you gain {count} MW.
  tile_forest: Its forest adds {count} MW to your structures.
  bonus: Takes the new site first, for {count} pawns.
  setup: The first tiles score nothing; they only give everyone room to build.
  tile_shorted: Nobody can build on that tile, so it gives your rivals no site.
  tile_site: Opens a site beside a structure, and costs you no pawn.
  tile_quiet: Costs you no pawn, and opens no site beside any structure.
  pawns_back:
    one: Gives you back a pawn to build with.
    other: Gives you back {count} pawns to build with.
  spent_already: The power still flows.
  given_up: The price is giving up a structure that has not scored.
  set_keeps: Your set can wait, and may grow.
  bonus_optional: Skipping the bonus saves your pawns and markers.
  done: This turn has nothing more to gain.

tip:
  goal: "The most MW wins. Lay tiles, build on them to make a line from {start} to {end}, then score sets of your structures on it."
  bonus: "A new tile gives a bonus action: put a marker on it, or build on it now with {pawns} pawns instead of {usual}."
  set:
    one: You have a set to score! Scoring is free, once a turn, before or after your action.
    other: You have a set to score! Scoring is free, {count} times a turn, before or after your action.
  demand: The first bonus tile shows what is in high demand. Now a set with {structure} gains {count} MW more.
  last_rounds: The pile has run out, and the game ends after round {round}. Sets that you have not scored by then give nothing.
  no_pawns: You have no pawns to build with. Abandon structures to take theirs back; you cannot score in that turn.
  lying: Pawns lie down once they have scored, and cannot score again. Abandon the structure to get them back.
  dark: This structure is not energized yet. It can score only on a line from {start} to {end}, whoever built the rest.
  forest: Forests face this structure. When it scores, each facing edge of the most common colour adds {count} MW.
  short_circuit: "A short-circuit: nobody can build here, as three structures may never all touch each other."
  marker: This is a rival's marker. You may build here, but its owner then gains {count} MW.
