"""Which files are YAML by their names, and which were meant to be."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PurePath

from game.core.errors import BadInput, reading_from
from game.core.problems import Problem, fault
from game.files.gathering import report
from game.files.text import decoded, read_bytes

SUFFIXES = (".yaml", ".yml")
# Notepad and TextEdit add a suffix of their own, which the desktop then hides.
MISNAMED = re.compile(r"(?i)\.ya?ml(\.(txt|text|rtf|docx?|odt)| +)$|\.(yam|yalm|ymal|yaml_|ylm)$")
OUR_KEYS = re.compile(r"(?im)^(game|format): ")


def is_hidden(name: str) -> bool:
    """As are the files that editors and systems leave."""
    return name.startswith((".", "~"))


def is_yaml(path: PurePath) -> bool:
    return path.suffix.lower() in SUFFIXES


def may_be_yaml(path: PurePath) -> bool:
    return is_yaml(path) or path.suffix.lower() == ".txt" or bool(MISNAMED.search(path.name))


def is_misnamed(path: PurePath, read: Callable[[], bytes]) -> bool:
    """Whether it was meant to be YAML, by its name or, for a `.txt`, by its keys."""
    if path.suffix.lower() == ".txt":
        with suppress(BadInput):
            return bool(MISNAMED.search(path.name) or OUR_KEYS.search(decoded(read())))
    return bool(MISNAMED.search(path.name))


def is_misnamed_file(path: Path) -> bool:
    return is_misnamed(path, lambda: read_bytes(path))


def misnaming(file: object) -> Problem:
    return Problem(fault("file.misnamed"), str(file), is_warning=True)


def yaml_files(folder: Path) -> list[Path]:
    """By name. One that only its name keeps out gets a warning."""
    with reading_from(folder):
        files = sorted(
            (path for path in folder.iterdir() if not is_hidden(path.name)),
            key=lambda path: path.name.lower(),
        )
    report(*map(misnaming, filter(is_misnamed_file, files)))
    return list(filter(is_yaml, files))
