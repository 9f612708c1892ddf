"""A player's built gizmos, with what they add up to worked out once, at each build."""

from collections.abc import Iterable
from functools import reduce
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
        # Every field by hand, since `_replace` would be a twentieth of all the rules' time.
        kind, converters = card.kind, self.converters
        if kind == "converter":
            converters = tuple(sorted((*converters, Converter.of(card))))
        fields = (
            self.storage,
            self.archive,
            self.research,
            (*self.gizmos, card.id),
            self.points + card.points,
            self.level3 + (card.level == 3),
            self.closed,
            self.discounts,
            self.rebate,
            converters,
            self.points_a_sphere,
            self.points_a_token,
            (*self.on_file, card) if kind == "file" else self.on_file,
            (*self.on_pick, card) if kind == "pick" else self.on_pick,
            (*self.on_build, card) if kind == "build" else self.on_build,
        )
        lab = tuple.__new__(type(self), fields)
        for effect in card.effects if kind == "upgrade" else ():
            lab = lab._upgraded(effect)
        return lab

    def _upgraded(self, effect: cards.Effect) -> Self:
        match effect:
            case cards.RaiseLimit("storage", amount):
                return self._replace(storage=self.storage + amount)
            case cards.RaiseLimit("archive", amount):
                return self._replace(archive=self.archive + amount)
            case cards.RaiseLimit("research", amount):
                return self._replace(research=self.research + amount)
            case cards.Cannot(action) if action not in self.closed:
                return self._replace(closed=(*self.closed, action))
            case cards.DiscountFrom() | cards.DiscountLevel():
                return self._replace(discounts=(*self.discounts, effect), rebate=self.rebate + effect.amount)
            case cards.ScoreStoredEnergy():
                return self._replace(points_a_sphere=self.points_a_sphere + 1)
            case cards.ScorePointTokens():
                return self._replace(points_a_token=self.points_a_token + 1)
        return self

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


def _meets(trigger: cards.Trigger, built: Card, source: Source) -> bool:
    if type(trigger) is cards.OnBuild:
        return built.energy == "any" or built.energy in trigger.energies
    if type(trigger) is cards.OnBuildLevel:
        return built.level == trigger.level
    return type(trigger) is cards.OnBuildFromArchive and source == "archive"
