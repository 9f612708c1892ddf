"""Any player's lab, opened to be read in full."""

from functools import partial
from typing import TYPE_CHECKING

import pygame as pg

from scenes.app.scene import Sheet
from scenes.gizmos.draw.closeup import draw_closeup
from scenes.gizmos.draw.lab import draw_lab
from scenes.gizmos.model.places import LabPlaces
from scenes.gizmos.model.slots import Slot
from scenes.table.log import shortened
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Option, Widget
from sprites.render.canvas import Canvas

if TYPE_CHECKING:
    from scenes.gizmos.model.model import GizmosTable


class LabSheet(Sheet):
    size = (1560, 680)

    def __init__(self, table: "GizmosTable", seat: int) -> None:
        super().__init__(table.app)
        self._table = table
        self.seat = seat

    @property
    def title(self) -> str:
        return self._table.say("lab_of", name=self._table.client.seats[self.seat].name)

    @property
    def _lab(self) -> LabPlaces:
        rect, view = part(self.rect, 28, 96, -28, -104), self._table.view
        return LabPlaces(rect, self.seat, view.seats[self.seat], view.cards)

    def _slots(self) -> dict[str, Slot]:
        lab = self._lab
        return {
            **{f"gizmo:{slot.card.id}": slot for slot in lab.gizmos},
            **{f"card:{slot.card.id}": slot for slot in lab.archive},
        }

    def widgets(self) -> list[Widget]:
        seats = self._table.client.seats
        tabs = [
            Option(
                f"seat:{number}",
                tab,
                partial(setattr, self, "seat", number),
                label=shortened(seats[number].name, 24),
                chosen=number == self.seat,
                shortcut=pg.K_v if number == (self.seat + 1) % len(seats) else None,
            )
            for number, tab in enumerate(columns(part(self.rect, 200, -82, -200, 56), len(seats), 14))
        ]
        # Pressing a card does nothing, but it lets the keyboard rest there to read it.
        cards = [Widget(key, slot.rect, lambda: None, sound=None) for key, slot in self._slots().items()]
        return [*cards, *tabs, self.close_button()]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        canvas.layer(LabSheet, self._table.render_key, lambda _: draw_lab(canvas, self._table, self._lab))

    def draw_over(self, canvas: Canvas) -> None:
        if slot := self._slots().get(self.controls.attention or ""):
            draw_closeup(canvas, slot.card, self.app.words, slot.rect)
