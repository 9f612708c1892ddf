"""The tips that explain a rule of Eletrika when it first matters."""

from collections.abc import Iterator

from game.coach.coaching import Tip
from game.eletrika.actions import Build, PlaceMarker, Score
from game.eletrika.grid import Cell
from game.eletrika.teaching.deeds import a_structure, said
from game.eletrika.teaching.places import cell_place
from game.eletrika.view import EletrikaView


def tips(view: EletrikaView) -> Iterator[Tip]:
    rules, seat, actions = view.rules, view.current_player, view.shortlist()
    ends = {"start": a_structure(rules.line.starts), "end": a_structure(rules.line.ends)}

    def tip(key: str, place: str | Cell, **values: object) -> Tip:
        words = said(f"tip.{key}", **values)
        return Tip(words, place) if isinstance(place, str) else Tip(words, cell_place(place), (0.2, 0.25))

    if view.round <= 1 and not any(built.owner == seat for built in view.structures.values()):
        yield tip("goal", "pocket card", **ends)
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
        demand = tip("demand", "in demand", structure=a_structure(view.bonus[0]), count=rules.demand_value)
        yield demand._replace(spot=(0.05, 0.9))
    for cell, built in view.structures.items():
        if built.owner != seat:
            continue
        if built.lying:
            yield tip("lying", cell)
        elif cell not in view.energized:
            yield tip("dark", cell, **ends)
        if not built.lying and view.forest_at(cell)[0]:
            yield tip("forest", cell, count=rules.forest_value)
