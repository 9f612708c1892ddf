"""Card faces, backs, decks, and the chips that stand for cards where room is short."""

import random

import pygame as pg

from game.gizmos.cards import AtGameEnd, Card
from sprites.gizmos.cards.backdrops import SKIES, STARTING_SKY, backdrop
from sprites.gizmos.cards.machines.assembly import machine_of
from sprites.gizmos.cards.rebus import rebus_of
from sprites.gizmos.hardware import gear, level_pips, star, toothed, twinkle
from sprites.gizmos.palette import ANY, ENERGY, LEVEL
from sprites.gizmos.pieces.spheres import marble, symbol
from sprites.paint.colour import WHITE, mix
from sprites.paint.fonts import width_of
from sprites.paint.light import shadowed
from sprites.paint.vector import BRASS, IVORY, Material, Sketch, linear
from sprites.render.picture import picture, slow_picture
from sprites.ui import theme
from sprites.ui.theme import CREAM, INK, SHADOW

CARD_SIZE = CARD_WIDTH, CARD_HEIGHT = 180, 172
CARD_RADIUS = 11
STRIP_HEIGHT = 55  # the top of a card, which says all that it does: stack built cards this far apart
CHIP_HEIGHT = 34
CHIP_RADIUS = 7
THICKEST_DECK = 5
DECK_STEP = 1.4, 2.2  # how far each layer of a deck peeps out, to the right and down

_STRIP_ROOM = 160
_LARGEST_RULE = 1.2
_CHIP_TAB, _CHIP_PADDING, _CHIP_RULE = 19, 4, 0.9
_RULE_PAPER = linear((0, "#fffef8"), (1, "#fbf1d8"))
_TRIGGER_PAPER = linear((0, "#f6e5bc"), (1, "#e8cf9a"))


def colours_of(card: Card) -> Material:
    return ENERGY[card.energy] if card.level else LEVEL[0]


@slow_picture
def card_face(zoom: float, card: Card) -> pg.Surface:
    """CARD_SIZE, centred, with its shadow outside that."""
    colours = colours_of(card)
    sketch = Sketch(*CARD_SIZE)
    _board(sketch, colours)
    backdrop(sketch, card.level, SKIES[card.energy] if card.level else STARTING_SKY, random.Random(card.id))
    sketch.box((-85, -33, 170, 112), 7, None, 4.5, colours.shade(0.12))
    sketch.box(
        (-83, -31, 166, 108), 5, None, 1.1, BRASS.tint(0.4) if card.energy != "electric" else colours.dark
    )
    with sketch.at(0, 72, 1.17):
        machine_of(card).draw(sketch)
    with sketch.at(0, -58):
        _strip(sketch, card)
    if card.level:
        _corners(sketch, card)
    elif card.points:
        _points(sketch, card)
    return shadowed(sketch.render(zoom), 3 * zoom, 170)


def _board(sketch: Sketch, colours: Material) -> None:
    """The card's thickness, its face, and a line of light on its upper edge."""
    sketch.box((-89.5, -84, 179, 169.5), CARD_RADIUS, mix(colours.dark, INK, 0.4))
    face = linear((0, colours.tint(0.4)), (0.3, colours.mid), (1, colours.shade(0.25)))
    sketch.box((-89.5, -85.5, 179, 168.5), CARD_RADIUS, face, 1, colours.dark)
    sketch.line("M-88 70V-75Q-88-84-79-84H78", colours.light, 1.1, 0.8)


def _strip(sketch: Sketch, card: Card) -> None:
    rebus = rebus_of(card)
    scale = min(_LARGEST_RULE, _STRIP_ROOM / rebus.width)
    area = -84, -22.5, 168, 45
    sketch.box(area, 7, _RULE_PAPER)
    if rebus.cause:
        tip = (rebus.arrow_tip + 1) * scale
        sketch.path(f"M-77-22.5H{tip - 14}L{tip} 0L{tip - 14} 22.5H-77q-7 0-7-7v-31q0-7 7-7Z", _TRIGGER_PAPER)
    sketch.box(area, 7, None, 1.2, colours_of(card).dark)
    with sketch.at(scale=scale):
        rebus.draw(sketch)


def _points(sketch: Sketch, card: Card) -> None:
    sketch.disc(67, 63, 20, mix(colours_of(card).dark, INK, 0.6), 1.2, BRASS.mid)
    unknown = isinstance(card.trigger, AtGameEnd) and not card.points
    star(sketch, 67, 63, 19, "?" if unknown else card.points)


def _corners(sketch: Sketch, card: Card) -> None:
    """Cost, points and level."""
    digits = width_of(str(card.cost), 27, theme.HEAVY)
    sketch.box((-87, 51, digits + 43, 33), 16.5, SHADOW, alpha=0.4)
    sketch.box((-88, 49, digits + 43, 33), 16.5, _RULE_PAPER, 1.4)
    sketch.text(card.cost, -79.5 + digits / 2, 66, 27)
    marble(sketch, digits - 61.5, 65.5, 14, card.energy)
    _points(sketch, card)
    sketch.box((-84, -32, 9 + card.level * 10.5, 16), 5, LEVEL[card.level].dark, 1.1, BRASS.mid)
    level_pips(sketch, -79.5 + card.level * 5.25, -24, card.level, 4.8)


