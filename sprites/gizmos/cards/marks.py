"""What is laid over a card, a strip or a chip to show its state."""

import pygame as pg

from game.gizmos.cards import Card
from sprites.gizmos.cards.faces import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH
from sprites.gizmos.icons import hammer
from sprites.gizmos.pieces.spheres import marble
from sprites.paint.colour import WHITE, fade, mix
from sprites.paint.fonts import width_of
from sprites.paint.surfaces import clear
from sprites.paint.vector import ENAMEL, IRON, Sketch
from sprites.render.picture import picture, slow_picture
from sprites.ui.theme import ALARM, CREAM, DEEP_TEAL, GOLD, HEAVY, MINT

GLOW_REACH = 18
DISCOUNT = "#14713f"


@slow_picture
def glow(zoom: float, width: float, height: float, colour: str, radius: float = CARD_RADIUS) -> pg.Surface:
    """A bright outline round a centred `width` by `height`, fading over GLOW_REACH.

    The inside is clear, so it can go over or under what it lights.
    """
    sketch = Sketch(width + 2 * GLOW_REACH + 4, height + 2 * GLOW_REACH + 4)

    def band(out: float, stroke: str, alpha: float) -> None:
        area = -(width + out) / 2, -(height + out) / 2, width + out, height + out
        sketch.box(area, radius + out / 2, None, out, stroke, alpha)

    for out in range(GLOW_REACH, 3, -1):
        band(out, colour, 0.015 + 0.2 * (1 - out / GLOW_REACH) ** 2)
    band(3.6, colour, 1)
    band(1.8, mix(colour, WHITE, 0.75), 1)
    return sketch.render(zoom)


@picture
def veil(zoom: float, width: float, height: float, radius: float = CARD_RADIUS) -> pg.Surface:
    """Dims a centred `width` by `height`, and leaves it readable."""
    surface = clear((width * zoom, height * zoom), DEEP_TEAL)
    pg.draw.rect(surface, fade(DEEP_TEAL, 135), surface.get_rect(), border_radius=round(radius * zoom))
    return surface


@picture
def ready_mark(zoom: float) -> pg.Surface:
    """A play sign for a gizmo that has fired and can be used: 28 across, centred."""
    sketch = Sketch(44, 44)
    sketch.haze(0, 0, (22, 22), MINT, 0.9)
    sketch.disc(0, 0, 14, MINT, 1.5, ENAMEL.dark)
    sketch.path("M-4-6.5L7 0L-4 6.5Z", DEEP_TEAL, 1.5, DEEP_TEAL)
    return sketch.render(zoom)


@picture
def spent_mark(zoom: float) -> pg.Surface:
    """A tick for a gizmo that has worked this turn: 24 across, centred."""
    sketch = Sketch(28, 28)
    sketch.disc(0, 0, 12, IRON.ball, 1.3)
    sketch.line("M-5.5 0L-1.5 4.5L5.5-4.5", CREAM, 2.8)
    return sketch.render(zoom)


@picture
def buildable_mark(zoom: float) -> pg.Surface:
    """A hammer for a card that can be built now: 36 across, centred."""
    sketch = Sketch(52, 52)
    sketch.haze(0, 0, (26, 26), MINT, 0.9)
    sketch.disc(0, 0, 18, mix(MINT, WHITE, 0.4), 1.5, ENAMEL.dark)
    with sketch.at(scale=0.8):
        hammer(sketch)
    return sketch.render(zoom)


@picture
def discount_mark(zoom: float, card: Card, price: int) -> pg.Surface:
    """Laid on a card's face: its price after discounts, over the printed one, which is struck out above."""
    sketch = Sketch(CARD_WIDTH + 8, CARD_HEIGHT + 8)
    digits = width_of(str(card.cost), 27, HEAVY)
    sketch.box((-85, 27, digits + 12, 34), 8, CREAM, 1.2)
    sketch.text(card.cost, -79 + digits / 2, 38.5, 20)
    sketch.line(f"M-81 44L{digits - 77} 33", ALARM, 2.4)
    sketch.box((-89, 48, digits + 45, 35), 17.5, DISCOUNT, 1.6, CREAM)
    sketch.text(price, -79.5 + digits / 2, 66, 27, WHITE)
    marble(sketch, digits - 61.5, 65.5, 14, card.energy)
    return sketch.render(zoom)


@picture
def chosen_mark(zoom: float) -> pg.Surface:
    """A golden tick for a sphere or a converter that goes into a payment: 24 across, centred."""
    sketch = Sketch(28, 28)
    sketch.disc(0, 0, 12, GOLD, 1.3)
    sketch.line("M-5.5 0L-1.5 4.5L5.5-4.5", DEEP_TEAL, 2.8)
    return sketch.render(zoom)
