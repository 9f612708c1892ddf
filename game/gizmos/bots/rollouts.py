"""Greedy rollouts, played in step so that one evaluation serves many. No seat sees what is hidden."""

from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np

from game.bots.budget import Budget
from game.bots.lines import Move
from game.gizmos.actions import END, Action
from game.gizmos.bots.choices import Decision, choices
from game.gizmos.bots.evaluation import Evaluator, Values, cards_on_offer, result, worths
from game.gizmos.state import GizmosState

# Work, in about the time that one more action takes to weigh.
A_BATCH, A_DECISION, A_MOVE = 130, 6, 2
CARDS_A_WORK = 30  # on offer, which make each action dearer


def weigh(evaluate: Evaluator, decisions: Sequence[Decision], budget: Budget) -> Values:
    state, actions = decisions[0].state, sum([len(decision.actions) for decision in decisions])
    budget.spend(
        A_BATCH + A_DECISION * len(decisions) + actions * (1 + cards_on_offer(state) // CARDS_A_WORK)
    )
    return evaluate(decisions)


def forgo_chain(state: GizmosState) -> None:
    """Before `end` is weighed, since the evaluation counts on every gizmo that has fired."""
    state.fired = ()


class Rollout:
    """A plan, and what follows it in one deal until so many more turns have begun.

    In a group only the planner's turns are evaluated, since a rival's evaluation may leave its lab out.
    """

    shows_replies = True

    def __init__(self, state: GizmosState, plan: Sequence[Action], turns: int) -> None:
        self.state, self._seat, self._turns_left = state, state.current_player, turns
        self.moves: list[Move] = []
        self.evaluations: list[Values] = []  # of the best action of each turn, or the result
        for action in plan:
            state.perform(action)

    def next_decision(self, budget: Budget) -> Decision | None:
        state = self.state
        while self._turns_left:
            if state.is_over:
                self.evaluations = [result(state)]
                break
            budget.spend(A_MOVE + len(state.fired) // 4)
            actions = choices(state)
            if decision := self._to_weigh(actions):
                return decision
            self._play(actions[0])
        return None

    def _to_weigh(self, actions: list[Action]) -> Decision | None:
        return Decision(self.state, actions) if len(actions) > 1 or self.state.stage == "action" else None

    def decide(self, action: Action, values: Values) -> None:
        if (state := self.state).stage == "action":
            self._turns_left -= 1
            if state.players == 2 or state.current_player == self._seat:
                self.evaluations.append(values.copy())
        if self._turns_left:
            self._play(action)
        else:
            self.moves.append(Move(state.current_player, action))

    def values(self) -> Values:
        """The later turns count for more, and the earlier ones take out some of the luck."""
        count = len(self.evaluations)
        weighted = [number * values for number, values in enumerate(self.evaluations, 1)]
        return reduce(np.add, weighted) / (count * (count + 1) // 2)

    def _play(self, action: Action) -> None:
        self.moves.append(Move(self.state.current_player, action))
        self.state.perform(action)


class BriefRollout(Rollout):
    """It stops as the planner's turn ends. That takes out the turn's own luck, at a fraction of the cost."""

    shows_replies = False

    def __init__(self, state: GizmosState, plan: Sequence[Action], turns: int) -> None:
        super().__init__(state, [action for action in plan if action != END], turns)
        if END in plan:
            forgo_chain(state)

    def _to_weigh(self, actions: list[Action]) -> Decision | None:
        if actions == [END] and self.state.current_player == self._seat and self.state.stage != "action":
            forgo_chain(self.state)
            return Decision(self.state, actions)
        return super()._to_weigh(actions)

    def decide(self, action: Action, values: Values) -> None:
        if action == END and self.state.current_player == self._seat:
            self.evaluations, self._turns_left = [values.copy()], 0
        else:
            super().decide(action, values)


def play_out(
    rollouts: Sequence[Rollout], evaluate: Evaluator, budget: Budget, is_late: Callable[[], bool]
) -> bool:
    """Plays them all to their ends, unless time runs out first."""
    while going := [(each, decision) for each in rollouts if (decision := each.next_decision(budget))]:
        if is_late():
            return False
        rollouts, decisions = zip(*going, strict=True)
        values, start = weigh(evaluate, decisions, budget), 0
        for (rollout, (_, actions)), worth in zip(going, worths(values, decisions), strict=True):
            best = worth.index(max(worth))
            rollout.decide(actions[best], values[:, :, start + best])
            start += len(actions)
    return True
