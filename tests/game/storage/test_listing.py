"""The order of the library, its filters, and how it fills in."""

import json
import os
import shutil
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from game.play import records
from game.storage import autosave, entries
from game.storage.entries import Filter
from game.storage.library import Library
from game.storage.recovery import open_match
from tests.waiting import wait_for


@pytest.fixture
def put(home, samples):
    """Copies a released record into the library, with some fields changed."""

    def put(game_id, sample="gizmos-mid-turn", **fields):
        record = json.loads((samples / f"{sample}.json").read_text(encoding="utf-8")) | fields
        (home / "games").mkdir(parents=True, exist_ok=True)
        (home / "games" / f"{game_id}.json").write_text(json.dumps(record, sort_keys=True))

    return put


@pytest.fixture
def play_at(library, samples, monkeypatch):
    def play_at(date):
        monkeypatch.setattr(autosave, "datetime", type("Clock", (), {"now": lambda zone: date}))
        with closing(library.start()) as saving:
            saving.save(open_match(samples / "gizmos-mid-turn.json"))
        return saving.id

    return play_at


def ids(library, wanted=entries.EVERY_GAME):
    return [entry.id for entry in library.page(0, 99, wanted)]


def copied(home, newest_first):
    """As a copy may leave it: the older a game, the later its file's date."""
    copy = shutil.copytree(home, home.with_name("copy"))
    for age, game_id in enumerate(newest_first):
        os.utime(copy / "games" / f"{game_id}.json", (2e9 + age, 2e9 + age))
    return copy


@pytest.mark.parametrize("keeps_index", [True, False])
def test_neither_a_clock_set_back_nor_a_copy_changes_the_order(library, home, put, play_at, keeps_index):
    put("released", played="2031-01-01T00:00:00Z")
    start = datetime(2030, 1, 1, tzinfo=UTC)
    order = [*reversed([play_at(start - timedelta(days)) for days in range(3)]), "released"]
    assert ids(library) == order
    copy = copied(home, order)
    if not keeps_index:
        next(copy.glob("*.sqlite")).unlink()
    assert ids(Library(copy)) == order
    assert Library(copy).latest_unfinished().id == order[0]


def test_games_from_the_release_go_by_the_dates_inside_them_and_the_undated_come_last(home, put):
    put("a", played="2026-03-01T23:00:00-03:00")
    put("b", played="2026-03-02T09:00:00+14:00")
    put("c", played=None)
    put("d", played="9999-12-31T23:59:59-12:00")
    (home / "games" / "._a.json").write_bytes(b"\0\5\26\7")
    assert ids(Library(copied(home, "abdc"))) == ["a", "b", "c", "d"]


def test_resuming_or_naming_a_game_keeps_its_place_and_a_move_puts_it_first(library, play_at):
    oldest, middle, newest = (play_at(datetime(year, 1, 1, tzinfo=UTC)) for year in (2032, 2031, 2030))
    library.rename(oldest, "Mine")
    match, saving = library.resume(middle)
    assert ids(library) == [newest, saving.id, oldest]
    saving.save(match)
    saving.close()
    assert ids(library) == [saving.id, newest, oldest]


def test_a_damaged_note_of_the_order_leaves_the_dates(library, home, play_at):
    later, earlier = (play_at(datetime(year, 1, 1, tzinfo=UTC)) for year in (2031, 2030))
    (home / "recent.txt").write_bytes(bytes(64))
    next(home.glob("*.sqlite")).unlink()
    assert ids(library) == [later, earlier]


def test_a_name_is_kept_in_the_record_through_play_and_changes_nothing_else(library, put):
    put("a", played="2026-03-01T12:00:00Z")
    before = records.read(library.path("a"))
    library.rename("a", "  Férias   {0} ")
    after = records.read(library.path("a"))
    assert (after.name, after.played, after.actions) == ("Férias {0}", before.played, before.actions)
    match, saving = library.resume("a")
    saving.save(match)
    saving.close()
    assert library.latest_unfinished().name == records.read(saving.path).name == "Férias {0}"
    library.rename(saving.id, " ")
    assert library.latest_unfinished().name is None


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        (Filter(game="eletrika"), "c"),
        (Filter(is_over=True), "bc"),
        (Filter("gizmos", is_over=False), "a"),
        (Filter(search="FERIAS"), "a"),
        (Filter(search=" 100% joao "), "a"),
        (Filter(search="João", is_over=True), "bc"),
        (Filter(search="_"), ""),
        (Filter(search="' OR 1 --"), ""),
    ],
)
def test_a_filter_finds_games_by_kind_stage_name_and_player(library, put, wanted, found):
    put("a")
    put("b", "gizmos-finished")
    put("c", "eletrika-finished")
    library.rename("a", "Férias 100%")
    assert sorted(ids(library, wanted)) == list(found)
    assert library.count(wanted) == len(found)


@pytest.mark.parametrize("can_write_index", [True, False])
def test_with_no_index_the_list_fills_in_and_nothing_is_replayed_here(
    home, put, monkeypatch, can_write_index
):
    for day in range(1, 13):
        put(day, "gizmos-finished" if day > 7 else "gizmos-mid-turn", played=f"2026-01-{day:02}T12:00:00Z")
    if not can_write_index:
        (home / "index-2.sqlite").mkdir()
    monkeypatch.delattr(records, "read")
    seen = []

    def look():
        library.poll()
        seen.append((library.count(), (entry := library.latest_unfinished()) and entry.id))

    with closing(Library(home, synchronous=False)) as library:
        assert (library.page(), library.results(), library.is_reading) == ([], [], True)
        wait_for(lambda: not library.is_reading, meanwhile=look)
        assert list(dict.fromkeys(seen))[-3:] == [(5, None), (10, "7"), (12, "7")]
        assert ids(library) == [str(day) for day in range(12, 0, -1)]
        assert [result.played for result in library.results()] == [5]


def test_a_record_that_trips_a_bug_is_listed_as_damaged(library, put, monkeypatch):
    put("a")
    monkeypatch.setattr(entries, "replayed", lambda record: 1 / 0)
    assert "ZeroDivisionError" in str(library.page()[0].error)
    monkeypatch.setattr(entries, "replayed", lambda record: open_match(library.path("a")))
    assert Library().page()[0].game == "gizmos"  # the next run tries it again
