from random import Random

import numpy as np
import pytest

import game
from game.bots.budget import Budget
from game.core.chance import Chance
from game.events import is_final
from game.gizmos.actions import Build
from game.gizmos.bots import analysis
from game.gizmos.bots.afterstates import afterstates
from game.gizmos.bots.catalogue import catalogue_of
from game.gizmos.bots.choices import Decision, choices
from game.gizmos.bots.evaluation import CHANCE, shipped_evaluation
from game.gizmos.bots.inputs import describe
from game.gizmos.bots.rollouts import BriefRollout, Rollout, play_out
from game.gizmos.bots.search import Search
from game.gizmos.entry import GAME
from tests.game.gizmos.plays import box_with, moments, play, start

LAST_ROUND = box_with(ending={"gizmos": 16, "level3": 4, "rounds": 12})


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(analysis, "WORK", 2500)


def lines_of(state, *plans):
    asked = [tuple(map(state.parse, plan.split(", "))) for plan in plans]
    *_, lines = GAME.analyse(state.view(state.current_player), None, asked)
    return lines, [next(line for line in lines if line.plan == plan) for plan in asked]


def test_an_afterstate_holds_what_the_rules_leave():
    for state in moments(seed=2, players=3, every=11):
        catalogue, actions, seat = catalogue_of(state.components), choices(state), state.current_player
        if len(actions) == 1:
            continue
        sides = afterstates(catalogue, [Decision(state, actions)]).sides
        for column, action in enumerate(actions):
            (after := state.copy()).perform(action)
            lab = after.labs[seat]
            assert tuple(sides.ring[:, column]) == after.rings[seat]
            assert (sides.engine.points[column], *sides.engine.limits[:, column]) == (lab.points, *lab[:3])
            assert np.count_nonzero(sides.archive[:, column]) == len(after.archives[seat])
            due = catalogue.effects[catalogue.piles([after.fired])].sum((0, 1))
            assert after.picks_left or state.picks_left or list(sides.due[:, column]) == list(due)


def test_a_position_has_the_same_values_alone_and_in_a_batch():
    decisions = [Decision(state, choices(state)) for state in moments(seed=1, players=4, every=23)]
    evaluate = shipped_evaluation(decisions[0].state.components, decisions[0].state.players)
    assert np.array_equal(evaluate(decisions), np.concatenate([evaluate([each]) for each in decisions], 2))


def test_the_inputs_name_no_colour():
    def inputs(colour, cards, row):
        state = start(cards, **{colour: 3}, row=row, box=bare)
        catalogue = catalogue_of(state.components)
        return describe(catalogue, afterstates(catalogue, [Decision(state, [state.parse(f"pick {colour}")])]))

    bare = box_with(row=2, levels={f"level{level}": {"display": 0, "removed": 0} for level in (1, 2, 3)})
    heat, battery = inputs("heat", "L1-08", ["heat"] * 2), inputs("battery", "L1-07", ["battery"] * 2)
    assert np.array_equal(heat.inputs["colours"], battery.inputs["colours"])


@pytest.mark.parametrize("players", [2, 3])
def test_lines_are_ranked_whole_plans_that_use_nothing_hidden(players):
    for state in moments(seed=7, players=players, every=83):
        lines, _ = lines_of(state)
        assert lines == lines_of(state.view(state.current_player).sample(Random(1)))[0]
        assert [line.win for line in lines] == sorted((line.win for line in lines), reverse=True)
        for line in lines:
            assert line.win == line.chances[state.current_player] and sum(line.chances) == pytest.approx(1)
            after = state.copy()
            stops = [is_final(after.apply(action)) or after.is_over for action in line.plan]
            assert stops == [False] * (len(stops) - 1) + [True]


def test_lines_come_before_the_search_and_gain_a_sequel_from_it(monkeypatch):
    monkeypatch.setattr(analysis, "WORK", 8000)
    first, *_, last = GAME.analyse(game.new("gizmos", seed=1).view(0))
    assert len(first) == len(last) == analysis.LINES
    assert not first[0].sequel and {move.seat for move in last[0].sequel} == {0, 1}


def test_a_plan_that_is_asked_for_is_judged_however_poor():
    state = start("L1-16 L3-10", heat=2, display="L2-09")
    play(state, "build L2-09 heat heat")
    (best, *_), (wasteful,) = lines_of(state, "end")
    assert list(map(str, best.plan)) == ["use L1-16", "use L3-10", "end"]
    assert 2 < best.lead - wasteful.lead < 4


@pytest.mark.parametrize("plan", ["pick heat, end", "build L1-05 heat"])
def test_a_plan_that_is_illegal_or_goes_past_a_reveal_is_refused(plan):
    with pytest.raises(ValueError):
        lines_of(start(display="L1-05"), plan)


def last_turn(tokens):
    """Seat 1 has 7 points, and can make 2 with L1-09 and a free build, or 4 with L2-07 and the same."""
    last_seat = {"gizmos": ["L3-07", "L1-29"], "spheres": {"atomic": 3}}
    return start(
        tokens=tokens,
        rival=last_seat,
        display="L1-09 L1-10 L1-03 L1-31 L2-07",
        current_player=1,
        round=12,
        box=LAST_ROUND,
    )


