"""What two plans of Eletrika do with the mover's own structures and pawns."""

from collections.abc import Iterator

from game.coach.facts import Fact
from game.coach.pairs import GAP, LIKELY
from game.eletrika.actions import Abandon, Build, PlaceTile
from game.eletrika.events import StructureBuilt
from game.eletrika.grid import Cell
from game.eletrika.rules import diagnosis
from game.eletrika.teaching.deeds import a_structure, first
from game.eletrika.teaching.places import cell_place
from game.eletrika.teaching.reasons.measures import (
    TURNS_AHEAD,
    Ahead,
    Deal,
    Plans,
    board_after,
    forest,
    grown,
    lit,
    mw,
)


def _gets_power(deal: Deal, cell: Cell) -> bool:
    return cell in deal.end.power.network


def _links(future: Ahead, cell: Cell) -> int:
    """The neighbours that could feed the structure there, or be fed by it."""
    wiring = board_after(future).wiring
    return len({*wiring.feeders(cell), *wiring.outlets(cell)})


def power(pair: Plans) -> Iterator[Fact]:
    own, other = first(pair.own.plan, Build), first(pair.other.plan, Build)
    ours, theirs = lit(pair.own, pair.seat), lit(pair.other, pair.seat)
    is_dark = other is not None and other.cell not in board_after(pair.other).power.network
    is_dead = other is not None and diagnosis.hopeless(board_after(pair.other), other.cell)
    if other and is_dark:
        flaw = pair.flaw("dead_end" if is_dead else "dark")
    else:
        flaw = pair.flaw("energizes" if theirs else "energizes_none", count=theirs)
    if own and ours > theirs:
        merit = pair.merit("energizes", count=ours, structure=a_structure(own.kind))
        if ours == 1 and own.cell not in board_after(pair.own).power.network:
            return
        weight = 1.3 * (ours - theirs) + is_dark + is_dead
        yield Fact(
            "power", weight, merit, flaw, "no_power" if is_dark else "missed_line", cell_place(own.cell)
        )
    elif other and is_dark and (is_dead or pair.other.mean(_gets_power, other.cell) < GAP):
        flaw = flaw if is_dead else pair.flaw("stays_dark")
        if not own:
            merit = pair.merit("spends_no_pawn")
            yield Fact("power", 1.5 + is_dead, merit, flaw, "no_power", cell_place(other.cell))
        elif pair.own.mean(_gets_power, own.cell) > LIKELY:
            merit = pair.merit("power_soon", structure=a_structure(own.kind), count=TURNS_AHEAD)
            yield Fact("power", 2 + is_dead, merit, flaw, "no_power", cell_place(own.cell))
        elif (links := _links(pair.own, own.cell)) > _links(pair.other, other.cell) == 0:
            merit = pair.merit("links", structure=a_structure(own.kind), count=links)
            flaw = flaw if is_dead else pair.flaw("links_none")
            yield Fact("power", 1 + is_dead, merit, flaw, "no_power", cell_place(own.cell))


def forests(pair: Plans) -> Iterator[Fact]:
    own, other = first(pair.own.plan, Build), first(pair.other.plan, Build)
    if own and other and not diagnosis.hopeless(board_after(pair.own), own.cell):
        ours, theirs = forest(board_after(pair.own), own.cell), forest(board_after(pair.other), other.cell)
        if ours > theirs:
            flaw = pair.flaw("forest_site" if theirs else "bare_site", amount=mw(theirs))
            merit = pair.merit("forest_site", amount=mw(ours))
            yield Fact("forest", 0.9 * (ours - theirs), merit, flaw, "missed_forest", cell_place(own.cell))
    ours, theirs = grown(pair.own, pair.seat), grown(pair.other, pair.seat)
    if ours > theirs and (tile := first(pair.own.plan, PlaceTile)):
        merit = pair.merit("forest_tile", amount=mw(ours))
        flaw = pair.flaw("forest_tile" if theirs else "no_forest", amount=mw(theirs))
        yield Fact("forest", 0.9 * (ours - theirs), merit, flaw, "missed_forest", cell_place(tile.cell))


def _given_up(pair: Plans, future: Ahead) -> int:
    """How many structures the plan abandons before they have scored."""
    cells = (action.cell for action in future.plan if isinstance(action, Abandon))
    return sum(not pair.view.structures[cell].lying for cell in cells)


def pawns(pair: Plans) -> Iterator[Fact]:
    own, other = (board_after(future).pawns[pair.seat] for future in (pair.own, pair.other))
    if not _given_up(pair, pair.own) and (lost := _given_up(pair, pair.other)):
        flaw = pair.flaw("gives_up", count=lost)
        yield Fact("pawns", 1.5 * lost, pair.merit("keeps_structures"), flaw, "hasty_abandon")
    if own <= other:
        return
    is_stuck = other < pair.view.rules.bonus_build_pawns
    flaw = pair.flaw("pawns" if other else "no_pawns", count=other)
    if first(pair.own.plan, Abandon):
        merit = pair.merit("pawns_back", count=own)
        yield Fact("pawns", 0.5 * (own - other) + 1.5 * is_stuck, merit, flaw, "out_of_pawns")
    else:
        weight = 0.4 * (own - other) + is_stuck
        yield Fact(
            "pawns", weight, pair.merit("pawns", count=own), flaw, "out_of_pawns" if is_stuck else None
        )


def _next_build(deal: Deal) -> StructureBuilt | None:
    return next((event for turn in deal.later[:1] for event in turn.each(StructureBuilt)), None)


def _builds_next_on(deal: Deal, cell: Cell) -> bool:
    return (build := _next_build(deal)) is not None and build.cell == cell


def building(pair: Plans) -> Iterator[Fact]:
    own, other = first(pair.own.plan, Build), first(pair.other.plan, Build)
    tile = first(pair.own.plan, PlaceTile)
    if own and not other and not diagnosis.hopeless(board := board_after(pair.own), own.cell):
        woods = forest(board, own.cell)
        merit = pair.merit(
            "builds_by_forest" if woods else "builds", structure=a_structure(own.kind), amount=mw(woods)
        )
        if first(pair.other.plan, Abandon):
            flaw, kind = pair.flaw("abandons", count=pair.view.pawns[pair.seat]), "hasty_abandon"
        else:
            flaw, kind = pair.flaw("builds_nothing", count=pair.view.pawns[pair.seat]), "idle_pawns"
        yield Fact("power", 0.8 + 0.7 * woods, merit, flaw, kind, cell_place(own.cell))
    is_new_site = tile and not own and tile.cell not in board_after(pair.other).terrain.tiles
    if tile and is_new_site and pair.own.mean(_builds_next_on, tile.cell) > LIKELY:
        woods = forest(board_after(pair.own), tile.cell)
        merit = pair.merit("own_site_by_forest" if woods else "own_site", amount=mw(woods))
        yield Fact(
            "site", 0.8 + 0.5 * woods, merit, pair.flaw("no_such_site"), "no_plan", cell_place(tile.cell)
        )
