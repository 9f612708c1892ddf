"""Each event as movement and sound."""

from collections import Counter
from collections.abc import Hashable
from functools import partial
from itertools import takewhile

from pygame import Vector2

from game.events import Event
from game.gizmos import events
from game.gizmos.cards import ENERGIES, Card, Energy
from game.play.messages import SeenStep
from scenes.gizmos.animation import fireworks, preparation, rolling
from scenes.gizmos.draw import chain, closeup, hand
from scenes.gizmos.draw.cards import draw_halo, draw_slot
from scenes.gizmos.draw.seats import seat_skin
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.slots import laid
from scenes.gizmos.model.things import RowSphere, TableCard
from scenes.gizmos.model.traces import events_of_turn
from scenes.gizmos.text.prompt import why_chain_stops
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

CARRY, HOP, ROLL, SHOW_OFF = 0.45, 0.28, 0.5, 0.8
MOST_TOKENS_FLOWN = 5
LONG_CHAIN = 4


def animate(model: GizmosModel, event: Event) -> None:
    timeline = model.timeline
    match event:
        case events.SpherePicked(seat, energy):
            _pick(model, seat, energy)
        case events.RowRefilled(_, energy, index):
            timeline.sound("roll")
            timeline.add(
                ROLL,
                partial(rolling.roll_down, model, energy, index),
                withholds={("row", index): 1},
                then=0.7,
            )
        case events.SphereDrawn(seat, energy):
            _into_ring(model, seat, energy, _on_dispenser(model, MOUTH), CARRY)
        case events.Paid():
            _pay(model, event)
        case events.CardFiled() | events.CardBuilt():
            _take_card(model, event)
        case events.DisplayRefilled(_, card, level, slot):
            _turn_up(model, model.view.cards[card], level, slot)
        case events.GizmoFired(_, gizmo):
            place = list(model.causes).index(gizmo)
            timeline.add(0.3, partial(_strike, model, gizmo), withholds={("fired", gizmo): 1})
            _sound_spark(model, event)
            timeline.add(0.45, partial(fireworks.flash, model, gizmo, place + 1), then=0)
            timeline.add(0.35, partial(fireworks.pulse, model), then=0)
        case events.GizmoUsed(_, gizmo):
            used = len(model.choices.turn.used)
            _sound_spark(model, event)
            timeline.add(0.5, partial(fireworks.flash, model, gizmo, used), then=0.3)
        case events.PointsGained(seat, points, gizmo):
            _gain(model, seat, points, gizmo)
        case events.ResearchBegun(_, level, count, cards):
            _deal(model, level, count if cards else 0)
        case events.CardReturned(_, level):
            pile = _deck(model, level)
            timeline.sound("card")
            timeline.add(HOP, flight(card_back(level), _researched(model, level), pile, fades=True), then=0.2)


def before_step(model: GizmosModel, step: SeenStep) -> None:
    if step.ends_turn and not model.view.is_chain_spent:  # the chain is cut short
        _end_chain(model)


def after_step(model: GizmosModel, step: SeenStep) -> None:
    preparation.for_move(model)
    if model.can_act and (reason := why_chain_stops(model)):
        lab = model.layout.lab  # over it, and for long enough to be read before the turn ends
        model.timeline.add(2, rising(reason, lambda: Vector2(lab.centerx, lab.bottom - 30), theme.LARGE))
    if model.view.is_chain_spent:
        _end_chain(model)


def _end_chain(model: GizmosModel) -> None:
    """After a long one, its gizmos take a bow under a banner."""
    timeline, used = model.timeline, model.choices.turn.used
    if len(used) >= LONG_CHAIN:
        timeline.sound("chain")
        timeline.add(2, partial(fireworks.banner, model, len(used)), then=0.1)
        for gizmo in used:
            timeline.add(0.5, partial(fireworks.flash, model, gizmo, 0), then=2 / len(used))
        timeline.add(0.5)


def glide_back(model: GizmosModel) -> None:
    if holding := hand.held(model):
        picture, pose = holding
        thing = model.hand.thing
        if isinstance(thing, RowSphere):
            home, withheld = model.layout.in_row(thing.place), ("row", thing.place)
            model.timeline.add(
                HOP, flight(picture, lambda: pose, lambda: home), withholds={withheld: 1}, then=0
            )
        elif isinstance(thing, TableCard):
            _slide(model, thing.card, pose)


