"""What a set of Gizmos' components changes."""

from collections.abc import Iterator

from game.core.changes import number_changed, numbers_changed, pieces_changed
from game.core.words import Phrase
from game.gizmos.cards import ENERGIES, LEVELS
from game.gizmos.components import Components

KEY = "components.gizmos"


def changes(shipped: Components, own: Components) -> Iterator[Phrase]:
    yield from numbers_changed(f"{KEY}.ending", dict(shipped.ending), dict(own.ending))
    yield from pieces_changed(f"{KEY}.cards", shipped.cards, own.cards)
    yield from numbers_changed(f"{KEY}.limits", dict(shipped.limits), dict(own.limits))
    yield from number_changed(Phrase(f"{KEY}.row"), shipped.row, own.row)
    for energy in ENERGIES:
        what = Phrase(f"{KEY}.spheres.{energy}")
        yield from number_changed(what, shipped.spheres.get(energy, 0), own.spheres.get(energy, 0))
    for level in LEVELS:
        for name, was in shipped.levels[level]:
            what = Phrase(f"{KEY}.level.{name}", level=level)
            yield from number_changed(what, was, getattr(own.levels[level], name))
    if own.tokens != shipped.tokens:
        yield Phrase(f"{KEY}.tokens")
