"""What the coach says to tell two moves apart."""

from math import comb
from random import Random

import pytest

from game import catalog
from game.coach.advice import advise, coaching_of, in_words
from game.coach.facts import Voice, odds, weightiest
from game.core.words import LANGUAGES, Phrase, Words
from tests.game.coach.games import (
    ALL_BUT_THE_CITY,
    MEADOW,
    NAMES,
    last_turn_of_eletrika,
    last_turn_of_gizmos,
    plan_of,
    play_on,
    seated,
    view_of,
)

either_game = pytest.mark.parametrize("game", catalog.GAMES)


def facts(view, plan, other, effort=0):
    return [
        *coaching_of(view).compare(view, plan, other, effort).facts(Voice(NAMES, Phrase("verdict.your_move")))
    ]


def said(match, plan, other, effort=0):
    """Every fact that speaks for the first plan, the weightiest first, with its kind of mistake."""
    view = view_of(match)
    found = sorted(
        facts(view, plan_of(view, plan), plan_of(view, other), effort), key=lambda fact: -fact.weight
    )
    return {str(fact.words): fact.kind for fact in found}


def gizmos(ana, bia=None, **position):
    return seated("gizmos", position={"seats": [ana, bia or {}], **position})


def test_a_sphere_is_said_to_pay_for_a_card_only_if_the_other_does_not():
    display = {"level1": ["L1-03", "L1-09", "L1-10", "L1-15"]}
    merit = "Leaves you enough to build the level 2 heat gizmo (2 points) next turn"
    reason = f"{merit}; after your move you are 1 sphere short."
    match = gizmos({"archive": ["L2-09"], "spheres": {"heat": 1}}, row=["heat", "battery"], display=display)
    assert said(match, "pick heat", "pick battery")[reason] == "wrong_sphere"
    assert reason not in said(match, "pick battery", "pick heat")


DISPLAY = {
    "level1": ["L1-03", "L1-09", "L1-10", "L1-05"],
    "level2": ["L2-11", "L2-09", "L2-02"],
    "level3": ["L3-09", "L3-10"],
}


def test_a_filed_gizmo_is_praised_by_the_cards_that_would_fire_it():
    """Three atomic cards and a battery one."""
    match = gizmos({}, row=["heat"], display=DISPLAY)
    reason = "Saves you a gizmo that 4 of the cards on display would fire; your move leaves it to anybody."
    assert said(match, "file L2-11", "pick heat")[reason] == "missed_card"


def test_what_can_be_paid_for_next_is_counted_by_its_points():
    match = gizmos({"spheres": {"heat": 1}}, row=["heat", "battery"], display=DISPLAY)
    merit = "Leaves you able to pay for a card worth 2 points"
    reason = f"{merit}; after your move, the best that you can pay for is worth 1 point."
    assert reason in said(match, "pick heat", "pick battery")


def test_a_build_from_a_full_archive_makes_room():
    match = gizmos({"archive": ["L1-25"], "spheres": {"atomic": 1}}, display=DISPLAY)
    reason = "Makes room in your archive; your move leaves it full, so you cannot file."
    assert reason in said(match, "build L1-25 atomic", "build L1-09 atomic")


def test_points_are_counted_with_the_chain():
    display = {"level1": ["L1-05", "L1-09"]}
    match = gizmos({"spheres": {"heat": 1, "atomic": 1}, "gizmos": ["L1-16"]}, display=display)
    reason = "Scores 2 points now, 1 of them from gizmos that it fires; your move scores 1 point."
    assert said(match, "build L1-05 heat", "build L1-09 atomic")[reason] == "weak_build"


def test_a_fired_gizmo_that_is_left_unused_is_the_first_thing_said():
    match = gizmos({"spheres": {"heat": 1}, "gizmos": ["L1-16"]}, display={"level1": ["L1-05"]})
    match.play(match.state.parse("build L1-05 heat"))
    first, *_ = said(match, "use L1-16, end", "end").items()
    assert first == (
        "Puts a fired gizmo to use, for 1 more point; your move lets it go to waste.",
        "unused_gizmo",
    )


