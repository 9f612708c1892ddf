"""Who sits where, before a game starts."""

from collections.abc import Sequence

from game import bots
from game.core.words import Words
from game.play.seats import Seat


def default_name(seats: Sequence[Seat], number: int, words: Words) -> str:
    bot = seats[number].bot
    alike = [other for other, seat in enumerate(seats) if seat.bot == bot]
    if bot is None:
        return words("match.you") if len(alike) == 1 else words("match.player", number=number + 1)
    name = words(f"match.bot.{bot}") if bot in bots.LEVELS else bot.rpartition(":")[2]
    return name if len(alike) == 1 else f"{name} {alike.index(number) + 1}"


def seated(seats: Sequence[Seat], first: int, words: Words) -> list[Seat]:
    """In turn order from the one who starts, with a name for each who gave none."""
    named = [
        seat.model_copy(update={"name": seat.name.strip() or default_name(seats, number, words)})
        for number, seat in enumerate(seats)
    ]
    return named[first:] + named[:first]
