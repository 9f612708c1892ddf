name:
  title: Who plays at this computer
  placeholder: Your name
  another: Their name
  done: Done
join:
  title: Join a table
  about: Play either game with friends at other computers. There is no account to make.
  add: Another player here
  watch: Just watch
  watch_note: Take no seat, and see no secrets.
  paste: Paste an invitation
  paste_note: Has a friend or a club sent you a line that begins with megawatt://? Copy it, and paste it here.
  look: Look for tables
  stop: Stop looking
  firewall: Megawatt can find the tables on your network. Your firewall may then ask about it, so allow it on private networks.
  looking: Looking on your network. Some networks hide tables, so ask for an invitation if yours does not show.
  idle: Friends nearby?
  idle_note: Press “Look for tables”, and those on your network will appear here.
  none_yet: No table yet
  none_yet_note: It appears here as soon as a friend opens it. Or open one yourself, below.
  host: Open a table
row:
  free: {one: One free seat, other: "{count} free seats"}
  full: No free seats
  nearby: On your network
  words: "Its words: {words}"
  by_invitation: Paste its invitation to get in.
  sit: Join
  watch: Watch
  return: Back to the table
  record: See the result
  forget: Forget
  hosted_here: You are the host
  at_club: At a club
  at_friend: At a friend's
  elsewhere: Online
  gone: This table has closed
club:
  calling: Calling…
  ready: Its tables are listed here, and you can open yours there.
  silent: Its tables cannot be listed just now.
  why: Why not?
no_club:
  title: The club could not be reached
  text: "{cause}"
host:
  title: Open a table
  where: Where the table is
  here: At this computer
  here_note: You are the host
  club: A club's server
  other_club: Another club
  paste: Paste its invitation
  firewall: Your firewall may ask whether Megawatt can take connections. Allow it on private networks, or friends will not get in. The game goes on only while this window is open.
  at_club: The club keeps the game, so everyone can come and go, and no firewall needs changing. It starts by itself once every seat is taken.
  hints: Allow hints
  hints_note: Any player may ask the coach for a move.
  listed: Show it on my network
  listed_note: You let in whoever finds it. An invitation works either way.
  listed_at_club: Show it to the club
  listed_at_club_note: Any member can then take a free seat, or watch.
  open: Open the table
call:
  calling: Calling the table
  opening: Opening the table
  knocking: Knocking at the door
  ended: That did not work
  moment: One moment…
  compare: Wait for the host to let you in. To be sure that it is the right table, check that their screen shows the same words.
  again: Try again
  port: Use port {port}
  old_port: On another port, invitations that you sent before will need sending again.
room:
  title: Waiting room
  free: {one: One seat is still free., other: "{count} seats are still free."}
  starts_itself: The game starts by itself once the table is full.
  knocks: "{name} is at the door. Let them in if their screen shows the same words as yours."
  ready: Every seat is taken. Start when you are ready.
  admit: Let {name} in
  owner_starts: The host starts the game
  full_starts: Starts when full
  waits_for: Every seat is taken. {name} will start the game.
  not_full: A seat is still free. Wait for a friend, or seat a bot.
  free_seat: Free seat
  fill: Seat somebody
  swap: Change places with the next seat
  later: Come back later
  later_tip: Your place is kept. The table stays in Saved games.
  rules: At this table
  own_box: Custom components
  map: A starting landscape
  hints: Hints allowed
  no_hints: No hints
chair:
  title: Who sits here?
  free: Keep it free
  note: One computer can hold several seats. Whoever loses their last one stays to watch.
invitation:
  title: Invitation
  copy: Copy the invitation
  copied: Copied. Paste it into a message, and your friend pastes it under “Join a table”.
  none: You found this table nearby, so only its host has the invitation.
  nearby: "Send it to your friends. Those on your network also find the table under “Join a table”, by these words:"
  words: "Whoever has it can come in. Every screen at this table shows the same words:"
visitors: Also here
words: This table's words
nobody: Nobody is watching.
visitor:
  knocks: At the door
  watches: Watching
  you_watch: You are watching
  admit: Let in
  refuse: Do not let them in
  remove: Remove this onlooker
