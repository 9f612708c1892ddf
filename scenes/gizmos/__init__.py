"""The screens of Gizmos."""

from typing import TYPE_CHECKING, Any

from game.core.setup import Setup
from scenes.catalog import Screens
from scenes.gizmos.cover import draw_cover
from scenes.ui.diorama import TrailArt
from sprites.gizmos.emblem import logo, loose_pieces

if TYPE_CHECKING:
    from scenes.book.pages import Book
    from scenes.editing.tools import Tools
    from scenes.table.parts import Parts


def _load_table() -> "Parts[Any]":
    from scenes.gizmos.table import PARTS

    return PARTS


def _load_trail() -> TrailArt:
    from scenes.gizmos.trail import TRAIL

    return TRAIL


def _load_editor() -> "Tools":
    from scenes.gizmos.editor import TOOLS

    return TOOLS


def _book(setup: Setup) -> "Book":
    from scenes.gizmos.book import rule_book

    return rule_book(setup)


SCREENS = Screens(
    logo=logo(),
    draw_cover=draw_cover,
    loose_pieces=loose_pieces(),
    load_table=_load_table,
    load_trail=_load_trail,
    load_editor=_load_editor,
    book=_book,
)
