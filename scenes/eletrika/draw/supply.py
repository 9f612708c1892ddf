"""The tray of structures that are still to be built."""

from typing import NamedTuple

from pygame import FRect

from scenes.eletrika.model.choices import HeldStructure
from scenes.eletrika.model.model import EletrikaModel
from scenes.ui.boxes import part
from sprites.eletrika.pieces.structures import structure
from sprites.eletrika.table.furniture import hollow, tray
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.panels import draw_heading, draw_outline
from sprites.ui.text import Style, write

MOST_IN_A_ROW = 4


class Compartment(NamedTuple):
    rect: FRect
    kind: str
    name: str
    left: int
    is_held: bool
    is_lit: bool
    is_veiled: bool

    def draw(self, canvas: Canvas) -> None:
        rect, shown = self.rect, min(MOST_IN_A_ROW, self.left - self.is_held)
        linen, piece = hollow(round(rect.width), round(rect.height)), structure(self.kind, False, False)
        canvas.show(linen, rect.center)
        step, scale = min(50, 82 / max(1, shown - 1)), 0.54 if self.kind == "tower" else 0.58
        for place in sorted(range(max(1, shown)), key=lambda place: place % 2):  # the back row first
            feet = rect.left + 36 + place * step, rect.centery + 26 + (place % 2 * 8 - 3) * (shown > 2)
            canvas.show(piece, feet, scale, 1 if shown > 0 else 0.2)
        if self.is_veiled:
            canvas.show(linen, rect.center, opacity=0.4)
        if self.is_lit:
            draw_outline(canvas, rect.inflate(-6, -6), theme.BRIGHT_TEAL, radius=8)
        label, colour = (
            part(rect, -114, rect.height / 2 - 32, 104, 64),
            theme.TEAL if self.left else theme.ALARM,
        )
        write(canvas, f"×{self.left}", part(label, 34, 0, 0, 36), Style(28, colour, theme.HEAVY, "right"))
        write(
            canvas,
            self.name,
            part(label, 0, 36, 0, 26),
            Style(theme.SMALL, theme.INK, theme.EXTRABOLD, "right"),
        )


def draw_supply(canvas: Canvas, model: EletrikaModel) -> None:
    canvas.layer("tray", None, lambda _: _draw_tray(canvas, model))
    for kind in model.layout.supply:
        compartment = _compartment(model, kind)
        canvas.layer(("supply", kind), compartment, compartment.draw)


def _draw_tray(canvas: Canvas, model: EletrikaModel) -> None:
    rect = model.layout.tray
    canvas.show(tray(round(rect.width), round(rect.height)), rect.center)
    draw_heading(canvas, model.ui.words("eletrika_table.supply"), part(rect, 18, 8, -18, 28), "#2e1a0c")


def _compartment(model: EletrikaModel, kind: str) -> Compartment:
    is_usable = model.can_act and bool(model.choices.sites.get(kind))
    is_held = model.hand.thing == HeldStructure(kind)
    is_meant = is_held or model.hover == HeldStructure(kind) or model.view.bonus_cell is not None
    return Compartment(
        model.layout.supply[kind],
        kind,
        model.ui.words(f"eletrika.structure.{kind}"),
        left=model.view.supply[kind] - model.timeline.withheld(("supply", kind)),
        is_held=is_held,
        is_lit=is_usable and is_meant,
        is_veiled=model.can_act and not is_usable,
    )
