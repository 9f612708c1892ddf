"""What is in the box, as `data/gizmos` describes it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from game.core.box import MOST_PLAYERS
from game.core.errors import BadInput, unknown
from game.core.frozen import FROZEN, FrozenDict
from game.core.problems import fault, quoted
from game.files.complaints import Clash, refuse
from game.files.documents import Model
from game.files.ids import Spellings, spellings
from game.files.shapes import Vocabulary
from game.gizmos.cards import ENERGIES, LEVELS, Card, Energy, EnergyOrAny
from game.gizmos.vocabulary import LARGEST_AMOUNT, read_effects, read_trigger

MOST_CARDS = 2_000
MOST_TOKEN_VALUES = 20
LONGEST_ID = 40

Amount = Annotated[int, Field(strict=True, ge=0, le=LARGEST_AMOUNT)]
Count = Annotated[int, Field(strict=True, ge=0, le=9999)]
Positive = Annotated[int, Field(strict=True, ge=1, le=9999)]


def _energy_among(*known: str) -> BeforeValidator:
    def check(energy: object) -> object:
        if energy not in known:
            raise unknown("energy", energy, known)
        return energy

    return BeforeValidator(check)


KnownEnergy = Annotated[Energy, _energy_among(*ENERGIES)]


def _one_word(card: str) -> str:
    """An id has to be told apart from the other words of an action."""
    if card.split() != [card] or card in ENERGIES:
        raise BadInput(fault("gizmos.card_id", found=quoted(card)))
    if len(card) > LONGEST_ID or not card.isprintable():
        raise BadInput(fault("gizmos.long_id", most=LONGEST_ID, found=quoted(card)))
    return card


class CardEntry(Model):
    level: Annotated[int, Field(strict=True, ge=0, le=LEVELS[-1])]
    energy: Annotated[EnergyOrAny, _energy_among(*ENERGIES, "any")]
    cost: Amount
    points: Amount
    trigger: Vocabulary
    effect: Vocabulary

    @field_validator("trigger")
    @classmethod
    def _known_trigger(cls, text: str) -> str:
        read_trigger(text)
        return text

    @field_validator("effect")
    @classmethod
    def _known_effects(cls, text: str, info: ValidationInfo) -> str:
        if "trigger" in info.data:
            read_effects(text, read_trigger(info.data["trigger"]))
        return text

    def card(self, card_id: str) -> Card:
        trigger = read_trigger(self.trigger)
        effects = read_effects(self.effect, trigger)
        return Card(card_id, self.level, self.energy, self.cost, self.points, trigger, effects)


class StartingLimits(Model):
    storage: Amount
    archive: Amount
    research: Amount


class Level(Model):
    display: Amount
    removed: Count


class Levels(Model):
    level1: Level
    level2: Level
    level3: Level

    def __getitem__(self, level: int) -> Level:
        return (self.level1, self.level2, self.level3)[level - 1]


class Ending(Model):
    gizmos: Positive
    level3: Positive
    rounds: Positive


class Token(Model):
    value: Positive
    count: Count


class Components(Model):
    spheres: Annotated[dict[KnownEnergy, Amount], FROZEN]
    row: Annotated[Amount, Field(ge=1)]
    limits: StartingLimits
    levels: Levels
    ending: Ending
    tokens: tuple[Token, ...] = Field(max_length=MOST_TOKEN_VALUES)
    entries: Annotated[dict[Annotated[str, AfterValidator(_one_word)], CardEntry], FROZEN] = Field(
        alias="cards", max_length=MOST_CARDS
    )

    @property
    def cards(self) -> Mapping[str, Card]:
        """Each card by its id, and in the order of their ids, so that the order of a file decides nothing."""
        return self._cards

    @cached_property
    def _cards(self) -> Mapping[str, Card]:
        """The cards are kept here because a cached property can be assigned to, even on a frozen model."""
        return FrozenDict({card: entry.card(card) for card, entry in sorted(self.entries.items())})

    @property
    def spellings(self) -> Spellings:
        return FrozenDict(spellings(self.entries))

    def ids(self, level: int) -> list[str]:
        return [card.id for card in self.cards.values() if card.level == level]

    def in_play(self, level: int) -> int:
        return len(self.ids(level)) - self.levels[level].removed

    @model_validator(mode="after")
    def _enough_to_start(self) -> Self:
        refuse(self._clashes())
        return self

    def _clashes(self) -> Iterator[Clash]:
        if (spheres := sum(self.spheres.values())) < self.row:
            yield Clash(fault("gizmos.few_spheres", row=self.row, found=spheres), suspects=("row", "spheres"))
        by_level = Counter(entry.level for entry in self.entries.values())
        if (starting := by_level[0]) < MOST_PLAYERS:
            yield Clash(fault("gizmos.few_starters", seats=MOST_PLAYERS, found=starting), suspects=("cards",))
        for level in LEVELS:
            numbers, found = self.levels[level], by_level[level]
            if found < numbers.display + numbers.removed:
                said = fault("gizmos.few_cards", level=level, found=found, **numbers.model_dump())
                yield Clash(said, suspects=(f"levels.level{level}", "cards"))
