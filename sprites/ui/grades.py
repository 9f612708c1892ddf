"""The badge of each grade. They differ in sign as well as in colour."""

import pygame as pg

from sprites.paint.pen import Pen
from sprites.paint.surfaces import put
from sprites.render.picture import picture
from sprites.ui import theme
from sprites.ui.glyphs import glyph
from sprites.ui.lettering import lettering

SIZE = 44

# A badge's colour, the ink on it, and that of its word on paper.
COLOURS = {
    "praised": ("#1877c9", theme.CREAM, "#0f5aa0"),
    "best": ("#1f8a4c", theme.CREAM, "#14663a"),
    "good": ("#b5d8a6", "#14502e", "#14663a"),
    "inaccuracy": ("#ffd23f", theme.INK, "#7a5600"),
    "mistake": ("#f58a2b", theme.INK, "#9c4200"),
    "blunder": ("#c9201c", theme.CREAM, theme.ALARM),
}
GLYPHS = {"best": "star", "good": "check"}
MARKS = {"praised": "!", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}


@picture
def grade_badge(zoom: float, grade: str) -> pg.Surface:
    colour, ink, _ = COLOURS[grade]
    pen = Pen((SIZE, SIZE), zoom, theme.INK)
    for paint, radius in ((theme.INK, 21.5), (theme.CREAM, 20), (colour, 18)):
        pen.oval(paint, (0, 0), radius)
    badge = pen.done()
    sign = glyph(GLYPHS[grade], ink) if grade in GLYPHS else lettering(MARKS[grade], 27, ink, theme.HEAVY)
    put(badge, sign.paint(zoom), badge.get_rect().center)
    return badge
