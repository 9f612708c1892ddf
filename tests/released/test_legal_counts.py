"""Like chess's perft counts: how many actions were legal at each step of the released records."""

import json
from pathlib import Path

import pytest

from game.storage.recovery import open_match

V1 = Path(__file__).parent / "v1"
COUNTS = json.loads((V1 / "legal-counts.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("record", sorted((V1 / "records").glob("*.json")), ids=lambda path: path.stem)
def test_as_many_actions_are_legal_as_when_it_was_played(record):
    match = open_match(record)
    states = [*(step.before for step in match.steps), match.state]
    assert [len(state.legal_actions()) for state in states] == COUNTS[record.stem]
