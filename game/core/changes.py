"""Comparing a set of components with the shipped box, in a player's words."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.core.words import Phrase


def numbers_changed(key: str, shipped: Mapping[str, Any], own: Mapping[str, Any]) -> Iterator[Phrase]:
    """Each number is called by the word `<key>.<its name>`."""
    for name, was in shipped.items():
        yield from number_changed(Phrase(f"{key}.{name}"), was, own[name])


def number_changed(what: Phrase, was: object, now: object) -> Iterator[Phrase]:
    if was != now:
        yield Phrase("components.instead", what=what, was=was, now=now)


def pieces_changed(key: str, shipped: Mapping[str, Any], own: Mapping[str, Any]) -> Iterator[Phrase]:
    """How many cards or tiles are `<key>.added`, `.removed` and `.altered`, going by their ids."""
    counts = {
        "added": len(own.keys() - shipped.keys()),
        "removed": len(shipped.keys() - own.keys()),
        "altered": sum(own[piece] != shipped[piece] for piece in own.keys() & shipped.keys()),
    }
    return (Phrase(f"{key}.{how}", count=count) for how, count in counts.items() if count)
