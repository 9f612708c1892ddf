"""All that lies on the table, in layers."""

from collections.abc import Callable
from functools import partial

from scenes.gizmos.draw import chain, market
from scenes.gizmos.draw.lab import draw_lab
from scenes.gizmos.draw.meter import draw_meter
from scenes.gizmos.draw.race import draw_race
from scenes.gizmos.draw.rivals import draw_rival
from scenes.gizmos.draw.tray import draw_backs, draw_tray
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.places import LabPlaces, RivalPlaces
from scenes.gizmos.model.things import Deck, LabOf, RowSphere, UnseenOf
from sprites.render.canvas import Canvas


def draw_table(canvas: Canvas, model: GizmosModel) -> None:
    """A layer is drawn again when something in it sets out or arrives.

    Any other change of the view reaches it in spare time, since `GizmosModel.follow` outdates the canvas.
    """
    places, awaited = model.places, model.timeline.awaited

    def layer(draw: Callable[[Canvas, GizmosModel], None], *depends_on: object) -> None:
        canvas.layer(draw, depends_on, lambda _: draw(canvas, model))

    def hovered(kind: type) -> object:
        return model.hover if isinstance(model.hover, kind) else None

    def of_seat(lab: LabPlaces | RivalPlaces) -> tuple[object, ...]:
        subjects = lab.seat, *lab.player.gizmos, *lab.player.archive
        return lab.player, model.seats, awaited("card", "fired", "sphere", "score", "tokens", about=subjects)

    layer(market.draw_dispenser)
    layer(market.draw_row, model.row, model.hand.thing, awaited("row", "closing"), hovered(RowSphere))
    layer(market.draw_decks, hovered(Deck), hovered(UnseenOf))
    own = model.hand.thing, of_seat(places.lab)
    canvas.layer("lab", own, partial(draw_lab, model=model, lab=places.lab))
    displayed = [slot.card.id for slot in places.display]
    layer(market.draw_display, displayed, model.seats, model.hand.thing, awaited("card", about=displayed))
    if model.shows("chain"):
        with canvas.deferrable():  # even in the frame of a delivery, as it gets none
            draw_meter(canvas, model)
    if places.tray:
        layer(draw_tray, model.render_key)
    else:
        draw_backs(canvas, model)
    for place, rival in enumerate(places.rivals):
        depends_on = of_seat(rival), model.hover == LabOf(rival.seat)
        canvas.layer(("rival", place), depends_on, partial(draw_rival, model=model, rival=rival))
    if model.shows("race"):
        layer(draw_race, model.seats)
    chain.draw_live_wires(canvas, model)
