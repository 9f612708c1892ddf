import pytest

from game import catalog
from game.core.words import LANGUAGES, Words
from tests.game.coach.games import MEADOW, OWN_POLE, play_on, seated
from tests.game.gizmos.plays import box_with, start

either_game = pytest.mark.parametrize("game", catalog.GAMES)


@either_game
def test_the_first_tip_of_a_game_is_its_goal(game):
    first, *_ = catalog.find(game).coaching.tips(seated(game).state.view(0))
    assert first.words.key.endswith(".goal")


def test_a_short_circuit_is_explained_before_what_can_wait():
    position = {"tiles": {"2,-1": MEADOW}, "structures": {"1,0": "plant", "2,0": OWN_POLE}}
    first, *rest = catalog.find("eletrika").coaching.tips(seated("eletrika", position=position).state.view(0))
    assert first.words.key.endswith(".short_circuit") and rest


@either_game
def test_every_tip_of_a_game_can_be_said(game):
    views = (step.before.view(step.seat) for step in play_on(seated(game, 3), "easy").steps)
    due = {tip.words for view in views for tip in catalog.find(game).coaching.tips(view)}
    assert len({tip.key for tip in due}) >= 8
    assert all(Words(language).say(tip) for language in LANGUAGES for tip in due)


@pytest.mark.parametrize(
    ("gizmos", "level3", "built", "is_near"),
    [
        (16, 1, "", False),
        (16, 1, "L1-01", False),
        (16, 2, "L3-01", True),
        (4, 4, "", False),
        (4, 4, "L1-01", True),
    ],
)
def test_the_end_of_gizmos_is_near_only_by_what_has_been_built(gizmos, level3, built, is_near):
    state = start(built, box=box_with(ending={"gizmos": gizmos, "level3": level3, "rounds": 100}))
    keys = [tip.words.key for tip in catalog.find("gizmos").coaching.tips(state.view(0))]
    assert ("gizmos_coach.tip.end_near" in keys) == is_near
