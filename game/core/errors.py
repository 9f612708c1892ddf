"""The two ways in which a caller can be wrong."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.core.words import Phrase

LONGEST_QUOTE = 60
MOST_CHOICES_LISTED = 12


class BadInput(ValueError):
    """A wrong argument or file. Its message is one line that names the cause."""


class IllegalAction(ValueError):
    """The rules refuse an action, and nothing has changed."""

    def __init__(self, reason: "Phrase") -> None:
        super().__init__(reason)
        self.reason = reason


def quoted(found: object) -> str:
    """What was found, short and on one line."""
    text = repr(found)
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."


def unknown(what: str, found: object, known: Iterable[str]) -> BadInput:
    """The error for a word that is not one of those known, with the nearest one."""
    known = list(known)
    message = f"unknown {what} {quoted(found)}"
    if nearest := get_close_matches(str(found)[:LONGEST_QUOTE].lower(), known, n=1, cutoff=0.5):
        message += f" (did you mean {nearest[0]!r}?)"
    if 0 < len(known) <= MOST_CHOICES_LISTED:
        message += f"; choose from {', '.join(known)}"
    return BadInput(message)


def require(source: str, *checks: Iterable[tuple[bool, str]]) -> None:
    """Raises the complaint of the first check that fails. Each may count on those before it."""
    for holds, complaint in chain(*checks):
        if not holds:
            raise BadInput(f"{source}: {complaint}")


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns the disk's refusal into one line."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path}: cannot be written ({error.strerror})") from None
