from dataclasses import replace

import pytest

from data import FOLDER
from game import catalog
from game.check import check
from game.files.documents import Model


def test_shipped_weights_pass_and_a_short_row_is_named(tmp_path):
    assert {verdict.is_good for verdict in check(sorted((FOLDER / "weights").iterdir()))} == {True}
    (tmp_path / "weights").mkdir()
    (tmp_path / "weights" / "mine.yaml").write_text("bias: 1 -2 3\noutput: 4 5\n")
    (verdict,) = check([tmp_path / "weights" / "mine.yaml"])
    assert "line 2: output: found '4 5', but expected 3 whole numbers" in verdict.line


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pawns:", "line 1: pawns: found nothing, but should be a whole number"),
        ("pawns: '7'", "found '7', but should be a whole number; a number takes no quotes"),
        ("pawns: 7\nversion: '1'", "line 2: version: found '1', but expected a plain number, such as 1"),
        ("```yaml\npawns: 7\n```", "line 1: found ```, which is not part of the YAML"),
    ],
)
def test_a_slip_is_told_in_the_words_of_its_author(tmp_path, text, message):
    (tmp_path / "set.yaml").write_text(text)
    (verdict,) = check([tmp_path / "set.yaml"])
    assert message in verdict.line


class Heap(Model):
    """It shares `tokens` with Gizmos, and has no table of pieces."""

    tokens: int
    most: int


def test_a_third_games_box_is_known_by_its_keys_even_if_it_shares_one(tmp_path, monkeypatch):
    find, shipped = catalog.find, catalog.shipped_components
    heap, box = replace(find("gizmos"), components=Heap), Heap(tokens=21, most=3)
    monkeypatch.setitem(catalog.GAMES, "heap", "")
    monkeypatch.setattr(catalog, "find", lambda name: heap if name == "heap" else find(name))
    monkeypatch.setattr(catalog, "shipped_components", lambda name: box if name == "heap" else shipped(name))
    (path := tmp_path / "set.yaml").write_text("tokens: 15\nmost: 2")
    theirs, gizmos = check([path, FOLDER / "gizmos" / "rules.yaml"])
    assert theirs.line == f"{path}: components for heap, 'set.yaml'"
    assert "components for gizmos" in gizmos.line
