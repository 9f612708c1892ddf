"""The things on the table: where each is, the key that reaches it, and the name that a lesson calls it by."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pygame as pg
from pygame import FRect, Vector2

from game.core.errors import BadInput
from game.core.words import Phrase
from game.eletrika.grid import Cell, cell_name, parse_cell
from scenes.eletrika.model.choices import EmptyHand, Held, HeldMarker, HeldStructure, HeldTile
from scenes.eletrika.model.layout import SETS_SHOWN
from scenes.eletrika.model.model import EletrikaModel
from scenes.ui.boxes import around
from sprites.eletrika.hexagon import centre_of

CELL_SIZE = Vector2(176, 160)
FIRST_KEYS = {0: pg.K_1, 1: pg.K_2, 2: pg.K_3}  # for the open tiles, and once one is laid, for the markers
PILE_KEY, SEE_THROUGH_KEY = pg.K_u, pg.K_t
SUPPLY_KEYS = (pg.K_4, pg.K_5, pg.K_6, pg.K_7, pg.K_8)


@dataclass(frozen=True)
class SetButton:
    number: int  # among the sets that can be scored


@dataclass(frozen=True)
class MoreSets:
    """The button that shows further sets."""


@dataclass(frozen=True)
class Sweep:
    """The button that abandons every structure that has scored."""


@dataclass(frozen=True)
class Threat:
    """The MW that a seat could score, on its card."""

    seat: int


Subject = Sweep | HeldTile | HeldStructure | HeldMarker | EmptyHand | SetButton | MoreSets


class Control(NamedTuple):
    """A thing that moves are made with."""

    subject: Subject
    rect: FRect
    shortcut: int | None


def controls(model: EletrikaModel) -> Iterator[Control]:
    """In the order in which Tab reaches them."""
    view, layout, picker = model.view, model.layout, model.picker
    tiles: dict[int | None, str | None] = {None: view.setup_tile, **dict(enumerate(view.open_tiles))}
    for slot, name in tiles.items():
        if name:
            is_due = not view.has_acted and view.in_setup == (slot is None)
            yield Control(
                HeldTile(name, slot), layout.slot_rect(slot), FIRST_KEYS.get(slot or 0) if is_due else None
            )
    for (kind, rect), key in zip(layout.supply.items(), SUPPLY_KEYS, strict=True):
        yield Control(HeldStructure(kind), rect, key)
    for held, rect, in_hand in marker_places(model, view.current_player):
        if in_hand and model.can_act:
            yield Control(held, rect, FIRST_KEYS.get(held.place) if view.has_acted else None)
    for number, rect in zip(picker.page(len(model.sets)), layout.sets, strict=False):
        yield Control(SetButton(number), rect, pg.K_s if number == picker.chosen else None)
    if len(model.sets) > (1 if model.hand.by_keyboard else SETS_SHOWN):
        yield Control(MoreSets(), around(layout.more_sets, (46, 46)), pg.K_d)
    yield Control(EmptyHand(), layout.abandon, pg.K_a)
    yield Control(Sweep(), layout.sweep, pg.K_w)


def why_not_usable(model: EletrikaModel, subject: object) -> Phrase | None:
    """Why a thing cannot be picked up or pressed now."""
    if isinstance(subject, Sweep) and model.can_act:
        return _why_not_sweep(model)
    return model.choices.why_not(subject) if model.can_act and isinstance(subject, Held) else model.why_idle


def _why_not_sweep(model: EletrikaModel) -> Phrase | None:
    if not model.automates:
        return Phrase("eletrika_table.sweep.by_hand")
    if reason := model.choices.why_not(EmptyHand()):
        return reason
    return None if model.choices.spent else Phrase("eletrika_table.sweep.none")


def marker_places(model: EletrikaModel, seat: int) -> list[tuple[HeldMarker, FRect, bool]]:
    """Each of the seat's markers, its place on the card, and whether it is in hand."""
    values, left = model.rules.markers, list(model.view.markers_in_hand[seat])
    places = []
    for place, (value, rect) in enumerate(
        zip(values, model.layout.markers_in_hand(seat, len(values)), strict=True)
    ):
        places.append((HeldMarker(value, place), rect, value in left))
        if value in left:
            left.remove(value)
    return places


# Names.


def name_of(thing: Subject | Cell) -> str:
    """What a lesson calls it, which is also its widget's key."""
    match thing:
        case HeldTile(_, slot):
            return f"tile:{slot}"
        case HeldStructure(kind):
            return f"supply:{kind}"
        case HeldMarker(_, place):
            return f"marker:{place}"
        case EmptyHand():
            return "abandon"
        case Sweep():
            return "sweep"
        case SetButton(number):
            return f"set:{number}"
        case MoreSets():
            return "more sets"
    return f"cell:{cell_name(thing)}"


def cell_named(name: str) -> Cell | None:
    """The cell that a lesson's file means by a name such as `cell:1,0`."""
    kind, _, cell = name.partition(":")
    try:
        return parse_cell(cell) if kind == "cell" else None
    except BadInput:
        return None


def place(model: EletrikaModel, name: str) -> FRect | None:
    layout, camera = model.layout, model.camera
    if cell := cell_named(name):
        return around(camera.on_screen(centre_of(cell)), CELL_SIZE * camera.scale)
    if name == "map":
        tiles = [around(camera.on_screen(at), CELL_SIZE * camera.scale) for _, at, _ in model.scenery.tiles]
        return tiles[0].unionall(tiles)
    places = {
        "open tiles": layout.well,
        "pile": layout.pile_words.union(layout.slot_rect(None)),
        "supply": layout.tray,
        "track": layout.track,
        "reserve": layout.reserve,
        "demand": layout.demand,
        "in demand": around(layout.bonus_row[0], (62, 62)),
    }
    # A table that is only watched has no grips to name these.
    places |= {name_of(HeldStructure(kind)): row for kind, row in layout.supply.items()}
    places |= {
        name_of(HeldTile(face, slot)): layout.slot_rect(slot)
        for slot, face in enumerate(model.view.open_tiles)
        if face
    }
    for seat, card in enumerate(layout.seats):
        places[f"seat:{seat}"] = card
        places[f"pawns:{seat}"] = layout.pawns_in_hand(seat)
        places[f"markers:{seat}"] = layout.markers_in_hand(seat, 1)[0]
    return places.get(name)
