"""What two plans of Gizmos prepare for the mover's next turns."""

from collections import Counter
from collections.abc import Iterator

from game.coach.facts import Fact, odds
from game.coach.pairs import GAP, LIKELY
from game.gizmos.actions import Build, File, Pick
from game.gizmos.board.spheres import heap_of
from game.gizmos.cards import Card
from game.gizmos.events import SphereDrawn
from game.gizmos.teaching.deeds import in_sight, named, said
from game.gizmos.teaching.reasons.measures import (
    TURNS_AHEAD,
    Deal,
    Plans,
    builds_soon,
    built,
    first,
    gathered,
    lacking,
    short,
    so_many_spheres,
    worth,
)


def _affords(deal: Deal, card: Card) -> bool:
    return not short(deal, card)


def _affords_with_no_luck(deal: Deal, card: Card) -> bool:
    drawn = heap_of(tuple(event.energy for event in deal.now.each(SphereDrawn)))
    return not lacking(deal.now.after, deal.now.seat, card, without=drawn)


def _builds_now(deal: Deal, card: Card) -> bool:
    return card.id in built(deal.now)


def reach(pair: Plans) -> Iterator[Fact]:
    """The cards that the first plan goes on to build, and the second leaves further off."""
    own, other, filed = pair.own, pair.other, first(pair.own, File)
    for card in map(pair.view.cards.__getitem__, in_sight(pair.view)):
        soon = own.mean(builds_soon, card)
        if soon < 0.35 or own.mean(_builds_now, card) or other.mean(_builds_now, card):
            continue
        is_filed = filed is not None and filed.card == card.id
        paid, paid_anyway = own.mean(_affords, card), other.mean(_affords, card)
        near, far, anyway = own.fixed(short, card), other.fixed(short, card), other.mean(builds_soon, card)
        gizmo = said("priced", gizmo=named(card), worth=worth(card))
        if paid >= LIKELY and paid - paid_anyway >= GAP:
            key = "affords" if own.always(_affords_with_no_luck, card) else "may_afford"
            merit, weight = pair.merit(key, gizmo=gizmo, odds=odds(paid)), paid - paid_anyway
            flaw = pair.flaw("short", count=far) if far else pair.flaw("affords", odds=odds(paid_anyway))
        elif near and far and far > near:
            merit, weight = pair.merit("nears", gizmo=gizmo, count=near), 0.4
            flaw = pair.flaw("short", count=far)
        elif soon >= LIKELY and soon - anyway >= GAP and not is_filed:
            merit, weight = pair.merit("leads_to", gizmo=gizmo, odds=odds(soon), count=TURNS_AHEAD), 0.25
            flaw = pair.flaw("leads_there", odds=odds(anyway))
        else:
            continue
        weight *= 1 + (0.5 + card.points) * soon
        yield Fact("plan", weight, merit, flaw, _kind_of_drift(pair), f"card:{card.id}")


def _kind_of_drift(pair: Plans) -> str:
    """The mistake of a plan that leaves a good card out of reach."""
    own, other = first(pair.own, Build), first(pair.other, Build)
    if other:
        return "hasty_build" if not own else "dear_payment" if own.card == other.card else "no_plan"
    return "wrong_sphere" if first(pair.own, Pick) and first(pair.other, Pick) else "no_plan"


def filing(pair: Plans) -> Iterator[Fact]:
    own, other = (
        action and pair.view.cards[action.card] for action in (first(pair.own, File), first(pair.other, File))
    )
    if own == other:
        return
    if own and (soon := pair.own.mean(builds_soon, own)) >= LIKELY:
        merit = pair.merit("files", worth=worth(own), odds=odds(soon), count=TURNS_AHEAD)
        if soon - (anyway := pair.other.mean(builds_soon, own)) >= GAP:
            flaw = pair.flaw("returns_it" if pair.view.turn.research else "leads_there", odds=odds(anyway))
            yield Fact("plan", 1 + 0.5 * own.points * soon, merit, flaw, "missed_card", f"card:{own.id}")
    if (
        other
        and pair.other.mean(builds_soon, other) < LIKELY
        and (far := round(pair.other.mean(short, other))) > 1
    ):
        flaw = pair.flaw("files_far", amount=pair.amount("spheres", pair.other, short, other))
        if not own:
            yield Fact("archive", 1.5, pair.merit("archive_free"), flaw, "idle_filing", "archive")
        elif (near := round(pair.own.mean(short, own))) < far:
            amount = pair.amount("spheres", pair.own, short, own)
            merit = pair.merit("files_near" if near else "files_paid", amount=amount)
            yield Fact("archive", 1.5, merit, flaw, "idle_filing", f"card:{own.id}")


