"""Seeing through the buildings, to the edges and forests that they hide."""

from collections.abc import Collection
from dataclasses import dataclass, field

from game.eletrika.grid import Cell

FAINTEST = 0.32


@dataclass
class SeeThrough:
    """Which structures are faded, and how far."""

    is_on: bool = False  # for all at once
    rested_on: Cell | None = None  # the cell that the hand stopped over, until it leaves it
    faded: dict[Cell, float] = field(default_factory=dict)  # from 0, which is solid, to 1

    def opacity(self, cell: Cell) -> float:
        return 1 - (1 - FAINTEST) * self.faded.get(cell, 0)

    def fade(self, wanted: Collection[Cell], step: float) -> None:
        """Take the wanted cells a step towards faded, and all others a step towards solid."""
        before, cells = self.faded, sorted({*self.faded, *wanted})
        shares = ((cell, before.get(cell, 0) + (step if cell in wanted else -step)) for cell in cells)
        self.faded = {cell: min(1, share) for cell, share in shares if share > 0}
