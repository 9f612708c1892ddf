"""Widgets are plain descriptions, made anew each frame. `Controls` remembers focus and presses by key."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import NamedTuple

import pygame as pg
from pygame import FRect

from game.core.words import Words
from scenes.ui.boxes import around, part
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import Skin, draw_outline, draw_panel
from sprites.ui.text import Style, measure, write


class Look(NamedTuple):
    hovered: bool
    pressed: bool
    focused: bool
    ringed: bool  # focused from the keyboard


@dataclass
class Widget:
    """A control, as plain data: its key, its place, what pressing it does, and why it cannot be pressed.

    Subclasses give it a face. On its own it is an invisible place that can be pressed or explains itself.
    """

    key: str
    rect: FRect
    press: Callable[[], object] | None = field(default=None, compare=False)
    _: KW_ONLY
    subject: Hashable = None  # the thing that it stands for, so that nobody has to read that from its key
    why_not: str | None = None  # disables it
    tip: str | None = None
    group: FRect | None = None  # of the widgets that it is chosen among, which its tip must not cover
    shortcut: int | None = None
    key_hint: str = ""  # for its tip, if the scene itself handles the key
    sound: str | None = "click"
    is_tab_stop: bool = True  # or else only the pointer and its shortcut can press it

    @property
    def identity(self) -> Hashable:
        """While this stays the same, so does what a click here means."""
        return self.key, self.subject

    @property
    def outline(self) -> FRect:
        """What the keyboard's ring goes around."""
        return self.rect

    def draw(self, canvas: Canvas, look: Look) -> None:
        """A plain widget has no face."""


@dataclass(kw_only=True)
class Grip(Widget):
    """Something to pick up: it acts as the mouse button goes down, so that a drag can follow."""

    sound: str | None = None


@dataclass(kw_only=True)
class Button(Widget):
    label: str = ""
    note: str = ""
    sign: str | None = None
    skin: Skin = panels.TEAL
    disabled_skin: Skin = panels.DISABLED
    size: float = theme.BODY
    radius: int = theme.RADIUS

    @property
    def identity(self) -> Hashable:
        return super().identity, self.label

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.layer((Button, self.key), (self, look), lambda _: self._draw(canvas, look))

    def _draw(self, canvas: Canvas, look: Look) -> None:
        skin = self.disabled_skin if self.why_not else self.skin
        rect = self.rect.move(0, 0 if self.why_not else 2 if look.pressed else -2 if look.hovered else 0)
        if look.hovered and not self.why_not:
            draw_outline(canvas, rect, theme.MINT, 0.55, self.radius)
        draw_panel(canvas, rect, skin, self.radius)
        self.draw_face(canvas, rect, skin.ink)

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        inside = rect.inflate(-18 if rect.width < 160 else -28, -4 if self.note or rect.height < 50 else -16)
        if self.note:
            share = inside.height * 0.54
            write(
                canvas, self.note, part(inside, 0, share - 4, 0, -2), Style(theme.SMALL, ink, align="centre")
            )
            inside = part(inside, 0, 6, 0, share - 8)
        style = Style(self.size, ink, theme.HEAVY, "centre")
        if self.sign and not self.label:
            canvas.show(glyph(self.sign, ink), inside.center, min(1.3, rect.height / 48))
        elif self.sign:
            width = measure(canvas, self.label, style, inside.width - 32, inside.height).width
            canvas.show(glyph(self.sign, ink), (inside.centerx - width / 2 - 4, inside.centery), 0.9)
            write(canvas, self.label, part(inside, 32, 0, 0, 0), style)
        else:
            write(canvas, self.label, inside, style)


def round_button(
    key: str,
    centre: tuple[float, float],
    press: Callable[[], object],
    sign: str,
    tip: str,
    shortcut: int | None = None,
) -> Button:
    return Button(key, around(centre, (46, 46)), press, sign=sign, tip=tip, shortcut=shortcut, radius=23)


@dataclass(kw_only=True)
class Option(Button):
    """One of a few choices side by side, on paper."""

    chosen: bool = False
    radius: int = 10
    disabled_skin: Skin = panels.DISABLED_ON_PAPER

    def __post_init__(self) -> None:
        self.skin = panels.TEAL if self.chosen else panels.INSET


