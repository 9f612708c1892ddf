points: "{count} MW"
when: {one: next turn, other: "over the next {count} turns"}
with_set: "{when}, with {set}"
toll: The marker there pays {name} {count} MW.
set:
  different: "{count} different structures"
  plant: "{count} plants"
  tower: "{count} towers"
  substation: "{count} substations"
  pole: "{count} poles"
  city: "{count} cities"

# Clauses, joined by `coach.then`.
deed:
  tile: add this tile
  build: build {structure}
  bonus: build {structure} on it
  marker: put down your marker worth {count}
  abandon: {one: abandon this structure, other: "abandon these {count} structures"}
  score: {one: score a set, other: "score {count} sets"}
  end: end the turn

# The other move, as the subject of a flaw.
doing:
  build: building {structure}
  build_instead: building {structure} here instead
  build_elsewhere: building {structure} elsewhere
  tile: adding a tile
  tile_elsewhere: adding a tile elsewhere
  marker: putting down a marker
  no_bonus: skipping the bonus
  abandon: abandoning
  abandon_others: abandoning other structures
  score: scoring now
  score_another: scoring another set
  wait: waiting to score
  to_score: "{main} to score now"

# A merit and a flaw are joined by `verdict.contrast`.
merit:
  scores: Scores {amount} now
  sets_up: You can go on to score {amount} {when}
  waits: Lets your set grow, to score {amount} {when}
  set_ready: Leaves you {set}, ready to score at least {amount}
  set_to_come: Gives you {set}, worth {amount} once they are on one line
  tie_break: {one: "Leaves you 1 pawn on the map, to break a tie", other: "Leaves you {count} pawns on the map, to break a tie"}
  hastens: Uses up a tile, which brings the end nearer while you lead by {amount}
  delays: Uses no tile, which gives you longer to make up {amount}
  energizes: {one: "Builds {structure} that has power at once", other: "Energizes {count} of your structures"}
  power_soon: Builds {structure} that should have power within {count} turns
  links:
    one: Builds {structure} that links up with a neighbour
    other: Builds {structure} that links up with {count} neighbours
  spends_no_pawn: Spends none of your pawns
  forest_site: The forests around this site add {amount} when it scores
  forest_tile: This tile's forest adds {amount} to your structures
  keeps_structures: Keeps every structure that can still score
  pawns: {one: Leaves you 1 pawn to build with, other: "Leaves you {count} pawns to build with"}
  pawns_back: {one: Gets you back to 1 pawn to build with, other: "Gets you back to {count} pawns to build with"}
  builds: Gives you {structure} towards a set
  builds_by_forest: Gives you {structure} with {amount} of forest
  own_site: Opens the site for your next build
  own_site_by_forest: Opens a site with {amount} of forest for your next build
  pays_nobody: Pays no rival anything
  holds: Holds {name} to {amount} {when}
  holds_all: Should keep {name} from scoring {when}
  takes_site: Takes the site where {name} would build {structure}
  shorts_site: Short-circuits the site where {name} would build {structure}
  opens_no_site: Opens no site that {name} wants
  feeds_nobody: Brings no power to {name}'s structures
  no_forest_for: Adds no forest to {name}'s structures
  poor_sites: Leaves no free site with more than {amount} of forest
  bare_sites: Leaves no free site facing a forest
  marker:
    wanted: A rival wants this site, so your marker should earn {amount}
    by_power: Asks rivals {amount} for a site beside the live grid
    by_structure: Asks rivals {amount} for a site where a line could go on
    by_forest: Asks rivals {amount} for a site that faces a forest
  spoils_marker: Short-circuits {name}'s marker, so it will not earn its {amount}
