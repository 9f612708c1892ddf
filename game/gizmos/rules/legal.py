"""The list of legal actions, and the obstacles that it shares with `reasons`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from game.gizmos import cards
from game.gizmos.actions import (
    END,
    PICKS,
    RESEARCHES,
    RETURN_ALL,
    SKIP,
    Action,
    Build,
    building,
    filing,
    returning,
    using,
)
from game.gizmos.cards import Energy, Source
from game.gizmos.rules.payments import most_units, payments

if TYPE_CHECKING:
    from game.gizmos.state import GizmosState


def actions(state: GizmosState) -> list[Action]:
    pieces = state.pieces
    match state.stage:
        case _ if state.is_over:
            return []
        case "chain" if not state.fired:
            return [END]
        case "chain":
            return [*[using(gizmo) for gizmo in state.fired if not use_obstacle(state, gizmo)], END]
        case "action":
            displayed, archive = pieces.displayed(), pieces.archives[state.current_player]
            found = [*_picks(state), *_files(state, displayed), *builds(state, displayed, "display")]
            if archive:
                found += builds(state, archive, "archive")
            found += _researches(state)
            return found or [END]
        case "pick":
            return [*_picks(state), SKIP]
        case "file":
            return [*_files(state, pieces.displayed()), SKIP]
        case "research":
            return [*_researches(state), SKIP]
        case "free_build":
            return [*[building(card, (), ()) for card in _within_reach(state, state.free_level())], SKIP]
        case "choose":
            return [*_files(state, pieces.researched), *builds(state, pieces.researched, "research"), SKIP]
        case "return":
            return [*map(returning, pieces.researched), RETURN_ALL]


def builds(state: GizmosState, offered: Sequence[str], source: Source) -> list[Build]:
    """Each of these cards with each way to pay for it."""
    pieces, seat = state.pieces, state.current_player
    lab, ring = pieces.labs[seat], pieces.rings[seat]
    converters = state.ready_converters() if state.spent else lab.converters
    most, box = most_units(ring, converters), state.cards
    found, has_discounts = [], bool(lab.discounts)
    for card_id in offered:
        card = box[card_id]
        cost = lab.cost_of(card, source) if has_discounts else card.cost
        if cost <= most[card.energy]:
            for spheres, named in payments(card.energy, cost, ring, converters):
                found.append(building(card_id, spheres, named))
    return found


def _picks(state: GizmosState) -> tuple[Action, ...]:
    return () if pick_obstacle(state) else _picks_from(state.pieces.row)


@lru_cache(maxsize=4096)
def _picks_from(row: tuple[Energy, ...]) -> tuple[Action, ...]:
    return tuple([pick for pick in PICKS if pick.energy in row])


def _files(state: GizmosState, offered: Iterable[str]) -> Iterable[Action]:
    return () if file_obstacle(state) else map(filing, offered)


def _researches(state: GizmosState) -> Sequence[Action]:
    if research_obstacle(state):
        return ()
    decks = state.pieces.decks
    return RESEARCHES if all(decks.values()) else [action for action in RESEARCHES if decks[action.level]]


def _within_reach(state: GizmosState, level: int | None) -> list[str]:
    """The cards of one level in the display and the player's archive."""
    offered = (*state.pieces.displayed(), *state.pieces.archives[state.current_player])
    return [card for card in offered if state.cards[card].level == level]


# An obstacle is the key of a reason that rules out a whole kind of action, or None.


def pick_obstacle(state: GizmosState) -> str | None:
    if not state.pieces.room(state.current_player):
        return "ring_full"
    return None if state.pieces.row else "row_empty"


def file_obstacle(state: GizmosState) -> str | None:
    lab = state.pieces.labs[state.current_player]
    if "file" in lab.closed:
        return "cannot_file"
    return "archive_full" if len(state.pieces.archives[state.current_player]) >= lab.archive else None


def research_obstacle(state: GizmosState) -> str | None:
    lab = state.pieces.labs[state.current_player]
    if "research" in lab.closed:
        return "cannot_research"
    if not lab.research:
        return "no_research_limit"
    return None if any(state.pieces.decks.values()) else "decks_empty"


def use_obstacle(state: GizmosState, gizmo: str) -> str | None:
    """A fired gizmo can be used only while its effect can do something."""
    pieces = state.pieces
    match state.cards[gizmo].effects[0]:
        case cards.DrawSpheres() if not pieces.room(state.current_player):
            return "ring_full"
        case cards.DrawSpheres() if not any(pieces.dispenser):
            return "dispenser_empty"
        case cards.PickSpheres():
            return pick_obstacle(state)
        case cards.FileCard():
            return file_obstacle(state) or (None if pieces.displayed() else "display_empty")
        case cards.ResearchDeck():
            return research_obstacle(state)
        case cards.FreeBuild(level) if not _within_reach(state, level):
            return "nothing_free"
    return None
