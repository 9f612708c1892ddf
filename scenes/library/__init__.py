"""Saved games: the library, replays, and rescuing a damaged record."""
