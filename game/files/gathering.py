"""Finding all of a file's problems in one reading.

    with gathering() as warnings:
        report(problem)       # noted, and the reading goes on
        with carrying_on():   # a BadInput from here is noted too
            ...
    # If any was an error, one BadInput has now been raised with them all.

Like the standard `warnings`, it needs no argument handed down to every reader. Outside any gathering, an
error is raised at once and a warning goes unheard.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from game.core.errors import BadInput
from game.core.problems import MOST_PROBLEMS, Problem, listed

_gathered: ContextVar[list[Problem] | None] = ContextVar("gathered", default=None)


@contextmanager
def gathering() -> Iterator[list[Problem]]:
    """Gives a list that holds the warnings once it ends. A gathering around this one gets them too."""
    found: list[Problem] = []
    token = _gathered.set(found)
    try:
        yield found
    except BadInput as error:
        raise type(error)(*found, *error.problems) from None
    finally:
        _gathered.reset(token)
    if not all(problem.is_warning for problem in found):
        raise BadInput(*found)
    found[:] = listed(found)
    report(*found)


def report(*problems: Problem) -> None:
    """Notes problems after which reading can go on. Past the most that are listed, an error ends it."""
    found = _gathered.get()
    if found is not None and len(found) <= MOST_PROBLEMS:
        found += [problem for problem in problems[: MOST_PROBLEMS + 1] if problem not in found]
    elif not all(problem.is_warning for problem in problems):
        raise BadInput(*problems)


@contextmanager
def carrying_on() -> Iterator[None]:
    """Reports a BadInput, and goes on after the block."""
    try:
        yield
    except BadInput as error:
        report(*error.problems)
