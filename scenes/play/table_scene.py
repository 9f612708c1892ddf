"""The scene that every table is shown in, and the one loop that drives it."""

from collections.abc import Hashable
from typing import Generic, Protocol, TypeVar

import pygame as pg
from pygame import FRect

from game.core.box import Box
from game.play.client import Client
from game.play.messages import Play, Request, Update
from game.play.secrecy import ONLOOKER, Access
from scenes import catalog
from scenes.app.app import App
from scenes.app.scene import Scene, draw_tabletop
from scenes.play.prompt import draw_prompt, turn_prompt
from scenes.table.intents import ShowReference
from scenes.table.log_panel import LogPanel
from scenes.table.table import AnyTable, Table
from scenes.ui.boxes import part
from scenes.ui.widgets import Widget, round_button
from sprites.render.canvas import Canvas
from sprites.ui.text import Text


class Feed(Protocol):
    """What the loop needs of a `Host`, or of the `Relay` that stands for a distant one."""

    def connect(self, access: Access) -> Client: ...

    def due(self) -> Hashable | None: ...

    def play(self, action: Hashable) -> None: ...

    def poll(self) -> None: ...

    def close(self) -> None: ...


H = TypeVar("H", bound=Feed)


class TableScene(Scene, Generic[H]):
    """A table, fed by a client of a host. Play, lessons, puzzles, replays and the review are kinds of it.

    In each frame, once the table has been still for long enough, the host makes the move that is due.
    """

    automates = False  # whether moves that need no decision make themselves
    recalls = False  # whether the log offers to show a turn again

    def __init__(self, app: App, host: H, access: Access = ONLOOKER) -> None:
        super().__init__(app)
        self.host, self.client = host, host.connect(access)
        parts = catalog.find(self.client.box.game).table
        self.table: AnyTable = Table(app, self.client, parts, self.request, self.send, self.automates)
        self.model = self.table.model
        recall = self.recall if self.recalls else None
        self.log_panel = LogPanel(self.model, self.controls, parts.draw.portrait, recall)
        self.ambience = parts.ambience
        self.quiet = 0.0  # seconds for which the table has been still

    # The loop.

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.table.update(seconds, self.controls.attended)
        self.quiet = self.quiet + seconds if self.is_still else 0
        if (action := self.host.due()) is not None and self.quiet >= self.pause_before(action):
            self.host.play(action)
        self.exchange()

    @property
    def is_still(self) -> bool:
        return not self.model.timeline.is_busy

    def pause_before(self, action: Hashable) -> float:
        """The seconds of stillness before a move that is due."""
        return 0

    def request(self, action: Hashable) -> None:
        """The table has a person's legal action."""
        self.commit(action)

    def commit(self, action: Hashable) -> None:
        self.send(Play(action))

    def send(self, request: Request) -> None:
        self.client.send(request)
        self.exchange()

    def exchange(self) -> None:
        """Have the host answer the client, and show all that it has to tell."""
        self.host.poll()
        known = len(self.client.steps)
        while update := self.client.advance():
            if update.step and self.is_own_move(update.step.seat):
                self.model.timeline.hurry()
            if update.step:
                self.table.show(update.step)
            elif update.history is not None:
                self.table.jump(is_back=len(update.history) < known)
            self.quiet, known = 0, len(self.client.steps)
            self.follow(update)

    def is_own_move(self, seat: int) -> bool:
        """Such a move does not queue behind the last one's animation."""
        return seat in self.client.own

    def follow(self, update: Update) -> None:
        """The table has just shown this."""

    def close(self) -> None:
        self.host.close()

    # Input.

    def recall(self, steps: range) -> None:
        """Show those steps again."""

    def widgets(self) -> list[Widget]:
        """An open log lies over all the others."""
        on_table, log = self.table_widgets(), self.log_panel.widgets()
        if not self.model.log.is_open:
            return [*on_table, *log]
        return [*(each for each in on_table if not self.model.log_rect.contains(each.rect)), *log]

    def table_widgets(self) -> list[Widget]:
        words, anchors = self.app.words, self.model.anchors
        return [
            *self.table.widgets(),
            round_button("help", anchors.help, self.show_reference, "help", words("table.reference"), pg.K_h),
            self.menu_button(),
        ]

    @property
    def is_carrying(self) -> bool:
        return self.model.hand.thing is not None

    def box_in_mind(self) -> Box:
        return self.client.box

    @property
    def way_out(self) -> str:
        """The key of the words for leaving this table: to the title, or to the page that opened it."""
        screens = sum(scene.opaque for scene in self.app.stack)
        return "table.pause.go_back" if screens > 2 else "table.pause.leave"

    def menu_button(self) -> Widget:
        tip = self.app.words("table.menu")
        return round_button("menu", self.model.anchors.menu, self.escape, "menu", tip, pg.K_ESCAPE)

    def show_reference(self) -> None:
        self.table.act([ShowReference()])

    def handle(self, event: pg.Event) -> bool:
        if self.table.intercept(event) or self.log_panel.handle(event):
            return True
        key = event.key if event.type == pg.KEYDOWN else None
        if key == pg.K_ESCAPE and self.controls.unfocus():
            return True
        if key in (pg.K_SLASH, pg.K_QUESTION):
            self.show_reference()
            return True
        return super().handle(event) or self.table.handle(event)

    def interrupt(self) -> None:
        super().interrupt()
        self.table.interrupt()

    # Drawing.

    def draw_under(self, canvas: Canvas) -> None:
        model, draw = self.model, self.table.parts.draw
        draw_tabletop(canvas)
        with canvas.deferrable(unless=model.timeline.has_just_delivered):
            draw.table(canvas, model)
        canvas.keep_clear.append(model.log_rect)
        with canvas.deferrable():
            self.draw_prompt(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        model, draw = self.model, self.table.parts.draw
        if self.app.top is self:
            with canvas.clipped(self._clear_of_log):
                if reason := model.refusal:
                    draw.cause(canvas, model, reason)
                model.timeline.draw(canvas)
                draw.hand(canvas, model)

    @property
    def _clear_of_log(self) -> FRect:
        window, log = self.window, self.model.log_rect
        if not self.model.log.is_open:
            return window
        is_on_left = log.centerx < window.centerx
        return part(window, log.right, 0, 0, 0) if is_on_left else part(window, 0, 0, log.left, 0)

    @property
    def is_rival_thinking(self) -> bool:
        return self.client.plays

    def prompt(self) -> tuple[int, Text]:
        """The seat that the prompt is about, and its words."""
        return turn_prompt(self.table, self.is_rival_thinking)

    @property
    def prompt_rect(self) -> FRect:
        return self.model.anchors.prompt

    def draw_prompt(self, canvas: Canvas) -> None:
        depends_on, rect = (self.model.render_key, self.is_rival_thinking), self.prompt_rect
        canvas.layer("prompt", depends_on, lambda _: draw_prompt(canvas, self.table, rect, *self.prompt()))
