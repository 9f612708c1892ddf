"""What the coach says about Eletrika: the reasons for a move, and the first-time tips."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations

from game.base import MOST_PLAYERS
from game.coach.coaching import Advice, Coaching, Tip
from game.eletrika.actions import Abandon, Action, Build, End, PlaceMarker, PlaceTile, Score
from game.eletrika.bots.outlook import outlook
from game.eletrika.events import (
    Abandoned,
    Energized,
    MarkerPlaced,
    MarkerReturned,
    Scored,
    StructureBuilt,
    TilePlaced,
)
from game.eletrika.grid import Cell, cell_name, neighbours
from game.eletrika.view import EletrikaView
from game.events import Event
from game.words import Phrase

LARGEST_SET_NAMED = 4


def _said(key: str, /, **values: object) -> Phrase:
    return Phrase(f"eletrika_coach.{key}", **values)


def _a(kind: str) -> Phrase:
    return Phrase(f"eletrika.a_structure.{kind}")


# Reasons.


def explain(view: EletrikaView, plan: Sequence[Action]) -> Advice:
    actions = [action for action in plan if not isinstance(action, End)]
    if not actions:
        return Advice(tuple(plan), (_said("deed.end"),), (_why_end(view),))
    after, events = view, list[Event]()
    for action in actions:
        after, more = after.preview(action)
        events += more
    reasons = [*_power_and_points(events), *_rivals_markers(view, events)]
    for event in reversed(events):  # a bonus action matters more than its tile
        match event:
            case StructureBuilt() if not after.structures[event.cell].lying:
                reasons += _promise_of_structure(after, event.cell)
            case MarkerPlaced():
                reasons.append(_said("reason.marker", count=event.value))
            case TilePlaced():
                reasons += _promise_of_tile(view, after, event.cell)
    if pawns := sum(event.pawns for event in events if isinstance(event, Abandoned)):
        has_scored = all(view.structures[each.cell].lying for each in actions if isinstance(each, Abandon))
        reasons.append(_said("reason.pawns_back", count=pawns))
        reasons.append(_said("reason.spent_already" if has_scored else "reason.given_up"))
    deeds = dict.fromkeys(_deed(action, actions) for action in actions)
    return Advice(tuple(plan), tuple(deeds), tuple(reasons))


def _deed(action: Action, actions: Sequence[Action]) -> Phrase:
    match action:
        case PlaceTile():
            return _said("deed.tile")
        case Build(kind):
            is_bonus = any(isinstance(other, PlaceTile) for other in actions)
            return _said("deed.bonus" if is_bonus else "deed.build", structure=_a(kind))
        case PlaceMarker(value):
            return _said("deed.marker", count=value)
        case Abandon():
            return _said("deed.abandon", count=sum(isinstance(other, Abandon) for other in actions))
    return _said("deed.score")


def _why_end(view: EletrikaView) -> Phrase:
    if view.last_round != view.round and any(isinstance(each, Score) for each in view.legal_actions()):
        return _said("reason.set_keeps")
    return _said("reason.bonus_optional" if view.bonus_cell else "reason.done")


def _power_and_points(events: Sequence[Event]) -> Iterator[Phrase]:
    lit = next((event for event in events if isinstance(event, Energized)), None)
    sets = [event for event in events if isinstance(event, Scored)]
    total = sum(scored.value.total for scored in sets)
    if lit:
        key = "line" if lit.completes_line else "joins"
        if enabled := sum(scored.value.total for scored in sets if set(scored.cells) & set(lit.cells)):
            yield _said(f"reason.{key}_and_score", count=enabled)
            total -= enabled
        else:
            yield _said(f"reason.{key}", count=len(lit.cells))
    if total:
        yield _said("reason.score", count=total)
    if forest := sum(scored.value.forest for scored in sets):
        yield _said("reason.score_forest", count=forest)
    if demand := sum(scored.value.demand for scored in sets):
        yield _said("reason.score_demand", count=demand)


def _rivals_markers(view: EletrikaView, events: Sequence[Event]) -> Iterator[Phrase]:
    for event in events:
        if isinstance(event, MarkerReturned) and event.seat != view.current_player:
            yield _said("reason.pays_rival" if event.gained else "reason.spoils_marker", count=event.value)


def _promise_of_structure(view: EletrikaView, cell: Cell) -> Iterator[Phrase]:
    if view.round == view.last_round:
        yield _said("reason.tie_break")
        return
    if view.hopeless(cell):
        yield _said("reason.hopeless")
        return
    if lack := view.lacks(cell):
        links = sum(cell in (cable.from_cell, cable.to_cell) for cable in view.cables())
        yield _said("reason.links" if links else "reason.claims", count=links, lack=lack)
    if worth := _best_set(view, cell):
        yield _said("reason.future_set", count=worth)
    elif forest := view.forest_at(cell)[0]:
        yield _said("reason.forest", count=forest)


def _best_set(view: EletrikaView, cell: Cell) -> int:
    """The most that it could score with its owner's other structures, were they all energized."""
    others = [other for other in _standing(view) if other != cell and not view.hopeless(other)]
    best = 0
    for size in range(1, LARGEST_SET_NAMED):
        for partners in combinations(others, size):
            with suppress(ValueError):
                value = view.value_of([cell, *partners])
                best = max(best, value.base + value.forest)  # the demand will have moved on
    return best


