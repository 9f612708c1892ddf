"""Verdicts on a move, and the analysis of a position."""

from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import pytest

from game import catalog
from game.bots.lines import Line
from game.coach import verdicts
from game.coach.analysis import analysing
from game.coach.grades import accuracy_of, grade_of
from game.coach.verdicts import Case, judge, judging_ahead, kind_name, kind_tip, percent
from game.core.words import entries
from tests.game.coach.games import (
    NAMES,
    last_turn_of_eletrika,
    last_turn_of_gizmos,
    plan_of,
    play,
    play_on,
    seated,
    view_of,
)

either_game = pytest.mark.parametrize("game", catalog.GAMES)
THREE_MOVES = "file L1-05", "pick heat", "research 1"


@pytest.mark.parametrize(
    ("loss", "grade"),
    [
        (0, "best"),
        (0.049, "good"),
        (0.05, "inaccuracy"),
        (0.1, "mistake"),
        (0.149, "mistake"),
        (0.15, "blunder"),
    ],
)
def test_grades_go_by_the_chance_of_winning_lost(loss, grade):
    assert grade_of(loss) == grade


def test_a_slip_costs_accuracy_even_in_a_game_that_is_nearly_lost():
    assert accuracy_of(0, 0.5) == 100 > accuracy_of(0.02, 0.5) > accuracy_of(0.02, 0.04) > 0


def test_only_a_certainty_is_shown_as_0_or_100():
    assert [*map(percent, (0, 0.001, 0.504, 0.999, 1))] == [0, 1, 50, 99, 100]


@pytest.fixture
def rigged(monkeypatch):
    """The verdict on one of three moves, given their chances at the first look and at the second."""

    def verdict(played, first_look, second_look):
        view = view_of(seated("gizmos", position={"row": ["heat"], "display": {"level1": ["L1-05"]}}))
        plans = [plan_of(view, move) for move in THREE_MOVES]
        lines, again = (
            {plan: Line(plan, win, 20 * win, (win, 1 - win)) for plan, win in zip(plans, look, strict=True)}
            for look in (first_look, second_look)
        )

        def compare(view, plan, other, effort):
            return SimpleNamespace(lines=(again[plan], again[other]), facts=lambda voice: [])

        coaching = replace(catalog.find("gizmos").coaching, compare=compare)
        monkeypatch.setattr(verdicts, "coaching_of", lambda view: coaching)
        ranked = sorted(lines.values(), key=lambda line: -line.win)
        return Case(view, plans[played], ranked, NAMES, 0).full_verdict()

    return verdict


def test_a_loss_is_claimed_only_as_far_as_fresh_deals_confirm_it(rigged):
    assert rigged(1, (0.7, 0.5, 0.1), (0.55, 0.56, 0.1)).grade == "best"
    confirmed = rigged(1, (0.7, 0.5, 0.1), (0.62, 0.5, 0.1))
    assert (confirmed.grade, confirmed.loss, confirmed.is_bad) == ("mistake", pytest.approx(0.12), True)
    assert str(confirmed.summary) == "The move played takes your chance of winning from 62% to 50%."
    assert str(confirmed.better.plan[0]) == "file L1-05" and confirmed.better.reasons


def test_two_close_moves_are_both_good(rigged):
    close = rigged(1, (0.7, 0.5, 0.1), (0.51, 0.5, 0.1))
    assert (str(close.summary), close.is_error, close.kind) == ("Both moves are good.", False, None)


def test_praise_is_for_a_move_that_stands_out_again_and_is_not_the_obvious_one(rigged):
    assert rigged(0, (0.7, 0.5, 0.1), (0.7, 0.5, 0.1)).is_praised
    assert not rigged(0, (0.7, 0.5, 0.1), (0.52, 0.5, 0.1)).is_praised
    assert not rigged(1, (0.5, 0.7, 0.1), (0.5, 0.7, 0.1)).is_praised


def test_a_win_left_unscored_is_a_blunder_of_a_named_kind():
    view = view_of(last_turn_of_eletrika())
    verdict = judge(view, plan_of(view, "build city 5,0, end"), NAMES, 0)
    assert (verdict.grade, verdict.loss, verdict.kind) == ("blunder", 1, "eletrika.missed_win")
    assert view.what_if(*verdict.better.plan).view.winners == (1,)
    assert str(kind_name(verdict.kind)) == "Missing a win"


def test_verdicts_are_ready_before_the_move_is_made():
    view = view_of(play(last_turn_of_gizmos(), "build L1-05 heat"))
    *_, ready = judging_ahead(view, NAMES, 0)
    assert ready[plan_of(view, "end")].grade == "blunder"
    assert ready[plan_of(view, "use L1-16, end")].grade == "best"


@either_game
def test_every_kind_of_mistake_has_a_name_and_a_tip(game):
    kinds = {key.split(".")[2] for key in entries("en", f"{game}_coach") if key.split(".")[1] == "kind"}
    assert len(kinds) > 10 and all(
        str(kind_name(f"{game}.{kind}")) != str(kind_tip(f"{game}.{kind}")) for kind in kinds
    )


@either_game
def test_an_analysis_ranks_the_move_played_among_its_lines_and_foretells_nothing_hidden(game):
    steps = play_on(seated(game, 3), "easy", 40).steps
    step = next(after for before, after in pairwise(steps[20:]) if before.ends_turn)
    view = step.before.view(step.seat)
    played = (view.shortlist()[-1],)
    first, *_, last = analysing(view, NAMES, played, 0.03)
    assert first.options and not first.is_final and last.is_final and last.reasons
    assert played in [option.plan for option in last.options] and last.verdict.played.plan == played
    assert [option.win for option in last.options] == sorted(
        (option.win for option in last.options), reverse=True
    )
    assert sum(last.chances) == pytest.approx(1) and len(last.chances) == 3
    state = step.before
    hidden = (
        {*state.face_down} if game == "eletrika" else {card for deck in state.decks.values() for card in deck}
    )
    foretold = [str(action) for option in last.options for reply in option.replies for action in reply.plan]
    assert foretold and not hidden.intersection(" ".join(foretold).split())


def test_a_finished_game_has_chances_and_no_lines():
    match = play(last_turn_of_gizmos(), "build L1-05 heat, use L1-16, end")
    (analysis,) = analysing(match.state.view(0), NAMES)
    assert (analysis.chances, analysis.options, analysis.is_final) == ((0, 1), (), True)
