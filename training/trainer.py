"""Self-play training for any game, which can be stopped at any moment and goes on where it was.

A generation plays some games with the network so far, and then learns from the most recent generations.
`training/runs/<game>/` keeps the checkpoint, an early network as the reference, and a log of duels with it.
"""

import argparse
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

import numpy as np

from game.bots.network import Network
from game.bots.weights import packed, read_network, shipped_path
from game.core.chance import stream
from training.learner import Floats, Head, Inputs, Learner, RoughNetwork
from training.progress import Duel, append_duel, draw, read_duels

RUNS = Path(__file__).parent / "runs"
DOCS = Path(__file__).parent.parent / "docs"
BATCH = 512
STANDARDIZED_FOR = 30  # generations; after that, play has settled
STEPS_A_BLEND = 10
DUELS_APART = 1.5  # as a ratio of games played


class Experience(NamedTuple):
    inputs: Inputs  # a row for each position
    targets: Floats  # for each head: a chance from 0 to 1, a number in its own units, or NaN for none


@dataclass(frozen=True)
class Recipe:
    """The shape of one network, and the numbers of its training."""

    game: str
    inputs: Sequence[str]
    heads: Sequence[Head]
    hidden: Sequence[int]
    games_a_generation: int
    reference_after: int | None  # games; with none, it never duels
    games_a_duel: int
    rows_kept: int = 300_000
    uses: float = 4  # of each row
    first_rate: float = 2e-3
    rate_halved_after: int = 20_000  # games; it falls as one over their root
    decay: float = 0.1

    @property
    def outputs(self) -> list[str]:
        return [head.name for head in self.heads]


def td_targets(values: Any, regrets: Any, result: Any, trace: Any) -> Floats:
    """TD(λ) returns for one game's positions, in order. Each of `values` has the shape of `result`.

    A regret is the value of the best choice less that of the one made, so that exploring is not learnt.
    The `trace` is λ, or one for each value: at 1, nothing is learnt from that value.
    """
    targets, traces = np.empty(np.shape(values), np.float32), np.broadcast_to(trace, np.shape(values))
    for now in reversed(range(len(targets))):
        targets[now] = result
        result = regrets[now] + (1 - traces[now]) * values[now] + traces[now] * result
    return targets


