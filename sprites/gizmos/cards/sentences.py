"""What a card does, in one sentence made from its definition. Double asterisks mark the part to stress."""

from collections.abc import Sequence

from game.core.words import Words
from game.gizmos import cards


def sentence(card: cards.Card, words: Words) -> str:
    effects = _listed([_effect(effect, words) for effect in card.effects], "and", words)
    return _sentence(card.trigger, f"**{effects}**", words)


def _say(words: Words, key: str, **values: object) -> str:
    return words(f"gizmos_cards.{key}", **values)


def _listed(parts: Sequence[str], conjunction: str, words: Words) -> str:
    *others, last = parts
    return _say(words, conjunction, others=", ".join(others), last=last) if others else last


def _either(energies: Sequence[cards.Energy], noun: str, words: Words) -> str:
    """Such as "an electric or atomic sphere": only the first colour takes the article."""
    first, *others = energies
    colours = [
        _say(words, f"{noun}.first.{first}"),
        *(_say(words, f"{noun}.next.{other}") for other in others),
    ]
    return _say(words, f"{noun}.whole", colours=_listed(colours, "or", words))


def _sentence(trigger: cards.Trigger, effects: str, words: Words) -> str:
    def when(key: str, **values: object) -> str:
        return _say(words, f"trigger.{key}", effects=effects, **values)

    match trigger:
        case cards.OnFile():
            return when("file")
        case cards.OnPick(energies):
            return when("pick", sphere=_either(energies, "sphere", words))
        case cards.OnBuild(energies):
            return when("build", gizmo=_either(energies, "gizmo", words))
        case cards.OnBuildFromArchive():
            return when("build_from_archive")
        case cards.OnBuildLevel(level):
            return when("build_level", level=level)
        case cards.Paying():
            return when("paying")
        case cards.Always():
            return when("always")
        case cards.AtGameEnd():
            return when("game_end")


def _effect(effect: cards.Effect, words: Words) -> str:
    def does(key: str, **values: object) -> str:
        return _say(words, f"effect.{key}", **values)

    def spheres(energy: str, count: int) -> str:
        return _say(words, f"spheres.{energy}", count=count)

    match effect:
        case cards.DrawSpheres(count):
            return does("draw", count=count)
        case cards.PickSpheres(count):
            return does("pick", count=count)
        case cards.GainPoints(points):
            return does("gain", count=points)
        case cards.FileCard():
            return does("file")
        case cards.ResearchDeck():
            return does("research")
        case cards.FreeBuild(level):
            return does("free_build", level=level)
        case cards.Convert(energy, count):
            key = "convert_any" if energy == "any" else "convert"
            return does(key, count=count, spheres=spheres(energy, count))
        case cards.Double(energy):
            return does("double", spheres=spheres(energy, 1))
        case cards.RaiseLimit(limit, amount):
            return does(f"raise_{limit}", count=amount)
        case cards.Cannot(action):
            return does(f"cannot_{action}")
        case cards.DiscountFrom(amount, source):
            return does(f"discount_{source}", count=amount)
        case cards.DiscountLevel(amount, level):
            return does("discount_level", count=amount, level=level)
        case cards.ScoreStoredEnergy():
            return does("score_spheres")
        case cards.ScorePointTokens():
            return does("score_tokens")
