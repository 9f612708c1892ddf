"""The rule books."""

from collections.abc import Iterator
from functools import partial

from gallery.sitter import Shot, Sitter
from game import catalog
from scenes import catalog as screens
from scenes.book.sheet import BookSheet


def pages() -> Iterator[tuple[str, Shot]]:
    """Every page, but only the first of each run of pieces."""
    for game in catalog.GAMES:
        chapters = screens.find(game).book(catalog.prepare(game)).chapters
        names = [page.name for chapter in chapters.values() for page in chapter]
        for name in dict.fromkeys(names):
            yield f"book-{game}-{name.replace('_', '-')}", partial(_open, game, names.index(name))


def _open(game: str, number: int, sitter: Sitter) -> None:
    sheet = BookSheet(sitter.app, catalog.prepare(game).box)
    sheet.turn_to(number)
    sitter.app.push(sheet)
    sitter.settle()
