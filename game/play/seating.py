"""Who sits where, and under what name. A name is typed by a person, or made up to suit the player."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count
from typing import TypeVar
from unicodedata import normalize

from game import bots
from game.core.words import LANGUAGES, Phrase, Words
from game.files.shapes import is_blank
from game.play.seats import Seat

T = TypeVar("T")

LONGEST_NAME = 24
FORMER_LEVELS = ("easy", "medium", "hard")  # those that had names before the rivals did
NUMBERS_PLACE = r"(?=(?: \(\w+\))?$)"  # the end of a name, or just before a level in brackets
OUTSIDE_BOT = re.compile(r"[\w.]+:\w+")


def bot_title(bot: str) -> Phrase:
    """A rival's name comes with its level, so that it cannot be taken for a person's."""
    if bot in bots.OPPONENTS:
        name, level = Phrase(f"rivals.{bot}.name"), Phrase(f"rivals.{bot}.level")
        return Phrase("rivals.seat_name", name=name, level=level)
    if bot in bots.LEVELS:
        return Phrase("match.random_bot")
    return Phrase("match.outside_bot", name=bot.rpartition(":")[2])


def default_name(seats: Sequence[Seat], number: int, words: Words) -> str:
    bot = seats[number].bot
    alike = [other for other, seat in enumerate(seats) if seat.bot == bot]
    if bot is None:
        return words("match.you") if len(alike) == 1 else words("match.player", number=number + 1)
    name = words.say(bot_title(bot))
    return name if len(alike) == 1 else _numbered(name, alike.index(number) + 1)


def seated(seats: Sequence[Seat], first: int, words: Words) -> list[Seat]:
    """In turn order from the one who starts, each with a name of its own."""
    names: dict[int, str] = {}
    for number in sorted(range(len(seats)), key=lambda number: not tidied(seats[number].name)):
        wish = tidied(seats[number].name) or default_name(seats, number, words)
        names[number] = distinct(wish, names.values())
    named = [seat.model_copy(update={"name": names[number]}) for number, seat in enumerate(seats)]
    return from_seat(first, named)


def from_seat(first: int, by_seat: Sequence[T]) -> list[T]:
    return [*by_seat[first:], *by_seat[:first]]


def name_for(seats: Sequence[Seat], number: int, bot: str | None, wish: str, words: Words) -> str:
    """The name of a seat once that player is in it, if the others keep theirs. With no wish it is made up."""
    others = [seat for other, seat in enumerate(seats) if other != number]
    if bot:
        made_up = words.say(bot_title(bot))
        if any(seat.bot == bot and not is_typed(seat.name, bot) for seat in others):
            made_up = _numbered(made_up, 2)
    elif all(seat.bot for seat in others):
        made_up = words("match.you")
    else:
        made_up = words("match.player", number=number + 1)
    return distinct(tidied(wish)[:LONGEST_NAME].rstrip() or made_up, [seat.name for seat in others])


def all_named(seats: Sequence[Seat]) -> list[Seat]:
    """A file's seats, with a name made up for any whose own would show blank."""
    named = list(seats)
    for number, seat in enumerate(seats):
        if is_blank(seat.name):
            name = name_for(named, number, seat.bot, "", words_at(seats))
            named[number] = seat.model_copy(update={"name": name})
    return named


def tidied(name: str) -> str:
    """On one line, with no control characters. Empty if it would show blank."""
    printable = "".join(filter(str.isprintable, " ".join(name.split())))
    return "" if is_blank(name) else " ".join(printable.split())


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, with a number if it would read the same as one that is taken."""
    seen = set(map(as_read, taken))
    numbered = (_numbered(_stem(name)[: LONGEST_NAME - 2], number) for number in count(2))
    return next(each for each in numbered if as_read(each) not in seen) if as_read(name) in seen else name


def typed_name(seat: Seat) -> str:
    """Empty if the name was made up."""
    return seat.name if is_typed(seat.name, seat.bot) else ""


def is_typed(name: str, bot: str | None) -> bool:
    """Made-up names are known by their look, in any language. The arena's are its bots' own."""
    stem = _stem(name)
    if bot and (stem in (bot, str(bot_title(bot))) or OUTSIDE_BOT.fullmatch(stem)):
        return False
    return all(stem not in _made_up(language) for language in LANGUAGES)


def is_misnamed(seat: Seat) -> bool:
    """Whether its name was made up, and not for the player who is in it."""
    fitting = any(_made_up(language).get(_stem(seat.name), "") == seat.bot for language in LANGUAGES)
    return not fitting and not is_typed(seat.name, seat.bot)


def words_at(seats: Sequence[Seat]) -> Words:
    """The language that the table's names were made up in."""
    stems = {_stem(seat.name) for seat in seats}
    return Words(next((language for language in LANGUAGES if stems & _made_up(language).keys()), "en"))


@cache
def _made_up(language: str) -> dict[str, str | None]:
    """The stem of each made-up name, and the player that it is for."""
    words = Words(language)
    people = words("match.you"), _stem(words("match.player", number=1))
    former = {words(f"match.former_bot.{level}"): level for level in FORMER_LEVELS}
    return dict.fromkeys(people) | former | {words.say(bot_title(level)): level for level in bots.LEVELS}


def _numbered(name: str, number: int) -> str:
    return re.sub(NUMBERS_PLACE, f" {number}", name, count=1)


def _stem(name: str) -> str:
    return re.sub(rf" \d{NUMBERS_PLACE}", "", name)


def as_read(name: str) -> str:
    """The same for two names that would be taken for one."""
    return normalize("NFKC", tidied(name)).casefold()
