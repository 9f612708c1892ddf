"""The chat: its last lines, a field to write in, and things to say with one click."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import pygame as pg
from pygame import FRect
from pygame.typing import Point

from game.net.limits import LONGEST_LINE
from game.net.values import Chair, ChatLine
from scenes import catalog
from scenes.library.typing_sheet import TypingSheet
from scenes.net.stay import Stay
from scenes.ui.boxes import columns, part
from scenes.ui.controls import Controls
from scenes.ui.widgets import Button, Field, Look, Option, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Stress, Style, Text, measure, write

SAYINGS = {
    "waiting": ("hello", "moment", "ready", "luck"),
    "playing": ("luck", "moment", "nice", "oops"),
    "over": ("nice", "thanks", "again", "bye"),
}
FACE = 34
REMARK = 360, 150  # at most; on both tables it then lies over nothing that can be played
FOOT = 128
LINE = Style(22, theme.CREAM, theme.SEMIBOLD)


@dataclass(kw_only=True)
class _LongField(Field):
    """A field that shows the end of a line that is too long for it."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        shown, style = self.value, Style(theme.LARGE, weight=theme.EXTRABOLD, wraps=False)
        while shown and measure(canvas, shown, style, 10_000).width > self.rect.width - 32:
            shown = shown[4:]
        Field.draw(replace(self, value=shown), canvas, look)


