your_turn: Your turn
turn_of: "{name} to play"
thinking: Thinking…
wait_for: Wait for {name} to play.
only_watching: You are watching this game.
game_over: The game is over.
ends_after: The game ends after round {round}
last_round: Last round!
passed: passed
you_win: You win!
wins:
  one: "{name} wins!"
  other: "{first} and {name} win!"
practice: Practice game
log: Last moves
log_open: Open the log to full height
log_close: Close the log
log_again: Show this turn again
log_later: {one: 1 later turn, other: "{count} later turns"}
log_more: There is more
log_older: Earlier moves
log_newer: Later moves
empty_log: Nothing yet.
reference: Reference card
menu: Menu
end_turn: End turn
pass: Pass
results: Results
undo: Undo
undo_tip: Undo your last action
take_back: Take back
take_back_tip: Go back to before the last move that a person made
nothing_to_undo: There is nothing to undo yet.
bot_failed: "{name} could not play, and has been replaced: {cause}"
ask_waste:
  title: End your turn?
  text: "{waste}"
  "yes": End turn
  "no": Keep playing
ask_final:
  title: Make this move?
  text: It ends your turn or reveals something hidden, so it cannot be undone.
  "yes": Make the move
  "no": Think again
ask_take_back:
  title: Take your move back?
  text: Bots always agree. The game will be marked as practice.
  "yes": Take it back
  "no": Let it stand
ask_friends:
  title: Does everyone agree?
  text: The last move by {name} will be taken back, and the game marked as practice.
  "yes": We agree
  "no": Let it stand
ask_resign:
  title: Give the game up?
  text: "{name} will take last place. If other people play on, a bot finishes for that seat."
  "yes": Give up
  "no": Keep playing
pause:
  title: Paused
  resume: Back to the game
  seats: Seats
  change: Change player
  change_tip: Rename this seat, or give it to a bot or another person
  resign: Give up
  has_resigned: This player has given up.
  bots_play_on: Bots never give up.
  leave: Main menu
  go_back: Leave the table
seat:
  title: Change player
  name: Name
  player: Who plays
  person: A person
  same_person: The same person
  newcomer: Another person
  name_them: Type the new player's name first.
  taken: That name is taken, so this seat will be “{name}”.
  keeps_name: The bot will play under this name, unless you erase it.
  will_not_count: This game will not count in the results against bots.
  cancel: Cancel
  done: Done
result:
  not_counted: Not in your statistics
  total: Total
  chart: Score by round
  again: Play again
  rematch: Rematch
  well_played: Well played! The review shows where points got away.
  replay: Replay
  table: See the table
round: Round {round}
round_last: Round {round}, the last
round_setup: Set-up
again:
  title: Once more.
  turn: This is what {name} did.
status:
  playing: Playing now
  next: Up next
  leading: In the lead
  winner: Winner
  resigned: Gave up

to_you:
  ask_friends:
    text: Your last move will be taken back, and the game marked as practice.
  again:
    turn: This is what you did.
