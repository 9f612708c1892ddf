"""What a game's book is made of. Its words are in `<game>_book.yaml`."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.words import Words
from scenes.book.plate import Plate
from sprites.picture import Picture
from sprites.text import Text

GALLERY_COLUMNS, GALLERY_ROWS = 4, 4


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


def galleries(name: str, exhibits: Sequence[Exhibit]) -> list[Page]:
    size = GALLERY_COLUMNS * GALLERY_ROWS
    return [Gallery(name, exhibits[start : start + size]) for start in range(0, len(exhibits), size)]
