then: "{first}, then {rest}"
failed: "The coach could not work that out: {cause}"

hint:
  covered: Look at your cards first, as a hint would name them.
  title: Hint
  ask: Ask the coach for a hint
  hide: Hide the hint
  thinking: Looking for a strong move…
  offer: Stuck? Press the light bulb, or N, for a hint.

tip: Good to know

review:
  button: Review
  title: Game review
  open: "Review this game: who was ahead, and the turns that cost most"
  working: The coach is going through every turn…
  cancel: Cancel
  chart: Who was ahead · expected final score, by round
  fair: Each turn is judged on what its player could see, never on luck. Costs are the coach's estimates.
  clean: The coach found no turn that cost anything.
  no_more: No other costly turn was found.
  round: Round {round}
  cost: cost about {amount}
  played: "Played: {move}"
  instead: "Better: {move}"

moment:
  heading: "{name}, round {round}."
  played_by: The coach estimates that it cost about {amount} by the end.
  better_by: The coach estimates about {amount} more by the end.
  played: What was played
  better: A better move
  show_played: As played
  show_better: Better move
  previous: Previous costly turn
  next: Next costly turn
  retry: Try this turn again
  retry_tip: Play on from here, as a new practice game
