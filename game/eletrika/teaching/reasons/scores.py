"""What two plans of Eletrika score for the mover, now and soon."""

from collections.abc import Iterator
from typing import NamedTuple

from game.coach.facts import Fact
from game.coach.pairs import LIKELY, gain
from game.core.words import Phrase
from game.eletrika.actions import PlaceTile, Score
from game.eletrika.events import Scored
from game.eletrika.grid import Cell
from game.eletrika.rules import diagnosis, scoring
from game.eletrika.state import EletrikaState
from game.eletrika.teaching.deeds import first, said
from game.eletrika.teaching.places import cell_place
from game.eletrika.teaching.reasons.measures import TURNS_AHEAD, Ahead, Deal, Plans, board_after, forest, mw


def _later(deal: Deal, turns: int) -> int:
    """What the mover scores in so many next turns."""
    return sum(turn.gain for turn in deal.later[:turns])


def _in_all(deal: Deal, turns: int) -> int:
    return gain(deal) + _later(deal, turns)


def now(pair: Plans) -> Iterator[Fact]:
    own, other = round(pair.own.mean(gain)), round(pair.other.mean(gain))
    if own <= other:
        return
    board = board_after(pair.other)
    if other:
        flaw, kind = pair.flaw("scores", amount=mw(other)), "small_set"
    elif any(scoring.best_sets_of(board, pair.seat)):
        flaw, kind = pair.flaw("leaves_unscored" if pair.goes_on else "never_scores"), "unscored"
    else:
        flaw, kind = pair.flaw("scores_nothing"), "missed_set"
    # Points that the other plan only puts off are worth less.
    lasting = pair.own.mean(_in_all, TURNS_AHEAD) - pair.other.mean(_in_all, TURNS_AHEAD)
    weight = max(0.4 * (own - other), min(own - other, lasting)) * (1.2 if pair.goes_on else 3)
    yield Fact("score", weight, pair.merit("scores", amount=mw(own)), flaw, kind)


def ahead(pair: Plans) -> Iterator[Fact]:
    own, other = pair.own, pair.other
    for turns in range(1, TURNS_AHEAD + 1):
        gap = min(pair.clear_gap(_later, turns), own.mean(_in_all, turns) - other.mean(_in_all, turns))
        if gap < 1:
            continue
        amount, when = pair.amount("points", own, _later, turns), said("when", count=turns)
        if (name := _set_to_come(own, turns)) is not None:
            when = said("with_set", when=when, set=name)
        cashed = first(other.plan, Score)
        if cashed and not first(own.plan, Score) and own.mean(_scores_any, cashed.cells, turns) >= LIKELY:
            merit = pair.merit("waits", amount=amount, when=when)
            flaw, kind = pair.flaw("cashes_in", amount=mw(other.mean(gain))), "scored_early"
        else:
            merit, kind = pair.merit("sets_up", amount=amount, when=when), "no_plan"
            flaw = pair.flaw("sets_up", amount=pair.amount("points", other, _later, turns))
            if other.mean(_later, turns) <= 0.5:
                flaw = pair.flaw("sets_up_nothing")
        yield Fact("score", gap * (1.1 if turns == 1 else 0.6), merit, flaw, kind)


def _set_to_come(future: Ahead, turns: int) -> Phrase | None:
    """The one set that the mover scores in so many turns, if it is of the same sort in every deal."""
    names = {
        tuple(_named(turn.after, event.cells) for turn in deal.later[:turns] for event in turn.each(Scored))
        for deal in future.playouts
    }
    match [*names]:
        case [(Phrase() as name,)]:
            return name
    return None


def _scores_any(deal: Deal, cells: tuple[Cell, ...], turns: int) -> bool:
    scored = {cell for turn in deal.later[:turns] for event in turn.each(Scored) for cell in event.cells}
    return not scored.isdisjoint(cells)


class _Set(NamedTuple):
    worth: int  # with no demand, which may have moved on
    cells: tuple[Cell, ...]


def _best_set(board: EletrikaState, seat: int) -> _Set:
    """Of the seat's standing structures, were all energized that still can be."""
    by_kind: dict[str, list[Cell]] = {}
    for cell in sorted(board.unscored(seat), key=lambda cell: -forest(board, cell)):
        if not diagnosis.hopeless(board, cell):
            by_kind.setdefault(board.structures[cell].kind, []).append(cell)
    sets = [_Set(0, ())]
    for rule in board.sets:
        for cells in by_kind.values() if rule.identical else [[cells[0] for cells in by_kind.values()]]:
            if len(chosen := tuple(cells[: rule.size])) == rule.size:
                sets.append(_Set(rule.value + sum(forest(board, cell) for cell in chosen), chosen))
    return max(sets)


def _named(board: EletrikaState, cells: tuple[Cell, ...]) -> Phrase:
    kind, *others = {board.structures[cell].kind for cell in cells}
    return said("set.different" if others else f"set.{kind}", count=len(cells))


def sets(pair: Plans) -> Iterator[Fact]:
    board = board_after(pair.own)
    own, other = _best_set(board, pair.seat), _best_set(board_after(pair.other), pair.seat)
    if (gap := own.worth - other.worth + min(0, pair.own.mean(gain) - pair.other.mean(gain))) < 1:
        return
    networks = {board.power.network.get(cell) for cell in own.cells}
    is_ready = len(networks) == 1 and None not in networks
    if not is_ready and not pair.own.mean(_scores_any, own.cells, TURNS_AHEAD) and board.last_round:
        return  # there is no time left for it
    merit = pair.merit(
        "set_ready" if is_ready else "set_to_come", set=_named(board, own.cells), amount=mw(own.worth)
    )
    flaw = pair.flaw("best_set", amount=mw(other.worth)) if other.worth else pair.flaw("no_set")
    yield Fact("set", gap * (0.7 if is_ready else 0.5), merit, flaw, "no_plan", cell_place(own.cells[0]))


def tie_break(pair: Plans) -> Iterator[Fact]:
    own, other = (board_after(future).pawns_on_map(pair.seat) for future in (pair.own, pair.other))
    if not pair.goes_on and own > other:
        yield Fact("pawns", 0.1, pair.merit("tie_break", count=own), pair.flaw("only", count=other))


def pace(pair: Plans) -> Iterator[Fact]:
    """The pile is the game's clock."""
    own, other = (first(future.plan, PlaceTile) is not None for future in (pair.own, pair.other))
    scores = board_after(pair.own).scores
    lead = scores[pair.seat] - max(scores[rival] for rival in pair.rivals)
    if pair.view.last_round is None and own != other and abs(lead) > 2 and own == (lead > 0):
        key = "hastens" if own else "delays"
        yield Fact("pace", 0.3, pair.merit(key, amount=mw(abs(lead))), pair.flaw(key), None, "pile")
