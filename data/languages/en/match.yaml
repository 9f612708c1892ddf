won_by:
  resignation: "{name} gave the game up."
  shared: They are level on every count, and share the win.
died: its process died
too_slow: it took more than {seconds} seconds over one action.
illegal: it chose {choice}, which is not allowed ({reason})
you: You
player: Player {number}
bot:
  random: Random bot
  novice: Novice bot
  easy: Easy bot
  casual: Casual bot
  medium: Medium bot
  sharp: Sharp bot
  strong: Strong bot
  hard: Hard bot
  expert: Expert bot
outside_bot: "{name}"
named_bot: "{name} ({bot})"
note:
  rename: “{old}” is now called “{new}”
  hand_over: "{new} took over from {old}"
  stand_in: "{bot} now plays for {name}"
  back: "{name} is playing in person"
  bot_failure: "{old} could not play, so {new} took over"
  resignation: "{name} gave the game up"
  take_back: "{name} took a move back"
