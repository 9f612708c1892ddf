"""A hosted table: its waiting room, and then its game. It knows no socket, no disk and no thread.

Whoever drives it makes a change, saves it, and only then calls `telling.publish`.
"""

from collections.abc import Callable
from dataclasses import replace
from hmac import compare_digest
from secrets import randbits
from time import monotonic

from game import bots, catalog
from game.net import limits, requests
from game.net.answers import Knocking, Refusal, Refused
from game.net.peer import Decline, Peer, Refuse
from game.net.plan import Plan
from game.net.roster import Member, Roster, digest
from game.net.values import Phase, fitted
from game.play import seating
from game.play.host import Host
from game.play.match import Match
from game.play.records import Record


class Table:
    def __init__(self, roster: Roster, match: Match, clock: Callable[[], float] = monotonic) -> None:
        self.roster, self.clock = roster, clock
        self.peers: list[Peer] = []
        self.knocking: list[Peer] = []
        self.farewells: list[tuple[Peer, Refusal]] = []  # to be told once the change is saved
        self.lend_votes: set[int] = set()
        self.rematch_votes: set[int] = set()  # of those who are here, so that none starts unseen
        self.is_closed = False
        self.host = self._host_of(match)
        self._moved_at = self._mover_left_at = clock()

    @classmethod
    def opened(cls, plan: Plan, table: str, secret: str, token: str | None) -> "Table":
        """BadInput if the plan cannot be played."""
        roster = Roster.of(plan, table, secret, token)
        return cls(roster, Match(plan.setup(), roster.named_seats()))

    @property
    def match(self) -> Match:
        return self.host.match

    @property
    def phase(self) -> Phase:
        return "waiting" if not self.roster.has_started else "over" if self.match.is_over else "playing"

    @property
    def connected(self) -> set[int]:
        return {peer.member.id for peer in self.peers if peer.member}

    @property
    def is_bots_turn(self) -> bool:
        is_bot = self.match.seats[self.match.state.current_player].bot is not None
        return is_bot and self.phase == "playing" and not self.is_closed

    def record(self) -> Record:
        return replace(self.match.record(), played=self.roster.played)

    # Coming and going.

    def enter(self, peer: Peer, hello: requests.Hello) -> None:
        """Raises Refuse, having changed nothing."""
        roster = self.roster
        if self.is_closed:
            raise Refuse("stale")
        member = roster.bearer(hello.token) or self._newcomer(hello)
        for other in [*self.peers, *self.knocking]:
            if other.member and other.member.digest == member.digest:
                self._send_away(other, "replaced")
        peer.member, peer.wants_legal = member, hello.wants_legal
        if member not in roster.members:
            self.knocking.append(peer)
            peer.send(Knocking())
            return
        self.peers.append(peer)
        if hello.names and not member.names and roster.free_seats:  # an onlooker now wants to play
            peer.member = member.model_copy(update={"names": hello.names})
            roster.members[roster.members.index(member)] = peer.member
            roster.seat_all(peer.member)
        for seat in roster.seats_of(member):
            if roster.chairs[seat].is_lent and self.phase == "playing":
                self.host.hand_over(seat, None, self.match.seats[seat].name)

    def _newcomer(self, hello: requests.Hello) -> Member:
        roster = self.roster
        if hello.secret is None and not roster.options.is_listed:
            raise Refuse("stale")
        if hello.secret is not None and not compare_digest(hello.secret, roster.secret):
            raise Refuse("stale")
        must_knock = hello.secret is None or roster.is_guarded
        if must_knock and roster.owner is None:
            raise Refuse("no_owner")
        if len(hello.names) > len(roster.free_seats):
            raise Refuse("full")
        others = [each for each in self.knocking if each.member and each.member.digest != digest(hello.token)]
        has_room = len(others) < limits.MOST_KNOCKING if must_knock else self._make_room()
        if not has_room:
            raise Refuse("crowded")
        member = roster.newcomer(hello.token, hello.names, hello.name)
        if not must_knock:
            roster.members.append(member)
            roster.seat_all(member)
        return member

    def _make_room(self) -> bool:
        """Whether one more member fits. An onlooker who has gone is forgotten if its place is needed."""
        roster = self.roster
        kept = roster.players | self.connected
        gone = [each for each in roster.members if each.id not in kept and not each.is_owner]
        if len(roster.members) >= limits.MOST_MEMBERS and gone:
            roster.drop(gone[0])
        return len(roster.members) < limits.MOST_MEMBERS

    def exit(self, peer: Peer) -> None:
        if peer in self.peers and peer.member and peer.member.id == self._mover:
            self._mover_left_at = self.clock()
        self.peers = [each for each in self.peers if each is not peer]
        self.knocking = [each for each in self.knocking if each is not peer]
        if peer.client:
            self.host.disconnect(peer.client)

    def leave(self, member: Member) -> None:
        if self.phase == "playing" and member.id in self.roster.players:
            raise Decline
        if self.phase == "waiting" and member.is_owner:
            self.close()
        else:
            self._drop(member, "closed")

    def close(self) -> None:
        self.is_closed = True
        for peer in [*self.peers, *self.knocking]:
            self._send_away(peer, "closed")

    def _drop(self, member: Member, reason: Refusal) -> None:
        if member in self.roster.members:
            self.roster.drop(member)
        for peer in [*self.peers, *self.knocking]:
            if peer.member == member:
                self._send_away(peer, reason)

    def _send_away(self, peer: Peer, reason: Refusal) -> None:
        self.exit(peer)
        self.farewells.append((peer, reason))

    def say_farewells(self) -> None:
        while self.farewells:
            peer, reason = self.farewells.pop()
            peer.send(Refused(reason=reason))

    # The owner's part.

    def manage(self, request: requests.OwnerRequest) -> None:
        roster, is_waiting = self.roster, self.phase == "waiting"
        seats = range(len(roster.chairs))
        match request:
            case requests.Admit(member=number) if (peer := self._knocker(number)) and self._make_room():
                assert peer.member
                self.knocking.remove(peer)
                self.peers.append(peer)
                roster.members.append(peer.member)
                roster.seat_all(peer.member)
            case requests.Remove(member=number) if (peer := self._knocker(number)) and peer.member:
                self._drop(peer.member, "removed")
            case requests.Remove(member=number) if (member := roster.member(number)) and not member.is_owner:
                if number in roster.players and not is_waiting:  # who is owed the game and its record
                    raise Decline
                roster.is_guarded = True
                self._drop(member, "removed")
            case requests.Assign(seat=seat, member=None, bot=bot) if is_waiting and seat in seats:
                if bot not in (None, *bots.LEVELS):
                    raise Decline
                roster.sit(seat, None, bot=bot)
            case requests.Assign(seat=seat, member=number, bot=None) if is_waiting and seat in seats:
                if (member := roster.member(number)) is None:
                    raise Decline
                roster.sit(seat, member)
            case requests.Swap(seat=seat, other=other) if is_waiting and max(seat, other) in seats:
                roster.swap(seat, other)
            case requests.Start() if is_waiting and not roster.free_seats:
                self._start()
            case _:
                raise Decline

    def _knocker(self, number: int) -> Peer | None:
        return next((peer for peer in self.knocking if peer.member and peer.member.id == number), None)

    # Votes.

    @property
    def _mover(self) -> int | None:
        return self.roster.chairs[self.match.state.current_player].member

    @property
    def seconds_until_lendable(self) -> float | None:
        """None unless it is a person's turn."""
        if self.phase != "playing" or self.is_bots_turn:
            return None
        due = self._moved_at + limits.LEND_WHEN_IDLE
        if self._mover not in self.connected:
            due = min(due, max(self._moved_at, self._mover_left_at) + limits.LEND_WHEN_AWAY)
        return max(0, due - self.clock())

    @property
    def lendable(self) -> int | None:
        return self.match.state.current_player if self.seconds_until_lendable == 0 else None

    @property
    def _lenders(self) -> set[int | None]:
        """Those who must agree: every other person who is here."""
        people = {self.roster.chairs[seat].member for seat in self.match.people}
        return (people & self.connected) - {self._mover}

    def vote_to_lend(self, member: Member, seat: int, agrees: bool) -> None:
        if seat != self.lendable or member.id not in self._lenders:
            raise Decline
        self.lend_votes = self.lend_votes | {member.id} if agrees else set()

    def vote_for_rematch(self, member: Member, agrees: bool) -> None:
        if self.phase != "over" or member.id not in self.roster.players:
            raise Decline
        self.rematch_votes = self.rematch_votes | {member.id} if agrees else self.rematch_votes - {member.id}

    # What follows by itself.

    def settle(self) -> None:
        """Call after every change, before saving."""
        roster = self.roster
        self._note_moves()
        if (seat := self.lendable) is None:
            self.lend_votes = set()
        elif self._lenders and self._lenders <= self.lend_votes:
            self.host.hand_over(seat, bots.STAND_IN, self.match.seats[seat].name)
            roster.mark_lent(seat, True)
        self.rematch_votes &= self.connected
        if self.phase == "over" and roster.players and roster.players <= self.rematch_votes:
            self._deal_again()
        if self.phase == "waiting" and roster.options.starts_itself and not roster.free_seats:
            self._start()
        self._note_moves()
        if self.phase == "over" and not (roster.players or self.peers):
            self.close()

    def _note_moves(self) -> None:
        if self.roster.revision != self.host.revision:
            self.roster.revision, self._moved_at, self.lend_votes = self.host.revision, self.clock(), set()
            for seat, chair in enumerate(self.roster.chairs):
                if chair.is_lent and seat in self.match.people:
                    self.roster.mark_lent(seat, False)

    def _start(self) -> None:
        self.roster.has_started, self._moved_at = True, self.clock()
        self.host = self._host_of(Match(self.match.setup, self.roster.named_seats()))

    def _deal_again(self) -> None:
        """The seats move on by one. If a player has left, the waiting room opens for another."""
        roster, last = self.roster, self.match
        chairs = [chair.model_copy(update={"is_lent": False}) for chair in roster.chairs]
        for number in last.people:  # who keep a name that they took during the game
            if chairs[number].member:
                name = fitted(seating.typed_name(last.seats[number]))
                chairs[number] = chairs[number].model_copy(update={"name": name})
        roster.chairs, self.rematch_votes, roster.has_started = seating.from_seat(1, chairs), set(), False
        roster.number, roster.revision = roster.number + 1, roster.revision + 1
        setup = replace(last.setup, head_start=tuple(seating.from_seat(1, last.setup.head_start)))
        self.host = self._host_of(Match(catalog.dealt_in_secret(setup), roster.named_seats()))
        for peer in self.peers:
            peer.client, peer.has_record = None, False
        if not roster.free_seats:
            self._start()
        elif roster.owner is None:
            roster.options = roster.options.model_copy(update={"starts_itself": True})

    def _host_of(self, match: Match) -> Host:
        roster = self.roster
        return Host(match, revision=roster.revision, allows_hints=roster.options.hints, bot_seed=randbits(64))
