import subprocess
import sys
from pathlib import Path
from threading import Event

import pytest

from game import catalog
from game.core.errors import BadInput
from game.play import records
from game.play.seats import Seat
from game.storage import atomic
from game.storage.atomic import previous_copy, unique_name
from game.storage.entries import Result
from game.storage.recent import Recent
from game.storage.recovery import open_match
from tests.waiting import PATIENCE


def play(match, autosave, actions):
    for _ in range(actions):
        match.play(match.state.legal_actions()[0])
        autosave.save(match)


def keep(library, match):
    autosave = library.start()
    autosave.save(match)
    autosave.close()
    return autosave.id


@pytest.fixture
def saved(library, samples):
    return keep(library, open_match(samples / "gizmos-mid-turn.json"))


def test_a_resumed_game_is_saved_after_each_action_with_its_previous_copy(library, saved):
    match, autosave = library.resume(saved)
    play(match, autosave, 3)
    autosave.close()
    actions = match.record().actions
    assert [entry.id for entry in library.page()] == [autosave.id]
    assert records.read(autosave.path).actions == actions
    assert records.read(previous_copy(autosave.path)).actions == actions[:-1]


def test_the_newest_comes_first_and_continue_passes_over_finished_and_damaged_games(library, samples, saved):
    finished, damaged = (keep(library, open_match(samples / "eletrika-finished.json")) for _ in range(2))
    library.path(damaged).write_text("{")
    page = library.page()
    assert [(entry.id, entry.is_over) for entry in page] == [
        (damaged, False),
        (finished, True),
        (saved, False),
    ]
    assert "cut short" in str(page[0].error)
    assert library.latest_unfinished().id == saved
    with pytest.raises(BadInput):
        library.resume(damaged)
    assert library.path(damaged).read_text() == "{"


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(b"junk" * 999)])
def test_a_lost_or_damaged_index_rebuilds_itself(library, saved, home, harm):
    before = library.page()
    harm(next(home.glob("*.sqlite")))
    assert library.page() == before
    assert before[0].game == "gizmos"


def test_a_page_reads_no_record_and_lists_no_folder_a_second_time(library, saved, monkeypatch):
    before = library.page()
    monkeypatch.delattr(records, "read")
    monkeypatch.delattr(Path, "glob")
    assert library.page() == before


def test_a_game_just_saved_is_listed_as_its_replay_would_be_without_reading_it(library, saved, home):
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr(records, "read")
        entry = library.latest_unfinished()
    next(home.glob("*.sqlite")).unlink()
    assert library.page() == [entry]


def test_a_save_sweeps_away_the_old_drafts_that_a_kill_left_and_nothing_else(library, samples, home):
    (home / "games").mkdir(parents=True)
    spared = {f".{unique_name()}.tmp", ".1-of-my-own.tmp"}
    for name in (".20200101-120000-0123abcd.tmp", *spared):
        (home / "games" / name).touch()
    keep(library, open_match(samples / "gizmos-mid-turn.json"))
    assert {path.name for path in (home / "games").glob(".*")} == spared


def test_a_save_waits_only_until_the_one_before_is_in_place(library, saved, monkeypatch):
    match, autosave = library.resume(saved)
    disk, released = Event(), []
    monkeypatch.setattr("game.storage.autosave.LONGEST_WAIT", PATIENCE)
    monkeypatch.setattr(atomic, "_sync_folder", lambda folder: released.append(disk.wait(PATIENCE)))
    play(match, autosave, 2)
    assert records.read(autosave.path).actions == match.record().actions[:-1]
    disk.set()
    autosave.close()
    assert released == [True, True]


def test_an_action_that_another_copy_saves_during_a_resume_is_kept(library, saved, monkeypatch):
    theirs = library.open(saved)
    theirs.play(theirs.state.legal_actions()[0])
    text = records.to_json(theirs.record())
    monkeypatch.setattr(Recent, "put_beside", lambda *_: atomic.write_atomically(library.path(saved), text))
    match, autosave = library.resume(saved)
    autosave.close()
    assert len(match.steps) == len(theirs.steps)


def test_a_deleted_game_comes_back(library, saved):
    library.delete(saved)
    assert library.count() == 0
    library.undelete(saved)
    assert library.latest_unfinished().id == saved


