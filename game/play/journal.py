"""What happens at a table besides the moves: changes of seats, take-backs and hints."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from game.core.errors import BadInput
from game.core.problems import fault
from game.files.documents import Model

Count = Annotated[int, Field(strict=True, ge=0)]
Change = Literal["rename", "hand_over", "bot_failure", "bot_update", "resignation"]


class Player(Model):
    """Whoever is in a seat."""

    name: str
    bot: str | None = None
    version: Count | None = None  # of a shipped bot, if it is known


class Incident(Model):
    """One line of a match's journal."""

    what: Change | Literal["take_back", "hint", "known_deal", "learning", "not_learning"]
    at: Count  # how many of the match's actions came before it
    seat: Count
    was: Player | None = None  # these two for every `Change`
    now: Player | None = None
    undone: Count | None = None  # how many actions a take-back reversed

    @model_validator(mode="after")
    def _a_change_names_both_players(self) -> Self:
        is_change = self.what in get_args(Change)
        if (self.was is not None, self.now is not None) != (is_change, is_change):
            raise BadInput(fault("journal.players" if is_change else "journal.no_players", what=self.what))
        return self

    @property
    def alters_the_contest(self) -> bool:
        """Whether a result after it is no longer that of the seats' own, unaided play."""
        if self.what == "resignation":
            return self.was != self.now
        return self.what not in ("rename", "bot_update", "learning", "not_learning")


def cut_back(journal: Iterable[Incident], kept: int) -> list[Incident]:
    """The journal of a match that has only so many actions left. What came later has still happened."""
    return [each if each.at <= kept else each.model_copy(update={"at": kept}) for each in journal]
