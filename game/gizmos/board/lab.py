"""A player's built gizmos, with what they add up to worked out once, at each build."""

from collections.abc import Iterable
from functools import partial, reduce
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
    converters: tuple[Converter, ...] = ()  # in the order of their ids
    doublings: int = 0
    points_a_sphere: int = 0
    points_a_token: int = 0
    on_file: tuple[Card, ...] = ()
    on_pick: tuple[Card, ...] = ()
    on_build: tuple[Card, ...] = ()

    @classmethod
    def of(cls, gizmos: Iterable[Card], limits: StartingLimits) -> Self:
        return reduce(cls.with_gizmo, gizmos, cls(limits.storage, limits.archive, limits.research))

    def with_gizmo(self, card: Card) -> Self:
        joined = partial(
            self._replace,
            gizmos=(*self.gizmos, card.id),
            points=self.points + card.points,
            level3=self.level3 + (card.level == 3),
        )
        match card.kind:
            case "file":
                return joined(on_file=(*self.on_file, card))
            case "pick":
                return joined(on_pick=(*self.on_pick, card))
            case "build":
                return joined(on_build=(*self.on_build, card))
            case "converter":
                converter = Converter.of(card)
                return joined(
                    converters=tuple(sorted((*self.converters, converter))),
                    doublings=self.doublings + len(converter.doubles),
                )
        lab = joined()
        for effect in card.effects:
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
                return self._replace(discounts=(*self.discounts, effect))
            case cards.ScoreStoredEnergy():
                return self._replace(points_a_sphere=self.points_a_sphere + 1)
            case cards.ScorePointTokens():
                return self._replace(points_a_token=self.points_a_token + 1)
        return self

    def cost_of(self, card: Card, source: Source) -> int:
        cost = card.cost
        for discount in self.discounts:
            match discount:
                case cards.DiscountFrom(amount, its_source) if its_source == source:
                    cost -= amount
                case cards.DiscountLevel(amount, level) if level == card.level:
                    cost -= amount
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
    match trigger:
        case cards.OnBuild(energies):
            return built.energy == "any" or built.energy in energies
        case cards.OnBuildLevel(level):
            return built.level == level
    return isinstance(trigger, cards.OnBuildFromArchive) and source == "archive"
