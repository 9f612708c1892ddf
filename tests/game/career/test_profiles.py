import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import pytest

from game.career.profiles import Profiles
from game.storage.progress import Progress
from tests.game.career.games import career, finished, keep

RELEASED = Path(__file__).parents[2] / "released" / "v1"


def names():
    return [each.file.name for each in Profiles().present]


def test_nobody_has_to_make_a_profile(home):
    keep(home, finished("You", "easy"))
    keep(home, finished("Você", "easy", winner=1))
    assert (names(), career().games) == ([""], (1, 2))
    assert not (home / "progress.json").exists()


def test_released_progress_and_records_arrive_whole_in_the_first_profile(home):
    shutil.copytree(RELEASED / "records", home / "games")
    shutil.copy(RELEASED / "progress.json", home)
    stored = json.loads((home / "progress.json").read_text("utf-8"))
    records = [
        json.loads(path.read_text("utf-8")) for path in sorted(RELEASED.glob("records/*-finished.json"))
    ]
    profiles = Profiles()
    person = next(seat["name"] for seat in records[0]["seats"] if not seat["bot"])
    profiles.rename(first := profiles.present[0], person)
    assert {
        key: mark.model_dump(include={"done", "step"}) for key, mark in Progress().file.lessons.items()
    } == stored["lessons"]
    assert (Progress().was_offered, Progress().file.coached) == (stored["offered"], stored["coached"])
    for record in records:
        found = career(first, record["game"])
        assert found.games.played >= 1
        assert {seat["bot"] for seat in record["seats"]} - {None} <= found.rivals.keys()
        assert found.rated_games == 0


def test_old_games_are_credited_by_name_however_it_is_written(home):
    keep(home, finished("JOÃO", "Bia"))
    keep(home, finished("Bia", "easy"))
    profiles = Profiles()
    joao, bia = profiles.add("joão"), profiles.add("Bia")
    assert (career(joao).games, career(joao).friends) == ((1, 1), {"Bia": (1, 1)})
    assert (career(bia).games, career(bia).friends) == ((1, 2), {"joão": (0, 1)})
    assert career().games == (0, 0)


def test_a_stranger_counts_for_the_first_profile_only_until_it_has_a_name(home):
    keep(home, finished("Caio", "easy"))
    assert career().games == (1, 1)
    (profiles := Profiles()).rename(profiles.present[0], "Ana")
    assert career().games == (0, 0)


def test_a_renamed_profile_keeps_its_games(home):
    keep(home, finished("Bia", "easy"))
    (profiles := Profiles()).rename(bia := profiles.add("Bia"), "Beatriz")
    keep(home, finished("Beatriz", "easy"))
    assert (names(), career(bia).games) == (["", "Beatriz"], (2, 2))


@pytest.mark.parametrize(
    ("name", "key"), [(" \u200b ", "no_name"), ("Player 2", "no_name"), ("  bia ", "taken")]
)
def test_a_name_must_be_ones_own(name, key):
    (profiles := Profiles()).add("Bia")
    assert profiles.why_not(name).key == f"solo.profiles.{key}"


def test_each_profile_has_its_own_lessons():
    Profiles().add("Bia").note_done("gizmos/one")
    assert [each["gizmos/one"].done for each in Profiles().present] == [False, True]


def test_deleting_is_undone_with_all_that_it_had(home):
    keep(home, finished("Bia", "easy"))
    profiles = Profiles()
    (bia := profiles.add("Bia")).note_done("gizmos/one")
    profiles.delete(bia)
    assert (names(), career().games) == ([""], (0, 0))
    (profiles := Profiles()).bring_back(profiles.deleted[-1])
    assert (names(), Progress(bia.id)["gizmos/one"].done, career(bia).games) == (["", "Bia"], True, (1, 1))


def test_one_that_comes_back_to_a_taken_name_gets_a_number():
    (profiles := Profiles()).delete(old := profiles.add("Bia"))
    profiles.add("Bia")
    profiles.bring_back(old)
    assert names() == ["", "Bia", "Bia 2"]


@pytest.mark.parametrize("damage", [b"", b'{"format": "megawatt-prog', b"\0" * 300])
def test_a_damaged_profile_falls_back_on_its_previous_copy_at_every_start(damage):
    (bia := Profiles().add("Bia")).note_done("gizmos/one")
    bia.note_done("gizmos/two")
    bia.path.write_bytes(damage)
    for _ in range(2):
        assert [(each.file.name, each["gizmos/one"].done) for each in Profiles().present[1:]] == [
            ("Bia", True)
        ]


def test_two_running_copies_lose_nothing_of_each_other(monkeypatch):
    monkeypatch.setattr("game.storage.progress.SECONDS_FOR_A_LOCK", 60)

    def work(name):
        progress = Progress()
        for number in range(15):
            progress.note_done(f"gizmos/{name}{number}")

    with ThreadPoolExecutor(2) as copies:
        list(copies.map(work, "ab"))
    assert len(Progress().file.lessons) == 30


def test_a_clock_that_is_set_back_and_forth_loses_no_day():
    days = date(2027, 3, 12), date(2001, 1, 1), date(2090, 6, 1), date(2027, 3, 11)
    for day in days:
        Progress().note_day("gizmos", day, solved=True)
    Progress().note_day("gizmos", days[0], lead=3)
    assert all(Progress().day("gizmos", day).solved for day in days)
