"""Running a match for its clients."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from game.bots import LEVELS, STAND_IN
from game.core.chance import stream
from game.core.errors import BadInput
from game.jobs import JobFailed
from game.play.bot_turns import BotTurns
from game.play.client import Client
from game.play.match import Match, Step
from game.play.messages import (
    BotFailure,
    HandOver,
    Play,
    Rename,
    Request,
    Resign,
    TakeBack,
    TookHint,
    Undo,
    Update,
)
from game.play.notes import departures_of, notes_of
from game.play.rematch import Rematch
from game.play.secrecy import EVERY_PERSON, Access, seen_steps, seen_view
from game.storage.autosave import Autosave


@dataclass
class _Connection:
    client: Client
    access: Access


class Host:
    """The referee: it alone holds the match. It takes clients' requests, runs the bots, and saves.

    Every change raises `revision`. A request, or a bot's answer, for an older one is dropped.
    Lessons, puzzles and replays are hosts that say otherwise what is `due`.
    """

    def __init__(
        self,
        match: Match,
        start_saving: Callable[[], Autosave] | None = None,
        *,
        revision: int = 0,
        allows_hints: bool = True,
        bot_seed: int | None = None,
    ) -> None:
        """Without a `bot_seed`, the match's own seed decides how its bots play."""
        self.match = match
        self.revision = revision
        self.bots = BotTurns()
        self.autosave: Autosave | None = None  # from the first change on
        self._start_saving = start_saving
        self._connections: list[_Connection] = []
        self._allows_hints, self._bot_seed = allows_hints, bot_seed
        self._consents: set[int] = set()

    # Clients.

    def connect(self, access: Access = EVERY_PERSON) -> Client:
        if access.sees_all and not self.is_finished:
            raise BadInput("only a finished game shows what was hidden")
        first = self._update(access, is_sync=True)
        client = Client(self.match.setup.box, first, plays=access.plays, sees_all=access.sees_all)
        self._connections.append(_Connection(client, access))
        return client

    def disconnect(self, client: Client) -> None:
        self._connections = [each for each in self._connections if each.client is not client]

    @property
    def is_finished(self) -> bool:
        return self.match.is_over

    def poll(self) -> None:
        """Carry out what the clients have asked. What a client may not do changes nothing."""
        for connection in self._connections:
            while connection.client.outbox:
                revision, request = connection.client.outbox.popleft()
                is_current = revision == self.revision or isinstance(request, TookHint)
                is_open = not self.match.is_over or isinstance(request, Rename)
                if connection.access.plays and is_current and is_open:
                    self._answer(request, connection.access)

    def _answer(self, request: Request, access: Access) -> None:
        match, own = self.match, self._own(access)
        match request:
            case Play(action, is_automatic) if match.state.current_player in own:
                if match.state.why_not(action) is None:
                    match.automatic |= {len(match.steps)} if is_automatic else set()
                    self.play(action)
            case Undo() if self._can_undo(access):
                match.undo()
                self._changed()
            case TakeBack(agrees) if own and match.take_back_point() is not None:
                self._vote(own, agrees)
            case TookHint(seat) if seat in own and self._allows_hints:
                match.note_hint(seat)
                self.save()  # no new revision, which would put the hint out of date
            case Rename(seat, name) if self._may_reseat(access, seat):
                self._reseat(partial(match.rename, seat, name))
            case HandOver(seat, bot, name) if self._may_reseat(access, seat):
                if seat in match.contenders and bot in (None, *LEVELS):  # no client chooses what code runs
                    self.hand_over(seat, bot, name)
            case Resign(seat) if seat in own:
                match.resign(seat, STAND_IN)
                self._changed()

    def hand_over(self, seat: int, bot: str | None, name: str | None = None) -> None:
        self._reseat(lambda: self.match.hand_over(seat, bot, name))

    def _reseat(self, change: Callable[[], None]) -> None:
        """What changes nothing keeps the revision, or one player could outdate all of another's moves."""
        seats = list(self.match.seats)
        change()
        if self.match.seats != seats:
            self._changed()

    def _own(self, access: Access) -> tuple[int, ...]:
        seats = access.seats_in(self.match) if access.plays else ()
        return tuple(seat for seat in seats if seat in self.match.people)

    def _may_reseat(self, access: Access, seat: int) -> bool:
        return seat in (range(len(self.match.seats)) if access.seats is None else access.seats)

    # Moves.

    def due(self) -> Hashable | None:
        """The move that is ready to be made with no person's say. Whoever sets the pace then calls `play`."""
        match, seat = self.match, self.match.state.current_player
        if match.is_over or (level := match.seats[seat].bot) is None:
            return None
        seed = stream(match.setup.seed if self._bot_seed is None else self._bot_seed, f"seat {seat}")
        try:
            return self.bots.choice((match.id, self.revision), level, seed, match.state.view(seat))
        except JobFailed as failure:
            name = match.seats[seat].name
            match.hand_over(seat, None if level == STAND_IN else STAND_IN, why="bot_failure")
            self._changed(failure=BotFailure(name, failure.cause))
            return None

    def play(self, action: Hashable) -> None:
        self.match.update_bot(self.match.state.current_player)
        self._changed(self.match.play(action))

    def load(self, match: Match) -> None:
        """Go to another position of the same game."""
        self.match = match
        self._changed()

    def rematch(self) -> Rematch:
        return Rematch.of(self.match)

    # Going back.

    def _can_undo(self, access: Access) -> bool:
        return self.match.can_undo and self.match.steps[-1].seat in self._own(access)

    def _vote(self, seats: tuple[int, ...], agrees: bool) -> None:
        self._consents = self._consents.union(seats) if agrees else set()
        if not self._consents.issuperset(self.match.people):
            self._publish(is_sync=False)  # no new revision, or one of two answers sent at once would be lost
            return
        self.match.take_back()
        self._changed()

    # Telling and saving.

    def _changed(self, step: Step | None = None, failure: BotFailure | None = None) -> None:
        self.revision += 1
        self._consents = set()
        self.bots.cancel()
        self.save()
        self._publish(step, failure, is_sync=step is None)

    def _publish(self, step: Step | None = None, failure: BotFailure | None = None, *, is_sync: bool) -> None:
        for connection in self._connections:
            connection.client.inbox.append(self._update(connection.access, step, failure, is_sync=is_sync))

    def _update(
        self, access: Access, step: Step | None = None, failure: BotFailure | None = None, *, is_sync: bool
    ) -> Update:
        match, own = self.match, self._own(access)
        point = match.take_back_point() if own and not match.is_over else None
        return Update(
            revision=self.revision,
            seats=tuple(match.seats),
            own=own,
            view=seen_view(match, access),
            step=step and seen_steps(match, access, [step])[0],
            history=seen_steps(match, access, match.steps) if is_sync else None,
            notes=notes_of(match),
            departures=departures_of(match),
            practice=match.practice,
            resigned=tuple(match.resigned),
            result=match.result(),
            can_undo=self._can_undo(access),
            take_back_seat=None if point is None else match.steps[point].seat,
            consents=tuple(sorted(self._consents)),
            bot_failure=failure,
            allows_hints=self._allows_hints,
        )

    def save(self) -> None:
        if self._start_saving:
            self.autosave = self.autosave or self._start_saving()
            self.autosave.save(self.match)

    def close(self) -> None:
        """Returns when the bots have stopped and every save is written."""
        self.bots.close()
        if self.autosave:
            self.autosave.close()
