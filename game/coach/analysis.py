"""The analysis of a position, as a screen shows it."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from game import catalog
from game.bots.lines import Line
from game.coach.advice import alternatives, coaching_of, deeds, reasons_for
from game.coach.verdicts import Case, Verdict
from game.core.chance import Chance
from game.core.view import View
from game.core.words import Phrase
from game.events import Plan

MOST_OPTIONS = 4  # besides the move played


class Reply(NamedTuple):
    seat: int
    plan: Plan
    deeds: tuple[Phrase, ...]


class Option(NamedTuple):
    plan: Plan
    deeds: tuple[Phrase, ...]
    win: float
    lead: float
    replies: tuple[Reply, ...]  # what would probably follow, as far as it rests on nothing hidden


class Analysis(NamedTuple):
    chances: tuple[float, ...]  # by seat
    options: tuple[Option, ...] = ()  # best first; the move played is among them
    verdict: Verdict | None = None  # on the move played
    reasons: tuple[Phrase, ...] = ()  # for the first option
    is_final: bool = False  # only then has it a verdict and reasons


def analysing(
    view: View[Any], names: Sequence[str], played: Plan | None = None, effort: float = 1
) -> Iterator[Analysis]:
    """The analysis at once, and again as the search sharpens."""
    game = catalog.find(view.game)
    if view.is_over:
        yield Analysis(game.outlook(view.imagine(Chance(0))).chances, is_final=True)
        return
    asked = [tuple(played)] if played else []
    for lines in game.analyse(view, None, asked, effort):
        best = lines[0].plan
        shown = {best, *alternatives(view, best, [line.plan for line in lines])[: MOST_OPTIONS - 1], *asked}
        options = tuple(_option(view, line) for line in lines if line.plan in shown)
        yield (analysis := Analysis(lines[0].chances, options))
    verdict = Case(view, asked[0], lines, names, effort).full_verdict() if asked else None
    yield analysis._replace(
        verdict=verdict, reasons=reasons_for(view, best, lines, names, effort), is_final=True
    )


def _option(view: View[Any], line: Line) -> Option:
    replies = tuple(_replies(view, line))
    return Option(line.plan, deeds(view, line.plan), line.win, line.lead, replies)


def _replies(view: View[Any], line: Line) -> Iterator[Reply]:
    is_in_sight = coaching_of(view).is_in_sight
    for number, (seat, moves) in enumerate(groupby(line.sequel, key=lambda move: move.seat)):
        if number or seat != view.current_player:  # or else it is the rest of this turn
            actions = [move.action for move in moves]
            if not (plan := tuple(takewhile(lambda action: is_in_sight(view, action), actions))):
                return
            yield Reply(seat, plan, deeds(view, plan))
