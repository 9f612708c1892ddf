"""The page beside an analysed table: the chances, the verdict, the best moves and what would follow."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.coach.advice import in_words
from game.coach.analysis import Reply
from game.core.words import Words
from game.play.seats import Seat
from scenes.coach.board import WORDS
from scenes.coach.moves import Move, draw_grade, grade_in_words
from scenes.table.ghosts import draw_replier
from scenes.table.log import Portrait, shortened
from scenes.ui.boxes import part, rows
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel, rule
from sprites.ui.text import Stress, Style, write

ROW, ROW_GAP, HEADING = 112, 10, 36
LINES, REPLIES = 3, 2
CAPTION = Style(21, theme.MUTED, theme.HEAVY, wraps=False)


class Remark(NamedTuple):
    """The coach's word: on a move, with its `mark`, or on the position."""

    heading: str
    text: str
    mark: str | None = None
    moves: Sequence[Move] = ()


class Page:
    """The layout. Parts keep their places whatever they hold, so nothing jumps as the search goes on."""

    def __init__(self, rect: FRect) -> None:
        self.chances = part(rect, 0, 0, 0, HEADING + 100)
        self.button = part(rect, 0, -62, 0, 0)
        self.replies = part(rect, 0, -62 - 14 - HEADING - 128, 0, HEADING + 128)
        height = HEADING + LINES * (ROW + ROW_GAP)
        self.best = FRect(rect.left, self.replies.top - height, rect.width, height)
        self.lines = rows(part(self.best, 0, HEADING + 4, 0, -6), LINES, ROW_GAP)
        self.remark = part(rect, 0, self.chances.height + 12, 0, 0).inflate(12, 0)
        self.remark.height = self.best.top - 10 - self.remark.top
        self.judged = [part(self.remark, 10, 60 + at * (ROW + ROW_GAP), -10, ROW) for at in range(2)]

    def draw_remark(self, canvas: Canvas, remark: Remark, words: Words) -> None:
        draw_panel(canvas, self.remark, panels.INSET, 12)
        head = part(self.remark, 12, 8, -12, 44)
        if remark.mark:
            draw_grade(canvas, remark.mark, grade_in_words(remark.mark, words), head, 28)
        else:
            write(canvas, remark.heading, head, Style(28, theme.TEAL, theme.HEAVY))
        top = 58 + len(remark.moves) * (ROW + ROW_GAP)
        write(canvas, remark.text, part(self.remark, 14, top, -12, -6), WORDS._replace(size=25), top=True)

    def draw_replies(
        self,
        canvas: Canvas,
        replies: Sequence[Reply],
        seats: Sequence[Seat],
        portrait: Portrait,
        words: Words,
    ) -> None:
        if not replies:
            unknown = words("coach.board.no_replies")
            write(canvas, unknown, part(self.replies, 0, HEADING, 0, 64), Style(24, theme.MUTED))
        for reply, row in zip(replies, rows(part(self.replies, 0, HEADING, 0, 0), REPLIES, 2), strict=False):
            seat = seats[reply.seat]
            draw_replier(canvas, portrait, seat, (row.left + 24, row.centery))
            name = Stress(f"{shortened(seat.name)}: ", theme.SEATS[seat.colour].on_paper)
            write(canvas, (name, words.say(in_words(reply.deeds))), part(row, 58, 0, 0, 0), Style(24))


def draw_caption(canvas: Canvas, words: str, over: FRect, aside: str = "") -> None:
    """A part's heading, with a rule as far as any words `aside`."""
    box = part(over, 0, 0, 0, HEADING - 4)
    if aside:
        box.width -= (
            write(canvas, aside, part(box, -190, 0, 0, 0), CAPTION._replace(align="right")).width + 10
        )
    used = write(canvas, words.upper(), box, CAPTION).width + 10
    if box.width > used + 10:
        canvas.show(
            rule(round(box.width - used), theme.MUTED), (box.left + (box.width + used) / 2, box.centery)
        )
