"""The ghost hand's twin for the keyboard: which key to press next. Tab stands for the arrows too."""

from collections.abc import Hashable, Sequence
from typing import Any

import pygame as pg

from scenes.play.table_scene import TableScene
from scenes.ui.widgets import Widget


def key_towards_move(scene: TableScene[Any], widgets: Sequence[Widget], move: Hashable) -> int:
    table, hand = scene.table, scene.model.hand
    start, end = table.gesture_for(move)
    if key := table.parts.pointing.key_for(scene.model, move):
        return key
    if hand.thing is None or any(each.key == start and each.shortcut for each in widgets):
        return key_towards_widget(widgets, scene.controls.focus, start)
    if end is not None:
        return pg.K_ESCAPE  # the wrong thing is in the hand
    target = table.place(start)
    is_there = hand.by_keyboard and target and target.scale_by(0.5).collidepoint(hand.at)
    return pg.K_RETURN if is_there else pg.K_TAB


def key_towards_widget(widgets: Sequence[Widget], focus: str | None, name: str) -> int:
    shortcut = next((widget.shortcut for widget in widgets if widget.key == name), None)
    return shortcut or (pg.K_RETURN if focus == name else pg.K_TAB)
