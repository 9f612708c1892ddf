"""Showing some turns again, on a table of their own, and then going back to the game."""

from collections.abc import Hashable

import pygame as pg

from scenes.app.app import App
from scenes.play.table_scene import Feed, TableScene
from scenes.table.log import shortened
from scenes.ui.widgets import Button, Widget, round_button
from sprites.ui import panels, theme
from sprites.ui.text import Stress, Text

FIRST_PAUSE, PAUSE, LAST_PAUSE = 0.9, 0.45, 1.4  # to take in the table before, between and after the moves


class RecallScene(TableScene[Feed]):
    """Past turns as an onlooker saw them, so that friends can watch. The game waits under it."""

    def __init__(self, app: App, host: Feed, steps: range, title_key: str = "table.again.title") -> None:
        """The host stands before the steps, and has each of them due in turn."""
        super().__init__(app, host)
        self._steps, self._title_key = steps, title_key
        game = next(scene for scene in reversed(app.stack) if isinstance(scene, TableScene))
        self.model.fixed_viewpoint = game.model.viewpoint
        self.table.jump()

    @property
    def _has_begun(self) -> bool:
        return len(self.client.steps) > self._steps.start

    def pause_before(self, action: Hashable) -> float:
        if not self._has_begun:
            return FIRST_PAUSE
        return PAUSE / (self.app.settings.speed or 0.5) * (0.2 if action == self.model.end_action else 1)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.host.due() is None and self.quiet > LAST_PAUSE and not self.model.log.is_open:
            self.leave()

    def widgets(self) -> list[Widget]:
        anchors, back = self.model.anchors, self.app.words("table.pause.resume")
        return [
            *self.log_panel.widgets(),
            round_button("close", anchors.menu, self.leave, "close", back, pg.K_ESCAPE),
            Button("back", anchors.end, self.leave, label=back, skin=panels.GOLD, shortcut=pg.K_RETURN),
        ]

    def prompt(self) -> tuple[int, Text]:
        number = self.client.steps[-1].seat if self._has_begun else self.client.view.current_player
        seat, words = self.client.seats[number], self.app.words
        which = words("table.again.turn", name=shortened(seat.name))
        return number, (Stress(words(self._title_key), theme.SEATS[seat.colour].on_paper), " " + which)
