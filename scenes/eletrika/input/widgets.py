"""The table's widgets: what can be picked up, pressed, or asked about."""

from functools import partial
from typing import TYPE_CHECKING

import pygame as pg
from pygame import FRect, Vector2

from scenes.eletrika.draw.seats import marker_places
from scenes.eletrika.model.choices import EmptyHand, Held, HeldPawns, HeldStructure, HeldTile
from scenes.eletrika.sheets.reference import PocketCard, feeds_in_words
from scenes.ui.boxes import around
from scenes.ui.keycap import draw_keycap
from scenes.ui.widgets import Button, Grip, Widget, round_button
from sprites.render.canvas import Canvas
from sprites.ui import panels

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable

FIRST_KEYS = {0: pg.K_1, 1: pg.K_2, 2: pg.K_3}  # for the open tiles, and once one is laid, for the markers
SUPPLY_KEYS = (pg.K_4, pg.K_5, pg.K_6, pg.K_7, pg.K_8)


def widgets(table: "EletrikaTable") -> list[Widget]:
    playing = [*_for_moves(table), *_pawn_grips(table)] if table.client.plays else []
    return [*_explanations(table), *playing, *_map_buttons(table)]


def _for_moves(table: "EletrikaTable") -> list[Widget]:
    return [*_stock_grips(table), *_marker_grips(table), *table.offers.widgets(), _abandon_button(table)]


def turning_handle(table: "EletrikaTable") -> list[Widget]:
    if not isinstance(held := table.gestures.held, HeldTile):
        return []
    rect = table.gestures.handle_rect() or around(table.layout.slot(held.slot).at, (52, 52))
    return [Button("rotate", rect, table.gestures.turn, sign="rotate", radius=26, sound=None)]


def draw_keys(canvas: Canvas, table: "EletrikaTable") -> None:
    """A cap on each thing to make a move with, if it can be used."""
    for widget in _for_moves(table):
        if widget.shortcut and not widget.why_not:
            rect, is_small = widget.rect, widget.key.startswith("marker:")  # a cap would hide it
            at = (rect.centerx, rect.bottom + 10) if is_small else (rect.left + 6, rect.bottom - 8)
            draw_keycap(canvas, widget.shortcut, at)


def _why_not(table: "EletrikaTable", held: Held) -> str | None:
    reason = table.choices.why_not(held) if table.can_act else None
    reason = reason or table.why_idle
    return table.ui.words.say(reason) if reason else None


def _grip(
    table: "EletrikaTable", key: str, rect: FRect, held: Held, tip: str | None, shortcut: int | None = None
) -> Grip:
    tip = tip if table.hand.thing is None else None
    return Grip(
        key, rect, partial(table.take, held, rect), why_not=_why_not(table, held), tip=tip, shortcut=shortcut
    )


def _stock_grips(table: "EletrikaTable") -> list[Widget]:
    view, layout, words = table.view, table.layout, table.app.words
    tiles: dict[int | None, str | None] = {None: view.setup_tile, **dict(enumerate(view.open_tiles))}
    return [
        *(
            _grip(
                table,
                f"tile:{slot}",
                layout.slot_rect(slot),
                HeldTile(name, slot),
                words("eletrika_table.tip.tile"),
                None if view.has_acted or view.in_setup != (slot is None) else FIRST_KEYS.get(slot or 0),
            )
            for slot, name in tiles.items()
            if name
        ),
        *(
            _grip(
                table,
                f"supply:{kind}",
                rect,
                HeldStructure(kind),
                feeds_in_words(table.rules, kind, words),
                key,
            )
            for (kind, rect), key in zip(layout.supply.items(), SUPPLY_KEYS, strict=True)
        ),
    ]


def _marker_grips(table: "EletrikaTable") -> list[Widget]:
    if not table.can_act:
        return []
    return [
        _grip(
            table,
            f"marker:{held.place}",
            rect,
            held,
            table.app.words("eletrika_table.ghost.marker", count=held.value),
            FIRST_KEYS.get(held.place) if table.view.has_acted else None,
        )
        for held, rect, in_hand in marker_places(table, table.view.current_player)
        if in_hand
    ]


def _pawn_grips(table: "EletrikaTable") -> list[Widget]:
    if table.hand.thing is not None or table.hand.by_keyboard or table.camera.is_moving:
        return []
    grips: list[Widget] = []
    size = 40 * table.landscape.pawn_scale * table.camera.scale
    for cell in table.choices.abandonable:
        for number, place in enumerate(table.scenery.pawn_places(cell, table.view.structures[cell].pawns)):
            rect = around(table.camera.on_screen(place) - Vector2(0, size / 2), (size, size * 1.2))
            if table.layout.map.contains(rect):
                grips.append(
                    _grip(
                        table,
                        f"pawn:{cell}:{number}",
                        rect,
                        HeldPawns(cell),
                        table.app.words("eletrika_table.tip.pawn"),
                    )
                )
    return grips


def _abandon_button(table: "EletrikaTable") -> Widget:
    return Button(
        "abandon",
        table.layout.abandon,
        table.start_abandoning,
        label=table.app.words("eletrika_table.abandon"),
        sign="lift",
        skin=panels.GOLD if table.hand.thing == EmptyHand() else panels.TEAL,
        why_not=_why_not(table, EmptyHand()),
        tip=table.app.words("eletrika_table.tip.abandon"),
        shortcut=pg.K_a,
    )


def _map_buttons(table: "EletrikaTable") -> list[Widget]:
    words, camera, (out, closer, fit) = table.app.words, table.camera, table.layout.zoom_buttons
    return [
        PocketCard(
            "pocket card",
            table.layout.reference,
            lambda: table.app.push(table.reference()),
            rules=table.rules,
            skin=panels.PAPER,
            tip=words("eletrika_table.tip.line"),
        ),
        round_button(
            "zoom out",
            out,
            partial(table.steering.zoom, -1),
            "minus",
            words("eletrika_table.tip.zoom_out"),
            pg.K_MINUS,
        ),
        round_button(
            "zoom in",
            closer,
            partial(table.steering.zoom, 1),
            "plus",
            words("eletrika_table.tip.zoom_in"),
            pg.K_EQUALS,
        ),
        round_button("fit", fit, camera.fit, "fit", words("eletrika_table.tip.fit"), pg.K_f),
    ]


def _explanations(table: "EletrikaTable") -> list[Widget]:
    if table.hand.thing is not None:
        return []
    words, layout, view = table.app.words, table.layout, table.view
    in_demand = words(f"eletrika.a_structure.{view.bonus[0]}")
    return [
        Widget(
            "pile", layout.pile_words, tip=words("eletrika_table.tip.pile", count=table.rules.final_rounds)
        ),
        Widget("reserve", layout.reserve, tip=words("eletrika_table.tip.reserve")),
        Widget(
            "demand",
            layout.demand,
            tip=words("eletrika_table.tip.demand", structure=in_demand, count=table.rules.demand_value),
        ),
        *(
            Widget(
                f"pawns:{seat}",
                layout.pawns_in_hand(seat),
                tip=words("eletrika_table.tip.pawns", count=count),
            )
            for seat, count in enumerate(view.pawns)
        ),
    ]
