"""Paper in the air, for a win."""

import math
from functools import cache

from game.chance import Chance
from sprites import theme
from sprites.canvas import Canvas
from sprites.panels import block

COLOURS = (theme.GOLD, theme.MINT, theme.CORAL, theme.CREAM, "#e890ad", "#5cbfc0")
PIECES = 70


@cache
def _throws() -> list[tuple[float, float, float]]:
    chance = Chance(1)
    return [(chance.fraction(), chance.fraction(), chance.fraction()) for _ in range(PIECES)]


def draw_confetti(canvas: Canvas, share: float) -> None:
    for number, (across, delay, flutter) in enumerate(_throws()):
        fallen = (share - delay * 0.45) / (0.35 + 0.2 * flutter)
        if 0 < fallen < 1:
            phase = fallen * (14 + 10 * flutter) + number
            at = (
                canvas.rect.width * across + 40 * math.sin(phase / 2),
                (canvas.rect.height + 40) * fallen - 20,
            )
            canvas.show(block(4 + round(10 * abs(math.cos(phase))), 18, COLOURS[number % len(COLOURS)]), at)
