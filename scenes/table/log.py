"""The log's state: its rows, which turns are open, and where the player is reading."""

from collections.abc import Callable
from typing import NamedTuple

import pygame as pg
from pygame import FRect
from pygame.typing import Point

from game.play.client import Client
from game.play.seats import Seat
from scenes.table.rivals import without_level
from scenes.table.story import Line, Mark, Remark, Row, Storyteller, Turn, rows_of, turns_of
from scenes.ui.boxes import part
from scenes.ui.context import UiContext
from scenes.ui.wheel import Wheel
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.text import Style, size_shown

__all__ = ["ROW", "Line", "Log", "Portrait", "shortened"]

ROW = 44
HEADER, FOOT = 38, 6
MARK, MORE = 22, 34  # the heights of a round's mark, and of the button that says there is more
MOST_LOW_ROWS = 3  # marks and remarks that the rivals' last turns make room for
LINE_SHARE = 0.84  # of a turn's height
ROWS_A_NOTCH = 2
WORDS = Style(17, theme.MIST, theme.SEMIBOLD)

Portrait = Callable[[Canvas, Seat, Point, float], None]  # draws a seat's piece at a centre, of a height


class Placed(NamedTuple):
    number: int
    row: Row
    rect: FRect


class Log:
    """The game so far, one row for a turn. It follows the game unless the player is reading back.

    Where it asks for a `rect`, that is the place that it has now, open or not.
    """

    def __init__(self, ui: UiContext, client: Client) -> None:
        self._ui, self._client = ui, client
        self.turns: list[Turn] = []
        self.rows: list[Row] = []
        self.is_open = False  # to full height
        self.opened: set[int] = set()  # the turns that show their steps, by their first
        self.edition = 0  # goes up whenever it may look different
        self._top: int | None = None  # the first row shown, or None to follow the game
        self._recent: list[Mark | Remark] = []  # among and after the rivals' last turns
        self._wheel = Wheel()

    # Following the game.

    def retell(self, teller: Storyteller) -> None:
        self.turns = list(turns_of(self._client, teller))
        self.opened &= {turn.first for turn in self.turns}
        self._arrange()

    def extend(self, teller: Storyteller) -> None:
        """Only the last turn can have grown."""
        start = self.turns.pop().first if self.turns else 0
        self.turns += turns_of(self._client, teller, start)
        self._arrange()

    def _arrange(self) -> None:
        self.rows = rows_of(self._client, self.turns, self.opened)
        since = self.rows.index(self.turns[-self._rivals :][0]) if self.turns else 0
        self._recent = [row for row in self.rows[since:] if isinstance(row, Mark | Remark)][-MOST_LOW_ROWS:]
        self.edition += 1

    @property
    def _rivals(self) -> int:
        return len(self._client.seats) - 1

    @property
    def lines(self) -> list[Line]:
        return [line for turn in self.turns for line in turn.lines]

    def missed(self) -> range:
        """The steps of the others since the last turn of the seat that the screen is waiting on."""
        own, mover = self._client.own, self._client.view.current_player
        reader = mover if mover in own or not own else own[0]
        theirs: list[Turn] = []
        for turn in reversed(self.turns):
            if turn.seat == reader and theirs:
                break
            theirs += [turn] if turn.seat != reader else []
        return range(theirs[-1].first, theirs[0].span.stop) if theirs else range(0)

    # Reading.

    def top(self, rect: FRect) -> int:
        last = self._last_top(rect)
        return last if self._top is None else min(self._top, last)

    def is_reading_back(self, rect: FRect) -> bool:
        return self.top(rect) < self._last_top(rect)

    def scroll_to(self, top: int, rect: FRect) -> None:
        self._top = max(0, top) if max(0, top) < self._last_top(rect) else None
        self.edition += 1

    def page(self, by: int, rect: FRect) -> None:
        self.scroll_to(self.top(rect) + by * max(1, len(self.shown(rect)) - 1), rect)

    def follow_game(self) -> None:
        self._top = None
        self.edition += 1

    def reveal(self, first: int, last: int, rect: FRect) -> None:
        """Scroll as little as will show those rows, or else the first of them."""
        top = min(self.top(rect), first)
        self.scroll_to(top, rect)
        while top < first and self.shown(rect)[-1].number < last:
            self.scroll_to(top := top + 1, rect)

    def toggle(self) -> None:
        """Closing it also folds its turns, so that the last ones are in sight again."""
        self.is_open = not self.is_open
        if not self.is_open:
            self.opened.clear()
            self._top = None
        self._arrange()

    def toggle_turn(self, turn: Turn, open_rect: FRect) -> None:
        """Steps need room, so the log opens with them."""
        self.is_open = True
        self.opened ^= {turn.first}
        self._arrange()
        place = self.rows.index(turn)
        self.reveal(place, place + len(turn.lines) * (turn.first in self.opened), open_rect)

    def handle(self, event: pg.Event, rect: FRect) -> bool:
        if event.type == pg.MOUSEWHEEL and rect.collidepoint(self._ui.pointer):
            self.scroll_to(self.top(rect) - self._wheel.notches(event, self._ui.time) * ROWS_A_NOTCH, rect)
        elif event.type == pg.KEYDOWN and event.key in (pg.K_PAGEUP, pg.K_PAGEDOWN):
            self.page(1 if event.key == pg.K_PAGEDOWN else -1, rect)
        else:
            return False
        return True

    # Layout.

    def shown(self, rect: FRect) -> list[Placed]:
        bottom = rect.height - FOOT - MORE * self.is_reading_back(rect)
        placed: list[Placed] = []
        y: float = HEADER
        for number in range(self.top(rect), len(self.rows)):
            height = self._height(self.rows[number], rect)
            if placed and y + height > bottom + 0.01:
                break
            placed.append(Placed(number, self.rows[number], part(rect, 6, y, -10, height)))
            y += height
        return self._under_their_mark(placed) if placed and y + MARK <= bottom + 0.01 else placed

    def _under_their_mark(self, placed: list[Placed]) -> list[Placed]:
        """Room that is left over goes to the mark of the first row's round."""
        first = placed[0]
        mark = next((row for row in self.rows[first.number :: -1] if isinstance(row, Mark)), first.row)
        if mark is first.row:
            return placed
        lowered = (each._replace(rect=each.rect.move(0, MARK)) for each in placed)
        return [Placed(first.number, mark, part(first.rect, 0, 0, 0, MARK)), *lowered]

    def _last_top(self, rect: FRect) -> int:
        room, top = rect.height - HEADER - FOOT + 0.01, len(self.rows)
        while top and (room := room - self._height(self.rows[top - 1], rect)) >= 0:
            top -= 1
        return min(top, max(0, len(self.rows) - 1))

    def _height(self, row: Row, rect: FRect) -> float:
        """Rows grow with the text, but never so far that a rival's last turn would be out of sight.

        Where room is short, a remark is as low as a mark, so that it does not squeeze the turns.
        """
        if isinstance(row, Mark):
            return MARK
        wanted = ROW * size_shown(self._ui.canvas, WORDS) / WORDS.size
        room = rect.height - HEADER - FOOT
        if isinstance(row, Remark):
            return int(wanted) if room >= wanted * (self._rivals + len(self._recent)) + MARK else MARK
        turn = min(wanted, (room - MARK * max(1, len(self._recent))) / self._rivals)
        return int(turn * LINE_SHARE if isinstance(row, Line) else turn)


def shortened(name: str, letters: int = 16) -> str:
    """A name that leaves room for the rest of its sentence."""
    name = without_level(name)
    return name if len(name) <= letters else name[: letters - 1].rstrip() + "…"
