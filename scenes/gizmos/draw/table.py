"""All that lies on the table, in layers."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from scenes.gizmos.draw import chain, market
from scenes.gizmos.draw.lab import draw_lab
from scenes.gizmos.draw.meter import draw_meter
from scenes.gizmos.draw.race import draw_race
from scenes.gizmos.draw.rivals import draw_rival
from scenes.gizmos.model.places import LabPlaces, RivalPlaces
from sprites.render.canvas import Canvas

if TYPE_CHECKING:
    from scenes.gizmos.model.model import GizmosTable


def draw_table(canvas: Canvas, table: "GizmosTable") -> None:
    """Each layer is drawn again only when something in it sets out or arrives."""
    view, places, awaited = table.view, table.places, table.timeline.awaited

    def layer(draw: Callable[[Canvas, "GizmosTable"], None], *depends_on: object) -> None:
        canvas.layer(draw, depends_on, lambda _: draw(canvas, table))

    def watched(kind: str) -> str | None:
        return table.attention if (table.attention or "").startswith(kind) else None

    def of_seat(lab: LabPlaces | RivalPlaces) -> tuple[object, ...]:
        subjects = lab.seat, *lab.player.gizmos, *lab.player.archive
        return view, table.hand.thing, awaited("card", "fired", "sphere", "score", "tokens", about=subjects)

    layer(market.draw_dispenser, view)
    layer(market.draw_row, view, table.hand.thing, awaited("row", "closing"), watched("row:"))
    layer(market.draw_decks, view, watched("deck:"))
    canvas.layer("lab", of_seat(places.lab), partial(draw_lab, table=table, lab=places.lab))
    if places.tray:
        canvas.layer("tray", table.render_key, table.research.draw)
    else:
        displayed = [slot.card.id for slot in places.display]
        layer(market.draw_display, view, table.hand.thing, awaited("card", about=displayed))
        draw_meter(canvas, table)
        table.research.draw_unseen(canvas)
    with canvas.deferrable():
        for place, rival in enumerate(places.rivals):
            depends_on = of_seat(rival), watched(f"rival:{rival.seat}")
            canvas.layer(("rival", place), depends_on, partial(draw_rival, table=table, rival=rival))
        layer(draw_race, view)
    chain.draw_live_wires(canvas, table)
