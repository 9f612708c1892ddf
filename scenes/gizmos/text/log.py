"""Each event as a line of the log."""

from typing import cast

from game.core.words import Phrase
from game.events import Event
from game.gizmos import events
from game.gizmos.cards import DrawSpheres, GainPoints
from game.gizmos.view import GizmosView
from game.play.client import Client
from scenes.gizmos.model.choices import said
from scenes.gizmos.model.slots import SHORT_CHIP
from scenes.gizmos.model.things import Deck, RingOf
from scenes.table.log import Line
from sprites.gizmos.cards.faces import effect_chip
from sprites.gizmos.icons import icon


def describe(client: Client, event: Event) -> Line | None:
    cards = cast(GizmosView, client.view).cards

    def about_card(key: str, card: str) -> Line:
        return Line(
            event.seat, said(f"log.{key}"), (card,), effect_chip(cards[card], SHORT_CHIP.chip), 0.9, 120
        )

    match event:
        case events.SpherePicked(seat, energy):
            return Line(seat, said("log.picked", energy=_named(energy)), (RingOf(seat),), icon(energy))
        case events.SphereDrawn(seat, energy, gizmo):
            return Line(seat, said("log.drew", energy=_named(energy)), (RingOf(seat), gizmo), icon(energy))
        case events.CardFiled(_, card):
            return about_card("filed", card)
        case events.CardBuilt(_, card):
            return about_card("built", card)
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


def _named(energy: str) -> Phrase:
    return Phrase(f"gizmos.energy.{energy}")
