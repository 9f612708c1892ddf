"""A game among named seats: the match, its host, its clients and its record."""