def colours(pair: Plans) -> Iterator[Fact]:
    picks = first(pair.own, Pick), first(pair.other, Pick)
    if not picks[0] or not picks[1]:
        return
    own, other, player = picks[0].energy, picks[1].energy, pair.view.seats[pair.seat]
    if (held := player.spheres)[own] > held[other]:
        merit = pair.merit("stacks", spheres=so_many_spheres(own, held[own] + 1))
        flaw = pair.flaw("scatters", spheres=so_many_spheres(other, held[other] + 1))
        yield Fact("colour", 0.5, merit, flaw, "wrong_sphere", "ring")
    wanted = Counter(pair.view.cards[card].energy for card in pair.view.displayed)
    if (more := wanted[own] - wanted[other]) > 0:
        merit = pair.merit("colour_wanted", count=wanted[own])
        flaw = pair.flaw("colour_wanted" if wanted[other] else "colour_unwanted", count=wanted[other])
        yield Fact("colour", 0.3 * more, merit, flaw, "wrong_sphere", "display")


def _richest(deal: Deal, cards: list[Card]) -> int:
    """The most points on one of those cards that the mover can pay for, once this turn is over."""
    left = (card for card in cards if card.id not in built(deal.now))
    return max((card.points for card in left if _affords(deal, card)), default=0)


def means(pair: Plans) -> Iterator[Fact]:
    """What the mover could buy next, whatever it then prefers."""
    cards = [pair.view.cards[card] for card in (*pair.view.displayed, *pair.view.seats[pair.seat].archive)]
    own, other = pair.own.fixed(_richest, cards), pair.other.fixed(_richest, cards)
    if own and other is not None and own > other:
        merit = pair.merit("means", worth=said("worth", count=own))
        flaw = pair.flaw("means" if other else "no_means", worth=said("worth", count=other))
        yield Fact("plan", 0.3 * (own - other), merit, flaw, _kind_of_drift(pair))


def _has_room(deal: Deal) -> bool:
    after, seat = deal.now.after, deal.now.seat
    return len(after.archives[seat]) < after.labs[seat].archive


def room(pair: Plans) -> Iterator[Fact]:
    own = first(pair.own, Build)
    is_filed = own is not None and own.card in pair.view.seats[pair.seat].archive
    if is_filed and pair.own.always(_has_room) and not pair.other.mean(_has_room):
        yield Fact("archive", 0.6, pair.merit("frees_archive"), pair.flaw("archive_full"), None, "archive")


def _is_closed(deal: Deal, action: str) -> bool:
    return action in deal.now.after.labs[deal.now.seat].closed


def _limit(deal: Deal, name: str) -> int:
    return int(getattr(deal.now.after.labs[deal.now.seat], name))


def limits(pair: Plans) -> Iterator[Fact]:
    for action in ("file", "research"):
        if pair.other.always(_is_closed, action) and not pair.own.mean(_is_closed, action):
            yield Fact("limits", 1.5, pair.merit(f"may_{action}"), pair.flaw("closes"), None, "limits")
    for name, weight in (("storage", 0.6), ("research", 0.5), ("archive", 0.4)):
        own, other = pair.own.fixed(_limit, name), pair.other.fixed(_limit, name)
        if own and other and own > other:
            merit, flaw = pair.merit(f"limit.{name}", count=own), pair.flaw("limit", count=other)
            yield Fact("limits", weight, merit, flaw, None, f"limit:{name}")


def _score(deal: Deal) -> int:
    return deal.end.score(deal.now.seat)


def _gizmos(deal: Deal) -> int:
    return len(deal.end.labs[deal.now.seat].gizmos)


def _income(deal: Deal) -> int:
    return sum(gathered(turn) for turn in (deal.now, *deal.later))


def growth(pair: Plans) -> Iterator[Fact]:
    ends = [future.mean(lambda deal: deal.end.is_over) for future in (pair.own, pair.other)]
    if min(ends) < 1 - GAP and max(ends) > GAP:
        return  # the two would be counted at different moments
    for unit, measure, weight in (("points", _score, 0.25), ("gizmos", _gizmos, 0.5)):
        own, other = round(pair.own.mean(measure)), round(pair.other.mean(measure))
        if (gap := pair.clear_gap(measure)) > 0 and own > other:
            key = "finishes" if ends[0] > GAP else "grows"
            merit = pair.merit(key, amount=said(unit, count=own), count=TURNS_AHEAD)
            yield Fact("growth", weight * gap, merit, pair.flaw("grows", count=other))
    own, other = round(pair.own.mean(_income)), round(pair.other.mean(_income))
    if (gap := pair.clear_gap(_income)) > 0 and own > other and ends[0] <= GAP:
        merit = pair.merit("income", amount=said("spheres", count=own), count=TURNS_AHEAD)
        yield Fact("income", 0.3 * gap, merit, pair.flaw("grows", count=other))
