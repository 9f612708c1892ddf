"""What moves, added to the model's timeline as events arrive."""