def reorder(model: GizmosModel, before: dict[str, Pose]) -> None:
    """The researched cards have been put in another order."""
    model.timeline.hurry()
    model.timeline.sound("card")
    for card, pose in before.items():
        _slide(model, card, pose)


# Places.


def _deck(model: GizmosModel, level: int) -> Place:
    return lambda: model.layout.decks[level]


def _on_dispenser(model: GizmosModel, offset: tuple[int, int]) -> Place:
    return lambda: Pose(model.layout.dispenser + offset, 0.7)


def _card(model: GizmosModel, seat: int, card: str) -> Place:
    return lambda: model.places.card_of(seat, card)


def _researched(model: GizmosModel, level: int) -> Place:
    layout = model.layout
    pose = Pose(Vector2(layout.desk.center))
    if not (model.can_act or model.client.sees_all):
        pose = Pose(layout.decks[level].at - Vector2(0, 30), 0.6)
    return lambda: pose


def _held_up(model: GizmosModel) -> Pose:
    return Pose(Vector2(model.anchors.centre), closeup.SCALE)


def _from_hand_or(model: GizmosModel, home: Place) -> Place:
    holding = hand.held(model)
    return (lambda: holding[1]) if holding and not model.hand.by_keyboard else home


# Spheres.


def _pick(model: GizmosModel, seat: int, energy: Energy) -> None:
    lifted = model.shown_row.gap
    closing = partial(rolling.close_row, model, model.row, lifted)
    model.timeline.add(0.4, closing, withholds={("closing",): 1}, then=0, waits=True)
    start = _from_hand_or(model, lambda: model.layout.in_row(lifted))
    _into_ring(model, seat, energy, start, HOP if model.can_act else CARRY)


def _into_ring(model: GizmosModel, seat: int, energy: Energy, start: Place, seconds: float) -> None:
    def socket() -> Pose:
        places = model.places.seats[seat]
        waiting = places.spheres(places.player.spheres)[energy][model.spheres_shown(seat, energy) :]
        return waiting[0] if waiting else Pose(Vector2(places.ring.center), 0.5)

    model.timeline.add(
        seconds, flight(sphere(energy), start, socket), withholds={("sphere", seat, energy): 1}
    )
    model.timeline.sound("marble")


def _pay(model: GizmosModel, paid: events.Paid) -> None:
    """Each sphere leaves the ring, passes through its converters, and goes back into the globe."""
    timeline = model.timeline
    places, spent = model.places.seats[paid.seat], Counter(paid.spheres)
    sockets = places.spheres({energy: places.player.spheres[energy] + spent[energy] for energy in ENERGIES})
    starts = [pose for energy in ENERGIES for pose in sockets[energy][: spent[energy]]]
    units = dict(enumerate(zip(paid.spheres, starts, strict=True)))
    for step in model.view.steps(paid):
        energy, start = units.pop(step.taken.number)
        converter = Pose(model.places.card_of(paid.seat, step.converter).at, start.scale)
        carried = flight(sphere(energy), partial(Pose, *start), partial(Pose, *converter))
        timeline.add(HOP, carried, waits=step.taken.number < len(starts))
        timeline.sound("marble")
        timeline.add(0.4, partial(fireworks.flash, model, step.converter, 0), then=0)
        units |= {unit.number: (unit.energy, converter) for unit in step.given}
    for number, (energy, start) in units.items():
        globe = partial(Pose, model.layout.dispenser + GLOBE_CENTRE, start.scale)
        carried = flight(sphere(energy), partial(Pose, *start), globe, fades=True)
        timeline.add(CARRY, carried, then=0.4 / len(units), waits=number < len(starts))
    timeline.sound("roll")


# Cards.


def _take_card(model: GizmosModel, event: events.CardFiled | events.CardBuilt) -> None:
    timeline, seat = model.timeline, event.seat
    card, is_built = model.view.cards[event.card], isinstance(event, events.CardBuilt)
    sources: dict[str, Place] = {
        "display": lambda: model.layout.display[card.level][event.slot],
        "archive": lambda: Pose(Vector2(model.places.seats[seat].drawer.center), 0.6),
        "research": _researched(model, card.level),
    }
    face, start, is_waiting = card_face(card), _from_hand_or(model, sources[event.source]), True
    if not model.can_act:  # another's card is held up first, for everyone to read
        timeline.sound("card")
        timeline.add(0.35, flight(face, start, partial(_held_up, model)), waits=True)
        timeline.add(SHOW_OFF, partial(_hold_up, model, event))
        start, is_waiting = partial(_held_up, model), False
    landing = flight(face, start, _card(model, seat, card.id))
    timeline.add(0.35, landing, withholds={("card", card.id): 1}, waits=is_waiting)
    timeline.sound("build" if is_built else "card")
    if is_built:
        timeline.add(0.7, partial(fireworks.unveil, model, card.id), then=0)
    if is_built and card.points:
        timeline.add(
            0.9, partial(_award, model, seat, card), withholds={("score", seat): card.points}, then=0
        )


