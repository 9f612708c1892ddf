"""What is in the box, as `data/gizmos` describes it."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from game.core.box import MOST_PLAYERS
from game.core.errors import BadInput, quoted, unknown
from game.files.documents import Clash, Model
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
        raise BadInput(f"a card's id is one word that is not an energy, not {quoted(card)}")
    if len(card) > LONGEST_ID or not card.isprintable():
        raise BadInput(f"a card's id has at most {LONGEST_ID} printable letters, not {quoted(card)}")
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
    spheres: dict[KnownEnergy, Amount]
    row: Annotated[Amount, Field(ge=1)]
    limits: StartingLimits
    levels: Levels
    ending: Ending
    tokens: list[Token] = Field(max_length=MOST_TOKEN_VALUES)
    entries: dict[Annotated[str, AfterValidator(_one_word)], CardEntry] = Field(
        alias="cards", max_length=MOST_CARDS
    )

    @cached_property
    def cards(self) -> dict[str, Card]:
        """By id, and in the order of their ids, so that the order of a file decides nothing."""
        return {card: entry.card(card) for card, entry in sorted(self.entries.items())}

    def ids(self, level: int) -> list[str]:
        return [card.id for card in self.cards.values() if card.level == level]

    def in_play(self, level: int) -> int:
        return len(self.ids(level)) - self.levels[level].removed

    @model_validator(mode="after")
    def _enough_to_start(self) -> Self:
        if (spheres := sum(self.spheres.values())) < self.row:
            raise Clash(f"a row of {self.row} cannot be filled from {spheres} spheres", "row", "spheres")
        if (starting := len(self.ids(0))) < MOST_PLAYERS:
            raise Clash(
                f"each of {MOST_PLAYERS} seats needs a level-0 card, but there are {starting}", "cards"
            )
        for level in LEVELS:
            numbers, count = self.levels[level], len(self.ids(level))
            if count < numbers.display + numbers.removed:
                raise Clash(
                    f"level {level} has {count} cards, too few to remove {numbers.removed}"
                    f" and display {numbers.display}",
                    f"levels.level{level}",
                    "cards",
                )
        return self
