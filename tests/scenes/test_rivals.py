"""The ladder's characters on screen."""

from game import bots
from game.bots import ratings
from game.core.words import Words
from scenes.play.rival_choice import description, rating_line
from scenes.table.log import shortened
from sprites.rivals.portraits import ANIMALS


def test_every_level_has_a_portrait():
    assert tuple(ANIMALS) == bots.OPPONENTS


def test_a_short_name_drops_a_rivals_level_and_nothing_that_was_typed():
    names = "Rajada 2 (difícil)", "Caju (medium)", "Ana (mãe)", "Ana (easy)"
    assert [shortened(name) for name in names] == ["Rajada 2", "Caju", "Ana (mãe)", "Ana (easy)"]


def test_a_level_shows_a_rating_only_once_it_is_measured(tmp_path, monkeypatch):
    monkeypatch.setattr(ratings, "SHIPPED", tmp_path / "ratings.yaml")
    easy = f"{{rating: 1012, games: 40, version: {bots.version('gizmos', 'easy')}}}"
    ratings.SHIPPED.write_text(f"anchor: a\nanchor_rating: 1000\nlevels: {{gizmos: {{easy: {easy}}}}}\n")
    words = Words("en")
    assert [rating_line(words, "gizmos", level) for level in ("easy", "hard")] == ["Rating 1012", ""]
    assert "Rating 1012, from 40 games" in description(words, "gizmos", "easy")
    assert "Rating" not in description(words, "gizmos", "hard")