status:
  here: At this computer
  host: Host, connected
  connected: Connected
  away: Away
  lent: Away, so a bot plays
  left: Has left
  unknown: Not known just now
  bot: A bot
  free: Waiting for a friend
company:
  title: People and chat
chat:
  title: Chat
  placeholder: Write a line
  done: Send
  too_long: A line can have {count} letters at most.
  empty: Nobody has said anything yet.
  muted: The chat is muted.
  mute: Mute
  unmute: Unmute
  say:
    hello: Hello!
    moment: One moment
    ready: I'm ready
    luck: Good luck!
    nice: Well played!
    oops: Oops!
    thanks: Good game!
    again: One more?
    bye: See you!
news:
  knocks: "{name} is at the door."
  came: "{name} has sat down."
  watches: "{name} is watching."
  dropped: "{name} is away."
  is_back: "{name} is back."
  left: "{name} has left."
  wants_rematch: "{name} wants a rematch."
  vote: A friend asks to take a move back.
prompt:
  offline: No connection to the host.
  kept: Your seat is kept. Trying again…
  sending: Sending your move…
  voting: Waiting for the others to agree to the take-back…
  away: "{name} is away."
  lent: A bot is playing for you.
  may_reclaim: Take your seat back when you like.
  idle: "{name} has not moved for a while."
  waits: The game waits. Soon a bot can step in.
  may_lend: Wait, or let a bot play.
  others_voted: Others would let a bot play. Would you?
  voted: A bot will play if the others agree.
lend:
  offer: Let a bot play
  withdraw: Wait after all
  reclaim: Take my seat back
missed: While you were away.
not_agreed: Not everyone agreed, so the move stands.
moved_on: Another move has been made since. Ask again if you still want to go back.
results:
  no_record: The record is on its way from the host.
  offline: The host is not connected
  asked: Rematch asked for
  waiting: Waiting for {names}
  keen: {one: "{names} wants one", other: "{names} want one"}
  reopens: Somebody has left, so the waiting room will open
ended:
  title: You are no longer at the table
  text: "{cause}"
vote:
  title: Take a move back?
  text: "{asker} asks to take back the last move by {name}. If everyone agrees, the game is marked as practice."
  "yes": I agree
  "no": Let it stand
vote_own:
  title: Take a move back?
  text: "{asker} would like to take their last move back. If everyone agrees, the game is marked as practice."
  "yes": I agree
  "no": Let it stand
ask_take_back:
  title: Ask the others?
  text: If everyone agrees, the last move by {name} is taken back, and the game marked as practice.
  "yes": Ask them
  "no": Let it stand
ask_lend:
  title: Let a bot play?
  text: If every player who is here agrees, a bot plays for {name}, who can have the seat back at any time.
  "yes": Let a bot play
  "no": Keep waiting
ask_remove:
  title: Remove {name}?
  text: Their seat will be free. From then on, everyone new has to be let in by you, even with an invitation.
  "yes": Remove
  "no": Let them stay
ask_leave:
  title: Leave this table?
  text: You give up your place, and somebody else may take it.
  "yes": Leave the table
  "no": Stay
ask_close:
  title: Close this table?
  text: Everyone is sent away, and its invitation stops working.
  "yes": Close the table
  "no": Keep it open
ask_stop_hosting:
  title: You are the host
  text: If you go, the table stops for everyone. Nothing is lost. Open it again from Saved games, and your friends' seats and invitations will still work.
  "yes": Go anyway
  "no": Stay
ask_keep_record:
  title: Somebody is away
  text: A player who is away may not have the finished game yet. If you go, they can fetch it only the next time that you host a table.
  "yes": Go anyway
  "no": Stay
ask_host_again:
  title: Open your table again?
  text: Friends who are waiting come back by themselves. Your firewall may ask whether Megawatt can take connections, so allow it on private networks.
  "yes": Open the table
  "no": Not now
ask_forget:
  table:
    title: Forget this table?
    text: You will not be able to get back to your seat, even with an invitation.
    "yes": Forget it
    "no": Keep it
  hosted:
    title: Close this table for good?
    text: It closes for everyone. Any moves that were made stay in your saved games.
    "yes": Close the table
    "no": Keep it
  club:
    title: Forget this club?
    text: You keep your seats there, but will need its invitation to list or open tables again.
    "yes": Forget it
    "no": Keep it
