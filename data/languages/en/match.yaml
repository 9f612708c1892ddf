won_by:
  resignation: "{name} gave the game up."
  shared: They are level on every count, and share the win.
you: You
player: Player {number}
bot:
  random: Random bot
  easy: Easy bot
  medium: Medium bot
  hard: Hard bot
