"""Trains Eletrika's networks for two players: `python -m training.eletrika` goes on from the checkpoint.

One learns by TD(λ) what each seat has yet to gain. The other learns from the same games which ideas the
first will like, so that a search need try only a few.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import repeat
from pathlib import Path
from typing import Any

import numpy as np

from game.bots.network import Network
from game.eletrika.bots import features, ideas
from game.eletrika.bots.evaluator import PROMISE, VALUES, Networks
from training.eletrika_games import duel, self_play
from training.learner import Head
from training.trainer import Experience, Recipe, Trainer, main

RECIPE = Recipe(
    game="eletrika",
    inputs=features.NAMES,
    heads=[Head(VALUES[0], scale=2), Head(VALUES[1], scale=8, weight=2)],
    hidden=(128, 32),
    games_a_generation=25,
    reference_after=1000,
    games_a_duel=300,
    rows_kept=300_000,
    uses=20,
    rate_halved_after=6000,
    decay=0.15,
)
RANKING = replace(
    RECIPE,
    inputs=ideas.NAMES,
    heads=[Head(PROMISE[0])],
    hidden=(48, 16),
    uses=5,
    decay=0.02,
    reference_after=None,
)


class PairTrainer(Trainer):
    players: Sequence[int] = (2,)  # one is drawn for each game
    trace, steps_traced = 0.65, 12  # λ, and how far it matters

    def __init__(self, recipe: Recipe, folder: Path, out: Path) -> None:
        super().__init__(recipe, folder, out)
        self._ranking = Trainer(RANKING, folder / "ideas", out.with_stem(f"{out.stem}-ideas"))

    def play(self, spread: Callable[..., Any], seeds: Sequence[int], games: int) -> Sequence[Experience]:
        networks = Networks(self.network(), self._ranking.network())
        played = spread(self_play, repeat(networks), repeat(self.players), seeds, repeat(games))
        values, promises = zip(*played, strict=True)
        self._ranking.absorb(promises, games * len(seeds))
        return values

    def _to_learn(self, recent: Experience) -> Experience:
        """TD(λ) returns, from each row's step to its seat's next. Games are dear, so none is left stale."""
        network, count = self.network(), len(recent.inputs)
        values = np.concatenate([network.evaluate(recent.inputs), [[0, 0]]], dtype=np.float32)
        steps, ahead = recent.targets[:, :2], recent.targets[:, 2].astype(int)
        later = np.where(ahead, np.arange(count) + ahead, count)
        steps, returns = steps + (1 - self.trace) * values.take(later, 0), values
        for _ in range(self.steps_traced):
            returns[:count] = steps + self.trace * returns.take(later, 0)
        return Experience(recent.inputs, returns[:count])

    def duel(self, network: Network, reference: Network, games: int) -> float:
        """Both sides try the same ideas, so this measures the values alone."""
        ranking = self._ranking.network()
        return duel(Networks(network, ranking), Networks(reference, ranking), games, max(self.players))


if __name__ == "__main__":
    main(RECIPE, PairTrainer)
