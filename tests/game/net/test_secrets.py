"""Every byte that a guest or an onlooker receives, in two games that differ only in their secrets."""

from functools import cache

import pytest

from game.net import requests
from game.net.plan import Options, Plan
from game.play import host as hosting
from tests.game.net.gathering import Gathering
from tests.game.play.twins import twins

OUTSIDERS = "Bia", "Caio", "Duda"  # Ana is the researcher, and Duda only watches
twins = cache(twins)


def received(match, path):
    """Each step is made, gone back on, and made again; guests drop and return, and the host restarts."""
    seats = [seat.model_copy(update={"name": "Ana"}) for seat in match.seats]
    table = Gathering(Plan.of(match.setup, seats, [0], Options(starts_itself=True)), match.setup)
    done = {"undo": 0, "take_back": 0}

    def come_back(*names):
        for name in names:
            table.enter(name, seats=name != "Duda", wants_legal=True)

    come_back(*OUTSIDERS)
    for number, step in enumerate(match.steps):
        table.act(step.action)
        if table.at_revision(table.mover, requests.Undo):
            done["undo"] += 1
        elif number % 2 == 0:
            done["take_back"] += all(
                table.at_revision(name, requests.TakeBack) for name in ("Ana", "Bia", "Caio")
            )
        for again in match.steps[len(table.table.match.steps) : number + 1]:
            table.act(again.action)
        table.at_revision("Bia", requests.Action, action="build L2-07")
        if getattr(table.table.match.state, "stage", None) == "return" or number % 8 == 0:
            come_back(OUTSIDERS[number % 3])
        if number == len(match.steps) // 2:
            table.restart(path)
            come_back("Ana", *OUTSIDERS)
    table.ask("Duda", requests.Recall(start=0, stop=len(match.steps)))
    assert all(done.values()) and table.heard["Duda"][-1].steps == range(len(match.steps))
    return table.texts


def differing(game, tmp_path, rounds=2):
    first, second = (received(match, tmp_path / "table.json") for match in twins(game, rounds))
    return [name for name in first if first[name] != second[name]]


@pytest.mark.parametrize(("game", "researchers"), [("eletrika", []), ("gizmos", ["Ana"])])
def test_only_a_researcher_receives_anything_that_depends_on_a_secret(game, researchers, tmp_path):
    assert differing(game, tmp_path) == researchers


def test_a_leak_would_show(tmp_path, monkeypatch):
    monkeypatch.setattr(hosting, "seen_view", lambda match, access: match.state.open_view())
    assert differing("eletrika", tmp_path, rounds=1) == ["Ana", *OUTSIDERS]
