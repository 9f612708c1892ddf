"""All that lies on the table, in layers, and the pictures to have painted before they are needed."""

from collections.abc import Callable, Collection, Hashable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.gizmos.cards import ENERGIES, LEVELS
from scenes.gizmos import chain, closeup, market, overlay, slots
from scenes.gizmos.cards import halo
from scenes.gizmos.lab import draw_lab
from scenes.gizmos.meter import draw_meter
from scenes.gizmos.places import LabPlaces, RivalPlaces
from scenes.gizmos.race import draw_race
from scenes.gizmos.rivals import draw_rival
from sprites import theme
from sprites.canvas import Canvas
from sprites.gizmos.cards import THICKEST_DECK, card_back, card_face, deck
from sprites.gizmos.furniture import lab_mat
from sprites.gizmos.meter import meter_pictures, sunburst
from sprites.gizmos.palette import SPARK_GLOW
from sprites.gizmos.ring import ring
from sprites.gizmos.sparks import HEADINGS, VARIANTS, arc_segment
from sprites.gizmos.spheres import TURNS, sphere
from sprites.gizmos.tokens import prize, token
from sprites.picture import Picture

if TYPE_CHECKING:
    from scenes.gizmos.table import GizmosTable

# As far as pictures are painted ahead.
LARGEST_RAISE = 4  # of a ring's storage by one card
LONGEST_CHAIN = 12


def draw_table(canvas: Canvas, table: "GizmosTable") -> None:
    """Each layer is drawn again only when something in it sets out or arrives."""
    view, places, under_way = table.view, table.places, table.timeline.all_withheld

    def layer(draw: Callable[[Canvas, "GizmosTable"], None], *depends_on: object) -> None:
        canvas.layer(draw, depends_on, lambda _: draw(canvas, table))

    def arriving(kinds: Collection[str], subjects: Collection[Hashable] | None = None) -> set[Hashable]:
        return {
            (thing, count)
            for thing, count in under_way
            if isinstance(thing, tuple) and thing[0] in kinds and (subjects is None or thing[1] in subjects)
        }

    def watched(kind: str) -> str | None:
        return table.attention if (table.attention or "").startswith(kind) else None

    def of_seat(lab: LabPlaces | RivalPlaces) -> tuple[object, ...]:
        subjects = lab.seat, *lab.player.gizmos, *lab.player.archive
        return view, table.hand.thing, arriving(("card", "fired", "sphere", "score", "tokens"), subjects)

    layer(market.draw_dispenser, view)
    layer(market.draw_row, view, table.hand.thing, arriving(("row", "closing")), watched("row:"))
    layer(market.draw_decks, view, watched("deck:"))
    canvas.layer("lab", of_seat(places.lab), partial(draw_lab, table=table, lab=places.lab))
    if places.tray:
        canvas.layer("tray", table.moment, table.research.draw)
    else:
        displayed = [slot.card.id for slot in places.display]
        layer(market.draw_display, view, table.hand.thing, arriving(("card",), displayed))
        draw_meter(canvas, table)
        table.research.draw_unseen(canvas)
    layer(draw_race, view)
    for rival in places.rivals:
        depends_on = of_seat(rival), watched(f"rival:{rival.seat}")
        canvas.layer(rival.seat, depends_on, partial(draw_rival, table=table, rival=rival))
    chain.draw_live_wires(canvas, table)


def prepare_for_game(table: "GizmosTable") -> None:
    studio, zoom = table.app.canvas.studio, table.app.canvas.zoom
    studio.prepare(map(sphere, ENERGIES), zoom * overlay.HELD_SPHERE_SCALE)
    studio.prepare(_of_any_turn(table), zoom)


def prepare_for_move(table: "GizmosTable") -> None:
    studio, zoom = table.app.canvas.studio, table.app.canvas.zoom
    storage = table.places.seats[table.view.current_player].player.limits.storage
    studio.prepare((ring(storage + more) for more in range(LARGEST_RAISE + 1)), zoom)
    studio.prepare((card_face(slot.card) for slot in table.places.display), zoom * closeup.SCALE)


def _of_any_turn(table: "GizmosTable") -> Iterator[Picture]:
    cards = table.view.cards.values()
    yield from (sphere(energy, turn) for energy in ENERGIES for turn in range(TURNS))
    for form in (slots.FACE, slots.STRIP, slots.CHIP, slots.SHORT_CHIP, slots.PRICED_CHIP):
        yield from (halo(form, colour) for colour in (theme.MINT, theme.GOLD, SPARK_GLOW))
    for level in LEVELS:
        yield card_back(level)
        yield from (deck(level, thickness) for thickness in range(THICKEST_DECK + 1))
    yield from (lab_mat(*table.layout.tray.size), sunburst(), token(1))
    yield from map(prize, sorted({card.points for card in cards}))
    yield from (
        arc_segment(heading, variant) for heading in range(HEADINGS // 2) for variant in range(VARIANTS)
    )
    yield from meter_pictures(LONGEST_CHAIN)
    yield from map(card_face, cards)
