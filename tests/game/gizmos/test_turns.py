import game
from game.events import TurnStarted
from game.gizmos import events
from tests.game.gizmos.plays import box_with, fired, held, legal, me, play, start


def test_a_new_game_is_laid_out_as_the_book_says():
    view = game.new("gizmos", 4, seed=3).view(0)
    assert [len(view.display[level]) for level in (1, 2, 3)] == [4, 3, 2]
    assert view.deck_sizes == {1: 32, 2: 33, 3: 14}
    assert (len(view.row), view.dispenser) == (6, 46)
    assert [seat.gizmos for seat in view.seats] == [("L0-01",), ("L0-02",), ("L0-03",), ("L0-04",)]
    assert {seat.limits for seat in view.seats} == {(5, 1, 3)}


def test_a_pick_takes_the_first_such_sphere_and_the_refill_joins_at_the_end():
    state = start(draws=["atomic"])
    assert play(state, "pick electric") == [
        events.SpherePicked(0, "electric", 1),
        events.RowRefilled(0, "atomic", 5),
    ]
    assert state.view(0).row == ("heat", "atomic", "battery", "heat", "electric", "atomic")
    assert legal(state) == {"end"}
    assert play(state, "end") == [TurnStarted(1, 1)]


def test_a_filed_card_is_replaced_in_its_slot():
    state = start(display="L2-01 L2-02 L2-03", top="L2-04")
    assert play(state, "file L2-02") == [
        events.CardFiled(0, "L2-02", "display", 1),
        events.DisplayRefilled(0, "L2-04", 2, 1),
        events.GizmoFired(0, "L0-01", None),
    ]
    assert state.view(1).display[2] == ("L2-01", "L2-04", "L2-03")
    assert state.view(1).seats[0].archive == ("L2-02",)


def test_a_slot_stays_empty_when_its_deck_is():
    state = start(display="L2-01 L2-02 L2-03", deck_sizes={"level2": 0})
    assert legal(state, "research") == {"research 1", "research 3"}
    play(state, "file L2-02")
    assert state.view(0).display[2] == ("L2-01", None, "L2-03")


def test_spent_spheres_go_back_into_the_dispenser():
    state = start("L1-26", archive="L2-03", heat=1, atomic=2)
    assert play(state, "build L2-03 heat atomic L1-26") == [
        events.Paid(0, "L2-03", 2, ("heat", "atomic"), ("L1-26",)),
        events.CardBuilt(0, "L2-03", "archive", 0),
    ]
    assert (held(state), state.view(0).dispenser) == (1, 45)


def test_a_short_row_fills_up_when_spheres_return_to_an_empty_dispenser():
    box = box_with(spheres={"heat": 3, "electric": 2, "atomic": 1, "battery": 1})
    state = start("L1-08", archive="L1-05", heat=1, box=box)
    play(state, "pick heat")
    assert (len(state.view(0).row), legal(state)) == (5, {"end"})
    play(state, "end", "pick atomic", "end", "build L1-05 heat")
    assert state.view(0).row == ("electric", "battery", "heat", "electric", "heat")


# Research.


def test_researched_cards_go_under_in_the_order_chosen_and_the_last_by_itself():
    state = start(top="L2-01 L2-02 L2-03 L2-04")
    play(state, "research 2")
    assert legal(state) == {"file L2-01", "file L2-02", "file L2-03", "skip"}
    play(state, "skip")
    assert legal(state) == {"return L2-01", "return L2-02", "return L2-03", "return"}
    play(state, "return L2-03", "return L2-01")
    assert state.view(0).decks[2][-3:] == ("L2-03", "L2-01", "L2-02")
    assert legal(state) == {"end"}


def test_a_plain_return_keeps_the_order_drawn():
    state = start(top="L2-03 L2-02 L2-01")
    play(state, "research 2", "file L2-02")
    assert play(state, "return") == [
        events.CardReturned(0, 2, "L2-03"),
        events.CardReturned(0, 2, "L2-01"),
        events.ResearchEnded(0, 2),
    ]


def test_fired_gizmos_wait_until_all_researched_cards_are_back():
    state = start(top="L2-01 L2-02 L2-03")
    play(state, "research 2", "file L2-01")
    assert legal(state) == {"return L2-02", "return L2-03", "return"}
    play(state, "return")
    assert legal(state) == {"use L0-01", "end"}


def test_the_last_two_cards_of_a_deck_go_back_in_your_order():
    state = start(top="L2-01 L2-02", deck_sizes={"level2": 2})
    play(state, "research 2", "skip", "return L2-02", "end", "research 2")
    assert state.view(1).turn.research.cards == ("L2-02", "L2-01")