@dataclass(kw_only=True)
class Switch(Widget):
    """A yes or no, on paper."""

    label: str
    note: str = ""
    on: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.hovered:
            draw_panel(canvas, self.rect, panels.INSET, 10)
        box = around((self.rect.left + 28, self.rect.centery), (36, 36))
        draw_panel(canvas, box, panels.TEAL if self.on else panels.FIELD, 8)
        if self.on:
            canvas.show(glyph("check", theme.CREAM), box.center)
        words = part(self.rect, 60, 0, -4, 0).inflate(0, -max(4, self.rect.height - 60 * canvas.text_scale))
        if self.note:
            write(
                canvas,
                self.note,
                part(words, 0, words.height / 2, 0, 0),
                Style(theme.SMALL, theme.MUTED, theme.SEMIBOLD),
            )
            words.height /= 2
        write(canvas, self.label, words, Style(weight=theme.EXTRABOLD))


@dataclass(kw_only=True)
class Field(Widget):
    """A line of typing. Its text is all selected on focus, so the first letter replaces it."""

    value: str
    change: Callable[[str], object]
    placeholder: str = ""
    longest: int = 24
    too_long: str = "app.too_long"  # the key of the words that say so
    selected: bool = False

    @property
    def kept(self) -> str:
        """The text that typing adds to."""
        return "" if self.selected else self.value

    def type(self, event: pg.Event) -> None:
        if event.type == pg.TEXTINPUT:
            self.change((self.kept + "".join(filter(str.isprintable, event.text)))[: self.longest])
        else:
            self.change(self.kept[:-1])

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused or look.hovered:
            draw_outline(canvas, self.rect, theme.BRIGHT_TEAL, 1 if look.focused else 0.4, 10)
        draw_panel(canvas, self.rect, panels.FIELD, 10)
        box = self.rect.inflate(-28, -8)
        style = Style(theme.LARGE, theme.INK if self.value else theme.MUTED, theme.EXTRABOLD, wraps=False)
        width = measure(canvas, self.value, style, box.width, box.height).width
        if look.focused and self.selected and self.value:
            canvas.show(panels.block(round(width + 6), 36, theme.MINT), (box.left + width / 2, box.centery))
        elif look.focused:
            gap = 7 * (len(self.value) - len(self.value.rstrip()))
            canvas.show(
                panels.block(2, 32, theme.INK), (min(box.left + width + gap + 1, box.right), box.centery)
            )
        write(canvas, self.value or ("" if look.focused else self.placeholder), box, style)


@dataclass(kw_only=True)
class Caption(Widget):
    words: str
    style: Style

    def draw(self, canvas: Canvas, look: Look) -> None:
        write(canvas, self.words, self.rect, self.style)


@dataclass(kw_only=True)
class Link(Widget):
    """Quiet words in the corner of a dark ground, which can be pressed."""

    label: str

    def draw(self, canvas: Canvas, look: Look) -> None:
        ink = theme.GOLD if look.hovered else theme.CREAM
        write(canvas, self.label, self.rect.inflate(-16, 0), Style(theme.SMALL, ink, align="right"))


def stepper(
    key: str, rect: FRect, words: str, step: Callable[[int], object], colour: str = theme.INK
) -> list[Widget]:
    """Words between a button for the previous and one for the next."""
    side = rect.height
    return [
        Option(f"{key}:previous", part(rect, 0, 0, side, 0), partial(step, -1), sign="previous"),
        Caption(
            key,
            rect.inflate(-2 * side - 16, 0),
            words=words,
            style=Style(theme.BODY, colour, theme.HEAVY, "centre"),
        ),
        Option(f"{key}:next", part(rect, -side, 0, 0, 0), partial(step, 1), sign="next"),
    ]


def pager(
    rect: FRect, page: int, pages: int, turn_to: Callable[[int], object], words: Words, colour: str
) -> list[Widget]:
    if pages < 2:
        return []
    return stepper(
        "page",
        rect,
        words("app.page", page=page + 1, pages=pages),
        lambda by: turn_to((page + by) % pages),
        colour,
    )
