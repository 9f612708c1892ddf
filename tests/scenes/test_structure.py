"""What a move of files could break without any import failing."""

import shutil
import sys
from pathlib import Path

import grimp
import pytest

from game import catalog as games
from scenes import catalog
from scenes.app.preload import SCREENS, Preloader
from sounds.player import Sounds
from sprites.paint import fonts
from sprites.render import baker

ROOT = Path(__file__).parents[2]


def test_everything_that_is_preloaded_is_there():
    for step in Preloader(Sounds(), "pt-BR").steps:
        step()  # in the preloader's own thread, an error would go unseen
    assert set(SCREENS) <= set(sys.modules)


@pytest.mark.parametrize("game", games.GAMES)
def test_both_catalogs_find_every_part_of_a_game(game):
    assert games.start(games.prepare(game)).view(0).game == game
    screens = catalog.find(game)
    assert f".{game}." in screens.load_table().model.__module__
    assert screens.book(games.prepare(game)).chapters


def test_every_font_that_ships_is_found():
    weights = fonts.SEMIBOLD, fonts.BOLD, fonts.EXTRABOLD, fonts.HEAVY
    widths = [fonts.width_of("Megawatt", 96, weight) for weight in weights]
    assert widths == sorted(set(widths))


def test_a_change_to_any_painter_or_font_makes_a_new_edition_of_the_pictures_on_disk(tmp_path, monkeypatch):
    copy = shutil.copytree(ROOT / "sprites", tmp_path / "sprites", ignore=shutil.ignore_patterns("*.pyc"))
    monkeypatch.setattr(baker, "__file__", str(copy / Path(baker.__file__).relative_to(ROOT / "sprites")))
    editions = [baker.edition.__wrapped__()]
    for file in sorted([*copy.rglob("__init__.py"), *copy.rglob("*.ttf")]):
        file.write_text("changed")
        editions.append(baker.edition.__wrapped__())
    monkeypatch.setattr(baker, "VERSION", "a later one")
    editions.append(baker.edition.__wrapped__())
    assert len(set(editions)) == len(editions) > 11


def test_no_import_circle_in_the_scenes_has_more_than_three_files(monkeypatch):
    """A circle is a strongly connected component. Imports for typing and inside functions count."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    graph = grimp.build_graph("scenes", cache_dir=None)
    circles = {
        frozenset({module} | graph.find_upstream_modules(module) & graph.find_downstream_modules(module))
        for module in graph.modules
    }
    assert len(graph.modules) > 50
    assert [sorted(circle) for circle in circles if len(circle) > 3] == []
