"""Having slow pictures painted before they are needed."""

from collections.abc import Iterator

from game.gizmos.cards import ENERGIES, LEVELS
from scenes.gizmos.draw import closeup, hand
from scenes.gizmos.draw.cards import halo
from scenes.gizmos.model import slots
from scenes.gizmos.model.model import GizmosModel
from sprites.gizmos.cards.faces import THICKEST_DECK, card_back, card_face, deck
from sprites.gizmos.palette import SPARK_GLOW
from sprites.gizmos.pieces.avatars import avatar
from sprites.gizmos.pieces.spheres import TURNS, sphere
from sprites.gizmos.pieces.tokens import prize, token
from sprites.gizmos.table.furniture import lab_mat
from sprites.gizmos.table.meter import meter_pictures, sunburst
from sprites.gizmos.table.ring import ring
from sprites.gizmos.table.sparks import HEADINGS, VARIANTS, arc_segment
from sprites.render.picture import Picture
from sprites.ui import theme

# As far as pictures are painted ahead.
LARGEST_RAISE = 4  # of a ring's storage by one card
LONGEST_CHAIN = 12
MOST_FACES = 200  # those of a larger set are painted as they turn up


def for_game(model: GizmosModel) -> None:
    for_move(model)
    sprite_cache, zoom = model.ui.canvas.sprite_cache, model.ui.canvas.zoom
    if model.prepared_for != (setting := (zoom, model.layout.desk.size)):
        model.prepared_for = setting
        sprite_cache.prepare(map(sphere, ENERGIES), zoom * hand.HELD_SPHERE_SCALE)
        sprite_cache.prepare(_of_any_turn(model), zoom)


def for_move(model: GizmosModel) -> None:
    sprite_cache, zoom = model.ui.canvas.sprite_cache, model.ui.canvas.zoom
    storage = model.places.seats[model.view.current_player].player.limits.storage
    sprite_cache.prepare((ring(storage + more) for more in range(LARGEST_RAISE + 1)), zoom)
    sprite_cache.prepare((card_face(slot.card) for slot in model.places.display), zoom * closeup.SCALE)


def _of_any_turn(model: GizmosModel) -> Iterator[Picture]:
    cards = model.view.cards.values()
    yield from (avatar(seat.colour, False) for seat in model.seats)
    yield from (sphere(energy, turn) for energy in ENERGIES for turn in range(TURNS))
    for form in (slots.FACE, slots.STRIP, slots.CHIP, slots.SHORT_CHIP, slots.PRICED_CHIP):
        yield from (halo(form, colour) for colour in (theme.MINT, theme.GOLD, SPARK_GLOW))
    for level in LEVELS:
        yield card_back(level)
        yield from (deck(level, thickness) for thickness in range(THICKEST_DECK + 1))
    yield from (lab_mat(*model.layout.desk.size), sunburst(), token(1))
    yield from map(prize, sorted({card.points for card in cards}))
    yield from (
        arc_segment(heading, variant) for heading in range(HEADINGS // 2) for variant in range(VARIANTS)
    )
    yield from meter_pictures(LONGEST_CHAIN)
    yield from map(card_face, cards if len(cards) <= MOST_FACES else ())