def test_taking_the_only_researched_card_ends_the_research():
    state = start(top="L1-05", deck_sizes={"level1": 1}, heat=1)
    play(state, "research 1", "build L1-05 heat")
    assert legal(state) == {"end"}


# Chain reactions.


def test_one_gizmo_sets_off_the_next_and_the_events_say_which():
    state = start("L1-17 L1-08", display="L1-11", battery=1, draws=["heat", "atomic"])
    assert events.GizmoFired(0, "L1-17", None) in play(state, "build L1-11 battery")
    assert events.GizmoFired(0, "L1-08", "L1-17") in play(state, "use L1-17", "pick heat")
    assert play(state, "use L1-08") == [
        events.GizmoUsed(0, "L1-08"),
        events.SphereDrawn(0, "atomic", "L1-08"),
    ]


def test_a_blind_draw_is_not_a_pick():
    state = start("L1-08", display="L1-01", draws=["heat"])
    play(state, "file L1-01", "use L0-01")
    assert (me(state).spheres["heat"], legal(state)) == (1, {"end"})


def test_a_card_works_in_the_turn_it_is_built():
    state = start("L3-07", display="L2-13 L1-04", atomic=2)
    play(state, "build L2-13 atomic atomic", "use L3-07", "build L1-04")
    assert fired(state) == {"L2-13"}


def test_a_card_does_not_fire_on_its_own_build():
    state = start(archive="L2-17", heat=3)
    play(state, "build L2-17 heat heat heat")
    assert fired(state) == set()


def test_a_gizmo_waits_once_and_works_once_a_turn():
    state = start("L3-35 L2-17 L1-08 L1-18", archive="L1-05", heat=1, draws=["heat"] * 9)
    play(state, "build L1-05 heat", "use L2-17", "pick heat", "pick heat")
    assert state.view(0).turn.fired == ("L1-18", "L1-08")
    play(state, "use L1-08", "use L1-18", "pick heat")
    assert legal(state) == {"end"}
    play(state, "end", "pick atomic", "end", "pick heat")
    assert legal(state) == {"use L1-08", "end"}


def test_a_fired_gizmo_can_wait_for_a_later_build_to_make_room():
    state = start("L3-15 L1-20 L1-10", archive="L1-03", top="L1-06", heat=4, atomic=1)
    play(state, "build L1-03 atomic", "use L1-20", "pick heat")
    assert legal(state) == {"use L3-15", "end"}
    play(state, "use L3-15", "research 1", "build L1-06 heat", "return")
    assert legal(state) == {"use L1-10", "end"}


def test_pick_2_with_room_for_one_is_one_pick():
    state = start("L2-17", archive="L1-05", heat=5)
    play(state, "build L1-05 heat", "use L2-17", "pick battery")
    assert (held(state), legal(state)) == (5, {"end"})


def test_stopping_early_spends_the_card():
    state = start("L2-17", archive="L1-05", heat=1)
    play(state, "build L1-05 heat", "use L2-17", "pick battery")
    assert "end" not in legal(state)
    assert play(state, "skip") == [events.EffectSkipped(0, "L2-17")]
    assert legal(state) == {"end"}


def test_a_draw_takes_as_many_as_fit():
    state = start("L3-01", display="L1-01", heat=3)
    play(state, "file L1-01", "use L3-01")
    assert (held(state), legal(state)) == (5, {"end"})


def test_cannot_research_closes_a_gizmos_research_too():
    state = start("L3-23 L3-15", display="L1-03", atomic=1)
    play(state, "build L1-03 atomic")
    assert legal(state) == {"end"}


def test_cannot_file_closes_every_route_but_filed_cards_can_still_be_built():
    state = start("L3-21 L3-05 L1-29", archive="L1-05", heat=1)
    researching = state.copy()
    play(researching, "research 3")
    assert legal(researching) == {"skip"}
    play(state, "build L1-05 heat")
    assert legal(state) == {"end"}


def test_a_free_build_from_the_archive_fires_gizmos_as_any_build_does():
    state = start("L3-07 L3-11 L1-16", archive="L1-05", display="L2-03", atomic=2)
    play(state, "build L2-03 atomic atomic", "use L3-07", "build L1-05")
    assert fired(state) == {"L3-11", "L1-16"}


def test_a_card_of_any_energy_is_of_every_colour():
    state = start("L3-35 L1-13 L1-14 L1-15 L1-16", display="L3-31", heat=7)
    play(state, "build L3-31" + " heat" * 7)
    assert fired(state) == {"L1-13", "L1-14", "L1-15", "L1-16"}


def test_a_rivals_gizmos_do_not_fire():
    state = start(rival={"gizmos": ["L1-08"]})
    play(state, "pick heat")
    assert fired(state) == set()
