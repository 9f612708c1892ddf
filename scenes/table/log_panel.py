"""The log as widgets: its panel, a button for each turn, and the ways to read back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import pygame as pg
from pygame import FRect

from scenes.table import log_rows
from scenes.table.log import FOOT, HEADER, MORE, ROW, Placed, Portrait
from scenes.table.model import TableModel
from scenes.table.story import Line, Mark, Remark, Turn
from scenes.ui.boxes import around, part
from scenes.ui.controls import Controls
from scenes.ui.memo import Memo
from scenes.ui.widgets import Button, Look, Widget
from sprites.render.canvas import Canvas, Drawing
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Style, write

BUTTON, BUTTON_STEP = (32, 28), 35
THUMB = panels.LIT_ROW._replace(top="#7fb0ac", bottom="#7fb0ac")
OPEN_ROW = panels.Skin("#164850", "#164850", "#164850", theme.CREAM)
OPEN_KEY, RECALL_KEY = pg.K_F2, pg.K_F3


@dataclass(kw_only=True)
class Backing(Widget):
    """The log's face. It takes its turn among the widgets, so that an open log hides the table's."""

    face: Drawing = field(compare=False)

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.face(canvas)


class LogPanel:
    """The log's widgets and keys. A turn offers to be shown again only if there is a `recall` to do it."""

    def __init__(
        self,
        model: TableModel[Any],
        controls: Controls,
        draw_portrait: Portrait,
        recall: Callable[[range], None] | None,
    ) -> None:
        self._model, self._log, self._ui = model, model.log, model.ui
        self._controls, self._draw_portrait, self._recall = controls, draw_portrait, recall
        self._widgets = Memo[list[Widget]]()

    # Input.

    def handle(self, event: pg.Event) -> bool:
        """It sees events before the table, which an open log lies over."""
        key = event.key if event.type == pg.KEYDOWN else None
        if self._log.is_open and key == pg.K_ESCAPE:
            self.toggle()
        elif key == RECALL_KEY and self._recall and (missed := self._log.missed()):
            self._recall(missed)
        elif key in (pg.K_UP, pg.K_DOWN) and self._log.is_open:
            self._step_focus(-1 if key == pg.K_UP else 1)
        else:
            return self._log.handle(event, self._model.log_rect)
        return True

    def toggle(self) -> None:
        self._log.toggle()
        if self._controls.focus or self._ui.by_keyboard:
            self._controls.unfocus()

    def _step_focus(self, by: int) -> None:
        """From turn to turn, scrolling as it goes, and from the last if none has the focus."""
        log = self._log
        keys = [_key(turn) for turn in log.turns]
        if keys:
            at = keys.index(focus) + by if (focus := self._controls.focus) in keys else len(keys) - 1
            turn = log.turns[max(0, min(at, len(keys) - 1))]
            place = log.rows.index(turn)
            log.reveal(max(0, place - 1), place, self._model.log_rect)
            self._controls.ring(_key(turn))

    # Widgets.

    def widgets(self) -> list[Widget]:
        rect = self._model.log_rect
        depends_on = self._log.edition, self._ui.canvas.edition, tuple(rect)
        return self._widgets.get(depends_on, lambda: self._make_widgets(rect))

    def _make_widgets(self, rect: FRect) -> list[Widget]:
        shown = self._log.shown(rect)
        panel = Backing("log:panel", rect, face=partial(self._draw, rect, shown))
        rows = (widget for placed in shown for widget in self._row_widgets(placed))
        return [panel, *rows, *self._buttons(rect, shown)]

    def _row_widgets(self, placed: Placed) -> list[Widget]:
        _, row, rect = placed
        log, words = self._log, self._ui.words
        if isinstance(row, Line):
            return [Widget(f"log:step:{placed.number}", rect, subject=row)]
        if isinstance(row, Remark):  # a short log may cut it
            return [Widget(f"log:remark:{placed.number}", rect, tip=words.say(row.phrase))]
        if isinstance(row, Mark):
            return []
        # Closed, the log adds nothing to the way round the table by Tab.
        widget = partial(Widget, subject=row.line, is_tab_stop=log.is_open)
        return [
            widget(_key(row), rect, partial(log.toggle_turn, row, self._model.anchors.open_log)),
            widget(
                _key(row, "again"),
                log_rows.portrait_of(rect),
                self._recall and partial(self._recall, row.span),
                tip=self._recall and words("table.log_again"),
                key_hint=pg.key.name(RECALL_KEY).upper() if row.first in log.missed() else "",
            ),
        ]

    def _buttons(self, rect: FRect, shown: list[Placed]) -> list[Widget]:
        log, words = self._log, self._ui.words

        def in_header(key: str, place: int, press: Callable[[], None], sign: str, **more: Any) -> Button:
            box = around((rect.right - 26 - BUTTON_STEP * place, rect.top + 21), BUTTON)
            tip = words(f"table.log_{key}")
            return Button(f"log:{key}", box, press, sign=sign, skin=panels.LIT_ROW, radius=8, tip=tip, **more)

        key, sign = ("close", "close") if log.is_open else ("open", "fit")
        buttons: list[Widget] = [in_header(key, 0, self.toggle, sign, shortcut=OPEN_KEY)]
        if log.top(rect) > 0:  # for a mouse with no wheel
            buttons.append(in_header("older", 1, partial(log.page, -1, rect), "up", key_hint="Page Up"))
        if log.is_reading_back(rect):
            buttons.append(in_header("newer", 2, partial(log.page, 1, rect), "down", key_hint="Page Down"))
            later = sum(isinstance(row, Turn) for row in log.rows[shown[-1].number + 1 :])
            label = words("table.log_later", count=later) if later else words("table.log_more")
            box = part(rect, 10, -MORE - FOOT + 3, -10, MORE - 6)
            buttons.append(
                Button(
                    "log:latest", box, log.follow_game, label=label, sign="down", skin=panels.GOLD, size=17
                )
            )
        return buttons

    # Drawing.

    def _draw(self, rect: FRect, shown: list[Placed], canvas: Canvas) -> None:
        attention = self._controls.attention if self._model.hovered_line else None
        with canvas.deferrable():
            depends_on = self._log.edition, rect, attention
            canvas.layer("log", depends_on, partial(self._draw_panel, rect, shown, attention))

    def _draw_panel(self, rect: FRect, shown: list[Placed], attention: str | None, canvas: Canvas) -> None:
        log, words = self._log, self._ui.words
        draw_panel(canvas, rect, panels.DARK)
        buttons = 1 + (log.top(rect) > 0 or log.is_reading_back(rect)) + log.is_reading_back(rect)
        draw_heading(
            canvas, words("table.log"), part(rect, 16, 7, -12 - BUTTON_STEP * buttons, 28), theme.MIST
        )
        if not shown:
            empty = Style(theme.SMALL, theme.MIST)
            write(canvas, words("table.empty_log"), part(rect, 16, HEADER, -16, ROW), empty)
        for number, row, box in shown:
            if isinstance(row, Mark):
                log_rows.draw_mark(canvas, words, row, box)
            elif isinstance(row, Remark):
                log_rows.draw_remark(canvas, words, row, box)
            elif isinstance(row, Turn):
                self._draw_turn(canvas, row, box, attention)
            else:
                turn = next(each for each in log.rows[number::-1] if isinstance(each, Turn))
                log_rows.draw_line(canvas, words, row, turn.seat, turn.seats, box)
        if (hidden := len(log.rows) - len(shown)) > 0:
            top = rect.top + HEADER + (rect.height - HEADER - 48) * min(1, log.top(rect) / hidden)
            draw_panel(canvas, FRect(rect.right - 9, top, 5, 36), THUMB, 2)

    def _draw_turn(self, canvas: Canvas, turn: Turn, rect: FRect, attention: str | None) -> None:
        seat, portrait = turn.seats[turn.seat], log_rows.portrait_of(rect)
        is_again = self._recall is not None and attention == _key(turn, "again")
        if turn.first in self._log.opened:
            draw_panel(canvas, rect, OPEN_ROW, 8)
        if is_again or attention == _key(turn):
            draw_panel(canvas, portrait if is_again else rect, panels.LIT_ROW, 8)
        self._draw_portrait(
            canvas, seat, (portrait.centerx - 2, rect.centery), min(34, round(rect.height - 8))
        )
        if self._recall:
            log_rows.draw_replay_badge(canvas, portrait, is_lit=is_again)
        log_rows.draw_turn(canvas, self._ui.words, turn, seat, rect)


def _key(turn: Turn, part_name: str = "turn") -> str:
    return f"log:{part_name}:{turn.first}"
