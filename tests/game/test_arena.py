import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game import arena
from game.arena.estimates import ratings, wilson_interval
from game.bots.outside import load
from game.core.errors import BadInput
from game.play import records

MAIN = Path(game.__file__).parents[1] / "main.py"

pytestmark = pytest.mark.usefixtures("outside_bots")


def run(bots=("random", "my_bots:First"), games=4, jobs=1, **more):
    return arena.run("eletrika", list(bots), games, seed=3, jobs=jobs, **more)


def test_results_are_the_same_with_any_number_of_jobs(tmp_path):
    one, two = (run(["random", "easy"], jobs=jobs, records=tmp_path / str(jobs)) for jobs in (1, 2))
    assert [(each.wins, each.mean_score) for each in one.results] == [
        (each.wins, each.mean_score) for each in two.results
    ]
    assert (tmp_path / "1/game-004.json").read_bytes() == (tmp_path / "2/game-004.json").read_bytes()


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


def test_odds_of_ten_to_one_are_400_points_of_rating():
    # With the imagined draw, nine wins and a draw make ten points to one.
    assert ratings(2, [(0, 1)] * 9 + [(0, 0)]) == pytest.approx([1700, 1300])


def test_ratings_follow_the_places_and_stay_finite_for_a_bot_that_always_wins():
    second, first, third = ratings(3, [(1, 0, 2)] * 200)
    assert 3000 > first > second > third > 0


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
    ],
)
def test_a_mistake_gets_one_line_that_names_it(arguments, complaint):
    with pytest.raises(BadInput, match=complaint):
        run(**arguments)


@pytest.mark.parametrize(
    ("bot", "jobs", "reason"),
    [
        ("Cheat", 1, "chose 'win', which is illegal"),
        ("Broken", 2, "raised ZeroDivisionError: division by zero (my_bots.py, line "),
        ("Quitter", 1, "raised SystemExit: 3"),
        ("Crasher", 1, "crashed (its process died)"),
        ("Crasher", 2, "crashed (its process died)"),
        ("Sleeper", 1, "took more than 6 s over one action"),
    ],
)
def test_a_bot_that_goes_wrong_loses_that_game_and_the_match_goes_on(bot, jobs, reason, tmp_path, capsys):
    report = run(["random", f"my_bots:{bot}"], games=2, jobs=jobs, think=0.1, records=tmp_path)

    assert report.games == 2
    assert [(forfeit.game, forfeit.entrant) for forfeit in report.forfeits] == [(1, 1)]
    assert f"my_bots:{bot} loses game 1: it {reason}" in capsys.readouterr().err
    cut_short, whole = game.load(tmp_path / "game-001.json"), game.load(tmp_path / "game-002.json")
    assert (cut_short.round, cut_short.current_player, whole.is_over) == (2, 1, True)
    assert report.results[1].wins == (0 in whole.winners) / len(whole.winners)
    assert report.results[1].mean_score == whole.scores[0]


def test_a_bot_may_answer_in_notation():
    plain, worded = (run(["random", f"my_bots:{name}"], games=2) for name in ("First", "Worded"))
    assert not worded.forfeits
    assert [each.mean_score for each in worded.results] == [each.mean_score for each in plain.results]


def test_the_others_share_the_games_of_a_bot_that_cannot_be_made():
    report = run(["random", "my_bots:Seedless", "random"], games=3)
    assert [(result.wins, result.forfeits) for result in report.results] == [(1.5, 0), (0, 3), (1.5, 0)]
    assert report.forfeits[0].reason.startswith("could not be made with seed= (TypeError")
    assert report.table().splitlines()[4].split()[-3:] == ["-", "-", "3"]


def test_a_module_that_kills_its_process_on_import_is_refused(tmp_path):
    (tmp_path / "fatal.py").write_text("import os; os._exit(1)")
    with pytest.raises(BadInput, match="loading its bots failed"):
        run(["random", "fatal:Bot"])


def start_command(bots):
    command = [sys.executable, MAIN, "arena", "gizmos", "--bots", bots, "--games=2", "--jobs=1", "--json"]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True
    )


def test_what_a_bot_prints_stays_out_of_the_json(tmp_path):
    (tmp_path / "noisy.py").write_text("from my_bots import *; print('hello'); os.write(1, b'there')")
    out, err = start_command("random,noisy:First").communicate()
    assert json.loads(out)["games"] == 2
    assert err.split() == ["hello", "there"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_prints_the_results_so_far_and_leaves_no_process():
    command = start_command("my_bots:Sleeper,random")
    sleeper = int(command.stderr.readline())  # in the second game
    os.killpg(command.pid, signal.SIGINT)
    out, err = command.communicate()

    report = json.loads(out)
    assert (report["games"], report["games_planned"], command.returncode, err) == (1, 2, 130, "")
    with pytest.raises(ProcessLookupError):
        os.kill(sleeper, 0)
