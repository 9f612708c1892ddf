"""A race between the likeliest plans: each is played on through the same imagined deals."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt

import numpy as np

from game.bots.budget import Budget
from game.bots.lines import Move
from game.core.chance import Chance
from game.gizmos.actions import END, Action
from game.gizmos.bots.choices import Decision
from game.gizmos.bots.evaluation import CHANCE, LEAD, Evaluator, Values, result
from game.gizmos.bots.last_turn import may_end, sure_win
from game.gizmos.bots.rollouts import BriefRollout, Rollout, forgo_chain, play_out, weigh
from game.gizmos.state import GizmosState
from game.gizmos.view import GizmosView

Plan = tuple[Action, ...]

LEAD_WORTH = 0.01  # of a point, in chance of winning: it steadies the race, and plays on in a decided game
PRIOR_DEALS = 5  # a prior is about as telling as so many deals
LUCK = 0.09  # the usual spread of the gap between two plans in one deal
DOUBT = 2.0  # how many standard errors a runner may be behind
RUNNERS = 8
FIRST_WAVE, LARGEST_WAVE = 2, 100  # in deals, and in rollouts
FEWEST_TURNS, MOST_TURNS, DEALS_A_TURN = 2, 5, 12  # a longer rollout tells more, but only over many deals
BRIEF_DEALS = 50  # come first in a group, where the rivals' turns would take most of the time
PROOF = 8  # deals; when so many all end the same way, the evaluation is no longer heard
MOST_PROVED = 60  # plans that are searched for a sure win, which is all of them in any usual box
CARDS_DEALT_A_WORK = 8
OVERRUN = 1.1  # of its share, to finish a wave


@dataclass(eq=False)
class Runner:
    """A plan in the race, and what has been seen of it."""

    plan: Plan
    seat: int
    prior: Values  # the evaluation of the plan itself
    is_sure: bool = False  # to win, and `prior` is then exact
    sequel: tuple[Move, ...] = ()
    utilities: list[float] = field(default_factory=list)  # by deal
    _total: Values | float = 0.0
    _ended: int = 0

    def add(self, rollout: Rollout) -> None:
        values = rollout.values()
        self.sequel = tuple(rollout.moves) if rollout.shows_replies else self.sequel
        self.utilities.append(self._utility(values))
        self._total = self._total + values
        self._ended += rollout.state.is_over

    @property
    def values(self) -> Values:
        deals = len(self.utilities)
        if self.is_sure or not deals:
            return self.prior
        mean = np.divide(self._total, deals)
        if self._ended == deals >= PROOF and mean[CHANCE, self.seat] in (0, 1):
            return mean
        return (PRIOR_DEALS * self.prior + self._total) / (PRIOR_DEALS + deals)

    @property
    def utility(self) -> float:
        return self._utility(self.values) + self.is_sure

    def _utility(self, values: Values) -> float:
        return float(values[CHANCE, self.seat] + LEAD_WORTH * values[LEAD, self.seat])

    def could_pass(self, leader: "Runner") -> bool:
        gaps = [theirs - own for theirs, own in zip(leader.utilities, self.utilities, strict=True)]
        mean, weight = fsum(gaps) / max(1, len(gaps)), PRIOR_DEALS + len(gaps)
        squares = PRIOR_DEALS * LUCK * LUCK + fsum([(gap - mean) * (gap - mean) for gap in gaps])
        return not leader.is_sure and leader.utility - self.utility <= DOUBT * sqrt(squares) / weight


class Search:
    """Flat Monte Carlo search over determinizations, run as a race that drops the plans that fall behind.

    All runners meet the same deals (common random numbers). A rollout is greedy, and is cut short and
    evaluated after a few turns. The evaluation of the plan itself is the prior.
    """

    def __init__(
        self, evaluate: Evaluator, view: GizmosView, plans: Sequence[Plan], chance: Chance, budget: Budget
    ) -> None:
        self._evaluate, self._view, self._chance, self._budget = evaluate, view, chance, budget
        state = view.imagine(chance)
        priors = weigh(evaluate, [_last_step(state, plan) for plan in plans], budget)
        self.runners = [Runner(plan, state.current_player, priors[:, :, n]) for n, plan in enumerate(plans)]
        self._rank()
        can_end = may_end(state)  # and then a brief rollout would stop short of the game's result
        self._may_be_brief = view.players > 2 and not (view.last_round or can_end)
        if can_end:
            for runner in self.runners[:MOST_PROVED]:
                if won := sure_win(state, runner.plan, budget):
                    runner.prior, runner.is_sure = result(won), True
            self._rank()

    def _rank(self) -> None:
        self.runners.sort(key=lambda runner: -runner.utility)

    def contenders(self, most: int = RUNNERS) -> list[Runner]:
        leader, *others = self.runners[:most]
        return [leader, *[runner for runner in others if runner.could_pass(leader)]]

    def waves(self, share: float, *, wants_replies: bool = False) -> Iterator[float]:
        """Races `runners`, within that share of the budget.

        Before each wave it gives how much of the share is left, and the caller may drop runners or stop.
        If it `wants_replies`, the first wave is never brief.
        """
        budget, deals, costs = self._budget, Counter[type[Rollout]](), dict[type[Rollout], float]()
        while (left := share - budget.share_used) > 0:
            yield left / share
            dealt = deals.total()
            is_brief = self._may_be_brief and dealt < BRIEF_DEALS and (dealt > 0 or not wants_replies)
            kind = BriefRollout if is_brief else Rollout  # each is sized by its own earlier waves
            wave = min(max(FIRST_WAVE, 2 * deals[kind]), max(1, LARGEST_WAVE // len(self.runners)))
            if (cost := costs.get(kind)) and not (wave := min(wave, int(left / (cost * len(self.runners))))):
                return
            began = budget.share_used
            if not self._race(kind, wave, share):
                return
            deals[kind] += wave
            costs[kind] = (budget.share_used - began) / (wave * len(self.runners))

    def _race(self, kind: type[Rollout], wave: int, share: float) -> bool:
        """A wave of deals counts only if there is time for all of it."""
        budget, view = self._budget, self._view
        turns = min(MOST_TURNS, FEWEST_TURNS + len(self.runners[0].utilities) // DEALS_A_TURN)
        turns = view.players if view.last_round or view.players > 2 else turns  # until its own next turn
        deals = [view.imagine(self._chance) for _ in range(wave)]
        budget.spend(wave * (len(view.cards) // CARDS_DEALT_A_WORK + len(self.runners)))
        rollouts = [(each, kind(deal.copy(), each.plan, turns)) for each in self.runners for deal in deals]
        in_time = play_out(
            [rollout for _, rollout in rollouts],
            self._evaluate,
            budget,
            lambda: budget.share_used > OVERRUN * share,
        )
        if in_time:
            for runner, rollout in rollouts:
                runner.add(rollout)
            self._rank()
        return in_time


def _last_step(state: GizmosState, plan: Plan) -> Decision:
    *before, last = plan
    if before or last == END:
        state = state.copy()
        for action in before:
            state.perform(action)
        if last == END:
            forgo_chain(state)
    return Decision(state, [last])
