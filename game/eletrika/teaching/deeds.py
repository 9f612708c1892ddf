"""A plan of Eletrika in words, and what a player would make of it at a glance."""

from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

from game.core.words import Phrase
from game.eletrika.actions import END, Abandon, Action, Build, End, PlaceMarker, PlaceTile, Score
from game.eletrika.events import MarkerReturned
from game.eletrika.view import EletrikaView

A = TypeVar("A")
Plan = Sequence[Action]


def said(key: str, /, **values: object) -> Phrase:
    return Phrase(f"eletrika_coach.{key}", **values)


def a_structure(kind: str) -> Phrase:
    return Phrase(f"eletrika.a_structure.{kind}")


def first(plan: Iterable[object], sort: type[A]) -> A | None:
    """The plan's first action of that sort."""
    return next((action for action in plan if isinstance(action, sort)), None)


def deeds(view: EletrikaView, plan: Plan) -> tuple[Phrase, ...]:
    clauses = (_deed(action, plan) for action in plan if not isinstance(action, End))
    return tuple(dict.fromkeys(clauses)) or (said("deed.end"),)


def _deed(action: Action, plan: Plan) -> Phrase:
    match action:
        case PlaceTile():
            return said("deed.tile")
        case Build(kind):
            return said("deed.bonus" if first(plan, PlaceTile) else "deed.build", structure=a_structure(kind))
        case PlaceMarker(value):
            return said("deed.marker", count=value)
        case Abandon():
            return said("deed.abandon", count=sum(isinstance(other, Abandon) for other in plan))
    return said("deed.score", count=sum(isinstance(other, Score) for other in plan))


def doing(view: EletrikaView, plan: Plan, beside: Plan) -> Phrase:
    """By the chief thing that it does otherwise."""
    if _main(plan) == _main(beside):
        if not first(plan, Score):
            return said("doing.wait")
        return said("doing.score_another" if first(beside, Score) else "doing.score")
    main = _doing_main(plan, beside)
    return said("doing.to_score", main=main) if first(plan, Score) and not first(beside, Score) else main


def _doing_main(plan: Plan, beside: Plan) -> Phrase:
    if build := first(plan, Build):
        key = "build"
        if instead := first(beside, Build):
            key = "build_instead" if instead.cell == build.cell else "build_elsewhere"
        return said(f"doing.{key}", structure=a_structure(build.kind))
    if first(plan, Abandon):
        return said("doing.abandon_others" if first(beside, Abandon) else "doing.abandon")
    tile, instead_tile, marker = first(plan, PlaceTile), first(beside, PlaceTile), first(plan, PlaceMarker)
    if tile and not (instead_tile and instead_tile.cell == tile.cell):
        return said("doing.tile_elsewhere" if instead_tile else "doing.tile")
    return said("doing.marker", count=marker.value) if marker else said("doing.no_bonus")


def _main(plan: Plan) -> Hashable:
    """Where it lays a tile, and what it builds or abandons. Which tile or marker is a detail."""
    tile = first(plan, PlaceTile)
    pieces = frozenset(action for action in plan if isinstance(action, Build | Abandon))
    return tile and tile.cell, bool(first(plan, PlaceMarker)), pieces


def gist(view: EletrikaView, plan: Plan) -> Hashable:
    return _main(plan), frozenset(action for action in plan if isinstance(action, Score))


def price(view: EletrikaView, plan: Plan, names: Sequence[str]) -> tuple[Phrase, ...]:
    events = view.what_if(*plan).events
    tolls = (event for event in events if isinstance(event, MarkerReturned) and event.gained)
    return tuple(said("toll", name=names[toll.seat], count=toll.gained) for toll in tolls)


def is_routine(view: EletrikaView, plan: Plan) -> bool:
    return not any(view.what_if(*plan[:made]).view.has_choice() for made in range(len(plan)))


def is_in_sight(view: EletrikaView, action: Action) -> bool:
    return not isinstance(action, PlaceTile) or action.tile in view.open_tiles


def obvious(view: EletrikaView) -> list[tuple[Action, ...]]:
    """Scoring at once, after the best build for it; or with no pawns, taking back those that lie."""
    seat, actions = view.current_player, view.shortlist()

    def finished(*main: Action) -> tuple[int, tuple[Action, ...]]:
        after = view.what_if(*main).view
        cells = after.best_set(seat)
        return (after.value_of(cells).total, (*main, Score(cells), END)) if cells else (0, (*main, END))

    if view.has_acted:
        return [finished()[1]]
    turns = [finished(action) for action in actions if isinstance(action, Build)]
    if (best := max(turns, key=lambda turn: turn[0], default=None)) and best[0]:
        return [best[1]]
    lying = [each for each in actions if isinstance(each, Abandon) and view.structures[each.cell].lying]
    return [(*lying, END)] if lying and not turns else []
