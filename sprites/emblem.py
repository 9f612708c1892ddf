"""Megawatt's own name and badge."""

import pygame as pg

from sprites import theme
from sprites.lettering import lettering
from sprites.paint.colour import WHITE
from sprites.paint.light import soft, spot
from sprites.paint.pen import Pen, bolt
from sprites.paint.surfaces import MULTIPLY, clear, gradient, put, silhouette
from sprites.picture import picture, slow_picture


@picture
def window_icon(zoom: float) -> pg.Surface:
    pen = Pen((128, 128), zoom, theme.TEAL)
    pen.oval("#80511a", (0, 0), 63)
    pen.oval("#e9c46e", (-1, -1), 61)
    pen.oval(theme.DEEP_TEAL, (0, 0), 54)
    pen.oval(theme.BRIGHT_TEAL, (1, 2), 51)
    pen.polygon("#a3681a", bolt((2, 4), 86), 2)
    pen.polygon(theme.GOLD, bolt((0, 0), 86), 2)
    return pen.done()


@slow_picture
def wordmark(zoom: float) -> pg.Surface:
    """About 860 by 160: raised gold letters after the badge."""
    letters = lettering("Megawatt", 136, WHITE, theme.HEAVY).paint(zoom)
    out = clear((1100 * zoom, 330 * zoom), theme.GOLD)
    x, y = out.width / 2 + 78 * zoom, out.height / 2
    badge_at = x - letters.width / 2 - 86 * zoom, y
    put(out, spot(out.size, "#ffb040", 60), (out.width / 2, y))
    put(out, soft(letters, 7 * zoom, theme.SHADOW, 220), (x + 6 * zoom, y + 16 * zoom))
    for depth in range(round(9 * zoom), 0, -1):
        put(out, silhouette(letters, "#8a5420" if depth > 4 * zoom else "#b87c34"), (x, y + depth))
    letters.blit(
        gradient(letters.size, WHITE, WHITE, "#fff3c8", "#ffd460", "#f5a623", "#f5a623"),
        special_flags=MULTIPLY,
    )
    put(out, letters, (x, y))
    badge = window_icon().paint(zoom * 1.06)
    put(out, soft(badge, 7 * zoom, theme.SHADOW, 200), (badge_at[0] + 6 * zoom, y + 10 * zoom))
    put(out, badge, badge_at)
    return out
