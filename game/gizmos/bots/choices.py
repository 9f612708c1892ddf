"""The choices worth weighing: the legal actions, less wasteful payments and poor orders of a chain."""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from game.gizmos import cards
from game.gizmos.actions import END, RETURN_ALL, Action, Build, using
from game.gizmos.cards import Energy
from game.gizmos.rules.legal import use_obstacle
from game.gizmos.state import GizmosState

PAYMENTS_A_CARD = 3

# A card filed may be built for free, a sphere chosen beats a blind one, and research wants a full ring.
ORDER_OF_USE = (
    cards.GainPoints,
    cards.FileCard,
    cards.FreeBuild,
    cards.PickSpheres,
    cards.DrawSpheres,
    cards.ResearchDeck,
)


class Decision(NamedTuple):
    state: GizmosState
    actions: list[Action]


def choices(state: GizmosState) -> list[Action]:
    """Just one where there is nothing to think about."""
    if state.stage == "chain":
        return [_next_in_chain(state) if state.fired else END]
    if state.stage == "return":
        return [RETURN_ALL]
    actions = state.shortlist()
    builds = [action for action in actions if type(action) is Build]
    if len(builds) < 2:
        return actions
    thrifty = [build for _, ways in groupby(builds, attrgetter("card")) for build in _thriftiest([*ways])]
    return [*thrifty, *[action for action in actions if type(action) is not Build]]


def _thriftiest(builds: list[Build]) -> list[Build]:
    if len(builds) == 1:
        return builds
    by_spheres: dict[tuple[Energy, ...], Build] = {}
    for build in sorted(builds, key=lambda build: (len(build.spheres), len(build.converters))):
        by_spheres.setdefault(build.spheres, build)
    return list(by_spheres.values())[:PAYMENTS_A_CARD]


def _next_in_chain(state: GizmosState) -> Action:
    usable = {gizmo: state.cards[gizmo].effects[0] for gizmo in state.fired if not use_obstacle(state, gizmo)}
    if len(usable) < 2:
        return using(*usable) if usable else END
    room = state.room(state.current_player)
    room -= sum([effect.count for effect in usable.values() if isinstance(effect, cards.PickSpheres)])
    for gizmo, effect in usable.items():
        if isinstance(effect, cards.DrawSpheres) and effect.count <= room:
            return using(gizmo)  # it crowds out no pick, and what it brings informs them
    return using(min(usable, key=lambda gizmo: ORDER_OF_USE.index(type(usable[gizmo]))))
