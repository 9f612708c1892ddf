"""What a set of Eletrika's components changes."""

from collections.abc import Iterator

from game.core.changes import number_changed, numbers_changed, pieces_changed
from game.core.words import Phrase
from game.eletrika.components import Components, SetRule

KEY = "components.eletrika"
MOST_SETS_NAMED = 5


def changes(shipped: Components, own: Components) -> Iterator[Phrase]:
    yield from pieces_changed(f"{KEY}.tiles", shipped.tiles, own.tiles)
    for field, was in shipped:
        now = getattr(own, field)
        if isinstance(was, bool) and was != now:
            yield Phrase(f"{KEY}.{'with' if now else 'without'}.{field}")
        elif isinstance(was, int):
            yield from number_changed(Phrase(f"{KEY}.number.{field}"), was, now)
    yield from numbers_changed(f"{KEY}.supply", dict(shipped.supply.items()), dict(own.supply.items()))
    yield from number_changed(Phrase(f"{KEY}.markers"), _markers(shipped), _markers(own))
    sets = list(_sets(shipped, own))
    yield from sets if len(sets) <= MOST_SETS_NAMED else [Phrase(f"{KEY}.many_sets", count=len(sets))]
    yield from (
        Phrase(f"{KEY}.{part}") for part in ("line", "source") if getattr(own, part) != getattr(shipped, part)
    )


def _markers(box: Components) -> str | Phrase:
    return " / ".join(map(str, sorted(box.markers))) or Phrase(f"{KEY}.no_markers")


def _sets(shipped: Components, own: Components) -> Iterator[Phrase]:
    for name in {**shipped.sets, **own.sets}:
        was, now, rule = shipped.sets.get(name), own.sets.get(name), SetRule.named(name, 0)
        called = Phrase(f"eletrika.set.{'identical' if rule.identical else 'different'}", count=rule.size)
        if was != now:
            how = "added" if was is None else "removed" if now is None else "altered"
            yield Phrase(f"{KEY}.set.{how}", set=called, was=was, now=now)
