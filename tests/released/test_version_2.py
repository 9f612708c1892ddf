"""Files that version 2 wrote, which every later version must open."""

import json
from pathlib import Path

import pytest

from game.files.yaml_files import read_yaml
from game.play import records
from game.storage.recovery import open_match

V2 = Path(__file__).parent / "v2"
EXPECTED = read_yaml(V2 / "expected.yaml").data


@pytest.mark.parametrize("name", EXPECTED)
def test_a_record_replays_as_it_was_played(name):
    match = open_match(V2 / "records" / f"{name}.json")
    assert EXPECTED[name] == {
        "actions": len(match.steps),
        "scores": list(match.state.scores),
        "winners": match.winners,
        "counts": match.counts,
        "journal": [each.what for each in match.journal],
    }


@pytest.mark.parametrize("name", EXPECTED)
def test_a_record_is_saved_again_whole(name):
    path = V2 / "records" / f"{name}.json"
    old, new = (
        json.loads(path.read_text(encoding="utf-8")),
        json.loads(records.to_json(open_match(path).record())),
    )
    assert [key for key in old if key not in ("played", "version") and new[key] != old[key]] == []
