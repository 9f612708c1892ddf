"""For a player at the keyboard: a cap on each thing that a key would use."""

from typing import TYPE_CHECKING

import pygame as pg
from pygame import Vector2

from game.gizmos.actions import Pick, Research
from scenes.gizmos.input.gestures import ROW_KEYS, ZONE_KEYS
from scenes.ui.keycap import draw_keycap
from scenes.ui.widgets import Widget
from sprites.render.canvas import Canvas

if TYPE_CHECKING:
    from scenes.gizmos.model.model import GizmosTable


def draw_keycaps(canvas: Canvas, table: "GizmosTable") -> None:
    keys = keys_on_offer(table)
    for widget in table.runner.widgets():
        if key := keys.get(widget.key):
            draw_keycap(canvas, key, _spot(widget))


def keys_on_offer(table: "GizmosTable") -> dict[str, int]:
    """By the widget that each stands for."""
    keys: dict[str, int] = {}
    if card := table.gestures.next_card():
        keys[f"card:{card}"] = pg.K_c
    if table.hand.thing is not None:
        return keys | {zone: ZONE_KEYS[zone] for zone in table.gestures.zones()}
    for index, (energy, key) in enumerate(zip(table.row, ROW_KEYS, strict=False)):
        if table.choices.waiting_pick or table.may(Pick(energy)):
            keys[f"row:{index}"] = key
    closed = {f"deck:{level}" for level in table.layout.decks if not table.may(Research(level))}
    return keys | {
        each.key: each.shortcut for each in table.runner.widgets() if each.shortcut and each.key not in closed
    }


def _spot(widget: Widget) -> Vector2:
    if widget.key.startswith("row:"):
        return Vector2(widget.rect.centerx, widget.rect.bottom + 8)
    return Vector2(widget.rect.topleft) + (Vector2(30) if widget.key == "ring" else Vector2(6, 4))
