"""Whatever is written can be opened."""

import json
from bisect import bisect_left
from contextlib import closing
from dataclasses import replace

import pytest

import game
from game import arena, catalog
from game.core.errors import BadInput
from game.files import limits
from game.gizmos.components import LONGEST_ID, MOST_CARDS
from game.play import records
from game.play.journal import Incident
from game.play.match import Match
from game.play.seats import COLOURS, Seat
from game.storage import component_sets

SEATS = [Seat(name=colour, colour=colour) for colour in COLOURS]


def written(record, path):
    path.write_text(records.to_json(record), encoding="utf-8")
    return path


@pytest.fixture
def match():
    return Match(catalog.prepare("gizmos", 4, seed=1), SEATS)


def test_the_longest_ending_that_a_set_can_ask_for_opens(tmp_path):
    (tmp_path / "endless.yaml").write_text("game: eletrika\nfinal_rounds: 10000\n")
    box = component_sets.load(tmp_path / "endless.yaml", "eletrika")
    setup = catalog.prepare("eletrika", 2, seed=1, components=box)
    state, actions = catalog.start(setup), []
    while not state.is_over:
        end = state.parse("end")
        actions.append(state.legal_actions()[0] if state.why_not(end) else end)
        state.perform(actions[-1])
    path = written(records.Record(setup, SEATS[:2], list(map(str, actions))), tmp_path / "game.json")
    assert len(actions) > 20_000 and game.load(path).is_over


def test_a_record_has_room_for_more_bytes_and_values_than_any_other_file(match, tmp_path):
    record = replace(match.record(), actions=["pick " + "heat" * 5] * limits.MOST_VALUES)
    path = written(record, tmp_path / "game.json")
    assert path.stat().st_size > limits.LARGEST_FILE
    assert records.read(path).actions == record.actions


def test_one_action_too_many_is_refused_before_any_is_parsed(match, tmp_path, monkeypatch):
    text = records.to_json(replace(match.record(), actions=["end"] * limits.MOST_ACTIONS))
    assert not records.TOO_MANY_ACTIONS.search(text)
    (path := tmp_path / "game.json").write_text(text.replace('"end"', '"end", "end"', 1), encoding="utf-8")
    monkeypatch.delattr(records, "parse_json")
    with pytest.raises(BadInput, match="too many actions; the limit is 250,000"):
        records.read(path)


def test_the_writer_and_the_reader_draw_the_line_at_the_same_value(match, tmp_path, monkeypatch):
    monkeypatch.setattr(records, "MOST_RECORD_VALUES", 3000)
    record = replace(match.record(), journal=[Incident(what="hint", at=0, seat=0)] * 10)

    def is_refused(actions):
        try:
            written(replace(record, actions=["end"] * actions), path)
        except BadInput:
            return True
        return False

    path = tmp_path / "game.json"
    assert not is_refused(bisect_left(range(3000), True, key=is_refused) - 1)
    text = path.read_text(encoding="utf-8")
    records.read(path)
    path.write_text(text.replace('"actions": [', '"actions": ["end",'), encoding="utf-8")
    with pytest.raises(BadInput, match="too many values"):
        records.read(path)


@pytest.mark.parametrize("limit", ["MOST_ACTIONS", "LARGEST_RECORD"])
def test_a_game_that_outgrows_a_record_warns_and_keeps_its_last_save(library, match, monkeypatch, limit):
    with closing(library.start()) as autosave:
        autosave.save(match)
        assert autosave.flush()
        monkeypatch.setattr(records, limit, 0 if limit == "MOST_ACTIONS" else autosave.path.stat().st_size)
        match.play(match.state.legal_actions()[0])
        autosave.save(match)
        assert not autosave.flush()
    assert "too long for a record" in str(autosave.take_warning())
    assert library.open(autosave.id).steps == []


def test_the_arena_counts_a_game_that_outgrows_a_record_and_says_so(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(records, "MOST_ACTIONS", 10)
    assert arena.run("gizmos", ["random", "random"], 1, seed=1, records=tmp_path / "out").games == 1
    assert "game-001.json is not written" in capsys.readouterr().err
    assert not any((tmp_path / "out").iterdir())


def test_the_largest_set_leaves_room_for_the_longest_game(tmp_path):
    (card, *_) = catalog.shipped_components("gizmos").model_dump(by_alias=True)["cards"].values()
    room = MOST_CARDS - len(catalog.shipped_components("gizmos").cards)
    cards = {f"{number:𝔁>{LONGEST_ID}}": card | {"level": 1} for number in range(room)}
    (tmp_path / "large.yaml").write_text(json.dumps({"cards": cards}, ensure_ascii=False), encoding="utf-8")
    setup = catalog.prepare(
        "gizmos", 4, seed=1, components=component_sets.load(tmp_path / "large.yaml", "gizmos")
    )
    assert records.read(written(records.Record(setup, SEATS), tmp_path / "game.json")).setup == setup
    assert records.to_json(records.Record(setup, SEATS, ["pick battery"] * limits.MOST_ACTIONS))
