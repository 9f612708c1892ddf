"""The table of games' screens: the only shared module here that knows them by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any

from game.base import Setup
from scenes.book.pages import Book
from scenes.table.table import Table
from sprites.picture import Picture

# Each module has `SCREENS`. A game's words for the screen are in `<name>_table.yaml`.
GAMES = {
    "eletrika": "scenes.eletrika",
    "gizmos": "scenes.gizmos",
}


@dataclass(frozen=True)
class Screens:
    table: type[Table[Any]]
    cover: Picture  # 640 by 440
    logo: Picture
    book: Callable[[Setup], Book]
    house_rules: Mapping[str, tuple[object, object]] = field(default_factory=dict)  # values when off and on
    write_tileset: Callable[[Path, Any], None] | None = None  # into a folder, from custom components or None


def find(name: str) -> Screens:
    screens: Screens = import_module(GAMES[name]).SCREENS
    return screens
