"""The table's keys, and the buttons that are on offer now."""

from typing import Literal

import pygame as pg
from pygame import FRect

from game.gizmos.cards import LEVELS
from scenes.gizmos.model.model import GizmosModel, Zone
from scenes.ui.boxes import part

ButtonName = Literal["run", "skip", "uncover", "return", "order"]

ROW_KEYS = range(pg.K_1, pg.K_9 + 1)
CARD_KEY, LAB_KEY, UNSEEN_KEY = pg.K_c, pg.K_v, pg.K_d
DECK_KEYS = dict(zip(LEVELS, (pg.K_j, pg.K_k, pg.K_l), strict=True))
GIZMO_KEYS = pg.K_u, pg.K_i, pg.K_y, pg.K_t, pg.K_g, pg.K_m, pg.K_w, pg.K_q, pg.K_x
ZONE_KEYS: dict[Zone, int] = {"lab": pg.K_b, "archive": pg.K_f, "ring": pg.K_p}
BUTTON_KEYS: dict[ButtonName, int] = {
    "run": pg.K_a,
    "skip": pg.K_s,
    "uncover": pg.K_r,
    "return": pg.K_r,
    "order": pg.K_o,
}


def gizmo_keys(model: GizmosModel) -> dict[str, int]:
    return dict(zip(model.choices.usable, GIZMO_KEYS, strict=False))


def buttons(model: GizmosModel) -> dict[ButtonName, FRect]:
    """Those of the research tray or, without one, that of the chain meter."""
    choices, rect = model.choices, model.layout.tray_button
    if not model.can_act:
        return {}
    if not model.research.order:
        if choices.harmless:
            return {"run": model.layout.meter_plate}
        return {"skip": model.layout.meter_plate} if choices.turn.in_use else {}
    if model.is_covered:
        return {"uncover": rect}
    if choices.turn.stage == "return":
        return {"return": rect}
    if len(model.research.order) < 2 or not model.is_automated:
        return {"skip": rect}
    return {
        "skip": part(rect, 0, 0, rect.width * 0.45, 0),
        "order": part(rect, rect.width * 0.45 + 10, 0, 0, 0),
    }
