"""What the hand does on this table: aiming at the map, turning a tile, dropping, and choosing a set."""

from collections.abc import Hashable

import pygame as pg

from game.core.words import Phrase
from game.eletrika.actions import Abandon, Build, PlaceTile, Score
from game.eletrika.grid import SIDES, Cell
from game.play.messages import SeenStep
from scenes.eletrika.input import steering, unseen
from scenes.eletrika.model.attention import handle_rect, setup_tile
from scenes.eletrika.model.choices import EmptyHand, HeldMarker, HeldPawns, HeldStructure, HeldTile
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.model.places import SetButton
from scenes.table.intents import Attempt, Drop, GoOn, Intents, PutBack, Refuse, Sound, Take

SECONDS_ON_THE_HANDLE = 0.6


def handle(model: EletrikaModel, event: pg.Event) -> Intents | None:
    held = model.held
    is_let_go = event.type == pg.MOUSEBUTTONUP and event.button == pg.BUTTON_LEFT
    if isinstance(held, HeldTile) and (direction := _turning(model, event)) is not None:
        return turn_tile(model, direction) if direction else []
    if is_let_go and held and model.is_held_at_home and model.choices.only_place(held):
        return [Drop()]
    return steering.handle(model, event)


def taken(model: EletrikaModel) -> Intents:
    """Something has been picked up. A key that chooses a bonus also places it."""
    _aim_as_planned(model)
    model.gesture.taken_in = model.view
    model.pile_display.is_pinned &= model.held is None
    if model.held and model.hand.by_keyboard and model.choices.only_place(model.held):
        yield Drop()


def drop(model: EletrikaModel) -> Intents:
    held, cell = model.held, model.cell_under(model.hand.at)
    if held is None or ((ghost := model.ghost) is None and cell is None):
        yield PutBack()
    elif ghost:
        yield Attempt(ghost.action)
    elif isinstance(held, HeldPawns):
        yield Refuse(Phrase("eletrika_table.pawns_go_home"))
    elif isinstance(held, HeldMarker):
        yield Refuse(Phrase("eletrika.reason.marker_needs_tile", cells=(model.view.bonus_cell,)))
    elif cell:
        yield Attempt(model.choices.action(held, cell, model.gesture.rotation))


def go_on(model: EletrikaModel, step: SeenStep, held: Hashable) -> Intents:
    """A hand that has abandoned one structure stays ready for the next."""
    if held == EmptyHand() and isinstance(step.action, Abandon) and model.choices.abandonable:
        yield Take(EmptyHand(), model.layout.abandon)


def sweep(model: EletrikaModel) -> Intents:
    """Abandon every structure that has scored. The rest follow from the first, so one Undo reverses all."""
    first, *rest = model.choices.spent
    yield PutBack()
    yield Attempt(Abandon(first), model.layout.sweep)
    if first not in model.choices.spent:
        yield from (GoOn(Abandon(cell)) for cell in rest)


def update(model: EletrikaModel, seconds: float) -> Intents:
    yield from _offer_setup_tile(model)
    yield from _rest_on_handle(model, seconds)
    _follow_new_plan(model)
    _choose_hovered_set(model)
    unseen.follow_hover(model, seconds)
    steering.follow_the_keys(model)


def interrupt(model: EletrikaModel) -> None:
    """The window may have changed its size, even under a sheet."""
    model.gesture.grab = None
    model.keep_in_view()


def _follow_new_plan(model: EletrikaModel) -> None:
    """A hint for what the keyboard already holds moves it once, and then leaves it to the player."""
    planned = _planned(model)
    if planned and planned != model.gesture.planned and model.hand.by_keyboard:
        _aim_as_planned(model)
    model.gesture.planned = planned


def _aim_as_planned(model: EletrikaModel) -> None:
    planned = model.gesture.planned = _planned(model)
    model.gesture.rotation = planned.rotation if isinstance(planned, PlaceTile) else 0
    if planned:
        model.hand.aim(planned.cell)


