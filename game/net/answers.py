"""What a host may send."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS
from game.files.documents import Model
from game.net import limits
from game.net.plan import Options
from game.net.values import (
    PROTOCOL,
    Chair,
    ChatLine,
    Count,
    Data,
    GameName,
    Name,
    Notation,
    Phase,
    Player,
    SeatNumber,
    Secret,
    TableId,
)

Text = Annotated[str, Field(max_length=1000)]
Points = Annotated[int, Field(gt=-(10**9), lt=10**9)]
SeatNumbers = Annotated[tuple[SeatNumber, ...], Field(max_length=MOST_PLAYERS)]
Members = Annotated[tuple[Count, ...], Field(max_length=limits.MOST_MEMBERS)]

Refusal = Literal[
    "protocol", "stale", "full", "crowded", "no_owner", "no_more_tables", "plan", "removed", "closed",
    "replaced", "busy", "malformed", "flood",
]  # fmt: skip
Objection = Literal["outdated", "not_your_turn", "illegal", "lent", "not_allowed", "too_fast"]


class Refused(Model):
    """The last message of a connection. Its form is the same in every version of the protocol."""

    type: Literal["refused"] = "refused"
    reason: Refusal
    protocol: Count = PROTOCOL
    text: Text = ""  # in English, for whoever writes a client


class Declined(Model):
    """A request changed nothing."""

    type: Literal["declined"] = "declined"
    request: Annotated[str, Field(max_length=20)]  # its type
    revision: Count | None = None  # that it named
    reason: Objection
    text: Text = ""


class Knocking(Model):
    """The table's owner has yet to admit this guest."""

    type: Literal["knocking"] = "knocking"


class Unsaved(Model):
    """The host's disk refuses, so the table stands still until the next message."""

    type: Literal["unsaved"] = "unsaved"


# The room.


class Presence(Model):
    """A computer at the table."""

    id: Count
    name: Name
    is_owner: bool = False
    is_connected: bool = True
    is_knocking: bool = False  # only the owner is told of these


class Room(Model):
    """All about a table but its game. It comes whole whenever any of it changes."""

    type: Literal["room"] = "room"
    game: GameName
    rules: Data = {}  # the house rules
    has_own_components: bool = False
    has_map: bool = False
    options: Options
    phase: Phase
    you: Count
    members: tuple[Presence, ...] = Field(max_length=limits.MOST_MEMBERS + limits.MOST_KNOCKING)
    seats: tuple[Chair, ...] = Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)
    turn: SeatNumber | None = None
    round: Count = 0
    lendable: SeatNumber | None = None  # the seat that has kept the others waiting for long enough
    lend_votes: Members = ()
    rematch_votes: Members = ()

    @property
    def own(self) -> tuple[int, ...]:
        """This guest's seats, even while a bot plays them."""
        return tuple(number for number, chair in enumerate(self.seats) if chair.member == self.you)

    @property
    def owner(self) -> Presence | None:
        return next((each for each in self.members if each.is_owner), None)

    @property
    def is_owner(self) -> bool:
        return self.owner is not None and self.owner.id == self.you

    @property
    def knocking(self) -> list[Presence]:
        return [each for each in self.members if each.is_knocking]

    @property
    def is_full(self) -> bool:
        return not any(chair.is_free for chair in self.seats)

    @property
    def is_my_turn(self) -> bool:
        return self.turn in self.own and self.seats[self.turn].bot is None

    @property
    def onlookers(self) -> list[Presence]:
        seated = {chair.member for chair in self.seats}
        return [each for each in self.members if each.id not in seated and not each.is_knocking]

    def is_away(self, seat: int) -> bool:
        return any(each.id == self.seats[seat].member and not each.is_connected for each in self.members)


class Chat(Model):
    type: Literal["chat"] = "chat"
    lines: tuple[ChatLine, ...] = Field(max_length=limits.MOST_LINES)


class Listed(Model):
    table: TableId
    secret: Secret
    game: GameName
    phase: Phase
    names: tuple[Name, ...] = Field(max_length=MOST_PLAYERS)
    free: Count  # seats


class Tables(Model):
    type: Literal["tables"] = "tables"
    tables: tuple[Listed, ...] = Field(max_length=limits.MOST_TABLES)


# The game.


class Saying(Model):
    """A `Phrase`, and its English for a guest that does not know the key."""

    key: Annotated[str, Field(max_length=100)]
    values: "dict[str, Points | Text | Saying]" = Field(max_length=8)
    text: Text


class Step(Model):
    seat: SeatNumber
    round: Count
    action: Notation
    events: tuple[Data, ...]


class Note(Model):
    at: Count
    seat: SeatNumber
    words: Saying


class Departure(Model):
    at: Count
    seat: SeatNumber
    was: Player


class Result(Model):
    places: tuple[tuple[SeatNumber, SeatNumber], ...]  # a seat and its place, best first
    winners: SeatNumbers
    verdict: Saying
    score_parts: tuple[dict[str, Points], ...]
    scores_by_round: tuple[tuple[Points, ...], ...] = Field(min_length=1)
    counts: bool


class Standing(Model):
    """What a sync and an update both have."""

    revision: Count
    seats: tuple[Player, ...] = Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)
    own: SeatNumbers
    view: Data
    legal: tuple[Notation, ...] | None  # only for a guest that wants them
    notes: tuple[Note, ...]
    departures: tuple[Departure, ...]
    practice: bool
    resigned: SeatNumbers
    result: Result | None
    can_undo: bool
    take_back_seat: SeatNumber | None
    consents: SeatNumbers


class Sync(Standing):
    """The whole game so far."""

    type: Literal["sync"] = "sync"
    number: Count  # of the game at this table: a rematch raises it
    components: Data
    rules: Data
    steps: tuple[Step, ...]


class Change(Standing):
    type: Literal["update"] = "update"
    step: Step | None
    kept: Count | None  # how many steps are left, after any change but a step or a vote


class Recalled(Model):
    """Some steps again as an onlooker saw them: the view before the first, and after each."""

    type: Literal["recalled"] = "recalled"
    start: Count
    views: tuple[Data, ...] = Field(min_length=2, max_length=limits.MOST_RECALLED + 1)


class Finished(Model):
    type: Literal["record"] = "record"
    record: str  # the text of its file


Answer = Refused | Declined | Knocking | Unsaved | Room | Chat | Tables | Sync | Change | Recalled | Finished
ANSWERS: TypeAdapter[Answer] = TypeAdapter(Annotated[Answer, Field(discriminator="type")])
