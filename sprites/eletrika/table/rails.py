"""The raised rim of the table, around the felt. The map slides under it."""

import pygame as pg
from pygame import FRect

from sprites.paint.colour import fade
from sprites.paint.surfaces import gradient, whole
from sprites.render.canvas import Canvas
from sprites.render.picture import picture
from sprites.ui import theme
from sprites.ui.panels import block

EDGE = 48  # across a rail's lip and its shadow, which meet in the middle
STAIN = 0.2
LAMPLIGHT = "#ffd9a8"


def draw_rails(canvas: Canvas, vault: FRect) -> None:
    """To the left of the vault, to its right and below it."""
    window = canvas.rect
    left = FRect(0, 0, vault.left, vault.bottom)
    right = FRect(vault.right, 0, window.right - vault.right, vault.bottom)
    for rail in (left, right, FRect(0, vault.bottom, window.width, window.bottom - vault.bottom)):
        with canvas.clipped(rail):
            stain = block(round(rail.width) + 4, round(rail.height) + 4, theme.SHADOW)
            canvas.show(stain, rail.center, opacity=STAIN)
    canvas.show(lip(round(vault.height), 90, 150), vault.midleft)
    canvas.show(lip(round(vault.height), -90, 70), vault.midright)
    canvas.show(lip(round(vault.width), 180, 70), vault.midbottom)


@picture
def lip(zoom: float, length: int, degrees: int, shade: int) -> pg.Surface:
    """Unturned, the rail lies above the middle and its shadow below."""
    width, half = whole((length * zoom, EDGE / 2 * zoom))
    edge = pg.Surface((width, 2 * half), pg.SRCALPHA)
    shine = gradient((edge.width, 4 * zoom), fade(LAMPLIGHT, 0), fade(LAMPLIGHT, 110))
    edge.blit(shine, (0, half - shine.height))
    fall = (fade(theme.SHADOW, round(shade * share)) for share in (1, 0.45, 0.15, 0))
    edge.blit(gradient((edge.width, half), *fall), (0, half))
    edge.fill(fade(theme.SHADOW, 210), (0, half, edge.width, max(1, round(2 * zoom))))
    return pg.transform.rotate(edge, degrees)
