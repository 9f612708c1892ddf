"""What a guest may send: one greeting, and then requests."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictInt, TypeAdapter

from game.files.documents import Model
from game.net.plan import Plan
from game.net.values import PROTOCOL, Count, Level, Line, Name, Names, Notation, SeatNumber, Secret, TableId
from game.play import messages as play

# Greetings.


class Versioned(BaseModel):
    """All that the greetings of every version of the protocol have in common."""

    protocol: StrictInt


class _Greeting(Model):
    protocol: int = PROTOCOL


class Hello(_Greeting):
    """Come to a table, or come back to it."""

    type: Literal["hello"] = "hello"
    table: TableId
    secret: Secret | None = None
    token: Secret  # the guest's own, by which it is known from now on
    names: Names = ()  # one for each seat that it wants
    name: Name = ""  # an onlooker's
    wants_legal: bool = False


class Open(_Greeting):
    """Open a table, under an id and a secret of the guest's making, so that asking twice does no harm."""

    type: Literal["open"] = "open"
    server_secret: Secret
    table: TableId
    secret: Secret
    token: Secret
    plan: Plan
    wants_legal: bool = False


class Peek(_Greeting):
    """Ask how a table stands, without coming to it."""

    type: Literal["peek"] = "peek"
    table: TableId
    token: Secret


class Browse(_Greeting):
    """Ask a club's server for its listed tables."""

    type: Literal["browse"] = "browse"
    server_secret: Secret


Greeting = Hello | Open | Peek | Browse

# In a game. Each is one of `game.play.messages`, with the revision that it was made at.


class _AtRevision(Model):
    revision: Count


class Action(_AtRevision):
    type: Literal["action"] = "action"
    action: Notation
    is_automatic: bool = False


class Undo(_AtRevision):
    type: Literal["undo"] = "undo"


class TakeBack(_AtRevision):
    type: Literal["take_back"] = "take_back"
    agrees: bool = True


class TookHint(_AtRevision):
    type: Literal["hint"] = "hint"
    seat: SeatNumber


class Rename(_AtRevision):
    type: Literal["rename"] = "rename"
    seat: SeatNumber
    name: Name


class HandOver(_AtRevision):
    type: Literal["hand_over"] = "hand_over"
    seat: SeatNumber
    bot: Level | None
    name: Name | None = None


class Resign(_AtRevision):
    type: Literal["resign"] = "resign"
    seat: SeatNumber


GameRequest = Action | Undo | TakeBack | TookHint | Rename | HandOver | Resign

_IN_PLAY: dict[type[GameRequest], type[play.Request]] = {
    Undo: play.Undo,
    TakeBack: play.TakeBack,
    TookHint: play.TookHint,
    Rename: play.Rename,
    HandOver: play.HandOver,
    Resign: play.Resign,
}


def to_wire(revision: int, request: play.Request) -> GameRequest:
    if isinstance(request, play.Play):
        return Action(revision=revision, action=str(request.action), is_automatic=request.is_automatic)
    kind = next(kind for kind, same in _IN_PLAY.items() if isinstance(request, same))
    return kind(revision=revision, **vars(request))


def from_wire(request: GameRequest) -> play.Request:
    """Any but an `Action`, which only a view can read."""
    return _IN_PLAY[type(request)](**request.model_dump(exclude={"type", "revision"}))


# At a table.


class Say(Model):
    type: Literal["say"] = "say"
    text: Line


class Lend(Model):
    """Vote to lend the room's `lendable` seat to a bot. One vote against clears them all."""

    type: Literal["lend"] = "lend"
    seat: SeatNumber
    agrees: bool = True


class Rematch(Model):
    type: Literal["rematch"] = "rematch"
    agrees: bool = True


class Recall(Model):
    """Ask to be shown the steps from `start` up to `stop` again."""

    type: Literal["recall"] = "recall"
    start: Count
    stop: Count


class Leave(Model):
    """Give one's place up for good. A player cannot in mid-game; the owner of a waiting room closes it."""

    type: Literal["leave"] = "leave"


# For the table's owner alone.


class Admit(Model):
    type: Literal["admit"] = "admit"
    member: Count


class Remove(Model):
    type: Literal["remove"] = "remove"
    member: Count


class Assign(Model):
    """Give a seat to a member or to a bot, or with neither, free it."""

    type: Literal["assign"] = "assign"
    seat: SeatNumber
    member: Count | None = None
    bot: Level | None = None


class Swap(Model):
    """The people or bots in two seats change places."""

    type: Literal["swap"] = "swap"
    seat: SeatNumber
    other: SeatNumber


class Start(Model):
    type: Literal["start"] = "start"


OwnerRequest = Admit | Remove | Assign | Swap | Start
TableRequest = Say | Lend | Rematch | Recall | Leave | OwnerRequest
Request = GameRequest | TableRequest

VERSIONED = TypeAdapter(Versioned)
GREETINGS: TypeAdapter[Greeting] = TypeAdapter(Annotated[Greeting, Field(discriminator="type")])
REQUESTS: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
