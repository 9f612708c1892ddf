"""What two plans of Gizmos bring, and cost, in this very turn."""

from collections import Counter
from collections.abc import Iterator
from math import comb

from game.coach.facts import Fact, odds
from game.coach.pairs import GAP, LIKELY, gain
from game.core.words import Phrase
from game.gizmos.actions import END, SKIP, Build, Research, Use
from game.gizmos.cards import DrawSpheres, PickSpheres
from game.gizmos.events import GizmoUsed, PointsGained
from game.gizmos.rules.thrift import covers
from game.gizmos.teaching.deeds import said
from game.gizmos.teaching.reasons.measures import (
    Ahead,
    Deal,
    Plans,
    builds,
    first,
    gathered,
    so_many_spheres,
    taken,
    used,
)


def _gathered(deal: Deal) -> int:
    return gathered(deal.now)


def _gatherers(deal: Deal) -> int:
    """How many of the gizmos that are used give spheres."""
    effects = [deal.end.cards[event.gizmo].effects[0] for event in deal.now.each(GizmoUsed)]
    return sum(isinstance(effect, DrawSpheres | PickSpheres) for effect in effects)


def _cards(deal: Deal) -> int:
    return len(taken(deal.now))


def _uses(deal: Deal, gizmo: str) -> bool:
    return gizmo in used(deal.now)


def unused(pair: Plans) -> Iterator[Fact]:
    *before, last = pair.other.plan
    if last not in (END, SKIP):
        return
    view = pair.view.what_if(*before).view
    if last == END:
        wasted = [action.card for action in view.shortlist() if isinstance(action, Use)]
    else:
        wasted = [view.turn.in_use] if view.turn.in_use and not view.turn.research else []
    for gizmo in wasted:
        is_used = gizmo == pair.view.turn.in_use or pair.own.always(_uses, gizmo)
        if is_used and (more := _more(pair)):
            merit = pair.merit("uses", gain=more)
            yield Fact("now", 50, merit, pair.flaw("wastes"), "unused_gizmo", f"gizmo:{gizmo}")


def _more(pair: Plans) -> Phrase | None:
    """The chief thing that the first plan's turn brings beyond the second's."""
    for unit, measure in (("points", gain), ("spheres", _gathered), ("cards", _cards)):
        if (count := round(pair.own.mean(measure) - pair.other.mean(measure))) > 0:
            amount = said(f"more.{unit}", count=count)
            is_sure = None not in (pair.own.fixed(measure), pair.other.fixed(measure))
            return amount if is_sure else Phrase("verdict.about", amount=amount)
    return None


def points(pair: Plans) -> Iterator[Fact]:
    own, other = pair.own, pair.other
    if (gap := pair.clear_gap(gain)) < 0.8 or round(own.mean(gain)) <= round(other.mean(gain)):
        return
    chained = own.fixed(lambda deal: sum(event.points for event in deal.now.each(PointsGained))) or 0
    key = "scores_by_chain" if 0 < chained < (own.fixed(gain) or 0) else "scores"
    merit = pair.merit(key, amount=pair.amount("points", own, gain), count=chained)
    if other.mean(gain) > 0.5:
        flaw = pair.flaw("scores", amount=pair.amount("points", other, gain))
    else:
        flaw = pair.flaw("scores_nothing" if other.always(lambda deal: gain(deal) <= 0) else "seldom_scores")
    kind = None
    if first(own, Build):
        kind = "weak_build" if other.mean(builds) >= LIKELY else "missed_build"
    elif first(own, Research):
        kind = "missed_research"
    yield Fact("now", gap * (0.9 if pair.goes_on else 3), merit, flaw, kind)


def spheres(pair: Plans) -> Iterator[Fact]:
    own, other = pair.own, pair.other
    gap, fired = pair.clear_gap(_gathered), own.mean(_gatherers)
    if (
        gap < 0.8
        or fired <= other.mean(_gatherers)
        or round(own.mean(_gathered)) <= round(other.mean(_gathered))
    ):
        return
    merit = pair.merit(
        "gathers_by_chain", amount=pair.amount("spheres", own, _gathered), count=max(1, round(fired))
    )
    if other.mean(_gathered) > 0.5:
        flaw = pair.flaw("gathers", amount=pair.amount("spheres", other, _gathered))
    else:
        flaw = pair.flaw("seldom_gathers" if other.mean(_gathered) else "gathers_nothing")
    is_told = other.plan[-1] in (END, SKIP) and not first(other, Build)  # by `unused`
    yield Fact("now" if is_told else "spheres", 1.3 * min(gap, fired + 1), merit, flaw, "missed_chain")


def payment(pair: Plans) -> Iterator[Fact]:
    own, other = first(pair.own, Build), first(pair.other, Build)
    if not own or not other:
        return
    kind = "dear_payment" if own.card == other.card else None
    if (saved := len(other.spheres) - len(own.spheres)) > 0:
        merit = pair.merit("costs" if own.spheres else "free", count=len(own.spheres))
        flaw = pair.flaw("costs", count=len(other.spheres))
        yield Fact("cost", saved * (3 if kind else 0.7), merit, flaw, kind, f"card:{own.card}")
    elif kind and (kept := Counter(other.spheres) - Counter(own.spheres)):
        ((energy, count),) = kept.most_common(1)
        merit = pair.merit("keeps_spheres", spheres=so_many_spheres(energy, count))
        yield Fact("cost", 1, merit, pair.flaw("spends", count=count), kind, "ring")


def research(pair: Plans) -> Iterator[Fact]:
    own, other = _odds_of_a_find(pair.own), _odds_of_a_find(pair.other)
    poor = pair.flaw("finds", odds=odds(other)) if other else pair.flaw("cannot_find")
    if (action := first(pair.own, Research)) and own and own >= GAP:
        merit, place = pair.merit("finds", odds=odds(own)), f"deck:{action.level}"
        if other is not None and own - other >= 0.15:
            yield Fact("now", 2 + 6 * (own - other), merit, poor, "poor_research", place)
        elif other is None and not pair.other.mean(builds):
            weight = 1 + pair.own.mean(gain)
            yield Fact("now", weight, merit, pair.flaw("builds_nothing"), "missed_research", place)
    elif own is None and other is not None and other < 1 - GAP:
        if first(pair.own, Build):
            merit = pair.merit("builds", amount=pair.amount("points", pair.own, gain))
        elif pair.own.always(_gathered) and pair.goes_on:
            merit = pair.merit("gathers", amount=pair.amount("spheres", pair.own, _gathered))
        else:
            return
        yield Fact("now", (2 + pair.own.mean(gain)) * (1.5 - other), merit, poor, "poor_research")


def _odds_of_a_find(future: Ahead) -> float | None:
    """The exact chance that the plan's research turns up a card which the mover can pay for."""
    *before, last = future.plan
    if not isinstance(last, Research):
        return None
    state = future.playouts[0].now.before.copy()
    for action in before:
        state.perform(action)  # type: ignore[arg-type]

    def can_pay(card: str) -> bool:
        cost, ring = state.lab.cost_of(state.cards[card], "research"), state.rings[state.current_player]
        return covers(state.cards[card].energy, cost, ring, state.ready_converters())

    known = state.view(state.current_player).decks[last.level]
    top = known[: state.lab.research]
    if any(map(can_pay, filter(None, top))):
        return 1
    unseen = {*state.decks[last.level], *state.removed[last.level]}.difference(known)
    misses = sum(not can_pay(card) for card in unseen)
    return 1 - comb(misses, top.count(None)) / comb(len(unseen), top.count(None))
