"""What two plans of Eletrika give to the rivals, or keep from them."""

from collections.abc import Iterator

from game.coach.facts import Fact
from game.coach.pairs import LIKELY, gain_of
from game.eletrika.actions import Abandon, Build, PlaceMarker, PlaceTile
from game.eletrika.events import MarkerPlaced, MarkerReturned
from game.eletrika.grid import Cell, neighbours
from game.eletrika.teaching.deeds import a_structure, first, said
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
    reply_build,
    takes_site,
)


def _tolls(future: Ahead) -> list[MarkerReturned]:
    return [event for event in future.playouts[0].now.each(MarkerReturned) if event.gained]


def toll(pair: Plans) -> Iterator[Fact]:
    for paid in () if _tolls(pair.own) else _tolls(pair.other):
        flaw = pair.flaw("pays", name=pair.voice.names[paid.seat], amount=mw(paid.gained))
        yield Fact(
            "toll", 1.2 * paid.gained, pair.merit("pays_nobody"), flaw, "paid_marker", cell_place(paid.cell)
        )


def _total(deal: Deal, rival: int) -> int:
    return sum(turn.gain for turn in deal.turns if turn.seat == rival)


def points(pair: Plans) -> Iterator[Fact]:
    """What a rival goes on to score. Points that it only puts off are worth less."""
    for rival in pair.rivals:
        name, lasting = pair.voice.names[rival], pair.other.mean(_total, rival) - pair.own.mean(_total, rival)
        for measure, turns in ((gain_of, 1), (_total, TURNS_AHEAD)):
            if (gap := min(-pair.clear_gap(measure, rival), lasting)) < 1:
                continue
            when = said("when", count=turns)
            key = "holds" if pair.own.mean(measure, rival) > 0.5 else "holds_all"
            merit = pair.merit(
                key, name=name, amount=pair.amount("points", pair.own, measure, rival), when=when
            )
            amount = pair.amount("points", pair.other, measure, rival)
            cause, cell = _cause(pair, rival)
            kind = "fed_rival" if cause == "feeds" else "gave_site" if cell else "no_defence"
            flaw = pair.flaw(f"lets_score.{cause}", name=name, amount=amount)
            yield Fact(
                "rival", gap * (1.1 if turns == 1 else 0.6), merit, flaw, kind, cell and cell_place(cell)
            )


def _cause(pair: Plans, rival: int) -> tuple[str, Cell | None]:
    if lit(pair.other, rival) > lit(pair.own, rival):
        return "feeds", None
    if cell := _site_denied(pair, rival):
        return "leaves_site", cell
    if cell := _site_opened(pair, rival):
        return "opens_site", cell
    return "plain", None


def _site_denied(pair: Plans, rival: int) -> Cell | None:
    """Where the rival builds after the second plan, and cannot after the first."""
    board = board_after(pair.own)
    for build in filter(None, (reply_build(deal, rival) for deal in pair.other.playouts)):
        is_closed = build.cell in board.structures or build.cell in board.short_circuits
        if is_closed and pair.other.mean(takes_site, rival, build.cell) >= LIKELY:
            return build.cell
    return None


def _site_opened(pair: Plans, rival: int) -> Cell | None:
    """The second plan's tile, if the rival builds on it, and does not on the first one's."""
    own, other = first(pair.own.plan, PlaceTile), first(pair.other.plan, PlaceTile)
    if own and pair.own.mean(takes_site, rival, own.cell):
        return None
    return other.cell if other and pair.other.mean(takes_site, rival, other.cell) >= LIKELY else None


def sites(pair: Plans) -> Iterator[Fact]:
    for rival in pair.rivals:
        denied, name = _site_denied(pair, rival), pair.voice.names[rival]
        if not (cell := denied or _site_opened(pair, rival)):
            continue
        deal = next(deal for deal in pair.other.playouts if takes_site(deal, rival, cell))
        board = deal.reply(rival)[0].after
        structure = a_structure(board.structures[cell].kind)
        if denied:
            key = "takes_site" if cell in board_after(pair.own).structures else "shorts_site"
            merit, flaw = pair.merit(key, name=name, structure=structure), pair.flaw("leaves_site")
        else:
            merit = pair.merit("opens_no_site", name=name)
            flaw = pair.flaw("opens_site", name=name, structure=structure)
        weight = 1 + 0.5 * forest(board, cell) + (cell in board.power.network)
        yield Fact("rival", weight, merit, flaw, "gave_site", cell_place(cell))


