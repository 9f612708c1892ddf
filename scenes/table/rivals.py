"""A seat that a level of the ladder plays: its portrait, and its name where room is short."""

import re
from functools import cache

from pygame.typing import Point

from game.core.words import LANGUAGES, Words
from game.play.seats import Seat
from sprites.render.canvas import Canvas
from sprites.rivals.portraits import ANIMALS, PORTRAIT_SIDE, portrait


def is_rival(seat: Seat) -> bool:
    return seat.bot in ANIMALS


def draw_rival_portrait(canvas: Canvas, seat: Seat, centre: Point, height: float) -> None:
    canvas.show(portrait(str(seat.bot), seat.colour), centre, height / PORTRAIT_SIDE)


def without_level(name: str) -> str:
    """As in "Caju 2", for "Caju 2 (medium)". A name that was typed stays whole."""
    return _made_up_name().sub(lambda found: found[0].rpartition(" (")[0], name)


@cache
def _made_up_name() -> re.Pattern[str]:
    forms = (
        rf"{words(f'rivals.{level}.name')}( \d)? \({words(f'rivals.{level}.level')}\)"
        for words in map(Words, LANGUAGES)
        for level in ANIMALS
    )
    return re.compile(f"^({'|'.join(forms)})$")
