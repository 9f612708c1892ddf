"""The clubs that this computer knows, and their tables, asked for again and again while a list shows them."""

from concurrent.futures import Future
from dataclasses import dataclass, field

from game.core.errors import BadInput
from game.core.words import Phrase
from game.net.answers import Listed
from game.net.invitation import Invitation
from scenes.app.app import App

SECONDS_BETWEEN_CALLS = 8

Tables = list[tuple[Invitation, Listed]]


@dataclass
class Club:
    invitation: Invitation
    tables: Tables = field(default_factory=list)
    problem: Phrase | str | None = None
    has_answered: bool = False
    is_new: bool = False  # just pasted, so a problem with it is told at once
    _asking: Future[Tables] | None = None
    _due: float = 0

    def update(self, app: App) -> bool:
        """Whether a call has just ended."""
        if self._asking is None and app.time >= self._due:
            self._asking = app.network.browse(self.invitation)
        if self._asking is None or not self._asking.done():
            return False
        try:
            self.tables, self.problem, self.has_answered = self._asking.result(), None, True
        except BadInput as error:
            self.tables, self.problem = [], error.sentence
        self._asking, self._due = None, app.time + SECONDS_BETWEEN_CALLS
        return True