class ChatBox:
    def __init__(self, stay: Stay, controls: Controls, place: Callable[[], FRect]) -> None:
        self._stay, self._app, self._controls, self._place = stay, stay.app, controls, place
        self._back = 0  # lines that lie below the last one shown

    def handle(self, event: pg.Event) -> bool:
        """Enter sends, and the field keeps the focus for the next line."""
        if event.type == pg.MOUSEWHEEL:
            self._scroll(event.y)
        elif event.type == pg.KEYDOWN and event.key == pg.K_RETURN and self._controls.focus == "chat":
            self._send(self._stay.draft)
        else:
            return False
        return True

    def _scroll(self, lines: int) -> None:
        self._back = max(0, min(self._back + lines, self._farthest_back))

    @property
    def _farthest_back(self) -> int:
        """The scrolling at which the oldest line shows, and 0 if all the lines fit."""
        chat = self._stay.link.chat
        return len(chat) - len(list(self._stacked(chat)))

    @property
    def _lines_rect(self) -> FRect:
        return part(self._place(), 20, 52, -20, -FOOT - 4)

    def _stacked(self, lines: Iterable[ChatLine]) -> Iterator[tuple[ChatLine, FRect]]:
        """As many of them as fit, each with its box, from the bottom up."""
        area = self._lines_rect
        bottom = area.bottom
        for line in lines:
            height = _height(self._app.canvas, _text(self._stay, line), area.size)
            if bottom - height < area.top - 8:
                return
            yield line, FRect(area.left, bottom - height, area.width, height)
            bottom -= height + 4

    def _send(self, text: str) -> None:
        """A line that cannot go now stays in the field."""
        self._stay.draft = text
        if self._stay.why_offline:
            self._app.tell(self._stay.why_offline)
        elif text.strip():
            self._say(text)
            self._stay.draft = ""

    def _say(self, text: str) -> None:
        self._back, self._stay.is_muted = 0, False
        self._stay.link.say(text)

    def widgets(self) -> list[Widget]:
        app, stay, words, rect = self._app, self._stay, self._app.words, self._place()
        sayings, row = part(rect, 16, 4 - FOOT, -16, 44), part(rect, 16, -70, -16, 54)
        quiet = partial(Button, skin=panels.LIT_ROW, radius=10)
        mute = quiet(
            "mute",
            part(rect, -176, 10, 160, 38),
            partial(setattr, stay, "is_muted", not stay.is_muted),
            label=words("online.chat.unmute" if stay.is_muted else "online.chat.mute"),
            sign="chat" if stay.is_muted else "muted",
        )
        can_scroll = self._farthest_back and not stay.is_muted
        texts = {key: words(f"online.chat.say.{key}") for key in SAYINGS[stay.room.phase]}
        scrolling = [
            quiet(f"chat:{sign}", part(rect, left, 10, 44, 38), partial(self._scroll, by), sign=sign)
            for sign, left, by in (("up", -280, 2), ("down", -228, -2))
            if can_scroll
        ]
        return [
            _LongField(
                "chat",
                part(row, 0, 0, -124, 0),
                value=stay.draft,
                change=partial(setattr, stay, "draft"),
                placeholder=words("online.chat.placeholder"),
                longest=LONGEST_LINE,
                too_long="online.chat.too_long",
            ),
            Option(
                "chat:keys",
                part(row, -116, 0, 54, 0),
                lambda: app.push(TypingSheet(app, "online.chat", stay.draft, self._send, LONGEST_LINE)),
                sign="keyboard",
                tip=words("library.search.keys"),
            ),
            Button(
                "chat:send",
                part(row, -54, 0, 0, 0),
                partial(self._send, stay.draft),
                sign="arrow",
                skin=panels.GOLD,
                radius=10,
                tip=words("online.chat.done"),
            ),
            *(
                quiet(f"say:{key}", place, partial(self._say, text), label=text, why_not=stay.why_offline)
                for (key, text), place in zip(texts.items(), columns(sayings, 4), strict=True)
            ),
            *scrolling,
            mute,
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.layer("chat", self._place(), self._draw)

    def _draw(self, canvas: Canvas) -> None:
        stay, words, rect, area = self._stay, self._app.words, self._place(), self._lines_rect
        draw_panel(canvas, rect, panels.DARK)
        draw_heading(canvas, words("online.chat.title"), part(rect, 20, 14, -296, 30), theme.MIST)
        if stay.is_muted or not stay.link.chat:
            said = words("online.chat.muted" if stay.is_muted else "online.chat.empty")
            if area.height > 200:
                canvas.show(
                    glyph("muted" if stay.is_muted else "chat", "#3c7478"), area.move(0, -70).center, 3
                )
            write(canvas, said, area, Style(colour=theme.MIST, weight=theme.SEMIBOLD, align="centre"))
            return
        for line, box in self._stacked([*reversed(stay.link.chat)][self._back :]):
            _draw_line(canvas, stay, line, box)


def draw_remark(canvas: Canvas, stay: Stay, top_right: Point) -> None:
    """The last remark, on a card over the table for long enough to be read."""
    if stay.remark is None:
        return
    what, at = stay.remark
    seconds_left = at + 4 + len(what if isinstance(what, str) else what.text) / 20 - stay.app.time
    if seconds_left > 0:
        card = FRect(0, 0, REMARK[0] + 28, _height(canvas, _text(stay, what), REMARK) + 24)
        card.topright = top_right[0], top_right[1]
        with canvas.faded(min(1, seconds_left / 0.25)):
            draw_panel(canvas, card, panels.NIGHT._replace(rim=theme.BRASS))
            _draw_line(canvas, stay, what, card.inflate(-28, -24))


def _speaker(stay: Stay, line: ChatLine) -> Chair | None:
    return next((chair for chair in stay.room.seats if chair.member == line.member), None)


def _text(stay: Stay, what: ChatLine | str) -> Text:
    if isinstance(what, str):
        return what
    chair = _speaker(stay, what)
    return Stress(what.name + "  ", theme.SEATS[chair.colour].on_dark if chair else theme.BRASS), what.text


def _height(canvas: Canvas, text: Text, size: Point) -> float:
    return max(FACE, measure(canvas, text, LINE, size[0] - FACE - 10, size[1]).height)


def _draw_line(canvas: Canvas, stay: Stay, what: ChatLine | str, box: FRect) -> None:
    face = box.left + FACE / 2, box.top + FACE / 2
    if isinstance(what, ChatLine) and (chair := _speaker(stay, what)):
        catalog.find(stay.room.game).table.draw.portrait(canvas, chair.seat, face, FACE - 2)
    else:
        canvas.show(glyph("waves" if isinstance(what, str) else "eye", theme.BRASS), face)
    write(canvas, _text(stay, what), part(box, FACE + 10, 0, 0, 0).inflate(0, 2), LINE)
