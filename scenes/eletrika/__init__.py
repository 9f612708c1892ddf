"""Eletrika's screens."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.core.setup import Setup
from scenes.catalog import Screens
from scenes.eletrika.cover import draw_cover
from scenes.ui.diorama import TrailArt
from sprites.eletrika.emblem import logo, loose_pieces
from sprites.render.picture import Picture

if TYPE_CHECKING:
    from scenes.book.pages import Book
    from scenes.editing.tools import Tools
    from scenes.table.parts import Parts


def _load_table() -> "Parts[Any]":
    from scenes.eletrika.table import PARTS

    return PARTS


def _load_trail() -> TrailArt:
    from scenes.eletrika.trail import TRAIL

    return TRAIL


def _load_editor() -> "Tools":
    from scenes.eletrika.editor import TOOLS

    return TOOLS


def _book(setup: Setup) -> "Book":
    from scenes.eletrika.book import rule_book

    return rule_book(setup)


def _landscape(view: Any, size: tuple[int, int]) -> Picture:
    from sprites.eletrika.landscape import landscape_of

    return landscape_of(view, size)


def _write_tileset(folder: Path, components: Any) -> None:
    from sprites.eletrika.tileset import write_tileset

    write_tileset(folder, components)


SCREENS = Screens(
    logo=logo(),
    draw_cover=draw_cover,
    loose_pieces=loose_pieces(),
    load_table=_load_table,
    load_trail=_load_trail,
    load_editor=_load_editor,
    book=_book,
    house_rules={
        "short_game": (False, True),
        "substation_required": (False, True),
        "plants_need_water": (False, True),
        "cities_avoid_towers": (False, True),
        "sets_per_turn": (1, 2),
    },
    landscape=_landscape,
    write_tileset=_write_tileset,
)
