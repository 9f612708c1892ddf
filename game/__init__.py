"""The rules of the games, with no pygame. `docs/api.md` describes what is public."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from game import catalog
from game.bots import analyse
from game.core.errors import IllegalAction
from game.core.state import State
from game.play import records
from game.storage import component_sets, recovery

__all__ = ["IllegalAction", "analyse", "load", "new"]


def new(
    name: str,
    players: int = 2,
    seed: int | None = None,
    *,
    deal: Mapping[str, Any] | None = None,
    rules: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | None = None,
    components: str | PathLike[str] | None = None,
) -> State[Any]:
    """A game before its first action. `components` is a set's path. A wrong argument raises ValueError."""
    box = None if components is None else component_sets.load(Path(components), name)
    setup = catalog.prepare(name, players, seed, deal=deal, rules=rules, position=position, components=box)
    return catalog.start(setup)


def load(path: str | PathLike[str]) -> State[Any]:
    """The state at the end of a record. A file that is not one raises ValueError."""
    return recovery.replayed(records.read(Path(path))).state
