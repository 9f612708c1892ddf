"""The table's widgets: what can be picked up, pressed, or asked about."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame as pg

from game.gizmos.actions import Pick, Research, Skip
from game.gizmos.cards import LEVELS
from scenes.gizmos.draw import meter
from scenes.gizmos.draw.lab import limit_cells
from scenes.gizmos.input.gestures import ROW_KEYS
from scenes.gizmos.model.slots import Slot
from scenes.gizmos.sheets.lab import LabSheet
from scenes.ui.boxes import around
from scenes.ui.widgets import Button, Grip, Look, Switch, Widget
from sprites.gizmos.pieces.tokens import DISH_RADIUS
from sprites.gizmos.table.dispenser import GLOBE_CENTRE, GLOBE_RADIUS
from sprites.render.canvas import Canvas
from sprites.ui import panels

if TYPE_CHECKING:
    from scenes.gizmos.model.model import GizmosTable

DECK_KEYS = dict(zip(LEVELS, (pg.K_j, pg.K_k, pg.K_l), strict=True))
GIZMO_KEYS = pg.K_u, pg.K_i, pg.K_y, pg.K_t, pg.K_g, pg.K_d, pg.K_m, pg.K_w, pg.K_q, pg.K_x


class TraySwitch(Switch):
    """On paper of its own, as the tray is dark."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        panels.draw_panel(canvas, self.rect, panels.INSET)
        super().draw(canvas, look)


def widgets(table: "GizmosTable") -> list[Widget]:
    offered = _tray(table) if table.places.tray else [*_cards(table, table.places.display), *_meter(table)]
    others = [*_explanations(table), *_row(table), *_decks(table), *_lab(table), *_rivals(table)]
    if table.hand.thing is None:
        return [*others, *offered]
    # With something in the hand, a click is a drop, except on another card to take in its place.
    if table.gestures.is_reordering:
        others, offered = [*others, *offered], []
    return [*(Widget(widget.key, widget.rect) for widget in others), *offered]


def _cards(table: "GizmosTable", slots: list[Slot]) -> list[Widget]:
    return [
        Grip(f"card:{slot.card.id}", slot.rect, partial(table.gestures.take_card, slot.card.id))
        for slot in slots
    ]


def _row(table: "GizmosTable") -> list[Widget]:
    return [
        Grip(
            f"row:{index}",
            table.places.in_row(index),
            partial(table.gestures.take_sphere, index),
            tip=table.app.words(f"gizmos.energy.{energy}"),
            key_hint=str(index + 1) if index < len(ROW_KEYS) and table.may(Pick(energy)) else "",
        )
        for index, energy in enumerate(table.row)
    ]


def _decks(table: "GizmosTable") -> list[Widget]:
    limit, sizes = table.places.lab.player.limits.research, table.view.deck_sizes
    return [
        Widget(
            f"deck:{level}",
            table.places.deck(level),
            partial(table.gestures.press, Research(level), table.places.deck(level)),
            tip=table.say("tip.deck", level=level, count=min(limit, sizes[level]))
            if table.may(Research(level))
            else None,
            shortcut=key,
            sound=None,
        )
        for level, key in DECK_KEYS.items()
    ]


def _lab(table: "GizmosTable") -> list[Widget]:
    lab, keys = table.places.lab, dict(zip(table.choices.usable, GIZMO_KEYS, strict=False))
    # In a chain, Tab stops only at the gizmos that can be used.
    stops = table.choices.usable if table.hand.by_keyboard and table.can_act else []
    gizmos = [
        Widget(
            f"gizmo:{slot.card.id}",
            slot.rect,
            None
            if stops and slot.card.id not in stops
            else partial(table.gestures.use, slot.card.id, slot.rect),
            shortcut=keys.get(slot.card.id),
            sound=None,
        )
        for slot in lab.gizmos
    ]
    return [*gizmos, *_cards(table, lab.archive)]


