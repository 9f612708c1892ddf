"""What is wrong with a file or an argument, as values. `data/languages/*/problems.yaml` has their words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from errno import errorcode

from game.core.words import Phrase

Trail = tuple[str | int, ...]  # the keys and indexes that lead to a value

LONGEST_QUOTE = 60
MOST_CHOICES_LISTED = 12
MOST_PROBLEMS = 100  # of one file or set; reading stops there
KNOWN_FAILURES = ("ENOENT", "EACCES", "EPERM", "ENOSPC", "EROFS", "ENOTDIR", "EISDIR", "EEXIST", "EIO")


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong, and where. An error stops a file from opening, and a warning does not.

    It stays a value until it is shown, so that it can be translated, listed with others, or moved: the rules
    know only the `path` of what they refuse, and whoever read the file adds `file` and `line`.

    >>> str(Problem(fault("value.missing"), "box.yaml", 3, ("cards", "X1", "cost")))
    'box.yaml, line 3: cards.X1.cost: this is required, but missing'
    """

    phrase: Phrase
    file: str = ""  # none for an argument
    line: int | None = None  # from 1
    path: Trail = ()
    is_warning: bool = False

    @property
    def place(self) -> Phrase | str:
        return fault("at_line", file=self.file, line=self.line) if self.line else self.file

    @property
    def keys(self) -> str:
        """The path, as it is shown."""
        keys = map(str, self.path)
        return ".".join(
            key if key.isprintable() and len(key) <= LONGEST_QUOTE else quoted(key) for key in keys
        )

    @property
    def sentence(self) -> Phrase:
        """All of it on one line, for `Words.say`."""
        said = self.phrase
        for subject in filter(None, (self.keys, self.is_warning and fault("warning"), self.place)):
            said = fault("about", subject=subject, said=said)
        return said

    def __str__(self) -> str:
        return str(self.sentence)


def fault(key: str, /, **values: object) -> Phrase:
    """A phrase of `problems.yaml`."""
    return Phrase(f"problems.{key}", **values)


def listed(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Each problem once, by file and line. A very long list is cut, errors first, and its end says so."""
    found, more = list(dict.fromkeys(problems)), fault("more", limit=MOST_PROBLEMS)
    kept = sorted((each for each in found if each.phrase != more), key=lambda each: each.is_warning)
    kept = kept[:MOST_PROBLEMS]
    ending = [Problem(more, kept[-1].file, is_warning=kept[0].is_warning)] if len(kept) < len(found) else []
    return *sorted(kept, key=lambda each: (each.file, each.line or 0)), *ending


# The parts of phrases.


def quoted(found: object) -> str:
    """What was found, short and on one line."""
    text = repr(found)
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."


def described(value: object) -> Phrase | str:
    """A file's value. Its author has never typed `None`."""
    return fault("nothing") if value is None else quoted(value)


def grouped(number: int) -> Phrase | str:
    """A large number, with its language's sign between the thousands."""
    high, low = divmod(number, 1000)
    return fault("thousands", high=grouped(high), low=f"{low:03}") if high else str(low)


def either(choices: Sequence[Phrase | str]) -> Phrase | str:
    first, *rest = choices
    return fault("either" if len(rest) == 1 else "series", first=first, rest=either(rest)) if rest else first


def nearest(found: object, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that was probably meant, in any letter case."""
    spellings = {word.lower(): word for word in known}
    close = get_close_matches(str(found)[:LONGEST_QUOTE].lower(), spellings, n=1, cutoff=cutoff)
    return spellings[close[0]] if close else None


def not_known(what: str, found: object, known: Iterable[str]) -> Phrase:
    """For a word that is not one of those known, with the nearest one. `what` is a key under `unknown`."""
    known = list(known)
    said = fault(f"unknown.{what}", found=quoted(found))
    if meant := nearest(found, known, cutoff=0.5):
        said = fault("did_you_mean", said=said, meant=repr(meant))
    if 0 < len(known) <= MOST_CHOICES_LISTED:
        said = fault("choose_from", said=said, choices=", ".join(known))
    return said


def failure(error: OSError) -> Phrase | str:
    """Why the disk refused. The rarer causes are in the system's own words."""
    code = errorcode.get(error.errno or 0)
    return fault(f"disk.{code}") if code in KNOWN_FAILURES else error.strerror or str(error)
