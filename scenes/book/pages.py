"""What a game's book is made of. Its words are in `<game>_book.yaml`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.core.words import Phrase, Words
from scenes.book.plate import Plate, draw_credits
from sprites.render.picture import Picture
from sprites.ui.text import Text

GALLERY_COLUMNS, GALLERY_ROWS = 4, 4

S = TypeVar("S")


class Topic(NamedTuple):
    """A page of rules. Its words are `pages.<name>`: `title`, `text`, and perhaps `ours` and a `tip`."""

    name: str
    illustrate: Callable[[Plate], None]


class Exhibit(NamedTuple):
    picture: Picture
    width: float
    describe: Callable[[Words], Text]


class Gallery(NamedTuple):
    """A page of pieces to look at closely."""

    name: str
    exhibits: Sequence[Exhibit]


Page = Topic | Gallery


class Book(NamedTuple):
    chapters: Mapping[str, Sequence[Page]]  # each is named by the word `chapters.<key>`
    numbers: Mapping[str, object]  # those in force, for the blanks in any page's words


def topics(subject: S, *illustrations: Callable[[S, Plate], None]) -> list[Page]:
    """A page's words go by the name of its illustration."""
    return [Topic(draw.__name__, partial(draw, subject)) for draw in illustrations]


def about(logo: Picture) -> list[Page]:
    return [Topic("about", partial(draw_credits, logo=logo))]


def counted(game: str, noun: str, count: int) -> Phrase:
    """A number with its noun, for `Book.numbers`."""
    return Phrase(f"{game}_book.counted.{noun}", count=count)


def galleries(name: str, exhibits: Sequence[Exhibit]) -> list[Page]:
    size = GALLERY_COLUMNS * GALLERY_ROWS
    return [Gallery(name, exhibits[start : start + size]) for start in range(0, len(exhibits), size)]
