"""The review of a game: a chart of the chances, every turn's grade, and a card for each player."""

import pygame as pg
from pygame import FRect

from game.coach.reviews import Review, Turn
from game.play.match import Match
from game.play.sandbox import Sandbox
from scenes import catalog
from scenes.app.app import App
from scenes.app.scene import Scene, draw_tabletop
from scenes.coach.analysis import AnalysisScene
from scenes.coach.chances import ChanceChart
from scenes.coach.moves import (
    ROW_SKIN,
    draw_grade,
    draw_move,
    grade_in_words,
    mark_of,
    moves_of,
    round_in_words,
    why_in_words,
)
from scenes.coach.report_card import ReportCard
from scenes.coach.retry import RetryScene
from scenes.coach.reviewing import NoteHelp, Reviewing
from scenes.table.log import shortened
from scenes.ui.boxes import around, columns, part
from scenes.ui.memo import Memo
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Stress, Style, write

TURN_WIDTH, LEGEND, LOWER, LOWER_OF_TWO = 560, 220, 480, 420
MOVE_LINES = 4.8  # the height of a move, in sizes of its text


class ReviewScene(Scene):
    def __init__(self, app: App, match: Match, note_help: NoteHelp = None) -> None:
        super().__init__(app)
        self.reviewing = Reviewing(match, note_help)
        self.seats = self.reviewing.line.seats
        self.chosen: int | None = None  # a turn's number; until one is, the worst so far shows
        self._portrait = catalog.find(match.setup.game).table.draw.portrait
        sandbox = Sandbox(self.reviewing.line, 0)
        self._client = sandbox.connect(sandbox.access)  # for the pictures of moves
        self._cards = Memo[list[ReportCard]]()

    @property
    def review(self) -> Review | None:
        """None while there is nothing to show."""
        review = self.reviewing.answer
        return review if review and len(review.chart) > 1 else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.reviewing.poll()

    def close(self) -> None:
        self.reviewing.close()

    # The turn on show.

    @property
    def number(self) -> int:
        if self.chosen is not None or not self.review:
            return self.chosen or 0
        turns = self.review.turns
        own = [at for at, turn in enumerate(turns) if self.reviewing.is_a_persons(turn)] or range(len(turns))
        return max(own, key=lambda at: turns[at].loss, default=0)

    def choose(self, number: int) -> None:
        if self.review:
            self.chosen = max(0, min(number, len(self.review.chart) - 2))

    def open(self) -> None:
        self.app.push(AnalysisScene.of_record(self.app, self.reviewing, self.reviewing.move_of(self.number)))

    def _open_turn(self, turn: Turn) -> None:
        self.choose(self.reviewing.number_at(turn.move))
        self.open()

    def learn(self, seat: int) -> None:
        self.app.push(RetryScene(self.app, self.reviewing, self.reviewing.errors(seat)))

    def handle(self, event: pg.Event) -> bool:
        """Pointing at the chart reads it, and so do the arrows, unless another control has the focus."""
        if event.type == pg.MOUSEMOTION and (chart := self._chart) and chart.rect.collidepoint(event.pos):
            self.choose(chart.number_at(event.pos))
        if event.type == pg.KEYDOWN and self.review and self.controls.focus in (None, "chart"):
            whole = len(self.review.chart)
            steps = {pg.K_LEFT: -1, pg.K_RIGHT: 1, pg.K_HOME: -whole, pg.K_END: whole}
            if event.key in steps:
                self.choose(self.number + steps[event.key])
                return True
        return super().handle(event)

    # Places.

    @property
    def _lower(self) -> FRect:
        return part(self.stage, 24, -16 - (LOWER_OF_TWO if len(self.seats) == 2 else LOWER), -24, -16)

    @property
    def _upper(self) -> FRect:
        return part(self.stage, 24, 88, -24, self._lower.top - self.stage.top - 104)

    @property
    def _turn(self) -> FRect:
        return part(self._upper, -TURN_WIDTH, 0, 0, 0)

    @property
    def _paper(self) -> FRect:
        return part(self._upper, 0, 0, -TURN_WIDTH - 16, 0)

    @property
    def _chart(self) -> ChanceChart | None:
        rect = part(self._paper, 14, 50, -14, -10)
        return self.review and ChanceChart(rect, self.review, self.seats, lanes=True)

    @property
    def cards(self) -> list[ReportCard]:
        return self._cards.get((self.review, self.stage), self._make_cards)

    def _make_cards(self) -> list[ReportCard]:
        places = columns(self._lower, len(self.seats), 16)
        found = zip(places, self.review.seats if self.review else (), strict=False)
        return [ReportCard(rect, seat, each, self.reviewing) for seat, (rect, each) in enumerate(found)]

    def widgets(self) -> list[Widget]:
        words, head = self.app.words, part(self.stage, 24, 14, -24, 60)
        back = Button(
            "close", part(head, -220, 0, 0, 0), self.leave, label=words("app.back"), sign="previous"
        )
        if not (chart := self._chart):
            return [back]
        label = words("coach.review.show")
        show = Button("show", part(self._turn, 16, -66, -16, 52), self.open, label=label, sign="search")
        show.tip, show.shortcut = words("coach.review.show_tip"), pg.K_RETURN
        cards = (each for card in self.cards for each in card.widgets(words, self._open_turn, self.learn))
        return [Widget("chart", chart.rect, self.open), show, *cards, back]

    # Drawing.

    def draw_under(self, canvas: Canvas) -> None:
        words, review, chart = self.app.words, self.review, self._chart
        draw_tabletop(canvas)
        title = Style(theme.TITLE, theme.GOLD, theme.HEAVY, wraps=False)
        write(canvas, words("coach.review.title"), part(self.stage, 30, 8, 560, 74), title)
        canvas.layer("state", (review, self.reviewing.failure(words)), self._draw_state)
        if not (review and chart):
            self._draw_nothing_yet(canvas)
            return
        with canvas.deferrable():
            canvas.layer("chart", review, lambda _: self._draw_chart(canvas, chart))
            canvas.layer("cards", review, self._draw_cards)
            canvas.layer("turn", (review, self.number), lambda _: self._draw_turn(canvas, review))
        canvas.layer("cursor", (review, self.number), lambda _: chart.draw_cursor(canvas, self.number))

    def _draw_state(self, canvas: Canvas) -> None:
        if not (review := self.review):
            return
        words, box = self.app.words, part(self.stage, 610, 14, -270, 60)
        failure, style = self.reviewing.failure(words), Style(colour=theme.CREAM)
        if failure or review.is_done:
            fair = "coach.review.fair" if self.reviewing.line.is_finished else "coach.review.unfinished"
            write(canvas, failure or words(fair), box, style._replace(align="right"))
            return
        write(canvas, words("coach.review.working"), part(box, 0, 0, -440, 0), style._replace(align="right"))
        bar = part(box, -420, 18, 0, 24)
        draw_panel(canvas, bar, panels.WELL, 12)
        with canvas.clipped(part(bar, 0, 0, max(1, bar.width * review.progress), 0)):
            draw_panel(canvas, bar, panels.GOLD._replace(edge=None), 12)

    def _draw_nothing_yet(self, canvas: Canvas) -> None:
        words, rect = self.app.words, around(self.stage.center, (1100, 200))
        key = "coach.review.no_moves" if self.reviewing.answer else "coach.review.working"
        draw_panel(canvas, rect, panels.PAPER)
        said = self.reviewing.failure(words) or words(key)
        write(canvas, said, rect.inflate(-60, -30), Style(theme.LARGE, align="centre"))

    def _draw_chart(self, canvas: Canvas, chart: ChanceChart) -> None:
        draw_panel(canvas, self._paper, panels.PAPER)
        words, head = self.app.words, part(self._paper, 22, 12, -22, 30)
        draw_heading(canvas, words("coach.review.chart"), part(head, 0, 0, -LEGEND, 0), theme.MUTED)
        # The players' cards name every other badge.
        draw_grade(canvas, "praised", grade_in_words("praised", words), part(head, -LEGEND, 0, 0, 0), 20)
        chart.draw(canvas, words, self._portrait)

    def _draw_cards(self, canvas: Canvas) -> None:
        is_done = bool(self.review and self.review.is_done)
        for card, seat in zip(self.cards, self.seats, strict=True):
            card.draw(canvas, self.app.words, seat, self._portrait, is_done=is_done)

    def _draw_turn(self, canvas: Canvas, review: Review) -> None:
        words, rect, point = self.app.words, self._turn, review.chart[self.number]
        seat, body = self.reviewing.line.player(point.seat, point.move), part(rect, 16, 66, -16, -72)
        turn = review.turns[self.number] if self.number < len(review.turns) else None
        draw_panel(canvas, rect, panels.PAPER)
        self._portrait(canvas, seat, (rect.left + 38, rect.top + 34), 44)
        title = Stress(shortened(seat.name), theme.TEAL), "\n" + round_in_words(point.round, words)
        write(canvas, title, part(rect, 68, 5, -226, 58), Style(22, theme.MUTED))
        if turn and turn.verdict:
            mark = mark_of(turn.verdict, turn.grade)
            draw_grade(canvas, mark, grade_in_words(mark, words), part(rect, -218, 14, -14, 40), 24)
        if not (turn and (verdict := self.reviewing.verdict_on(turn))):
            key = "ungraded" if turn is None else "secret" if turn.verdict else "no_choice"
            write(canvas, words(f"coach.review.{key}"), body, Style(colour=theme.MUTED, align="centre"))
            return
        view = self.reviewing.line.state_at(turn.at).view(turn.seat)
        moves = moves_of(verdict, self._client, view, words, words("coach.move.played"))
        size = theme.BODY + 2 * (len(self.seats) == 2)  # for which there is room
        step = round(size * MOVE_LINES)
        for number, move in enumerate(moves):
            row = part(body, 0, number * step, 0, step - 8)
            draw_panel(canvas, row, ROW_SKIN, 10)
            draw_move(canvas, move, row, size)
        why = part(body, 4, len(moves) * step, 0, 0)
        write(canvas, why_in_words(verdict, words), why, Style(size), top=True)
