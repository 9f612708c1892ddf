"""One game of a match: who sits where on which deal, and how it came out."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game import bots, catalog
from game.core.chance import SEEDS, stream
from game.core.setup import Setup
from game.files.documents import Model
from game.play.journal import Incident, Player
from game.play.records import Record, derived_id
from game.play.seats import COLOURS, Seat


class Entrant(NamedTuple):
    name: str  # a level, or `module:Class`
    think: float | None = None


class Forfeit(NamedTuple):
    game: int  # from 1
    entrant: int
    bot: str
    reason: str

    def __str__(self) -> str:
        return f"{self.bot} loses game {self.game}: it {self.reason}"


class Showing(NamedTuple):
    """How one entrant did in one game."""

    win: float  # a shared win is split
    place: int  # how many finished ahead
    score: int
    turns: int
    seconds: float  # of the processor, spent choosing


class Outcome(NamedTuple):
    number: int
    showings: tuple[Showing, ...]  # by entrant, not by seat
    rounds: int
    actions: tuple[str, ...]
    forfeit: Forfeit | None


class Bout(NamedTuple):
    """One game of a match. A deal is played once for each entrant, with everyone moved on by one seat."""

    game: str
    entrants: tuple[Entrant, ...]
    seed: int  # of the whole match
    number: int  # from 0
    components: Model | None = None  # in place of the shipped ones
    position: Mapping[str, Any] | None = None

    @property
    def seats(self) -> list[int]:
        """Each entrant's seat."""
        players = len(self.entrants)
        return [(entrant + self.number) % players for entrant in range(players)]

    def entrant_at(self, seat: int) -> Entrant:
        return self.entrants[self.seats.index(seat)]

    def bot_seed(self, seat: int) -> int:
        return stream(self.seed, f"game {self.number} seat {seat}") % SEEDS

    def setup(self) -> Setup:
        players = len(self.entrants)
        deal_seed = stream(self.seed, f"deal {self.number // players}") % SEEDS
        return catalog.prepare(
            self.game, players, deal_seed, position=self.position, components=self.components
        )

    def record(self, outcome: Outcome) -> Record:
        players = [self.entrant_at(seat).name for seat in range(len(self.entrants))]
        table: list[Seat] = []
        for bot, colour in zip(players, COLOURS, strict=False):
            name = bot if players.count(bot) == 1 else f"{bot} {sum(seat.bot == bot for seat in table) + 1}"
            table.append(Seat(name=name, colour=colour, bot=bot))
        versions = [bots.version(self.game, bot) for bot in players]
        resigned, journal = [], []
        if outcome.forfeit:
            resigned.append(seat := self.seats[outcome.forfeit.entrant])
            loser = Player(name=table[seat].name, bot=players[seat], version=versions[seat])
            journal.append(
                Incident(what="resignation", at=len(outcome.actions), seat=seat, was=loser, now=loser)
            )
        return Record(
            self.setup(),
            table,
            outcome.actions,
            resigned=resigned,
            id=derived_id(self.game, self.entrants, self.seed, self.number, outcome.actions),
            bot_versions=versions,
            journal=journal,
        )
