back: Back
too_long: A name can have {count} letters at most.
no_font: No font on this computer has some of these letters, so they will show as boxes.
key: "Key: {key}"
close: Close
ok: OK
page: Page {page} of {pages}
colour:
  red: Red
  white: White
  black: Black
  green: Green
title:
  tagline: Board games full of energy. Play with friends or bots, and learn as you go.
  play: Play
  quit: Quit
  join: Join a table
  join_tip: Play with friends at other computers, at their table or yours
  with_friends: Online
  your_turn: {one: It is your turn, other: "Your turn in {count} games"}
setup:
  name: Click to type a name
  person: Person
  online: Online
  friend: A friend at another computer
  invite: Invite friends
  add: Add a player
  remove: Remove this player
  first: Who starts
  learning: Learning
  is_learning: Learning?
  learning_tip: This player gets tips and the coach on their turns. The others play as usual.
  goes_first: Goes first
  chance: Let chance pick
  by_chance: "{custom} Tick that player, or chance will pick."
  house_rules: House rules
  components: Components
  box: The standard box
  workshop: Make your own
  own_sets: Sets of your own go in {path}
  broken: "{name} (cannot be used)"
  landscape: Starting landscape
  bare: The usual start
  bare_about: Nothing is laid out beforehand.
  own_map: A map of your own.
  head_start: Head start
  head_start_tip: Points to begin with, for a closer game. It will not count in the results against bots.
  head_start_most: That is the largest head start.
  start: Start
naming:
  title: Name this player
  placeholder: A name
  done: Done
rematch:
  about: "A rematch: the same players and the same box. Change whatever you like, or just start."
  deal: The deal
  new: New deal
  same: Same deal
  new_note: Everything is shuffled again.
  same_note: Everything is dealt as last time.
  moved_on: The seats move on by one.
  by_chance: Chance picks who starts.
  as_ticked: The ticked player starts.
  other_box: The same deal needs the same components.
  as_before: As last time
  board: The table that the last game began with.
settings:
  title: Settings
  language: Language
  volume: Effects
  ambience: Ambience
  silent: "Off"
  speed: Animation
  slow: Slow
  normal: Normal
  fast: Fast
  "off": "Off"
  text_scale: Text size
  aids: Aids and hints
  aids_note: Show what a move would do, and offer hints, tips and the coach.
  auto_end: Make obvious moves for me
  auto_end_note: Gizmos that need no choice go off, and a turn with nothing left to decide ends.
  confirm: Ask before a final move
  confirm_note: Check with me before any move that cannot be undone.
  reduce_motion: Reduce motion
  reduce_motion_note: Nothing travels or loops; things fade where they are.
  full_screen: Full screen
  full_screen_note: "{key} switches this at any time."
