"""Many gizmos of one kind, told in a few icons."""

from collections import Counter
from collections.abc import Iterable

from game.gizmos import cards
from game.gizmos.cards import Card


def signs(gizmos: Iterable[Card]) -> list[str]:
    """The names of icons, the commonest first."""
    return [sign for sign, _ in Counter(sign for card in gizmos for sign in _signs_of(card)).most_common()]


def _signs_of(card: Card) -> list[str]:
    """What it waits for, if its kind does not say it all; otherwise, what it does."""
    match card.trigger:
        case cards.OnPick(energies):
            return list(energies)
        case cards.OnBuild(energies):
            return [f"{energy} card" for energy in energies]
        case cards.OnBuildLevel(level):
            return [f"level {level}"]
        case cards.OnBuildFromArchive():
            return ["archive"]
    return [_sign_of(effect) for effect in card.effects]


def _sign_of(effect: cards.Effect) -> str:
    match effect:
        case cards.Convert(energy) | cards.Double(energy):
            return energy
        case cards.RaiseLimit(limit):
            return limit
    return {
        cards.DrawSpheres: "draw",
        cards.PickSpheres: "pick",
        cards.GainPoints: "points",
        cards.FileCard: "file",
        cards.ResearchDeck: "research",
        cards.FreeBuild: "free",
        cards.Cannot: "cannot",
        cards.DiscountFrom: "build",
        cards.DiscountLevel: "build",
        cards.ScoreStoredEnergy: "end",
        cards.ScorePointTokens: "end",
    }[type(effect)]
