"""A table drawn smaller, to leave room for the coach beside it and under it, on which nothing is saved."""

from collections.abc import Hashable
from functools import partial

import pygame as pg
from pygame import FRect

from game.core.words import is_you
from game.events import Plan
from game.play.messages import Play, Update
from game.play.sandbox import Sandbox
from scenes.app.app import App
from scenes.coach.advice import point_the_way
from scenes.coach.card import PAPER, Mood
from scenes.coach.chances import ChanceChart
from scenes.coach.reviewing import Reviewing
from scenes.play.table_scene import TableScene
from scenes.table.intents import Attempt
from scenes.table.log import shortened
from scenes.ui.boxes import part
from scenes.ui.margins import foot_margin, side_margin
from scenes.ui.widgets import Button, Widget, round_button
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import block, draw_panel
from sprites.ui.text import Stress, Style, Text, write

BESIDE, UNDER = 520, 270
HEAD = 76
WORDS = Style(26)  # as large as the usual text, since all here is drawn smaller
AUTOMATIC_PAUSE = 0.3


class BoardScene(TableScene[Sandbox]):
    """The analysis and the second tries are kinds of it. With a `reviewing`, its chart lies underneath."""

    automates = True
    margins = BESIDE, UNDER

    def __init__(self, app: App, host: Sandbox, reviewing: Reviewing | None) -> None:
        super().__init__(app, host, host.access)
        self.reviewing = reviewing
        self.names = [shortened(seat.name) for seat in host.line.seats]
        self.portrait = self.table.parts.draw.portrait
        self.trial = host.trial

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.reviewing:
            self.reviewing.poll()
        action = self.model.coming_action if self.host.is_trying else None
        if action is not None and self.quiet > AUTOMATIC_PAUSE and not self.is_carrying:
            self.send(Play(action, is_automatic=True))

    def follow(self, update: Update) -> None:
        self.trial = self.host.trial
        self.app.canvas.outdate()

    def is_own_move(self, seat: int) -> bool:
        return True

    def play_out(self, plan: Plan) -> None:
        for number, action in enumerate(plan):
            self.send(Play(action, is_automatic=number > 0))

    def go_back(self, kept: int | None = None) -> None:
        self.app.sounds.play("undo")
        self.host.back(kept)
        self.exchange()

    # Places.

    @property
    def prompt_rect(self) -> FRect:
        anchors = self.model.anchors
        return part(anchors.prompt, 0, 0, anchors.menu[0] - 36 - anchors.prompt.left, 0)

    @property
    def side(self) -> FRect:
        return side_margin(self.app.canvas)

    @property
    def page(self) -> FRect:
        """The side, under its heading."""
        return part(self.side, 18, HEAD, -18, -18)

    @property
    def foot(self) -> FRect:
        return foot_margin(self.app.canvas)

    @property
    def bar(self) -> FRect:
        """The top of the foot."""
        return part(self.foot, 16, 10, -16, 58)

    @property
    def chart(self) -> ChanceChart | None:
        review = self.reviewing and self.reviewing.answer
        return ChanceChart(part(self.foot, 12, 80, -6, -2), review, self.client.seats) if review else None

    # Controls.

    def table_widgets(self) -> list[Widget]:
        words, model = self.app.words, self.model
        reason = model.why_not_end
        undo = Button(
            "undo",
            model.anchors.undo,
            self.go_back,
            label=words("table.undo"),
            sign="undo",
            why_not=None if self.host.is_trying else words("table.nothing_to_undo"),
            tip=words("table.undo"),
            shortcut=pg.K_z,
            sound=None,
        )
        end = Button(
            "end",
            model.anchors.end,
            partial(self.table.act, [Attempt(model.end_action)]),
            label=words("table.end_turn"),
            skin=panels.GOLD,
            size=theme.LARGE,
            why_not=words.say(reason) if reason else None,
            tip=words("table.end_turn"),
            shortcut=pg.K_e,
        )
        *on_table, reference, close = super().table_widgets()
        reference.rect.center = model.anchors.menu  # the way out is on the coach's page
        return [*self.coach_widgets(), *on_table, undo, end, reference, close]

    def coach_widgets(self) -> list[Widget]:
        return []

    def menu_button(self) -> Widget:
        at = self.side.right - 44, self.side.top + 40
        button = round_button("close", at, self.leave, "close", self.app.words("app.close"), pg.K_ESCAPE)
        button.rect, button.radius = button.rect.inflate(10, 10), 28
        return button

    def request(self, action: Hashable) -> None:
        self.controls.unfocus()
        super().request(action)

    # Drawing.

    def prompt(self) -> tuple[int, Text]:
        """Whoever is to move, it is "your turn" only for a seat that is called You."""
        seat, text = super().prompt()
        if self.client.is_over:
            return seat, text
        words, name = self.app.words, self.names[seat]
        title = words("table.your_turn") if is_you(name) else words("table.turn_of", name=name)
        title += "" if title.endswith("…") else "."
        return seat, (Stress(title, theme.SEATS[self.model.seat.colour].on_paper), *text[1:])

    def draw_frame(self, canvas: Canvas, mood: Mood, title: str) -> None:
        table, window = canvas.table, self.window
        beside, under = part(window, table.right + 4, 0, 0, 0), part(window, 0, table.bottom + 4, 0, 0)
        for margin in (beside, under):
            canvas.show(
                block(round(margin.width) + 2, round(margin.height) + 2, theme.DEEP_TEAL), margin.center
            )
        draw_panel(canvas, self.side, PAPER)
        draw_panel(canvas, self.foot, panels.PAPER)
        mood.draw(canvas, part(self.side, 18, 16, 48, 48))
        write(canvas, title, part(self.side, 78, 8, -82, 64), Style(34, theme.TEAL, theme.HEAVY))

    def draw_chart(self, canvas: Canvas) -> None:
        if not (reviewing := self.reviewing):
            return
        if chart := self.chart:
            words = self.app.words
            with canvas.deferrable():
                canvas.layer("chart", reviewing.answer, lambda _: chart.draw(canvas, words, self.portrait))
            number = reviewing.number_at(self.host.move)
            canvas.layer("cursor", (reviewing.answer, number), lambda _: chart.draw_cursor(canvas, number))
        else:
            said = reviewing.failure(self.app.words) or self.app.words("coach.review.working")
            write(canvas, said, part(self.foot, 20, 80, -20, -10), WORDS._replace(align="centre"))

    def draw_over(self, canvas: Canvas) -> None:
        if self.app.top is self and not self.is_carrying:
            situation = self.model.guidance, self.model.render_key
            canvas.layer("arrow", situation, lambda _: point_the_way(canvas, self.table))
        super().draw_over(canvas)
