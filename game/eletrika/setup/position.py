"""A moment between turns, as plain data. `docs/eletrika.md` describes each field."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, Field, StrictBool, model_validator

from game.core.errors import BadInput
from game.core.problems import Problem, Trail, fault, quoted
from game.eletrika.components import KINDS, Amount, Count, Face, Kind
from game.eletrika.grid import SIDES, Cell, cell_name, parse_cell
from game.files.documents import Model
from game.files.gathering import report
from game.files.ids import Id
from game.files.shapes import respelled


class Where(NamedTuple):
    """A cell among the values of a problem's phrase. A map puts its own name for the cell in its place."""

    cell: Cell

    def __str__(self) -> str:
        return cell_name(self.cell)


def check_tiles(tiles: Mapping[Trail, str], known: Collection[str]) -> None:
    """Reports each tile that is unknown or is named twice, by the trail that leads to it."""
    seen = set()
    for trail, tile in tiles.items():
        if tile not in known:
            report(Problem(fault("eletrika.no_tile", found=quoted(tile)), path=trail))
        elif tile in seen:
            report(Problem(fault("eletrika.tile_twice", tile=tile), path=trail))
        seen.add(tile)


def _each_kind_once(row: tuple[Kind, ...]) -> tuple[Kind, ...]:
    if sorted(row) != sorted(KINDS):
        raise BadInput(fault("eletrika.bonus_row", kinds=", ".join(KINDS)))
    return row


def _plainly_written(name: str) -> str:
    """So that two keys never mean one cell."""
    if name != (plain := cell_name(parse_cell(name))):
        raise BadInput(fault("eletrika.odd_cell", plain=plain))
    return name


BonusRow = Annotated[tuple[Kind, ...], AfterValidator(_each_kind_once)]
CellName = Annotated[str, AfterValidator(_plainly_written)]
Rotation = Annotated[int, Field(strict=True, ge=0, le=SIDES - 1)]


class LaidTile(Model):
    """Written in full, or as `T07`, `T07 3` or a list of six edges."""

    tile: Id | None = None
    edges: Face | None = None
    rotation: Rotation = 0

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, data: Any) -> Any:
        if isinstance(data, str):
            tile, _, rotation = " ".join(data.split()).partition(" ")
            return {"tile": tile, "rotation": int(rotation) if rotation.isdecimal() else rotation or 0}
        return {"edges": respelled(data, Face)} if isinstance(data, list | tuple) else data

    @model_validator(mode="after")
    def _has_one_face(self) -> Self:
        if (self.tile is None) == (self.edges is None):
            raise BadInput(fault("eletrika.two_faces"))
        return self


class BuiltStructure(Model):
    """Written in full, or as its kind alone if it has been abandoned."""

    kind: Kind
    owner: Amount | None = None
    pawns: Count | None = None
    lying: StrictBool = False

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, data: Any) -> Any:
        return {"kind": respelled(data, Kind)} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _has_owner_for_pawns(self) -> Self:
        if self.owner is None and (self.pawns or self.lying):
            raise BadInput(fault("eletrika.no_owner"))
        return self


class PlacedMarker(Model):
    owner: Amount
    value: Count


class Position(Model):
    tiles: dict[CellName, LaidTile] = Field(default_factory=dict)
    source_rotation: Rotation = 0
    structures: dict[CellName, BuiltStructure] = Field(default_factory=dict)
    markers: dict[CellName, PlacedMarker] = Field(default_factory=dict)
    scores: tuple[Amount, ...] | None = None
    open: tuple[Id | None, ...] | None = None
    pile: tuple[Id, ...] | None = None
    reserve: tuple[Id, ...] | None = None
    bonus: BonusRow | None = None
    round: Amount = 1
    current_player: Amount = 0
    last_round: Count | None = None