def _back(sketch: Sketch, level: int) -> None:
    colours = Material(LEVEL[level].tint(0.6), LEVEL[level].shade(0.25), LEVEL[level].dark)
    _board(sketch, colours)
    with sketch.at(0, -1.5):
        sketch.haze(-6, -8, (80, 74), colours.light, 0.4)
        for angle in range(0, 360, 10):
            with sketch.at(turn=angle):
                sketch.oval(40, 0, (31, 12), None, 0.6, BRASS.mid, 0.4)
        sketch.box((-82, -76.5, 164, 153), 6, None, 1.8, BRASS.mid)
        sketch.box((-78, -72.5, 156, 145), 4, None, 0.7, BRASS.mid, 0.7)
        for _ in sketch.mirrored():
            for y in (-61, 61):
                twinkle(sketch, 66, y, 7, BRASS.light)
        sketch.haze(4, 6, (60, 60), SHADOW, 0.8)
        gear(sketch, 0, 0, 48, BRASS, 8 + level * 3)
        sketch.disc(0, 0, 33, colours.ball, 1.5)
        sketch.disc(0, 0, 34.5, None, 1, BRASS.light)
        level_pips(sketch, 0, 0, level, {1: 16, 2: 12.5}.get(level, 9.4))


@slow_picture
def card_back(zoom: float, level: int) -> pg.Surface:
    """CARD_SIZE, centred, with its shadow outside that."""
    return deck(level, 0).paint(zoom)


def deck_thickness(cards_left: int) -> int:
    return min(THICKEST_DECK, (cards_left + 4) // 6)


@slow_picture
def deck(zoom: float, level: int, thickness: int) -> pg.Surface:
    """A pile whose top card is centred, with `thickness` layers under it, each a DECK_STEP further out."""
    step = pg.Vector2(DECK_STEP)
    sketch = Sketch(*(step * 2 * thickness + CARD_SIZE))
    for layer in range(thickness, 0, -1):
        with sketch.at(*step * layer):
            edge = IVORY.shade(0.1 + 0.4 * (layer % 2))
            sketch.box((-89.5, -85.5, 179, 171), CARD_RADIUS, edge, 0.7, LEVEL[level].dark)
    _back(sketch, level)
    return shadowed(sketch.render(zoom), (3 + thickness / 2) * zoom, 170)


@picture
def card_slot(zoom: float) -> pg.Surface:
    """An empty place of CARD_SIZE, centred, for any dark ground."""
    sketch = Sketch(*CARD_SIZE)
    sketch.box((-88, -84, 176, 168), CARD_RADIUS, SHADOW, alpha=0.22)
    sketch.box((-88, -84, 176, 168), CARD_RADIUS, None, 1.6, CREAM, 0.25)
    sketch.line(toothed(30, 10, 7), CREAM, 2, 0.16)
    sketch.disc(0, 0, 11, None, 2, CREAM, 0.16)
    return sketch.render(zoom)


@picture
def rule_chip(zoom: float, card: Card, width: float) -> pg.Surface:
    """Its rule alone, for a sentence, in which the card's own colour would be taken for the trigger's."""
    rebus, sketch = rebus_of(card), Sketch(width + 4, CHIP_HEIGHT + 4)
    area = 0.5 - width / 2, 0.5 - CHIP_HEIGHT / 2, width - 1, CHIP_HEIGHT - 1
    sketch.box(area, CHIP_RADIUS, WHITE, 1.2, colours_of(card).shade(0.4))
    with sketch.at(0, 0, min(1, (width - 2 * _CHIP_PADDING) / rebus.width)):
        rebus.draw(sketch)
    return sketch.render(zoom)


@picture
def effect_chip(zoom: float, card: Card, width: float) -> pg.Surface:
    """A card's colour and rule, centred: CHIP_HEIGHT by `width`. The icons shrink to fit."""
    colours, rebus = colours_of(card), rebus_of(card)
    left, top = 0.5 - width / 2, 0.5 - CHIP_HEIGHT / 2
    area = left, top, width - 1, CHIP_HEIGHT - 1
    sketch = Sketch(width + 4, CHIP_HEIGHT + 4)
    with sketch.at(0.8, 1.6):
        sketch.box(area, CHIP_RADIUS, SHADOW, alpha=0.3)
    sketch.box(area, CHIP_RADIUS, mix(CREAM, WHITE, 0.5), 1.2, colours.shade(0.4))
    tab = f"M{left + _CHIP_TAB} {top}H{left + 7}q-7 0-7 7V{-top - 7}q0 7 7 7H{left + _CHIP_TAB}Z"
    sketch.path(tab, colours.mid, 1, colours.shade(0.4))
    with sketch.at(left + _CHIP_TAB / 2, 0, 0.72):
        if not card.level:
            gear(sketch, 0, 0, 10.5, IVORY, 6)
        elif card.energy == ANY:
            marble(sketch, 0, 0, 10.5, ANY)
        else:
            symbol(sketch, card.energy)
    room = width - _CHIP_TAB - 2 * _CHIP_PADDING
    with sketch.at(_CHIP_TAB / 2, 0, min(_CHIP_RULE, room / rebus.width)):
        rebus.draw(sketch)
    return sketch.render(zoom)
