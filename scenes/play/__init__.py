"""The scenes that seat people at a table: the one loop, a game in play, its pause and its results."""