flaw:
  scores: "{other} scores {amount}"
  scores_nothing: "{other} scores nothing"
  leaves_unscored: "{other} leaves your set unscored"
  never_scores: "{other} leaves your set unscored for good"
  sets_up: after {other}, {amount}
  sets_up_nothing: after {other}, probably nothing
  cashes_in: "{other} cashes it in for {amount}"
  best_set: after {other}, your best set is worth {amount}
  no_set: after {other}, you hold no set
  only: after {other}, {count}
  hastens: "{other} uses none"
  delays: "{other} brings the end nearer"
  dark: "{other} leaves you a structure with no power"
  stays_dark: "{other} ties up pawns in a structure that should stay without power for now"
  dead_end: "{other} takes a site that power can never reach"
  links_none: "{other} leaves you a structure that is linked to nothing"
  energizes: "{other} energizes only {count}"
  energizes_none: "{other} energizes nothing of yours"
  forest_site: "{other} gets {amount} from forests"
  bare_site: "{other} takes a site that faces none"
  forest_tile: "{other} adds {amount}"
  no_forest: "{other} adds none"
  gives_up: {one: "{other} gives one up", other: "{other} gives up {count} of them"}
  pawns: after {other}, you have {count}
  no_pawns: after {other}, you have none
  abandons:
    one: "{other} spends the turn on getting pawns back, with 1 still in hand"
    other: "{other} spends the turn on getting pawns back, with {count} still in hand"
  builds_nothing: {one: "{other} leaves your pawn idle", other: "{other} leaves your {count} pawns idle"}
  no_such_site: "{other} leaves no tile there"
  pays: "{other} lands on {name}'s marker, which pays {amount}"
  lets_score:
    plain: "{other} lets {name} score {amount}"
    feeds: "{other} brings power to {name}, who can score {amount}"
    leaves_site: "{other} leaves this site to {name}, who can score {amount}"
    opens_site: "{other} opens a site for {name}, who can score {amount}"
  leaves_site: "{other} leaves it open"
  opens_site: "{other} opens one, where {name} would build {structure}"
  feeds: "{other} energizes {count} of them"
  forest_for: "{other} adds {amount}"
  rich_site: "{other} offers {name} one with {amount}"
  small_marker: "{other} asks only {amount}"
  no_marker: "{other} asks for nothing"
  leaves_marker: "{other} leaves it in play"

# Kinds of mistake. Their keys are stored in reviews, so they never change.
kind:
  missed_win: {name: Missing a win, tip: "In your last turn, try each build with the set that it would let you score."}
  unscored: {name: Leaving points unscored, tip: Scoring is free. Wait only if your set is about to grow.}
  missed_set: {name: Missing a set, tip: Look for a build that completes a set at once.}
  small_set: {name: Scoring a smaller set, tip: Add the forests and the demand to each set before you choose.}
  scored_early: {name: Scoring too soon, tip: A pair is worth far more once it has grown.}
  no_plan: {name: Not building towards a set, tip: "Choose your next set first, then build for it."}
  no_power: {name: Building away from the power, tip: "Build where a line runs, or soon will."}
  missed_line: {name: Not connecting to a line, tip: Look for the one build that would energize your structures.}
  missed_forest: {name: Overlooking forests, tip: Count the forest edges that face each site.}
  idle_pawns: {name: Leaving pawns idle, tip: Pawns in your hand score nothing. Look for a good site each turn.}
  out_of_pawns: {name: Running out of pawns, tip: Take pawns back from structures that have scored before you need them.}
  hasty_abandon: {name: Abandoning too soon, tip: Abandoning takes a whole turn. Wait until it brings many pawns back.}
  gave_site: {name: Giving rivals good sites, tip: Ask where the next player would like to build.}
  fed_rival: {name: Helping rivals' structures, tip: Check whose structures your move would energize or give forest to.}
  no_defence: {name: Letting a rival score, tip: Look at what your rivals are about to score.}
  paid_marker: {name: Paying rivals' markers, tip: "Before you build on a marker, take its value off your gain."}
  unused_marker: {name: Not using your markers, tip: A marker is free. Put one on any site that a rival will want.}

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

to_you:
  toll: The marker there pays you {count} MW.
  merit:
    holds: Holds you to {amount} {when}
    holds_all: Should keep you from scoring {when}
    takes_site: Takes the site where you would build {structure}
    shorts_site: Short-circuits the site where you would build {structure}
    opens_no_site: Opens no site that you want
    feeds_nobody: Brings no power to your structures
    no_forest_for: Adds no forest to your structures
    spoils_marker: Short-circuits your marker, so it will not earn its {amount}
  flaw:
    pays: "{other} lands on your marker, which pays {amount}"
    lets_score:
      plain: "{other} lets you score {amount}"
      feeds: "{other} brings you power, and you can score {amount}"
      leaves_site: "{other} leaves you this site, and you can score {amount}"
      opens_site: "{other} opens a site for you, and you can score {amount}"
    opens_site: "{other} opens one, where you would build {structure}"
    rich_site: "{other} offers you one with {amount}"
