"""The levels, and the examples that the documentation gives to those who write bots."""

import doctest
import re
import shlex
import sys
from pathlib import Path

import pytest

import game
import main
from game import bots, catalog
from game.core.words import LANGUAGES, Words
from game.play import seating
from game.play.host import Host
from game.play.match import Match
from game.play.seats import Seat
from tests.waiting import wait_for

DOCS = Path(main.__file__).parent / "docs"
GUIDE = (DOCS / "bots.md").read_text(encoding="utf-8")


@pytest.fixture
def documented_bot(tmp_path, monkeypatch):
    source = re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1]
    (tmp_path / "hopeful.py").write_text(source, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    return source


@pytest.mark.parametrize("name", catalog.GAMES)
def test_every_game_has_every_level(name):
    assert ("random", *catalog.find(name).bots) == bots.LEVELS


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_level_has_a_name_of_its_own(language):
    names = {Words(language).say(seating.bot_title(level)) for level in bots.LEVELS}
    assert len(names) == len(bots.LEVELS)


def test_the_examples_of_the_api_run_as_printed():
    failed, attempted = doctest.testfile(str(DOCS / "api.md"), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_the_documented_bot_has_twenty_lines_at_most_and_plays_in_the_arena(documented_bot, capsys):
    command = shlex.split(re.search(r"^megawatt (arena .*)$", GUIDE, re.MULTILINE)[1])
    assert main.main([*command, "--games=2", "--jobs=1"]) == 0
    bot, *_, forfeits = capsys.readouterr().out.splitlines()[3].split()
    assert (bot, forfeits) == ("hopeful:Hopeful", "0")
    assert len(documented_bot.splitlines()) <= 20


@pytest.mark.usefixtures("documented_bot")
def test_the_documented_bot_can_take_a_seat_at_the_table():
    seats = [Seat(name="Bot", colour="red", bot="hopeful:Hopeful"), Seat(name="Ana", colour="green")]
    host = Host(match := Match(catalog.prepare("eletrika", seed=1), seats))
    try:
        action = wait_for(host.due)
    finally:
        host.close()
    assert action in match.state.legal_actions()


@pytest.mark.parametrize("wrong", [{"seed": "1"}, {"think": -1}, {"think": "long"}, {"think": float("nan")}])
def test_a_wrong_seed_or_time_is_refused_when_the_bot_is_made(wrong):
    with pytest.raises(ValueError, match="number"):
        bots.create("hard", **wrong)


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_bot_refuses_the_view_of_a_seat_that_is_not_to_move(level):
    with pytest.raises(ValueError, match="whose turn it is"):
        bots.create(level, 1).choose(game.new("gizmos", seed=1).view(1))
