"""Whatever is in `data/lessons`, for tests to run over."""

from functools import cache

import pytest

from game.files.yaml_files import read_yaml
from game.lessons.course import SHIPPED
from game.lessons.lesson import read_lesson

FILES = sorted(SHIPPED.glob("*/*.yaml"))
PUZZLES = [path for path in FILES if "puzzle" in read_yaml(path).data]
LESSONS = [path for path in FILES if path not in PUZZLES]
GAMES = sorted({path.parent.name for path in FILES})

read = cache(read_lesson)


def key_of(path):
    return f"{path.parent.name}/{path.stem}"


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=key_of)
