"""What a player's built gizmos do, in numbers that name no card and no colour.

Worth is a rough guess, in quarters of a point. It only shapes the network's inputs: the fitting decides
what they count for.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.gizmos import cards
from game.gizmos.board.conversions import Converter
from game.gizmos.board.lab import Lab
from game.gizmos.board.spheres import COLOUR, COLOURS, Heap
from game.gizmos.cards import ENERGIES, Card
from game.gizmos.components import Ending

POINT, SPHERE = 4, 3
ANY = len(ENERGIES)  # in a table by colour, the place of the cards that take every energy
LONGEST_WAY = 15  # an ending further off, in gizmos, looks the same as this

# These and the numbers in `_promise` were read off an earlier fit, by adding each card to its labs.
FIRINGS: dict[type, int] = {
    cards.OnPick: 5,
    cards.OnBuild: 5,
    cards.OnBuildFromArchive: 2,
    cards.OnBuildLevel: 2,
    cards.OnFile: 1,
}
EARLY_WORTH: dict[type, float] = {
    cards.DrawSpheres: 3,
    cards.PickSpheres: 4,
    cards.GainPoints: 1.5,
    cards.FileCard: 2,
    cards.ResearchDeck: 3.5,
    cards.FreeBuild: 4,
}


class EngineInputs(NamedTuple):
    # How much of each effect, times how often it fires.
    draws: int
    picks: int
    gains: int
    files: int
    researches: int
    free_builds: int
    # The worth of what each deed sets off.
    on_file: int
    on_archive_build: int
    on_level_build: int
    on_best_pick: int
    on_second_pick: int
    on_other_picks: int
    on_best_build: int
    on_second_build: int
    on_other_builds: int
    conversions: int
    colours_converted: int
    wild_conversions: int
    doublings: int
    colours_doubled: int
    storage: int
    storage_up_to_7: int
    archive: int
    research: int
    cannot_file: int
    cannot_research: int
    discounts_by_source: int
    discounts_by_level: int
    points_a_sphere: int
    points_a_token: int
    gizmos_to_go: int
    gizmos_to_go_up_to_6: int
    gizmos_to_go_up_to_3: int
    one_gizmo_to_go: int
    level3_to_go: int
    two_level3_to_go: int
    one_level3_to_go: int


class Engine(NamedTuple):
    inputs: EngineInputs
    on_pick: tuple[int, ...]  # the worth set off, by colour
    on_build: tuple[int, ...]  # the same, with ANY


def engine_of(lab: Lab, ending: Ending) -> Engine:
    on_pick, on_build = [0] * ANY, [0] * (ANY + 1)
    by_effect: Counter[type] = Counter()
    by_trigger: Counter[type] = Counter()
    for gizmo in (*lab.on_file, *lab.on_pick, *lab.on_build):
        trigger, effect = gizmo.trigger, gizmo.effects[0]
        amount, worth = payoff(effect)
        by_effect[type(effect)] += amount * _frequency(trigger)
        by_trigger[type(trigger)] += worth
        if isinstance(trigger, cards.OnPick | cards.OnBuild):
            for energy in trigger.energies:
                (on_pick if isinstance(trigger, cards.OnPick) else on_build)[COLOUR[energy]] += worth
    picks, builds = sorted(on_pick, reverse=True), sorted(on_build[:ANY], reverse=True)
    on_build[ANY] = by_trigger[cards.OnBuild]
    converts = [energy for converter in lab.converters for energy in converter.converts]
    gizmos_to_go, level3_to_go = to_go(lab, ending)
    inputs = EngineInputs(
        draws=by_effect[cards.DrawSpheres],
        picks=by_effect[cards.PickSpheres],
        gains=by_effect[cards.GainPoints],
        files=by_effect[cards.FileCard],
        researches=by_effect[cards.ResearchDeck],
        free_builds=by_effect[cards.FreeBuild],
        on_file=by_trigger[cards.OnFile],
        on_archive_build=by_trigger[cards.OnBuildFromArchive],
        on_level_build=by_trigger[cards.OnBuildLevel],
        on_best_pick=picks[0],
        on_second_pick=picks[1],
        on_other_picks=sum(picks[2:]),
        on_best_build=builds[0],
        on_second_build=builds[1],
        on_other_builds=sum(builds[2:]),
        conversions=len(converts),
        colours_converted=len(set(converts)),
        wild_conversions=converts.count("any"),
        doublings=lab.doublings,
        colours_doubled=len({energy for converter in lab.converters for energy in converter.doubles}),
        storage=min(lab.storage, 14),
        storage_up_to_7=min(lab.storage, 7),
        archive=min(lab.archive, 5),
        research=min(lab.research, 9),
        cannot_file="file" in lab.closed,
        cannot_research="research" in lab.closed,
        discounts_by_source=sum([d.amount for d in lab.discounts if isinstance(d, cards.DiscountFrom)]),
        discounts_by_level=sum([d.amount for d in lab.discounts if isinstance(d, cards.DiscountLevel)]),
        points_a_sphere=lab.points_a_sphere,
        points_a_token=lab.points_a_token,
        gizmos_to_go=gizmos_to_go,
        gizmos_to_go_up_to_6=min(gizmos_to_go, 6),
        gizmos_to_go_up_to_3=min(gizmos_to_go, 3),
        one_gizmo_to_go=gizmos_to_go <= 1,
        level3_to_go=level3_to_go,
        two_level3_to_go=level3_to_go <= 2,
        one_level3_to_go=level3_to_go <= 1,
    )
    return Engine(inputs, tuple(on_pick), tuple(on_build))


def to_go(lab: Lab, ending: Ending) -> tuple[int, int]:
    """How many more gizmos would end the game, and how many more of level 3."""
    gizmos, level3 = ending.gizmos - len(lab.gizmos), ending.level3 - lab.level3
    return max(0, min(gizmos, LONGEST_WAY)), max(0, min(level3, 4))


def payoff(effect: cards.Effect) -> tuple[int, int]:
    """How much a fired effect gives, and the worth of that."""
    match effect:
        case cards.DrawSpheres(count):
            return count, 2 * count
        case cards.PickSpheres(count):
            return count, 3 * count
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
            return 0
    firings = FIRINGS[type(trigger)] * _frequency(trigger)
    return round(firings * payoff(effect)[0] * EARLY_WORTH[type(effect)])


@lru_cache(maxsize=32768)
def buying_power(ring: Heap, converters: tuple[Converter, ...]) -> tuple[int, ...]:
    """About the most that the ring can pay in each colour, and in ANY. Long chains are overlooked."""
    converts = [energy for converter in converters for energy in converter.converts]
    doubles = [energy for converter in converters for energy in converter.doubles]
    units = [held and held + doubles.count(energy) for energy, held in zip(ENERGIES, ring, strict=True)]
    movable = [min(units[colour], converts.count(ENERGIES[colour])) for colour in COLOURS]
    power = []
    for colour in COLOURS:
        gathered = min(sum(units), units[colour] + sum(movable) - movable[colour] + converts.count("any"))
        power.append(gathered + (doubles.count(ENERGIES[colour]) if gathered and not ring[colour] else 0))
    return (*power, max(sum(units), *power))
