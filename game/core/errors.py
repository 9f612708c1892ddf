"""The two ways in which a caller can be wrong."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from game.core.problems import Problem, failure, fault, listed, not_known
from game.core.problems import quoted as quoted
from game.core.words import Phrase


class BadInput(ValueError):
    """A wrong argument or file, with all its `problems`. `str()` says them in English, on one line.

    A bare phrase is a problem with no place. Plain text is for what only the command line can show.
    """

    def __init__(self, *problems: Problem | Phrase | str) -> None:
        self.problems = listed(map(_as_problem, problems))
        super().__init__(*self.problems)

    @property
    def sentence(self) -> Phrase:
        """The first problem, for where there is room for only one."""
        return self.problems[0].sentence

    def __str__(self) -> str:
        return " | ".join(map(str, self.problems))


class IllegalAction(ValueError):
    """The rules refuse an action, and nothing has changed."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason


def unknown(what: str, found: object, known: Iterable[str]) -> BadInput:
    return BadInput(not_known(what, found, known))


def refusal(file: Path | str, phrase: Phrase, line: int | None = None) -> BadInput:
    """The error for a file that can be read no further."""
    return BadInput(Problem(phrase, str(file), line))


@contextmanager
def reading_from(path: Path) -> Iterator[None]:
    """Turns the disk's refusal into BadInput."""
    try:
        yield
    except OSError as error:
        raise refusal(path, fault("file.unreadable", cause=failure(error))) from None


def require(source: str, *checks: Iterable[tuple[bool, str]]) -> None:
    """Raises the complaint of the first check that fails. Each may count on those before it."""
    for holds, complaint in chain(*checks):
        if not holds:
            raise BadInput(f"{source}: {complaint}")


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns the disk's refusal into BadInput."""
    try:
        yield
    except OSError as error:
        raise refusal(path, fault("file.unwritable", cause=failure(error))) from None


def _as_problem(given: Problem | Phrase | str) -> Problem:
    if isinstance(given, Problem):
        return given
    return Problem(given if isinstance(given, Phrase) else fault("verbatim", text=given))
