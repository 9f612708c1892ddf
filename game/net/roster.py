"""Who belongs to a table and where they sit: all that is stored of it besides its record."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Annotated, Self

from pydantic import AwareDatetime, ConfigDict, Field

from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS
from game.core.words import Words
from game.files.documents import Model
from game.net.limits import MOST_LINES
from game.net.plan import Options, Plan
from game.net.values import Chair, ChatLine, Count, Digest, Name, Names, Secret, TableId
from game.play import seating
from game.play.seats import Seat


def digest(token: str) -> str:
    """A host keeps only this of a token, so its files take nobody's seat."""
    return sha256(token.encode()).hexdigest()


class Member(Model):
    """A computer at a table."""

    id: Count
    digest: Digest
    name: Name
    names: Names = ()  # of the people at it who want to play
    is_owner: bool = False


class Roster(Model):
    model_config = ConfigDict(frozen=False)

    id: TableId
    secret: Secret
    options: Options
    chairs: Annotated[list[Chair], Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)]
    members: list[Member] = []
    last_member: Count = 0  # an id is never used twice
    is_guarded: bool = False  # somebody was removed, so the secret alone no longer admits
    has_started: bool = False
    number: Count = 1  # of the game
    revision: Count = 0
    chat: list[ChatLine] = []
    played: AwareDatetime | None = None  # when the game last changed
    touched: AwareDatetime | None = None  # when anything did, or somebody was last there

    @classmethod
    def of(cls, plan: Plan, table: str, secret: str, token: str | None) -> Self:
        """With no token, the table has no owner."""
        chairs = [
            Chair(name=each.name if each.bot else "", colour=each.colour, bot=each.bot) for each in plan.seats
        ]
        roster = cls(id=table, secret=secret, options=plan.options, chairs=chairs)
        if token:
            names = tuple(plan.seats[seat].name for seat in plan.own)
            owner = roster.newcomer(token, names, "").model_copy(update={"is_owner": True})
            roster.members.append(owner)
            for seat in plan.own:
                roster.sit(seat, owner, plan.seats[seat].name)
        return roster

    # Members.

    def newcomer(self, token: str, names: Sequence[str], name: str) -> Member:
        """Not yet a member."""
        self.last_member += 1
        wish = name or next(filter(None, names), "")
        wish = wish or Words(self.options.language)("net.guest", number=self.last_member)
        taken = [each.name for each in self.members]
        if len(name := seating.distinct(wish, taken)) > seating.LONGEST_NAME:  # its number has two digits
            name = seating.distinct(wish[: seating.LONGEST_NAME - 3], taken)
        return Member(id=self.last_member, digest=digest(token), name=name, names=tuple(names))

    def bearer(self, token: str) -> Member | None:
        return next((each for each in self.members if each.digest == digest(token)), None)

    def member(self, number: int | None) -> Member | None:
        return next((each for each in self.members if each.id == number), None)

    @property
    def owner(self) -> Member | None:
        return next((each for each in self.members if each.is_owner), None)

    def drop(self, member: Member) -> None:
        self.members.remove(member)
        for seat in self.seats_of(member):
            self.sit(seat, None)

    def say(self, member: Member, text: str) -> None:
        number = self.chat[-1].number + 1 if self.chat else 1
        line = ChatLine(number=number, member=member.id, name=member.name, text=text)
        self.chat = [*self.chat, line][-MOST_LINES:]

    # Seats.

    def seats_of(self, member: Member) -> tuple[int, ...]:
        return tuple(number for number, chair in enumerate(self.chairs) if chair.member == member.id)

    @property
    def players(self) -> set[int]:
        """The members that hold a seat."""
        return {chair.member for chair in self.chairs if chair.member is not None}

    @property
    def free_seats(self) -> list[int]:
        return [] if self.has_started else [number for number, each in enumerate(self.chairs) if each.is_free]

    def sit(self, seat: int, member: Member | None, name: str | None = None, bot: str | None = None) -> None:
        """With no name given, it is the first of the member's that has no seat yet."""
        if member and name is None:
            seated = [self.chairs[each].name for each in self.seats_of(member) if each != seat]
            name = next((each for each in member.names or [member.name] if each not in seated), "")
        colour = self.chairs[seat].colour
        self.chairs[seat] = Chair(
            name=name or "", colour=colour, bot=bot, member=member.id if member else None
        )

    def seat_all(self, member: Member) -> None:
        """As far as there are free seats."""
        for seat, name in zip(self.free_seats, member.names, strict=False):
            self.sit(seat, member, name)

    def swap(self, seat: int, other: int) -> None:
        first, second = self.chairs[seat], self.chairs[other]
        self.chairs[seat] = second.model_copy(update={"colour": first.colour})
        self.chairs[other] = first.model_copy(update={"colour": second.colour})

    def mark_lent(self, seat: int, is_lent: bool) -> None:
        self.chairs[seat] = self.chairs[seat].model_copy(update={"is_lent": is_lent})

    def named_seats(self) -> list[Seat]:
        """Nobody is called "You", which would be wrong on every other screen."""
        words = Words(self.options.language)
        seats = [
            Seat(name=each.name or words("match.player", number=number + 1), colour=each.colour)
            if each.bot is None
            else each.seat
            for number, each in enumerate(self.chairs)
        ]
        return seating.seated(seats, 0, words)
