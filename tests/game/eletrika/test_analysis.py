from random import Random

import pytest

import game
from game.core.errors import IllegalAction
from game.eletrika.bots import analysis
from game.eletrika.bots.evaluator import shipped
from game.eletrika.bots.ladder import LADDER
from game.eletrika.bots.last_turn import is_last_turn
from game.eletrika.bots.odds import odds
from game.eletrika.entry import GAME

LINE = "plant:0 tower:0 substation:0 pole:0 city"


@pytest.fixture(autouse=True)
def brief_thought(monkeypatch):
    monkeypatch.setitem(LADDER, "expert", LADDER["expert"]._replace(work=60))


def lines_of(state, **arguments):
    return [*GAME.analyse(state.view(state.current_player), **arguments)][-1]


def plan_of(state, *notations):
    return tuple(map(state.parse, notations))


def played_until(state, is_reached):
    bot = GAME.bots["casual"](seed=1)
    while not is_reached(state):
        state.apply(bot.choose(state.view(state.current_player)))
    return state


@pytest.mark.parametrize(("players", "round_"), [(2, 0), (3, 0), (2, 9), (4, 5)])
def test_every_report_holds_distinct_legal_turns_best_first(players, round_):
    state = played_until(game.new("eletrika", players, 1), lambda state: state.round == round_)
    reports = [*GAME.analyse(state.view(0))]
    assert len(reports) > 1
    for lines in reports:
        assert len({frozenset(line.plan) for line in lines}) == len(lines) > 1
        assert [line.win for line in lines] == sorted((line.win for line in lines), reverse=True)
        for line in lines:
            assert state.view(0).what_if(*line.plan).ends_turn
            assert sum(line.chances) == pytest.approx(1) and 0 < line.win == line.chances[0] < 1
    assert any(line.sequel and line.sequel[0].seat == 1 for line in reports[-1])


def test_a_plan_that_is_asked_about_is_listed_once_and_giving_up_a_set_costs_about_its_worth(at):
    state = at(LINE).state
    best = lines_of(state)[0]
    waste = plan_of(state, *(f"abandon {q},0" for q in range(1, 5)), "end")
    lines = lines_of(state, plans=[waste, best.plan, waste])
    assert [line.plan for line in lines].count(best.plan) == 1
    assert lines[-1].plan == waste
    assert 3 < lines[0].lead - lines[-1].lead < 10


def test_a_plan_that_stops_short_is_judged_as_if_finished_well_and_an_illegal_one_is_refused(at):
    table = at(LINE, last_round=1)
    tile = plan_of(table.state, min(table.offers("tile")))
    leads = {
        line.plan: line.lead
        for line in lines_of(table.state, plans=[tile, (*tile, table.state.parse("end"))])
    }
    assert leads[tile] > leads[*tile, table.state.parse("end")] + 4
    with pytest.raises(IllegalAction):
        lines_of(table.state, plans=[plan_of(table.state, "end")])


def test_the_order_of_the_pile_changes_no_line(at):
    view = at(LINE).view
    assert lines_of(view.sample(Random(1))) == lines_of(view.sample(Random(2)))


def test_the_search_asks_the_evaluator_that_it_is_given(at):
    class Flattering:
        promise = shipped(2).promise

        def gains(self, rows, players):
            return [[own + 50, *others] for own, *others in shipped(2).gains(rows, players)]

    view = at(LINE).view
    *_, lines = analysis.analyse(view, evaluator=Flattering())
    assert lines[0].lead > 45 > lines_of(view.sample(Random(1)))[0].lead


def best_outcome(state, seat):
    """By trying every turn."""
    if state.is_over:
        scores = list(state.scores)
        return (seat in state.winners) / len(state.winners), scores.pop(seat) - max(scores)
    outcomes = []
    for action in state.legal_actions():
        if not str(action).startswith(("marker", "abandon")) and (state.main or str(action)[0] != "s"):
            after = state.copy()
            after.perform(action)
            outcomes.append(best_outcome(after, seat))
    return max(outcomes, default=(0, -99))


@pytest.mark.parametrize(("seed", "rules"), [(1, {}), (2, {}), (3, {"sets_per_turn": 2})])
def test_the_last_turn_is_exact(seed, rules):
    tiles = [f"T{number:02}" for number in Random(seed).sample(range(1, 49), 15)]
    deal = {"tiles": tiles, "bonus": ["plant", "tower", "substation", "pole", "city"]}
    state = played_until(game.new("eletrika", 2, seed, rules=rules, deal=deal), is_last_turn)
    state.open_tiles = (*state.playable_tiles[:1], None, None)
    best = lines_of(state)[0]
    assert (best.win, best.lead) == best_outcome(state, 1)


def test_a_last_turn_that_throws_the_win_away_has_no_chance_left(at):
    table = at(LINE.replace("0", "1"), current_player=1, last_round=1, scores=[5, 0])
    idle = plan_of(table.state, min(table.offers("tile")), "end")
    lines = lines_of(table.state, plans=[idle])
    assert (lines[0].win, lines[-1].plan, lines[-1].win, lines[-1].lead) == (1, idle, 0, -5)


def test_the_outlook_follows_the_lead_and_is_exact_at_the_end(at):
    level, ahead = GAME.outlook(at(LINE).state), GAME.outlook(at(LINE, scores=[10, 0]).state)
    assert ahead.chances[0] > level.chances[0] and ahead.leads[0] == pytest.approx(level.leads[0] + 10)
    over = played_until(at(LINE, last_round=1).state, lambda state: state.is_over)
    assert GAME.outlook(over) == ((1, 0), (over.scores[0], -over.scores[0]))


def test_of_three_equals_each_expects_to_trail_the_better_rival_and_less_so_near_the_end(at):
    early, late = (odds([20, 20, 20], at(LINE, players=3, **when).state) for when in ({}, {"last_round": 1}))
    assert early.chances == pytest.approx([1 / 3] * 3)
    assert early.leads[0] < late.leads[0] < 0


@pytest.mark.parametrize("players", [2, 4])
def test_every_state_of_a_game_has_an_outlook(players):
    state, rng = game.new("eletrika", players, 2, rules={"short_game": True}), Random(2)
    while not state.is_over:
        assert sum(GAME.outlook(state).chances) == pytest.approx(1)
        by_sort = {type(action): action for action in state.legal_actions()}
        state.apply(rng.choice(list(by_sort.values())))
