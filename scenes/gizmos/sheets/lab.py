"""Any player's lab, opened to be read in full."""

from functools import partial

import pygame as pg

from game.gizmos.cards import Card
from scenes.app.app import App
from scenes.app.scene import Sheet
from scenes.gizmos.draw.closeup import draw_closeup
from scenes.gizmos.draw.lab import draw_lab
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.places import LabPlaces
from scenes.gizmos.model.slots import Slot
from scenes.table.log import shortened
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Option, Widget
from sprites.render.canvas import Canvas


class LabSheet(Sheet):
    """One lab at a time, with a tab for each seat."""

    size = (1560, 680)

    def __init__(self, app: App, model: GizmosModel, seat: int) -> None:
        super().__init__(app)
        self._model = model
        self.seat = seat

    @property
    def title(self) -> str:
        return self._model.say("lab_of", name=self._model.seats[self.seat].name)

    @property
    def _lab(self) -> LabPlaces:
        rect, view = part(self.rect, 28, 96, -28, -104), self._model.view
        return LabPlaces(rect, self.seat, view.seats[self.seat], view.cards)

    def _slots(self) -> dict[str, Slot]:
        lab = self._lab
        return {
            **{f"gizmo:{slot.card.id}": slot for slot in lab.gizmos},
            **{f"card:{slot.card.id}": slot for slot in lab.archive},
        }

    def widgets(self) -> list[Widget]:
        seats = self._model.seats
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
        cards = [
            Widget(key, slot.rect, lambda: None, subject=slot.card, sound=None)
            for key, slot in self._slots().items()
        ]
        return [*cards, *tabs, self.close_button()]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        canvas.layer(LabSheet, self._model.render_key, lambda _: draw_lab(canvas, self._model, self._lab))

    def draw_over(self, canvas: Canvas) -> None:
        if (widget := self.controls.attended) and isinstance(widget.subject, Card):
            draw_closeup(canvas, widget.subject, self.app.words, widget.rect)