def _turn_up(model: GizmosModel, card: Card, level: int, slot: int) -> None:
    path = _deck(model, level), lambda: model.layout.display[level][slot]

    def draw(canvas: Canvas, share: float) -> None:
        flight(card_back(level), *path)(canvas, share)
        with canvas.faded(easing.in_out(min(1, share * 2))):
            flight(card_face(card), *path)(canvas, share)

    model.timeline.sound("flip")
    model.timeline.add(0.4, draw, withholds={("card", card.id): 1}, then=0.3)


def _deal(model: GizmosModel, level: int, count: int) -> None:
    model.timeline.sound("flip")
    for place, pose in enumerate(model.places.backs[:count]):
        dealt = flight(card_back(level), _deck(model, level), partial(Pose, *pose))
        model.timeline.add(0.3, dealt, withholds={("tray", place): 1}, then=1 / count)
    model.timeline.add(CARRY)


def _slide(model: GizmosModel, card: str, start: Pose) -> None:
    sliding = flight(card_face(model.view.cards[card]), lambda: start, _card(model, model.viewpoint, card))
    model.timeline.add(HOP, sliding, withholds={("card", card): 1}, then=0)


def _gain(model: GizmosModel, seat: int, points: int, gizmo: str) -> None:
    timeline = model.timeline
    timeline.add(0.9, rising(f"+{points}", lambda: model.places.card_of(seat, gizmo).at), then=0)
    path = (lambda: Pose(model.layout.dish)), (lambda: Pose(model.places.seats[seat].score))
    flown = min(points, MOST_TOKENS_FLOWN)
    for number in range(flown):
        worth = points // flown + (number < points % flown)
        withholds: dict[Hashable, int] = {("score", seat): worth, ("tokens", seat): worth}
        timeline.add(
            CARRY, flight(token(worth), *path), withholds=withholds, then=0.3 if number < flown - 1 else 1
        )
    timeline.sound("token")
    timeline.add(0.45, partial(fireworks.score, model, seat), then=0)


# Drawings.


def _award(model: GizmosModel, seat: int, card: Card, canvas: Canvas, share: float) -> None:
    """The card's star rises from it, and flies to the score."""
    places = model.places
    start, end = Pose(places.card_of(seat, card.id).at), Pose(places.seats[seat].score, 0.8)
    with canvas.faded(min(1, share * 6)):
        flight(prize(card.points), lambda: start, lambda: end)(canvas, max(0, share * 1.6 - 0.6))


def _hold_up(
    model: GizmosModel, event: events.CardFiled | events.CardBuilt, canvas: Canvas, share: float
) -> None:
    slot, seat = laid(model.view.cards[event.card], _held_up(model)), model.seats[event.seat]
    key = "builds" if isinstance(event, events.CardBuilt) else "files"
    draw_slot(canvas, slot)
    with canvas.faded(easing.held(share)):
        draw_halo(canvas, slot, theme.GOLD)
        caption = Vector2(slot.rect.centerx, slot.rect.top - 30)
        draw_tag(canvas, model.say(key, name=shortened(seat.name)), caption, seat_skin(seat), theme.LARGE)


def _sound_spark(model: GizmosModel, event: Event) -> None:
    """Each is a little higher than the last, until the turn ends."""
    earlier = takewhile(lambda each: each is not event, events_of_turn(model.client.steps))
    sparks = sum(isinstance(each, events.GizmoFired | events.GizmoUsed) for each in earlier)
    model.timeline.sound("spark", sparks * 2 // 3)


def _strike(model: GizmosModel, gizmo: str, canvas: Canvas, share: float) -> None:
    reach, opacity = (share, 1) if canvas.allows_motion else (1, share)
    with canvas.faded(opacity):
        chain.draw_lightning(canvas, chain.route(model, gizmo), model.ui.time, reach)
