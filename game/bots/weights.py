"""A network's file: a SHA-256 digest, then a NumPy archive of its arrays and its inputs' names."""

from collections.abc import Sequence
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np

from data import FOLDER
from game.bots.network import LARGEST_WEIGHT, WIDEST_LAYER, Layer, Network
from game.core.errors import reading_from, refusal
from game.core.problems import fault

LARGEST_FILE = 5_000_000
DIGEST_SIZE = sha256().digest_size


def name_for(weights: str, players: int) -> str:
    """Three or four players are a group, and have networks of their own."""
    return weights if players == 2 else f"{weights}-group"


def shipped_path(name: str) -> Path:
    return FOLDER / "weights" / f"{name}.bin"


def read_network(path: Path, inputs: Sequence[str], outputs: Sequence[str]) -> Network:
    """The network in a file. BadInput if it is damaged, or was made for other inputs or outputs."""
    network, *names = read_with_names(path)
    if names != [list(inputs), list(outputs)]:
        raise refusal(path, fault("weights.other_version"))
    return network


def read_with_names(path: Path) -> tuple[Network, list[str], list[str]]:
    """The network, and the names of its inputs and outputs."""
    with reading_from(path), path.open("rb") as file:
        digest, body = file.read(DIGEST_SIZE), file.read(LARGEST_FILE - DIGEST_SIZE)
    if sha256(body).digest() != digest:
        raise refusal(path, fault("weights.damaged"))
    arrays = np.load(BytesIO(body))
    inputs, outputs = arrays["inputs"].tolist(), arrays["outputs"].tolist()
    layers = [Layer(arrays[f"weights{n}"], arrays[f"bias{n}"]) for n in range(arrays["depth"])]
    if not _fit_together(layers, len(inputs), len(outputs)):
        raise refusal(path, fault("weights.damaged"))
    return Network(layers, arrays["least"], arrays["most"]), inputs, outputs


def _fit_together(layers: Sequence[Layer], width: int, outputs: int) -> bool:
    for weights, bias in layers:
        if weights.shape != (width, len(bias)) or width > WIDEST_LAYER or abs(weights).max() > LARGEST_WEIGHT:
            return False
        width = len(bias)
    return width == outputs


def packed(network: Network, inputs: Sequence[str], outputs: Sequence[str]) -> bytes:
    """The contents of a network's file."""
    arrays: dict[str, Any] = {"inputs": inputs, "outputs": outputs, "depth": len(network.layers)}
    for number, layer in enumerate(network.layers):
        arrays |= {f"weights{number}": layer.weights, f"bias{number}": layer.bias}
    body = BytesIO()
    np.savez_compressed(body, least=network.least, most=network.most, **arrays)
    return sha256(body.getvalue()).digest() + body.getvalue()
