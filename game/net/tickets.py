"""A guest's place at a table, kept in `joined/`: the way back to it, and how it last stood."""

from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, AwareDatetime, Field

from game.core.errors import BadInput, writing_to
from game.files.documents import Model
from game.files.versions import NewerVersion
from game.net.invitation import Address, Invitation, fresh_secret
from game.net.limits import MOST_ADDRESSES
from game.net.values import Count, Digest, GameName, Name, Names, Phase, Player, Secret, TableId
from game.storage.atomic import delete_with_copy, previous_copy
from game.storage.home import JOINED, private_folder
from game.storage.json_store import JsonFormat

Where = Annotated[str, AfterValidator(lambda text: str(Address.parse(text)))]


class Ticket(Model):
    addresses: tuple[Where, ...] = Field(max_length=MOST_ADDRESSES)
    fingerprint: Digest
    table: TableId | None = None  # None for a club's server
    secret: Secret | None = None
    token: Secret
    names: Names = ()
    name: Name = ""
    is_hosted_here: bool = False
    # As it last stood. There is no game until the guest has been let in.
    game: GameName | None = None
    phase: Phase = "waiting"
    seats: tuple[Player, ...] = ()
    own: tuple[Count, ...] = ()
    turn: Count | None = None
    round: Count = 0
    changed: AwareDatetime | None = None
    number: Count = 0  # of the game
    seen: Count = 0  # of its steps
    has_record: bool = False
    is_gone: bool = False  # its host no longer knows it

    @classmethod
    def to(cls, invitation: Invitation) -> Self:
        return cls(
            addresses=tuple(map(str, invitation.addresses)),
            fingerprint=invitation.fingerprint,
            table=invitation.table,
            secret=invitation.secret,
            token=fresh_secret(),
        )

    @property
    def invitation(self) -> Invitation:
        return Invitation(
            tuple(map(Address.parse, self.addresses)), self.fingerprint, self.table, self.secret
        )

    @property
    def is_my_turn(self) -> bool:
        return self.turn in self.own and not self.is_gone

    def updated_by(self, new: Self) -> Self:
        """Anybody can announce a table, so what was found nearby only adds to the ways there."""
        if new.secret:
            return self.but(addresses=new.addresses, secret=new.secret)
        addresses = dict.fromkeys([*self.addresses[: MOST_ADDRESSES // 2], *new.addresses, *self.addresses])
        return self.but(addresses=tuple(addresses)[:MOST_ADDRESSES])

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


FORMAT = JsonFormat("megawatt-ticket", Ticket)


class Tickets:
    def __init__(self, home: Path) -> None:
        self._folder = home / JOINED

    def all(self) -> list[Ticket]:
        """Those where it is our turn first, and then the latest."""
        tickets = filter(None, map(_readable, self._folder.glob("[!.]*.json")))
        long_ago = datetime.min.replace(tzinfo=UTC)
        return sorted(tickets, key=lambda each: (each.is_my_turn, each.changed or long_ago), reverse=True)

    def games(self) -> list[Ticket]:
        """Those of tables that let us in, and whose record we still lack."""
        return [each for each in self.all() if each.game and not each.has_record]

    def find(self, invitation: Invitation) -> Ticket | None:
        """BadInput if it is damaged or newer, since a new one would lose the seat."""
        path = self._path(invitation)
        try:
            return FORMAT.read(path) if path.exists() else None
        except BadInput:
            if ticket := _readable(path):
                return ticket
            raise

    def keep(self, ticket: Ticket) -> None:
        with writing_to(self._folder):
            private_folder(self._folder)
        FORMAT.write(self._path(ticket.invitation), ticket)

    def discard(self, ticket: Ticket) -> None:
        path = self._path(ticket.invitation)
        with writing_to(path):
            delete_with_copy(path)

    def _path(self, invitation: Invitation) -> Path:
        return self._folder / f"{sha256(invitation.key.encode()).hexdigest()[:24]}.json"


def _readable(path: Path) -> Ticket | None:
    """A damaged ticket gives way to its previous copy, which has the same token."""
    for source in (path, previous_copy(path)):
        try:
            return FORMAT.read(source)
        except NewerVersion:
            break
        except BadInput:
            continue
    return None
