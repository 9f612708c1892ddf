"""Files that version 1 wrote, which every later version must open."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game import bots
from game.files.yaml_files import read_yaml
from game.play import records
from game.play.host import Host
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


@pytest.mark.parametrize("name", EXPECTED)
def test_a_record_is_saved_again_whole_and_claims_nothing_that_it_did_not_say(name):
    path = V1 / "records" / f"{name}.json"
    old = json.loads(path.read_text(encoding="utf-8"))
    new = json.loads(records.to_json(replace(open_match(path).record(), played=records.read(path).played)))
    nobody = [None] * len(old["seats"])
    added = {"name": None, "bot_versions": nobody, "head_start": [0] * len(nobody), "journal": []}
    added["automatic"] = []
    assert new == old | added | {"version": 2, "id": open_match(path).id, "journal_from": len(old["actions"])}


def test_each_record_has_an_id_of_its_own_that_never_changes():
    ids = {name: open_match(V1 / "records" / f"{name}.json").id for name in EXPECTED}
    assert (len(set(ids.values())), ids["gizmos-mid-turn"]) == (
        len(EXPECTED),
        "b96d77ba51fc5117b05d3702a5a96696",
    )


def test_a_resumed_game_says_from_which_action_its_bots_version_is_known():
    match = open_match(V1 / "records" / "gizmos-mid-turn.json")
    Host(match).play(match.state.legal_actions()[0])
    (update,) = match.journal
    assert (update.what, update.at, update.was.version) == ("bot_update", 25, None)
    assert (update.now.version, match.counts) == (bots.version("gizmos", "easy"), True)
