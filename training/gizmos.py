"""Trains Gizmos' evaluation for two players: `python -m training.gizmos` goes on from the checkpoint.

Many games are played in step, so that one product of matrices serves them all. Each seat takes the action
that looks best, a little at random, and every decision learns from those after it (TD(λ)).
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from random import Random
from typing import Any, NamedTuple

import numpy as np

from game import catalog
from game.bots.network import LARGEST_INPUT, Network
from game.core.box import MOST_PLAYERS
from game.gizmos.bots.catalogue import Catalogue, Ints
from game.gizmos.bots.choices import Decision, choices
from game.gizmos.bots.evaluation import LEAD, OUTPUTS, Evaluation, Values, input_names, result, worths
from game.gizmos.components import Components
from game.gizmos.state import GizmosState
from training.gizmos_boxes import varied
from training.learner import Floats, Head
from training.trainer import Experience, Recipe, Trainer, joined, main, td_targets

# Of each 30 games: how many, with what numbers of players, and whether the box is varied.
Lots = Sequence[tuple[int, Sequence[int], bool]]

# A decision learns from about so many after it, for each seat. With 6 the result reaches the opening sooner,
# which makes its chances less even, but the targets are so noisy that play stops improving.
HORIZON = 1.5
HORIZON_IN_A_GROUP = 2  # of the seat's own decisions
NOISE = 1.0  # the most by which self-play misjudges an action, in points
WILD_NOISE, WILD_ODDS = 14.0, 0.07  # now and then it tries something quite different
HEAD_START_ODDS, LONGEST_HEAD_START = 0.1, 12
LONGEST_GAME = 40  # rounds; only an untrained network or an odd box gets there
IN_STEP = 200  # games of a duel


class Ply(NamedTuple):
    """The decisions of the games that are still going: a row of each array for each of them."""

    games: Ints
    inputs: Ints
    seats: Ints
    leads: Ints
    values: Values
    regrets: Values


def play(lots: Lots, network: Network, seed: int, games: int) -> Experience:
    random, parts = Random(seed), []
    for share, players, is_varied in lots:
        box = varied(random) if is_varied else _shipped()
        seats = random.choice(players)
        states = [_new_game(box, seats, random.getrandbits(40)) for _ in range(max(1, games * share // 30))]
        for state in states:
            if random.random() < HEAD_START_ODDS:
                state.head_start = tuple(random.randrange(LONGEST_HEAD_START) for _ in range(seats))
        parts.append(_experience(states, list(_plies(Evaluation(network, Catalogue(box)), states, random))))
    return joined(parts)


def _plies(evaluation: Evaluation, states: Sequence[GizmosState], random: Random) -> Iterator[Ply]:
    while going := {
        game: decision for game, state in enumerate(states) if (decision := _next_decision(state))
    }:
        decisions = list(going.values())
        values, inputs, seats, leads = evaluation.judge(decisions)
        best, chosen, start = [], [], 0
        for (state, actions), worth in zip(decisions, worths(values, decisions), strict=True):
            noise = WILD_NOISE if random.random() < WILD_ODDS else NOISE
            guesses = [each + noise * random.random() for each in worth]
            choice = guesses.index(max(guesses))
            state.perform(actions[choice])
            best.append(start + worth.index(max(worth)))
            chosen.append(start + choice)
            start += len(actions)
        values = values.transpose(2, 0, 1)
        made = values[chosen]
        yield Ply(
            np.array([*going]), inputs[chosen], seats.T[chosen], leads.T[chosen], made, values[best] - made
        )


def _next_decision(state: GizmosState) -> Decision | None:
    while not state.is_over:
        if state.round == LONGEST_GAME:
            state.last_round = state.round
        if len(actions := choices(state)) > 1:
            return Decision(state, actions)
        state.perform(actions[0])
    return None


def _experience(states: Sequence[GizmosState], plies: Sequence[Ply]) -> Experience:
    games, inputs, seats, leads, values, regrets = map(np.concatenate, zip(*plies, strict=True))
    returns = np.empty(values.shape, np.float32)
    for game, state in enumerate(states):
        rows = games == game
        returns[rows] = _returns(state, seats[rows, 0], values[rows], regrets[rows])
    targets = np.full((len(games), 2, MOST_PLAYERS), np.nan, np.float32)
    targets[:, :, : seats.shape[1]] = np.take_along_axis(returns, seats[:, None], 2)
    targets[:, LEAD, : seats.shape[1]] -= leads
    return Experience(
        inputs.clip(-LARGEST_INPUT, LARGEST_INPUT).astype(np.int16), targets.reshape(len(games), -1)
    )


def _returns(final: GizmosState, movers: Ints, values: Values, regrets: Values) -> Floats:
    """In a group, a seat learns only from its own decisions: the others' see too little of its lab."""
    if final.players == 2:
        return td_targets(values, regrets, result(final), 1 - 1 / (2 * HORIZON))
    is_own = movers[:, None, None] == np.arange(final.players)
    return td_targets(values, regrets * is_own, result(final), 1 - is_own / HORIZON_IN_A_GROUP)


def duel(network: Network, reference: Network, games: int, players: int) -> float:
    """With no search. Each has every other seat, and each deal is played both ways round."""
    evaluations = [Evaluation(each, Catalogue(_shipped())) for each in (network, reference)]
    seated = [(_new_game(_shipped(), players, game // 2), game % 2) for game in range(games)]
    for lot in (seated[start : start + IN_STEP] for start in range(0, games, IN_STEP)):
        while going := [(decision, seat) for state, seat in lot if (decision := _next_decision(state))]:
            sides = [
                [each for each, seat in going if each.state.current_player % 2 ^ seat == n] for n in (0, 1)
            ]
            for evaluate, decisions in zip(evaluations, sides, strict=True):
                if decisions:
                    _play_best(evaluate, decisions)
    return sum(state.winners[0] % 2 == seat for state, seat in seated) / games


def _play_best(evaluate: Evaluation, decisions: Sequence[Decision]) -> None:
    for (state, actions), worth in zip(decisions, worths(evaluate(decisions), decisions), strict=True):
        state.perform(actions[worth.index(max(worth))])


def _shipped() -> Components:
    return catalog.shipped_components("gizmos")


def _new_game(box: Components, players: int, seed: int) -> GizmosState:
    return catalog.start(catalog.prepare("gizmos", players, seed, components=box))


RECIPE = Recipe(
    "gizmos",
    input_names(),
    [Head(name, is_chance=True) if "chance" in name else Head(name, scale=8, weight=0.5) for name in OUTPUTS],
    hidden=(256, 32),
    games_a_generation=300,
    reference_after=6_000,
    games_a_duel=1_000,
    rows_kept=400_000,
    uses=5,
    first_rate=1.5e-3,
    rate_halved_after=15_000,
    decay=0.15,
)


class GizmosTrainer(Trainer):
    lots: Lots = (26, [2], False), (4, [2], True)
    seats_in_a_duel = 2

    def play(self, spread: Callable[..., Any], seeds: Sequence[int], games: int) -> Sequence[Experience]:
        return list(spread(play, repeat(self.lots), repeat(self.network()), seeds, repeat(games)))

    def duel(self, network: Network, reference: Network, games: int) -> float:
        return duel(network, reference, games, self.seats_in_a_duel)


if __name__ == "__main__":
    main(RECIPE, GizmosTrainer)
