"""What a finished game offers to the next."""

from dataclasses import dataclass, replace
from typing import Self

from game.core.setup import Setup
from game.play import seating
from game.play.match import Match
from game.play.seats import COLOURS, Seat


@dataclass(frozen=True)
class Rematch:
    """The last game's set-up and players, to be changed at will. The seats have moved on by one."""

    last: Setup
    seats: list[Seat]  # as at set-up: with only the names that were typed
    head_start: list[int]
    first: int

    @classmethod
    def of(cls, match: Match) -> Self:
        seats = [returning(match, number) for number in range(len(match.seats))]
        unnamed = [seat.model_copy(update={"name": seating.typed_name(seat)}) for seat in seats]
        words = seating.words_at(seats)

        def likeness(top: int) -> tuple[int, int]:
            """Made-up names are numbered by place, so the best order is the one that keeps most."""
            renamed = seating.seated(seating.from_seat(top, unnamed), 0, words)
            kept = sum(old == new for old, new in zip(seating.from_seat(top, seats), renamed, strict=True))
            return kept, -COLOURS.index(seats[top].colour)

        top = max(range(len(seats)), key=likeness)
        head_start = seating.from_seat(top, match.setup.head_start or [0] * len(seats))
        return cls(match.setup, seating.from_seat(top, unnamed), head_start, (1 - top) % len(seats))

    def against(self, level: str) -> Self:
        """Its one person against that level alone, level."""
        person = next(seat for seat in self.seats if seat.bot is None)
        rival = Seat(name="", colour=next(each for each in COLOURS if each != person.colour), bot=level)
        return replace(self, seats=[person, rival], head_start=[], first=self.first % 2)

    def with_same_deal(self, setup: Setup) -> Setup:
        """The set-up must have the last game's components."""
        return replace(setup, seed=self.last.seed, deal=self.last.deal)


def returning(match: Match, number: int) -> Seat:
    """A person who began in the seat, or gave up in it, has it back from any bot that stood in."""
    seat = match.seats[number]
    before = [each.was for each in match.journal if each.seat == number and each.was]
    people = [player for player in before if player.bot is None]
    if seat.bot is None or not (number in match.resigned or (before and before[0].bot is None)):
        return seat
    return seat.model_copy(update={"bot": None, "name": people[-1].name if people else seat.name})