def test_a_last_turn_is_won_or_lost_exactly(monkeypatch):
    monkeypatch.setattr(analysis, "WORK", 8000)
    (best, *_), (cheap, idle) = lines_of(last_turn(11), "build L1-09 atomic", "pick heat")
    assert (str(best.plan[0]), best.win, best.lead) == ("build L2-07 atomic atomic atomic", 1, 0)
    assert (cheap.win, cheap.lead, idle.win, idle.lead) == (0, -2, 0, -4)
    assert {line.win for line in lines_of(last_turn(30))[0]} == {0}


def test_a_sure_win_is_seen_with_no_time_to_think():
    (best, *_), *_ = GAME.analyse(last_turn(11).view(1), 0)
    assert best.win == 1


def test_the_search_follows_the_evaluator_that_it_is_given():
    def loves_building(decisions):
        builds = [isinstance(action, Build) for _, actions in decisions for action in actions]
        values = np.zeros((2, 2, len(builds)))
        values[CHANCE, 0] = builds
        return values

    state = start(heat=1, display="L1-05")
    search = Search(loves_building, state.view(0), [(a,) for a in choices(state)], Chance(1), Budget(1, None))
    assert [type(runner.plan[0]) for runner in search.contenders(1)] == [Build]


def test_the_outlook_uses_nothing_hidden():
    for state in moments(seed=6, players=3, every=7):
        assert GAME.outlook(state) == GAME.outlook(state.view(None).sample(Random(1)))


def test_the_outlook_starts_even_and_ends_at_the_result():
    assert GAME.outlook(game.new("gizmos", seed=1)).chances == pytest.approx([0.5, 0.5], abs=0.15)
    play(state := last_turn(11), "pick heat", "end")
    assert GAME.outlook(state) == ((1, 0), (4, -4))


def test_the_outlook_prefers_building_to_a_wasted_turn():
    built, wasted = (start(heat=2, display="L2-09") for _ in range(2))
    play(built, "build L2-09 heat heat", "end")
    play(wasted, "research 3", "skip", "return", "end")
    assert GAME.outlook(built).leads[0] > GAME.outlook(wasted).leads[0] + 1


@pytest.mark.parametrize(("players", "heard"), [(2, 2), (3, 1), (4, 1)])
def test_in_a_group_a_rollout_is_evaluated_only_at_the_planners_own_turn(players, heard):
    state = game.new("gizmos", players, seed=1)
    rollout = Rollout(state, choices(state)[:1], turns=players)
    play_out([rollout], shipped_evaluation(state.components, players), Budget(1, None), lambda: False)
    assert (len(rollout.evaluations), rollout.state.current_player) == (heard, 0)


def test_a_brief_rollout_stops_before_any_rival_moves_and_has_seen_what_its_turn_revealed():
    view, found = game.new("gizmos", 4, seed=1).view(0), set()
    for deal in range(6):
        rollout = BriefRollout(view.imagine(Chance(deal)), [view.parse("research 1")], turns=4)
        play_out([rollout], shipped_evaluation(view.components, 4), Budget(1, None), lambda: False)
        assert rollout.state.current_player == 0 and len(rollout.evaluations) == 1
        found.add(rollout.values()[CHANCE, 0])
    assert len(found) > 1


def test_an_analysis_in_a_group_still_ends_with_the_rivals_replies(monkeypatch):
    monkeypatch.setattr(analysis, "WORK", 15_000)  # too little to get past the brief deals
    *_, lines = analysis.analyse(game.new("gizmos", 4, seed=1).view(0), None, ())
    assert {move.seat for move in lines[0].sequel} >= {1, 2, 3}


def test_in_a_group_a_build_that_ends_the_game_with_a_loss_has_no_chance(monkeypatch):
    monkeypatch.setattr(analysis, "WORK", 15_000)
    state = game.new("gizmos", 3, seed=0)
    bot = game.bots.create("strong", 0)
    while not (ending := [each for each in choices(state) if _ends_in_a_loss(state, each)]):
        state.apply(bot.choose(state.view(state.current_player)))
    _, (line,) = lines_of(state, str(ending[0]))
    assert line.win == 0


def _ends_in_a_loss(state, action):
    if state.last_round or state.current_player != state.players - 1 or state.stage != "action":
        return False
    (after := state.copy()).perform(action)
    return after.last_round and after.scores[-1] < max(after.scores)


def test_the_first_long_wave_is_not_sized_by_the_brief_ones(monkeypatch):
    raced, view = [], game.new("gizmos", 4, seed=1).view(0)

    def race(self, kind, wave, share):
        raced.append((kind, wave))
        self._budget.spend(wave * (1 if kind is BriefRollout else 7))
        return True

    monkeypatch.setattr(Search, "_race", race)
    plans = [(action,) for action in view.shortlist()[:2]]
    [*Search(shipped_evaluation(view.components, 4), view, plans, Chance(1), Budget(600, None)).waves(1)]
    assert [wave for kind, wave in raced if kind is BriefRollout] == [2, 4, 12, 36]
    assert [wave for kind, wave in raced if kind is Rollout][:2] == [2, 4]
