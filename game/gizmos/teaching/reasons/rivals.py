"""What two plans of Gizmos leave to the rivals."""

from collections.abc import Iterator
from itertools import product

from game.coach.facts import Fact, odds
from game.coach.pairs import GAP, LIKELY, gain_of
from game.core.words import Phrase
from game.events import EndTriggered
from game.gizmos.actions import Pick
from game.gizmos.cards import Card, Energy
from game.gizmos.events import SpherePicked
from game.gizmos.teaching.deeds import in_sight, named, said
from game.gizmos.teaching.reasons.measures import Deal, Plans, built, first, lacking, taken, worth


def _calls_it(deal: Deal) -> bool:
    return bool(deal.now.each(EndTriggered))


def _lead(deal: Deal, sign: int = 1) -> int:
    scores = [*deal.now.after.scores]
    return sign * (scores.pop(deal.now.seat) - max(scores))


def last_round(pair: Plans) -> Iterator[Fact]:
    own, other = pair.own, pair.other
    if own.always(_calls_it) and not other.mean(_calls_it) and own.mean(_lead) >= 1:
        merit = pair.merit("calls_end", amount=pair.amount("points", own, _lead))
        yield Fact("end", 8, merit, pair.flaw("gives_time"), "late_end", "race")
    if other.always(_calls_it) and not own.mean(_calls_it):
        if other.mean(_lead) <= -1:
            flaw = pair.flaw("ends_behind", amount=pair.amount("points", other, _lead, -1))
        elif (beaten := 1 - pair.lines[1].win) >= GAP:
            flaw = pair.flaw("ends_beaten", odds=odds(beaten))
        else:
            return
        yield Fact("end", 12, pair.merit("keeps_going"), flaw, "early_end", "race")


def _takes(deal: Deal, card: Card) -> bool:
    return card.id in taken(deal.now)


def _builds(deal: Deal, rival: int, card: Card) -> bool:
    return any(card.id in built(turn) for turn in deal.reply(rival))


def cards(pair: Plans) -> Iterator[Fact]:
    """A card that the first plan takes, and that a rival builds after the second."""
    before = pair.own.playouts[0].now.before
    for rival, card in product(pair.rivals, map(before.cards.__getitem__, in_sight(pair.view))):
        if not pair.own.always(_takes, card):
            continue
        if (given := pair.other.mean(_builds, rival, card)) >= 0.4 and not lacking(before, rival, card):
            merit = pair.merit("denies", name=pair.voice.names[rival], worth=worth(card))
            weight = (0.5 + 0.7 * card.points) * given
            yield Fact("rival", weight, merit, pair.flaw("leaves_card"), "gift", f"card:{card.id}")


def _picks(deal: Deal, rival: int, energy: Energy) -> bool:
    picked = [event.energy for turn in deal.reply(rival) for event in turn.each(SpherePicked)]
    return energy in picked and energy in deal.now.after.row


def spheres(pair: Plans) -> Iterator[Fact]:
    """The row's only sphere of a colour, when it is all that a rival lacks for a card."""
    pick, before = first(pair.own, Pick), pair.own.playouts[0].now.before
    if not pick or before.row.count(pick.energy) > 1:
        return
    for rival in pair.rivals:
        offered = map(before.cards.__getitem__, (*before.displayed(), *before.archives[rival]))
        wanted = [
            card for card in offered if card.energy == pick.energy and lacking(before, rival, card) == 1
        ]
        if wanted and (share := pair.other.mean(_picks, rival, pick.energy)) >= LIKELY:
            card = max(wanted, key=lambda card: card.points)
            colour = Phrase(f"gizmos_cards.sphere.next.{pick.energy}")
            merit = pair.merit(
                "denies_sphere", name=pair.voice.names[rival], colour=colour, gizmo=named(card)
            )
            weight = (0.6 + 0.4 * card.points) * share
            yield Fact("rival", weight, merit, pair.flaw("leaves_sphere"), "gift", f"card:{card.id}")


def points(pair: Plans) -> Iterator[Fact]:
    for rival in pair.rivals:
        own, other = round(pair.own.mean(gain_of, rival)), round(pair.other.mean(gain_of, rival))
        if (
            (gap := -pair.clear_gap(gain_of, rival)) >= 1
            and other > own
            and pair.own.always(Deal.reply, rival)
        ):
            key = "holds" if own else "holds_all"
            merit = pair.merit(key, name=pair.voice.names[rival], amount=said("points", count=own))
            flaw = pair.flaw("lets_score", amount=said("points", count=other))
            yield Fact("rival", 0.4 * gap, merit, flaw, "gift")
