"""The rivals' portraits, each in a round frame."""

import pygame as pg

from sprites.paint.colour import INK, WHITE, mix
from sprites.paint.surfaces import MASK
from sprites.paint.vector import BRASS, Material, Sketch, linear, radial
from sprites.render.picture import slow_picture
from sprites.rivals import fierce, gentle
from sprites.rivals.features import LINE
from sprites.ui import theme

PORTRAIT_SIDE = 100  # of the frame; a beak or a crown reaches a little further
_SHEET, _WINDOW = 116, 42

SITTERS = {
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
    sitter = SITTERS[level]
    frame, scenery, window, head = (Sketch(_SHEET, _SHEET) for _ in range(4))
    frame.disc(0, 0, 49.2, BRASS.polished, LINE)
    if colour:
        wood = theme.SEATS[colour].wood
        frame.disc(0, 0, 49.2, Material(mix(wood, WHITE, 0.3), wood, mix(wood, INK, 0.3)).sheen, LINE)
    scenery.disc(0, 0, 50, linear((0.1, sitter.sky[0]), (0.8, sitter.sky[1])))
    sitter.behind(scenery)
    radius = _WINDOW - 2 if colour else _WINDOW
    scenery.disc(0, 0, radius + 1, radial((0.8, INK, 0), (1, INK, 0.3)))
    window.disc(0, 0, radius, WHITE)
    head.disc(0, 0, radius, None, LINE)
    with head.at(scale=radius / _WINDOW):
        sitter.head(head)
    surface, view = frame.render(zoom), scenery.render(zoom)
    view.blit(window.render(zoom), special_flags=MASK)
    surface.blit(view)
    surface.blit(head.render(zoom))
    return surface
