"""Fits the evaluation of Gizmos by self-play: `python -m training.gizmos` rewrites the shipped weights.

Each generation plays some games with the network so far, a little at random, and then moves the network
towards what its own later judgements and the results say (TD(λ)) over the most recent games.
"""

from collections import deque
from pathlib import Path
from statistics import mean
from time import process_time
from typing import NamedTuple

import numpy as np

import game
from game.core.chance import Chance, stream
from game.gizmos.bots.evaluation import INPUTS, Evaluation, Judge, final_value
from game.gizmos.bots.forecast import choices, foresee
from game.gizmos.bots.network import SHIPPED, Weights
from game.gizmos.state import GizmosState
from training.fitting import in_whole_numbers, joined, row, run, write_rows
from training.perceptron import Array, Perceptron

SEED = 1
GENERATIONS = 40
GAMES_A_GENERATION = 150
GENERATIONS_KEPT = 30
PLAYERS = (2, 2, 2, 2, 2, 2, 2, 2, 3, 4)
HIDDEN_UNITS = 48
TRACE = 0.6  # λ
NOISE = 0.8  # the most by which self-play misjudges an action, in points
WILD_WHIM, WILD_ODDS = 5.0, 0.08  # now and then it tries something quite different
FIRST_RATE, HALVED_AFTER = 3e-3, 5  # generations
OUTPUTS = ("lead", "score")


class Experience(NamedTuple):
    """A row for each decision. Those of one seat in one game follow one another."""

    inputs: Array
    bases: Array  # what the OUTPUTS are added to
    regrets: Array  # what the choice gave up by exploring
    results: Array  # at the end of its game
    to_come: Array  # how many more decisions the seat made


def play(state: GizmosState, evaluation: Evaluation, chance: Chance) -> list[Experience]:
    decisions: list[list[tuple[tuple[int, ...], int, int, float]]] = [[] for _ in range(state.players)]
    while not state.is_over:
        actions, chosen = choices(state), 0
        if len(actions) > 1:
            judge = Judge(evaluation, state, state.current_player)
            forecasts = [foresee(state, action) for action in actions]
            values = [judge.value(forecast) for forecast in forecasts]
            whim = WILD_WHIM if chance.fraction() < WILD_ODDS else NOISE
            guesses = [value + whim * chance.fraction() for value in values]
            chosen = guesses.index(max(guesses))
            regret = max(values) - values[chosen]
            decisions[state.current_player].append((*judge.example(forecasts[chosen]), regret))
        state.perform(actions[chosen])
    return [
        Experience(
            _array([inputs for inputs, *_ in made]),
            _array([(lead, score) for _, lead, score, _ in made]),
            _array([(regret, 0) for *_, regret in made]),
            _array([(final_value(state, seat), state.scores[seat])] * len(made)),
            _array(range(len(made) - 1, -1, -1)),
        )
        for seat, made in enumerate(decisions)
    ]


def _array(rows: object) -> Array:
    return np.array(rows, dtype=np.float32)


def targets(network: Perceptron, seen: Experience) -> Array:
    values = network.predict(seen.inputs) + seen.bases
    returns = seen.results.copy()
    for to_come in range(1, int(seen.to_come.max()) + 1):
        later = np.flatnonzero(seen.to_come == to_come) + 1
        returns[later - 1] = seen.regrets[later] + (1 - TRACE) * values[later] + TRACE * returns[later]
    return returns - seen.bases


def whole_weights(network: Perceptron) -> Weights:
    inputs, bias, outputs = in_whole_numbers(network)
    rows = iter(inputs)
    return {group: {name: next(rows) for name in names} for group, names in INPUTS.items()} | {
        "hidden": {"bias": bias},
        "outputs": dict(zip(OUTPUTS, outputs, strict=True)),
    }


def write(weights: Weights, path: Path) -> None:
    lines = []
    for group, rows in weights.items():
        lines += [f"{group}:", *(f"  {row(name, its_weights)}" for name, its_weights in rows.items())]
    write_rows(path, "gizmos", lines)


def fit(generations: int, path: Path) -> None:
    chance = Chance(stream(SEED, "gizmos self-play"))
    network = Perceptron(sum(map(len, INPUTS.values())), HIDDEN_UNITS, len(OUTPUTS), SEED)
    recent: deque[Experience] = deque()
    for generation in range(generations):
        states = [_new_game(chance) for _ in range(GAMES_A_GENERATION)]
        evaluation = Evaluation(whole_weights(network), states[0].components)
        recent.append(joined([part for state in states for part in play(state, evaluation, chance)]))
        if len(recent) > min(GENERATIONS_KEPT, 2 + generation // 2):  # the first games are soon outgrown
            recent.popleft()
        seen = joined(recent)
        if not generation:
            network.standardise(seen.inputs)
        rate = FIRST_RATE * HALVED_AFTER / (HALVED_AFTER + generation)
        for _ in range(max(1, 12 // len(recent))):
            error = network.learn(seen.inputs, targets(network, seen), rate)
        write(whole_weights(network), path)
        print(
            f"generation {generation + 1}: {mean(state.round for state in states):.1f} rounds,"
            f" {mean(mean(state.scores) / state.round for state in states):.3f} points a turn,"
            f" error {error:.2f}, {process_time():.0f} s",
            flush=True,
        )


def _new_game(chance: Chance) -> GizmosState:
    state = game.new("gizmos", chance.choice(PLAYERS), chance.below(2**40))
    assert isinstance(state, GizmosState)
    return state


if __name__ == "__main__":
    run(fit, __doc__, GENERATIONS, SHIPPED)
