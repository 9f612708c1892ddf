title: Saved games
continue: Continue
drop: Drop a record on the window to open it.
none_yet: No games yet
play: Play {game}
empty: Every game that you play is saved here, after each move.
damaged: Damaged
finished: Finished
resume: Resume
watch: Replay
export: Export
delete: Delete
undelete: Bring the game back
recover: Recover
reading: Reading your games…
filter:
  unfinished: In play
  finished: Finished
  clear: Show all games
  none: No game matches
search:
  title: Find a game
  placeholder: Find a name or player
  done: Find
  keys: Type with the mouse
name:
  title: Name this game
  placeholder: A name to find it by
  done: Save
typing:
  space: Space
  capital: Capital letter
  erase: Erase a letter
  clear: Clear
  cancel: Cancel
date: "{day} {month} {year}, {time}"
month: {m1: Jan, m2: Feb, m3: Mar, m4: Apr, m5: May, m6: Jun, m7: Jul, m8: Aug, m9: Sep, m10: Oct, m11: Nov, m12: Dec}
standings:
  title: Results against bots
  empty: Finish a game against a bot, and it will be counted here. Practice games are left out.
  won: Won {won} of {played}
replay:
  previous_turn: Back one turn
  previous: Back one action
  autoplay: Play or pause
  next: On one action
  next_turn: On one turn
  reveal: Show all that was hidden
  hide: Hide the secrets again
  unfinished: This game is not over, so its secrets stay hidden.
  play_on: Play on from here
  play_on_tip: Start a new practice game from this moment
  move: Move {move} of {moves}
exported:
  title: The game was exported
  text: "Its record is this file:\n{path}"
failed:
  title: That did not work
unreadable:
  title: This file cannot be opened
rescue:
  title: This record is damaged
  note: "The file stays as it is. You can still open:"
  previous_copy: The previous copy
  moves_before_damage: The moves up to the damage
  moves: {one: one move, other: "{count} moves"}
disk:
  title: Nothing can be saved
  text: "You can play on, and saving will resume when the disk allows it.\n{cause}"
unsaved:
  warning:
    title: This game cannot be saved
    text: "You can play on. Megawatt keeps trying, and will ask you before any move is lost.\n{cause}"
  leave:
    title: Leave this game?
    text: It could not be saved, so its last moves will be lost.
    "yes": Leave
    "no": Stay
  begin:
    title: Start another game?
    text: The one on the table could not be saved, so its last moves will be lost.
    "yes": Start
    "no": Go back
  quit:
    title: Close Megawatt?
    text: Your game could not be saved, so its last moves will be lost.
    "yes": Close
    "no": Stay
settings_damaged:
  title: Your settings were damaged
  note: "The usual settings are in use, and the damaged file is kept at {path}"
settings_newer:
  title: Your settings are from a newer Megawatt
  note: "They are left as they are, so changes made now will not be remembered."
crash:
  title: Sorry, something went wrong
  text: "{where}"
  saved: Your game is safe, and Continue resumes it. It is saved at {path}
  log: A log of the error is at {path}
  no_log: The log of the error could not be written.
