"""Fits the evaluation of Eletrika by self-play: `python -m training.eletrika` rewrites the shipped weights.

Each generation plays some games one turn deep, a little at random, and then moves the network towards what
its own later judgements and the results say (TD(λ)). The first generation plays by the medium bot's rules.
"""

from collections import deque
from itertools import islice
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import NamedTuple

import numpy as np

import game
from game.core.chance import Chance, stream
from game.eletrika.actions import End
from game.eletrika.bots.features import Features, features_of
from game.eletrika.bots.medium import rule_of_thumb
from game.eletrika.bots.network import SHIPPED, Network, Weights
from game.eletrika.bots.options import Evaluation, lead, usual_options
from game.eletrika.bots.sketch import Sketch
from game.eletrika.state import EletrikaState
from training.fitting import in_whole_numbers, joined, row, run, write_rows
from training.perceptron import Array, Perceptron

SEED = 1
GENERATIONS = 30
GAMES_A_GENERATION = 60
GENERATIONS_KEPT = 20
PLAYERS = (2, 2, 2, 2, 3, 4)
HIDDEN_UNITS = 32
TURNS_COMPARED = 12
TRACE = 0.6  # λ
NOISE, WILD_WHIM = 0.5, 8.0  # the most by which self-play misjudges a turn, in MW
WILD_ODDS = (0.03, 0.03, 0.1, 0.1, 0.5)  # one is drawn for each seat, so that poor rivals are met too
SHARED_LUCK = 0.6  # how much of an error is ignored when all seats share it, since it decides no game
FIRST_RATE, RATE_HALVED_BY = 3e-3, 3  # generations
ROWS_A_GENERATION = 500_000


class Experience(NamedTuple):
    """A row for each seat after each turn."""

    features: Array
    scores: Array
    regrets: Array  # what the seat lost or gained because the turn was not the best one seen
    players: Array
    to_come: Array  # turns of the game
    moment: Array  # 1 in the first row of each turn


def play(state: EletrikaState, evaluate: Evaluation, chance: Chance) -> Experience:
    wild_odds = [chance.choice(WILD_ODDS) for _ in range(state.players)]
    features: list[Features] = []
    scores: list[int] = []
    regrets: list[float] = []
    sketch = Sketch.of(state)
    while not state.is_over:
        seat = state.current_player
        found = list(islice(usual_options(sketch, evaluate), TURNS_COMPARED))
        whim = WILD_WHIM if chance.fraction() < wild_odds[seat] else NOISE
        best = max(found, key=lambda option: lead(option.forecast, seat))
        chosen = max(found, key=lambda option: lead(option.forecast, seat) + whim * chance.fraction())
        for action in chosen.turn:
            # In the set-up a tile ends the turn, and a survey can be wrong about a set.
            if not (state.current_player != seat and isinstance(action, End)) and not state.why_not(action):
                state.perform(action)
        sketch = Sketch.of(state)
        features += features_of(sketch)
        scores += state.scores
        regrets += [hoped - got for hoped, got in zip(best.forecast, chosen.forecast, strict=True)]
    rows, players = np.arange(len(scores)), state.players
    columns = features, scores, regrets, [players] * len(rows), rows[::-1] // players, rows % players == 0
    return Experience(*(np.array(column, np.float32) for column in columns))


def targets(network: Perceptron, seen: Experience) -> Array:
    """The MW that each row's seat went on to gain."""
    expected = seen.scores + network.predict(seen.features)[:, 0] * _is_playing(seen)
    finals = seen.scores.copy()
    for to_come in range(1, int(seen.to_come.max()) + 1):
        now = np.flatnonzero(seen.to_come == to_come)
        later = now + seen.players[now].astype(int)
        finals[now] = seen.regrets[later] + (1 - TRACE) * expected[later] + TRACE * finals[later]
    moments = np.cumsum(seen.moment.astype(int))
    shared = np.bincount(moments, finals - expected)[moments] / seen.players
    gains: Array = (finals - SHARED_LUCK * shared - seen.scores).astype(np.float32)
    return gains


def _is_playing(seen: Experience) -> np.ndarray:
    playing: np.ndarray = seen.features[:, Features._fields.index("turns_left")] > 0
    return playing


def learn(network: Perceptron, seen: Experience, rate: float) -> float:
    playing = _is_playing(seen)
    for _ in range(max(2, ROWS_A_GENERATION // len(playing))):
        error = network.learn(seen.features[playing], targets(network, seen)[playing, None], rate)
    return error


def whole_weights(network: Perceptron) -> Weights:
    features, bias, (output,) = in_whole_numbers(network)
    return dict(zip(Features._fields, features, strict=True)) | {"bias": bias, "output": output}


def write(weights: Weights, path: Path) -> None:
    write_rows(path, "eletrika", map(row, weights, weights.values()))


def fit(generations: int, path: Path) -> None:
    chance = Chance(stream(SEED, "eletrika self-play"))
    network = Perceptron(len(Features._fields), HIDDEN_UNITS, 1, SEED)
    evaluate: Evaluation = rule_of_thumb
    recent: deque[Experience] = deque()
    for generation in range(generations):
        states = [_new_game(chance) for _ in range(GAMES_A_GENERATION)]
        recent.append(joined([play(state, evaluate, chance) for state in states]))
        if len(recent) > min(GENERATIONS_KEPT, 3 + generation * 3 // 4):  # the first games are soon outgrown
            recent.popleft()
        seen = joined(recent)
        if not generation:
            network.standardise(seen.features)
        error = learn(network, seen, FIRST_RATE / (1 + generation / RATE_HALVED_BY))
        write(whole_weights(network), path)
        evaluate = Network(whole_weights(network)).evaluate
        print(
            f"generation {generation + 1}: {fmean(fmean(state.scores) for state in states):.1f} MW each,"
            f" {sum(not state.power.network for state in states)} games with no line,"
            f" error {error:.2f}, {process_time():.0f} s",
            flush=True,
        )


def _new_game(chance: Chance) -> EletrikaState:
    state = game.new("eletrika", chance.choice(PLAYERS), chance.below(2**40))
    assert isinstance(state, EletrikaState)
    return state


if __name__ == "__main__":
    run(fit, __doc__, GENERATIONS, SHIPPED)
