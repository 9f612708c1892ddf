"""The Join screen's list: this computer's own tables, its clubs with theirs, and those nearby."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.net.invitation import Invitation
from game.net.nearby import Found
from game.net.tickets import Ticket
from scenes.app.app import App
from scenes.app.dialog import Message
from scenes.net import calling
from scenes.net.clubs import Club
from scenes.net.own_tables import OwnTables
from scenes.net.rows import Choice, Listing


class TableList:
    """The rows, kept up to date. `join` is given a chosen table's invitation, and whether only to watch."""

    def __init__(self, app: App, join: Callable[[Invitation, bool], None]) -> None:
        self._app, self._join, self._own = app, join, OwnTables(app)
        self._clubs: list[Club] = []
        self.follow_clubs()

    def add_club(self, invitation: Invitation) -> None:
        others = [each for each in self._clubs if each.invitation.key != invitation.key]
        self._clubs = [Club(invitation, is_new=True), *others]

    def follow_clubs(self) -> None:
        """List the clubs that the home knows now, and those that have just been pasted."""
        known = {each.invitation.key: each.invitation for each in self._app.network.clubs()}
        self._clubs = [each for each in self._clubs if each.is_new or each.invitation.key in known]
        listed = {each.invitation.key for each in self._clubs}
        self._clubs += [Club(invitation) for key, invitation in known.items() if key not in listed]

    def update(self) -> None:
        self._own.update()
        for club in self._clubs.copy():
            if club.update(self._app) and club.is_new:
                club.is_new = False
                if club.problem:
                    self._clubs.remove(club)
                    self._explain(club)

    def listings(self, found: Iterable[Found], only_watches: bool) -> list[Listing]:
        """Each table once: first where it is our turn, and then those nearby."""
        nearby = {each.invitation.key: each for each in found}
        own = (self._own_table(each, nearby.get(each.invitation.key)) for each in self._own.tickets)
        at_clubs = (listing for club in self._clubs for listing in self._at_club(club, only_watches))
        by_key: dict[str, Listing] = {}
        for listing in (*own, *at_clubs, *(self._nearby(each, only_watches) for each in nearby.values())):
            by_key.setdefault(listing.key, listing)
        return sorted(by_key.values(), key=lambda each: (not each.is_urgent, each.key not in nearby))

    def _own_table(self, ticket: Ticket, found: Found | None) -> Listing:
        listing = self._own.listing(ticket)
        if found and listing.first and not ticket.is_hosted_here:  # whose address may have changed
            press = partial(calling.join, self._app, found.invitation, ticket.names, ticket.name)
            return listing._replace(first=listing.first._replace(press=press))
        return listing

    def _open_table(
        self, invitation: Invitation, game: str, free: int, place: str, detail: str, only_watches: bool
    ) -> Listing:
        words = self._app.words
        sit = Choice("sit", words("online.row.sit"), "play", partial(self._join, invitation, False))
        watch = Choice("watch", words("online.row.watch"), "eye", partial(self._join, invitation, True))
        heading = words("online.row.free", count=free) if free else words("online.row.full")
        first = sit if free and not only_watches else None
        return Listing(invitation.key, game, heading, place, detail, first, watch)

    def _nearby(self, found: Found, only_watches: bool) -> Listing:
        words = self._app.words
        place, detail = words("online.row.nearby"), words("online.row.words", words=found.invitation.words)
        listing = self._open_table(found.invitation, found.game, found.free, place, detail, only_watches)
        if found.has_owner:
            return listing
        detail += "\n" + words("online.row.by_invitation")
        return listing._replace(first=None, second=None, detail=detail)

    def _at_club(self, club: Club, only_watches: bool) -> Iterator[Listing]:
        words, host = self._app.words, club.invitation.addresses[0].host
        state = "silent" if club.problem else "ready" if club.has_answered else "calling"
        why = Choice("why", words("online.club.why"), "help", partial(self._explain, club))
        forget = Choice("forget", words("online.row.forget"), "close", partial(self._ask_to_forget, club))
        choices = why if club.problem else None, None if club.is_new else forget
        heading, detail = words("online.host.club"), words(f"online.club.{state}")
        yield Listing(club.invitation.key, None, heading, host, detail, *choices)
        for invitation, table in sorted(club.tables, key=lambda each: not each[1].free):
            names = ", ".join(table.names)
            yield self._open_table(invitation, table.game, table.free, host, names, only_watches)

    def _explain(self, club: Club) -> None:
        self._app.push(Message(self._app, "online.no_club", cause=club.problem))

    def _ask_to_forget(self, club: Club) -> None:
        self._own.ask_to_forget(Ticket.to(club.invitation))