def test_the_odds_of_a_research_are_those_of_the_unseen_cards():
    match = gizmos({"spheres": {"heat": 1}})
    view = view_of(match)
    unseen = [card for card in view.cards.values() if card.level == 1 and card.id not in view.display[1]]
    chance = 1 - comb(sum(card.energy != "heat" for card in unseen), 3) / comb(len(unseen), 3)
    merit = f"This research finds a gizmo that you can pay for {odds(chance)}"
    flaw = "your move cannot find any gizmo that you can pay for"
    assert f"{merit}; {flaw}." in said(match, "research 1", "research 3")


def test_a_set_is_named_with_its_real_sum():
    match = seated("eletrika", position={"tiles": {"5,0": MEADOW}, "structures": ALL_BUT_THE_CITY})
    plan = "build city 5,0, score 4,0 5,0, end"
    gain = view_of(match).what_if(*plan_of(view_of(match), plan)).view.scores[0]
    reason = f"Scores {gain} MW now; your move leaves your set unscored."
    assert said(match, plan, "build city 5,0, end")[reason] == "unscored"


def test_a_toll_is_a_flaw_of_one_move_and_the_price_of_the_other():
    position = {
        "tiles": {"1,-1": MEADOW},
        "structures": {"1,0": "plant"},
        "markers": {"2,0": {"owner": 1, "value": 3}},
    }
    match = seated("eletrika", position=position)
    reason = "Pays no rival anything; your move lands on Bia's marker, which pays 3 MW."
    assert said(match, "build tower 1,-1, end", "build tower 2,0, end")[reason] == "paid_marker"
    view = view_of(match)
    price = coaching_of(view).price(view, plan_of(view, "build tower 2,0, end"), NAMES)
    assert [*map(str, price)] == ["The marker there pays Bia 3 MW."]


@pytest.mark.parametrize(
    ("seat", "cell", "is_a_reason"), [(0, "3,0", True), (1, "3,0", False), (0, "0,-1", False)]
)
def test_a_marker_is_a_reason_only_where_a_rival_might_build_in_time(seat, cell, is_a_reason):
    position = {"structures": {"2,0": "plant"}, "round": 9, "last_round": 9, "current_player": seat}
    match = seated("eletrika", position=position)
    tiles = (each for each in match.state.legal_actions() if str(each).startswith("tile"))
    tile = next(each for each in tiles if cell in str(each).split())
    assert ("unused_marker" in said(match, f"{tile}, marker 3, end", f"{tile}, end").values()) == is_a_reason


@pytest.mark.parametrize(
    ("make", "winning", "losing"),
    [
        (last_turn_of_eletrika, "build city 5,0, score 4,0 5,0, end", "build city 5,0, end"),
        (last_turn_of_gizmos, "build L1-05 heat", "research 3"),
    ],
)
def test_in_the_last_turn_the_reason_is_the_win(make, winning, losing):
    assert (
        next(iter(said(make(), winning, losing, 0.2))) == "Wins the game for certain; your move lets Ana win."
    )


def sampled(game, players, every):
    match = play_on(seated(game, players), "easy")
    return [step.before.view(step.seat) for step in match.steps if step.before.has_choice()][::every]


@either_game
def test_no_fact_speaks_for_both_of_two_moves_and_each_can_be_said(game):
    random, count = Random(1), 0
    for view in sampled(game, 2, 11):
        one, other = ((action,) for action in random.sample(view.shortlist(), 2))
        forth, back = facts(view, one, other), facts(view, other, one)
        for fact in forth:
            assert (fact.merit, fact.flaw) not in [(each.merit, each.flaw) for each in back]
            assert (
                fact.place is None
                or fact.place.partition(":")[0] in ("cell", "pile")
                or fact.place in places(view)
            )
            assert all(Words(language).say(fact.words)[0].isalnum() for language in LANGUAGES)
        count += bool(weightiest(forth) or weightiest(back))
    assert count >= 3


def places(view):
    return [*catalog.find(view.game).places(view)]


@either_game
def test_a_hint_can_be_played_and_said_and_is_the_same_whatever_is_hidden(game):
    for view in sampled(game, 3, 35):
        advice = advise(view, NAMES, 0)
        twin = view.sample(Random(1))
        assert advise(twin.view(view.seat), NAMES, 0) == advice
        assert not view.what_if(*advice.plan[:-1]).is_final and advice.reasons
        for language in LANGUAGES:
            assert all(map(Words(language).say, (in_words(advice.deeds), *advice.reasons, *advice.price)))
