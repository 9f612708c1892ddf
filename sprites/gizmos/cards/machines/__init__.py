"""A whimsical machine for each card, put together from parts that tell the card's story."""
