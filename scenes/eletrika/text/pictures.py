"""The pieces that a lesson can show inside a sentence."""

from collections.abc import Mapping

from game.eletrika.components import KINDS
from scenes.eletrika.model.model import EletrikaModel
from sprites.eletrika.pieces.structures import ICON, structure_icon
from sprites.eletrika.pieces.tokens import flash, marker, pawn_icon, short_circuit
from sprites.eletrika.terrain.tiles import tile
from sprites.eletrika.terrain.trees import tree_icon
from sprites.ui.text import Inline

TILES = {
    "tile": ("field", "field", "field", "yellow", "yellow", "field"),
    "river": ("river", "field", "field", "river", "field", "field"),
    "lake": ("lake", "lake", "field", "field", "field", "lake"),
}


def pictures(model: EletrikaModel) -> Mapping[str, Inline]:
    colour = model.colour(next(iter(model.client.own), 0))
    return {
        **{kind: Inline(structure_icon(kind), (ICON * 0.92, ICON * 0.86)) for kind in KINDS},
        **{name: Inline(tile(edges), (186, 176)) for name, edges in TILES.items()},
        "forest": Inline(tree_icon(), (36, 34)),
        "pawn": Inline(pawn_icon(colour), (40, 46)),
        "marker": Inline(marker(colour, 2), (54, 52)),
        "short circuit": Inline(short_circuit(), (60, 54)),
        "power": Inline(flash(), (44, 56)),
    }
