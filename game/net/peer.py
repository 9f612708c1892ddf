"""One connection to a table, as the table sees it."""

from collections import deque
from collections.abc import Callable

from game.net.answers import Answer, Objection, Refusal, Refused, Room
from game.net.limits import MOST_UNREAD
from game.net.roster import Member
from game.play.client import Client


class Refuse(Exception):
    """The connection is to end, for this reason."""

    def __init__(self, reason: Refusal, text: str = "") -> None:
        self.answer = Refused(reason=reason, text=text[:1000])


class Decline(Exception):
    """The request is to change nothing, for this reason."""

    def __init__(self, reason: Objection = "not_allowed", text: str = "") -> None:
        self.reason, self.text = reason, text[:1000]


class Peer:
    """A guest's connection. Messages wait in `mail` for whatever carries them, which `on_mail` wakes."""

    def __init__(self, on_mail: Callable[[], object] = lambda: None) -> None:
        self.mail: deque[str] = deque()
        self.is_dismissed = False  # it gets what is in its mail, and no more
        self.member: Member | None = None
        self.wants_legal = False
        # What it has been told.
        self.client: Client | None = None
        self.room: Room | None = None
        self.last_line = 0
        self.has_record = False
        self._on_mail = on_mail

    def send(self, answer: Answer) -> None:
        if not self.is_dismissed:
            self.mail.append(answer.model_dump_json())
            self.is_dismissed = isinstance(answer, Refused)
            if len(self.mail) > MOST_UNREAD:
                self.mail.clear()
                self.is_dismissed = True
            self._on_mail()

    def dismiss(self) -> None:
        self.is_dismissed = True
        self._on_mail()
