tab: {course: Course, today: Today, challenges: Challenges, player: Your page, workshop: Workshop}
new: New
news: Today's puzzle and deal are waiting
date: "{day} {month} {year}"
month: {"1": Jan, "2": Feb, "3": Mar, "4": Apr, "5": May, "6": Jun, "7": Jul, "8": Aug, "9": Sep, "10": Oct, "11": Nov, "12": Dec}
weekday: {"1": Mon, "2": Tue, "3": Wed, "4": Thu, "5": Fri, "6": Sat, "7": Sun}

today:
  puzzle:
    title: Puzzle of the day
    about: It is the same for everybody today, and is rated {rating}.
    solved: Solved! There is a new one tomorrow.
    open: Solve it
  deal:
    title: Deal of the day
    playing: "{name} is playing it now, in round {round}…"
    result: "{name} finished {lead}."
    about: Take her seat, against {rival}. Can you do better?
    best: Your best is {lead}.
    beaten: You did better, at {lead}!
    open: Play it
  rated:
    title: Rated puzzles
    rating: Your puzzle rating
    solved: "{solved} of {count} solved at the first try"
    open: Next puzzle
  mistakes:
    title: Your own mistakes
    about:
      one: One move from a game that you reviewed is waiting for a better idea.
      other: "{count} moves from games that you reviewed are waiting for a better idea."
    none: None is waiting. Review a game, and its mistakes come back here until you solve them.
    open: Try them again

puzzle:
  heading: Puzzle, rated {rating}
  of_the_day: Puzzle of the day, rated {rating}
  rating: Your rating is {rating} ({change}).
  hinted: Because of the hint, your rating is {rating} ({change}).
  failed: Not this time
  tempting: That was the tempting move
  missed: "You missed this: {answer}."
  follow: "Follow the hand: {answer}."
  hint_costs: With a hint, it counts as a miss for your rating.

mistakes:
  fetching: The coach is going over that game…
  gone: {title: Those games have gone, text: "These mistakes are from games that are no longer among your saved games."}
  cleared: {title: Nothing to mend here, text: "The coach has looked again, and no longer calls those moves mistakes."}

code:
  about: Has a friend sent you a deal or a puzzle? Copy their code, which begins with MW.
  paste: Paste a code
  copy: Copy its code, for a friend to try
  copied: "Copied {code}. A friend pastes it under Learn, in Today."
  copied_long: Its code is copied. A friend pastes it under Learn, in Today.
  typing: {title: Type a friend's code, placeholder: MW-…, done: Open it}
  deal:
    title: A deal of {game}
    text: "In turn order: {seats}."
    "yes": Play it
    "no": Not now
  refused: {title: That code does not open, text: "{cause}"}
  none: There is no code in that. One begins with MW and a hyphen.
  wrong: A letter is wrong, or a part is missing. Copy the whole code again.
  newer: It comes from a newer Megawatt. Update yours, and try again.
  too_long: It is far too long to be a code. Copy only the code.
  unplayable: It holds a game that cannot be played. Ask your friend to copy it again.

challenge:
  against: Against {rivals}
  closed: Win one of the challenges before it to open this one.
  goals: The stars
  rule: The first star wins the challenge. The others come only with it, and only in a game with no hint or take-back.
  broken: {title: A challenge of yours has a mistake}

player:
  played: {one: "1 game finished, {won} won", other: "{count} games finished, {won} won"}
  unplayed: No finished game yet
  reading: Reading your games…
  rating: Rating
  no_rating: Finish a game against a rival, with no help and the usual rules, and your rating starts here.
  accuracy: Accuracy
  no_accuracy: Review a finished game, and see here how well you choose.
  best: Best scores
  no_best: Your three best go here.
  friends: Friends
  no_friends: Play friends under your names, and keep the count here.
  habit: Your costliest mistake
  no_habit: Reviews find the kind of mistake that costs you most.
  cost: costs you {percent}% of your chances in a game.
  practise: {one: Practise it on one move, other: "Practise it on {count} moves"}
  tally: You won {won} of {count}
  brief_tally: "{won} of {count}"

profiles:
  title: Who is playing?
  about: Each player has their own lessons, tips, puzzles and rating. Play under your name, and the game counts for you.
  add: New player
  name: Give a name
  rename: Rename
  delete: Delete
  only: This is the only player here.
  bring_back: Bring {name} back
  next: Choose another player
  typing: {title: What is your name?, placeholder: A name, done: Done}
  no_name: Type a name of your own.
  taken: There is already a player called {name}.

rated: This game is rated.
unrated:
  people: Games between people are not rated.
  rival: "Not rated: this rival has no rating."
  rules: "Not rated: this is not the usual box, rules or start."
  head_start: "Not rated: there is a head start."
  old: "Not rated: it began in an older Megawatt."
  known_deal: "Not rated: this deal has been seen before."
  take_back: "Not rated: it is a practice game."
  hint: "Not rated: the coach helped."
  seats: "Not rated: a seat changed hands."
  reading: Your rating will move once all your games have been read.

stake:
  rating:
    title: Go on unrated?
    text: With help, a take-back or a change of player, this game will not count for your rating.
    "yes": Go on unrated
    "no": Keep it rated
  day:
    title: Go on for practice?
    text: With help, a take-back or a change of player, this game will not count for today's deal or for your rating.
    "yes": Go on
    "no": Keep it counting
  stars:
    title: Play for one star?
    text: With help, a take-back or a change of player, this game can earn only the first star.
    "yes": Settle for one
    "no": Try for all three

results:
  rating: Your rating
  closest: Your closest match
  first_win: Your first win over {name}!
  beaten: You did better than {name}, who finished {lead}!
  stars: This game's stars
  try_again: Try again
  go_on: Go on
