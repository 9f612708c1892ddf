"""Lessons and puzzles, for any game. `docs/lessons.md` is the guide for whoever writes one."""
