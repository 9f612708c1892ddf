"""Challenges: whole games against the ladder, each with a twist, a story and three stars."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, Field, StrictBool, StrictInt, field_validator, model_validator

from data import FOLDER
from game import catalog
from game.bots import OPPONENTS
from game.core.box import MOST_PLAYERS
from game.core.errors import BadInput, unknown
from game.core.problems import fault, not_known
from game.core.setup import Setup
from game.core.words import Words
from game.files.complaints import Clash, refuse
from game.files.documents import Document, Model
from game.files.gathering import gathering, report
from game.files.shapes import Vocabulary
from game.files.versions import upgraded
from game.files.yaml_files import read_yaml
from game.lessons.goals import event_counts, event_names
from game.lessons.lesson import in_its_file, laid_out
from game.lessons.script import Count, Opening, Said, as_list
from game.play.match import Match
from game.play.seating import seated
from game.play.seats import COLOURS, HeadStart, Seat

FORMAT = "megawatt-challenge"
SHIPPED = FOLDER / "challenges"
STARS = 3
Limit = Annotated[int, Field(strict=True, ge=0)]


class Measure(NamedTuple):
    reached: int
    bound: int
    is_met: bool


class Star(Model):
    """One goal of a challenge. All that is given must hold when the game ends."""

    say: Said
    win: StrictBool = False
    score: Count | None = None
    lead: Count | None = None
    rounds: Count | None = None  # at most
    parts: dict[Vocabulary, Count] = {}  # of the score
    events: dict[str, Count] = {}
    at_most: dict[str, Limit] = {}  # events

    @model_validator(mode="after")
    def _asks_for_something(self) -> Self:
        if not any(value for name, value in self if name != "say"):
            raise BadInput(fault("challenge.empty_star"))
        return self

    def measures(self, match: Match, seat: int) -> list[Measure]:
        """All that it counts, as the game stands."""
        state, scores = match.state, [*match.state.scores]
        own, parts = scores.pop(seat), state.score_parts(seat)
        counts = event_counts((event for step in match.steps for event in step.events), seat)
        floors = [
            (own, self.score),
            (own - max(scores), self.lead),
            *((parts.get(part, 0), least) for part, least in self.parts.items()),
            *((counts[name.lower()], least) for name, least in self.events.items()),
        ]
        ceilings = [
            (state.round, self.rounds),
            *((counts[name.lower()], most) for name, most in self.at_most.items()),
        ]
        return [
            *(Measure(count, least, count >= least) for count, least in floors if least is not None),
            *(Measure(count, most, count <= most) for count, most in ceilings if most is not None),
        ]

    def is_earned(self, match: Match, seat: int) -> bool:
        is_won = not self.win or match.state.winners == (seat,)
        return is_won and all(measure.is_met for measure in self.measures(match, seat))


class Brief(Opening):
    """What a challenge's file may say."""

    game: Vocabulary
    title: Said
    story: Said
    rivals: Annotated[
        list[Vocabulary], Field(min_length=1, max_length=MOST_PLAYERS - 1), BeforeValidator(as_list)
    ]
    seat: Limit = 0
    seed: StrictInt = 0
    rules: dict[Vocabulary, Any] = {}
    head_start: list[HeadStart] = []
    stars: Annotated[list[Star], Field(min_length=1, max_length=STARS)]

    _game_is_known = field_validator("game")(catalog.known)

    @property
    def players(self) -> int:
        return len(self.rivals) + 1

    @field_validator("rivals")
    @classmethod
    def _are_of_the_ladder(cls, rivals: list[str]) -> list[str]:
        if strange := [rival for rival in rivals if rival not in OPPONENTS]:
            raise unknown("bot", strange[0], OPPONENTS)
        return rivals

    @model_validator(mode="after")
    def _suits_its_seats(self) -> Self:
        refuse(self._clashes())
        return self

    def _clashes(self) -> Iterator[Clash]:
        if self.seat >= self.players:
            yield Clash(fault("seats.none", seat=self.seat, players=self.players), suspects=("seat",))
        if self.head_start and len(self.head_start) != self.players:
            said = fault("seats.one_each", found=len(self.head_start), players=self.players)
            yield Clash(said, suspects=("head_start",))


@dataclass(frozen=True)
class Challenge:
    brief: Brief
    setup: Setup

    def match(self, name: str, words: Words) -> Match:
        """The player has the first colour from any seat."""
        players = zip((None, *self.brief.rivals), COLOURS, strict=False)
        seats = [Seat(name="" if bot else name, colour=colour, bot=bot) for bot, colour in players]
        return Match(self.setup, seated(seats, -self.brief.seat % len(seats), words))

    def stars_of(self, match: Match) -> list[int]:
        """The stars that a game has earned, from 0. The others need the first, and a game with no help."""
        stars, seat = self.brief.stars, self.brief.seat
        if not match.state.is_over or match.resigned or not stars[0].is_earned(match, seat):
            return []
        return [0] if match.is_aided else [n for n, star in enumerate(stars) if star.is_earned(match, seat)]

    def progress(self, match: Match) -> list[Measure | None]:
        """For each star, the measure that still holds it back, or else its first."""
        measures = (star.measures(match, self.brief.seat) for star in self.brief.stars)
        return [min(each, key=lambda measure: measure.is_met, default=None) for each in measures]


def read_challenge(path: Path) -> Challenge:
    with gathering():
        document = upgraded(read_yaml(path), FORMAT, ()).respelled(Brief)
        brief = document.validate(Brief)
        try:
            setup = laid_out(brief, brief, path.parent)
        except BadInput as error:
            raise BadInput(*(in_its_file(problem, document, ()) for problem in error.problems)) from None
        setup = replace(setup, head_start=tuple(brief.head_start) if any(brief.head_start) else ())
        _vet_names(brief, setup, document)
    return Challenge(brief, setup)


def _vet_names(brief: Brief, setup: Setup, document: Document) -> None:
    events, parts = sorted(event_names()), [*catalog.start(setup).score_parts(brief.seat)]
    for number, star in enumerate(brief.stars):
        for field, what, known in (
            ("events", "event", events),
            ("at_most", "event", events),
            ("parts", "part", parts),
        ):
            for name in getattr(star, field):
                if name.lower() not in map(str.lower, known):
                    report(document.problem(("stars", number, field, name), not_known(what, name, known)))