def _standing(view: EletrikaView) -> list[Cell]:
    return [at for at, built in view.structures.items() if built.owner == view.seat and not built.lying]


def _promise_of_tile(before: EletrikaView, after: EletrikaView, cell: Cell) -> Iterator[Phrase]:
    own = [other for other in _standing(before) if other in neighbours(cell)]
    if gain := sum(after.forest_at(other)[0] - before.forest_at(other)[0] for other in own):
        yield _said("reason.tile_forest", count=gain)
    if cell in after.structures:
        yield _said("reason.bonus", count=after.structures[cell].pawns)
    elif before.in_setup:
        yield _said("reason.setup")
    elif cell in after.short_circuits:
        yield _said("reason.tile_shorted")
    elif any(other in after.structures for other in neighbours(cell)):
        yield _said("reason.tile_site")
    else:
        yield _said("reason.tile_quiet")


# Tips.


def tips(view: EletrikaView) -> Iterator[Tip]:
    if view.in_setup:
        return
    rules, seat, actions = view.rules, view.current_player, view.legal_actions()

    def tip(key: str, place: str | Cell, **values: object) -> Tip:
        name = place if isinstance(place, str) else f"cell:{cell_name(place)}"
        return Tip(_said(f"tip.{key}", **values), name)

    if view.bonus_cell and any(isinstance(action, Build | PlaceMarker) for action in actions):
        yield tip("bonus", view.bonus_cell, pawns=rules.bonus_build_pawns, usual=rules.build_pawns)
    if any(isinstance(action, Score) for action in actions):
        yield tip("set", "set:0", count=rules.sets_per_turn)
        yield tip("demand", "demand", structure=_a(view.bonus[0]), count=rules.demand_value)
    if view.last_round is not None:
        yield tip("last_rounds", "pile", round=view.last_round)
    if view.pawns[seat] < rules.build_pawns and not view.has_acted:
        yield tip("no_pawns", "abandon")
    for cell, built in view.structures.items():
        if built.owner != seat:
            continue
        if built.lying:
            yield tip("lying", cell)
        elif cell not in view.energized:
            yield tip("dark", cell, start=_a(rules.line.starts), end=_a(rules.line.ends))
        if not built.lying and view.forest_at(cell)[0]:
            yield tip("forest", cell, count=rules.forest_value)
    yield from (tip("short_circuit", cell) for cell in sorted(view.short_circuits))
    for cell, marker in view.markers.items():
        if marker.owner != seat:
            yield tip("marker", cell, count=marker.value)


def _tiles(view: EletrikaView) -> list[str]:
    return [
        f"cell:{cell_name(cell)}" for cell in (*view.tiles, *view.structures)
    ]  # what is built counts twice


SEATS = [f"seat:{seat}" for seat in range(MOST_PLAYERS)]
COACHING = Coaching(outlook, explain, tips, in_sight=("track", "demand", *SEATS), busy=_tiles)
