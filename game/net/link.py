"""A window's line to one table. Nothing here waits, but for `wait`."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from threading import Event
from typing import Literal, NamedTuple

from game.core.words import Phrase
from game.net import answers, limits, requests
from game.net.answers import Room
from game.net.guest import Ended, Heard, Recalled, Synced
from game.net.invitation import Invitation
from game.net.values import ChatLine
from game.play.client import Client
from game.play.match import Match
from game.play.messages import Play, TookHint, Undo, Update

Status = Literal["connecting", "knocking", "connected", "reconnecting", "ended"]


@dataclass(frozen=True)
class Began:
    """There is a new `client`: the game has started, we have come back to it, or it is a rematch."""


@dataclass(frozen=True)
class Missed:
    """These steps were made while we were away. `Link.recall` shows them."""

    steps: range


@dataclass(frozen=True)
class Declined:
    """Something that we asked for was not done."""

    why: Phrase


News = Began | Missed | Declined | Recalled | ChatLine

# From the network's thread, besides what the guest has heard.


class StatusChange(NamedTuple):
    status: Status
    problem: Phrase | None = None


class Kept(NamedTuple):
    """The finished game is in the library."""

    game_id: str


class Returned(NamedTuple):
    """We are back at a game, of which an earlier visit saw so many steps."""

    seen: int


Arrival = Heard | StatusChange | Kept | Returned | Invitation


class Link:
    """A table as its window knows it. Call `poll` once a frame: its fields change only then."""

    def __init__(self) -> None:
        self.status: Status = "connecting"
        self.problem: Phrase | None = None  # why it has ended, is reconnecting, or stands still
        self.invitation: Invitation | None = None  # to pass on, if it has a secret
        self.room: Room | None = None
        self.chat: deque[ChatLine] = deque(maxlen=limits.MOST_LINES)
        self.client: Client | None = None  # from the start of a game
        self.match: Match | None = None  # a finished game, whole
        self.game_id: str | None = None  # of that game, in the library
        self._revision = 0
        self._awaited: requests.GameRequest | None = None
        # For the network's thread.
        self.arrivals: deque[Arrival] = deque()
        self._has_arrivals = Event()
        self.post: Callable[[requests.Request], None] = lambda request: None
        self.hang_up: Callable[[], None] = lambda: None

    @property
    def is_awaiting(self) -> bool:
        """Whether an action or an undo is on its way. It is sent again after a drop; others are ignored."""
        return self._awaited is not None

    def poll(self) -> list[News]:
        """Sends what the client has asked, and puts the host's updates in its inbox."""
        news: list[News] = []
        self._send_for_client(news)
        self._has_arrivals.clear()
        while self.arrivals and not (self.client and len(self.client.inbox) > limits.MOST_UNREAD):
            self._take(self.arrivals.popleft(), news)
        return news

    def wait(self, seconds: float) -> None:
        """Until there is something to poll for, where there are no frames."""
        self._has_arrivals.wait(seconds)

    def ask(self, request: requests.TableRequest) -> None:
        """Unless it is connected, nothing happens."""
        self.post(request)

    def say(self, text: str) -> None:
        self.ask(requests.Say(text=text.encode(errors="replace").decode()[: limits.LONGEST_LINE]))

    def recall(self, steps: range) -> None:
        """`Recalled` follows, with at most the last `MOST_RECALLED` of them."""
        self.ask(requests.Recall(start=max(steps.start, steps.stop - limits.MOST_RECALLED), stop=steps.stop))

    def close(self) -> None:
        """The seat stays ours, and the game stays in `Network.games`."""
        self.hang_up()

    def leave(self) -> None:
        """Give the place up for good, and close. A player in mid-game only closes."""
        if self.room and not (self.room.phase == "playing" and self.room.own):
            self.ask(requests.Leave())
        self.hang_up()

    def arrive(self, arrival: Arrival) -> None:
        """Called on the network's thread."""
        self.arrivals.append(arrival)
        self._has_arrivals.set()

    def _send_for_client(self, news: list[News]) -> None:
        while self.client and self.client.outbox:
            revision, request = self.client.outbox.popleft()
            if revision != self._revision and not isinstance(request, TookHint):
                continue
            sent = requests.to_wire(revision, request)
            if isinstance(request, Play | Undo):
                if not self._awaited:
                    self._awaited = sent
                    self.post(sent)
            elif self.status == "connected":
                self.post(sent)
            else:
                news.append(Declined(Phrase("net.declined.offline")))

    def _take(self, arrival: Arrival, news: list[News]) -> None:
        match arrival:
            case StatusChange():
                self.status, self.problem = arrival
            case Invitation():
                self.invitation = arrival
            case answers.Knocking():
                self.status, self.problem = "knocking", None
            case answers.Unsaved():
                self.problem = Phrase("net.problem.host_cannot_save")
            case Room():
                self.room, self.status, self.problem = arrival, "connected", None
            case answers.Chat(lines=lines):
                fresh = [each for each in lines if not self.chat or each.number > self.chat[-1].number]
                self.chat += fresh
                news += fresh
            case answers.Declined(request=request, revision=revision, reason=reason):
                if self._awaited and (request, revision) == (self._awaited.type, self._awaited.revision):
                    self._awaited = None
                if reason != "outdated" and request != "hint":  # which call for nothing from the player
                    news.append(Declined(Phrase(f"net.declined.{reason}")))
            case Synced():
                self._sync(arrival, news)
            case Returned(seen) if self.client and seen < len(self.client.steps):
                news.append(Missed(range(seen, len(self.client.steps))))
            case Update() if self.client:
                self._note_revision(arrival.revision)
                self.client.inbox.append(arrival)
            case Recalled():
                news.append(arrival)
            case Ended():
                self.match = arrival.match
            case Kept():
                self.game_id = arrival.game_id

    def _sync(self, synced: Synced, news: list[News]) -> None:
        update = synced.update
        self._note_revision(update.revision)
        if self.client is None or synced.shared is None:
            self.client = Client(synced.box, update, plays=bool(self.room and self.room.own), sees_all=False)
            self.match = self.game_id = None
            news.append(Began())
        else:
            self.client.inbox.append(update)
            if missed := range(synced.shared, len(update.history or ())):
                news.append(Missed(missed))
        if self._awaited:
            self.post(self._awaited)

    def _note_revision(self, revision: int) -> None:
        self._revision = revision
        if self._awaited and self._awaited.revision != revision:
            self._awaited = None
