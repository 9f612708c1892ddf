"""For lessons and hints, the gesture that makes each action; and where a refusal is said."""

from collections.abc import Hashable

import pygame as pg
from pygame import FRect

from game.core.words import Phrase
from game.eletrika.actions import Abandon, Build, PlaceMarker, PlaceTile, Score
from game.eletrika.grid import neighbours
from scenes.eletrika.model.attention import causes, clashing_edges
from scenes.eletrika.model.choices import EmptyHand, HeldStructure, HeldTile
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.model.places import MoreSets, SetButton, Subject, marker_places, name_of
from scenes.ui.boxes import around
from sprites.eletrika.hexagon import centre_of


def gesture_for(model: EletrikaModel, action: Hashable) -> tuple[str, str | None]:
    view = model.view
    held: Subject
    match action:
        case PlaceTile() if _needs_turning(model, action):
            return "rotate", None
        case PlaceTile(name, cell):
            held = _tile_named(model, name)
        case Build(kind, cell):
            held = HeldStructure(kind)
        case PlaceMarker(value) if view.bonus_cell:
            markers, cell = marker_places(model, view.current_player), view.bonus_cell
            held = next(each for each, _, in_hand in markers if in_hand and each.value == value)
        case Abandon(cell):
            return name_of(cell if model.held == EmptyHand() else EmptyHand()), None
        case Score():
            number = [each.action for each in model.choices.sets].index(action)
            is_shown = number in model.picker.page(len(model.sets))
            return name_of(SetButton(number) if is_shown else MoreSets()), None
        case _:
            return "end", None
    return (name_of(cell), None) if model.held == held else (name_of(held), name_of(cell))


def key_for(model: EletrikaModel, action: Hashable) -> int | None:
    return pg.K_r if isinstance(action, PlaceTile) and _needs_turning(model, action) else None


def beside_refusal(model: EletrikaModel, reason: Phrase) -> FRect | None:
    """The words come as near to the drop as they can without hiding its cause."""
    if not (cell := model.cell_under(model.hand.at)):
        return None
    blamed = () if clashing_edges(reason) else causes(reason)
    here, *others = (
        around(model.camera.on_screen(centre_of(each)), (60, 170 * model.camera.scale))
        for each in (cell, *set(blamed).intersection(neighbours(cell)))
    )
    return here.unionall(others)


def _tile_named(model: EletrikaModel, name: str) -> HeldTile:
    return HeldTile(name, None if model.view.in_setup else model.view.open_tiles.index(name))


def _needs_turning(model: EletrikaModel, action: PlaceTile) -> bool:
    """Whether the right tile is held over the right space, but the wrong way round."""
    ghost = model.ghost if model.held == _tile_named(model, action.tile) else None
    return ghost is not None and ghost.cell == action.cell and ghost.action != action
