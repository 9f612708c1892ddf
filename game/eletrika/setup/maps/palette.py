"""What our two tilesets hold, in the order of their pictures."""

from typing import NamedTuple

from data import FOLDER
from game.core.box import MOST_PLAYERS
from game.eletrika.board.pieces import Marker, Structure
from game.eletrika.board.terrain import Edges
from game.eletrika.components import FORESTS, KINDS, Components

SHIPPED = FOLDER / "maps"
SHIPPED_NAME, CUSTOM_NAME = "eletrika", "custom"
COLUMNS = 9
SOURCE_NAME = "source"
NOTE = "note"  # the class of an object that is only for people to read
PIECES = (*KINDS, "marker")
CLASSES = (*PIECES, NOTE, SOURCE_NAME)

# Faces that the box lacks, for open country, wide lakes and deep woods.
SCENERY = {
    "meadow": "field field field field field field",
    "brook": "river field field river field field",
    "bend": "river field river field field field",
    "pond": "river field field field field field",
    "mouth": "lake field field river field field",
    "estuary": "lake lake field river field field",
    "inlet": "lake lake lake field river field",
    "shore": "lake lake lake field field field",
    "cove": "lake lake lake lake field field",
    "deep": "lake lake lake lake lake lake",
    **{f"{colour}-wood": " ".join([colour] * 6) for colour in FORESTS},
}


class Palette(NamedTuple):
    name: str  # begins the names of its files
    terrain: dict[str, Edges]
    pieces: tuple[Structure | Marker, ...]

    @property
    def terrain_name(self) -> str:
        return f"{self.name}-terrain"

    @property
    def pieces_name(self) -> str:
        return f"{self.name}-pieces"


def palette_of(box: Components, name: str = SHIPPED_NAME) -> Palette:
    """What depends on the box comes last, so that a new tile renumbers no other."""
    scenery = {name: tuple(edges.split()) for name, edges in SCENERY.items()}
    pieces: list[Structure | Marker] = []
    for kind in KINDS:
        pieces.append(Structure(kind))
        pieces += [Structure(kind, seat, 1, lying) for lying in (False, True) for seat in range(MOST_PLAYERS)]
    pieces += [Marker(seat, value) for value in sorted(set(box.markers)) for seat in range(MOST_PLAYERS)]
    return Palette(name, {SOURCE_NAME: box.source, **scenery, **box.tiles}, tuple(pieces))
