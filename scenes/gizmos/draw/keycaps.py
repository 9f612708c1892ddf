"""For a player at the keyboard: a cap on each thing that a key would use."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from game.gizmos.actions import Pick
from scenes.gizmos.model import aim, keys
from scenes.gizmos.model.model import GizmosModel
from scenes.ui.keycap import draw_keycap
from sprites.render.canvas import Canvas


def draw_keycaps(canvas: Canvas, model: GizmosModel) -> None:
    for key, spot in keys_on_offer(model):
        draw_keycap(canvas, key, spot)


def keys_on_offer(model: GizmosModel) -> Iterator[tuple[int, Vector2]]:
    """Each key that would do something, and where its cap goes."""
    for zone, rect in model.zones().items():
        yield keys.ZONE_KEYS[zone], rect.topleft + Vector2(30) if zone == "ring" else _corner(rect)
    if model.hand.thing is None:
        yield from _with_an_empty_hand(model)
    if card := aim.next_card(model):
        yield keys.CARD_KEY, _corner(model.places.slots[card].rect)


def _with_an_empty_hand(model: GizmosModel) -> Iterator[tuple[int, Vector2]]:
    places = model.places
    for place, (energy, key) in enumerate(zip(model.row, keys.ROW_KEYS, strict=False)):
        if model.choices.waiting_pick or model.may(Pick(energy)):
            yield key, places.in_row(place).midbottom + Vector2(0, 8)
    for level, key in keys.DECK_KEYS.items():
        if model.offers_research(level):
            yield key, _corner(places.deck(level))
    for gizmo, key in keys.gizmo_keys(model).items():
        yield key, _corner(places.slots[gizmo].rect)
    yield keys.LAB_KEY, _corner(places.rivals[0].rect)
    if model.shows("decks"):
        yield keys.UNSEEN_KEY, places.deck_count(aim.next_deck(model).level).midleft - Vector2(8, 0)
    for name, rect in keys.buttons(model).items():
        yield keys.BUTTON_KEYS[name], rect.topleft - Vector2(4, 6)  # clear of a switch's box


def _corner(rect: FRect) -> Vector2:
    return rect.topleft + Vector2(6, 4)
