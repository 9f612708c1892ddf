"""What the coach says about Eletrika: the reasons for a move, and the first-time tips."""

from collections.abc import Iterator, Sequence
from itertools import starmap

from game.coach.coaching import Advice, Coaching, Comparison, Tip
from game.core.words import Phrase
from game.eletrika.actions import Abandon, Action, Build, End, PlaceMarker, PlaceTile, Score
from game.eletrika.bots import expected_scores
from game.eletrika.components import SetRule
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
from game.eletrika.teaching import deeds
from game.eletrika.view import EletrikaView
from game.events import Event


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
    markers = [
        each for each in events if isinstance(each, MarkerReturned) and each.seat != view.current_player
    ]
    price = [_said("reason.pays_rival", count=marker.gained) for marker in markers if marker.gained]
    reasons = [*_power_and_points(events)]
    reasons += (_said("reason.spoils_marker", count=marker.value) for marker in markers if not marker.gained)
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
        if has_scored:
            reasons.append(_said("reason.spent_already"))
        else:
            price.append(_said("reason.given_up"))
    clauses = dict.fromkeys(_deed(action, actions) for action in actions)
    return Advice(tuple(plan), tuple(clauses), tuple(reasons), tuple(price))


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
    return _said("deed.score", count=1)


def _why_end(view: EletrikaView) -> Phrase:
    if view.last_round != view.round and any(isinstance(each, Score) for each in view.shortlist()):
        return _said("reason.set_keeps")
    return _said("reason.bonus_optional" if view.bonus_cell else "reason.done")


def _power_and_points(events: Sequence[Event]) -> Iterator[Phrase]:
    if total := sum(event.value.total for event in events if isinstance(event, Scored)):
        yield _said("reason.score", count=total)
    if lit := next((event for event in events if isinstance(event, Energized)), None):
        yield _said("reason.line" if lit.completes_line else "reason.joins", count=len(lit.cells))


def _promise_of_structure(view: EletrikaView, cell: Cell) -> Iterator[Phrase]:
    if view.round == view.last_round:
        yield _said("reason.tie_break")
        return
    if view.hopeless(cell):
        yield _said("reason.hopeless")
        return
    if view.lacks(cell):
        links = sum(cell in (cable.from_cell, cable.to_cell) for cable in view.cables())
        yield _said("reason.links" if links else "reason.claims", count=links)
    if worth := _best_set(view, cell):
        yield _said("reason.future_set", count=worth)
    elif forest := view.forest_at(cell)[0]:
        yield _said("reason.forest", count=forest)


def _best_set(view: EletrikaView, cell: Cell) -> int:
    """The most that it could score with its owner's other structures, were they all energized."""
    forests: dict[str, list[int]] = {}  # of its partners, by kind
    for other in _standing(view):
        if other != cell and not view.hopeless(other):
            forests.setdefault(view.structures[other].kind, []).append(view.forest_at(other)[0])
    alike = sorted(forests.pop(view.structures[cell].kind, []), reverse=True)
    unlike = sorted(map(max, forests.values()), reverse=True)
    worths = [0]
    for rule in starmap(SetRule.named, view.rules.sets.items()):
        partners = (alike if rule.identical else unlike)[: rule.size - 1]
        if 0 < len(partners) == rule.size - 1:
            worths.append(rule.value + view.forest_at(cell)[0] + sum(partners))
    return max(worths)  # with no demand, which will have moved on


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
    rules, seat, actions = view.rules, view.current_player, view.shortlist()

    def tip(key: str, place: str | Cell, **values: object) -> Tip:
        words = _said(f"tip.{key}", **values)
        if isinstance(place, str):
            return Tip(words, place)
        return Tip(words, f"cell:{cell_name(place)}", (0.2, 0.25))

    if view.round <= 1 and not _standing(view):
        yield tip("goal", "pocket card", start=_a(rules.line.starts), end=_a(rules.line.ends))
    if view.in_setup:
        return
    if view.bonus_cell and any(isinstance(action, Build | PlaceMarker) for action in actions):
        yield tip("bonus", view.bonus_cell, pawns=rules.bonus_build_pawns, usual=rules.build_pawns)
    # What forbids or taxes a build is needed as soon as it is on the map.
    yield from (tip("short_circuit", cell) for cell in sorted(view.short_circuits))
    can_score = any(isinstance(action, Score) for action in actions)
    if can_score:
        yield tip("set", "set:0", count=rules.sets_per_turn)
    for cell, marker in view.markers.items():
        if marker.owner != seat:
            yield tip("marker", cell, count=marker.value)
    if view.last_round is not None:
        yield tip("last_rounds", "pile", round=view.last_round)
    if view.pawns[seat] < rules.build_pawns and not view.has_acted:
        yield tip("no_pawns", "abandon")
    if can_score:
        yield tip("demand", "in demand", structure=_a(view.bonus[0]), count=rules.demand_value)._replace(
            spot=(0.05, 0.9)
        )
    for cell, built in view.structures.items():
        if built.owner != seat:
            continue
        if built.lying:
            yield tip("lying", cell)
        elif cell not in view.energized:
            yield tip("dark", cell, start=_a(rules.line.starts), end=_a(rules.line.ends))
        if not built.lying and view.forest_at(cell)[0]:
            yield tip("forest", cell, count=rules.forest_value)


REMARKS = {
    _said(f"reason.{key}").key for key in ("setup", "done", "spent_already", "bonus_optional", "hopeless")
}


def compare(
    view: EletrikaView, plan: tuple[Action, ...], other: tuple[Action, ...], effort: float
) -> Comparison:
    from game.eletrika.teaching import comparison  # it loads NumPy

    return comparison.Comparison(view, plan, other, effort)


COACHING = Coaching(
    deeds=deeds.deeds,
    doing=deeds.doing,
    gist=deeds.gist,
    is_routine=deeds.is_routine,
    is_in_sight=deeds.is_in_sight,
    obvious=deeds.obvious,
    compare=compare,
    tips=tips,
    price=deeds.price,
    outlook=expected_scores,
    explain=explain,
    remarks=REMARKS,
)
