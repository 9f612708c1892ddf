"""Panels and buttons, and the skins that colour them."""

from functools import lru_cache
from typing import NamedTuple

import pygame as pg
from pygame import FRect

from sprites.paint.colour import WHITE, Colour, fade
from sprites.paint.light import soft, spot
from sprites.paint.surfaces import MASK, clear, gradient, put, shrunk, silhouette, whole
from sprites.render.canvas import Canvas
from sprites.render.picture import picture
from sprites.ui import theme
from sprites.ui.text import Style, write


class Skin(NamedTuple):
    top: Colour
    bottom: Colour
    rim: Colour
    ink: str  # for text on it
    edge: Colour | None = None  # the side that shows its thickness; None lies flat, with no shadow


PAPER = Skin("#fbf3df", "#eddcb8", "#fffaec", theme.INK, "#a88a5e")
DARK = Skin("#1e525a", "#143a42", "#3c7478", theme.CREAM, "#0b2228")
BOX = DARK._replace(rim=theme.BRASS)  # a game's box
TEAL = Skin("#27706f", "#1a5257", "#5aa39e", theme.CREAM, "#0b2a30")
GOLD = Skin("#ffe07a", "#f5b32e", "#fff3c0", theme.INK, "#a3681a")
RED = Skin("#c0392e", "#93241e", "#e8796a", theme.CREAM, "#561210")
NIGHT = Skin("#10282e", "#0b1d22", "#4b8085", theme.CREAM, "#050f12")
WELL = Skin("#0a2127", theme.DEEP_TEAL, "#21474e", theme.MIST)
LIT_ROW = Skin("#2c666c", "#2a6168", "#3c7a80", theme.CREAM)
INSET = Skin("#e4d2aa", "#efe1c0", "#d6c197", theme.INK)
FIELD = Skin("#ffffff", "#fffcf2", "#b39a6e", theme.INK)
SMOKE = Skin((16, 8, 4, 170), (16, 8, 4, 170), (16, 8, 4, 170), "#ecd8b8")
DISABLED = Skin("#5b554f", "#524c47", "#6b655e", "#d9d3c8")
DISABLED_ON_PAPER = Skin("#ddd2bb", "#ddd2bb", "#ccc0a6", "#5f5546")


def draw_panel(canvas: Canvas, rect: FRect, skin: Skin, radius: int = theme.RADIUS) -> None:
    canvas.show(panel(round(rect.width), round(rect.height), skin, radius), rect.center)


def draw_outline(
    canvas: Canvas, rect: FRect, colour: str, opacity: float = 1, radius: int = theme.RADIUS
) -> None:
    canvas.show(outline(round(rect.width), round(rect.height), colour, radius), rect.center, opacity=opacity)


def draw_focus(canvas: Canvas, rect: FRect) -> None:
    """The keyboard's ring: light within dark, so that it shows on any ground."""
    canvas.show(focus_ring(round(rect.width), round(rect.height)), rect.center)


def draw_heading(canvas: Canvas, words: str, box: FRect, colour: str) -> None:
    """Small capitals, and a rule that fades to the right."""
    used = write(canvas, words.upper(), box, Style(16, colour, theme.HEAVY)).width + 10
    if box.width > used + 10:
        canvas.show(rule(round(box.width - used), colour), (box.left + (box.width + used) / 2, box.centery))


def draw_veil(canvas: Canvas, opacity: float) -> None:
    canvas.show(
        block(round(canvas.rect.width) + 4, round(canvas.rect.height) + 4, theme.SHADOW),
        canvas.rect.center,
        1,
        opacity,
    )


@picture
def panel(zoom: float, width: int, height: int, skin: Skin, radius: int = theme.RADIUS) -> pg.Surface:
    size = whole((width * zoom, height * zoom))
    corner = _corner(radius * zoom, size)
    lift = 0 if skin.edge is None else min(7, height / 12) * zoom
    narrow = min(size[0], 2 * (corner + 4 * round(lift) + 4) + size[0] % 2)  # all the rest is one column
    slim = _panel(zoom, (narrow, size[1]), skin, corner, lift)
    return _widened(slim, slim.width + size[0] - narrow)


