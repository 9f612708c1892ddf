"""A card's rule as a row of icons: trigger, arrow, effect."""

from collections.abc import Iterable
from functools import cache, partial
from typing import NamedTuple

from game.gizmos import cards
from sprites.gizmos.hardware import star
from sprites.gizmos.icons import ICONS, Drawing, level_card
from sprites.gizmos.palette import ANY
from sprites.paint.fonts import width_of
from sprites.paint.vector import Sketch
from sprites.ui import theme


class Glyph(NamedTuple):
    width: float
    draw: Drawing


_WIDTHS = {"build": 28, "pick": 33, "arrow": 17, "or": 9, "research": 28}
_CARD_WIDTH = 23


class Rebus(NamedTuple):
    """Widths are at the scale where icons are 32 tall."""

    cause: tuple[Glyph, ...]  # with its arrow; empty for a card that needs no trigger
    effect: tuple[Glyph, ...]

    @property
    def width(self) -> float:
        return sum(glyph.width for glyph in self.cause + self.effect)

    @property
    def arrow_tip(self) -> float:
        """Where the cause ends, measured from the middle."""
        return sum(glyph.width for glyph in self.cause) - self.width / 2

    def draw(self, sketch: Sketch) -> None:
        left = -self.width / 2
        for glyph in self.cause + self.effect:
            with sketch.at(left + glyph.width / 2):
                glyph.draw(sketch)
            left += glyph.width


@cache
def rebus_of(card: cards.Card) -> Rebus:
    cause = _trigger(card.trigger)
    parts = [_effect(effect) for effect in card.effects]
    match card.effects:
        case [cards.DiscountFrom() | cards.DiscountLevel()]:
            # Alone on its card, a discount reads like a trigger: such a build, then so much less.
            cause, parts = parts[0][:2], [parts[0][2:]]
    return Rebus((*cause, _icon("arrow")) if cause else (), tuple(_between(parts, _gap(4))))


def _trigger(trigger: cards.Trigger) -> list[Glyph]:
    match trigger:
        case cards.OnFile():
            return [_icon("file")]
        case cards.OnPick(energies):
            return [_icon("claw"), *_between(([_icon(energy)] for energy in energies), _icon("or"))]
        case cards.OnBuild(energies):
            colours = ([Glyph(_CARD_WIDTH, ICONS[f"{energy} card"])] for energy in energies)
            return [_icon("build"), *_between(colours, _icon("or"))]
        case cards.OnBuildFromArchive():
            return [_icon("build"), _icon("archive")]
        case cards.OnBuildLevel(level):
            return [_icon("build"), _level(level)]
        case cards.AtGameEnd():
            return [_icon("end")]
        case cards.Paying() | cards.Always():
            return []


def _effect(effect: cards.Effect) -> list[Glyph]:
    match effect:
        case cards.DrawSpheres(count):
            return _several("draw", count, most=3)
        case cards.PickSpheres(count):
            return _several("pick", count, most=2)
        case cards.GainPoints(points):
            return [Glyph(35, partial(star, x=0, y=0, radius=15.5, number=points))]
        case cards.FileCard():
            return [_icon("file")]
        case cards.ResearchDeck():
            return [_icon("research")]
        case cards.FreeBuild(level):
            return [_level(level)._replace(width=22), _icon("free")._replace(width=27)]
        case cards.Convert(energy, count):
            return [*_several(energy, count, most=2), _icon("converter"), *_several(ANY, count, most=2)]
        case cards.Double(energy):
            return [_icon(energy), _figure("×2")]
        case cards.RaiseLimit(limit, amount):
            return [_icon(limit)._replace(width=27), _figure(f"+{amount}")]
        case cards.Cannot(action):
            return [_icon("cannot"), _gap(3), _icon(action)]
        case cards.DiscountFrom(amount, source):
            return [_icon("build"), _icon(source), _figure(f"−{amount}"), _icon(ANY)]
        case cards.DiscountLevel(amount, level):
            return [_icon("build"), _level(level), _figure(f"−{amount}"), _icon(ANY)]
        case cards.ScoreStoredEnergy():
            return [_icon("points")._replace(width=32), _figure("×"), _icon("storage")]
        case cards.ScorePointTokens():
            return [_icon("token"), _figure("×2")]


def _icon(name: str) -> Glyph:
    return Glyph(_WIDTHS.get(name, 30), ICONS[name])


def _level(level: int) -> Glyph:
    return Glyph(_CARD_WIDTH + 2, partial(level_card, level=level))


def _figure(words: str, size: float = 23) -> Glyph:
    return Glyph(width_of(words, size, theme.HEAVY) + 1, lambda sketch: sketch.text(words, 0, 0.5, size))


def _gap(width: float) -> Glyph:
    return Glyph(width, lambda sketch: None)


def _several(name: str, count: int, most: int) -> list[Glyph]:
    """A few are drawn one by one, huddled together, and more are counted."""
    icon = _icon(name)
    if count > most:
        return [_gap(1), _figure(str(count), 27), icon]
    huddle = 1 if name == "pick" else 6
    return [_gap(huddle / 2), *[icon._replace(width=icon.width - huddle)] * count, _gap(huddle / 2)]


def _between(groups: Iterable[list[Glyph]], separator: Glyph) -> list[Glyph]:
    return [glyph for group in groups for glyph in (separator, *group)][1:]
