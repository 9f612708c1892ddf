"""What actions would leave the table with before anything hidden comes to light, for many at once."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from game.core.box import MOST_PLAYERS
from game.gizmos.board.spheres import heap_of
from game.gizmos.bots.catalogue import Catalogue, Deed, Ints, Layout, total
from game.gizmos.bots.choices import Decision
from game.gizmos.bots.traits import BY_COLOUR, UNARCHIVING, Engine, Shelf
from game.gizmos.state import GizmosState

FURTHER_RIVALS = MOST_PLAYERS - 2


class Sides(NamedTuple):
    """What players hold: a column for the mover after each action, then as many for its chief rival."""

    engine: Engine
    ring: Ints
    tokens: Ints
    head_start: Ints
    archive: Ints  # cards, with 0s among them
    archived: Shelf
    due: Ints  # of each of EFFECTS, from gizmos that have fired
    # The same for both.
    row: Ints
    display: Ints


class Rival(NamedTuple):
    """What is told of a rival who is not the chief one."""

    plays: Any = 0
    seat: Any = 0
    score: Any = 0
    gizmos: Any = 0
    level3: Any = 0
    holdings: Any = (0,) * 6  # spheres, archived cards, storage, converters, and pick and build gizmos


class Afterstates(NamedTuple):
    sides: Sides
    displayed: Shelf
    seats: Ints  # the mover's, then its rivals' from the most dangerous
    further: list[Rival]
    rounds_left: Ints  # after this one, at most
    researching: Ints  # the level


class _Own(NamedTuple):
    ring: Any = BY_COLOUR
    tokens: Any = 0
    head_start: Any = 0
    seat: Any = 0


class _Common(NamedTuple):
    row: Any = BY_COLOUR
    picks_left: Any = 0
    rounds_left: Any = 0


_ENGINE, _SHELF, _DEED, _RIVAL, _OWN, _COMMON = (
    Layout[Any](kind()) for kind in (Engine, Shelf, Deed, Rival, _Own, _Common)
)


def afterstates(catalogue: Catalogue, decisions: Sequence[Decision]) -> Afterstates:
    """One for each action of each decision. The games must have the same box and number of players."""
    states = [state for state, _ in decisions]
    orders = list(map(_by_danger, states))
    sides = [(state, order[rank]) for rank in (0, 1) for state, order in zip(states, orders, strict=True)]
    # The decision of each action, and the entry in `sides` of each column.
    asked = np.repeat(np.arange(len(states)), [len(actions) for _, actions in decisions])
    side, count = np.concatenate([asked, asked + len(states)]), len(asked)

    deeds = catalogue.deeds([action for _, actions in decisions for action in actions])
    deed: Deed = _DEED.named(np.concatenate([deeds, np.zeros_like(deeds)], 1))  # the rival does nothing
    own: _Own = _OWN.named(_columns([(*s.rings[n], s.tokens[n], s.head_start[n], n) for s, n in sides], side))
    common: _Common = _COMMON.named(_columns(list(map(_common, states)), asked))

    labs = catalogue.piles([state.labs[seat].gizmos for state, seat in sides])
    engine: Engine = _ENGINE.named(_sums(catalogue.engines, labs, side, deed.built))
    limits = catalogue.components.limits
    engine.limits[:] += np.array([[limits.storage], [limits.archive], [limits.research]], np.int32)

    archives = catalogue.piles([state.archives[seat] for state, seat in sides])
    archive, unarchived = _without(archives.take(side, 1), deed.built)
    displays = catalogue.piles([state.displayed() for state in states])
    display, taken = _without(displays.take(asked, 1), (deed.built + deed.filed)[:count])

    due = np.zeros((catalogue.effects.shape[1], 2 * count), np.int32)
    sets_off = *deed.sets_off[:, :count], UNARCHIVING * (unarchived[:count] > 0)
    due[:, :count] = _due(catalogue, states, labs[:, : len(states)], asked, sets_off)
    picked = np.maximum(deed.spheres[:, :count], 0)
    due[1, :count] += np.maximum(common.picks_left - 1, 0) * picked.any(0)

    further = [
        _RIVAL.named(
            _columns([_rival(s, order[rank]) for s, order in zip(states, orders, strict=True)], asked)
        )
        for rank in range(2, states[0].players)
    ]
    return Afterstates(
        Sides(
            engine,
            own.ring + deed.spheres,
            own.tokens,
            own.head_start,
            np.concatenate([archive, deed.filed[None]]),
            _SHELF.named(_sums(catalogue.shelves, archives, side, deed.filed, unarchived)),
            due,
            _twice(common.row - picked),
            _twice(display),
        ),
        _SHELF.named(_sums(catalogue.shelves, displays, asked, removed=taken)),
        np.array([*own.seat.reshape(2, count), *[rival.seat for rival in further]]),
        further,
        common.rounds_left,
        deed.researched[:count],
    )


def _by_danger(state: GizmosState) -> list[int]:
    mover = state.current_player
    if state.players == 2:
        return [mover, 1 - mover]
    rivals = [seat % state.players for seat in range(mover + 1, mover + state.players)]
    rivals.sort(key=lambda n: -2 * (state.score(n) + len(state.labs[n].gizmos)) - sum(state.rings[n]))
    return [mover, *rivals]


def _common(state: GizmosState) -> tuple[int, ...]:
    rounds_left = (state.last_round or state.components.ending.rounds) - state.round
    return *heap_of(state.row), state.picks_left, rounds_left


def _rival(state: GizmosState, seat: int) -> tuple[int, ...]:
    lab = state.labs[seat]
    held = sum(state.rings[seat]), len(state.archives[seat]), lab.storage
    built = len(lab.converters), len(lab.on_pick), len(lab.on_build)
    return 1, seat, state.score(seat), len(lab.gizmos), lab.level3, *held, *built


def _due(
    catalogue: Catalogue, states: Sequence[GizmosState], labs: Ints, asked: Ints, deeds: Sequence[Ints]
) -> Ints:
    """The effects of the gizmos that wait, and of those that the deeds set off. None fires twice."""
    waiting = catalogue.piles([state.fired for state in states])
    spent = catalogue.piles([state.fired + state.used for state in states])
    ready = total(catalogue.effects_by_deed, labs) - total(catalogue.effects_by_deed, spent)
    due: Ints = total(catalogue.effects, waiting).take(asked, 0)
    for deed in deeds:
        due += ready.reshape(-1, due.shape[1]).take(asked * ready.shape[1] + deed, 0)
    return due.T


def _columns(rows: Sequence[tuple[int, ...]], chosen: Ints) -> Ints:
    return np.array(rows, np.int32).T.take(chosen, 1)


def _sums(
    table: Ints, piles: Ints, chosen: Ints, added: Ints | None = None, removed: Ints | None = None
) -> Ints:
    """A column of traits for each chosen pile, once a card has joined it or left it."""
    sums = total(table, piles).take(chosen, 0)
    if added is not None:
        sums += table.take(added, 0)
    if removed is not None:
        sums -= table.take(removed, 0)
    return sums.T.copy()


def _without(piles: Ints, cards: Ints) -> tuple[Ints, Ints]:
    """The piles less a card each, and those cards where they were in them."""
    is_it = piles == cards
    return piles * ~is_it, cards * is_it.any(0)


def _twice(columns: Ints) -> Ints:
    return np.concatenate([columns, columns], -1)
