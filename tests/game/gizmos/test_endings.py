import game
from game.events import EndTriggered, GameEnded, Passed, TurnStarted
from tests.game.gizmos.plays import legal, me, play, start

FOURTEEN = " ".join(f"L1-{number:02}" for number in range(21, 35))  # none of them ever fires
NO_DECKS = {"level1": 0, "level2": 0, "level3": 0}


def test_a_player_with_no_action_passes():
    state = start(
        "L3-23", archive="L3-31", display="L1-02 L1-03 L1-04 L1-07 L2-02 L2-03 L2-04 L3-32 L3-33", heat=5
    )
    assert legal(state) == {"end"}
    assert play(state, "end") == [Passed(0), TurnStarted(1, 1)]


def stuck(**position):
    empty = {"level1": [None] * 4, "level2": [None] * 3, "level3": [None] * 2}
    seats = [{"spheres": {"heat": 5}}, {"spheres": {"atomic": 5}}]
    return game.new(
        "gizmos", seed=1, position={"seats": seats, "display": empty, "deck_sizes": NO_DECKS} | position
    )


def test_a_round_in_which_everyone_passes_ends_the_game():
    state = stuck()
    play(state, "end", "end")
    assert state.is_over


def test_passes_in_different_rounds_do_not_add_up():
    state = stuck(current_player=1)
    play(state, "end", "end")
    assert not state.is_over
    play(state, "end")
    assert state.is_over


def test_the_sixteenth_gizmo_lets_the_round_finish():
    state = start(FOURTEEN, display="L1-05", heat=1, players=3, round=9)
    assert EndTriggered(0, 9) in play(state, "build L1-05 heat")
    play(state, "end", "pick heat", "end", "pick heat")
    assert (state.is_over, state.winners) == (False, ())
    assert play(state, "end") == [GameEnded(2, (0,))]
    assert not state.legal_actions()


def test_fifteen_gizmos_and_three_of_level_3_end_nothing():
    state = start("L3-25 L3-26 L3-27 " + FOURTEEN[: -4 * len(" L1-00")], display="L1-05", heat=1)
    play(state, "build L1-05 heat", "end", "pick heat", "end")
    assert (len(me(state).gizmos), state.is_over) == (15, False)


def test_seventeen_gizmos_end_the_game_as_sixteen_do():
    state = start(FOURTEEN.replace("L1-21", "L3-08"), display="L1-05 L1-06", heat=1)
    log = play(state, "build L1-05 heat", "use L3-08", "build L1-06", "end", "pick heat", "end")
    assert (len(me(state).gizmos), state.is_over) == (17, True)
    assert log.count(EndTriggered(0, 1)) == 1


def test_the_last_seats_fourth_level_3_card_ends_the_game_with_that_turn():
    rival = {"gizmos": ["L3-25", "L3-27", "L3-29"], "spheres": {"atomic": 4}}
    state = start(rival=rival, display="L3-35", current_player=1)
    play(state, "build L3-35" + " atomic" * 4, "end")
    assert state.winners == (1,)


def test_round_100_is_the_last():
    state = start(round=99, current_player=1)
    assert play(state, "pick heat", "end")[-2:] == [EndTriggered(0, 100), TurnStarted(0, 100)]
    play(state, "pick heat", "end", "pick atomic", "end")
    assert state.is_over


def test_a_score_is_cards_tokens_and_end_of_game_cards_whose_copies_add_up():
    state = start("L3-31 L3-32 L3-33 L2-05", archive="L3-21", tokens=50, heat=4)
    assert state.score_parts(0) == {"gizmos": 3, "tokens": 50, "bonus": 104}
    assert state.scores == (157, 0)


def winner(first, second):
    position = {"seats": [first, second], "round": 100, "current_player": 1}
    state = game.new("gizmos", seed=1, position=position)
    play(state, "research 1", "skip", "return", "end")
    return state.winners


def test_ties_go_to_more_gizmos_then_more_spheres_then_the_later_seat():
    assert winner({"tokens": 2}, {"gizmos": ["L1-01"]}) == (0,)
    assert winner({"gizmos": ["L1-01"]}, {"tokens": 1, "spheres": {"heat": 5}}) == (0,)
    assert winner({"spheres": {"heat": 1}}, {}) == (0,)
    assert winner({}, {}) == (1,)
