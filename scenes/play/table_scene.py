"""The scenes that hold a table: one to watch, and its prompt."""

from collections.abc import Callable, Hashable
from typing import Any

import pygame as pg

from game.core.setup import Setup
from game.play.match import Match
from scenes import catalog
from scenes.app.app import App
from scenes.app.scene import Scene, draw_tabletop
from scenes.table.log import shortened
from scenes.table.table import Table
from scenes.ui.boxes import part
from scenes.ui.widgets import Widget, round_button
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Stress, Style, Text, write


class TableScene(Scene):
    """A table as an onlooker sees it. `PlayScene` adds the turns."""

    def __init__(self, app: App, match: Match, play: Callable[[Hashable], None] | None = None) -> None:
        super().__init__(app)
        self.match = match
        self.table: Table[Any] = catalog.find(match.setup.game).table(app, match, play)
        self.table.jump()
        self.ambience = self.table.ambience

    def widgets(self) -> list[Widget]:
        words, anchors = self.app.words, self.table.anchors
        return [
            *self.table.widgets(),
            *self.table.log.widgets(anchors.log),
            round_button("help", anchors.help, self.show_reference, "help", words("table.reference"), pg.K_h),
            self.menu_button(),
        ]

    def setup_in_mind(self) -> Setup:
        return self.match.setup

    def menu_button(self) -> Widget:
        return round_button(
            "menu", self.table.anchors.menu, self.escape, "menu", self.app.words("table.menu"), pg.K_ESCAPE
        )

    def show_reference(self) -> None:
        self.app.push(self.table.reference())

    def handle(self, event: pg.Event) -> bool:
        if self.table.hand.watch(event):
            return True
        key = event.key if event.type == pg.KEYDOWN else None
        if key == pg.K_ESCAPE and self.controls.unfocus():
            return True
        if key in (pg.K_SLASH, pg.K_QUESTION):
            self.show_reference()
            return True
        return super().handle(event) or self.table.handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.table.update(seconds)

    def interrupt(self) -> None:
        super().interrupt()
        self.table.interrupt()

    def draw_under(self, canvas: Canvas) -> None:
        self.table.attention = self.controls.attention
        draw_tabletop(canvas)
        self.table.draw(canvas)
        log, rect = self.table.log, self.table.anchors.log
        with canvas.deferrable():
            self.draw_prompt(canvas)
            depends_on = self.table.view, log.hovered_row(rect)
            canvas.layer("log", depends_on, lambda _: log.draw(canvas, rect, self.match.seats))

    def draw_over(self, canvas: Canvas) -> None:
        if self.app.top is self:
            if reason := self.table.refusal:
                self.table.draw_cause(canvas, reason)
            self.table.timeline.draw(canvas)
            self.table.draw_hand(canvas)

    @property
    def is_rival_thinking(self) -> bool:
        return self.table.play is not None

    def prompt(self) -> tuple[int, Text]:
        """The seat that the prompt is about, and its words."""
        table, words = self.table, self.app.words
        if self.match.is_over:
            return self.match.winners[0], (
                Stress(winners_line(self.app, self.match), theme.TEAL),
                " " + words.say(self.match.verdict()),
            )
        seat = table.view.current_player
        title, colour = table.turn_title(seat), theme.SEATS[table.seat.colour].on_paper
        rest = (
            table.instruction()
            if table.can_act
            else words("table.thinking")
            if self.is_rival_thinking
            else ""
        )
        return seat, (Stress(title if title.endswith("…") else title + ".", colour), " " + rest)

    def draw_prompt(self, canvas: Canvas) -> None:
        canvas.layer("prompt", (self.table.render_key, self.is_rival_thinking), self._draw_prompt)

    def _draw_prompt(self, canvas: Canvas) -> None:
        rect, (seat, text) = self.table.anchors.prompt, self.prompt()
        draw_panel(
            canvas, rect, panels.PAPER._replace(rim=theme.GOLD) if self.table.can_act else panels.PAPER
        )
        self.table.draw_portrait(canvas, self.match.seats[seat], (rect.left + 36, rect.centery), 42)
        write(canvas, text, part(rect, 68, 3, -16, -3), Style(23))


def winners_line(app: App, match: Match) -> str:
    if match.winners == match.people and len(match.people) == 1:
        return app.words("table.you_win")
    names = [match.seats[seat].name for seat in match.winners]
    names = names if len(names) == 1 else [*map(shortened, names)]
    return app.words("table.wins", count=len(names), first=", ".join(names[:-1]), name=names[-1])
