"""A match: what undo, take-backs, results and records need."""

from collections.abc import Hashable, Sequence
from copy import copy
from typing import Any, NamedTuple, Self

from game import bots, catalog
from game.core.setup import Setup
from game.core.state import State
from game.core.words import Phrase, Words
from game.events import Event, ends_turn, is_final
from game.play import seating
from game.play.journal import Change, Incident, Player, cut_back
from game.play.records import Record, fresh_id
from game.play.result import GameResult
from game.play.seats import Seat


class Step(NamedTuple):
    """One action of a match, with the state that it was made in and all of its events."""

    before: State[Any]
    action: Hashable
    events: list[Event]

    @property
    def seat(self) -> int:
        return self.before.current_player

    @property
    def ends_turn(self) -> bool:
        return ends_turn(self.events)

    @property
    def is_final(self) -> bool:
        """Whether only a take-back can reverse it."""
        return is_final(self.events)


class Match:
    """A game among named seats, with its history. It holds every secret, so only a host may have one."""

    def __init__(self, setup: Setup, seats: Sequence[Seat]) -> None:
        self.id = fresh_id()
        self.name: str | None = None  # the player's title for it
        self.setup = setup
        self.seats = list(seats)
        self.bot_versions = [bots.version(setup.game, seat.bot) for seat in seats]
        self.state = catalog.start(setup)
        self.steps: list[Step] = []
        self.automatic: set[int] = set()  # the numbers of the steps that a table made for a person
        self.practice = False
        self.resigned: list[int] = []
        self.journal: list[Incident] = []
        self.journal_from = 0  # no journal was kept of the steps before this one

    def until(self, moves: int) -> Self:
        """A separate match that has gone only that far, with the players who sat there then."""
        past = copy(self)
        past.seats, past.bot_versions = list(self.seats), list(self.bot_versions)
        past.steps = self.steps[:moves]
        past.automatic = {number for number in self.automatic if number < moves}
        past.state = (self.steps[moves].before if moves < len(self.steps) else self.state).copy()
        past.journal = [each for each in self.journal if each.at <= moves]
        past.journal_from = min(self.journal_from, moves)
        gone = {each.seat for each in past.journal if each.what == "resignation"}
        past.resigned = [seat for seat in self.resigned if seat in gone or moves >= len(self.steps)]
        for later in reversed(self.journal):
            if later.at > moves and (was := later.was):
                # A journal comes from a file, and a file must never choose what code runs.
                is_safe = was.bot in (None, *bots.LEVELS)
                past._seat(later.seat, was if is_safe else Player(name=was.name, bot=bots.STAND_IN))
        return past

    def branch(self, moves: int, words: Words) -> Self:
        """A new game from that far, in which nobody has given up. Its deal is known, so it is practice."""
        new = self.until(moves)
        new.id, new.name, new.practice, new.resigned = fresh_id(), None, True, []
        new.journal = [
            each.model_copy(update={"what": "hand_over"}) if each.what == "resignation" else each
            for each in new.journal
            if each.what != "resignation" or each.was != each.now
        ]
        seats = [
            each.model_copy(update={"name": ""}) if seating.is_misnamed(each) else each for each in new.seats
        ]
        new.seats = seating.seated(seats, 0, words)
        return new

    def record(self) -> Record:
        return Record(
            self.setup,
            tuple(self.seats),
            [str(step.action) for step in self.steps],
            self.practice,
            tuple(self.resigned),
            id=self.id,
            name=self.name,
            bot_versions=tuple(self.bot_versions),
            journal=tuple(self.journal),
            journal_from=self.journal_from,
            automatic=sorted(self.automatic),
        )

    def adopt(self, record: Record) -> None:
        """Take on what a record says of itself, once its actions, or those before any damage, are played."""
        self.id, self.name, self.practice = record.id, record.name, record.practice
        self.bot_versions = list(record.bot_versions or [None] * len(self.seats))
        self.journal, self.journal_from = list(record.journal), record.journal_from
        self.automatic = set(record.automatic)
        self._forget_the_future()

    def play(self, action: Hashable) -> Step:
        before = self.state.copy()
        self.steps.append(Step(before, action, self.state.apply(action)))
        return self.steps[-1]

    # Going back.

    def undo_point(self) -> int | None:
        """How many steps an undo keeps: all before the mover's own last action, if nothing since is final."""
        for index in () if self.is_over else reversed(range(len(self.steps))):
            step = self.steps[index]
            if step.is_final or step.seat not in self.people:
                break
            if index not in self.automatic:
                return index
        return None

    @property
    def can_undo(self) -> bool:
        return self.undo_point() is not None

    def undo(self) -> None:
        if (point := self.undo_point()) is not None:
            self._rewind(point)

    def take_back_point(self) -> int | None:
        """How many steps a take-back keeps: all those before a person's last decision."""
        for index in reversed(range(len(self.steps))):
            step = self.steps[index]
            # An action with no alternative was no decision, so going back to it would change nothing.
            if self.seats[step.seat].bot is None and index not in self.automatic and step.before.has_choice():
                return index
        return None

    def take_back(self) -> None:
        if (point := self.take_back_point()) is not None:
            seat, undone = self.steps[point].seat, len(self.steps) - point
            self._rewind(point)
            self.practice = True
            self.journal.append(Incident(what="take_back", at=point, seat=seat, undone=undone))

    def _rewind(self, kept: int) -> None:
        self.state = self.steps[kept].before.copy()
        del self.steps[kept:]
        self._forget_the_future()

    def _forget_the_future(self) -> None:
        self.automatic &= set(range(len(self.steps)))
        self.journal = cut_back(self.journal, len(self.steps))
        self.journal_from = min(self.journal_from, len(self.steps))

    def note_hint(self, seat: int) -> None:
        if (hint := Incident(what="hint", at=len(self.steps), seat=seat)) not in self.journal[-1:]:
            self.journal.append(hint)

    @property
    def learners(self) -> set[int]:
        """The people who are marked as learning."""
        latest = {each.seat: each.what for each in self.journal if each.what in ("learning", "not_learning")}
        return {seat for seat in self.people if latest.get(seat) == "learning"}

    def note_learners(self, seats: set[int]) -> None:
        self.journal += [
            Incident(what="learning" if seat in seats else "not_learning", at=len(self.steps), seat=seat)
            for seat in sorted(seats ^ self.learners)
        ]

    def note_known_deal(self) -> None:
        """Its people have met this deal before."""
        self.journal += [Incident(what="known_deal", at=len(self.steps), seat=seat) for seat in self.people]

    # Seats.

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    def rename(self, seat: int, name: str) -> None:
        """An empty name is made up, and one that is taken gets a number."""
        was = self._player(seat)
        if (name := self._name_for(seat, was.bot, name)) != was.name:
            self._change("rename", seat, was.model_copy(update={"name": name}))

    def hand_over(
        self, seat: int, bot: str | None, name: str | None = None, why: Change = "hand_over"
    ) -> None:
        """With no name given, one that was typed stays, and a made-up one follows the player."""
        name = self._name_for(seat, bot, seating.typed_name(self.seats[seat]) if name is None else name)
        if bot and bot == self.seats[seat].bot:
            self.rename(seat, name)
        elif (name, bot) != (self.seats[seat].name, self.seats[seat].bot):
            self._change(why, seat, self._newcomer(name, bot))

    def resign(self, seat: int, stand_in: str) -> None:
        """The seat can no longer win. If people play on, a bot plays it out under the same name."""
        self.resigned.append(seat)
        was, plays_on = self._player(seat), len(self.people) > 1 and len(self.contenders) > 1
        self._change("resignation", seat, self._newcomer(was.name, stand_in) if plays_on else was)

    def update_bot(self, seat: int) -> None:
        """Note it if today's version of the seat's bot is not the one that has played so far."""
        was = self._player(seat)
        if was.bot and (now := self._newcomer(was.name, was.bot)) != was:
            self._change("bot_update", seat, now)

    def _name_for(self, seat: int, bot: str | None, wish: str) -> str:
        return seating.name_for(self.seats, seat, bot, wish, seating.words_at(self.seats))

    def _player(self, seat: int) -> Player:
        return Player(name=self.seats[seat].name, bot=self.seats[seat].bot, version=self.bot_versions[seat])

    def _newcomer(self, name: str, bot: str | None) -> Player:
        return Player(name=name, bot=bot, version=bots.version(self.setup.game, bot))

    def _change(self, what: Change, seat: int, now: Player) -> None:
        self.journal.append(
            Incident(what=what, at=len(self.steps), seat=seat, was=self._player(seat), now=now)
        )
        self._seat(seat, now)

    def _seat(self, seat: int, player: Player) -> None:
        self.seats[seat] = self.seats[seat].model_copy(update={"name": player.name, "bot": player.bot})
        self.bot_versions[seat] = player.version

    # The result.

    @property
    def contenders(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if seat not in self.resigned]

    @property
    def is_over(self) -> bool:
        return self.state.is_over or any(self.seats[seat].bot is None for seat in self.resigned)

    @property
    def counts(self) -> bool:
        """Whether it counts in the results against bots: the same players throughout, level and unaided."""
        is_altered = any(each.alters_the_contest for each in self.journal)
        return not (self.practice or is_altered or any(self.setup.head_start))

    @property
    def is_aided(self) -> bool:
        """Whether there was a hint, a take-back or a change of player."""
        return self.practice or any(
            each.alters_the_contest and each.what != "known_deal" for each in self.journal
        )

    def ranking(self) -> list[int]:
        return sorted(range(len(self.seats)), key=self._rank, reverse=True)

    @property
    def winners(self) -> list[int]:
        best = self._rank(self.ranking()[0])
        return [seat for seat in self.contenders if self.is_over and self._rank(seat) == best]

    def places(self) -> dict[int, int]:
        """Each seat's place from 0, best first. Those that nothing parts share one."""
        ranks = [self._rank(seat) for seat in self.ranking()]
        return {seat: ranks.index(self._rank(seat)) for seat in self.ranking()}

    def result(self) -> GameResult | None:
        if not self.is_over:
            return None
        return GameResult(
            self.places(),
            tuple(self.winners),
            self.verdict(),
            tuple(map(self.state.score_parts, range(len(self.seats)))),
            tuple(self.scores_by_round()),
            self.counts,
        )

    def verdict(self) -> Phrase:
        """Why the winners won."""
        first, second = self.ranking()[:2]
        if not self.state.is_over or second in self.resigned:
            return Phrase("match.won_by.resignation", name=self.seats[self.resigned[-1]].name)
        ahead, behind = self.state.standing(first), self.state.standing(second)
        for key in ahead:
            if ahead[key] != behind[key]:
                return Phrase(f"{self.setup.game}.won_by.{key}", count=ahead[key] - behind[key])
        return Phrase("match.won_by.shared")

    def scores_by_round(self) -> list[tuple[int, ...]]:
        """The scores before the first round, and after each."""
        starts: dict[int, tuple[int, ...]] = {}
        for step in self.steps:
            starts.setdefault(max(1, step.before.round), step.before.scores)
        return [*starts.values(), self.state.scores]

    def _rank(self, seat: int) -> tuple[int, ...]:
        return seat not in self.resigned, *self.state.standing(seat).values()
