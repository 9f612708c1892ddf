"""What a turn can be waiting for."""

from typing import Literal

Stage = Literal[
    "action",  # the turn's one action
    "chain",  # a fired gizmo, or the end of the turn
    # What the gizmo in use asks for.
    "pick",
    "file",
    "research",
    "free_build",
    # Within a research.
    "choose",  # a card to build or file, or neither
    "return",  # the order in which the rest go back
]
