"""The bank of rated puzzles: one turn each, mined from bots' games and proved by search."""
