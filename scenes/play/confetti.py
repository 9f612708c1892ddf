"""Paper in the air, for a win."""

import math
from functools import cache

from game.core.chance import Chance
from sprites.decor.podium import TUMBLES, paper_scrap
from sprites.render.canvas import Canvas
from sprites.ui import theme

COLOURS = (theme.GOLD, theme.MINT, theme.CORAL, theme.GOLD, "#e890ad", "#5cbfc0")
PIECES = 84


@cache
def _throws() -> list[tuple[float, float, float]]:
    chance = Chance(1)
    return [(chance.fraction(), chance.fraction(), chance.fraction()) for _ in range(PIECES)]


def draw_confetti(canvas: Canvas, share: float) -> None:
    """It is thrown from both bottom corners, and flutters down."""
    width, height = canvas.rect.size
    for number, (reach, delay, lightness) in enumerate(_throws()):
        flown = (share - delay * 0.2) / (0.55 + 0.25 * lightness)
        if 0 < flown < 1:
            thrown, phase = 1 - math.exp(-14 * flown), flown * (20 + 12 * delay) + number
            across = width * (0.04 + 0.56 * reach) * thrown + 30 * math.sin(phase / 2)
            up = (height * (0.7 + 0.5 * lightness)) * (thrown - flown**1.25) - 20
            scrap = paper_scrap(COLOURS[number // 2 % len(COLOURS)], int(phase * 1.6) % TUMBLES)
            canvas.show(scrap, (across if number % 2 else width - across, height - up))
