"""What a card does, in numbers that add up over a lab, an archive or the display.

Worth is a rough guess, in quarters of a point. It only shapes the network's inputs: training decides what
they count for. A trait holds one card's numbers here, and a row of numbers for many positions elsewhere.
"""

from collections.abc import Container
from typing import Any, NamedTuple

from game.gizmos import cards
from game.gizmos.board.lab import lab_of
from game.gizmos.board.spheres import COLOUR
from game.gizmos.cards import ENERGIES, KINDS, LEVELS, Card

POINT, SPHERE = 4, 3
ANY = len(ENERGIES)  # in a table by colour, the place of the cards that take every energy
OUT_OF_REACH = 9999  # the cost of no card

EFFECTS = (
    cards.DrawSpheres,
    cards.PickSpheres,
    cards.GainPoints,
    cards.FileCard,
    cards.ResearchDeck,
    cards.FreeBuild,
)

# The deeds that set gizmos off. A colour is added to PICKING and BUILDING, and a level to BUILDING_LEVEL.
NO_DEED, FILING, UNARCHIVING, PICKING, BUILDING, BUILDING_LEVEL, DEEDS = 0, 1, 2, 3, 7, 12, 16

# These and the numbers in `_promise` were read off an earlier fit, by adding each card to its labs.
FIRINGS: dict[type, int] = {
    cards.OnPick: 5,
    cards.OnBuild: 5,
    cards.OnBuildFromArchive: 2,
    cards.OnBuildLevel: 2,
    cards.OnFile: 1,
}
EARLY_WORTH: dict[type, float] = dict(zip(EFFECTS, (3, 4, 1.5, 2, 3.5, 4), strict=True))

BY_COLOUR, BY_ENERGY, BY_LEVEL = (0,) * ANY, (0,) * (ANY + 1), (0,) * (len(LEVELS) + 1)


class Engine(NamedTuple):
    """The traits of built cards."""

    gizmos: Any = 0
    level3: Any = 0
    points: Any = 0
    effects: Any = (0,) * len(EFFECTS)  # how much of each, times the colours that set it off
    # The worth of what each deed sets off.
    on_file: Any = 0
    on_archive_build: Any = 0
    on_level_build: Any = BY_LEVEL
    on_pick: Any = BY_COLOUR
    on_build: Any = BY_ENERGY
    # Parts of that.
    gains_on_build: Any = BY_ENERGY
    picks_on_build: Any = BY_COLOUR
    gains_on_archive_build: Any = 0
    converts: Any = BY_ENERGY
    doubles: Any = BY_COLOUR
    limits: Any = (0, 0, 0)  # storage, archive and research
    closed: Any = (0, 0)  # filing and research
    discounts_from: Any = (0, 0)  # the archive and research
    discounts_by_level: Any = BY_LEVEL
    points_a_sphere: Any = 0
    points_a_token: Any = 0


class Shelf(NamedTuple):
    """The traits of cards that wait to be built."""

    kinds: Any = (0,) * len(KINDS)
    points: Any = 0
    # By their own colour.
    level1: Any = BY_COLOUR
    level2: Any = BY_COLOUR
    level3: Any = BY_COLOUR
    cost: Any = BY_COLOUR
    promise: Any = BY_COLOUR
    # By the colour that they work on.
    on_pick: Any = BY_COLOUR
    on_build: Any = BY_COLOUR
    converts: Any = BY_COLOUR


class Offer(NamedTuple):
    """What decides how much a card is wanted."""

    cost: Any = OUT_OF_REACH
    colour: Any = 0
    level: Any = 0
    points: Any = 0
    promise: Any = 0
    points_a_sphere: Any = 0
    points_a_token: Any = 0


