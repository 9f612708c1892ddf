"""What the tables of all games share: turns, bots, the hand, animation, the log and undo."""
