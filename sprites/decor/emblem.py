"""Megawatt's own name and badge."""

import pygame as pg

from sprites.paint.colour import WHITE
from sprites.paint.light import soft, spot
from sprites.paint.surfaces import MULTIPLY, clear, gradient, put, silhouette
from sprites.paint.vector import BRASS, Sketch, linear, radial
from sprites.render.picture import picture, slow_picture
from sprites.ui import theme
from sprites.ui.lettering import lettering

BADGE = pg.Vector2(-342, 0)  # from the middle of the wordmark
LETTERS = pg.FRect(-256, -70, 668, 160)


@picture
def window_icon(zoom: float) -> pg.Surface:
    """128 across. The bolt is broad and the ground dark, so that it still reads at 16."""
    sketch = Sketch(128, 128)
    sketch.disc(0, 0, 63.5, BRASS.dark)
    sketch.disc(0, 0, 61.5, BRASS.polished)
    sketch.disc(0, 0, 55, radial((0, theme.BRIGHT_TEAL), (1, "#08222a"), at=(42, 36), reach=66))
    bolt = "M17-53L-35 11H-7L-17 53L35-13H7Z"
    with sketch.at(1.5, 3):
        sketch.path(bolt, "#061418", 7, "#061418")
    sketch.path(bolt, linear((0, "#fffbe0"), (0.45, "#ffdc55"), (1, "#ffb020")), 3, "#ffe488")
    return sketch.render(zoom)


@slow_picture
def shine(zoom: float) -> pg.Surface:
    """The wordmark's letters, white hot."""
    letters = _letters(zoom)
    out = clear((1100 * zoom, 330 * zoom), WHITE)
    for layer in (soft(letters, 6 * zoom, "#ffe9a0", 255), letters):
        put(out, layer, (out.width / 2 + LETTERS.centerx * zoom, out.height / 2))
    return out


def _letters(zoom: float) -> pg.Surface:
    return lettering("Megawatt", 136, WHITE, theme.HEAVY).paint(zoom)


@slow_picture
def wordmark(zoom: float) -> pg.Surface:
    """About 860 by 160: raised gold letters after the badge."""
    letters = _letters(zoom)
    out = clear((1100 * zoom, 330 * zoom), theme.GOLD)
    x, y = out.width / 2 + LETTERS.centerx * zoom, out.height / 2
    badge_at = out.width / 2 + BADGE.x * zoom, y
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
