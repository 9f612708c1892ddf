from_replay: Edit the position as this turn began, or make a puzzle of it
new_name: {box: My box, position: My position}
rename: Change the name
naming: {title: Give it a name, placeholder: A name, done: Rename}
undo: Undo
redo: Redo
no_undo: There is nothing to undo.
no_redo: There is nothing to redo.
save: Save
is_saved: Saved
saved:
  box: Saved as {file}. You can now choose it when you set up a game.
  position: Saved as {file}. You will find it in the workshop.
export: Export
export_tip: Make one file, which a friend can drop on their window.
exported: {title: Ready to send, text: "Your friend only has to drop this file on their window.\n{path}"}
open_folder: Open the folder
has_problems: First mend the problems, which are in red.
problems: {title: What is still wrong}
unwritten: {title: It could not be saved}
unmoved: {title: It could not be moved}
comments:
  title: This file has comments
  text: Somebody wrote notes by hand in {file}. Saving over it would lose them.
  cancel: Cancel
  over: Save over it
  copy: Save a copy
leaving:
  title: Save your changes?
  text: They have not been saved yet.
  cancel: Keep editing
  discard: Discard
  save: Save
received:
  box: {title: A new box, text: "“{name}” is now yours. Choose it under Components when you set up a game of {game}."}
  lesson: {title: Something new to try, text: "“{name}” is now in the course for {game}, under Learn."}

workshop:
  box: Boxes
  position: Positions and puzzles
  new: {box: New box, position: New position}
  unsaved: Not saved yet. Go on where you stopped.
  example: An example. Your changes go into a copy.
  yours: Saved as {file}.
  wrong: It has problems to mend.
  undelete: Undo the deletion
  dropping: Has a friend sent you a file? Drop it on this window.

box:
  try: Try it
  try_tip: Let bots play this box, to see how long and how fair its games are.
  position: Set up a position
  position_tip: Open the position editor, with this box's pieces.
  play: Play with it
  play_tip: Save it, and set up a game.
trial:
  title: Bots try your box
  players: "{count} players"
  progress: "{played} of {games} games played"
  rounds: {one: A game lasts about 1 round, other: "A game lasts about {count} rounds"}
  wins: of the wins
  score: average score
  note: In so few games, the seats' shares can differ by 30 points through luck alone.
  failed: "The bots could not go on: {cause}"

seat: Player {number}
seat_tip: The pieces that you put down next are this player's.
tab: {pieces: Pieces, numbers: Turn and scores}
players: Players
mover: To move
no_piece: Click a piece on the table to change or remove it.
tool:
  remove: Remove
  turn: Turn
  owner: Next owner
  one_pawn: Make it 1 pawn
  two_pawns: Make it 2 pawns
  lie: Lay pawns down
  stand: Stand pawns up
copy: Copy as text
copy_tip: Copy the position, as a lesson's file writes it.
copied: The position has been copied.
copy_name_tip: "For a lesson's file: copy the name of the place that you last clicked. The key copies the one under the pointer."
copied_name: The place's name has been copied.
copy_name: Copy a place's name
no_place: First click a place on the table.
position:
  play: Play
  play_tip: Play on from here, as the player to move, against bots. The menu can change any player.
  analyse: Analyse
  analyse_tip: See the chances and the best moves.
  puzzle: Make a puzzle
  puzzle_tip: The solver finds what the turn can gain. You choose the goal, and write the words.
  landscape: Save as landscape
  landscape_tip: Keep the terrain alone, as a map on which new games can start.
landscape: {title: Landscape saved, text: "Choose it when you set up a game. It also opens in Tiled.\n{path}"}

puzzle:
  title: Make a puzzle
  thinking: Looking at every way to play this turn…
  none: "There is no puzzle here: {cause}."
  no_trap: There is no wrong move to tempt the solver, as every first move can reach this goal.
  optional: Write something, or leave it empty
  save: Save, and try it
  saved: It is saved, among the course's puzzles.
  show: See it on the table
  solution_label: The solution begins
  tempting_label: Tempting wrong move
  title_label: Title
  say_label: The task, in your words
  idea_label: First hint
  solved_label: When it is solved
  trap_label: After the wrong move
  title_sheet: {title: Title, placeholder: A title, done: Done, too_long: "The limit is {count} letters."}
  say_sheet: {title: The task, placeholder: What to do, done: Done, too_long: "The limit is {count} letters."}
  idea_sheet: {title: First hint, placeholder: A nudge, done: Done, too_long: "The limit is {count} letters."}
  solved_sheet: {title: When it is solved, placeholder: What it teaches, done: Done, too_long: "The limit is {count} letters."}
  trap_sheet: {title: After the wrong move, placeholder: Why it fails, done: Done, too_long: "The limit is {count} letters."}
