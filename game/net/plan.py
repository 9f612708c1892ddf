"""What a table is opened with: a set-up without its secrets, and who is to sit where."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from game import bots, catalog
from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS
from game.core.errors import require, unknown
from game.core.setup import Setup
from game.core.words import LANGUAGES
from game.files.documents import Document, Model
from game.files.gathering import gathering
from game.net.values import Data, GameName, Player, SeatNumber
from game.play import seating
from game.play.seats import HeadStart, Seat

# A later release may have more languages, and still speak this protocol.
Language = Annotated[str, AfterValidator(lambda name: name if name in LANGUAGES else "en")]


class Options(Model):
    hints: bool = False
    starts_itself: bool = False  # when it is full; otherwise its owner starts it
    is_listed: bool = True  # nearby, and to a club's members
    language: Language = "en"  # of made-up names


class Plan(Model):
    game: GameName
    seats: tuple[Player, ...] = Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)  # in turn order
    own: tuple[SeatNumber, ...] = ()  # the opener's; the other people's seats are for guests
    head_start: tuple[HeadStart, ...] = ()
    rules: Data = {}
    position: Data | None = None
    components: Data | None = None  # None is the host's shipped box
    options: Options = Options()

    @classmethod
    def of(cls, setup: Setup, seats: Sequence[Seat], own: Iterable[int], options: Options) -> Self:
        """The set-up's seed and deal are not used, and nor are names that were made up."""
        unnamed = [seat.model_copy(update={"name": seating.typed_name(seat)}) for seat in seats]
        plan = cls(
            game=setup.game,
            seats=tuple(map(Player.of, unnamed)),
            own=tuple(own),
            head_start=setup.head_start,
            rules=dict(setup.rules),
            position=None if setup.position is None else dict(setup.position),
            components=setup.components.model_dump(mode="json", by_alias=True),
            options=options,
        )
        return cls.model_validate_json(plan.model_dump_json())  # as its host will see it

    @model_validator(mode="after")
    def _fits_its_seats(self) -> Self:
        people = {number for number, seat in enumerate(self.seats) if seat.bot is None}
        checks = [
            (len({seat.colour for seat in self.seats}) == len(self.seats), "two seats have one colour"),
            (people.issuperset(self.own), "one of its own seats is not a person's"),
            (len(self.head_start) in (0, len(self.seats)), "its head starts are not one for each seat"),
        ]
        require("plan", checks)
        return self

    def setup(self) -> Setup:
        """Freshly dealt. BadInput if this Megawatt cannot play it."""
        for seat in self.seats:
            if seat.bot not in (None, *bots.LEVELS):
                raise unknown("bot", seat.bot, bots.LEVELS)
        box = None if self.components is None else read_components(self.game, self.components)
        setup = catalog.prepare(
            self.game, len(self.seats), rules=self.rules, position=self.position, components=box
        )
        head_start = self.head_start if any(self.head_start) else ()
        return catalog.dealt_in_secret(replace(setup, head_start=head_start))


def read_components(game: str, data: Data) -> Model:
    with gathering():
        return shared(game, Document(data, root=("components",)).validate(catalog.find(game).components))


def shared(game: str, components: Model) -> Model:
    """The shipped box itself if they are the same, so that many tables hold one copy."""
    shipped = catalog.shipped_components(game)
    return shipped if components.model_dump_json() == shipped.model_dump_json() else components
