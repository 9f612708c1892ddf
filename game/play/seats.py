"""Who sits at a table."""

from functools import partial
from typing import Annotated, Literal, get_args
from unicodedata import normalize

from pydantic import AfterValidator, Field, field_validator

from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS
from game.core.errors import BadInput
from game.core.problems import fault
from game.files.documents import Model
from game.files.shapes import folded

Colour = Literal["red", "white", "black", "green"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
HeadStart = Annotated[int, Field(strict=True, ge=0, le=99)]  # points


class Seat(Model):
    """A place at the table, and the person or bot in it."""

    name: Annotated[str, AfterValidator(partial(normalize, "NFC"))]  # so that João is always one person
    colour: Colour
    bot: str | None = None  # a level, or None for a person

    @field_validator("bot")
    @classmethod
    def _level_in_any_case(cls, bot: str | None) -> str | None:
        return bot if bot is None or ":" in bot else folded(bot)


def _differing_in_colour(seats: list[Seat]) -> list[Seat]:
    colours = [seat.colour for seat in seats]
    if len(set(colours)) < len(colours):
        raise BadInput(fault("seats.same_colour", found=", ".join(colours)))
    return seats


Seats = Annotated[
    list[Seat],
    Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS),
    AfterValidator(_differing_in_colour),
]
