import numpy as np
import pytest

from game.bots.network import chance_of
from game.bots.weights import read_network
from game.gizmos.bots.evaluation import shipped_network
from training import gizmos
from training.learner import Head
from training.progress import read_duels
from training.trainer import Experience, Recipe, Trainer, td_targets


class ToyTrainer(Trainer):
    def play(self, spread, seeds, games):
        """A game that is won, three times in four, by whoever has more."""
        random = np.random.default_rng(seeds[0])
        inputs = random.integers(100, 120, (40 * games, 2), np.int16)
        lead = inputs[:, 0] - inputs[:, 1]
        won = random.random(len(lead)) < np.where(lead > 0, 0.75, 0.25)
        return [Experience(inputs, np.stack([won, abs(lead)], 1).astype(np.float32))]

    def duel(self, network, reference, games):
        return 0.6


HEADS = Head("win", is_chance=True), Head("gap", scale=10)
RECIPE = Recipe("toy", ["mine", "theirs"], HEADS, (16, 8), 200, 400, 50, first_rate=0.02)


def test_training_learns_chances_and_goes_on_from_its_checkpoint(tmp_path):
    out = tmp_path / "toy.bin"
    for generations in 5, 1:
        trainer = ToyTrainer(RECIPE, tmp_path, out)
        for _ in range(generations):
            errors = trainer.generation()
            trainer.measure(1.4)
    outputs = read_network(out, RECIPE.inputs, RECIPE.outputs).evaluate([[115, 105], [104, 112]])
    assert chance_of(outputs[:, 0]) == pytest.approx([0.75, 0.25], abs=0.06)
    assert outputs[:, 1] == pytest.approx([10, 8], abs=0.5)
    assert errors[1] < 0.5
    assert trainer.games == 1200
    assert read_duels(tmp_path) == [(400, 0, 0.5), (600, 50, 0.6), (1000, 50, 0.6)]


def test_a_return_mixes_later_values_with_the_result_and_forgives_exploring():
    assert td_targets([9, 2, 4], [0, 1, 0], 8, 0.5).tolist() == [5, 6, 8]


def test_a_seat_with_a_trace_of_one_learns_nothing_from_that_value():
    values, traces = [[9, 9], [2, 2], [4, 4]], [[0.5, 1], [1, 0.5], [0.5, 1]]
    assert td_targets(values, np.zeros(3), np.array([8, 8]), traces).tolist() == [[6, 5], [6, 8], [8, 8]]


def test_in_a_group_gizmos_own_network_for_groups_beats_the_one_for_two():
    group, pair = shipped_network("gizmos-group"), shipped_network("gizmos")
    assert gizmos.duel(group, pair, games=16, players=4) > 0.7
