"""Moving the camera by hand: dragging the map, the wheel, and keys."""

import pygame as pg
from pygame import Vector2

from game.core.words import Phrase
from game.eletrika.actions import Abandon
from game.eletrika.grid import Cell
from scenes.eletrika.model.gesture import Grab
from scenes.eletrika.model.model import EletrikaModel
from scenes.table.hand import CLICK_SLOP
from scenes.table.intents import Intents, Tell
from scenes.ui.boxes import around
from sprites.eletrika.hexagon import centre_of

PAN_KEYS = {pg.K_j: (1, 0), pg.K_l: (-1, 0), pg.K_i: (0, 1), pg.K_k: (0, -1)}
PAN_STEP = 60
ZOOM_KEYS = {pg.K_PLUS: 1, pg.K_KP_PLUS: 1, pg.K_KP_MINUS: -1}  # besides those of the buttons


def handle(model: EletrikaModel, event: pg.Event) -> Intents | None:
    ui = model.ui
    is_on_map = model.layout.open_table.collidepoint(ui.pointer)
    if event.type == pg.MOUSEWHEEL and is_on_map:
        if notches := model.gesture.zooming.notches(event, ui.time):
            model.camera.zoom(notches, ui.pointer)
    elif event.type == pg.KEYDOWN and event.key in PAN_KEYS:
        model.camera.pan(Vector2(PAN_KEYS[event.key]) * PAN_STEP)
    elif event.type == pg.KEYDOWN and event.key in ZOOM_KEYS:
        zoom(model, ZOOM_KEYS[event.key])
    else:
        return _follow_drag(model, event, is_on_map)
    return []


def zoom(model: EletrikaModel, steps: int) -> None:
    model.camera.zoom(steps, model.hand.at if _aim(model) else None)


def fit(model: EletrikaModel) -> None:
    model.keep_in_view(afresh=True)
    model.camera.fit()


def follow_the_keys(model: EletrikaModel) -> None:
    """Only a new aim moves the camera, so that panning and zooming are not undone."""
    if (aim := _aim(model)) and aim != model.gesture.followed:
        model.camera.follow(centre_of(aim))
    model.gesture.followed = aim


def _aim(model: EletrikaModel) -> Cell | None:
    """Where the keyboard is holding something."""
    is_aiming = model.hand.by_keyboard and model.held and model.choices.cells(model.held)
    return model.cell_under(model.hand.at) if is_aiming else None


def _follow_drag(model: EletrikaModel, event: pg.Event, is_on_map: bool) -> Intents | None:
    """The press itself is left for the hand, for which it may be the start of a drop."""
    gesture, grab = model.gesture, model.gesture.grab
    if event.type == pg.MOUSEBUTTONDOWN and event.button in (pg.BUTTON_LEFT, pg.BUTTON_MIDDLE):
        may_grab = is_on_map and not model.hand.is_dragging
        gesture.grab = Grab(Vector2(event.pos), model.hand.thing is None) if may_grab else None
    elif event.type == pg.MOUSEBUTTONUP or (event.type == pg.MOUSEMOTION and not any(event.buttons)):
        gesture.grab = None
        if event.type == pg.MOUSEBUTTONUP and grab and grab.is_empty_handed and not grab.is_panning:
            return _click(model)
    elif event.type == pg.MOUSEMOTION and grab:
        grab.is_panning |= grab.at.distance_to(event.pos) > CLICK_SLOP
        if grab.is_panning:
            model.camera.pan(event.pos - grab.at)
            grab.at = Vector2(event.pos)
    return None


def _click(model: EletrikaModel) -> Intents:
    """An empty hand on one's own structure is told how to abandon it, or why it cannot."""
    view, cell = model.view, model.cell_under(model.hand.at)
    built = view.structures.get(cell) if cell else None
    if cell and built and model.can_act and built.owner == view.current_player:
        phrase = view.why_not(Abandon(cell)) or Phrase("eletrika_table.how_to_abandon")
        yield Tell(phrase, around(model.hand.at, (60, 130)))
