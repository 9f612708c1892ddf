"""Gizmos' part in the puzzles."""

from collections.abc import Hashable, Sequence

from game.events import Event
from game.gizmos.actions import RETURN_ALL, Action, End, Research, Skip
from game.gizmos.cards import AtGameEnd
from game.gizmos.events import CardBuilt, CardFiled, GizmoUsed, Paid, SphereDrawn, SpherePicked
from game.gizmos.state import GizmosState
from game.gizmos.teaching.deeds import obvious
from game.puzzles.puzzling import Aim, Puzzling

AIMS = {
    "points": Aim(least=4),
    "chain": Aim(least=3, event=GizmoUsed),
    "draws": Aim(least=2, event=SphereDrawn),
}
CHAINS: dict[type, str] = {Paid: "build_chain", SpherePicked: "pick_chain", CardFiled: "file_chain"}
THEMES = "colour", "archive", "free_build", "bonus", "every_colour", "converters", *CHAINS.values()
SMALLEST_LAB = 4


def theme(state: GizmosState, aim: str, events: Sequence[Event]) -> str:
    built = [event for event in events if isinstance(event, CardBuilt)]
    if len(built) > 1:
        return "free_build"
    cards = [state.cards[event.card] for event in built]
    if aim == "points" and any(isinstance(card.trigger, AtGameEnd) for card in cards):
        return "bonus"
    if any(card.energy == "any" for card in cards):
        return "every_colour"
    if any(event.source == "archive" for event in built):
        return "archive"
    if aim == "points" and built:
        return "colour"
    first = next(event for event in events if type(event) in CHAINS)
    return "converters" if isinstance(first, Paid) and first.converters else CHAINS[type(first)]


def tempting(state: GizmosState) -> Action | None:
    """The card with the most points, or else more of a colour that is held."""
    return next((action for (action,) in obvious(state.view(state.current_player))), None)


def moves(state: GizmosState) -> Sequence[Action]:
    """The actions worth trying. The order of the cards under a deck does not count in this turn."""
    return [RETURN_ALL] if state.stage == "return" else state.shortlist()


def likely_moves(state: GizmosState) -> Sequence[Action]:
    """The actions that could solve a puzzle: never a research, and none at all in a small lab."""
    if len(state.lab.gizmos) < SMALLEST_LAB:
        return []
    return [action for action in state.shortlist() if not isinstance(action, Research | Skip | End)]


def moment(state: GizmosState) -> Hashable:
    seat = state.current_player
    pieces = frozenset(state.lab.gizmos), state.rings[seat], state.archives[seat], state.tokens[seat]
    table = *state.display.values(), *state.decks.values(), state.row, state.draws, state.chance
    chain = frozenset(state.fired), frozenset(state.used), frozenset(state.spent), state.in_use
    return pieces, table, chain, state.stage, state.picks_left, state.researched


PUZZLING = Puzzling(AIMS, THEMES, theme, tempting, moves, likely_moves, moment)