def test_an_export_overwrites_nothing(library, saved, tmp_path):
    names = [library.export(saved, tmp_path).name for _ in range(2)]
    day = library.page()[0].played.date()
    assert names == [f"gizmos-{day}.json", f"gizmos-{day}-2.json"]


@pytest.mark.parametrize(
    "name", ["{0}", "%s", "../x", "😀", "x" * 500, "a\ud800", "a\0b", "a\u2028"], ids=len
)
def test_a_name_is_only_text(library, samples, name):
    match = open_match(samples / "gizmos-mid-turn.json")
    match.seats[0] = Seat(name=name, colour="red")
    game_id = keep(library, match)
    assert library.open(game_id).seats[0].name == name
    assert library.page()[0].seats[0].name == name
    assert library.latest_unfinished().seats[0].name == name  # now from the index


@pytest.mark.parametrize("blank", ["", "\ud800", "\u2028", "\u3164\ufe0f"], ids=len)
def test_a_name_that_would_show_blank_is_no_name(library, samples, blank):
    match = open_match(samples / "gizmos-mid-turn.json")
    match.name, match.seats[0] = blank, Seat(name=blank, colour="red")
    game_id = keep(library, match)
    assert (library.open(game_id).name, library.open(game_id).seats[0].name) == (None, "You")
    library.rename(game_id, blank)
    assert (library.latest().name, library.latest().seats[0].name) == (None, "You")


def test_results_count_finished_games_but_not_practice(library, samples, saved):
    for loser, practice in [(0, False), (1, False), (1, True)]:
        finished = open_match(samples / "gizmos-finished.json")
        finished.resigned, finished.practice = [loser], practice
        keep(library, finished)
    assert library.results() == [Result("João", "gizmos", "easy", played=2, won=1)]


def test_a_full_disk_warns_once_and_spares_the_last_save(library, saved, fill_disk):
    match, autosave = library.resume(saved)
    before = autosave.path.read_bytes()
    fill_disk()
    play(match, autosave, 3)
    autosave.close()
    assert "No space left" in str(autosave.take_warning())
    assert autosave.take_warning() is None
    assert [path.read_bytes() for path in autosave.path.parent.iterdir()] == [before]


def test_play_goes_on_when_the_home_cannot_be_made(library, samples, home):
    home.write_text("a file in the way")
    autosave = library.start()
    play(open_match(samples / "gizmos-mid-turn.json"), autosave, 2)
    autosave.close()
    assert autosave.take_warning()
    assert library.page() == []


PLAYER = """
import game.storage.autosave
from game.storage.library import Library

game.storage.autosave.LONGEST_WAIT = None  # however slow this machine's disk is
library = Library()
match, autosave = library.resume(library.latest_unfinished().id)
autosave.save(match)
print(len(match.steps), flush=True)
for _ in range(int(input())):
    match.play(match.state.legal_actions()[0])
    autosave.save(match)
    print(len(match.steps), flush=True)
autosave.close()
"""


def player():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-c", PLAYER], cwd=Path(__file__).parents[3], **pipes)


def order(process, actions):
    print(actions, file=process.stdin, flush=True)


def test_two_copies_that_resume_one_game_each_keep_their_own(library, saved):
    with player() as first:
        start = int(first.stdout.readline())
        with player() as second:
            second.stdout.readline()
            order(first, 20)
            order(second, 25)
            assert (first.wait(), second.wait()) == (0, 0)
    assert sorted(len(library.open(entry.id).steps) - start for entry in library.page()) == [20, 25]


def test_a_kill_loses_at_most_the_action_in_flight(library, saved):
    with player() as process:
        order(process, 100)
        said = [process.stdout.readline() for _ in range(8)]
        process.kill()
        said += process.stdout.readlines()
    assert len(library.open(library.latest_unfinished().id).steps) >= int(said[-1]) - 1


def test_a_save_of_a_game_that_has_left_the_catalog_is_listed_as_damaged(library, saved, monkeypatch):
    monkeypatch.delitem(catalog.GAMES, "gizmos")
    (entry,) = library.page()
    assert entry.game is None and "gizmos" in str(entry.error)
    assert library.latest_unfinished() is None