class Trainer:
    """Learns from games and keeps its checkpoint. A game's own trainer says how to `play` and to `duel`."""

    def __init__(self, recipe: Recipe, folder: Path, out: Path) -> None:
        self._recipe, self._folder, self._out = recipe, folder, out
        self._learner = Learner(len(recipe.inputs), recipe.hidden, recipe.heads, seed=1)
        self._recent: deque[Experience] = deque()
        self.games = 0
        if (checkpoint := folder / "checkpoint.npz").exists():
            with np.load(checkpoint) as saved:
                if saved["inputs"].tolist() != list(recipe.inputs):
                    raise SystemExit(
                        f"{checkpoint} was made for other inputs: empty its folder to start anew"
                    )
                self._learner.restore(saved)
                self.games = int(saved["games"])

    def generation(self, jobs: int = 1, spread: Callable[..., Any] = map) -> Floats:
        """Plays, learns and saves. Gives each head's root mean square error."""
        games = -(-self._recipe.games_a_generation // jobs)
        seeds = [stream(self.games, f"self-play {job}") for job in range(jobs)]
        return self.absorb(self.play(spread, seeds, games), games * jobs)

    def network(self) -> Network:
        """The network so far, for self-play."""
        return RoughNetwork(self._learner.network())

    def absorb(self, played: Sequence[Experience], games: int) -> Floats:
        self.games += games
        errors = self._learn(joined(played))
        self._save()
        return errors

    def play(self, spread: Callable[..., Any], seeds: Sequence[int], games: int) -> Sequence[Experience]:
        """So many games from each seed. `spread` is a `map` over other processes."""
        raise NotImplementedError

    def duel(self, network: Network, reference: Network, games: int) -> float:
        """The share of so many games that the network wins."""
        raise NotImplementedError

    def _to_learn(self, recent: Experience) -> Experience:
        """A game may work its targets out again here, with the network as it now is."""
        return recent

    def _learn(self, fresh: Experience) -> Floats:
        recipe, learner, recent = self._recipe, self._learner, self._recent
        age = self.games // recipe.games_a_generation
        recent.append(fresh)
        # The first games are soon outgrown.
        wanted = min(2 + age // 4, 1 + recipe.rows_kept // len(fresh.inputs))
        while len(recent) > wanted:
            recent.popleft()
        inputs, targets = self._to_learn(joined(recent))
        learner.meet(fresh.inputs)
        if age <= STANDARDIZED_FOR:
            learner.standardize(inputs[:: len(recent)])
        rate = recipe.first_rate / (1 + 3 * self.games / recipe.rate_halved_after) ** 0.5
        # A checkpoint keeps no games, and the first few after it must not be learnt by heart.
        uses = recipe.uses * len(recent) / wanted
        blends = 1 + int(uses * len(fresh.inputs)) // (BATCH * STEPS_A_BLEND)
        random, errors = np.random.default_rng(self.games), []
        for _ in range(blends):
            for rows in random.integers(len(inputs), size=(STEPS_A_BLEND, BATCH)):
                errors.append(learner.learn(inputs[rows], targets[rows], rate, recipe.decay))
            learner.blend(1 / max(1, blends * min(age / 30, 10)))
        return np.sqrt(np.mean(errors, 0))

    def _save(self) -> None:
        recipe, checkpoint = self._recipe, BytesIO()
        np.savez(checkpoint, games=self.games, inputs=recipe.inputs, **self._learner.arrays())
        replace_file(self._folder / "checkpoint.npz", checkpoint.getvalue())
        weights = packed(self._learner.network(), recipe.inputs, recipe.outputs)
        replace_file(self._out, weights)
        is_due = recipe.reference_after is not None and self.games >= recipe.reference_after
        if is_due and not (self._folder / "reference.bin").exists():
            replace_file(self._folder / "reference.bin", weights)
            append_duel(self._folder, Duel(self.games, 0, 0.5))

    def measure(self, apart: float) -> None:
        """Duels with the reference, if the games played have grown by that ratio since the last duel."""
        recipe, duels = self._recipe, read_duels(self._folder)
        if duels and self.games > apart * duels[-1].trained:
            reference = read_network(self._folder / "reference.bin", recipe.inputs, recipe.outputs)
            won = self.duel(self._learner.network(), reference, recipe.games_a_duel)
            append_duel(self._folder, Duel(self.games, recipe.games_a_duel, won))
            print(f"{self.games} games: wins {won:.1%} against the reference", flush=True)


def joined(parts: Sequence[Experience]) -> Experience:
    return Experience(*map(np.concatenate, zip(*parts, strict=True)))


def replace_file(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    draft.write_bytes(contents)
    draft.replace(path)


def main(recipe: Recipe, make_trainer: type[Trainer]) -> None:
    """The command line."""
    parser = argparse.ArgumentParser(description=f"Goes on training {recipe.game}, and rewrites its weights.")
    parser.add_argument("--minutes", type=float, default=60, help="0 only measures and plots")
    parser.add_argument("--jobs", type=int, default=1, help="processes that play")
    parser.add_argument("--folder", type=Path, default=RUNS / recipe.game, help="an empty one starts anew")
    parser.add_argument("--out", type=Path, default=shipped_path(recipe.game))
    parser.add_argument("--plot", type=Path, default=DOCS / f"{recipe.game}-training.png")
    asked = parser.parse_args()
    trainer, began = make_trainer(recipe, asked.folder, asked.out), monotonic()
    with ProcessPoolExecutor(asked.jobs) as pool:
        while (seconds := monotonic() - began) < 60 * asked.minutes:
            errors = trainer.generation(asked.jobs, pool.map if asked.jobs > 1 else map)
            named = ", ".join(
                f"{name} {error:.3f}" for name, error in zip(recipe.outputs, errors, strict=True)
            )
            print(f"{trainer.games} games, {seconds:.0f} s; errors: {named}", flush=True)
            trainer.measure(DUELS_APART)
    trainer.measure(1)
    if duels := read_duels(asked.folder):
        draw(recipe.game, duels, asked.plot)
