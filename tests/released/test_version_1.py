"""Files that version 1 wrote, which every later version must open."""

import shutil
from pathlib import Path

import pytest

from game.files.yaml_files import read_yaml
from game.storage import component_sets
from game.storage.preferences import FORMAT as SETTINGS
from game.storage.progress import Progress
from game.storage.recovery import open_match

V1 = Path(__file__).parent / "v1"
EXPECTED = read_yaml(V1 / "expected.yaml").data


@pytest.mark.parametrize("name", EXPECTED)
def test_a_record_replays_as_it_was_played(name):
    match = open_match(V1 / "records" / f"{name}.json")
    assert EXPECTED[name] == {
        "actions": len(match.steps),
        "round": match.state.round,
        "to_play": match.state.current_player,
        "scores": list(match.state.scores),
        "winners": match.winners,
        "choices": len(match.state.legal_actions()),
    }


def test_the_settings_open():
    file = SETTINGS.read(V1 / "settings.json")
    assert (file.settings.language, file.settings.volume, file.settings.full_screen) == ("pt-BR", 0.5, True)
    assert (file.settings.ambience, file.settings.reduce_motion) == (0.2, True)
    setup = file.setups["eletrika"]
    assert [(seat.name, seat.bot) for seat in setup.seats] == [("João", None), ("Bot", "easy")]
    assert (setup.first, setup.rules, setup.components) == (1, {"short_game": True}, "examples/great-lakes")


def test_a_coached_game_is_remembered(home):
    home.mkdir()
    shutil.copy(V1 / "progress.json", home)
    assert (Progress().is_coached(7), Progress().is_coached(8)) == (True, False)


def test_the_component_sets_open():
    lakes = component_sets.load(V1 / "components" / "great-lakes", "eletrika")
    assert (len(lakes.tiles), lakes.supply["plant"], lakes.sets["5 different"]) == (51, 7, 10)
    sparks = component_sets.load(V1 / "components" / "quick-sparks", "gizmos")
    assert (len(sparks.cards), sparks.cards["L1-01"].points, sparks.ending.gizmos) == (114, 2, 12)
