name: Gizmos

energy:
  heat: Heat
  electric: Electric
  atomic: Atomic
  battery: Battery
  any: Any energy

part:
  head_start: Head start
  gizmos: Gizmo points
  tokens: Victory tokens
  bonus: End-of-game cards

won_by:
  score:
    one: Ahead by {count} point.
    other: Ahead by {count} points.
  gizmos:
    one: Level on points, but with {count} more gizmo.
    other: Level on points, but with {count} more gizmos.
  spheres:
    one: Level on points and gizmos, but with {count} more sphere.
    other: Level on points and gizmos, but with {count} more spheres.
  seat:
    one: Level on everything else, but {count} seat later in the turn order.
    other: Level on everything else, but {count} seats later in the turn order.

reason:
  game_over: The game is over.
  not_an_action: That is not a move in Gizmos.
  not_your_turn: It is not your turn yet.
  must_act: File, pick, build or research before you end your turn.
  nothing_to_skip: There is nothing to skip right now.
  nothing_to_return: You have no researched cards to put back.
  waiting:
    action: Gizmos fire after you file, pick or build, so take your action first.
    chain: You have taken your action, so use a gizmo that has fired or end your turn.
    pick: First pick a sphere for the gizmo you are using, or skip it.
    file: First file a card for the gizmo you are using, or skip it.
    research: First choose a deck for the gizmo you are using, or skip it.
    free_build: First choose the card to build for free, or skip it.
    choose: First build or file one of the researched cards, or take none.
    return: First put the researched cards back under their deck.

  ring_full: Your energy ring is full.
  row_empty: The energy row is empty.
  not_in_row: There is no {energy} sphere in the energy row.
  dispenser_empty: The dispenser is empty.

  cannot_file: One of your gizmos stops you from filing.
  archive_full: Your archive is full.
  not_displayed: You can only file a card that is on display.
  display_empty: There is no card on display to file.

  cannot_research: One of your gizmos stops you from researching.
  no_research_limit: Your research limit does not let you look at any cards.
  deck_empty: That deck has run out.
  decks_empty: All the decks have run out.
  not_researched: That is not one of the cards you are researching.

  not_yours: That gizmo is not one of yours.
  never_fires: Converters and upgrades never fire, as they help you by themselves.
  not_fired: Nothing has fired that gizmo this turn.
  already_used: Each gizmo works only once a turn.
  nothing_free: No card on display or in your archive is of the level that this gizmo builds.

  out_of_reach: You can only build a card that is on display or in your archive.
  wrong_level: Only a level {level} card can be built for free.
  free: That card costs you nothing, so keep your energy.
  missing:
    one: You need {count} more {energy} sphere.
    other: You need {count} more {energy} spheres.
  missing_any:
    one: You need {count} more sphere, of any colour.
    other: You need {count} more spheres, of any colour.
  spheres_not_held: Some of those spheres are not in your ring.
  converter_not_held: You can only pay with your own converters, once each.
  converter_spent: Each converter works only once a turn.
  underpaid: That payment does not cover the cost.
  overpaid: That payment has a sphere or a converter that it does not need.
