import subprocess
import sys
from pathlib import Path

import pytest

import game.bots
from game import arena, catalog, check
from game.core.words import LANGUAGES, Words
from game.eletrika.setup.maps import MAPS

LANDSCAPES = catalog.landscapes("eletrika")
each_landscape = pytest.mark.parametrize("path", LANDSCAPES, ids=lambda path: path.stem)


def test_three_landscapes_are_named_in_each_language():
    names = {Words(language)(f"maps.{path.stem}.name") for path in LANDSCAPES for language in LANGUAGES}
    assert len(names) == 3 * len(LANGUAGES)


@each_landscape
@pytest.mark.parametrize(("players", "is_short"), [(2, False), (3, False), (4, True)])
def test_a_landscape_plays_a_whole_game_without_its_own_tiles(path, players, is_short, opened):
    setup = opened(path, players, rules={"short_game": is_short, "plants_need_water": is_short})
    state, bot = catalog.start(setup), game.bots.create("random", seed=1)
    on_map = {laid.split()[0] for laid in setup.position["tiles"].values() if isinstance(laid, str)}
    view = state.view(0)
    in_play = len(view.open_tiles) + view.reserve_count + view.pile_count + 1
    assert view.in_setup
    assert in_play == (48 - len(on_map)) * (30 if is_short else 48) // 48 >= 24

    seen = {*view.open_tiles, view.setup_tile}
    while not state.is_over:
        events = state.apply(bot.choose(state.view(state.current_player)))
        seen |= {event.tile for event in events if hasattr(event, "tile")}
    assert len(seen) >= in_play - view.reserve_count
    assert seen.isdisjoint(on_map)


def test_the_arena_plays_on_a_map_and_its_records_need_no_map_file(draw, tmp_path):
    path = draw({"tiles": {"-1,0": ["pink"] * 6}, "round": 0})
    arena.run("eletrika", ["random", "random"], 1, seed=1, records=tmp_path / "records", map_file=path)
    path.unlink()
    assert game.load(tmp_path / "records" / "game-001.json").view(0).tiles[-1, 0] == ("pink",) * 6


def test_a_map_is_known_by_its_suffix():
    assert catalog.game_of_map(Path("Mine.TMX")) == "eletrika"
    assert catalog.game_of_map(Path("saved.json")) is None


def test_check_says_how_many_can_play_a_map(board, draw):
    [verdict] = check.check([draw(board)])
    assert verdict.line.endswith("a map for eletrika (tiles: 6, structures: 3, markers: 1), for 2 players")


def test_check_names_the_real_mistake_in_a_map_for_four(board, draw):
    verdicts = check.check([draw(board | {"scores": [0] * 4, "source_rotation": 0})])
    assert {(verdict.is_good, "do not match" in verdict.line) for verdict in verdicts} == {(False, True)}


def test_listing_the_landscapes_loads_no_pygame():
    code = "import sys, game; game.catalog.landscapes('eletrika'); sys.exit('pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=Path(game.__file__).parent.parent, check=True)


def test_a_position_that_is_saved_as_a_landscape_keeps_its_terrain_and_begins_with_the_set_up(
    board, opened, tmp_path
):
    MAPS.write(tmp_path / "mine.tmx", catalog.prepare("eletrika", seed=1, position=board), None)
    terrain = {"tiles": board["tiles"], "source_rotation": board["source_rotation"]}
    assert opened(tmp_path / "mine.tmx").position == terrain | {"round": 0}
