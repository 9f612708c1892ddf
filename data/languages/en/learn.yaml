learn: Learn
rival: Rival
lesson: "Lesson {number} · {title}"
puzzle: "Puzzle {number} · {title}"
turn: Turn {turn} of {turns}
your_move: Your move!
watch: Watch…
rival_first: First, your rival takes a turn.
playing_out: Watch what follows…
recap: To remember
finished: Well done, you have finished this lesson!
learned: "Well done! Here is what you now know.\n{about}"
solved: Solved!
well_done: Well done!
leave: Back to the course. Your place is kept.
at_the_start: This is the first step.

finish:
  end: Now press End turn.
  use: Now click the gizmo that is glowing.
  pick: Now pick your free sphere from the row.
  build: Now build the card that you have found.
  score: Now score your set, with the button under the map.
  other: Now follow the hand, to finish your turn.

prize:
  lesson: Lesson complete!
  unaided: Solved with no hints!

keys:
  label: "Keyboard:"
  or: or press {key}
  enter: Enter
  escape: Esc
  arrows: Arrows

button:
  next: Next
  back: Back
  go_on: Finish
  next_lesson: Next lesson
  next_puzzle: Next puzzle
  hint: Hint
  more: More help
  retry: Try again
  show: Show me
  other: Try another
  restart: Start over

wrong:
  because: "{reason}"
  not_now: A real game allows that. For now, make the move that the hand shows.
  not_the_task: A real game allows that, but it is not what this task asks for.
  finish_turn: "A real game allows that, but not this lesson. {then}"
  read_first: No move is needed just now. Follow the lesson's panel.
  wait: One moment, it is your rival's turn.
  finished: This lesson is over. Use the panel's buttons.
  solved: This puzzle is solved. Use the panel's buttons.
  puzzle_over: This try is over. Use the panel's buttons.

goal:
  gain: "Gain {points}."
  win: Win the game.
  both: "Gain {points}, and win."
  events: "Bring about: {events}."

hint:
  think: Look at what each move would gain.
  place: Your next move is where the light is.
  move: Follow the hand.
  go_back: I see no way to the goal from here. Undo a move, or start over.

failed:
  hopeless: "The goal is out of reach now"
  gain: "Not quite: you gained {gained}, and the goal is {goal}"
  win: "Not quite: that does not win"
  events: "Not quite: your turns ran out before the goal"
  again: "{goal} Go back a move, or try again with a hint."

difficulty: {"1": Easy, "2": Medium, "3": Hard}

course:
  lessons: The rules
  judgement: Play well
  puzzles: Puzzles
  done: "{done} of {count}"
  start: Start
  continue: Continue
  left_at: You stopped at step {step} of {steps}.
  coached: A game of your own
  coached_note: Against Dengo, with a coach.

broken:
  title: This lesson has a mistake

welcome:
  title: Welcome to Megawatt!
  text: New to these games? A few short lessons teach you each one as you play.
  learn: Learn {game}
  later: Not now
