"""The names of the things on this table, and the gesture that makes each action."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

import pygame as pg
from pygame import FRect, Vector2

from game.gizmos.actions import Build, File, Pick, Research, Return, Skip, Use
from scenes.gizmos.draw.hand import HELD_CARD_SCALE
from scenes.gizmos.input.gestures import ROW_KEYS, ZONE_KEYS
from scenes.gizmos.model.choices import HeldCard
from sprites.gizmos.cards.faces import STRIP_HEIGHT, card_face
from sprites.gizmos.pieces.spheres import sphere
from sprites.render.canvas import Canvas

if TYPE_CHECKING:
    from scenes.gizmos.model.model import GizmosTable


def place(table: "GizmosTable", name: str) -> FRect | None:
    """Groups of things, and the strips of cards; each whole thing is named by its widget."""
    places, layout = table.places, table.layout
    if name.startswith("rule:") and (slot := places.slots.get(name.removeprefix("rule:"))):
        return FRect(slot.rect.topleft, (slot.rect.width, min(slot.rect.height, STRIP_HEIGHT * slot.scale)))
    groups = {
        "row": [places.in_row(index) for index in range(len(table.row))],
        "decks": [places.deck(level) for level in layout.decks],
        "display": [card.rect for card in places.display],
        "tray": [layout.tray],
        "chain": [layout.meter],
        "limits": [places.lab.limits],
        "rivals": layout.rivals,
    }
    rects = groups.get(name)
    return rects[0].unionall(rects) if rects else None


def gesture_for(table: "GizmosTable", action: Hashable) -> tuple[str, str | None]:
    if table.research.is_covered:
        return "uncover", None
    match action:
        case Pick(energy):
            return f"row:{table.row.index(energy)}", "ring"
        case File(card):
            return _carry(table, card, "archive")
        case Build(card):
            return _carry(table, card, "lab" if action == table.choices.proposal(card) else "ring")
        case Research(level):
            return f"deck:{level}", None
        case Use(gizmo):
            return f"gizmo:{gizmo}", None
        case Return(card) if card and card != table.research.order[0]:
            return _carry(table, card, f"card:{table.research.order[0]}")
        case Return():
            return "return", None
    return "skip" if isinstance(action, Skip) else "end", None


def _carry(table: "GizmosTable", card: str, target: str) -> tuple[str, str | None]:
    return (target, None) if table.hand.thing == HeldCard(card) else (f"card:{card}", target)


def key_for(table: "GizmosTable", action: Hashable) -> int | None:
    start, end = gesture_for(table, action)
    kind, _, which = start.partition(":")
    if kind == "row":
        return dict(enumerate(ROW_KEYS)).get(int(which))
    if kind == "card" and end is None:
        return None  # a place in the tray, to which the arrows carry the card in the hand
    return pg.K_c if kind == "card" else next((key for zone, key in ZONE_KEYS.items() if zone == kind), None)


def draw_carried(canvas: Canvas, table: "GizmosTable", action: Hashable, at: Vector2) -> None:
    match action:
        case Pick(energy):
            canvas.show(sphere(energy), at)
        case File(card) | Build(card) | Return(card) if card:
            canvas.show(card_face(table.view.cards[card]), at, HELD_CARD_SCALE)
