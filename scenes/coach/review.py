"""The review of a game: who was ahead, and each person's costliest turns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame as pg
from pygame import FRect
from pygame.typing import Point

from game.coach.review import MOMENTS, Moment, Review, review_record
from game.jobs import Job, JobFailed
from game.play.match import Match
from game.play.replay import ReplayHost
from game.play.seats import Seat
from scenes import catalog
from scenes.app.app import App
from scenes.app.scene import Scene, Sheet
from scenes.coach.advice import move_in_words
from scenes.coach.card import draw_pictures
from scenes.coach.moment import MomentScene, cost_in_words, over_the_shoulder, pictures_of
from scenes.play.score_chart import draw_score_chart, point_on_chart
from scenes.table.log import Line
from scenes.ui import easing
from scenes.ui.boxes import around, columns, part, rows
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import block, draw_heading, draw_panel
from sprites.ui.text import Stress, Style, Text, write

WORKING_SIZE, DONE_SIZE = (820, 340), (1560, 1000)
LISTS_HEIGHT, STRIP_HEIGHT = 400, 250  # one person's turns lie side by side, in a strip
PICTURES_WIDTH = 150
ROOMY = 60_000  # a button of this area has room to say what was played too


@dataclass(kw_only=True)
class MomentButton(Button):
    seat: Seat
    number: int
    cost: str
    played: str
    pictures: Sequence[Sequence[Line]]  # of the move played, and of the better one

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        heading = Stress(self.label, theme.TEAL), " · ", Stress(self.cost, theme.ALARM)
        _draw_number(canvas, self.seat, self.number, (rect.left + 28, rect.top + 25))
        write(canvas, heading, part(rect, 52, 8, -10, 34), Style(23))
        moves: list[tuple[Text, Sequence[Line]]] = [
            ((Stress(self.note, theme.BRIGHT_TEAL),), self.pictures[1])
        ]
        if rect.width * rect.height >= ROOMY:
            moves.insert(0, (self.played, self.pictures[0]))
        cut = rows if rect.height > 150 else columns
        for (move, pictures), box in zip(moves, cut(part(rect, 14, 46, -40, -8), len(moves), 6), strict=True):
            width = draw_pictures(canvas, pictures, part(box, 0, 0, min(PICTURES_WIDTH, box.width * 0.36), 0))
            write(canvas, move, part(box, width + 6, 0, -10, 0), Style(theme.BODY, theme.MUTED))
        canvas.show(glyph("next", theme.TEAL), (rect.right - 24, rect.centery))


class ReviewSheet(Sheet):
    size = WORKING_SIZE

    def __init__(self, app: App, match: Match, play: Callable[[App, Match], Scene]) -> None:
        """`play` makes the scene in which a turn is tried again."""
        super().__init__(app)
        self.match, self._play = match, play
        self.job: Job[float | Review] = Job()
        self.job.start(review_record, match.record())
        self._draw_portrait = catalog.find(match.setup.game).table.draw.portrait
        self._worked = 0.0  # seconds
        self._pictures: dict[int, list[tuple[Line, ...]]] = {}  # by a moment's move

    @property
    def title(self) -> str:
        return self.app.words("coach.review.title")

    @property
    def review(self) -> Review | None:
        return self.job.latest if isinstance(self.job.latest, Review) else None

    @property
    def progress(self) -> float:
        return 1 if isinstance(self.job.latest, Review) else self.job.latest or 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        try:
            self.job.poll()
        except JobFailed as failure:
            self.leave()
            self.app.tell(self.app.words("coach.failed", cause=str(failure)))
        if self.review:
            self.size = DONE_SIZE
            self.job.close()
        else:
            self._worked = self.age

    def close(self) -> None:
        self.job.close()

    def widgets(self) -> list[Widget]:
        words = self.app.words
        if (review := self.review) is None:
            place = around((self.rect.centerx, self.body.bottom - 28), (260, 56))
            return [
                Button("cancel", place, self.leave, label=words("coach.review.cancel"), shortcut=pg.K_ESCAPE)
            ]
        moments = [moment for found in review.moments.values() for moment in found]
        buttons: list[Widget] = [
            MomentButton(
                f"moment:{seat}:{rank}",
                place,
                partial(self._open, moments, moments.index(moment)),
                label=words("coach.review.round", round=moment.round),
                seat=self.match.seats[seat],
                number=rank + 1,
                played=words("coach.review.played", move=move_in_words(moment.played, words)),
                cost=words("coach.review.cost", amount=cost_in_words(self.match.setup.game, moment)),
                note=words("coach.review.instead", move=move_in_words(moment.better, words)),
                pictures=self._pictures_of(moment),
                skin=panels.FIELD._replace(edge=panels.PAPER.edge),
            )
            for seat, column in self._columns(review).items()
            for rank, (moment, place) in enumerate(zip(review.moments[seat], _places(column), strict=False))
        ]
        dealt = min(1, 2 * self._drawn)  # one by one, as the chart is drawn
        return [*buttons[: round(dealt * len(buttons))], self.close_button()]

    def _pictures_of(self, moment: Moment) -> list[tuple[Line, ...]]:
        if moment.move not in self._pictures:
            client = ReplayHost(self.match, moment.move).connect(over_the_shoulder(moment))
            plans = moment.played.plan, moment.better.plan
            self._pictures[moment.move] = [pictures_of(client, plan) for plan in plans]
        return self._pictures[moment.move]

    @property
    def _drawn(self) -> float:
        """How much of the chart shows yet."""
        return easing.in_out(self.app.progress(self.age - self._worked, 1))

    def _open(self, moments: list[Moment], index: int) -> None:
        self.app.push(MomentScene(self.app, self.match, moments, index, self._play))

    def _columns(self, review: Review) -> dict[int, FRect]:
        places = columns(self._lists(review), len(review.moments), 20)
        return dict(zip(review.moments, places, strict=True))

    def _lists(self, review: Review) -> FRect:
        height = STRIP_HEIGHT if len(review.moments) == 1 else LISTS_HEIGHT
        return part(self.body, 0, -height - 34, 0, height)

    # Drawing.

    def draw_under(self, canvas: Canvas) -> None:
        shown = self.size, self.progress, self._drawn, self.controls.attention
        canvas.layer("review", shown, self._draw_sheet)

    def _draw_sheet(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        if (review := self.review) is None:
            self._draw_progress(canvas)
            return
        self._draw_chart(canvas, review, part(self.body, 0, 0, 0, -self._lists(review).height - 50))
        for seat, column in self._columns(review).items():
            self._draw_column(canvas, seat, len(review.moments[seat]), column)
        footnote = Style(theme.SMALL, theme.MUTED, align="centre")
        write(canvas, self.app.words("coach.review.fair"), part(self.body, 0, -20, 0, 36), footnote)

    def _draw_progress(self, canvas: Canvas) -> None:
        words = self.app.words("coach.review.working")
        write(canvas, words, part(self.body, 0, 0, 0, 44), Style(theme.LARGE, align="centre"))
        bar = part(self.body, 0, 66, 0, 26)
        draw_panel(canvas, bar, panels.DISABLED_ON_PAPER, 13)
        with canvas.clipped(part(bar, 0, 0, max(1, bar.width * self.progress), 0)):
            draw_panel(canvas, bar, panels.LIT_ROW, 13)

    def _draw_chart(self, canvas: Canvas, review: Review, rect: FRect) -> None:
        draw_heading(canvas, self.app.words("coach.review.chart"), part(rect, 0, 0, 0, 28), theme.MUTED)
        history = [[max(0, round(score)) for score in scores] for scores in review.outlooks]
        drawn = self._drawn
        plot = draw_score_chart(
            canvas, part(rect, 0, 36, 0, 0), history, self.match.seats, self._draw_portrait, drawn
        )
        for seat, moments in review.moments.items():
            for rank, moment in enumerate(moments):
                at = point_on_chart(plot, history, moment.round - review.first_round + 1, seat)
                if self.controls.attention == f"moment:{seat}:{rank}":
                    canvas.show(block(3, round(plot.height), theme.ALARM), (at.x, plot.centery))
                with canvas.faded(max(0, drawn * 8 - 7)):
                    _draw_number(canvas, self.match.seats[seat], rank + 1, at)

    def _draw_column(self, canvas: Canvas, seat: int, found: int, column: FRect) -> None:
        player = self.match.seats[seat]
        self._draw_portrait(canvas, player, (column.left + 24, column.top + 22), 42)
        write(canvas, player.name, part(column, 56, 0, 0, 44), Style(theme.LARGE, weight=theme.HEAVY))
        if spare := _places(column)[found:]:
            rect = spare[0].unionall(spare)
            draw_panel(canvas, rect, panels.INSET)
            words = self.app.words("coach.review.no_more" if found else "coach.review.clean")
            write(canvas, words, rect.inflate(-36, -8), Style(theme.BODY, theme.MUTED, align="centre"))


def _draw_number(canvas: Canvas, seat: Seat, number: int, at: Point) -> None:
    """It ties a turn in the list to its place on the chart."""
    colours, rect = theme.SEATS[seat.colour], around(at, (32, 32))
    draw_panel(canvas, rect, panels.Skin(*colours.banner, theme.INK, colours.on_banner), 16)
    write(canvas, str(number), rect, Style(theme.SMALL, colours.on_banner, theme.HEAVY, "centre"))


def _places(column: FRect) -> list[FRect]:
    cut = columns if column.height == STRIP_HEIGHT else rows
    return cut(part(column, 0, 52, 0, 0), MOMENTS, 14)
