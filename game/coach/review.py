"""A game's review: who was ahead, and each person's costliest turns."""

from collections.abc import Iterator
from statistics import fmean, stdev
from typing import Any, NamedTuple

from game import catalog
from game.coach.coaching import Advice, Plan
from game.coach.plans import GLANCE, best_plan, explain, gains
from game.core.state import State
from game.core.view import View
from game.core.words import Phrase
from game.play.match import Match
from game.play.records import Record
from game.storage.recovery import replayed

MOMENTS = 3  # for each seat
CLOSE_LOOKS, CLOSE_LOOKS_A_SEAT = 12, 6  # at most; each takes about as long as a hard bot's turn
QUICK_DEALS, CLOSE_DEALS = 2, 16
LEAST_COST = 1.0  # any less is within the error of the outlook
SCREENING_SHARE = 0.2  # of the progress


class Decision(NamedTuple):
    """What a seat did between one reveal and the next, which is all that it could plan at once."""

    move: int  # how many steps came before it
    view: View[Any]
    plan: Plan


class Moment(NamedTuple):
    move: int
    seat: int
    round: int
    cost: float  # by how much the better move would have raised the seat's expected lead
    played: Advice
    better: Advice


class Review(NamedTuple):
    outlooks: list[tuple[float, ...]]  # expected final scores before the first round, and after each
    moments: dict[int, list[Moment]]  # by seat, the costliest few, in the order played
    first_round: int  # later than 1 in a game that began from a position


def review_record(record: Record) -> Iterator[float | Review]:
    """For a job: a record is small enough to send without waiting for the process to start."""
    return reviewing(replayed(record))


def reviewing(match: Match, think: float | None = None) -> Iterator[float | Review]:
    """Yields how much is done, from 0 to 1, and at last the review."""
    seats = match.people or list(range(len(match.seats)))
    decisions = [each for each in _decisions(match) if each.view.current_player in seats]
    doubts: dict[int, float] = {}
    for done, decision in enumerate(decisions):
        yield SCREENING_SHARE * done / len(decisions)
        doubts[decision.move] = _doubt(decision)
    decisions.sort(key=lambda decision: -doubts[decision.move])
    looks = min(CLOSE_LOOKS_A_SEAT, CLOSE_LOOKS // len(seats))
    suspects = [decision for seat in seats for decision in _one_a_turn(decisions, seat)[:looks]]
    found = []
    for done, decision in enumerate(suspects):
        yield SCREENING_SHARE + (1 - SCREENING_SHARE) * done / len(suspects)
        if moment := _look_closely(decision, think):
            found.append(moment)
    found.sort(key=lambda moment: -moment.cost)
    moments = {seat: sorted([each for each in found if each.seat == seat][:MOMENTS]) for seat in seats}
    yield Review(_outlooks(match), moments, first_round=max(1, match.until(0).state.round))


def _decisions(match: Match) -> Iterator[Decision]:
    """Not those made with secrets in hand, which a better move would give away."""
    start, holds_secrets = 0, False
    for end, last in enumerate(match.steps, 1):
        if not last.is_final and not (end == len(match.steps) and match.state.is_over):
            continue
        steps = match.steps[start:end]
        had_a_choice = any(step.before.has_choice() for step in steps)
        if had_a_choice and not holds_secrets and steps[0].before.round > 0:
            yield Decision(start, steps[0].before.view(last.seat), tuple(step.action for step in steps))
        holds_secrets = not last.ends_turn and (holds_secrets or any(event.audience for event in last.events))
        start = end


def _doubt(decision: Decision) -> float:
    """A rough guess at what it cost."""
    other = best_plan(decision.view, GLANCE)
    return 0 if other == decision.plan else fmean(gains(decision.view, decision.plan, other, QUICK_DEALS))


def _one_a_turn(decisions: list[Decision], seat: int) -> list[Decision]:
    firsts: dict[int, Decision] = {}
    for decision in decisions:
        if decision.view.current_player == seat:
            firsts.setdefault(decision.view.round, decision)
    return list(firsts.values())


def _look_closely(decision: Decision, think: float | None) -> Moment | None:
    move, view, played = decision
    better = best_plan(view, think)
    costs = gains(view, played, better, CLOSE_DEALS)
    cost, luck = fmean(costs), 2 * stdev(costs) / CLOSE_DEALS**0.5
    if cost < max(LEAST_COST, luck):
        return None
    return Moment(move, view.current_player, view.round, cost, *contrast(view, played, better))


def contrast(view: View[Any], played: Plan, better: Plan) -> tuple[Advice, Advice]:
    """Both moves, with only those reasons that speak for the better one and not as well for the other."""
    worse, best = explain(view, played), explain(view, better)
    remarks = catalog.find(view.game).coaching.remarks
    merits = (
        reason
        for reason in best.reasons
        if reason.key not in remarks and not any(_is_as_good(other, reason) for other in worse.reasons)
    )
    return worse._replace(reasons=()), best._replace(reasons=tuple(merits))


def _is_as_good(reason: Phrase, other: Phrase) -> bool:
    count, rival = reason.values.get("count"), other.values.get("count")
    if isinstance(count, int) and isinstance(rival, int):
        return reason.key == other.key and count >= rival
    return reason == other


def _outlooks(match: Match) -> list[tuple[float, ...]]:
    starts: dict[int, State[Any]] = {}
    for step in match.steps:
        if step.before.round > 0:
            starts.setdefault(step.before.round, step.before)
    outlook = catalog.find(match.setup.game).coaching.outlook
    return [tuple(outlook(state)) for state in (*(starts.values() or [match.state]), match.state)]
