"""Measurements of the rules and the bots. `docs/figures.md` has the method and the current figures."""
