comma: "{first}, {rest}"
about: about {amount}
your_move: your move

grade: {best: Best, good: Good, inaccuracy: Inaccuracy, mistake: Mistake, blunder: Blunder}

# None of them gives the better move away.
summary:
  best: The coach finds nothing better.
  won: That wins the game.
  praise: Well spotted! Your chance of winning is {win}%; with the next best move it would be {other}%.
  close: Both moves are good.
  slip: A sound move, though another is a little better.
  lead: It hardly changes your chances, but it gives up about {amount}.
  loss: The move played takes your chance of winning from {before}% to {after}%.
  sure_win: There was a sure win here, and that move leaves you {after}%.

# A reason is a merit of one move and a flaw of the other, which is called {other}.
contrast: "{merit}; {flaw}."
both_good: "It is close: {other} is good too."
no_other: There is nothing else to choose here.
slowly: Played on, it ends about {amount} better
nothing_amiss: "{other} falls behind little by little"
merit:
  wins: Wins the game for certain
  shares: Ties for the win
  may_win: Wins the game {odds}
flaw:
  goes_on: "{other} lets the game go on"
  shares: "{other} only ties"
  needs_luck: "{other} still needs some luck"
  hardly_wins: "{other} leaves you next to no chance"
  may_win: "{other} wins it {odds}"
  loses: "{other} lets {name} win"
odds:
  rare: hardly ever
  usual: almost every time
  tenths: {one: 1 time in 10, other: "{count} times in 10"}

# `megawatt review`
review:
  working: Reviewing
  empty: Nobody has had a choice to make yet, so there is nothing to review.
  unfinished: This game is not over. Here are its turns so far.
  round: Round {round}
  setup: Set-up
  praised: Very good
  played: "Played: {move}"
  better: "Better: {move}"
  seat: "{name}: accuracy {accuracy}%, luck {luck} points of winning chance"
  no_choice: "{name} has had no choice to make yet."
  best: "Best turn: {when}"
  worst: "Worst turn: {when}"
  habit: "{name}, {count} times. {tip}"

to_you:
  flaw:
    loses: "{other} lets you win"
  review:
    no_choice: You have had no choice to make yet.