def _richest_site(future: Ahead) -> int:
    board = board_after(future)
    return max((forest(board, cell) for cell in board.sites), default=0)


def favours(pair: Plans) -> Iterator[Fact]:
    """What the second plan does for a rival's structures, and for the next player's choice of site."""
    for rival in pair.rivals:
        name = pair.voice.names[rival]
        if not lit(pair.own, rival) and (count := lit(pair.other, rival)):
            merit, flaw = pair.merit("feeds_nobody", name=name), pair.flaw("feeds", count=count)
            yield Fact("rival", 1.2 * count, merit, flaw, "fed_rival")
        if not grown(pair.own, rival) and (count := grown(pair.other, rival)):
            merit, flaw = pair.merit("no_forest_for", name=name), pair.flaw("forest_for", amount=mw(count))
            yield Fact("forest", 0.9 * count, merit, flaw, "fed_rival")
    board = board_after(pair.other)
    own, other = _richest_site(pair.own), _richest_site(pair.other)
    if own < other and board.pawns[board.current_player]:
        merit = pair.merit("poor_sites" if own else "bare_sites", amount=mw(own))
        flaw = pair.flaw("rich_site", name=pair.voice.names[board.current_player], amount=mw(other))
        yield Fact("site", 0.4 * (other - own), merit, flaw, "gave_site")


def _earns(deal: Deal, cell: Cell) -> bool:
    return any(
        event.gained and event.cell == cell for turn in deal.turns[1:] for event in turn.each(MarkerReturned)
    )


def _could_earn(deal: Deal, cell: Cell) -> bool:
    """Whether a rival gets a turn in which it could build there."""
    turns = (turn for turn in deal.turns if turn.seat != deal.now.seat)
    return any(not turn.before.why_not(Build(kind, cell)) for turn in turns for kind in turn.before.supply)


def _lure(pair: Plans, cell: Cell) -> tuple[str, float] | None:
    """Why a rival would pay to build there, and the share of the marker that this is worth."""
    board = board_after(pair.own)
    if pair.own.mean(_earns, cell) >= LIKELY:
        return "wanted", 0.9
    if any(each in board.power.network for each in neighbours(cell)):
        return "by_power", 0.35
    if any(each in board.structures for each in neighbours(cell)):
        return "by_structure", 0.25
    return ("by_forest", 0.25) if forest(board, cell) else None


def markers(pair: Plans) -> Iterator[Fact]:
    other = first(pair.other.plan, PlaceMarker)
    for own in pair.own.playouts[0].now.each(MarkerPlaced):
        gap, in_hand = own.value - (other.value if other else 0), pair.view.pawns[pair.seat]
        if gap <= 0 or not pair.own.always(_could_earn, own.cell) or not (lure := _lure(pair, own.cell)):
            continue
        if other:
            flaw = pair.flaw("small_marker", amount=mw(other.value))
        else:
            is_hasty = first(pair.other.plan, Abandon) is not None and in_hand > 0
            flaw = pair.flaw("abandons", count=in_hand) if is_hasty else pair.flaw("no_marker")
        merit = pair.merit(f"marker.{lure[0]}", amount=mw(own.value))
        yield Fact("marker", gap * lure[1], merit, flaw, "unused_marker", cell_place(own.cell))
    kept = board_after(pair.other).markers
    for back in pair.own.playouts[0].now.each(MarkerReturned):
        if back.seat != pair.seat and not back.gained and back.cell in kept and pair.goes_on:
            merit = pair.merit("spoils_marker", name=pair.voice.names[back.seat], amount=mw(back.value))
            yield Fact(
                "marker", 0.2 * back.value, merit, pair.flaw("leaves_marker"), None, cell_place(back.cell)
            )
