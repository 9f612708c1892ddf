"""A player's built gizmos, with what they add up to worked out once, at each build."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import add
from typing import NamedTuple, Self

from game.gizmos import cards
from game.gizmos.board.conversions import Converter
from game.gizmos.cards import Card, Energy, Source
from game.gizmos.components import StartingLimits


class Lab(NamedTuple):
    storage: int
    archive: int
    research: int
    gizmos: tuple[str, ...] = ()  # in the order built
    points: int = 0
    level3: int = 0
    closed: tuple[str, ...] = ()  # "file", "research"
    discounts: tuple[cards.DiscountFrom | cards.DiscountLevel, ...] = ()
    rebate: int = 0  # all of the discounts together
    converters: tuple[Converter, ...] = ()  # in the order of their ids
    points_a_sphere: int = 0
    points_a_token: int = 0
    on_file: tuple[Card, ...] = ()
    on_pick: tuple[Card, ...] = ()
    on_build: tuple[Card, ...] = ()

    @classmethod
    def of(cls, gizmos: Iterable[Card], limits: StartingLimits) -> Self:
        return reduce(cls.with_gizmo, gizmos, cls(limits.storage, limits.archive, limits.research))

    def with_gizmo(self, card: Card) -> Self:
        """Each field grows by what the card adds to it."""
        added = lab_of(card)
        lab = tuple.__new__(type(self), map(add, self, added))
        if added.converters and self.converters:
            return lab._replace(converters=tuple(sorted(lab.converters)))
        return lab._replace(closed=tuple(dict.fromkeys(lab.closed))) if added.closed else lab

    def cost_of(self, card: Card, source: Source | None) -> int:
        cost = card.cost
        for discount in self.discounts:
            if (
                discount.source == source
                if isinstance(discount, cards.DiscountFrom)
                else discount.level == card.level
            ):
                cost -= discount.amount
        return cost if cost > 0 else 0

    def met_by_pick(self, energy: Energy) -> list[Card]:
        return [
            gizmo
            for gizmo in self.on_pick
            if isinstance(gizmo.trigger, cards.OnPick) and energy in gizmo.trigger.energies
        ]

    def met_by_build(self, card: Card, source: Source) -> list[Card]:
        return [gizmo for gizmo in self.on_build if _meets(gizmo.trigger, card, source)]


@lru_cache(maxsize=4096)
def lab_of(card: Card) -> Lab:
    """The lab of just this card, with limits that start from 0."""
    kind, effects = card.kind, card.effects
    raised = [effect for effect in effects if isinstance(effect, cards.RaiseLimit)]
    discounts = [effect for effect in effects if isinstance(effect, cards.DiscountFrom | cards.DiscountLevel)]
    return Lab(
        storage=sum(effect.amount for effect in raised if effect.limit == "storage"),
        archive=sum(effect.amount for effect in raised if effect.limit == "archive"),
        research=sum(effect.amount for effect in raised if effect.limit == "research"),
        gizmos=(card.id,),
        points=card.points,
        level3=int(card.level == 3),
        closed=tuple(effect.action for effect in effects if isinstance(effect, cards.Cannot)),
        discounts=tuple(discounts),
        rebate=sum(discount.amount for discount in discounts),
        converters=(Converter.of(card),) if kind == "converter" else (),
        points_a_sphere=effects.count(cards.ScoreStoredEnergy()),
        points_a_token=effects.count(cards.ScorePointTokens()),
        on_file=(card,) if kind == "file" else (),
        on_pick=(card,) if kind == "pick" else (),
        on_build=(card,) if kind == "build" else (),
    )


def _meets(trigger: cards.Trigger, built: Card, source: Source) -> bool:
    if type(trigger) is cards.OnBuild:
        return built.energy == "any" or built.energy in trigger.energies
    if type(trigger) is cards.OnBuildLevel:
        return built.level == trigger.level
    return type(trigger) is cards.OnBuildFromArchive and source == "archive"
