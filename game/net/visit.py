"""A guest's stay at a table: it dials, greets, listens, and dials again whenever the line drops."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from time import monotonic

from game.core.errors import BadInput
from game.core.words import Phrase
from game.net import files, limits, requests, transport
from game.net.answers import Knocking, Listed, Refusal, Refused, Room, Tables
from game.net.channel import Channel
from game.net.guest import Ended, Guest, Heard, Synced
from game.net.invitation import Invitation
from game.net.limits import RateLimit
from game.net.link import Kept, Link, Returned, Status, StatusChange
from game.net.tickets import Ticket, Tickets
from game.net.values import PROTOCOL, Malformed, Player

SECONDS_TO_REACH = 6.0  # of dialling a host that has never answered
FIRST_PAUSE, LONGEST_PAUSE = 0.2, 4.0
SECONDS_TO_ANSWER, SECONDS_TO_PART = 30.0, 1.0
PASSING = ("busy", "flood")  # refusals after which it is worth dialling again
FINAL = ("stale", "removed", "closed")  # those after which the place is no longer ours


class TurnedAway(BadInput):
    """The host has turned the guest away."""

    def __init__(self, refused: Refused) -> None:
        self.reason = refused.reason
        behind = "update_here" if refused.protocol > PROTOCOL else "update_host"
        key = behind if refused.reason == "protocol" else refused.reason
        super().__init__(Phrase(f"net.problem.{key}"))


def _explained(error: Exception, invitation: Invitation) -> Phrase:
    """What went wrong with a call, and what to do."""
    if isinstance(error, BadInput):
        return error.sentence
    if isinstance(error, transport.OtherCertificate):
        return Phrase("net.problem.certificate")
    if isinstance(error, Malformed):
        return Phrase("net.problem.bad_host")
    return Phrase("net.problem.unreachable", where=", ".join(map(str, invitation.addresses)))


async def _ask_once(
    invitation: Invitation, greeting: requests.Peek | requests.Browse, *expected: Refusal
) -> Heard:
    channel = await transport.dial(invitation)
    try:
        async with asyncio.timeout(SECONDS_TO_ANSWER):
            await channel.send(greeting.model_dump_json())
            heard = Guest().hear(await channel.receive())
    finally:
        await channel.close()
    if isinstance(heard, Refused) and heard.reason not in expected:
        raise TurnedAway(heard)
    return heard


async def browse(club: Invitation) -> tuple[Listed, ...]:
    if club.table is not None or club.secret is None:
        raise BadInput(Phrase("net.problem.table_invitation"))
    try:
        if isinstance(heard := await _ask_once(club, requests.Browse(server_secret=club.secret)), Tables):
            return heard.tables
        raise Malformed("it is not a list of tables")
    except (ConnectionError, TimeoutError, Malformed) as error:
        raise BadInput(_explained(error, club)) from error


async def peek(tickets: Tickets, ticket: Ticket) -> None:
    """Bring a ticket up to date, if its host answers."""
    assert ticket.table
    with suppress(ConnectionError, TimeoutError, Malformed, BadInput):
        heard = await _ask_once(
            ticket.invitation, requests.Peek(table=ticket.table, token=ticket.token), "stale"
        )
        if now := tickets.find(ticket.invitation):
            is_gone = isinstance(heard, Refused)
            new = _as_in(heard, now) if isinstance(heard, Room) else now.but(is_gone=is_gone)
            if new != now:
                tickets.keep(new)


def _as_in(room: Room, ticket: Ticket) -> Ticket:
    """The ticket, saying how its table stands in this room."""
    seats = tuple(Player(name=each.name, colour=each.colour, bot=each.bot) for each in room.seats)
    now = ticket.but(
        game=room.game,
        phase=room.phase,
        seats=seats,
        own=room.own,
        turn=room.turn,
        round=room.round,
        has_record=ticket.has_record and room.phase == "over",
        is_gone=False,
    )
    return now if now == ticket else now.but(changed=datetime.now(UTC).replace(microsecond=0))


class Visit:
    """The network's end of a `Link`. `opening` is the greeting to use until the table is known to exist."""

    def __init__(self, home: Path, link: Link, ticket: Ticket, opening: requests.Open | None) -> None:
        self._home, self._link, self._ticket, self._opening = home, link, ticket, opening
        self._tickets, self._guest = Tickets(home), Guest()
        self._writer = ThreadPoolExecutor(1, "tickets")  # in order, and with no message waiting for it
        self._channel: Channel | None = None  # while it is at the table
        self._is_returning = self._has_answered = ticket.game is not None
        self._is_leaving = self._was_closed_here = False
        self._pause = FIRST_PAUSE

    async def run(self, outbox: asyncio.Queue[requests.Request | None]) -> None:
        """Until None comes from the outbox. BadInput once there is no point in dialling again."""
        # The token is saved before any host has it.
        await asyncio.wrap_future(self._writer.submit(self._tickets.keep, self._ticket))
        tasks = [asyncio.create_task(self._keep_calling()), asyncio.create_task(self._forward(outbox))]
        try:
            for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                task.result()
        finally:
            for task in tasks:
                task.cancel()
            self._writer.submit(self._put_away)
            await asyncio.gather(*tasks, asyncio.to_thread(self._writer.shutdown), return_exceptions=True)

    async def _forward(self, outbox: asyncio.Queue[requests.Request | None]) -> None:
        while request := await outbox.get():
            if self._channel:
                self._is_leaving |= isinstance(request, requests.Leave)
                with suppress(ConnectionError):
                    await self._channel.send(request.model_dump_json())
        if self._is_leaving:  # only the host's answer gives the ticket up, as the game may just have begun
            await asyncio.sleep(SECONDS_TO_PART)

    async def _keep_calling(self) -> None:
        began = monotonic()
        while True:
            try:
                await self._call()
            except (ConnectionError, TimeoutError, TurnedAway, Malformed) as error:
                if isinstance(error, TurnedAway):
                    self._note_refusal(error.reason)
                if self._is_leaving:
                    return
                problem = _explained(error, self._ticket.invitation)
                if self._is_hopeless(error, monotonic() - began):
                    raise BadInput(problem) from error
                status: Status = "reconnecting" if self._has_answered else "connecting"
                self._link.arrive(StatusChange(status, problem))
            await asyncio.sleep(self._pause)
            self._pause = min(LONGEST_PAUSE, 1.5 * self._pause)

    def _note_refusal(self, reason: Refusal) -> None:
        was_never_in = self._ticket.game is None and reason not in ("replaced", *PASSING)
        if reason in FINAL or was_never_in:
            self._ticket = self._ticket.but(is_gone=True)
        self._was_closed_here = reason == "closed" and self._ticket.is_hosted_here

    def _is_hopeless(self, error: Exception, seconds: float) -> bool:
        if isinstance(error, TurnedAway):
            return error.reason not in PASSING
        is_wrong = isinstance(error, Malformed | transport.OtherCertificate)
        return is_wrong or (not self._has_answered and seconds > SECONDS_TO_REACH)

    def _put_away(self) -> None:
        """A ticket with its record stays, so that joining again says that the game is over."""
        ticket = self._seen()
        is_no_news = self._is_leaving or self._was_closed_here or ticket.phase == "waiting"
        if ticket.is_gone and is_no_news and not ticket.has_record:
            self._tickets.discard(ticket)
        else:
            self._renew(ticket)

    def _renew(self, ticket: Ticket) -> None:
        if self._tickets.find(ticket.invitation):  # unless the player has had it forgotten
            self._tickets.keep(ticket)

    def _seen(self) -> Ticket:
        guest = self._guest
        return self._ticket.but(number=guest.number, seen=len(guest.steps)) if guest.number else self._ticket

    async def _call(self) -> None:
        ticket = self._ticket
        hello = requests.Hello(**ticket.model_dump(include={"table", "secret", "token", "names", "name"}))
        channel, rate_limit = await transport.dial(ticket.invitation), RateLimit(*limits.ANSWERS)
        self._has_answered = True
        try:
            await channel.send((self._opening or hello).model_dump_json())
            async with asyncio.timeout(SECONDS_TO_ANSWER):
                text = await channel.receive()
            while rate_limit.spend():
                heard = self._guest.hear(text)
                if isinstance(heard, Refused):
                    raise TurnedAway(heard)
                if isinstance(heard, Room | Knocking):
                    self._channel, self._opening, self._pause = channel, None, FIRST_PAUSE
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
            self._ticket = _as_in(heard, before)
        elif isinstance(heard, Synced):
            if self._is_returning:
                link.arrive(Returned(before.seen if heard.number == before.number else 0))
            self._ticket, self._is_returning = self._seen(), False
        elif isinstance(heard, Ended):
            game_id = await asyncio.to_thread(files.keep_record, self._home, heard.record)
            self._ticket = before.but(has_record=True)
            await asyncio.wrap_future(self._writer.submit(self._tickets.keep, self._seen()))
            link.arrive(Kept(game_id))  # only now, since the table may close once we leave it
        if self._ticket != before:
            self._ticket = self._seen()
            self._writer.submit(self._renew, self._ticket)  # if it fails, only the list is behind
