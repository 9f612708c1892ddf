"""Art that belongs to neither game."""
