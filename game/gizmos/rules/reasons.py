"""Whether one action is legal, checked without listing the others, and why not."""

from bisect import bisect_left
from collections.abc import Callable
from operator import gt
from typing import Any

from game.core.words import Phrase
from game.gizmos.actions import END, Build, End, File, Pick, Research, Return, Skip, Use
from game.gizmos.board.board import Board
from game.gizmos.board.conversions import Converter, whole_bag
from game.gizmos.board.flow import units
from game.gizmos.board.spheres import COLOUR, COLOURS, Heap, heap_of, plus
from game.gizmos.board.stages import Stage
from game.gizmos.cards import ENERGIES, LEVELS, EnergyOrAny
from game.gizmos.rules import legal
from game.gizmos.rules.thrift import covers, is_payment


def reason(key: str, /, **values: object) -> Phrase:
    return Phrase(f"gizmos.reason.{key}", **values)


def why_not(board: Board, action: object) -> Phrase | None:
    if board.is_over:
        return reason("game_over")
    if (rule := RULES.get(type(action))) is None:
        return reason("not_an_action")
    stages, check = rule
    return check(board, action) if board.stage in stages else _out_of_place(board.stage, action)


def _why_not_end(board: Board, _: End) -> Phrase | None:
    return reason("must_act") if board.stage == "action" and legal.shortlist(board) != [END] else None


def _why_not_return(board: Board, returning: Return) -> Phrase | None:
    in_hand = returning.card is None or returning.card in board.researched
    return None if in_hand else reason("not_researched")


def _out_of_place(stage: Stage, action: object) -> Phrase:
    if stage in ("action", "chain") and isinstance(action, Skip | Return):
        return reason("nothing_to_skip" if isinstance(action, Skip) else "nothing_to_return")
    return reason(f"waiting.{stage}")


def _why_not_pick(board: Board, pick: Pick) -> Phrase | None:
    if obstacle := legal.pick_obstacle(board):
        return reason(obstacle)
    if pick.energy in board.row:
        return None
    if pick.energy not in ENERGIES:
        return reason("not_an_action")
    return reason("not_in_row", energy=_named(pick.energy))


def _why_not_file(board: Board, file: File) -> Phrase | None:
    card = file.card
    if obstacle := legal.file_obstacle(board):
        return reason(obstacle)
    if board.stage == "choose":
        return None if card in board.researched else reason("not_researched")
    return None if card in board.displayed() else reason("not_displayed")


def _why_not_research(board: Board, research: Research) -> Phrase | None:
    level = research.level
    if obstacle := legal.research_obstacle(board):
        return reason(obstacle)
    if level not in LEVELS:
        return reason("not_an_action")
    return None if board.decks[level] else reason("deck_empty")


def _why_not_use(board: Board, use: Use) -> Phrase | None:
    gizmo = use.card
    if gizmo in board.fired:
        obstacle = legal.use_obstacle(board, gizmo)
        return reason(obstacle) if obstacle else None
    if gizmo not in board.lab.gizmos:
        return reason("not_yours")
    if board.cards[gizmo].kind in ("converter", "upgrade"):
        return reason("never_fires")
    return reason("already_used" if gizmo in board.used else "not_fired")


def _why_not_build(board: Board, build: Build) -> Phrase | None:
    card = board.cards.get(build.card)
    source = board.source_of(board.current_player, card) if card else None
    if board.stage == "choose" and source != "research":
        return reason("not_researched")
    if card is None or source is None:
        return reason("out_of_reach")
    if board.stage == "free_build" and card.level != board.free_level():
        return reason("wrong_level", level=board.free_level())
    if cost := board.cost_of(card, source):
        return _why_not_pay(board, card.energy, cost, build)
    return reason("free") if build.spheres or build.converters else None


def _why_not_pay(board: Board, energy: EnergyOrAny, cost: int, build: Build) -> Phrase | None:
    ring = board.rings[board.current_player]
    is_plain = energy != "any" and build.spheres == (energy,) * cost and not build.converters
    if is_plain and ring[COLOUR[energy]] >= cost:
        return None  # most payments, and much quicker to tell
    offered, ready = heap_of(build.spheres), board.ready_converters()
    named = tuple([each for each in ready if each.id in build.converters]) if build.converters else ()
    if any(map(gt, offered, ring)):
        fault = "spheres_not_held"
    elif len(named) < len(build.converters):
        fault = "converter_spent" if set(build.converters) & set(board.spent) else "converter_not_held"
    elif is_payment(energy, cost, build.spheres, named) and build.converters == tuple([c.id for c in named]):
        return None
    else:
        fault = "overpaid" if covers(energy, cost, offered, named) else "underpaid"
    # If no payment at all would do, what is lacking says more than what is wrong with this one.
    lack = None if fault == "converter_spent" else shortfall(energy, cost, ring, ready)
    return lack or reason(fault)


def shortfall(energy: EnergyOrAny, cost: int, ring: Heap, converters: tuple[Converter, ...]) -> Phrase | None:
    """How many more spheres would pay the cost, or None if the ring already does."""
    bag = sum(map(whole_bag, converters))

    def lacking(colour: int) -> int:
        return bisect_left(range(cost), cost, key=lambda more: units(energy, plus(ring, colour, more), bag))

    if energy == "any":
        more = max(map(lacking, COLOURS))
        return reason("missing_any", count=more) if more else None
    more = lacking(COLOUR[energy])
    return reason("missing", count=more, energy=_named(energy)) if more else None


def _named(energy: str) -> Phrase:
    return Phrase(f"gizmos.energy.{energy}")


# For each kind of action, the stages that allow it, and what else it must meet.
RULES: dict[type, tuple[tuple[Stage, ...], Callable[[Board, Any], Phrase | None]]] = {
    Pick: (("action", "pick"), _why_not_pick),
    File: (("action", "file", "choose"), _why_not_file),
    Build: (("action", "free_build", "choose"), _why_not_build),
    Research: (("action", "research"), _why_not_research),
    Use: (("chain",), _why_not_use),
    Return: (("return",), _why_not_return),
    Skip: (("choose", "pick", "file", "research", "free_build"), lambda board, skip: None),
    End: (("chain", "action"), _why_not_end),
}
