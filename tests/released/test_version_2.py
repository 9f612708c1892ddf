"""Files that version 2 wrote, which every later version must open."""

import json
from pathlib import Path

import pytest

from game.check import check
from game.files.yaml_files import read_yaml
from game.net import files, tickets
from game.net.invitation import Invitation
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


def test_a_hosted_table_goes_on_and_its_guests_ticket_still_has_its_seat():
    table = files.read_table(V2 / "across" / "table.json")
    ticket = tickets.FORMAT.read(V2 / "across" / "ticket.json")
    assert (table.phase, len(table.match.steps), table.host.revision) == ("playing", 8, 8)
    assert table.roster.chat[0].text == "até amanhã"
    assert table.roster.seats_of(table.roster.bearer(ticket.token)) == ticket.own == (1,)
    assert files.SERVER.read(V2 / "across" / "server.json").port == ticket.invitation.addresses[0].port
    assert ticket.invitation == Invitation.parse(
        "megawatt://127.0.0.1:27460/vov2xk5lvov2xk5lvov2xk5lvov2xk5lv"
        "ov2xk5lvov2xk5lvovrceirceirceireirceirceirceirceirceirceivzfziq"
    )


def test_check_knows_a_table_whose_record_comes_first(tmp_path):
    table = json.loads((V2 / "across" / "table.json").read_bytes())
    (path := tmp_path / "table.json").write_text(json.dumps(dict(reversed(table.items()))))
    (verdict,) = check([path])
    assert verdict.is_good and "table" in verdict.line.removeprefix(str(path))