@lru_cache(maxsize=32)  # tags and rows differ only in width
def _panel(zoom: float, size: tuple[int, int], skin: Skin, corner: int, lift: float) -> pg.Surface:
    face = gradient(size, skin.top, skin.bottom)
    if skin.rim != skin.top:
        face.blit(_stretched(_rounded(corner, skin.rim, max(1, 1.7 * zoom)), size))
    face.blit(_stretched(_rounded(corner, WHITE), size), special_flags=MASK)
    if skin.edge is None:
        return face
    shadow = _stretched(_haze(corner, round(lift), theme.SHADOW, 170), size, 2 * round(lift) + 2)
    out = clear((shadow.width + 2 * round(lift), shadow.height + 2 * round(lift * 1.5)), theme.SHADOW)
    x, y = out.width / 2, out.height / 2
    put(out, shadow, (x + round(lift * 0.6), y + round(lift * 1.4)))
    put(out, _stretched(_rounded(corner, skin.edge), size), (x, y + round(min(4 * zoom, size[1] / 14))))
    put(out, face, (x, y))
    return out


@picture
def outline(zoom: float, width: int, height: int, colour: str, radius: int = theme.RADIUS) -> pg.Surface:
    """A glowing line around a panel of this size: focus, or a lit target."""
    size = whole(((width + 4) * zoom, (height + 4) * zoom))
    blur = max(1, round(4 * zoom))
    line = _rounded(_corner((radius + 2) * zoom, size), colour, max(2, 3 * zoom), 2 * blur)
    glow = soft(line, blur, colour, 255)
    put(glow, line, (glow.width / 2, glow.height / 2))
    return _stretched(glow, size, 2 * blur + 2)


@picture
def focus_ring(zoom: float, width: int, height: int) -> pg.Surface:
    size = whole(((width + 16) * zoom, (height + 16) * zoom))
    corner, edge = _corner((theme.RADIUS + 8) * zoom, size), max(1, round(2.5 * zoom))
    ring = _rounded(corner, theme.DEEP_TEAL, 4 * edge).copy()
    ring.blit(_rounded(max(1, corner - edge), theme.MINT, 2 * edge), (edge, edge))
    return _stretched(ring, size)


@picture
def hover_shadow(zoom: float, width: int, height: int) -> pg.Surface:
    """The shadow under something that is held above the table."""
    return spot((width * zoom * 1.3, height * zoom * 1.3), theme.SHADOW, 220)


@picture
def rule(zoom: float, width: int, colour: str) -> pg.Surface:
    return gradient((width * zoom, 2 * zoom), fade(colour, 110), fade(colour, 10), across=True)


@picture
def block(zoom: float, width: int, height: int, colour: str) -> pg.Surface:
    surface = pg.Surface(whole((width * zoom, height * zoom)), pg.SRCALPHA)  # which fades faster than RGB
    surface.fill(colour)
    return surface


def _corner(radius: float, size: tuple[int, int]) -> int:
    return max(1, min(round(radius), (min(size) - 1) // 2))


@lru_cache(maxsize=256)
def _rounded(corner: int, colour: Colour, line: float = 0, straight: int = 0) -> pg.Surface:
    """The smallest shape with these corners, filled or as a line."""
    side = 2 * (corner + straight) + 1
    large = clear((side * 4, side * 4), colour)
    pg.draw.rect(large, colour, large.get_rect(), round(line * 4), corner * 4)
    return shrunk(large, 4)


@lru_cache(maxsize=64)
def _haze(corner: int, blur: int, colour: Colour, alpha: int) -> pg.Surface:
    return soft(silhouette(_rounded(corner, WHITE, 0, 2 * blur), colour), blur, colour, alpha)


def _stretched(small: pg.Surface, size: tuple[int, int], margin: int = 0) -> pg.Surface:
    """Repeat a small shape's middle row and column, which is far cheaper than smoothing a large one."""
    tall = pg.transform.rotate(_widened(pg.transform.rotate(small, 90), size[1] + 2 * margin), -90)
    return _widened(tall, size[0] + 2 * margin)


def _widened(shape: pg.Surface, width: int) -> pg.Surface:
    if width == shape.width:
        return shape.copy()
    side = min(shape.width, width) // 2
    out = pg.transform.scale(shape.subsurface(shape.width // 2, 0, 1, shape.height), (width, shape.height))
    for to, start in ((0, 0), (width - side, shape.width - side)):
        out.fill((0, 0, 0, 0), (to, 0, side, shape.height))
        out.blit(shape, (to, 0), (start, 0, side, shape.height), pg.BLEND_RGBA_MAX)
    return out
