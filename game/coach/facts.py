"""Facts that tell two moves apart, and the words that they are made of in any game."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.words import Phrase

MOST_REASONS = 2
SECOND_REASON = 0.25  # its least weight, as a share of the first one's
DECISIVE = 1000.0  # the weight of winning the game


class Voice(NamedTuple):
    names: Sequence[str]  # by seat
    other: Phrase  # what the second move is called: "your move", "building a tower"


class Fact(NamedTuple):
    """A merit of one move, with what the other does in its place. Both halves are measured."""

    topic: str  # only one fact of a topic is told
    weight: float  # roughly, in points
    merit: Phrase
    flaw: Phrase
    kind: str | None = None  # of mistake, that the other move is
    place: str | None = None  # on the table

    @property
    def words(self) -> Phrase:
        place = {"place": self.place} if self.place else {}
        return Phrase("verdict.contrast", merit=self.merit, flaw=self.flaw, **place)


def weightiest(facts: Iterable[Fact]) -> list[Fact]:
    """The facts that are worth telling."""
    by_topic: dict[str, Fact] = {}
    for fact in sorted(facts, key=lambda fact: -fact.weight):
        by_topic.setdefault(fact.topic, fact)
    told = [*by_topic.values()][:MOST_REASONS]
    return [fact for fact in told if fact.weight >= SECOND_REASON * told[0].weight]


def odds(share: float) -> Phrase:
    """A share as so many times in 10. It never says always or never, which no sample shows."""
    tenths = round(10 * share)
    return Phrase(
        {0: "verdict.odds.rare", 10: "verdict.odds.usual"}.get(tenths, "verdict.odds.tenths"), count=tenths
    )
