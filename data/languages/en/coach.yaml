then: "{first}, then {rest}"
failed: "The coach could not work that out: {cause}"

hint:
  covered: Look at your cards first, as a hint would name them.
  title: Hint
  ask: Ask the coach for a hint, or an analysis
  hide: Hide the hint
  watching: The coach is at your side. Ask it for a hint, or an analysis
  thinking: Looking for a strong move…
  offer: Stuck? Press the light bulb, or N, for a hint.

tip: Good to know

side:
  name: Coach
  heading: Coach at your side
  switch: "It speaks up before a bad move by {name}, and praises a very good one. The game then counts as helped."
  title: Try again?
  looking: Let me look at that move…
  hold: The coach has a word on that move.
  praise: Very good move!
  again: Try again
  again_tip: Go back to before this move. Nothing hidden has been shown.
  show: Show me
  show_tip: Go back, and see a better move
  stand: Keep it
  stand_tip: Let the move stand

move:
  played: Played
  tried: Your try
  better: Better
  also: Also good
  praised: Very good move
  ahead: "{amount} ahead"
  behind: "{amount} behind"
  level: level
  lost: "chance of winning −{percent}%"

board:
  open: Analyse
  open_tip: See the chances and the best moves here, and try moves out
  title: Analysis
  chances: Chance of winning
  best: "Best for {name}"
  thinking: thinking…
  replies: Then, probably
  no_replies: Nothing can be foreseen from what is on the table.
  why: Why move 1 is best
  try_title: Try any move
  try: Make a move on the table, for any player, to see how it compares.
  judging: Weighing that move…
  over: Step back to see how it came about.
  sorry: No analysis
  play: Play the marked move
  play_tip: Make the move whose ghosts are on the table. The up and down arrows mark another.
  wait: The coach is still looking for moves.
  space: Space
  instead: Take your try back, and play this instead
  first: To the start
  previous: One move back
  next: One move on
  last: To the end
  back: Back to the game
  leave: Leave the analysis
  as_played: This is the game as it was played. Click the chart to go to a turn.
  trying: Just trying moves out.
  real_deal: The game stays as it was played.
  imagined_deal: Nothing is saved, and whatever turns up here is made up.

review:
  button: Review
  title: Game review
  open: "Review this game: the chances, a grade for every turn, and mistakes to learn from"
  working: The coach is going through every turn…
  no_moves: No move has been played in this game, so there is nothing to review.
  fair: "Each turn is judged on what its player could see, never on luck.\nChances are the coach's estimates."
  unfinished: "This game is not over, so whatever is hidden stays hidden.\nChances are the coach's estimates."
  chart: Chance of winning, and each turn's grade
  setup: Set-up
  show: See it on the table
  show_tip: Open this turn in the analysis. The left and right arrows choose another.
  ungraded: The coach has not come to this turn yet.
  secret: Its cards stay hidden until the game is over.
  no_choice: There was nothing to choose in this turn.
  accuracy: accuracy
  best: "Best turn: {round}"
  worst: "Worst turn: {round}"
  shared: "{first}, then {last}"
  clean: No mistakes at all. Well played!
  habit: "{kind} ({count}×)"
  luck:
    good: "Lucky: {figure}"
    bad: "Unlucky: {figure}"
    even: "Little luck either way: {figure}"
    what: What the draws added to this player's chance of winning, or took from it.
  learn: Learn from your mistakes ({count})
  learn_theirs: Try to do better ({count})

retry:
  title: Learn from mistakes
  task: Find a better move
  how: "The move that was played shows in pink. Play another for {name}, on the table."
  judging: Weighing your move…
  hold: That try is over. Try again, or go on.
  found: That is the coach's move too!
  same: That is the move that was played.
  answer_title: The coach's move
  again: Try again
  answer: See the answer
  no_again: First try a move on the table.
  no_answer: The answer is on the table, in blue.
  skip: Skip this one
  next: Next mistake
  finish: Finish
  list: The mistakes, by round
  place: "Mistake {number} of {all}."
  safe: Nothing that you play here changes the game.
  done:
    title: That was the last one
    text: "You found a good move by yourself in {solved} of {all}."

to_you:
  side:
    switch: It speaks up before a bad move of yours, and praises a very good one. The game then counts as helped.
  board:
    best: Best for you
  retry:
    how: The move that you played shows in pink. Play another, on the table.