def _rivals(table: "GizmosTable") -> list[Widget]:
    found: list[Widget] = []
    for rival in table.places.rivals:
        visit = partial(_visit, table, rival.seat)
        shortcut = pg.K_v if rival is table.places.rivals[0] else None
        found.append(
            Widget(f"rival:{rival.seat}", rival.rect, visit, tip=table.say("tip.rival"), shortcut=shortcut)
        )
        found += (
            Widget(f"group:{rival.seat}:{kind}", box, visit, tip=table.say(f"tip.group.{kind}"))
            for kind, box in rival.groups.items()
        )
        found += (Widget(f"gizmo:{slot.card.id}", slot.rect, visit) for slot in rival.gizmos)
        found += (Widget(f"card:{slot.card.id}", slot.rect, visit) for slot in rival.archive)
    return found


def _visit(table: "GizmosTable", seat: int) -> None:
    table.app.push(LabSheet(table, seat))


def _meter(table: "GizmosTable") -> list[Widget]:
    rect, harmless = meter.plate(table), table.choices.harmless
    if harmless:
        label, tip = table.say("chain.run", count=len(harmless)), table.say("tip.run")
        run = table.gestures.run_chain
        return [
            Button("run", rect, run, label=label, sign="bolt", skin=panels.GOLD, tip=tip, shortcut=pg.K_a)
        ]
    if table.can_act and table.choices.turn.in_use:
        skip = partial(table.gestures.press, Skip(), rect)
        return [
            Button(
                "skip", rect, skip, label=table.say("chain.skip"), tip=table.say("tip.skip"), shortcut=pg.K_s
            )
        ]
    return []


def _tray(table: "GizmosTable") -> list[Widget]:
    research, rect = table.research, table.research.button

    def button(key: str, press: Callable[[], object], skin: panels.Skin, shortcut: int) -> Button:
        label = table.say(f"tray.button.{key}")
        return Button(key, rect, press, label=label, skin=skin, tip=label, shortcut=shortcut)

    if research.is_covered:
        return [button("uncover", research.uncover, panels.GOLD, pg.K_r)]
    cards = _cards(table, table.places.tray)
    if table.choices.turn.stage == "return":
        return [*cards, button("return", research.return_all, panels.GOLD, pg.K_r)]
    skip = button("skip", partial(table.gestures.press, Skip(), rect), panels.PAPER, pg.K_s)
    if len(cards) < 2 or not table.is_automated:
        return [*cards, skip]
    label, tip = table.say("tray.button.order"), table.say("tip.order")
    order = TraySwitch(
        "order", rect, research.switch_order, label=label, on=research.wants_order, tip=tip, shortcut=pg.K_o
    )
    skip.rect, order.rect = (rect.move(side * (rect.width / 2 + 10), 0) for side in (-1, 1))
    return [*cards, skip, order]


def _explanations(table: "GizmosTable") -> list[Widget]:
    layout, lab, ending = table.layout, table.places.lab, table.view.components.ending
    globe = around(layout.dispenser + GLOBE_CENTRE, (2 * GLOBE_RADIUS, 2 * GLOBE_RADIUS))
    dish = around(layout.dish, (2 * DISH_RADIUS, 2 * DISH_RADIUS))
    limits = lab.player.limits._asdict()
    return [
        Widget("dispenser", globe, tip=table.say("tip.dispenser")),
        Widget("race", layout.race, tip=table.say("tip.race", gizmos=ending.gizmos, level3=ending.level3)),
        Widget("tokens", dish, tip=None if table.places.tray else table.say("tip.tokens")),
        Widget("chain", layout.meter, tip=None if table.places.tray else table.say("tip.chain")),
        Widget("lab", lab.bench),
        Widget("archive", lab.drawer),
        Widget("ring", lab.ring),
        Widget("score", lab.plate, tip=table.say("tip.score", **lab.player.score_parts)),
        *(
            Widget(f"column:{name}", lane, tip=table.say(f"empty.{name}"))
            for name, lane in lab.headings.items()
        ),
        *(
            Widget(f"limit:{name}", cell, tip=table.say(f"tip.{name}", limit=limits[name]))
            for name, cell in limit_cells(lab).items()
        ),
    ]
