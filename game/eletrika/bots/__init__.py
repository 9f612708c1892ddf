"""Eletrika's bots. `docs/eletrika-bots.md` tells how each level plays."""