def engine_of(card: Card) -> Engine:
    lab, deeds = lab_of(card), deeds_of(card)
    effects, worth = effects_of(card), _payoff(card.effects[0])[1]
    _, picks, gains, *_ = effects

    def on(first: int, count: int, amount: int) -> list[int]:
        return [amount * (first + offset in deeds) for offset in range(count)]

    converts = [energy for converter in lab.converters for energy in converter.converts]
    doubles = [energy for converter in lab.converters for energy in converter.doubles]
    from_sources = [each for each in lab.discounts if isinstance(each, cards.DiscountFrom)]
    by_levels = [each for each in lab.discounts if isinstance(each, cards.DiscountLevel)]
    return Engine(
        gizmos=1,
        level3=lab.level3,
        points=card.points,
        effects=[amount * _frequency(card.trigger) for amount in effects],
        on_file=worth * (FILING in deeds),
        on_archive_build=worth * (UNARCHIVING in deeds),
        on_level_build=on(BUILDING_LEVEL, len(BY_LEVEL), worth),
        on_pick=on(PICKING, ANY, worth),
        on_build=on(BUILDING, ANY + 1, worth),
        gains_on_build=on(BUILDING, ANY + 1, gains),
        picks_on_build=on(BUILDING, ANY, picks),
        gains_on_archive_build=gains * (UNARCHIVING in deeds),
        converts=[converts.count(energy) for energy in (*ENERGIES, "any")],
        doubles=[doubles.count(energy) for energy in ENERGIES],
        limits=(lab.storage, lab.archive, lab.research),
        closed=[action in lab.closed for action in ("file", "research")],
        discounts_from=[
            sum(d.amount for d in from_sources if d.source == s) for s in ("archive", "research")
        ],
        discounts_by_level=[sum(d.amount for d in by_levels if d.level == level) for level in (0, *LEVELS)],
        points_a_sphere=lab.points_a_sphere,
        points_a_token=lab.points_a_token,
    )


def shelf_of(card: Card, engine: Engine) -> Shelf:
    def in_its_colour(amount: int) -> list[int]:
        return [amount * (energy == card.energy) for energy in ENERGIES]

    return Shelf(
        [kind == card.kind for kind in KINDS],
        card.points,
        in_its_colour(card.level == 1),
        in_its_colour(card.level == 2),
        in_its_colour(card.level == 3),
        in_its_colour(card.cost),
        in_its_colour(promise(card)),
        engine.on_pick,
        engine.on_build[:ANY],
        [engine.converts[colour] + engine.doubles[colour] for colour in range(ANY)],
    )


def offer_of(card: Card, engine: Engine) -> Offer:
    scoring = engine.points_a_sphere, engine.points_a_token
    return Offer(card.cost, COLOUR.get(card.energy, ANY), card.level, card.points, promise(card), *scoring)


def deeds_of(card: Card) -> Container[int]:
    match card.trigger:
        case cards.OnFile():
            return [FILING]
        case cards.OnBuildFromArchive():
            return [UNARCHIVING]
        case cards.OnPick(energies):
            return [PICKING + COLOUR[energy] for energy in energies]
        case cards.OnBuild(energies):
            return [BUILDING + ANY, *[BUILDING + COLOUR[energy] for energy in energies]]
        case cards.OnBuildLevel(level):
            return [BUILDING_LEVEL + level]
    return []


def effects_of(card: Card) -> list[int]:
    """How much of each of EFFECTS it gives when it is used."""
    return [_payoff(card.effects[0])[0] * isinstance(card.effects[0], effect) for effect in EFFECTS]


def _payoff(effect: cards.Effect) -> tuple[int, int]:
    """How much a fired effect gives, and the worth of that."""
    match effect:
        case cards.DrawSpheres(count):
            return count, 2 * count
        case cards.PickSpheres(count):
            return count, SPHERE * count
        case cards.GainPoints(points):
            return points, POINT * points
        case cards.FreeBuild(level):
            return level, 2 * POINT * level
    return 1, POINT


def _frequency(trigger: cards.Trigger) -> int:
    return len(trigger.energies) if isinstance(trigger, cards.OnPick | cards.OnBuild) else 1


def promise(card: Card) -> int:
    """The worth of what a card does, less that of the spheres it takes, with the whole game ahead."""
    return sum([_promise(effect, card.trigger) for effect in card.effects]) - SPHERE * card.cost


def _promise(effect: cards.Effect, trigger: cards.Trigger) -> int:
    match effect:
        case cards.Convert(energy, count):
            return 7 + count * (18 if energy == "any" else 6)
        case cards.Double():
            return 12
        case cards.RaiseLimit(limit, amount):
            return amount * (2 if limit == "archive" else 3)
        case cards.Cannot(action):
            return -6 if action == "file" else -16
        case cards.DiscountFrom() | cards.DiscountLevel():
            return 6 * effect.amount
        case cards.ScorePointTokens() | cards.ScoreStoredEnergy():
            return 24
    firings = FIRINGS[type(trigger)] * _frequency(trigger)
    return round(firings * _payoff(effect)[0] * EARLY_WORTH[type(effect)])
