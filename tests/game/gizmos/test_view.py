import pickle
from random import Random

import pytest

import game
from game.gizmos import events
from tests.game.gizmos.plays import play, random_game, start

# Secrets.


def test_a_view_holds_nothing_of_the_decks_the_removed_cards_or_the_dispenser():
    def view(seed):
        display = {
            "level1": ["L1-01", "L1-02", "L1-03", "L1-04"],
            "level2": ["L2-01", "L2-02", "L2-03"],
            "level3": ["L3-01", "L3-02"],
        }
        position = {"display": display, "row": ["heat"] * 6, "draws": ["atomic"] * seed}
        state = game.new("gizmos", seed=seed, position=position)
        play(state, "research 3", "skip", "return", "end", "research 2")
        return state.view(None)

    assert pickle.dumps(view(1)) == pickle.dumps(view(2))


def test_a_rival_learns_neither_the_researched_cards_nor_their_order():
    def seen_by_rival(top, first):
        state = start(top=top, display="L2-34 L2-35 L2-36")
        log = play(state, "research 2", "skip", f"return {first}")
        return [event.seen_by(1) for event in log], pickle.dumps(state.view(1))

    assert seen_by_rival("L2-01 L2-02 L2-03", "L2-01") == seen_by_rival("L2-04 L2-05 L2-06", "L2-06")


def test_only_the_researcher_sees_the_cards():
    state = start(top="L2-01 L2-02 L2-03")
    (begun,) = play(state, "research 2")
    assert (begun.reveals, begun.audience) == (True, (0,))
    assert begun.seen_by(0).cards == state.view(0).turn.research.cards == ("L2-01", "L2-02", "L2-03")
    assert begun.seen_by(None) == events.ResearchBegun(0, 2, 3, None)
    assert state.view(1).turn.research == (2, 3, None)


def test_samples_keep_in_place_what_the_seat_has_put_under():
    state = start(top="L3-01 L3-02 L3-03")
    play(state, "research 3", "skip", "return L3-03", "return", "end", "research 3", "skip", "return", "end")
    assert state.view(0).decks[3] == (None,) * 8 + ("L3-03", "L3-01", "L3-02") + (None,) * 3
    sample = state.view(0).sample(Random(1))
    play(sample, *["research 3", "skip", "return", "end"] * 2, "research 3")
    assert sample.view(0).turn.research.cards[-1] == "L3-03"
    assert "L3-03" not in state.view(1).decks[3]


def test_a_card_that_a_rival_has_researched_since_is_no_longer_known():
    state = start(top="L2-01 L2-02 L2-03 L2-04", deck_sizes={"level2": 4})
    play(state, "research 2", "skip", "return", "end", "research 2", "skip", "return")
    assert state.view(0).decks[2] == ("L2-03", None, None, None)


def test_samples_draw_on_the_removed_cards_too():
    view, seen = start().view(0), set()
    for seed in range(100):
        sample = view.sample(Random(seed))
        play(sample, "research 3")
        seen.update(sample.view(0).turn.research.cards)
    assert len(seen) == 34


def test_a_sample_has_every_piece_and_gives_the_same_view_and_all_of_it_pickles():
    for number, (state, _) in enumerate(random_game(seed=4, players=3)):
        view = state.view(number % 3)
        sample = view.sample(Random(number))
        assert sample.census() == state.census()
        again = (
            pickle.loads(pickle.dumps(sample.view(view.seat))) if number % 20 == 0 else sample.view(view.seat)
        )
        for field in ("display", "decks", "row", "dispenser", "seats", "turn", "scores"):
            assert getattr(again, field) == getattr(view, field)
        assert again.legal_actions() == view.legal_actions()


@pytest.mark.parametrize(
    ("notation", "reveals"),
    [("pick heat", True), ("file L1-06", True), ("build L1-05 heat", False), ("research 1", True)],
)
def test_events_say_whether_something_came_to_light(notation, reveals):
    state = start("L1-29", archive="L1-05", display="L1-06", heat=1)
    assert any(event.reveals for event in play(state, notation)) == reveals


# Questions.


def test_would_fire_foretells_what_fires():
    total = 0
    for state, action in random_game(seed=2):
        happened = [e.gizmo for e in state.copy().apply(action) if isinstance(e, events.GizmoFired)]
        assert list(state.view(state.current_player).would_fire(action)) == happened
        total += len(happened)
    assert total > 10


def test_the_first_payment_spends_fewest_spheres_and_then_fewest_converters():
    view = start("L2-30 L1-21", archive="L2-01", heat=2, atomic=1).view(0)
    assert [str(build).removeprefix("build L2-01 ") for build in view.payments("L2-01")] == [
        "heat L2-30",
        "atomic L1-21 L2-30",
        "heat heat",
        "heat atomic L1-21",
    ]


@pytest.mark.parametrize(("display", "spent"), [("L1-02 L1-07", "atomic"), ("L1-03 L1-09", "electric")])
def test_the_first_payment_keeps_the_colours_that_the_display_asks_for(display, spent):
    display += " L1-01 L1-06 L2-01 L2-05 L2-09 L3-03 L3-09"
    view = start("L3-17", archive="L1-05", display=display, electric=1, atomic=1).view(0)
    assert view.payments("L1-05")[0].spheres == (spent,)


def test_the_steps_of_a_payment_can_be_asked_from_its_event():
    state = start("L3-25 L2-30", archive="L2-05", heat=1)
    paid = play(state, "build L2-05 heat L2-30")[0]
    assert state.view(1).steps(paid) == (("L2-30", (0, "heat"), ((1, "heat"), (2, "heat"))),)


def test_missing_counts_converters_and_discounts_on_anyones_turn():
    view = start("L2-30 L3-29", display="L2-05 L2-06 L3-31", heat=1, current_player=1).view(0)
    assert view.missing("L2-05") is None
    assert str(view.missing("L2-06")) == "You need 2 more Electric spheres."
    assert str(view.missing("L3-31")) == "You need 5 more spheres, of any colour."


@pytest.mark.parametrize(
    ("gizmos", "spheres", "harmless"),
    [
        ("L3-03 L1-01", 5, {"L3-03"}),
        ("L3-01 L1-01", 1, {"L0-01", "L3-01"}),
        ("L3-01 L1-01", 2, {"L0-01"}),  # drawing 3 would leave no room for the pick
        ("L3-01", 4, {"L0-01", "L3-01"}),  # there is nothing to wait for
    ],
)
def test_a_gizmo_is_harmless_when_nothing_is_lost_by_using_it_first(gizmos, spheres, harmless):
    state = start(gizmos, display="L1-05", heat=spheres)
    play(state, "file L1-05")
    view = state.view(0)
    assert {gizmo for gizmo in view.turn.fired if view.is_harmless(gizmo)} == harmless


def test_the_turn_tells_what_is_under_way():
    state = start("L2-17 L1-16 L1-25", archive="L1-05", electric=1)
    play(state, "build L1-05 electric L1-25", "use L2-17", "pick heat")
    assert state.view(1).turn == ("pick", ("L1-16",), ("L2-17",), ("L1-25",), "L2-17", 1, None)
