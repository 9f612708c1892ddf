import json
import sys

import pytest

import game
from game import arena, records
from game.arena.report import wilson_interval
from game.bots.outside import load
from game.errors import BadInput

OUTSIDE_BOTS = """
class First:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return view.legal_actions()[0]

class Timed(First):
    def __init__(self, seed, think=None):
        self.think = think

class Seedless(First):
    def __init__(self):
        pass

class Cheat(First):
    def choose(self, view):
        return "win"

class Broken(First):
    def choose(self, view):
        return 1 / 0
"""


@pytest.fixture(autouse=True)
def _in_a_folder_with_bots(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(OUTSIDE_BOTS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("my_bots", None)


def run(bots=("random", "my_bots:First"), games=4, jobs=1, **more):
    return arena.run("eletrika", list(bots), games, seed=3, jobs=jobs, **more)


def test_results_are_the_same_with_any_number_of_jobs(tmp_path):
    assert run(jobs=1, records=tmp_path / "one") == run(jobs=2, records=tmp_path / "two")
    assert (tmp_path / "one/game-004.json").read_bytes() == (tmp_path / "two/game-004.json").read_bytes()


def test_each_deal_is_played_from_every_seat_and_the_report_agrees_with_the_records(tmp_path):
    bots, folder = ["easy", "random", "my_bots:First"], tmp_path / "new" / "records"
    report = run(bots, games=6, records=folder)
    paths = sorted(folder.iterdir())
    assert [path.name for path in paths] == [f"game-00{number}.json" for number in range(1, 7)]

    saved, ends = [records.read(path) for path in paths], [game.load(path) for path in paths]
    deals = [record.setup.deal for record in saved]
    assert deals[0] == deals[1] == deals[2] != deals[3] == deals[4] == deals[5]
    for result, bot in zip(report.results, bots, strict=True):
        seats = [[seat.bot for seat in record.seats].index(bot) for record in saved]
        assert sorted(seats[:3]) == sorted(seats[3:]) == [0, 1, 2]
        games = list(zip(seats, ends, strict=True))
        assert result.wins == pytest.approx(
            sum((seat in end.winners) / len(end.winners) for seat, end in games)
        )
        assert result.mean_score == pytest.approx(sum(end.scores[seat] for seat, end in games) / 6)


def test_a_record_is_never_overwritten(tmp_path):
    (tmp_path / "game-002.json").write_text("mine")
    with pytest.raises(BadInput, match="already exists"):
        run(records=tmp_path)
    assert [path.read_text() for path in tmp_path.glob("*.json")] == ["mine"]


def test_the_report_reads_as_a_table_and_as_json_and_nothing_else_is_printed(capsys):
    report = run(["easy", "random"], games=2)
    assert report.table().splitlines()[3].split()[:6] == ["easy", "2", "100.0%", "34.2%", "-", "100.0%"]
    assert [result["win_rate"] for result in json.loads(report.to_json())["results"]] == [1, 0]
    assert capsys.readouterr() == ("", "")


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_an_outside_bot_is_told_the_time_to_think_only_if_it_asks():
    assert load("my_bots:First", 5, 0.5).seed == 5
    assert load("my_bots:Timed", 5, 0.5).think == 0.5


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"bots": ["easy"]}, "2 to 4 players"),
        ({"games": 0}, "at least 1 game"),
        ({"jobs": 0}, "at least 1 job"),
        ({"think": -1}, "above 0"),
        ({"bots": ["easy", "eazy"]}, "did you mean 'easy'"),
        ({"bots": ["easy", "no_such_module:Bot"]}, "could not be imported"),
        ({"bots": ["easy", "my_bots:Second"]}, "has no class 'Second'"),
        ({"bots": ["easy", "my_bots:Seedless"]}, "could not be made with seed="),
        ({"bots": ["easy", "my_bots:Cheat"]}, "in game 1, the bot 'my_bots:Cheat' chose 'win'"),
        ({"bots": ["easy", "my_bots:Broken"]}, "failed .ZeroDivisionError"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(arguments, complaint):
    with pytest.raises(BadInput, match=complaint):
        run(**arguments)
