"""Painted wooden pieces: an outline is sawn out, sanded, extruded, stained, printed and bevelled."""

from collections.abc import Callable
from typing import NamedTuple

import pygame as pg
from pygame import Vector2

from sprites.paint.colour import BLACK, WHITE, Colour, fade, mix
from sprites.paint.fields import cut, ink, noise, ramp
from sprites.paint.pen import Pen, arc
from sprites.paint.surfaces import MASK, SUBTRACT, blurred, clear, combined, gradient, moved, silhouette
from sprites.ui import theme

MARGIN = 12  # room around the outline for its sides


class Woodwork(NamedTuple):
    size: tuple[float, float]  # of the outline, which stands on the origin
    colour: str
    saw: Callable[[Pen], None]  # draws the outline in white
    decorate: Callable[[Pen], None]  # prints on the stained face
    depth: tuple[float, float]  # from the face to the back
    grain: float = 1


def carved(zoom: float, work: Woodwork) -> pg.Surface:
    """The piece, with its feet at the centre."""
    width, height = work.size
    pen = Pen((width + 2 * MARGIN, height + 2 * MARGIN), zoom)
    pen.origin.y = pen.surface.height - round(MARGIN * zoom) * pen.oversampling
    pen.surface.fill(BLACK)
    work.saw(pen)
    shape = cut(blurred(pen.surface, pen.scale * 0.6), softness=34)
    sanded, mask = blurred(shape, pen.scale * 0.8), ink(shape, WHITE)

    pen.surface = _stained(shape.size, pen.scale, work)
    work.decorate(pen)
    face = pen.surface
    for step, tone, alpha in ((0.9, "#fffbe8", 215), (-0.8, "#180c24", 170)):
        bevel = combined(shape, moved(sanded, step * pen.scale, step * pen.scale), SUBTRACT)
        face.blit(ink(bevel, mix(work.colour, tone, 0.7), alpha))
    face.blit(mask, special_flags=MASK)

    pen.surface = _sides(sanded, mask, pen.scale, work)
    pen.surface.blit(face)
    piece = pen.done()
    feet = round(pen.origin.y / pen.oversampling)
    centred = clear((piece.width, 2 * feet))
    centred.blit(piece)
    return rimmed(centred, 0.9 * zoom, mix(work.colour, "#180c14", 0.8))


def rimmed(sprite: pg.Surface, pixels: float, colour: Colour) -> pg.Surface:
    """With a line all round it, which parts it from any ground. The sprite must have room for it."""
    outlined, stamp = clear(sprite.size, colour), silhouette(sprite, colour)
    for offset in arc((0, 0), pixels, steps=12)[1:]:
        outlined.blit(stamp, (round(offset.x), round(offset.y)))
    outlined.blit(sprite)
    return outlined


def _stained(size: tuple[int, int], scale: float, work: Woodwork) -> pg.Surface:
    """A thin coat of colour, with the growth rings and the pores showing through."""
    lit, shaded = mix(work.colour, "#fff0c8", 0.3), mix(work.colour, "#2a1630", 0.2)
    face = gradient(size, lit, mix(lit, work.colour, 0.5), work.colour, shaded)
    late_wood = mix(work.colour, "#24100c", 0.65)
    ring = fade(theme.CREAM, 34 * work.grain), fade(late_wood, 0), fade(late_wood, 96 * work.grain)
    rings = [(level, ring[level // 8 % 3]) for level in range(0, 256, 8)]
    face.blit(ramp(noise(size, (26 * scale, 120 * scale), work.colour), *rings))
    face.blit(ink(noise(size, (0.7 * scale, 9 * scale), "pores"), late_wood, 46 * work.grain, low=130))
    return face


def _sides(sanded: pg.Surface, mask: pg.Surface, scale: float, work: Woodwork) -> pg.Surface:
    """One slice, pale where it faces up, stamped from the back to the front."""
    dark = mix(work.colour, "#1c1030", 0.48)
    layer = gradient(mask.size, dark, dark)
    facing_up = combined(moved(sanded, 0, -scale), moved(sanded, 0, scale), SUBTRACT)
    layer.blit(ink(facing_up, mix(work.colour, "#fff2d0", 0.45), low=30, high=200))
    layer.blit(mask, special_flags=MASK)
    sides, depth = clear(mask.size, dark), Vector2(work.depth) * scale
    steps = int(depth.length() / 1.5) + 1
    for step in range(steps, 0, -1):
        sides.blit(layer, depth * step / steps)
    return sides
