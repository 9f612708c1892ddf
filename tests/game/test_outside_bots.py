"""Someone else's bot at the table, and what it leaves behind."""

import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

import game
from game import bots, catalog
from game.bots import outside
from game.core.errors import BadInput
from game.core.words import Words
from game.play.host import Host
from game.play.match import Match
from game.play.seats import Seat
from tests.waiting import wait_for

pytestmark = pytest.mark.usefixtures("outside_bots")
MAIN = Path(game.__file__).parents[1] / "main.py"


def hosting(first, second):
    seats = [
        Seat(name="A", colour="red", bot=first),
        Seat(name=second.rpartition(":")[2] if second else "B", colour="green", bot=second),
    ]
    return closing(Host(Match(catalog.prepare("gizmos", seed=1), seats)))


def move(host):
    if (action := host.due()) is not None:
        host.play(action)


def are_gone(processes):
    def is_alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return not any(map(is_alive, processes))


@pytest.mark.parametrize(
    ("bot", "english", "portuguese"),
    [
        ("Sleeper", "it took more than 15 seconds", "levou mais de 15 segundos"),
        ("Cheat", "it chose 'win'", "escolheu 'win'"),
        ("Crasher", "its process died", "o processo parou"),
    ],
)
def test_a_bot_that_goes_wrong_is_named_and_a_stand_in_plays_on(bot, english, portuguese):
    with hosting("my_bots:Worded", f"my_bots:{bot}") as host:
        client = host.connect()
        wait_for(lambda: host.match.state.round > 2, meanwhile=lambda: move(host))
    ((name, cause),) = [update.bot_failure for update in client.inbox if update.bot_failure]
    assert [each.bot for each in host.match.seats] == ["my_bots:Worded", bots.STAND_IN]
    assert name == bot != host.match.seats[1].name
    assert english in Words("en")("table.bot_failed", name=name, cause=cause)
    assert portuguese in Words("pt-BR")("table.bot_failed", name=name, cause=cause)


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("my_bots:Seedless", "could not be made"), ("fatal:Bot", "its process died"), (":", "be imported")],
)
def test_a_bot_that_cannot_be_loaded_is_refused_without_running_in_this_process(name, complaint):
    Path("fatal.py").write_text("import os; os._exit(1)")
    with pytest.raises(BadInput, match=complaint):
        outside.vet(name)
    assert "my_bots" not in sys.modules


def test_a_bot_that_hangs_as_it_is_made_is_refused(monkeypatch):
    monkeypatch.setattr(outside, "seconds_for_an_action", lambda: 0.01)
    with pytest.raises(BadInput, match=r"it took more than 0\.01 s"):
        outside.vet("my_bots:Stillborn")


def test_leaving_a_table_ends_the_processes_that_its_bot_started():
    with hosting("my_bots:Hog", None) as host:
        before = psutil.Process().children(recursive=True)
        wait_for(Path("asleep").exists, meanwhile=host.due)
        (sleeper,) = [
            each
            for each in psutil.Process().children(recursive=True)
            if each not in before and "time.sleep(600)" in " ".join(each.cmdline())
        ]
    wait_for(lambda: are_gone([sleeper]))


@pytest.mark.parametrize("command", ["play gizmos --players", "arena gizmos --jobs 1 --bots"])
def test_a_kill_leaves_no_process_of_any_kind(command):
    left = []
    with subprocess.Popen([sys.executable, MAIN, *command.split(), "my_bots:Hog,easy"]) as process:
        try:
            wait_for(Path("asleep").exists)
            left = psutil.Process(process.pid).children(recursive=True)
            process.kill()
            assert len(left) > (1 if sys.platform == "win32" else 2)  # where no shell stands guard
            wait_for(lambda: are_gone(left))
        finally:
            process.kill()
            for orphan in left:
                with suppress(psutil.NoSuchProcess):
                    orphan.kill()


def test_games_and_levels_are_named_in_any_case():
    state = game.new("Gizmos", seed=1)
    assert catalog.prepare("GIZMOS", seed=1) == catalog.prepare("gizmos", seed=1)
    assert bots.create("Easy", 1).choose(state.view(0)) == bots.create("easy", 1).choose(state.view(0))
    assert game.new("Eletrika", components=MAIN.parent / "data/examples/great-lakes").game == "eletrika"
