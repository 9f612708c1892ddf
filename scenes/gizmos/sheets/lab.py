"""A rival's lab, kept open to be read card by card."""

from functools import partial

import pygame as pg
from pygame import FRect, Vector2

from scenes.app.app import App
from scenes.gizmos.draw.reading import draw_rivals_card, draw_visited
from scenes.gizmos.model.keys import LAB_KEY
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.things import TableCard
from scenes.gizmos.sheets.inline import InlineSheet
from scenes.ui.keycap import draw_keycap
from scenes.ui.widgets import Widget, round_button
from sprites.render.canvas import Canvas


class LabSheet(InlineSheet):
    """A rival's lab over the player's own, with the rivals' panels as its tabs."""

    def __init__(self, app: App, model: GizmosModel, seat: int) -> None:
        super().__init__(app, model)
        self.seat = seat

    @property
    def rect(self) -> FRect:
        return self._model.layout.lab

    @property
    def _next_seat(self) -> int | None:
        following = (self.seat + 1) % self._model.view.players
        return None if following == self._model.viewpoint else following

    def widgets(self) -> list[Widget]:
        places = self._model.places
        lab = places.visited(self.seat)
        # Pressing a card does nothing, but it lets the keyboard rest there to read it.
        cards = [
            Widget(f"{kind}:{card.id}", rect, lambda: None, subject=TableCard(card.id), sound=None)
            for kind, slots in (("gizmo", lab.gizmos), ("card", lab.archive))
            for card, rect, *_ in slots
        ]
        tabs = [
            Widget(f"rival:{rival.seat}", rival.rect, partial(setattr, self, "seat", rival.seat))
            for rival in places.rivals
        ]
        corner, back = (self.rect.right - 20, self.rect.top - 8), self._model.say("tip.own_lab")
        return [*cards, *tabs, round_button("close", corner, self.leave, "close", back, pg.K_ESCAPE)]

    def handle(self, event: pg.Event) -> bool:
        if event.type != pg.KEYDOWN or event.key != LAB_KEY:
            return super().handle(event)
        if (seat := self._next_seat) is None:
            self.leave()
        else:
            self.seat = seat
        return True

    def draw_under(self, canvas: Canvas) -> None:
        canvas.layer(LabSheet, self.seat, partial(draw_visited, model=self._model, seat=self.seat))

    def draw_over(self, canvas: Canvas) -> None:
        if self.app.by_keyboard and (seat := self._next_seat) is not None:
            draw_keycap(canvas, LAB_KEY, self._model.places.seats[seat].rect.topleft + Vector2(6, 4))
        if (widget := self.controls.attended) and isinstance(widget.subject, TableCard):
            draw_rivals_card(canvas, self._model, widget.subject.card)
