"""A sheet that lies in the table, and leaves all the rest of it bright."""

import pygame as pg

from scenes.app.app import App
from scenes.app.scene import Sheet
from scenes.gizmos.model.model import GizmosModel


class InlineSheet(Sheet):
    """A sheet with no veil. A click closes it, unless that is on it, on its controls or in the lab."""

    veil = 0

    def __init__(self, app: App, model: GizmosModel) -> None:
        super().__init__(app)
        self._model = model

    def handle(self, event: pg.Event) -> bool:
        if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT:
            own = [self.rect, self._model.layout.lab, *(widget.rect for widget in self.widgets())]
            if not any(rect.collidepoint(event.pos) for rect in own):
                self.leave()
                return True
        return super().handle(event)
