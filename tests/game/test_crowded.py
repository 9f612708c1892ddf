"""With millions of payments or sets, nothing of ours lists them. Work is counted, never timed."""

from dataclasses import replace
from random import Random

import pytest

import game.bots
from benchmarks.crowded_games import (
    a_ring_of_eighty,
    sets_of_every_size,
    sets_of_ten,
    thirty_doublers,
    twenty_converters,
)
from game import catalog
from game.coach.advice import advise
from game.coach.reviewer import reviewing
from game.core.errors import BadInput
from game.gizmos.board import flow
from game.lessons.script import fitting
from game.play.match import Match
from game.play.seats import COLOURS, Seat
from game.storage import recovery
from tests.game.listings import forbid_long_listings

MOST_WORK = 5000  # heaps priced in one turn

every_crowd = pytest.mark.parametrize(
    "make", [twenty_converters, thirty_doublers, a_ring_of_eighty, sets_of_ten, sets_of_every_size]
)


@pytest.fixture(autouse=True)
def bounded_work(monkeypatch):
    forbid_long_listings(monkeypatch)


def match_of(make):
    return Match(make(1), [Seat(name=colour, colour=colour) for colour in COLOURS[:2]])


def play_a_turn(match, level):
    bot = game.bots.create(level, 1, think=0)
    while not match.play(bot.choose(match.state.view(0))).ends_turn:
        pass


@every_crowd
def test_listing_everything_would_be_caught(make):
    with pytest.raises(AssertionError, match="is being listed"):
        catalog.start(make(1)).legal_actions()


@every_crowd
@pytest.mark.parametrize("level", game.bots.LEVELS)
def test_every_bot_plays_its_turn_from_the_shortlist(make, level):
    match = match_of(make)
    flow.units.cache_clear()
    play_a_turn(match, level)
    assert match.state.current_player == 1
    assert flow.units.cache_info().misses < MOST_WORK


@every_crowd
def test_hints_tips_lessons_take_backs_and_reviews_list_nothing(make):
    match = match_of(make)
    view, entry = match.state.view(0), catalog.find(match.state.game)
    assert view.is_crowded and view.has_choice()
    assert view.why_not(match.state.parse("end")).key.endswith("must_act")
    assert advise(view, [seat.name for seat in match.seats], 0).reasons
    assert list(entry.coaching.tips(view)) and list(entry.places(view))
    assert fitting(match.state, ["build *", "score *"])
    play_a_turn(match, "easy")
    assert match.take_back_point() is not None
    assert list(reviewing(match, 0))[-1].turns[0].verdict


@every_crowd
def test_the_shortlist_is_short_and_legal(make):
    state = catalog.start(make(1))
    listed = [action for action in state.shortlist() if str(action).startswith(("build L", "score"))]
    assert 0 < len(listed) < 50
    assert [state.why_not(action) for action in listed] == [None] * len(listed)


def unlisted(state):
    """A legal action that the shortlist leaves out."""
    if state.game == "eletrika":
        return state.parse(" ".join(["score", *(f"{q},0" for q in Random(0).sample(range(2, 26), 10))]))
    card = next(action.card for action in state.shortlist() if str(action).startswith("build L3"))
    return next(build for build in state.view(0).best_payments(card) if build not in state.shortlist())


@pytest.mark.parametrize("make", [twenty_converters, sets_of_ten])
def test_an_action_beyond_the_shortlist_is_legal_in_play_in_a_lesson_and_in_a_record_in_any_case(make):
    match = match_of(make)
    action = unlisted(match.state)
    assert action not in match.state.shortlist()
    assert fitting(match.state, [str(action).upper()]) == [action]
    match.play(action)
    record = match.record()
    assert recovery.replayed(replace(record, actions=[str(action).swapcase()])).steps[0].action == action
    with pytest.raises(BadInput, match="action 1"):
        recovery.replayed(replace(record, actions=[" ".join(str(action).split()[:-1])]))
