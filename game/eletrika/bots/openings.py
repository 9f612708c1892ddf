"""The builds on offer to whoever gets there first, and what else all seats see alike."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from game.eletrika.board.terrain import Edges, Pattern, fits
from game.eletrika.bots.bit_grid import Mask
from game.eletrika.bots.hands import packed
from game.eletrika.bots.sketch import Sketch
from game.eletrika.bots.survey import LIT, NEAR, WITHIN_REACH
from game.eletrika.bots.woods import tallies
from game.eletrika.components import FORESTS, KINDS, WATERS
from game.eletrika.rules.legal import lacks_water

FEW = 4  # of a kind, or tiles: from here down, each one matters

# A kind, the cells for it, the usual MW of their best forest, and the owner and toll of a marker there.
Offer = tuple[str, Mask, int, int | None, int]


class TableFeatures(NamedTuple):
    """A site has a tile, and a space could take an open one. They are lit or near by the best kind there."""

    rivals: int
    turns_in_round: int
    is_ending: int
    pile: int
    small_pile: int
    is_last_in_pile: int
    open_tiles: int
    dry_open_tiles: int
    open_forest: int
    sets_per_turn: int
    has_short_cut: int  # a line can skip a kind
    plants_need_water: int
    cities_avoid_towers: int
    has_line: int
    line_gap: int
    networks: int
    sites: int
    lit_sites: int
    near_sites: int
    distant_sites: int
    lit_spaces: int
    few_lit_spaces: int
    near_spaces: int
    distant_spaces: int
    blocked_spaces: int  # lit, but no open tile fits
    wooded_lit_spaces: int
    wooded_near_spaces: int


NAMES = (
    *TableFeatures._fields,
    *(
        f"{name}_kind_{place}"
        for place in range(len(KINDS))
        for name in ("supply", "few", "lit_cells", "near_cells")
    ),
)


class Display(NamedTuple):
    """What the open tiles offer."""

    fits: Callable[[Pattern], bool]
    colours: int  # a bit for each
    tiles: int
    dry: int
    forest: int  # the most edges on one


@lru_cache(maxsize=256)
def _display(faces: tuple[Edges, ...]) -> Display:
    fitters = [fits(face).rotations for face in faces]
    return Display(
        fits=cache(lambda wanted: any(fitter[wanted] for fitter in fitters)),
        colours=sum(1 << bit for bit, colour in enumerate(FORESTS) if any(colour in face for face in faces)),
        tiles=len(faces),
        dry=sum(set(WATERS).isdisjoint(face) for face in faces),
        forest=max((len(tallies(face)) for face in faces), default=0),
    )


class Openings:
    """The sites and spaces of a sketch, the best build of each kind on them, and the table's features."""

    def __init__(self, sketch: Sketch) -> None:
        board, survey, grid = sketch.board, sketch.survey, sketch.context.grid
        self.display = display = _display(tuple([board.tile_edges[tile] for tile in board.playable_tiles]))
        self.sites = sites = sketch.tiles & survey.free
        self.spaces = spaces = sketch.spaces if display.tiles else 0
        lit, near, distant = survey.buildable[: WITHIN_REACH + 1]
        for cell in grid.cells(spaces & near):
            if not display.fits(board.terrain.spaces[cell]):
                self.spaces ^= grid.bit[cell]
        blocked, spaces = spaces ^ self.spaces, self.spaces
        self.markers = [(grid.bit[cell], *marker) for cell, marker in board.markers.items()]
        self.dry = _dry_sites(sketch)

        self.on_sites: tuple[list[Offer], list[Offer]] = [], []  # lit, and near
        self.on_spaces: tuple[list[Offer], list[Offer]] = [], []
        by_kind = self._list_offers(sketch)
        wooded = sketch.woods.depths[0] & spaces
        rules, lit_spaces = board.rules, (lit & spaces).bit_count()
        features = TableFeatures(
            rivals=board.players - 1,
            turns_in_round=board.players - board.current_player,
            is_ending=board.last_round is not None,
            pile=board.pile_count,
            small_pile=min(board.pile_count, FEW),
            is_last_in_pile=board.pile_count == 1 and board.last_round is None,
            open_tiles=display.tiles,
            dry_open_tiles=display.dry,
            open_forest=display.forest,
            sets_per_turn=rules.sets_per_turn,
            has_short_cut=not rules.substation_required,
            plants_need_water=rules.plants_need_water,
            cities_avoid_towers=rules.cities_avoid_towers,
            has_line=bool(survey.networks),
            line_gap=survey.least_gap,
            networks=len(survey.networks),
            sites=sites.bit_count(),
            lit_sites=(lit & sites).bit_count(),
            near_sites=((near ^ lit) & sites).bit_count(),
            distant_sites=((distant ^ near) & sites).bit_count(),
            lit_spaces=lit_spaces,
            few_lit_spaces=min(lit_spaces, 2),
            near_spaces=((near ^ lit) & spaces).bit_count(),
            distant_spaces=((distant ^ near) & spaces).bit_count(),
            blocked_spaces=(blocked & lit).bit_count(),
            wooded_lit_spaces=(lit & wooded).bit_count(),
            wooded_near_spaces=((near ^ lit) & wooded).bit_count(),
        )
        self.features, self.row = features, packed(*features, *by_kind)

    def _list_offers(self, sketch: Sketch) -> list[int]:
        """Fills in the offers, and gives the features of each kind."""
        supply, book, deepest = sketch.board.supply, sketch.context.book, sketch.woods.deepest
        lit_builds, near_builds = sketch.survey.builds[: NEAR + 1]
        room, marked = self.sites | self.spaces, sum([marker[0] for marker in self.markers])
        features: list[int] = []
        for kind in sketch.context.kinds:
            lit = lit_builds[kind] & room
            near = near_builds[kind] & room ^ lit
            if kind == "plant":
                lit, near = lit & ~self.dry, near & ~self.dry
            features += supply[kind], min(supply[kind], FEW), lit.bit_count(), near.bit_count()
            for gap, cells in (LIT, lit), (NEAR, near):
                if not cells:
                    continue
                if spaces := cells & self.spaces:
                    self.on_spaces[gap].append((kind, spaces, book.forests[deepest(spaces)], None, 0))
                if sites := (cells ^ spaces) & ~marked:
                    self.on_sites[gap].append((kind, sites, book.forests[deepest(sites)], None, 0))
                if cells & marked:
                    self.on_sites[gap].extend(
                        (kind, bit, book.forests[deepest(bit)], owner, book.usual(toll))
                        for bit, owner, toll in self.markers
                        if bit & cells
                    )
        return features


def _dry_sites(sketch: Sketch) -> Mask:
    """The sites that a house rule denies to plants."""
    board = sketch.board
    if not board.rules.plants_need_water:
        return 0
    tiles = board.terrain.tiles
    return sketch.context.grid.mask(cell for cell in board.sites if lacks_water(board, "plant", tiles[cell]))
