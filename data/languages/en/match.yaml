won_by:
  resignation: "{name} gave the game up."
  shared: They are level on every count, and share the win.
died: its process died
too_slow: it took more than {seconds} seconds over one action.
illegal: it chose {choice}, which is not allowed ({reason})
you: You
player: Player {number}
random_bot: Random bot
# Older records call their bots so.
former_bot:
  easy: Easy bot
  medium: Medium bot
  hard: Hard bot
outside_bot: "{name}"
named_bot: "{name} ({bot})"
note:
  rename: “{old}” is now called “{new}”
  hand_over: "{new} took over from {name}"
  stand_in: "{bot} now plays for {name}"
  back: "{name} is playing in person"
  bot_failure: "{name} could not play, so {new} took over"
  resignation: "{name} gave the game up"
  learning: "{name} is learning, with the coach"
  take_back: "{name} took a move back"

to_you:
  note:
    hand_over: "{new} took over from you"
    stand_in: "{bot} now plays for you"
    back: You are playing in person
    learning: You are learning, with the coach
