"""The courses: lessons and puzzles on the real table."""
