"""The tables where this computer has a place, kept up to date while a list shows them."""

from concurrent.futures import Future
from functools import partial

from game.core.errors import BadInput
from game.core.words import Words
from game.net.tickets import Ticket
from game.storage.entries import EVERY_GAME, Filter
from scenes.app.app import App
from scenes.app.dialog import Question
from scenes.app.problem_sheet import ProblemSheet
from scenes.net.calling import resume
from scenes.net.rows import Choice, Listing
from scenes.table.log import shortened

SECONDS_BETWEEN_CALLS = 15


class OwnTables:
    """This computer's tickets, as rows. It only dials out, to hosts that the player has joined."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.tickets = app.network.games()
        self._clubs = {each.fingerprint for each in app.network.clubs()}
        self._asking: Future[list[Ticket]] | None = None
        self._due = app.time

    def update(self) -> bool:
        """Whether the list may have changed."""
        if self._asking and self._asking.done():
            self._asking, self._due = None, self._app.time + SECONDS_BETWEEN_CALLS
            self.tickets = self._app.network.games()
            return True
        if self.tickets and not self._asking and self._app.time >= self._due:
            self._asking = self._app.network.refresh_games()
        return False

    def listings(self, wanted: Filter = EVERY_GAME) -> list[Listing]:
        return [self.listing(each) for each in self.tickets if _matches(each, wanted)]

    def listing(self, ticket: Ticket) -> Listing:
        words = self._app.words
        go = "record" if ticket.phase == "over" else "return"
        detail = words("table.round", round=max(1, ticket.round)) if ticket.phase == "playing" else ""
        is_at_club = ticket.fingerprint in self._clubs
        place = "hosted_here" if ticket.is_hosted_here else "at_club" if is_at_club else "at_friend"
        return Listing(
            ticket.invitation.key,
            ticket.game,
            _heading(words, ticket),
            words(f"online.row.{place}"),
            " · ".join(filter(None, (detail, words("online.row.elsewhere")))),
            None
            if ticket.is_gone
            else Choice(go, words(f"online.row.{go}"), "play", partial(resume, self._app, ticket)),
            Choice("forget", words("online.row.forget"), "close", partial(self.ask_to_forget, ticket)),
            [player.seat for player in ticket.seats],
            ticket.turn,
            ticket.is_my_turn,
        )

    def ask_to_forget(self, ticket: Ticket) -> None:
        kind = "club" if ticket.table is None else "hosted" if ticket.is_hosted_here else "table"
        self._app.push(Question(self._app, f"online.ask_forget.{kind}", partial(self._forget, ticket)))

    def _forget(self, ticket: Ticket) -> None:
        app = self._app
        try:
            app.network.forget(ticket)
        except BadInput as error:
            app.push(ProblemSheet(app, "library.failed", error.problems))
        self.tickets = app.network.games()
        if app.top:
            app.top.uncover()


def _matches(ticket: Ticket, wanted: Filter) -> bool:
    has_name = any(wanted.search.strip().casefold() in player.name.casefold() for player in ticket.seats)
    return (
        has_name and wanted.game in (None, ticket.game) and wanted.is_over in (None, ticket.phase == "over")
    )


def _heading(words: Words, ticket: Ticket) -> str:
    if ticket.is_gone:
        return words("online.row.gone")
    if ticket.is_my_turn:
        return words("table.your_turn")
    if ticket.turn is not None and ticket.turn < len(ticket.seats):
        return words("table.turn_of", name=shortened(ticket.seats[ticket.turn].name))
    return words("library.finished" if ticket.phase == "over" else "online.room.title")
