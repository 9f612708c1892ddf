"""A guest's stay at a table: it dials, greets, listens, and dials again whenever the line drops."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from time import monotonic

from game.core.errors import BadInput
from game.core.words import Phrase
from game.net import files, limits, requests, transport
from game.net.answers import Knocking, Refused, Room
from game.net.channel import Channel
from game.net.guest import Ended, Guest, Heard, Synced
from game.net.invitation import Invitation
from game.net.limits import Allowance
from game.net.link import Kept, Link, Returned, Standing
from game.net.tickets import Ticket, Tickets
from game.net.values import PROTOCOL, Malformed, Player

Dial = Callable[[Invitation], Awaitable[Channel]]

FIRST_PATIENCE = 3.0  # seconds of trying a host that has never answered
FIRST_PAUSE, LONGEST_PAUSE = 0.2, 4.0
SECONDS_TO_ANSWER = 30.0
PASSING = ("busy", "flood")  # refusals after which it is worth dialling again
FINAL = ("stale", "removed", "closed")  # those after which the place is no longer ours


class Turned(BadInput):
    """The host has turned the guest away."""

    def __init__(self, refused: Refused) -> None:
        self.reason = refused.reason
        key = (
            refused.reason
            if refused.reason != "protocol"
            else "update_here"
            if refused.protocol > PROTOCOL
            else "update_host"
        )
        super().__init__(Phrase(f"net.problem.{key}"))


def explained(error: Exception, invitation: Invitation) -> Phrase:
    """What went wrong with a call, and what to do."""
    if isinstance(error, BadInput):
        problem = error.problems[0]
        return problem.sentence
    if isinstance(error, transport.OtherCertificate):
        return Phrase("net.problem.certificate")
    if isinstance(error, Malformed):
        return Phrase("net.problem.bad_host")
    return Phrase("net.problem.unreachable", where=", ".join(map(str, invitation.addresses)))


async def ask_once(invitation: Invitation, greeting: requests.Peek | requests.Browse) -> Heard:
    """Raises what `explained` can explain."""
    channel = await transport.dial(invitation)
    try:
        async with asyncio.timeout(SECONDS_TO_ANSWER):
            await channel.send(greeting.model_dump_json())
            heard = Guest().hear(await channel.receive())
    finally:
        await channel.close()
    if isinstance(heard, Refused):
        raise Turned(heard)
    return heard


def as_in(room: Room, ticket: Ticket) -> Ticket:
    seats = tuple(Player(name=each.name, colour=each.colour, bot=each.bot) for each in room.seats)
    now = ticket.but(
        game=room.game,
        phase=room.phase,
        seats=seats,
        own=room.own,
        turn=room.turn,
        round=room.round,
        is_gone=False,
    )
    now = now.but(has_record=ticket.has_record and room.phase == "over")
    return now if now == ticket else now.but(changed=datetime.now(UTC).replace(microsecond=0))


class Visit:
    """`opening` is the greeting to use until the table is known to exist."""

    def __init__(
        self,
        home: Path,
        link: Link,
        ticket: Ticket,
        opening: requests.Open | None = None,
        dial: Dial = transport.dial,
    ) -> None:
        self._home, self._link, self._ticket, self._opening, self._dial = home, link, ticket, opening, dial
        self._tickets, self._guest = Tickets(home), Guest()
        self._channel: Channel | None = None  # while it is at the table
        self._has_answered = ticket.game is not None
        self._has_left = False
        self._pause = FIRST_PAUSE

    async def run(self) -> None:
        """Until it is cancelled, or there is no point in dialling again. Then it raises BadInput."""
        await asyncio.to_thread(self._tickets.keep, self._ticket)  # the token, before any host has it
        began = monotonic()
        try:
            while True:
                try:
                    await self._call()
                except (ConnectionError, TimeoutError, Turned, Malformed) as error:
                    problem = explained(error, self._ticket.invitation)
                    if self._is_hopeless(error, monotonic() - began):
                        raise BadInput(problem) from error
                    self._link.arrive(
                        Standing("reconnecting" if self._has_answered else "connecting", problem)
                    )
                await asyncio.sleep(self._pause)
                self._pause = min(LONGEST_PAUSE, 1.5 * self._pause)
        finally:
            with suppress(BadInput):
                self._put_away()

    async def send(self, request: requests.Request) -> None:
        if self._channel:
            self._has_left |= isinstance(request, requests.Leave)
            with suppress(ConnectionError):
                await self._channel.send(request.model_dump_json())

    def _is_hopeless(self, error: Exception, seconds: float) -> bool:
        if isinstance(error, Turned):
            if error.reason in FINAL or (self._ticket.game is None and error.reason != "replaced"):
                self._ticket = self._ticket.but(is_gone=error.reason not in PASSING)
            return error.reason not in PASSING
        is_wrong = isinstance(error, Malformed | transport.OtherCertificate)
        return is_wrong or (not self._has_answered and seconds > FIRST_PATIENCE)

    def _put_away(self) -> None:
        """A ticket with its record stays, so that joining again says that the game is over."""
        ticket = self._seen().but(is_gone=self._ticket.is_gone or self._has_left)
        if ticket.is_gone and not ticket.has_record and (self._has_left or ticket.phase == "waiting"):
            self._tickets.discard(ticket)
        elif self._tickets.find(ticket.invitation):  # unless the player has had it forgotten
            self._tickets.keep(ticket)

    def _seen(self) -> Ticket:
        guest = self._guest
        return self._ticket.but(number=guest.number, seen=len(guest.steps)) if guest.number else self._ticket

    async def _call(self) -> None:
        ticket = self._ticket
        assert ticket.table
        # With no secret, one who was at the table is still known by the token, and a stranger must knock.
        hello = requests.Hello(
            table=ticket.table, secret=ticket.secret, token=ticket.token, names=ticket.names, name=ticket.name
        )
        channel, allowance = await self._dial(ticket.invitation), Allowance(*limits.ANSWERS)
        try:
            await channel.send((self._opening or hello).model_dump_json())
            async with asyncio.timeout(SECONDS_TO_ANSWER):
                text = await channel.receive()
            while allowance.spend():
                heard = self._guest.hear(text)
                if isinstance(heard, Refused):
                    raise Turned(heard)
                if isinstance(heard, Room | Knocking):
                    self._channel, self._opening, self._has_answered = channel, None, True
                    self._pause = FIRST_PAUSE
                await self._pass_on(heard)
                while len(self._link.arrivals) > limits.MOST_UNREAD:
                    await asyncio.sleep(FIRST_PAUSE)
                text = await channel.receive()
            raise Malformed("too many messages")
        finally:
            self._channel = None
            await channel.close()

    async def _pass_on(self, heard: Heard) -> None:
        link, before = self._link, self._ticket
        link.arrive(heard)
        if isinstance(heard, Room):
            self._ticket = as_in(heard, before)
        elif isinstance(heard, Synced) and heard.shared is None and heard.number == before.number:
            link.arrive(Returned(before.seen))
        elif isinstance(heard, Ended):
            game_id = await asyncio.to_thread(files.keep_record, self._home, heard.record)
            self._ticket = before.but(has_record=True)
            link.arrive(Kept(game_id))
        if self._ticket != before:
            self._ticket = self._seen()
            with suppress(BadInput):  # the token is safe already, and the rest is only for the list
                await asyncio.to_thread(self._tickets.keep, self._ticket)