def _planned(model: EletrikaModel) -> PlaceTile | Build | Abandon | None:
    """The plan's next action, if it is made with what is in the hand."""
    match model.held, next(iter(() if model.guidance.is_faulted else model.guidance.plan), None):
        case HeldTile(name), PlaceTile() as laying if laying.tile == name:
            return laying
        case HeldStructure(kind), Build() as building if building.kind == kind:
            return building
        case EmptyHand(), Abandon() as abandoning:
            return abandoning
    return None


# Tiles.


def turn_tile(model: EletrikaModel, direction: int = 1) -> Intents:
    """Turn the held tile to the next rotation that fits where it is, or just to the next."""
    if not isinstance(held := model.held, HeldTile):
        return []
    gesture, choices, cell = model.gesture, model.choices, model.cell_under(model.hand.at)
    if cell is None:
        gesture.rotation = (gesture.rotation + direction) % SIDES
    else:
        shown = choices.snapped(held.tile, cell, gesture.rotation)
        gesture.rotation = choices.snapped(held.tile, cell, shown + direction, direction)
    return [Sound("turn")]


def _turning(model: EletrikaModel, event: pg.Event) -> int | None:
    """Which way an event turns a tile, if it is one that does. A trackpad's stroke may not get far enough."""
    if event.type == pg.MOUSEWHEEL:
        return -model.gesture.turning.step(event, model.ui.time)
    if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_RIGHT:
        return 1
    if event.type == pg.KEYDOWN and event.key == pg.K_r:
        return -1 if event.mod & pg.KMOD_SHIFT else 1
    return None


def _rest_on_handle(model: EletrikaModel, seconds: float) -> Intents:
    """One button cannot both hold a tile and click its handle, so resting on the handle turns it too."""
    gesture, rect = model.gesture, handle_rect(model) if model.hand.is_dragging else None
    gesture.on_handle = gesture.on_handle + seconds if rect and rect.collidepoint(model.hand.at) else 0
    if gesture.on_handle > SECONDS_ON_THE_HANDLE:
        gesture.on_handle = 0
        yield from turn_tile(model)


def _offer_setup_tile(model: EletrikaModel) -> Intents:
    """There is no other to choose, so it comes by itself to a hand that is ready for it."""
    tile = setup_tile(model)
    if tile is None or model.held or model.timeline.is_busy or model.gesture.taken_in is model.view:
        return
    is_aiming = model.ui.is_pointing and model.cell_under(model.hand.at) in model.choices.cells(tile)
    if (model.hand.by_keyboard or is_aiming) and not model.guidance.is_browsed:
        yield Take(tile, model.layout.slot_rect(None))


# Sets.


def pick_for_set(model: EletrikaModel, cell: Cell) -> None:
    """Puts a structure into the lit set, or takes it out. Once they make a set, that gets a button."""
    picker = model.picker
    picked = model.sets[picker.chosen].action.cells if picker.unfinished is None else picker.unfinished
    picker.unfinished = frozenset(picked) ^ {cell}
    if model.view.why_not(action := Score(tuple(picker.unfinished))) is None:
        picker.chosen, picker.unfinished = model.choices.offer(action), None


def next_sets(model: EletrikaModel) -> None:
    """A key goes to the next set; the pointer can reach all that show, so it turns the page."""
    picker, count = model.picker, len(model.sets)
    picker.was_stepped_to = model.hand.by_keyboard
    following = picker.chosen + 1 if picker.was_stepped_to else picker.page(count).stop
    picker.chosen, picker.unfinished = following if following < count else 0, None


def _choose_hovered_set(model: EletrikaModel) -> None:
    picker, hover = model.picker, model.hover
    is_new, picker.looked_at = hover != picker.looked_at, hover
    if is_new and isinstance(hover, SetButton) and hover.number in picker.page(len(model.sets)):
        picker.chosen, picker.unfinished = hover.number, None
