"""What each action does, once it is known to be legal."""

from collections.abc import Callable, Sequence
from typing import Any

from game.core.tuples import replaced, without
from game.events import Event
from game.gizmos import cards
from game.gizmos.actions import Build, End, File, Pick, Research, Return, Skip, Use
from game.gizmos.board.board import Board
from game.gizmos.board.spheres import COLOUR, plus
from game.gizmos.board.stages import Stage
from game.gizmos.cards import ENERGIES, Card
from game.gizmos.events import (
    CardBuilt,
    CardFiled,
    CardReturned,
    DisplayRefilled,
    EffectSkipped,
    GizmoFired,
    GizmoUsed,
    NothingTaken,
    Paid,
    PointsGained,
    ResearchBegun,
    ResearchEnded,
    RowRefilled,
    SphereDrawn,
    SpherePicked,
)
from game.gizmos.rules.turns import call_last_round, end_turn, ends_the_game

# Spheres.


def _pick(board: Board, seat: int, pick: Pick) -> list[Event]:
    energy, index = pick.energy, board.row.index(pick.energy)
    board.row = board.row[:index] + board.row[index + 1 :]
    board.rings[seat] = plus(board.rings[seat], COLOUR[energy])
    events = [SpherePicked(seat, energy, index), *refill_row(board, seat)]
    if (lab := board.labs[seat]).on_pick:
        events += _fire(board, seat, lab.met_by_pick(energy))
    if board.picks_left > 1 and board.room(seat) and board.row:
        board.picks_left -= 1
        return events
    return events + _move_on(board, seat)


def refill_row(board: Board, seat: int) -> list[Event]:
    events: list[Event] = []
    while (index := len(board.row)) < board.components.row and any(board.dispenser):
        board.row += (energy := ENERGIES[board.roll_out()],)
        events.append(RowRefilled(seat, energy, index))
    return events


def _draw(board: Board, seat: int, count: int, gizmo: str) -> list[Event]:
    events: list[Event] = []
    for _ in range(min(count, board.room(seat), sum(board.dispenser))):
        colour = board.roll_out()
        board.rings[seat] = plus(board.rings[seat], colour)
        events.append(SphereDrawn(seat, ENERGIES[colour], gizmo))
    return events


# Cards.


def _file(board: Board, seat: int, file: File) -> list[Event]:
    card = board.cards[file.card]
    source, slot = board.take(seat, card)
    board.archives[seat] += (card.id,)
    events: list[Event] = [CardFiled(seat, card.id, source, slot)]
    if source == "display":
        events += _refill_slot(board, seat, card.level, slot)
    events += _fire(board, seat, board.labs[seat].on_file)
    return events + _move_on(board, seat)


def _build(board: Board, seat: int, build: Build) -> list[Event]:
    card, lab = board.cards[build.card], board.labs[seat]
    source, slot = board.take(seat, card)
    events: list[Event] = []
    if build.spheres:
        board.spend(seat, build.spheres)
        board.spent += build.converters
        events.append(Paid(seat, card.id, board.cost_of(card, source), build.spheres, build.converters))
        events += refill_row(board, seat)  # it is short only if the dispenser had run dry
    board.labs[seat] = lab.with_gizmo(card)
    events.append(CardBuilt(seat, card.id, source, slot))
    if source == "display":
        events += _refill_slot(board, seat, card.level, slot)
    if lab.on_build:  # the old lab: no card fires on itself
        events += _fire(board, seat, lab.met_by_build(card, source))
    if ends_the_game(board, board.labs[seat]):
        events += call_last_round(board)
    return events + _move_on(board, seat)


def _refill_slot(board: Board, seat: int, level: int, slot: int) -> list[Event]:
    if not board.decks[level]:
        return []
    (card,) = board.take_top(level, 1)
    board.display[level] = replaced(board.display[level], slot, card)
    return [DisplayRefilled(seat, card, level, slot)]


# Research.


def _research(board: Board, seat: int, research: Research) -> list[Event]:
    level = board.research_level = research.level
    board.researched, board.stage = board.take_top(level, board.labs[seat].research), "choose"
    return [ResearchBegun(seat, level, len(board.researched), board.researched)]


def _return(board: Board, seat: int, returning: Return) -> list[Event]:
    if not (card := returning.card):
        return _end_research(board, seat)
    board.researched = without(board.researched, card)
    event = _put_under(board, seat, card)
    return [event] if len(board.researched) > 1 else [event, *_end_research(board, seat)]


def _put_under(board: Board, seat: int, card: str) -> Event:
    level = board.research_level
    board.decks[level] += (card,)
    board.returned_by[level] += (seat,)
    return CardReturned(seat, level, card)


def _end_research(board: Board, seat: int) -> list[Event]:
    events: list[Event] = []
    for card in board.researched:
        events.append(_put_under(board, seat, card))
    events.append(ResearchEnded(seat, board.research_level))
    board.researched, board.research_level = (), 0
    board.stage, board.in_use = "chain", None
    return events


# Chain reactions.

_STAGES: dict[type, Stage] = {
    cards.FileCard: "file",
    cards.ResearchDeck: "research",
    cards.FreeBuild: "free_build",
}


def _fire(board: Board, seat: int, met: Sequence[Card]) -> list[Event]:
    events: list[Event] = []
    for gizmo in board.yet_to_fire(met) if met else ():
        board.fired += (gizmo,)
        events.append(GizmoFired(seat, gizmo, board.in_use))
    return events


def _use(board: Board, seat: int, use: Use) -> list[Event]:
    gizmo = use.card
    board.fired = without(board.fired, gizmo)
    board.used += (gizmo,)
    events: list[Event] = [GizmoUsed(seat, gizmo)]
    effect = board.cards[gizmo].effects[0]
    if type(effect) is cards.DrawSpheres:  # several times as quick as `match`
        events += _draw(board, seat, effect.count, gizmo)
    elif type(effect) is cards.GainPoints:
        board.tokens[seat] += effect.points
        events.append(PointsGained(seat, effect.points, gizmo))
    elif type(effect) is cards.PickSpheres:
        board.in_use, board.stage, board.picks_left = gizmo, "pick", effect.count
    else:
        board.in_use, board.stage = gizmo, _STAGES[type(effect)]
    return events


def _skip(board: Board, seat: int, _: Skip) -> list[Event]:
    events: list[Event] = []
    if board.stage == "choose":
        events.append(NothingTaken(seat))
    elif board.in_use:
        events.append(EffectSkipped(seat, board.in_use))
    return events + _move_on(board, seat)


def _move_on(board: Board, seat: int) -> list[Event]:
    """Completes the action or effect, unless researched cards have still to be put in order."""
    if not board.research_level:
        board.stage, board.in_use, board.picks_left = "chain", None, 0
    elif len(board.researched) > 1:
        board.stage = "return"
    else:
        return _end_research(board, seat)
    return []


# A table, since `match` would try the classes one by one.
MOVES: dict[type, Callable[[Board, int, Any], list[Event]]] = {
    Pick: _pick,
    File: _file,
    Build: _build,
    Research: _research,
    Return: _return,
    Use: _use,
    Skip: _skip,
    End: end_turn,
}
