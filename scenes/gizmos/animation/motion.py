"""Each event as movement and sound."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Vector2

from game.events import Event, TurnStarted
from game.gizmos import events
from game.gizmos.cards import ENERGIES, Card, Energy
from scenes.gizmos.animation import fireworks, rolling
from scenes.gizmos.draw import chain, closeup, hand
from scenes.gizmos.draw.cards import draw_halo, draw_slot
from scenes.gizmos.draw.seats import seat_skin
from scenes.gizmos.model.choices import HeldCard, HeldSphere
from scenes.gizmos.model.slots import laid
from scenes.table.announcements import draw_tag, rising
from scenes.table.log import shortened
from scenes.table.timeline import Place, Pose, flight
from scenes.ui import easing
from sprites.gizmos.cards.faces import card_back, card_face
from sprites.gizmos.pieces.spheres import sphere
from sprites.gizmos.pieces.tokens import prize, token
from sprites.gizmos.table.dispenser import GLOBE_CENTRE, MOUTH
from sprites.render.canvas import Canvas
from sprites.ui import theme

if TYPE_CHECKING:
    from scenes.gizmos.model.model import GizmosTable

CARRY, HOP, ROLL, SHOW_OFF = 0.45, 0.28, 0.5, 0.8
MOST_TOKENS_FLOWN = 5
LONG_CHAIN = 4


class Motion:
    def __init__(self, table: "GizmosTable") -> None:
        self._table, self._timeline = table, table.timeline
        self._sparks = 0  # heard in this turn

    def animate(self, event: Event) -> None:
        table, timeline = self._table, self._timeline
        match event:
            case events.SpherePicked(seat, energy):
                self._pick(seat, energy)
            case events.RowRefilled(_, energy, index):
                timeline.sound("roll")
                timeline.add(
                    ROLL,
                    partial(rolling.roll_down, table, energy, index),
                    withholds={("row", index): 1},
                    then=0.7,
                )
            case events.SphereDrawn(seat, energy):
                self._into_ring(seat, energy, self._on_dispenser(MOUTH), CARRY)
            case events.Paid():
                self._pay(event)
            case events.CardFiled() | events.CardBuilt():
                self._take_card(event)
            case events.DisplayRefilled(_, card, level, slot):
                self._turn_up(table.view.cards[card], level, slot)
            case TurnStarted():
                self._sparks = 0
            case events.GizmoFired(_, gizmo):
                place = list(table.causes).index(gizmo)
                timeline.add(0.3, partial(self._strike, gizmo), withholds={("fired", gizmo): 1})
                self._sound_spark()
                timeline.add(0.45, partial(fireworks.flash, table, gizmo, place + 1), then=0)
                timeline.add(0.35, partial(fireworks.pulse, table), then=0)
            case events.GizmoUsed(_, gizmo):
                used = len(table.choices.turn.used)
                self._sound_spark()
                timeline.add(0.5, partial(fireworks.flash, table, gizmo, used), then=0.3)
            case events.PointsGained(seat, points, gizmo):
                self._gain(seat, points, gizmo)
            case events.ResearchBegun(_, level, count, cards):
                self._deal(level, count if cards else 0)
            case events.CardReturned(_, level):
                pile = self._deck(level)
                timeline.sound("card")
                timeline.add(
                    HOP, flight(card_back(level), self._researched(level), pile, fades=True), then=0.2
                )

    def end_chain(self, used: Sequence[str]) -> None:
        """After a long one, its gizmos take a bow under a banner."""
        table, timeline = self._table, self._timeline
        if len(used) >= LONG_CHAIN:
            timeline.sound("chain")
            timeline.add(2, partial(fireworks.banner, table, len(used)), then=0.1)
            for gizmo in used:
                timeline.add(0.5, partial(fireworks.flash, table, gizmo, 0), then=2 / len(used))
            timeline.add(0.5)

    def explain(self, words: str) -> None:
        """Over the lab, and for long enough to be read before the turn ends."""
        lab = self._table.layout.lab
        self._timeline.add(2, rising(words, lambda: Vector2(lab.centerx, lab.bottom - 30), theme.LARGE))

    def glide_back(self) -> None:
        table = self._table
        if holding := hand.held(table):
            picture, pose = holding
            thing = table.hand.thing
            if isinstance(thing, HeldSphere):
                home, withheld = table.layout.in_row(thing.place), ("row", thing.place)
                self._timeline.add(
                    HOP, flight(picture, lambda: pose, lambda: home), withholds={withheld: 1}, then=0
                )
            elif isinstance(thing, HeldCard):
                self._slide(thing.card, pose)

    def reorder(self, before: dict[str, Pose]) -> None:
        """The researched cards have been put in another order."""
        self._timeline.hurry()
        self._timeline.sound("card")
        for card, pose in before.items():
            self._slide(card, pose)

    # Places.

    def _deck(self, level: int) -> Place:
        return lambda: self._table.layout.decks[level]

    def _on_dispenser(self, offset: tuple[int, int]) -> Place:
        return lambda: Pose(self._table.layout.dispenser + offset, 0.7)

    def _card(self, seat: int, card: str) -> Place:
        return lambda: self._table.places.card_of(seat, card)

    def _researched(self, level: int) -> Place:
        layout = self._table.layout
        pose = Pose(Vector2(layout.tray.center))
        if not self._table.can_act:
            pose = Pose(layout.decks[level].at - Vector2(0, 30), 0.6)
        return lambda: pose

    def _held_up(self) -> Pose:
        return Pose(Vector2(self._table.anchors.centre), closeup.SCALE)

    def _from_hand_or(self, home: Place) -> Place:
        holding = hand.held(self._table)
        return (lambda: holding[1]) if holding and not self._table.hand.by_keyboard else home

    # Spheres.

    def _pick(self, seat: int, energy: Energy) -> None:
        table, lifted = self._table, self._table.shown_row.gap
        closing = partial(rolling.close_row, table, table.row, lifted)
        self._timeline.add(0.4, closing, withholds={("closing",): 1}, then=0, waits=True)
        start = self._from_hand_or(lambda: table.layout.in_row(lifted))
        self._into_ring(seat, energy, start, HOP if table.can_act else CARRY)

    def _into_ring(self, seat: int, energy: Energy, start: Place, seconds: float) -> None:
        table = self._table

        def socket() -> Pose:
            places = table.places.seats[seat]
            waiting = places.spheres(places.player.spheres)[energy][table.spheres_shown(seat, energy) :]
            return waiting[0] if waiting else Pose(Vector2(places.ring.center), 0.5)

        self._timeline.add(
            seconds, flight(sphere(energy), start, socket), withholds={("sphere", seat, energy): 1}
        )
        self._timeline.sound("marble")

    def _pay(self, paid: events.Paid) -> None:
        """Each sphere leaves the ring, passes through its converters, and goes back into the globe."""
        table, timeline = self._table, self._timeline
        places, spent = table.places.seats[paid.seat], Counter(paid.spheres)
        sockets = places.spheres(
            {energy: places.player.spheres[energy] + spent[energy] for energy in ENERGIES}
        )
        starts = [pose for energy in ENERGIES for pose in sockets[energy][: spent[energy]]]
        units = dict(enumerate(zip(paid.spheres, starts, strict=True)))
        for step in table.view.steps(paid):
            energy, start = units.pop(step.taken.number)
            converter = Pose(table.places.card_of(paid.seat, step.converter).at, start.scale)
            carried = flight(sphere(energy), partial(Pose, *start), partial(Pose, *converter))
            timeline.add(HOP, carried, waits=step.taken.number < len(starts))
            timeline.sound("marble")
            timeline.add(0.4, partial(fireworks.flash, table, step.converter, 0), then=0)
            units |= {unit.number: (unit.energy, converter) for unit in step.given}
        for number, (energy, start) in units.items():
            globe = partial(Pose, table.layout.dispenser + GLOBE_CENTRE, start.scale)
            carried = flight(sphere(energy), partial(Pose, *start), globe, fades=True)
            timeline.add(CARRY, carried, then=0.4 / len(units), waits=number < len(starts))
        timeline.sound("roll")

    # Cards.

    def _take_card(self, event: events.CardFiled | events.CardBuilt) -> None:
        table, timeline, seat = self._table, self._timeline, event.seat
        card, is_built = table.view.cards[event.card], isinstance(event, events.CardBuilt)
        sources: dict[str, Place] = {
            "display": lambda: table.layout.display[card.level][event.slot],
            "archive": lambda: Pose(Vector2(table.places.seats[seat].drawer.center), 0.6),
            "research": self._researched(card.level),
        }
        face, start, is_waiting = card_face(card), self._from_hand_or(sources[event.source]), True
        if not table.can_act:  # another's card is held up first, for everyone to read
            timeline.sound("card")
            timeline.add(0.35, flight(face, start, self._held_up), waits=True)
            timeline.add(SHOW_OFF, partial(self._hold_up, event))
            start, is_waiting = self._held_up, False
        landing = flight(face, start, self._card(seat, card.id))
        timeline.add(0.35, landing, withholds={("card", card.id): 1}, waits=is_waiting)
        timeline.sound("build" if is_built else "card")
        if is_built:
            timeline.add(0.7, partial(fireworks.unveil, table, card.id), then=0)
        if is_built and card.points:
            timeline.add(
                0.9, partial(self._award, seat, card), withholds={("score", seat): card.points}, then=0
            )

    def _turn_up(self, card: Card, level: int, slot: int) -> None:
        path = self._deck(level), lambda: self._table.layout.display[level][slot]

        def draw(canvas: Canvas, share: float) -> None:
            flight(card_back(level), *path)(canvas, share)
            with canvas.faded(easing.in_out(min(1, share * 2))):
                flight(card_face(card), *path)(canvas, share)

        self._timeline.sound("flip")
        self._timeline.add(0.4, draw, withholds={("card", card.id): 1}, then=0.3)

    def _deal(self, level: int, count: int) -> None:
        self._timeline.sound("flip")
        for place, slot in enumerate(self._table.places.tray[:count]):
            dealt = flight(card_back(level), self._deck(level), partial(Pose, *slot.pose))
            self._timeline.add(0.3, dealt, withholds={("tray", place): 1}, then=1 / count)
        self._timeline.add(CARRY)

    def _slide(self, card: str, start: Pose) -> None:
        table = self._table
        sliding = flight(card_face(table.view.cards[card]), lambda: start, self._card(table.owner, card))
        self._timeline.add(HOP, sliding, withholds={("card", card): 1}, then=0)

    def _gain(self, seat: int, points: int, gizmo: str) -> None:
        table, timeline = self._table, self._timeline
        timeline.add(0.9, rising(f"+{points}", lambda: table.places.card_of(seat, gizmo).at), then=0)
        path = (lambda: Pose(table.layout.dish)), (lambda: Pose(table.places.seats[seat].score))
        flown = min(points, MOST_TOKENS_FLOWN)
        for number in range(flown):
            worth = points // flown + (number < points % flown)
            withholds: dict[Hashable, int] = {("score", seat): worth, ("tokens", seat): worth}
            timeline.add(
                CARRY, flight(token(worth), *path), withholds=withholds, then=0.3 if number < flown - 1 else 1
            )
        timeline.sound("token")
        timeline.add(0.45, partial(fireworks.score, table, seat), then=0)

    # Drawings.

    def _award(self, seat: int, card: Card, canvas: Canvas, share: float) -> None:
        """The card's star rises from it, and flies to the score."""
        places = self._table.places
        start, end = Pose(places.card_of(seat, card.id).at), Pose(places.seats[seat].score, 0.8)
        with canvas.faded(min(1, share * 6)):
            flight(prize(card.points), lambda: start, lambda: end)(canvas, max(0, share * 1.6 - 0.6))

    def _hold_up(self, event: events.CardFiled | events.CardBuilt, canvas: Canvas, share: float) -> None:
        table = self._table
        slot, seat = laid(table.view.cards[event.card], self._held_up()), table.client.seats[event.seat]
        key = "builds" if isinstance(event, events.CardBuilt) else "files"
        draw_slot(canvas, slot)
        with canvas.faded(easing.held(share)):
            draw_halo(canvas, slot, theme.GOLD)
            caption = Vector2(slot.rect.centerx, slot.rect.top - 30)
            draw_tag(canvas, table.say(key, name=shortened(seat.name)), caption, seat_skin(seat), theme.LARGE)

    def _sound_spark(self) -> None:
        """Each is a little higher than the last, until the turn ends."""
        self._table.timeline.sound("spark", self._sparks * 2 // 3)
        self._sparks += 1

    def _strike(self, gizmo: str, canvas: Canvas, share: float) -> None:
        reach, opacity = (share, 1) if canvas.allows_motion else (1, share)
        with canvas.faded(opacity):
            chain.draw_lightning(canvas, chain.route(self._table, gizmo), self._table.app.time, reach)
