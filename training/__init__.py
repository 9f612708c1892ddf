"""Scripts that fit the shipped weights."""
