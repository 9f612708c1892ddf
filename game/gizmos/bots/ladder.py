"""The eight levels: one bot with three dials. `docs/gizmos-bots.md` says how they were set."""

from typing import NamedTuple

from game.bots.budget import Budget
from game.bots.network import one_thread
from game.core.chance import Chance, stream
from game.gizmos.actions import Action, Build, File, Pick, Research
from game.gizmos.bots.choices import Decision, choices
from game.gizmos.bots.evaluation import FROZEN, LATEST, Evaluator, shipped_evaluation, worths
from game.gizmos.bots.search import RUNNERS, Search
from game.gizmos.cards import DrawSpheres, GainPoints
from game.gizmos.rules.legal import file_obstacle
from game.gizmos.rules.payments import most_units
from game.gizmos.state import GizmosState
from game.gizmos.view import GizmosView


class Level(NamedTuple):
    haste: float = 0  # how much it follows its impulses, in points
    noise: float = 0  # the most by which it misjudges the first action of a turn, in points
    work: int = 0  # of search, in a turn
    weights: str = FROZEN  # which further training leaves alone, so that the level does not drift


LADDER = {
    "novice": Level(haste=18, noise=40),
    "easy": Level(haste=5, noise=13),
    "casual": Level(haste=2.5, noise=7),
    "medium": Level(haste=1.25, noise=4.3),
    "sharp": Level(haste=0.8, noise=2.8),
    "strong": Level(haste=0.4, noise=1.6),
    "hard": Level(work=20_000),
    "expert": Level(work=240_000, weights=LATEST),
}

# What tempts a short-sighted player: a card on the table, or else a sphere.
IMPULSES: dict[type, float] = {Build: 2, Pick: 1, File: 0.5, Research: 0.5}
IMPULSE_A_POINT = 0.15  # what each of the card's points adds to that
CHEAP = 1  # the cost of a card that a sphere picked at random can pay
SHARE_PLANNED = 0.95  # of a turn's thinking, as a search can run over
KEPT_BACK = 0.35  # of what is left, when another decision may follow


class LadderBot:
    """The bot of one level: it searches, or takes what looks best at a glance."""

    def __init__(self, level: Level, seed: int, think: float | None = None) -> None:
        self._level, self._think = level, think
        self._chance = Chance(stream(seed, "gizmos bot"))
        self._turn = (0, 0)
        self._share_left = SHARE_PLANNED

    def choose(self, view: GizmosView) -> Action:
        turn = view.round, view.current_player
        if turn != self._turn or view.turn.stage == "action":
            self._turn, self._share_left = turn, SHARE_PLANNED
        state = view.imagine(self._chance)
        actions = choices(state)
        if len(actions) == 1:
            return actions[0]
        evaluate = shipped_evaluation(state.components, state.players, self._level.weights)
        with one_thread():
            decide = self._search if self._level.work else self._glance
            return decide(evaluate, view, Decision(state, actions))

    def _glance(self, evaluate: Evaluator, view: GizmosView, decision: Decision) -> Action:
        state, actions = decision
        decision = Decision(state, [action for action in actions if not _is_futile(state, action)] or actions)
        (worth,) = worths(evaluate([decision]), [decision])
        noise = 0 if _needs_care(decision) else self._level.noise
        guesses = [
            each + self._level.haste * _impulse(state, action) + noise * self._chance.fraction()
            for action, each in zip(decision.actions, worth, strict=True)
        ]
        return decision.actions[guesses.index(max(guesses))]

    def _search(self, evaluate: Evaluator, view: GizmosView, decision: Decision) -> Action:
        budget = Budget(self._level.work, self._think)
        search = Search(evaluate, view, [(action,) for action in decision.actions], self._chance, budget)
        goes_on = any(_leads_to_a_decision(decision.state, each.plan[0]) for each in search.contenders(2))
        for left in search.waves(self._share_left * (1 - KEPT_BACK if goes_on else 1)):
            search.runners = search.contenders(2 + int((RUNNERS - 1) * left * left))
            if len(search.runners) == 1:
                break
        self._share_left -= budget.share_used
        return search.runners[0].plan[0]


def _impulse(state: GizmosState, action: Action) -> float:
    points = state.cards[action.card].points if isinstance(action, Build) else 0
    return IMPULSES.get(type(action), 0) + IMPULSE_A_POINT * points


def _needs_care(decision: Decision) -> bool:
    """Whether noise could throw away what is free or a last turn, or clog the ring when cards are dear."""
    state, actions = decision
    if state.stage != "action" or state.last_round:
        return True
    can_build = any(isinstance(action, Build) for action in actions)
    return not can_build and all(state.cards[card].cost > CHEAP for card in state.displayed())


def _is_futile(state: GizmosState, action: Action) -> bool:
    """Whether it is a research that could find nothing to build, with no room to file."""
    if not isinstance(action, Research) or not file_obstacle(state):
        return False
    lab, most = state.lab, most_units(state.rings[state.current_player], state.ready_converters())
    deck = (card for card in state.cards.values() if card.level == action.level)
    return all(lab.cost_of(card, "research") > most[card.energy] for card in deck)


def _leads_to_a_decision(state: GizmosState, action: Action) -> bool:
    state = state.copy()
    state.perform(action)
    effects = [state.cards[gizmo].effects[0] for gizmo in state.fired]
    return state.stage != "chain" or not all(isinstance(each, DrawSpheres | GainPoints) for each in effects)
