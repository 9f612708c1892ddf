"""The choices worth weighing, and what each leaves its player with before anything hidden comes to light."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.tuples import without
from game.gizmos import cards
from game.gizmos.actions import END, RETURN_ALL, Action, Build, File, Pick, Research, using
from game.gizmos.board.lab import Lab
from game.gizmos.board.spheres import COLOUR, Heap, plus
from game.gizmos.cards import Card, Energy
from game.gizmos.rules.legal import use_obstacle
from game.gizmos.state import GizmosState

PAYMENTS_A_CARD = 3

# A sphere chosen beats a blind one, and a research goes best with a full ring.
ORDER_OF_USE = (
    cards.GainPoints,
    cards.FreeBuild,
    cards.PickSpheres,
    cards.FileCard,
    cards.DrawSpheres,
    cards.ResearchDeck,
)


class Forecast(NamedTuple):
    """An afterstate: what a seat holds once it has acted, and before chance has."""

    lab: Lab
    ring: Heap
    archive: tuple[str, ...]
    tokens: int
    waiting: tuple[str, ...] = ()  # gizmos fired and not yet used
    picks_left: int = 0
    picked: Energy | None = None
    taken: str | None = None  # the card built or filed
    researching: int = 0  # the level


def at_rest(state: GizmosState, seat: int) -> Forecast:
    return Forecast(state.labs[seat], state.rings[seat], state.archives[seat], state.tokens[seat])


def foresee(state: GizmosState, action: Action) -> Forecast:
    seat = state.current_player
    lab, ring, archive, tokens = state.lab, state.rings[seat], state.archives[seat], state.tokens[seat]
    match action:
        case Pick(energy):
            waiting = _waiting(state, lab.met_by_pick(energy))
            picks_left = max(0, state.picks_left - 1)
            return Forecast(lab, plus(ring, COLOUR[energy]), archive, tokens, waiting, picks_left, energy)
        case File(card):
            return Forecast(lab, ring, (*archive, card), tokens, _waiting(state, lab.on_file), taken=card)
        case Build(card, spheres):
            built = state.cards[card]
            source = state.source_of(seat, built) or "display"
            for sphere in spheres:
                ring = plus(ring, COLOUR[sphere], -1)
            archive = without(archive, card) if source == "archive" else archive
            waiting = _waiting(state, lab.met_by_build(built, source))
            return Forecast(lab.with_gizmo(built), ring, archive, tokens, waiting, taken=card)
        case Research(level):
            return Forecast(lab, ring, archive, tokens, state.fired, researching=level)
    return Forecast(lab, ring, archive, tokens, state.fired)


def _waiting(state: GizmosState, met: Sequence[Card]) -> tuple[str, ...]:
    return (*state.fired, *state.yet_to_fire(met)) if met else state.fired


def choices(state: GizmosState) -> list[Action]:
    """The legal actions, less wasteful payments; just one where there is nothing to think about."""
    if state.stage == "chain":
        return [_next_in_chain(state)]
    if state.stage == "return":
        return [RETURN_ALL]
    others: list[Action] = []
    builds: dict[str, list[Build]] = {}
    for action in state.shortlist():
        if isinstance(action, Build):
            builds.setdefault(action.card, []).append(action)
        else:
            others.append(action)
    return [*[build for ways in builds.values() for build in _thriftiest(ways)], *others]


def _thriftiest(builds: list[Build]) -> list[Build]:
    if len(builds) == 1:
        return builds
    by_spheres: dict[tuple[Energy, ...], Build] = {}
    for build in sorted(builds, key=lambda build: (len(build.spheres), len(build.converters))):
        by_spheres.setdefault(build.spheres, build)
    return list(by_spheres.values())[:PAYMENTS_A_CARD]


def _next_in_chain(state: GizmosState) -> Action:
    usable = {gizmo: state.cards[gizmo].effects[0] for gizmo in state.fired if not use_obstacle(state, gizmo)}
    if not usable:
        return END
    room = state.room(state.current_player)
    room -= sum([effect.count for effect in usable.values() if isinstance(effect, cards.PickSpheres)])
    for gizmo, effect in usable.items():
        if isinstance(effect, cards.DrawSpheres) and effect.count <= room:
            return using(gizmo)  # it crowds out no pick, and what it brings informs them
    return using(min(usable, key=lambda gizmo: ORDER_OF_USE.index(type(usable[gizmo]))))
