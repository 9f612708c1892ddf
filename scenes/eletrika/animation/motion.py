"""Each event as movement and sound."""

from collections.abc import Hashable
from functools import partial

from pygame import Vector2

from game.eletrika import events
from game.eletrika.grid import Cell
from game.events import Event
from scenes.eletrika.animation.celebration import celebrate
from scenes.eletrika.animation.effects import on_the_map
from scenes.eletrika.animation.payout import pay_out
from scenes.eletrika.animation.see_through import fade_structures
from scenes.eletrika.draw import landscape
from scenes.eletrika.draw.hand import picture_of
from scenes.eletrika.draw.seats import MARKER_SCALE
from scenes.eletrika.model.attention import held_pose
from scenes.eletrika.model.choices import EmptyHand, HeldPawns, HeldTile
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.model.scenery import PIECE_SCALE, pawn_scale
from scenes.table.timeline import Place, Pose, flight, pop
from scenes.ui import easing
from sprites.eletrika.hexagon import TILT, centre_of
from sprites.eletrika.pieces.structures import structure, structure_icon
from sprites.eletrika.pieces.tokens import bonus_tile, marker, pawn, short_circuit
from sprites.eletrika.table.festive import dust
from sprites.eletrika.terrain.tiles import tile, tile_stack
from sprites.render.canvas import Canvas

CARRY, SETTLE = 0.45, 0.16
PUFFS = (-15, 25, 65, 115, 155, 195)  # degrees, round the front of a piece


def animate(model: EletrikaModel, event: Event) -> None:
    timeline = model.timeline
    if cell := getattr(event, "cell", None):
        model.camera.reveal(centre_of(cell))
    match event:
        case events.TilePlaced(_, _, cell, _, edges, slot):
            end: Place = partial(model.camera.pose, centre_of(cell))
            start, seconds = _from_hand_or(model, lambda: model.layout.slot(slot), end)
            timeline.add(seconds, flight(tile(edges, False), start, end), withholds={("tile", cell): 1})
            _land(model, "tile", centre_of(cell) + Vector2(0, 14), 98)
        case events.TileRevealed(_, name, slot):
            _turn_up(model, name, slot)
        case events.TileDiscarded(_, name, slot):
            _discard(model, name, slot)
        case events.StructureBuilt(seat, kind, cell, pawns):
            _build(model, seat, kind, cell, pawns)
        case events.MarkerPlaced(seat, cell, value):
            end = _spot(model, cell)
            start, seconds = _from_hand_or(model, _marker_home(model, seat), end)
            timeline.add(
                seconds,
                flight(marker(model.colour(seat), value), start, end),
                withholds={("marker", cell): 1},
            )
            timeline.sound("marker")
        case events.MarkerReturned(seat, cell, value, gained):
            timeline.add(
                CARRY,
                flight(marker(model.colour(seat), value), _spot(model, cell), _marker_home(model, seat)),
                waits=True,
            )
            timeline.sound("marker")
            if gained:
                pay_out(model, seat, gained, [cell])
        case events.ShortCircuited(_, cell):
            timeline.sound("short_circuit")
            timeline.add(
                0.3, pop(short_circuit(), _spot(model, cell)), withholds={("short", cell): 1}, then=0.4
            )
        case events.Energized():
            celebrate(model, event)
        case events.Abandoned(seat, _, cell, pawns):
            _abandon(model, seat, cell, pawns)
        case events.Scored(seat, cells, value):
            _score(model, seat, cells, value.total)
        case events.DemandMoved():
            timeline.add(
                CARRY,
                partial(_shift_bonus_row, model, model.view.bonus),
                withholds={("bonus row",): 1},
                waits=True,
            )
        case events.ReserveOpened(_, kinds):
            _open_reserve(model, kinds)


def glide_back(model: EletrikaModel) -> None:
    held, home = model.held, Pose(Vector2(model.hand.home.center), 0.64)
    if held is not None and held != EmptyHand():
        start = partial(Pose, *held_pose(model))
        model.timeline.add(
            0.28,
            flight(picture_of(model, held), start, lambda: home, fades=not isinstance(held, HeldTile)),
            withholds={("open", held.slot): 1} if isinstance(held, HeldTile) else {},
            then=0,
        )


def update(model: EletrikaModel, seconds: float) -> None:
    """The camera and the pawns on the track glide to where they belong, and structures fade."""
    speed = model.ui.settings.speed * model.ui.allows_motion
    model.keep_in_view()
    model.camera.update(seconds, speed)
    fade_structures(model, seconds)
    share = easing.catch_up(seconds / 2, speed)
    for seat, shown in enumerate(model.track_scores):
        gap = model.shown_score(seat) - shown
        model.track_scores[seat] += gap if abs(gap) < 0.05 else gap * share


# Places.


def _spot(model: EletrikaModel, cell: Cell, scale: float = 1) -> Place:
    return partial(model.camera.pose, model.scenery.spots[cell], scale)


def _marker_home(model: EletrikaModel, seat: int) -> Place:
    return lambda: Pose(Vector2(model.layout.seats[seat].bottomright) - Vector2(60, 24), MARKER_SCALE)


