"""Structures fade while they stand in the way of what the player is looking at."""

from collections.abc import Collection

from game.eletrika.grid import Cell, neighbours
from scenes.eletrika.model.attention import SECONDS_BEFORE_HOVER, hovered_cell, lit_set
from scenes.eletrika.model.choices import HeldTile
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.model.places import Threat

FADE = 0.15


def fade_structures(model: EletrikaModel, seconds: float) -> None:
    """A moving map is a photograph, which would have to be taken again for each step of a fade."""
    _follow_the_hand(model)
    speed = 0 if model.camera.is_moving else model.ui.settings.speed
    wanted = model.scenery.structures.keys() & _in_the_way(model)
    model.see_through.fade(wanted, seconds * speed / FADE if speed else 1)


def _follow_the_hand(model: EletrikaModel) -> None:
    """A hand that only passes over the map fades nothing, and one that trembles changes nothing."""
    if isinstance(model.held, HeldTile):
        cell = ghost.cell if (ghost := model.ghost) else None
    else:
        is_looking = model.held is None and model.hover is None and not model.hand.by_keyboard
        cell = model.cell_under(model.ui.pointer) if is_looking else None
    has_rested = model.ui.idle > SECONDS_BEFORE_HOVER if model.held else hovered_cell(model) is not None
    if model.timeline.is_busy or cell != model.see_through.rested_on:
        model.see_through.rested_on = cell if has_rested else None


def _in_the_way(model: EletrikaModel) -> Collection[Cell]:
    """A tile's own structure and the two in front of it; for a tile in the hand, all that it would touch."""
    if model.see_through.is_on:
        return model.scenery.structures
    if isinstance(model.hover, Threat) and (threat := lit_set(model)):  # so that its set stands out
        return model.scenery.structures.keys() - threat.action.cells
    if (cell := model.see_through.rested_on) is None:
        return ()
    return (
        neighbours(cell) if model.held else [cell, *(each for each in neighbours(cell) if each[1] > cell[1])]
    )
