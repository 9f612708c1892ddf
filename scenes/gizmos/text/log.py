"""Each event as a line of the log, and each turn as one."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from typing import cast

from game.core.words import Phrase
from game.events import Event
from game.gizmos import events
from game.gizmos.cards import DrawSpheres, GainPoints
from game.gizmos.view import GizmosView
from game.play.client import Client
from game.play.messages import SeenStep
from scenes.gizmos.model.choices import said
from scenes.gizmos.model.slots import SHORT_CHIP
from scenes.gizmos.model.things import Deck, RingOf
from scenes.table.story import Icon, Line, Summary
from sprites.gizmos.cards.faces import effect_chip
from sprites.gizmos.icons import icon

CHIP_SCALE, CHIP_WIDTH = 0.9, 120
SMALL = 0.75, 24  # the scale and width of an icon beside a number
MOST_SPHERES = 5  # that are shown one by one


def describe(client: Client, event: Event) -> Line | None:
    cards = cast(GizmosView, client.view).cards

    def about_card(key: str, card: str) -> Line:
        return Line(
            event.seat,
            said(f"log.{key}"),
            (card,),
            effect_chip(cards[card], SHORT_CHIP.chip),
            CHIP_SCALE,
            CHIP_WIDTH,
        )

    match event:
        case events.SpherePicked(seat, energy):
            return Line(seat, said("log.picked", spheres=_counted([energy])), (RingOf(seat),), icon(energy))
        case events.SphereDrawn(seat, energy, gizmo):
            drew = said("log.drew", spheres=_counted([energy]))
            return Line(seat, drew, (RingOf(seat), gizmo), icon(energy))
        case events.Paid(seat, card, _, spheres, converters):
            paid = said("log.paid", spheres=_counted(spheres))
            return Line(seat, paid, (RingOf(seat), card, *converters), icon(_colour_of(spheres)))
        case events.CardFiled(_, card, source):
            return about_card(f"filed.{source}", card)
        case events.CardBuilt(_, card, source):
            return about_card(f"built.{source}", card)
        # A draw or a gain has a line of its own.
        case events.GizmoUsed(_, gizmo) if not isinstance(cards[gizmo].effects[0], DrawSpheres | GainPoints):
            return about_card("used", gizmo)
        case events.EffectSkipped(_, gizmo):
            return about_card("skipped", gizmo)
        case events.PointsGained(seat, points, gizmo):
            return Line(seat, said("log.gained", count=points), (gizmo,), icon("token"))
        case events.ResearchBegun(seat, level):
            return Line(seat, said("log.researched", level=level), (Deck(level),), icon(f"level {level}"))
        case events.NothingTaken(seat):
            return Line(seat, said("log.took_none"), (), icon("research"))
    return None


def summarize(client: Client, steps: Sequence[SeenStep]) -> Summary | None:
    """The card that was taken, the spheres that it cost, and the spheres and points that the turn earned."""
    cards = cast(GizmosView, client.view).cards
    happened = [event for step in steps for event in step.events]
    built = [cards[each.card] for each in happened if isinstance(each, events.CardBuilt)]
    filed = [cards[each.card] for each in happened if isinstance(each, events.CardFiled)]
    levels = [each.level for each in happened if isinstance(each, events.ResearchBegun)]
    paid = [energy for each in happened if isinstance(each, events.Paid) for energy in each.spheres]
    gained = [each.energy for each in happened if isinstance(each, events.SpherePicked | events.SphereDrawn)]
    points = sum(card.points for card in built)
    points += sum(each.points for each in happened if isinstance(each, events.PointsGained))
    passed_up = [each for each in happened if isinstance(each, events.NothingTaken)]
    deeds = {"built": built, "filed": filed, "kept_none": passed_up, "researched": levels, "picked": gained}
    if not (deed := next((deed for deed, things in deeds.items() if things), None)):
        return None

    taken = built or filed
    icons = [Icon(effect_chip(card, SHORT_CHIP.chip), CHIP_SCALE, CHIP_WIDTH) for card in taken[:1]]
    icons += [Icon(icon(f"level {level}"), *SMALL) for level in levels if not taken]
    if taken and len(levels) > len(passed_up):
        icons.insert(0, Icon(icon("research"), *SMALL))
    if built and filed:
        icons.append(Icon(icon("file"), *SMALL))
    if paid:
        icons.append(Icon(icon(_colour_of(paid)), *SMALL, cost=f"−{len(paid)}"))
    if gained and (taken or len(gained) > MOST_SPHERES):
        icons.append(Icon(icon(_colour_of(gained)), *SMALL, gain=f"+{len(gained)}"))
    else:
        icons += (Icon(icon(energy)) for energy in gained)
    if points:
        icons.append(Icon(icon("points"), *SMALL, gain=f"+{points}"))
    return Summary(said(f"turn.{deed}", count=len(taken)), tuple(icons))


def _colour_of(spheres: Sequence[str]) -> str:
    return spheres[0] if len(set(spheres)) == 1 else "any"


def _counted(spheres: Sequence[str]) -> Phrase:
    """Spheres in words, and more briefly if they are of several colours."""
    counts = Counter(spheres)
    if len(counts) == 1:
        return Phrase(f"gizmos_cards.spheres.{spheres[0]}", count=len(spheres))
    colours = (said(f"log.some.{energy}", count=count) for energy, count in counts.items())
    listed = reduce(lambda first, last: said("log.list", first=first, last=last), colours)
    return said("log.mixed", count=len(spheres), colours=listed)
