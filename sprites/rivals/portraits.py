"""The rivals' portraits, each in a round frame."""

import pygame as pg

from sprites.paint.colour import INK, SHADOW, WHITE, mix
from sprites.paint.light import soft
from sprites.paint.surfaces import MASK, clear, put, silhouette
from sprites.paint.vector import BRASS, Material, Sketch, linear, radial
from sprites.render.picture import picture, slow_picture
from sprites.rivals import fierce, gentle
from sprites.rivals.features import LINE
from sprites.ui import theme

PORTRAIT_SIDE = 100  # of the frame; a beak or a crown reaches a little further
_SHEET, _WINDOW = 116, 42

ANIMALS = {
    "novice": gentle.CAPYBARA,
    "easy": gentle.SLOTH,
    "casual": gentle.TREE_FROG,
    "medium": gentle.TOUCAN,
    "sharp": fierce.TAMARIN,
    "strong": fierce.CAIMAN,
    "hard": fierce.HARPY,
    "expert": fierce.JAGUAR,
}


@slow_picture
def portrait(zoom: float, level: str, colour: str | None = None) -> pg.Surface:
    """Its frame is brass, or the colour of its seat: a key of theme.SEATS."""
    animal = ANIMALS[level]
    frame, scenery, window, rim, head = (Sketch(_SHEET, _SHEET) for _ in range(5))
    frame.disc(0, 0, 49.2, BRASS.polished, LINE)
    if colour:
        frame.disc(0, 0, 49.2, _paint_of(colour).sheen, LINE)
    frame.line("M-44-13A46 46 0 0 1-13-44", WHITE, 1.6, 0.6)
    scenery.disc(0, 0, 50, linear((0.1, animal.sky[0]), (0.8, animal.sky[1])))
    animal.behind(scenery)
    radius = _WINDOW - 2 if colour else _WINDOW
    scenery.disc(0, 0, radius + 1, radial((0.8, INK, 0), (1, INK, 0.3)))
    window.disc(0, 0, radius, WHITE)
    with head.at(scale=radius / _WINDOW):
        animal.head(head)
    surface, view = frame.render(zoom), scenery.render(zoom)
    view.blit(window.render(zoom), special_flags=MASK)
    surface.blit(view)
    rim.disc(0, 0, radius, None, LINE)
    surface.blit(rim.render(zoom))
    face = head.render(zoom)
    shadow = clear(surface.size, SHADOW)
    put(shadow, soft(face, 1.5 * zoom, SHADOW, 110), pg.Vector2(shadow.size) / 2 + (zoom, 2 * zoom))
    shadow.blit(silhouette(surface, WHITE), special_flags=MASK)
    surface.blit(shadow)
    surface.blit(face)
    return surface


@picture
def seat_counter(zoom: float, colour: str) -> pg.Surface:
    """A plain disc in a seat's colour, as large as a portrait's frame."""
    sketch = Sketch(_SHEET, _SHEET)
    sketch.disc(0, 0, 48, _paint_of(colour).ball, 4)
    sketch.line("M-34-9A35 35 0 0 1-9-34", WHITE, 6, 0.55)
    return sketch.render(zoom)


def _paint_of(colour: str) -> Material:
    wood = theme.SEATS[colour].wood
    return Material(mix(wood, WHITE, 0.3), wood, mix(wood, INK, 0.3))