def _pawn_home(model: EletrikaModel, seat: int) -> Place:
    return lambda: Pose(Vector2(model.layout.pawns_in_hand(seat).midbottom), 0.62)


def _supply(model: EletrikaModel, kind: str) -> Place:
    return lambda: Pose(Vector2(model.layout.supply[kind].center) + Vector2(-30, 26), 0.64)


def _from_hand_or(model: EletrikaModel, home: Place, end: Place) -> tuple[Place, float]:
    """A piece that a person has dropped is already there, and only settles."""
    if model.hand.thing is None:
        return home, CARRY
    return lambda: Pose(end().at - Vector2(0, 14), end().scale), SETTLE


# Moves of several parts.


def _turn_up(model: EletrikaModel, name: str, slot: int | None) -> None:
    face, back = tile(model.view.tile_edges[name], False), tile_stack(1)
    path = (lambda: model.layout.slot(None)), (lambda: model.layout.slot(slot))

    def draw(canvas: Canvas, share: float) -> None:
        flight(back, *path)(canvas, share)
        with canvas.faded(easing.in_out(min(1, max(0, share * 2.5 - 1)))):
            flight(face, *path)(canvas, share)

    model.timeline.sound("flip")
    model.timeline.add(0.4, draw, withholds={("open", slot): 1})


def _discard(model: EletrikaModel, name: str, slot: int | None) -> None:
    start = partial(model.layout.slot, slot)
    face = tile(model.view.tile_edges[name], False)
    model.timeline.add(
        CARRY, flight(face, start, lambda: Pose(start().at + Vector2(320, 0), 0.5), fades=True)
    )


def _land(model: EletrikaModel, sound: str, feet: Vector2, reach: float) -> None:
    model.timeline.sound(sound)
    on_the_map(model, 0.45, partial(_draw_dust, model, feet, reach))


def _build(model: EletrikaModel, seat: int, kind: str, cell: Cell, pawns: int) -> None:
    timeline, end = model.timeline, _spot(model, cell, PIECE_SCALE)
    start, seconds = _from_hand_or(model, _supply(model, kind), end)
    timeline.add(
        seconds, flight(structure(kind, False, False), start, end), withholds={("structure", cell): 1}
    )
    _land(model, "wood", model.scenery.spots[cell] - Vector2(0, 8), 40)
    for place in model.scenery.pawn_places(cell, pawns):
        stand = partial(model.camera.pose, place, pawn_scale(model.camera.scale))
        timeline.add(
            0.3,
            flight(pawn(model.colour(seat)), _pawn_home(model, seat), stand),
            withholds={("pawns", cell): 1},
            then=0,
        )
    timeline.add(0.3)
    timeline.sound("pawn")


def _abandon(model: EletrikaModel, seat: int, cell: Cell, pawns: int) -> None:
    if not isinstance(model.hand.thing, HeldPawns):
        for place in model.scenery.pawn_places(cell, pawns):
            stand = partial(model.camera.pose, place, pawn_scale(model.camera.scale))
            model.timeline.add(
                CARRY, flight(pawn(model.colour(seat)), stand, _pawn_home(model, seat)), then=0
            )
        model.timeline.add(CARRY, withholds={("pawns home", seat): pawns})
    model.timeline.sound("pawn")


def _score(model: EletrikaModel, seat: int, cells: tuple[Cell, ...], points: int) -> None:
    for cell in cells:
        on_the_map(model, 0.35, partial(landscape.draw_flare, model, cell))
        model.timeline.add(0.12, withholds={("lying", cell): 1})
        model.timeline.sound("pawn")
    pay_out(model, seat, points, cells)


def _open_reserve(model: EletrikaModel, kinds: tuple[str, ...]) -> None:
    for kind in kinds[:10]:
        start = partial(model.layout.reserved, kind)
        withholds: dict[Hashable, int] = {("supply", kind): 1}
        model.timeline.add(
            CARRY,
            flight(structure_icon(kind), start, _supply(model, kind)),
            withholds=withholds,
            then=0.25,
            waits=True,
        )
        model.timeline.sound("wood")


# Drawings.


def _draw_dust(model: EletrikaModel, feet: Vector2, reach: float, canvas: Canvas, share: float) -> None:
    for degrees in PUFFS if canvas.allows_motion else ():
        x, y = Vector2(reach + 30 * easing.out(share), 0).rotate(degrees)
        landscape.show(canvas, model, dust(), feet + Vector2(x, y * TILT - 8 * share), opacity=1 - share)


def _shift_bonus_row(model: EletrikaModel, row: tuple[str, ...], canvas: Canvas, share: float) -> None:
    places = model.layout.bonus_row
    for place, kind in enumerate(row):
        was, now = Pose(places[(place + 1) % len(row)], 0.96), Pose(places[place], 0.96)
        flight(
            bonus_tile(kind, place == (0 if share > 0.5 else len(row) - 1)),
            partial(Pose, *was),
            partial(Pose, *now),
        )(canvas, share)
