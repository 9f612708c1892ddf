no_display: "there is no display to open a window on; `arena` and `render` work without one ({cause})"
given_up:
  said: "Megawatt cannot go on ({error}). If one of its files is missing or damaged, install it again. {log}"
  log: A report of the error is at {path}
  no_log: The report of the error could not be written.
unopened:
  title: The folder could not be opened
  text: "Look for it here:\n{path}"
folders:
  title: Your folders
  open: Open
  games: Saved games
  games_note: Every game that you have played, finished or not.
  exports: Exports
  exports_note: Copies to send to a friend.
  components: Custom sets
  components_note: Tiles and cards of your own, offered when you set up a game.
  maps: Maps
  maps_note: Boards drawn in Tiled, offered when you set up a game.
  lessons: Lessons
  lessons_note: Lessons and puzzles of your own.
  positions: Positions
  positions_note: Tables that you have set up in the workshop.
  challenges: Challenges
  challenges_note: Challenges of your own.
  logs: Crash reports
  logs_note: What went wrong, to send with a bug report.
credits:
  title: Credits
  link: Version {version} · Credits
  unofficial: >-
    Megawatt is unofficial. The designers and publishers of these games did not make it and do not endorse it,
    and the games' names are theirs. Its art, sounds and words are its own.
  made_with: "The font is Nunito, by the Nunito Project Authors, under the SIL Open Font License.\nMade with {libraries} and other free software."
  licences: Open the licences
