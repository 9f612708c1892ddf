"""What the messages of both directions are made of."""

from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar
from unicodedata import normalize

from pydantic import AfterValidator, Field, TypeAdapter, ValidationError

from game import catalog
from game.core.box import MOST_PLAYERS
from game.files.documents import Model
from game.net.limits import LONGEST_LINE
from game.play.seating import LONGEST_NAME, tidied
from game.play.seats import Colour, Seat

T = TypeVar("T")

PROTOCOL = 1


def fitted(name: str) -> str:
    """As a seat will have it. Composing its accents can make a name longer."""
    return normalize("NFC", tidied(name))[:LONGEST_NAME].rstrip()


Count = Annotated[int, Field(ge=0, lt=2**53)]
SeatNumber = Annotated[int, Field(ge=0, lt=MOST_PLAYERS)]
TableId = Annotated[str, Field(pattern="^[0-9a-f]{16}$")]
Secret = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
Digest = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(fitted)]
Names = Annotated[tuple[Name, ...], Field(max_length=MOST_PLAYERS)]
Line = Annotated[str, Field(max_length=LONGEST_LINE), AfterValidator(tidied)]
Level = Annotated[str, Field(pattern="^[a-z]{1,20}$")]  # so never a `module:Class`
Notation = Annotated[str, Field(max_length=2000)]
GameName = Annotated[str, AfterValidator(catalog.known)]
Phase = Literal["waiting", "playing", "over"]
Data = dict[str, Any]


class Player(Model):
    """A `Seat`, held to what may be shown."""

    name: Name = ""
    colour: Colour
    bot: Level | None = None

    @staticmethod
    @lru_cache(maxsize=1024)  # every update asks again
    def of(seat: Seat) -> "Player":
        return Player(name=fitted(seat.name), colour=seat.colour, bot=seat.bot)

    @property
    def seat(self) -> Seat:
        return Seat(name=self.name, colour=self.colour, bot=self.bot)


class Chair(Player):
    """A seat, and the member who holds it. With no member and no bot it is free."""

    member: Count | None = None
    is_lent: bool = False  # the others have agreed that a bot plays it until its member is back

    @property
    def is_free(self) -> bool:
        return self.member is None and self.bot is None


class ChatLine(Model):
    number: Count
    member: Count
    name: Name
    text: Line


class Malformed(ValueError):
    """A peer's message is none of the protocol's, or makes no sense where it came."""


def decoded(text: str, kinds: TypeAdapter[T]) -> T:
    try:
        return kinds.validate_json(text, strict=True)
    except ValidationError as error:
        raise Malformed(error.errors()[0]["msg"]) from None
