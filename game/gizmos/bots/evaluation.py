"""The fitted evaluation. A value is the lead that a seat can expect at the end, with a bonus for winning."""

from typing import NamedTuple

from game.bots.hidden_layer import Signal
from game.gizmos.actions import Action
from game.gizmos.board.lab import Lab
from game.gizmos.bots.catalogue import Catalogue
from game.gizmos.bots.engine import Engine, EngineInputs, buying_power, engine_of, to_go
from game.gizmos.bots.forecast import Forecast, at_rest, foresee
from game.gizmos.bots.network import Network, Weights, shipped_weights
from game.gizmos.bots.prospects import ProspectInputs, Prospects
from game.gizmos.components import Components
from game.gizmos.state import GizmosState

WIN = 6  # points added for a win and taken for a loss
ENGINES_KEPT = 4_000
GIZMOS_A_LEVEL3 = 4  # how they compare as steps towards the end


class RaceInputs(NamedTuple):
    rivals: int
    rivals_to_move: int  # in this round
    time_left: int  # in gizmos, for whoever is nearest the end
    time_left_up_to_4: int
    lead: int  # over the best rival
    lead_up_to_6: int
    last_turn: int
    last_turn_of_all: int
    final_lead: int
    denied: int  # the appeal to the rival of the card taken
    denied_its_best: int  # by how much that beat its next choice


# The rival is the one with most points.
INPUTS = {
    "race": RaceInputs._fields,
    "engine": EngineInputs._fields,
    "prospects": ProspectInputs._fields,
    "rival_engine": EngineInputs._fields,
    "rival_prospects": ProspectInputs._fields,
}


class KnownEngine(NamedTuple):
    engine: Engine
    time_left: int
    as_own: Signal
    as_rival: Signal


class Evaluation:
    """The network, and what it has worked out about one box of components."""

    def __init__(self, weights: Weights, components: Components) -> None:
        self.network = Network(weights)
        self.components = components
        self.catalogue = Catalogue(components)
        self._engines: dict[tuple[str, ...], KnownEngine] = {}

    def engine(self, lab: Lab) -> KnownEngine:
        if known := self._engines.get(lab.gizmos):
            return known
        if len(self._engines) >= ENGINES_KEPT:
            self._engines.clear()
        engine, signal = engine_of(lab, self.components.ending), self.network.signal
        gizmos, level3 = to_go(lab, self.components.ending)
        known = self._engines[lab.gizmos] = KnownEngine(
            engine,
            min(gizmos, GIZMOS_A_LEVEL3 * level3),
            signal("engine", engine.inputs),
            signal("rival_engine", engine.inputs),
        )
        return known

    def values(self, state: GizmosState, actions: list[Action]) -> list[float]:
        judge = Judge(self, state, state.current_player)
        return [judge.value(foresee(state, action)) for action in actions]


class Judge:
    """The evaluation set up for one decision: it weighs what a seat might be left with after its turn."""

    def __init__(self, evaluation: Evaluation, state: GizmosState, seat: int) -> None:
        self._evaluation, self._network = evaluation, evaluation.network
        self._rivals, self._head_start = state.players - 1, state.head_start[seat]
        self._rivals_to_move = self._rivals - seat
        engines = [evaluation.engine(lab) for lab in state.labs]
        rounds_left = (state.last_round or evaluation.components.ending.rounds) - state.round
        self._time_left = min(rounds_left, *[known.time_left for known in engines])
        self._prospects = Prospects(evaluation.catalogue, state, seat, self._time_left)

        scores = state.scores
        rival = max([other for other in range(state.players) if other != seat], key=scores.__getitem__)
        self._rival_score, known = scores[rival], engines[rival]
        its_prospects = Prospects(evaluation.catalogue, state, rival, self._time_left)
        prospects, _ = its_prospects.of(at_rest(state, rival), known.engine)
        power = buying_power(state.rings[rival], state.labs[rival].converters)
        self._rival_wishes = its_prospects.wishes(power, known.engine)
        self._rival_fallback = max(prospects.displayed_runner_up, prospects.archived_now)
        self._rival_inputs = (*known.engine.inputs, *prospects)
        self._rival_signal = known.as_rival + self._network.signal("rival_prospects", prospects)

    def value(self, forecast: Forecast) -> float:
        signal, score = self._signal(forecast)
        return score - self._rival_score + self._network.output("lead", signal)

    def final_score(self, forecast: Forecast) -> float:
        signal, score = self._signal(forecast)
        return score + max(0, self._network.output("score", signal))

    def example(self, forecast: Forecast) -> tuple[tuple[int, ...], int, int]:
        """For the fitting: all the INPUTS, then the lead and the score that the outputs are added to."""
        race, known, prospects, score = self._describe(forecast)
        inputs = (*race, *known.engine.inputs, *prospects, *self._rival_inputs)
        return inputs, score - self._rival_score, score

    def _signal(self, forecast: Forecast) -> tuple[Signal, int]:
        race, known, prospects, score = self._describe(forecast)
        signal = self._network.signal
        total = self._rival_signal + known.as_own + signal("race", race) + signal("prospects", prospects)
        return total, score

    def _describe(self, forecast: Forecast) -> tuple[RaceInputs, KnownEngine, ProspectInputs, int]:
        known = self._evaluation.engine(forecast.lab)
        prospects, score = self._prospects.of(forecast, known.engine)
        score += self._head_start
        time_left, lead = min(self._time_left, known.time_left), score - self._rival_score
        last_of_all = not time_left and not self._rivals_to_move
        denied = self._rival_wishes.get(forecast.taken, 0) if forecast.taken else 0
        race = RaceInputs(
            self._rivals,
            self._rivals_to_move,
            time_left,
            min(time_left, 4),
            _within(lead, 25),
            _within(lead, 6),
            not time_left,
            last_of_all,
            _within(lead, 1) if last_of_all else 0,
            denied,
            max(0, denied - self._rival_fallback),
        )
        return race, known, prospects, score


def _within(number: int, limit: int) -> int:
    return limit if number > limit else -limit if number < -limit else number


def final_value(state: GizmosState, seat: int) -> int:
    scores = state.scores
    lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
    return lead + (WIN if seat in state.winners else -WIN)


_latest: list[Evaluation] = []


def shipped_evaluation(components: Components) -> Evaluation:
    """The last one is kept, since a game's views all bring equal components."""
    if not _latest or (_latest[0].components is not components and _latest[0].components != components):
        _latest[:] = [Evaluation(shipped_weights(), components)]
    return _latest[0]
