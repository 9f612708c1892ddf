"""The table of games' screens: the only shared module here that knows them by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.core.setup import Setup
from scenes.ui.diorama import Diorama, TrailArt
from sprites.render.picture import Picture

if TYPE_CHECKING:
    from scenes.book.pages import Book
    from scenes.editing.tools import Tools
    from scenes.table.parts import Parts

# Each module has `SCREENS`. A game's words for the screen are in `<name>_table.yaml`.
GAMES = {
    "eletrika": "scenes.eletrika",
    "gizmos": "scenes.gizmos",
}


@dataclass(frozen=True, kw_only=True)
class Screens:
    """The title needs only the art, so the functions here import the rest when they are called."""

    logo: Picture  # about 270 by 80
    draw_cover: Callable[[Diorama], None]
    loose_pieces: Picture  # 340 by 860, to lie beside the box
    load_table: Callable[[], "Parts[Any]"]
    load_trail: Callable[[], TrailArt]
    load_editor: Callable[[], "Tools"]
    book: Callable[[Setup], "Book"]
    # Up to five fields of the components, each with its values when off and on.
    house_rules: Mapping[str, tuple[object, object]] = field(default_factory=dict)
    landscape: Callable[[Any, tuple[int, int]], Picture] | None = None  # a view's whole board, at that size
    write_tileset: Callable[[Path, Any], None] | None = None  # into a folder, from custom components or None

    @property
    def table(self) -> "Parts[Any]":
        return self.load_table()


def find(name: str) -> Screens:
    screens: Screens = import_module(GAMES[name]).SCREENS
    return screens
