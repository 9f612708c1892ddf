"""The analysis board: any position's chances and best moves, and any move tried out for any seat."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple, Self

import pygame as pg

from game.coach.analysis import Analysis, Option, analysing
from game.coach.verdicts import Verdict, judge, percent
from game.core.view import View
from game.events import Plan
from game.play.client import Client
from game.play.messages import Update
from game.play.sandbox import MainLine, Sandbox
from scenes.app.app import App
from scenes.coach.analysis_page import HEADING, LINES, REPLIES, Page, Remark, draw_caption
from scenes.coach.board import BESIDE, WORDS, BoardScene
from scenes.coach.card import ANALYSING
from scenes.coach.chances import draw_chance_bar
from scenes.coach.moves import (
    Move,
    MoveRow,
    lead_in_words,
    listed,
    mark_of,
    move_in_words,
    moves_of,
    pictures_of,
    round_in_words,
    why_in_words,
)
from scenes.coach.reviewing import Reviewing
from scenes.coach.thinking import Thinking
from scenes.table.model import Guidance
from scenes.ui.boxes import columns, part
from scenes.ui.memo import Memo
from scenes.ui.widgets import Button, Grip, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Stress, Text, write

BAR_ALONE = 106  # the margin under a table that has no chart
KEYS = {"first": pg.K_HOME, "previous": pg.K_LEFT, "next": pg.K_RIGHT, "last": pg.K_END}


class Findings(NamedTuple):
    """All that the page says, worked out once for each answer."""

    remark: Remark
    lines: list[Move]
    options: dict[Plan, Option]


class AnalysisScene(BoardScene):
    def __init__(self, app: App, host: Sandbox, reviewing: Reviewing | None = None) -> None:
        super().__init__(app, host, reviewing)
        self.table.guide(Guidance(is_browsed=True))
        self.analysis: Thinking[Analysis] = Thinking()
        self.judging: Thinking[Verdict] = Thinking()
        self.chosen: Plan | None = None
        self._own_reviewing: Reviewing | None = None
        self._is_scrubbing = False
        self._findings = Memo[Findings]()
        if reviewing is None:
            self.margins = BESIDE, BAR_ALONE

    @classmethod
    def of_game(cls, app: App, client: Client) -> Self:
        """The present position of a game in play."""
        return cls(app, Sandbox(MainLine.of_client(client), len(client.steps)))

    @classmethod
    def of_record(cls, app: App, reviewing: Reviewing, move: int, *, closes_it: bool = False) -> Self:
        if reviewing.note_help:
            reviewing.note_help()
        scene = cls(app, Sandbox(reviewing.line, move), reviewing)
        scene._own_reviewing = reviewing if closes_it else None
        return scene

    # Thinking.

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.model.is_covered or (self.host.is_trying and self.model.coming_action is not None):
            self.analysis.drop()
        else:
            played = self.host.played or None
            self.analysis.ask(self.client.latest.revision, analysing, self.client.view, self.names, played)
        if trial := self.trial:
            tried = tuple(step.action for step in self.host.match.steps[: trial.first])
            self.judging.ask((self.host.move, tried, trial.plan), judge, trial.view, trial.plan, self.names)
        self.analysis.poll()
        self.judging.poll()
        self.table.guide(self._guidance()._replace(is_browsed=True))

    def follow(self, update: Update) -> None:
        super().follow(update)
        self.chosen = None
        self.analysis.drop()
        trial, tried = self.trial, len(self.host.match.steps)
        if not (trial and update.step and trial.first + len(trial.plan) < tried):
            self.judging.drop()  # unless only something automatic has followed the move

    def close(self) -> None:
        self.analysis.close()
        self.judging.close()
        if self._own_reviewing:
            self._own_reviewing.close()
        super().close()

    @property
    def _reviewed(self) -> Verdict | None:
        """The review's verdict on what was played here, so that the two never disagree."""
        if self.host.is_trying or not (self.reviewing and self.reviewing.answer):
            return None
        turn = next((turn for turn in self.reviewing.answer.turns if turn.at == self.host.move), None)
        return turn and self.reviewing.verdict_on(turn)

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the last move that was tried, or else on the one that was played here."""
        if self.host.is_trying:
            return self.judging.answer
        return self._reviewed or (self.analysis.answer and self.analysis.answer.verdict)

    @property
    def findings(self) -> Findings:
        analysis, words, view = self.analysis.answer, self.app.words, self.client.view
        failure = self.analysis.failure(words) or self.judging.failure(words)

        def make() -> Findings:
            options = analysis.options if analysis else ()
            lines = [self._line(view, rank, option) for rank, option in enumerate(options[:LINES], 1)]
            remark = Remark(words("coach.board.sorry"), failure) if failure else self._remark()
            return Findings(remark, lines, {each.plan: each for each in options})

        return self._findings.get((view, analysis, self.verdict, failure, words, self.model.is_covered), make)

    def _line(self, view: View[Any], rank: int, option: Option) -> Move:
        words, pictures = self.app.words, pictures_of(self.client, view, option.plan)
        win, lead = f"{percent(option.win)}%", lead_in_words(view.game, option.lead, words)
        return Move(str(rank), option.plan, move_in_words(option.deeds, words), pictures, win, lead)

    def _remark(self) -> Remark:
        words, analysis, trial = self.app.words, self.analysis.answer, self.trial
        if self.model.is_covered:
            return Remark(words("coach.board.try_title"), words("coach.hint.covered"))
        if verdict := self.verdict:
            view = trial.view if trial else self.client.view
            label = words("coach.move.tried" if trial else "coach.move.played")
            # A verdict has deals of its own, so its chances would differ a little from those in the list.
            played, *better = (
                each._replace(figure="") for each in moves_of(verdict, self.client, view, words, label)
            )
            lost = words("coach.move.lost", percent=percent(verdict.loss)) if verdict.is_error else ""
            moves = [played._replace(lead=lost), *better]
            return Remark("", why_in_words(verdict, words), mark_of(verdict), moves)
        if trial or self.host.played:
            return Remark(words("coach.board.judging"), "")
        if self.client.is_over:
            return Remark(words("table.game_over"), words("coach.board.over"))
        reasons = "".join(f"{line}\n" for line in listed(analysis.reasons if analysis else (), words))
        title = words("coach.board.why" if reasons else "coach.board.try_title")
        return Remark(title, f"{reasons}\n{words('coach.board.try')}".strip())

    # The move on show.

    @property
    def _on_offer(self) -> list[Move]:
        """The moves that can be made from here."""
        findings = self.findings
        return [*(() if self.host.is_trying else findings.remark.moves), *findings.lines]

    @property
    def shown(self) -> Move | None:
        """The move that is pointed at, or was chosen; at first, the one played here or else the best."""
        moves = self._on_offer
        eyed = self.controls.attended.move if isinstance(self.controls.attended, MoveRow) else None
        wanted = eyed.plan if eyed in moves and eyed else self.chosen
        return next((move for move in moves if move.plan == wanted), moves[0] if moves else None)

    def _guidance(self) -> Guidance:
        if (move := self.shown) is None or self.model.timeline.is_busy:
            return Guidance()
        option = self.findings.options.get(move.plan)
        replies = tuple((reply.seat, reply.plan) for reply in (option.replies[:REPLIES] if option else ()))
        return Guidance(move.plan, replies=replies, is_faulted=move.is_faulted)

    def choose(self, plan: Plan) -> None:
        self.chosen = plan

    def _choose_next(self, by: int) -> None:
        plans = list(dict.fromkeys(move.plan for move in self._on_offer))
        if shown := self.shown:
            self.choose(plans[(plans.index(shown.plan) + by) % len(plans)])

    def play_shown(self) -> None:
        if (move := self.shown) and self.app.clicks.lets_play():
            self.play_out(move.plan)

    def _play_instead(self, plan: Plan) -> None:
        if self.trial:
            self.go_back(self.trial.first)
            self.play_out(plan)

    # Moving through the game.

    def seek(self, move: int) -> None:
        if move != self.host.move or self.host.is_trying:
            self.host.seek(move)
            self.exchange()

    def step(self, by: int) -> None:
        if self.host.is_trying and by < 0:
            self.go_back(self.trial.first if self.trial else 0)
        elif self.host.is_trying or len(self.host.line.starts) == 1:
            if by > 0 and self.shown:
                self.play_out(self.shown.plan)
        elif (move := self.host.decision_after(by)) is not None:
            (self.host.advance_to if by > 0 else self.host.seek)(move)
            self.exchange()

    def _go(self, way: str) -> None:
        if way in ("first", "last"):
            self.seek(self.host.line.starts[0 if way == "first" else -1])
        else:
            self.step(1 if way == "next" else -1)

    def _scrub(self) -> None:
        if self.reviewing and (chart := self.chart) and not self.app.by_keyboard:
            self._is_scrubbing = True
            self.seek(self.reviewing.move_of(chart.number_at(self.app.pointer)))

    def handle(self, event: pg.Event) -> bool:
        """The arrows are the table's while a piece is held or a control has the focus."""
        key = event.key if event.type == pg.KEYDOWN else None
        if self.is_carrying or self.controls.focus or self.model.log.is_open:
            key = None
        if event.type == pg.MOUSEMOTION and self._is_scrubbing:
            self._scrub()
        self._is_scrubbing &= event.type != pg.MOUSEBUTTONUP
        if way := next((way for way, its_key in KEYS.items() if its_key == key), None):
            self._go(way)
        elif key in (pg.K_UP, pg.K_DOWN):
            self._choose_next(1 if key == pg.K_DOWN else -1)
        elif key == pg.K_SPACE:
            self.play_shown()
        else:
            return super().handle(event)
        return True

    def interrupt(self) -> None:
        super().interrupt()
        self._is_scrubbing = False

    # Controls.

    def coach_widgets(self) -> list[Widget]:
        page = Page(self.page)
        chart = [Grip("chart", self.chart.rect, self._scrub, is_tab_stop=False)] if self.chart else []
        return [*self._rows(page), self._play_button(page.button), *self._transport(), *chart]

    def _rows(self, page: Page) -> list[MoveRow]:
        findings, shown = self.findings, self.shown

        def rows(key: str, moves: Sequence[Move], rects: Sequence[pg.FRect]) -> list[MoveRow]:
            return [
                MoveRow(f"{key}:{n}", at, partial(self.choose, move.plan), move=move, is_shown=move is shown)
                for n, (move, at) in enumerate(zip(moves, rects, strict=False))
            ]

        judged = rows("judged", findings.remark.moves, page.judged)
        if judged and self.host.is_trying:
            tried, *better = judged
            tried.press = None
            for row in better:
                row.press = partial(self._play_instead, row.move.plan)
                row.tip = self.app.words("coach.board.instead")
        return [*judged, *rows("line", findings.lines, page.lines)]

    def _play_button(self, rect: pg.FRect) -> Button:
        words = self.app.words
        why_not = words("table.game_over" if self.client.is_over else "coach.board.wait")
        return Button(
            "play",
            rect,
            self.play_shown,
            label=words("coach.board.play"),
            sign="play",
            size=28,
            why_not=None if self.shown else why_not,
            tip=words("coach.board.play_tip"),
            key_hint=words("coach.board.space"),
            sound=None,
        )

    def _transport(self) -> list[Widget]:
        words, host = self.app.words, self.host
        ways = list(KEYS)[: len(KEYS) if self.reviewing else 3]
        buttons: list[Widget] = [
            Button(
                way,
                place,
                partial(self._go, way),
                sign=way,
                radius=10,
                tip=words(f"coach.board.{way}"),
                key_hint=pg.key.name(KEYS[way]).capitalize(),
                sound=None,
            )
            for way, place in zip(ways, columns(part(self.bar, 0, 0, 340, 0), len(KEYS), 8), strict=False)
        ]
        if self.reviewing and not host.is_trying:
            return buttons
        back = partial(self.seek, host.move) if self.reviewing else self.leave
        label = words("coach.board.back" if self.reviewing else "coach.board.leave")
        rect = part(self.bar, -380, 0, 0, 0)
        button = Button("back", rect, back, label=label, sign="undo", skin=panels.GOLD, size=28, tip=label)
        button.shortcut = pg.K_BACKSPACE
        return [*buttons, button]

    # Drawing.

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        title = self.app.words("coach.board.title")
        canvas.layer("frame", None, lambda _: self.draw_frame(canvas, ANALYSING, title))
        with canvas.deferrable():
            shown = self.shown
            situation = self.findings, self.analysis.answer, shown and shown.plan
            canvas.layer("page", situation, self._draw_page)
        self.draw_chart(canvas)

    def _draw_page(self, canvas: Canvas) -> None:
        words, page = self.app.words, Page(self.page)
        analysis, seats = self.analysis.answer, self.client.seats
        is_thinking = self.analysis.job.is_running and not (analysis and analysis.is_final)
        draw_caption(canvas, words("coach.board.chances"), page.chances)
        bar = part(page.chances, 0, HEADING + 2, 0, 0)
        draw_chance_bar(canvas, bar, analysis and analysis.chances, seats, self.portrait)
        page.draw_remark(canvas, self.findings.remark, words)
        write(canvas, self._status(), part(self.bar, 360, 0, -396, 0), WORDS)
        if self.client.is_over:
            return
        best = words("coach.board.best", name=self.names[self.client.view.current_player])
        draw_caption(canvas, best, page.best, words("coach.board.thinking") if is_thinking else "")
        option = self.findings.options.get(self.shown.plan) if self.shown else None
        if option:
            draw_caption(canvas, words("coach.board.replies"), page.replies)
            page.draw_replies(canvas, option.replies, seats, self.portrait, words)

    def _status(self) -> Text:
        words, view, line = self.app.words, self.client.view, self.host.line
        if self.host.is_trying or not self.reviewing:
            rest = words("coach.board.real_deal" if line.is_finished else "coach.board.imagined_deal")
            return Stress(words("coach.board.trying"), theme.TEAL), " " + rest
        heading = Stress(f"{round_in_words(view.round, words)}.", theme.TEAL)
        return heading, " " + words("coach.board.as_played")
