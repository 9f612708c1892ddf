"""What the two fitting scripts share."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from game.bots.hidden_layer import ONE
from training.perceptron import Perceptron

Columns = TypeVar("Columns", bound=tuple[Any, ...])


def joined(parts: Sequence[Columns]) -> Columns:
    """Named tuples of arrays, end to end."""
    return type(parts[0])(*map(np.concatenate, zip(*parts, strict=True)))


def in_whole_numbers(network: Perceptron) -> list[Any]:
    """The weights by input, the biases and the weights by output."""
    return [np.rint(part * ONE).astype(int).tolist() for part in network.plain()]


def row(name: str, weights: Iterable[int]) -> str:
    return f"{name}: {' '.join(map(str, weights))}"


def write_rows(path: Path, game: str, rows: Iterable[str]) -> None:
    heading = f"# Written by training/{game}.py. A row has a weight for each hidden unit, in {ONE}ths."
    path.write_text("\n".join([heading, *rows]) + "\n", encoding="utf-8")


def run(fit: Callable[[int, Path], None], description: str | None, generations: int, out: Path) -> None:
    """The command line, with these defaults."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--generations", type=int, default=generations)
    parser.add_argument("--out", type=Path, default=out)
    arguments = parser.parse_args()
    fit(arguments.generations, arguments.out)
