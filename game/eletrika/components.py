"""What is in the box, as the YAML files of `data/eletrika` describe it."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, field_validator, model_validator

from game.core.box import MOST_PLAYERS
from game.core.errors import BadInput
from game.core.frozen import FROZEN
from game.core.graphs import reach
from game.core.problems import Problem, fault, grouped, quoted
from game.eletrika.grid import SIDES
from game.files.complaints import Clash, refuse
from game.files.documents import Document, Model
from game.files.shapes import Vocabulary, also_spelled, respelled

Kind = Literal["plant", "tower", "substation", "pole", "city"]
Edge = Literal["field", "river", "lake", "yellow", "pink", "green"]

KINDS: tuple[str, ...] = get_args(Kind)
EDGES: tuple[str, ...] = get_args(Edge)
WATERS = ("river", "lake")
FORESTS = ("yellow", "pink", "green")

also_spelled(
    {"field": "campo", "river": "rio", "lake": "lago"}
    | {"yellow": "amarelo amarela", "pink": "rosa", "green": "verde"}
    | {"plant": "usina", "tower": "torre", "substation": "subestação", "pole": "poste", "city": "cidade"}
)

LARGEST_NUMBER = 10_000
MOST_TILES = 1_000
MOST_MARKERS = 20

Amount = Annotated[int, Field(strict=True, ge=0, le=LARGEST_NUMBER)]
Count = Annotated[int, Field(strict=True, ge=1, le=LARGEST_NUMBER)]


def _six(edges: tuple[Edge, ...]) -> tuple[Edge, ...]:
    if len(edges) != SIDES:
        raise BadInput(fault("eletrika.edges", sides=SIDES, found=len(edges)))
    return edges


def _one_word(name: str) -> str:
    if not re.fullmatch(r"[\w-]{1,40}", name):
        raise BadInput(fault("eletrika.tile_id", found=quoted(name)))
    return name


Face = Annotated[tuple[Edge, ...], AfterValidator(_six)]
TileId = Annotated[str, AfterValidator(_one_word)]


def ground(edge: str) -> str:
    """What must agree across an edge: fields and forests are all land."""
    return edge if edge in WATERS else "land"


class SetRule(NamedTuple):
    name: str
    size: int
    identical: bool
    value: int

    @classmethod
    def named(cls, name: str, value: int) -> Self:
        if not (found := re.fullmatch(r"([1-9][0-9]?) (identical|different)", name)):
            raise BadInput(fault("eletrika.set_name", found=quoted(name)))
        return cls(name, int(found[1]), found[2] == "identical", value)


class LineStep(Model):
    structure: Kind
    fed_by: Kind | None = None
    feeds: Annotated[tuple[Kind, ...], Field(max_length=len(KINDS))]


class Line(Model):
    starts: Kind
    ends: Kind
    steps: tuple[LineStep, ...]

    def step_for(self, kind: str, fed_by: str | None) -> LineStep:
        """The step that a structure takes: its own for that feeder, or else its usual one."""
        steps = {step.fed_by: step for step in self.steps if step.structure == kind}
        for feeder, step in steps.items():
            if feeder == fed_by:
                return step
        if None not in steps:
            raise BadInput(
                fault("eletrika.no_step_after" if fed_by else "eletrika.no_step", kind=kind, feeder=fed_by)
            )
        return steps[None]

    def steps_after(self, step: LineStep) -> list[LineStep]:
        return [self.step_for(kind, step.structure) for kind in step.feeds]

    @model_validator(mode="after")
    def _can_be_completed(self) -> Self:
        if len({(step.structure, step.fed_by) for step in self.steps}) < len(self.steps):
            raise BadInput(fault("eletrika.same_steps"))
        if self.starts == self.ends:
            raise BadInput(fault("eletrika.same_ends"))
        reached = reach([self.step_for(self.starts, None)], self.steps_after)
        if all(step.structure != self.ends for step in reached):
            raise BadInput(fault("eletrika.dead_end", starts=self.starts, ends=self.ends))
        return self


def _makeable(name: str) -> str:
    rule = SetRule.named(name, 0)
    if not rule.identical and rule.size > len(KINDS):
        raise BadInput(fault("eletrika.wide_set", name=repr(name), kinds=len(KINDS)))
    return name


class Options(Model):
    """The keys of `rules=`."""

    short_game: StrictBool
    substation_required: StrictBool
    plants_need_water: StrictBool
    cities_avoid_towers: StrictBool
    sets_per_turn: Count
    pawns: Count
    markers: Annotated[tuple[Count, ...], Field(max_length=MOST_MARKERS)]
    supply: Annotated[dict[Kind, Count], FROZEN]
    sets: Annotated[dict[Annotated[Vocabulary, AfterValidator(_makeable)], Amount], FROZEN]

    @field_validator("supply")
    @classmethod
    def _counts_every_kind(cls, supply: dict[Kind, int]) -> dict[Kind, int]:
        if missing := [kind for kind in KINDS if kind not in supply]:
            raise BadInput(fault("eletrika.uncounted", kinds=", ".join(missing)))
        return supply

    @field_validator("sets")
    @classmethod
    def _can_be_made(cls, sets: dict[str, int]) -> dict[str, int]:
        if not sets:
            raise BadInput(fault("eletrika.no_sets"))
        if "1 identical" in sets and "1 different" in sets:
            raise BadInput(fault("eletrika.same_sets"))
        return sets


class Rules(Options):
    """The options, and every other number."""

    open_tiles: Count
    reserve_tiles: Amount
    reserved_structures: Amount
    short_game_tiles: Count
    build_pawns: Count
    bonus_build_pawns: Count
    forest_value: Amount
    demand_value: Amount
    final_rounds: Count
    line: Line

    def fewest_tiles(self, players: int) -> int:
        """Enough for the set-up to leave one tile in the pile."""
        return self.open_tiles + self.reserve_tiles + players + 1

    @model_validator(mode="after")
    def _can_be_set_up(self) -> Self:
        refuse(self._clashes())
        return self

    def _clashes(self) -> Iterator[Clash]:
        if min(self.supply.values()) < self.reserved_structures:
            said = fault("eletrika.small_supply", reserved=self.reserved_structures)
            yield Clash(said, suspects=("reserved_structures", "supply"))
        if self.short_game_tiles < (fewest := self.fewest_tiles(MOST_PLAYERS)):
            said = fault("eletrika.too_short", fewest=fewest)
            yield Clash(said, suspects=("short_game_tiles", "open_tiles", "reserve_tiles"))


class Counted(Model):
    """Several tiles with one face."""

    edges: list[Any]
    count: Annotated[int, Field(strict=True, ge=0, le=MOST_TILES)] = 1


def _copies(name: str, tile: dict[str, Any]) -> dict[str, object]:
    """`W: {edges: […], count: 3}` is `W`, `W-2` and `W-3`."""
    counted = Document(tile, root=(name,)).validate_in_any_case(Counted, {})
    edges = [edge if edge in EDGES else respelled(edge, Edge) for edge in counted.edges]
    return {f"{name}-{copy + 1}" if copy else name: edges for copy in range(counted.count)}


def _each_on_its_own(tiles: object) -> object:
    if not (isinstance(tiles, dict) and any(isinstance(tile, dict) for tile in tiles.values())):
        return tiles
    single: dict[str, object] = {}
    for name, tile in tiles.items():
        copies = _copies(name, tile) if isinstance(tile, dict) else {name: tile}
        if taken := next((copy for copy in copies if copy != name and copy in tiles), None):
            raise BadInput(Problem(fault("eletrika.tile_twice", tile=taken), path=(name,)))
        single |= copies
        if len(single) > MOST_TILES:
            raise BadInput(Problem(fault("eletrika.many_tiles", limit=grouped(MOST_TILES)), path=(name,)))
    return single


class Components(Rules):
    source: Face
    tiles: Annotated[
        dict[TileId, Face], Field(max_length=MOST_TILES), FROZEN, BeforeValidator(_each_on_its_own)
    ]

    def _clashes(self) -> Iterator[Clash]:
        yield from super()._clashes()
        if len(self.tiles) < (fewest := self.fewest_tiles(MOST_PLAYERS)):
            said = fault("eletrika.small_box", fewest=fewest, found=len(self.tiles))
            yield Clash(said, suspects=("tiles", "open_tiles", "reserve_tiles"))
        grounds = {ground(edge) for face in self.tiles.values() for edge in face}
        if grounds and grounds.isdisjoint(map(ground, self.source)):
            yield Clash(fault("eletrika.lone_source"), suspects=("source", "tiles"))
