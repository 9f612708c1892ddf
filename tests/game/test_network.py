from fractions import Fraction
from itertools import pairwise
from math import exp, floor

import numpy as np
import pytest

from game.bots.network import (
    LARGEST_INPUT,
    LARGEST_UNIT,
    LARGEST_WEIGHT,
    UNIT_ONE,
    WEIGHT_ONE,
    Layer,
    Network,
    chance_of,
)
from game.bots.weights import packed, read_network
from game.core.errors import BadInput

INPUTS, OUTPUTS = [f"input{number}" for number in range(40)], ["win", "lead"]


def network_of(largest, widths=(40, 12, 6, 2), reach=LARGEST_INPUT):
    random = np.random.default_rng(1)
    layers = [
        Layer(*(random.integers(-largest, largest, shape, np.int32) for shape in ((fan_in, units), units)))
        for fan_in, units in pairwise(widths)
    ]
    return Network(layers, np.full(40, -reach, np.int16), np.full(40, reach, np.int16))


def in_fractions(network, inputs):
    units = [UNIT_ONE * number for number in inputs]
    for weights, bias in network.layers:
        sums = [
            Fraction(sum(map(int.__mul__, units, column)) + UNIT_ONE * offset, WEIGHT_ONE)
            for column, offset in zip(weights.T.tolist(), bias.tolist(), strict=True)
        ]
        units = [floor(min(max(total, 0), LARGEST_UNIT)) for total in sums]
    return [total / UNIT_ONE for total in sums]


@pytest.mark.parametrize(("weight", "number"), [(WEIGHT_ONE // 4, 20), (LARGEST_WEIGHT, LARGEST_INPUT)])
def test_a_network_loses_no_bit_even_at_its_bounds(weight, number):
    network, batch = network_of(weight), np.random.default_rng(2).integers(-number, number, (9, 40)).tolist()
    assert network.evaluate(batch).tolist() == [in_fractions(network, row) for row in batch]


def test_an_input_beyond_what_training_met_counts_as_the_furthest_that_it_did():
    network = network_of(WEIGHT_ONE, reach=7)
    far, furthest, near = network.evaluate([[10**9] * 40, [7] * 40, [6] * 40]).tolist()
    assert far == furthest != near


def test_a_chance_is_nearly_the_logistic_function():
    logits = [-30, -4, -1, 0, 0.5, 3, 30]
    assert chance_of(np.array(logits, float)) == pytest.approx([1 / (1 + exp(-x)) for x in logits], abs=1e-3)


def test_weights_come_back_from_their_file(tmp_path):
    network, path = network_of(WEIGHT_ONE), tmp_path / "weights.bin"
    path.write_bytes(packed(network, INPUTS, OUTPUTS))
    batch = [list(range(40))]
    assert read_network(path, INPUTS, OUTPUTS).evaluate(batch).tolist() == network.evaluate(batch).tolist()


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda whole: b"", "damaged"),
        (lambda whole: whole[:-1], "damaged"),
        (lambda whole: whole[:900] + bytes([whole[900] ^ 1]) + whole[901:], "damaged"),
        (lambda whole: whole.replace(b"\n", b"\r\n"), "damaged"),
        (lambda whole: packed(network_of(9, (40, 12, 3)), INPUTS, OUTPUTS), "damaged"),
        (lambda whole: packed(network_of(4 * LARGEST_WEIGHT), INPUTS, OUTPUTS), "damaged"),
        (lambda whole: packed(network_of(9), INPUTS[::-1], OUTPUTS), "another version"),
        (lambda whole: None, "cannot be read"),
    ],
)
def test_bad_weights_get_one_line(tmp_path, spoil, said):
    path = tmp_path / "weights.bin"
    if (contents := spoil(packed(network_of(WEIGHT_ONE), INPUTS, OUTPUTS))) is not None:
        path.write_bytes(contents)
    with pytest.raises(BadInput, match=rf"^[^\n]*weights\.bin: [^\n]*{said}[^\n]*$"):
        read_network(path, INPUTS, OUTPUTS)
