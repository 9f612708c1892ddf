from pathlib import Path

import pytest

from game import catalog
from game.eletrika.setup.maps.writing import write_map


@pytest.fixture
def board():
    """What each map in `exported/` shows, with every rotation."""
    return {
        "tiles": {
            "1,0": "T01 0",
            "0,1": "T07 1",
            "-1,1": "T22 2",
            "-1,0": "T38 3",
            "0,-1": "T05 4",
            "1,-1": "T19 5",
        },
        "source_rotation": 1,
        "structures": {
            "1,0": {"kind": "plant"},
            "0,1": {"kind": "tower", "owner": 1, "pawns": 2, "lying": True},
            "-1,0": {"kind": "city", "owner": 0, "pawns": 1},
        },
        "markers": {"0,-1": {"owner": 1, "value": 3}},
        "scores": [4, 0],
        "open": ["T02", None, "T48"],
        "round": 3,
    }


@pytest.fixture
def draw(tmp_path):
    """Writes a position as a map, and then makes each (old, new) change to its text."""

    def draw(position, *changes, **options) -> Path:
        path = tmp_path / "board.tmx"
        write_map(path, position, catalog.shipped_components("eletrika"), **options)
        text = path.read_text()
        for old, new in changes:
            assert old in text
            text = text.replace(old, new, 1)
        path.write_text(text)
        return path

    return draw


@pytest.fixture
def opened():
    def opened(path, players=2, **options):
        return catalog.on_map(catalog.prepare("eletrika", players, seed=1, **options), path)

    return opened
