"""The search as the coach needs it: whole plans, several at once, and every seat's chance."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.bots.budget import Budget
from game.bots.lines import Line, Outlook
from game.bots.network import one_thread
from game.core.chance import Chance, stream
from game.core.errors import BadInput
from game.events import is_final
from game.gizmos.actions import END, Action, Build, Research
from game.gizmos.bots.choices import Decision, choices
from game.gizmos.bots.evaluation import CHANCE, LEAD, Evaluator, result, shipped_evaluation, worths
from game.gizmos.bots.rollouts import weigh
from game.gizmos.bots.search import RUNNERS, Plan, Runner, Search
from game.gizmos.state import GizmosState
from game.gizmos.view import GizmosView

SEED = 0  # fixed, so that one position always gets the same lines
WORK = 70_000
LINES = 4  # so many stay in the race to its end, however far behind
DEALS_ALONE = 40  # enough for a plan that has no rival


def analyse(
    view: GizmosView, think: float | None, plans: Sequence[Any], effort: float = 1
) -> Iterator[tuple[Line, ...]]:
    """See `game.bots.lines.Analyse`."""
    state = view.imagine(chance := Chance(stream(SEED, "gizmos analysis")))
    evaluate = shipped_evaluation(state.components, state.players)
    asked = [_checked(view, tuple(plan)) for plan in plans]
    budget = Budget(round(WORK * effort), think)
    with one_thread():
        candidates = dict.fromkeys([*_plans(evaluate, state, budget), *asked])
        search = Search(evaluate, view, list(candidates), chance, budget)
        yield _lines(_shown(search.runners, asked))
        for left in search.waves(1, wants_replies=True):
            kept = {*search.contenders(2 + int(RUNNERS * left)), *_shown(search.runners, asked)}
            search.runners = [runner for runner in search.runners if runner in kept]
            if deals := len(search.runners[0].utilities):
                yield _lines(_shown(search.runners, asked))
            if len(kept) == 1 and deals >= DEALS_ALONE:
                return
        yield _lines(_shown(search.runners, asked))


def _checked(view: GizmosView, plan: Plan) -> Plan:
    if not plan or view.what_if(*plan[:-1]).is_final:
        raise BadInput(
            "a plan has an action or more, and stops at one that reveals something or ends the turn"
        )
    view.what_if(*plan)
    return plan


def _plans(evaluate: Evaluator, state: GizmosState, budget: Budget) -> list[Plan]:
    """A plan for each action of the next real decision. It goes on with whatever looks best."""
    plans: list[Plan] = []
    going: list[tuple[Plan, GizmosState]] = [((), state)]
    while going:
        decisions = [Decision(state, choices(state)) for _, state in going]
        if len(going) + len(plans) == 1:
            steps = [(*going[0], action) for action in decisions[0].actions]
        else:
            weighed = zip(
                going, decisions, worths(weigh(evaluate, decisions, budget), decisions), strict=True
            )
            steps = [(*each, actions[worth.index(max(worth))]) for each, (_, actions), worth in weighed]
        going = []
        for plan, before, action in steps:
            after = before.copy()
            if is_final(after.perform(action)) or after.is_over:
                plans.append((*plan, action))
            else:
                going.append(((*plan, action), after))
    return plans


def _shown(runners: Sequence[Runner], asked: Sequence[Plan]) -> list[Runner]:
    """Those asked for and the best few, with only the best way to pay for a card."""
    distinct: dict[tuple[Action | str, ...], Runner] = {}
    for runner in runners:
        distinct.setdefault(tuple(a.card if isinstance(a, Build) else a for a in runner.plan), runner)
    best = list(distinct.values())[:LINES]
    return [runner for runner in runners if runner in best or runner.plan in asked]


def _lines(runners: Sequence[Runner]) -> tuple[Line, ...]:
    """The lead counts a little in the ranking. A chance that it overrules is held to the one above."""
    lines: list[Line] = []
    for runner in runners:
        (chances, leads), seat = runner.values.tolist(), runner.seat
        if lines and chances[seat] > lines[-1].win:
            chances = lines[-1].chances
        lines.append(Line(runner.plan, chances[seat], leads[seat], tuple(chances), runner.sequel))
    return tuple(lines)


def outlook(state: GizmosState) -> Outlook:
    """The values of what looks the mover's best action. A research in hand counts as yet to be drawn."""
    if state.is_over:
        values = result(state)
    else:
        if state.stage == "choose":
            actions: list[Action] = [Research(state.research_level)]
        else:
            actions = [END] if state.stage in ("chain", "return") else choices(state)
        decisions = [Decision(state, actions)]
        with one_thread():
            weighed = shipped_evaluation(state.components, state.players)(decisions)
        (worth,) = worths(weighed, decisions)
        values = weighed[:, :, worth.index(max(worth))]
    return Outlook(tuple(values[CHANCE].tolist()), tuple(values[LEAD].tolist()))
