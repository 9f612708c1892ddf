"""Showing some turns again, on a table of their own, and then going back to the game."""

from collections.abc import Hashable

import pygame as pg

from game.play.match import Match
from game.play.replay import ReplayHost
from scenes.app.app import App
from scenes.play.table_scene import TableScene
from scenes.table.log import shortened
from scenes.ui.widgets import Button, Widget, round_button
from sprites.ui import panels, theme
from sprites.ui.text import Stress, Text

FIRST_PAUSE, PAUSE, LAST_PAUSE = 0.9, 0.45, 1.4  # to take in the table before, between and after the moves


class RecallScene(TableScene[ReplayHost]):
    """It is an onlooker's, so it can be shown among friends. The game waits under it."""

    def __init__(self, app: App, match: Match, steps: range) -> None:
        super().__init__(app, ReplayHost(match.until(steps.stop), steps.start))
        self._steps = steps
        self.host.is_running = True

    def pause_before(self, action: Hashable) -> float:
        if self.host.move == self._steps.start:
            return FIRST_PAUSE
        return PAUSE / (self.app.settings.speed or 0.5) * (0.2 if action == self.model.end_action else 1)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.host.is_running and self.quiet > LAST_PAUSE and not self.model.log.is_open:
            self.leave()

    def widgets(self) -> list[Widget]:
        anchors, back = self.model.anchors, self.app.words("table.pause.resume")
        return [
            *self.log_panel.widgets(),
            round_button("close", anchors.menu, self.leave, "close", back, pg.K_ESCAPE),
            Button("back", anchors.end, self.leave, label=back, skin=panels.GOLD, shortcut=pg.K_RETURN),
        ]

    def prompt(self) -> tuple[int, Text]:
        step = self.host.whole.steps[max(self._steps.start, self.host.move - 1)]
        seat, words = self.client.seats[step.seat], self.app.words
        which = words("table.again.turn", name=shortened(seat.name))
        return step.seat, (Stress(words("table.again.title"), theme.SEATS[seat.colour].on_paper), " " + which)
