"""The screen that a new game and a rematch are both set up on."""

from abc import ABC, abstractmethod
from contextlib import suppress

import pygame as pg
from pygame import FRect

from game.career.rewards import lone_player
from game.catalog import prepare
from game.core.box import Box
from game.core.errors import BadInput
from game.core.setup import Setup
from game.play.fairness import unrated
from game.play.match import Match
from scenes import catalog
from scenes.app.app import App
from scenes.app.problem_sheet import ProblemSheet
from scenes.app.scene import Scene, draw_tabletop
from scenes.menu.box_choice import BoxChoice
from scenes.menu.seat_choice import SeatChoice
from scenes.ui.boxes import part
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Style, write


class SetupForm(Scene, ABC):
    """The seats, the box and Start. A subclass fills them in, and has the strip under the seats to itself."""

    players: SeatChoice
    box: BoxChoice

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game = game

    @abstractmethod
    def strip_widgets(self) -> list[Widget]: ...

    @abstractmethod
    def begin(self, match: Match) -> None: ...

    @property
    def is_deal_known(self) -> bool:
        return False

    def prepare(self) -> Setup:
        return self.box.prepare(len(self.players.seats))

    def start(self) -> None:
        try:
            match = self.players.match(self.prepare())
        except BadInput as error:
            self.app.push(ProblemSheet(self.app, "library.failed", error.problems))
        else:
            self.begin(match)

    def box_in_mind(self) -> Box:
        try:
            return self.prepare().box
        except BadInput:  # starting says what is wrong with the choices
            return prepare(self.game).box

    # Layout.

    @property
    def strip(self) -> FRect:
        return part(self.stage, 60, 816, 1210, 104)

    @property
    def _cards(self) -> FRect:
        return part(self.stage, 60, 170, 1210, 626)

    @property
    def _box_panel(self) -> FRect:
        return part(self.stage, 1294, 170, -60, 750)

    def widgets(self) -> list[Widget]:
        words = self.app.words
        return [
            Button(
                "start",
                part(self.stage, -626, -132, 566, 92),
                self.start,
                label=words("app.setup.invite" if self.players.elsewhere else "app.setup.start"),
                sign="waves" if self.players.elsewhere else "play",
                skin=panels.GOLD,
                size=theme.HEADING,
                shortcut=pg.K_RETURN,
            ),
            *self.players.widgets(self._cards),
            *self.strip_widgets(),
            *self.box.widgets(self._box_panel),
            self.back_button(part(self.stage, 60, -126, 240, 80)),
            self.book_button(part(self.stage, 316, -126, 310, 80)),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.box.cover.update(seconds)

    # Drawing.

    def draw_under(self, canvas: Canvas) -> None:
        draw_tabletop(canvas)
        canvas.show(catalog.find(self.game).logo, (self.stage.left + 280, self.stage.top + 88), 1.6)
        self.players.draw(canvas, self._cards)
        draw_panel(canvas, self.strip, panels.PAPER)
        draw_panel(canvas, self._box_panel, panels.PAPER)
        self.box.draw(canvas, self._box_panel)
        canvas.layer("stakes", self.stage, self._draw_stakes)

    def _draw_stakes(self, canvas: Canvas) -> None:
        """Whether a game against the ladder will be rated. Between friends, none is."""
        with suppress(BadInput):  # starting says what is wrong
            match = self.players.match(self.prepare())
            if lone_player(self.players.profiles, match):
                reason = unrated(match) or ("known_deal" if self.is_deal_known else None)
                said = self.app.words(f"solo.unrated.{reason}" if reason else "solo.rated")
                write(
                    canvas, said, part(self.stage, 650, -132, 620, 92), Style(23, theme.CREAM, align="right")
                )

    def draw_words(self, canvas: Canvas, beside_logo: str, heading: str, text: str, width: float) -> None:
        """The heading and the text take that much of the strip."""
        write(canvas, beside_logo, part(self.stage, 560, 30, -70, 116), Style(23, theme.CREAM))
        draw_heading(canvas, heading, part(self.strip, 28, 14, width, 30), theme.MUTED)
        write(canvas, text, part(self.strip, 28, 44, width, -12), Style())

    def draw_over(self, canvas: Canvas) -> None:
        if self.app.top is self:
            self.box.draw_close_up(canvas, part(self.stage, 673, 30, 597, 890), self.controls.attention or "")
