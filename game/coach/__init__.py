"""The coach: hints, reviews and tips, for any game."""
