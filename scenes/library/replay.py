"""Watching a record: as an onlooker or, if the game is finished, seeing all that was hidden."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable
from functools import partial

import pygame as pg
from pygame import FRect

from game.editing import positions
from game.play.match import Match
from game.play.replay import ReplayHost
from game.play.secrecy import ALL_SEEING, ONLOOKER
from scenes.app.app import App
from scenes.coach.analysis import AnalysisScene
from scenes.coach.coach import ANALYSIS_KEY
from scenes.coach.review import ReviewScene
from scenes.coach.reviewing import NoteHelp, Reviewing
from scenes.play.play import PlayScene
from scenes.play.score_chart import draw_score_chart
from scenes.play.table_scene import TableScene
from scenes.ui.boxes import around, columns, part
from scenes.ui.widgets import Button, Grip, Widget, round_button
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import block, draw_heading, draw_panel
from sprites.ui.text import Style, write

AUTOPLAY_PAUSE = 0.45


class ReplayScene(TableScene[ReplayHost]):
    recalls = True

    def __init__(
        self, app: App, whole: Match, move: int = 0, *, sees_all: bool = False, note_help: NoteHelp = None
    ) -> None:
        super().__init__(app, ReplayHost(whole, move), ALL_SEEING if sees_all else ONLOOKER)
        self._note_help = note_help
        self.shows_chart = self._is_scrubbing = False
        self._history = whole.scores_by_round()
        ends = (number for number, step in enumerate(whole.steps, 1) if step.ends_turn)
        self._turns = [0, *ends, self.host.length]

    @property
    def move(self) -> int:
        return len(self.client.steps)

    # Moving through the game.

    def seek(self, move: int) -> None:
        self.host.seek(move, steps_forward=not self._is_scrubbing)
        self.exchange()

    def step(self, by: int) -> None:
        self.host.is_running = False
        self.seek(self.move + by)

    def step_turn(self, by: int) -> None:
        index = bisect_right(self._turns, self.move) if by > 0 else bisect_left(self._turns, self.move) - 1
        self.step(self._turns[max(0, min(index, len(self._turns) - 1))] - self.move)

    def toggle_autoplay(self) -> None:
        self.host.is_running = not self.host.is_running
        if self.host.is_running and self.move == self.host.length:
            self.seek(0)

    def recall(self, steps: range) -> None:
        self.seek(steps.start)
        self.host.is_running = True

    def pause_before(self, action: Hashable) -> float:
        return AUTOPLAY_PAUSE / (self.app.settings.speed or 1)

    def is_own_move(self, seat: int) -> bool:
        return True

    def toggle_secrets(self) -> None:
        """Another client needs another table, so this scene gives way to its twin."""
        twin = ReplayScene(self.app, self.host.whole, self.move, sees_all=not self.client.sees_all)
        twin.host.is_running, twin.shows_chart = self.host.is_running, self.shows_chart
        self.leave()
        self.app.push(twin)

    def play_on(self) -> None:
        self.app.begin(PlayScene(self.app, self.host.practice_match(self.app.words)))

    def edit(self) -> None:
        self.host.is_running = False
        name = self.app.words("table.round", round=max(1, self.client.view.round))
        self.app.open_editor(positions.of_match(self.host.match, name))

    def review(self) -> None:
        self.app.push(ReviewScene(self.app, self.host.whole, self._note_help))

    def analyse(self) -> None:
        self.host.is_running = False
        self.app.push(
            AnalysisScene.of_record(
                self.app, Reviewing(self.host.whole, self._note_help), self.move, closes_it=True
            )
        )

    # Controls.

    @property
    def _track(self) -> FRect:
        return part(self.prompt_rect, 372, 0, -230, 0)

    @property
    def prompt_rect(self) -> FRect:
        return part(super().prompt_rect, 0, 0, self.model.anchors.hint[0] - 141 - super().prompt_rect.left, 0)

    def table_widgets(self) -> list[Widget]:
        words, anchors = self.app.words, self.model.anchors
        transport: dict[str, tuple[str, Callable[[], object], int]] = {
            "previous_turn": ("first", partial(self.step_turn, -1), pg.K_UP),
            "previous": ("previous", partial(self.step, -1), pg.K_LEFT),
            "autoplay": ("pause" if self.host.is_running else "play", self.toggle_autoplay, pg.K_SPACE),
            "next": ("next", partial(self.step, 1), pg.K_RIGHT),
            "next_turn": ("last", partial(self.step_turn, 1), pg.K_DOWN),
        }
        places = columns(
            around((anchors.prompt.left + 150, anchors.prompt.centery - 1), (276, 44)), len(transport), 6
        )
        beside_hint = anchors.hint[0] - 53, anchors.hint[1]
        is_finished = words("table.game_over") if self.client.view.is_over else None
        return [
            *super().table_widgets(),
            *(
                Button(
                    key,
                    place,
                    press,
                    sign=sign,
                    radius=10,
                    tip=words(f"library.replay.{key}"),
                    shortcut=shortcut,
                    sound=None,
                )
                for (key, (sign, press, shortcut)), place in zip(transport.items(), places, strict=True)
            ),
            round_button("review", anchors.hint, self.review, "bulb", words("coach.review.open"), pg.K_n),
            Button(
                "secrets",
                around((anchors.prompt.left + 322, anchors.prompt.centery - 1), (50, 44)),
                self.toggle_secrets,
                sign="eye",
                skin=panels.GOLD if self.client.sees_all else panels.TEAL,
                radius=10,
                why_not=None if self.host.is_finished else words("library.replay.unfinished"),
                tip=words("library.replay.hide" if self.client.sees_all else "library.replay.reveal"),
                shortcut=pg.K_F4,
            ),
            round_button(
                "edit",
                (anchors.hint[0] - 106, anchors.hint[1]),
                self.edit,
                "pencil",
                words("editing.from_replay"),
                pg.K_e,
            ),
            Grip("timeline", self._track.inflate(24, 0), self._start_scrubbing),
            round_button(
                "chart", beside_hint, self._toggle_chart, "chart", words("table.result.chart"), pg.K_c
            ),
            Button(
                "analyse",
                anchors.undo,
                self.analyse,
                label=words("coach.board.open"),
                sign="search",
                tip=words("coach.board.open_tip"),
                shortcut=ANALYSIS_KEY,
            ),
            Button(
                "play on",
                anchors.end,
                self.play_on,
                label=words("library.replay.play_on"),
                skin=panels.GOLD,
                why_not=is_finished,
                tip=words("library.replay.play_on_tip"),
                shortcut=pg.K_p,
            ),
        ]

    def menu_button(self) -> Widget:
        rect = super().menu_button().rect
        return Button(
            "close",
            rect,
            self.leave,
            sign="close",
            radius=23,
            tip=self.app.words("app.close"),
            shortcut=pg.K_ESCAPE,
        )

    def handle(self, event: pg.Event) -> bool:
        if event.type == pg.MOUSEMOTION and self._is_scrubbing:
            self._scrub()
        elif event.type == pg.MOUSEBUTTONUP:
            self._is_scrubbing = False
        elif event.type == pg.KEYDOWN and event.key in (pg.K_HOME, pg.K_END):
            self.step(-self.move if event.key == pg.K_HOME else self.host.length)
        return super().handle(event)

    def interrupt(self) -> None:
        super().interrupt()
        self._is_scrubbing = False

    def _start_scrubbing(self) -> None:
        if not self.app.by_keyboard:
            self._is_scrubbing, self.host.is_running = True, False
            self._scrub()

    def _scrub(self) -> None:
        self.seek(round((self.app.pointer.x - self._track.left) / self._track.width * self.host.length))

    def _toggle_chart(self) -> None:
        self.shows_chart = not self.shows_chart

    # Drawing.

    def draw_prompt(self, canvas: Canvas) -> None:
        rect, track, words = self.prompt_rect, self._track, self.app.words
        draw_panel(canvas, rect, panels.PAPER)
        groove = around(track.center, (track.width + 10, 10))
        x = track.left + track.width * self.move / max(1, self.host.length)
        draw_panel(canvas, groove, panels.DISABLED_ON_PAPER, 5)
        with canvas.clipped(FRect(groove.topleft, (x - groove.left, groove.height))):
            draw_panel(canvas, groove, panels.LIT_ROW, 5)
        canvas.show(glyph("dot", theme.TEAL), (x, track.centery), 1.3)
        canvas.show(glyph("dot", theme.GOLD), (x, track.centery), 0.95)
        seat = self.client.winners[0] if self.client.is_over else self.client.view.current_player
        self.table.parts.draw.portrait(canvas, self.client.seats[seat], (rect.right - 34, rect.centery), 42)
        where = words("library.replay.move", move=self.move, moves=self.host.length)
        write(
            canvas,
            where,
            around((rect.right - 136, rect.centery), (148, 30)),
            Style(theme.SMALL, theme.INK, theme.EXTRABOLD, "right"),
        )

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        if self.shows_chart:
            prompt = self.model.anchors.prompt
            rect = FRect(prompt.left, prompt.bottom + 14, prompt.width, 320)
            draw_panel(canvas, rect, panels.PAPER)
            draw_heading(
                canvas, self.app.words("table.result.chart"), part(rect, 24, 12, -24, 28), theme.MUTED
            )
            plot = draw_score_chart(
                canvas,
                part(rect, 16, 44, -16, -10),
                self._history,
                self.client.seats,
                self.table.parts.draw.portrait,
            )
            view = self.client.view
            rounds_played = (
                view.round if view.is_over else max(0, view.round - 1 + view.current_player / view.players)
            )
            x = plot.left + plot.width * min(1, rounds_played / max(1, len(self._history) - 1))
            canvas.show(block(3, round(plot.height) + 12, theme.BRIGHT_TEAL), (x, plot.centery))
