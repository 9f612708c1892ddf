"""Illustrations of the box: the set-up, a card, its icons and the end."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import cycle

from pygame import FRect, Vector2

from game.core.words import Words
from game.gizmos.cards import ENERGIES, KINDS, LEVELS, Cannot, Card, DiscountFrom, Effect, Energy, RaiseLimit
from game.gizmos.components import Components
from scenes.book.pages import Exhibit
from scenes.book.plate import Entry, Plate, draw_cover
from scenes.book.prose import stressed
from scenes.gizmos.book.examples import card
from scenes.gizmos.draw.closeup import rule_in_words
from scenes.ui.boxes import around, columns, part, rows
from sprites.gizmos.cards.faces import CARD_WIDTH, card_face, deck, effect_chip
from sprites.gizmos.cards.sentences import sentence
from sprites.gizmos.emblem import cover
from sprites.gizmos.icons import icon
from sprites.gizmos.pieces.spheres import sphere
from sprites.gizmos.pieces.tokens import score_star
from sprites.gizmos.table.dispenser import dispenser, row_place, row_scale
from sprites.gizmos.table.ring import ring, ring_layout
from sprites.render.picture import Picture
from sprites.ui import theme
from sprites.ui.glyphs import glyph
from sprites.ui.text import Stress, Text

ICON = 96
CHIP = 150
MOST_ON_DISPLAY = 4
MOST_CHIPS = 10
MOST_ABREAST = 6
MOST_IN_A_HEAP = 40
# Where each part is on a card, and where its label goes, in the card's own units.
CARD_PARTS = {
    "trigger": ((-36, -72), (-66, -132)),
    "effect": ((44, -72), (66, -132)),
    "level": ((-86, -16), (-128, -16)),
    "cost": ((-58, 84), (-66, 130)),
    "points": ((68, 84), (66, 130)),
}


def goal(_: Components, plate: Plate) -> None:
    draw_cover(plate, cover(), [(sphere("heat"), 2), (card_face(card("drawer")), 0.8), (score_star(), 2.2)])


def setup(box: Components, plate: Plate) -> None:
    room = plate.figure(part(plate.rect, 0, 0, 0, 540), plate.say("display"))
    for level, row in zip(reversed(LEVELS), rows(room, len(LEVELS)), strict=True):
        dealt = box.ids(level)[::5][: min(box.levels[level].display, MOST_ON_DISPLAY)]
        pictures = [deck(level, 3), *(card_face(box.cards[each]) for each in dealt)]
        for picture, cell in zip(pictures, columns(room, MOST_ON_DISPLAY + 1), strict=False):
            plate.canvas.show(picture, (cell.centerx, row.centery), 0.76)
    room = plate.figure(part(plate.rect, 0, 554, 0, 0), plate.say("energies"))
    for energy, cell in zip(ENERGIES, columns(room, len(ENERGIES)), strict=True):
        plate.canvas.show(sphere(energy), cell.move(0, -36).center, 2)
        name = Stress(plate.app.words(f"gizmos.energy.{energy}"), theme.GOLD)
        plate.label((name, f" × {box.spheres.get(energy, 0)}"), part(cell, 10, -66, -10, 50))


def lab(box: Components, plate: Plate) -> None:
    start, storage, archive, research = plate.grid(2, 2)
    plate.canvas.show(
        card_face(box.cards[box.ids(0)[0]]), plate.figure(start, plate.say("start")).center, 1.6
    )
    draw_ring(plate, box.limits.storage, (), plate.figure(storage, plate.say("storage")))
    for name, cell in {"archive": archive, "research": research}.items():
        plate.canvas.show(icon(name, ICON), plate.figure(cell, plate.say(name)).center, 2)


def anatomy(_: Components, plate: Plate) -> None:
    scale, shown = 2.4, card("drawer")
    centre = Vector2(plate.figure(plate.rect, in_words(shown, plate)).center)
    plate.canvas.show(card_face(shown), centre, scale)
    for name, (spot, label) in CARD_PARTS.items():
        start, end = centre + Vector2(spot) * scale, centre + Vector2(label) * scale
        for step in range(5):
            plate.canvas.show(glyph("dot", theme.GOLD), start.lerp(end, step / 7), 0.42 if step else 0.8)
        is_beside = spot[1] == label[1]
        plate.label(plate.say(name), around(end - (46 * is_beside, 0), (130 if is_beside else 300, 72)), 26)


def kinds(_: Components, plate: Plate) -> None:
    _icons(plate, reversed(KINDS))


def triggers(_: Components, plate: Plate) -> None:
    _icons(plate, ["file", "claw", "build", "any card", "archive", "level 2", "or"])


def effects(_: Components, plate: Plate) -> None:
    _icons(plate, ["draw", "pick", "points", "file", "research", "free"])


def upgrades(box: Components, plate: Plate) -> None:
    """One card for each sort of upgrade that the box has."""
    sorts: dict[object, Card] = {}
    for each in box.cards.values():
        if each.kind == "upgrade":
            sorts.setdefault(_sort_of(each.effects[-1]), each)
    shown = list(sorts.values())[:MOST_CHIPS]
    for each, strip in zip(shown, plate.strips(len(shown)), strict=True):
        plate.canvas.show(effect_chip(each, CHIP), (strip.left + 136, strip.centery), 1.6)
        plate.note(in_words(each, plate), part(strip, 270, 4, -14, -4), 23)


def end(box: Components, plate: Plate) -> None:
    many, grand = plate.grid(1, 2)
    ordinary = [each for each in box.cards.values() if each.level < LEVELS[-1]]
    _draw_heap(plate, ordinary[::3], box.ending.gizmos, plate.figure(many, plate.say("many")))
    highest = [box.cards[each] for each in box.ids(LEVELS[-1])]
    _draw_heap(plate, highest[::5], box.ending.level3, plate.figure(grand, plate.say("grand")))


def exhibits(box: Components) -> list[Exhibit]:
    in_order = sorted(box.cards.values(), key=lambda each: each.level)
    return [Exhibit(card_face(each), CARD_WIDTH + 6, partial(_described, each)) for each in in_order]


def in_words(shown: Card, plate: Plate) -> Text:
    return stressed(sentence(shown, plate.app.words), theme.GOLD)


def draw_ring(plate: Plate, capacity: int, spheres: Sequence[Energy], room: FRect) -> None:
    layout, scale = ring_layout(capacity), round(min(room.size) / 262, 2)
    plate.canvas.show(ring(capacity), room.center, scale)
    for energy, socket in zip(spheres, layout.sockets, strict=False):
        plate.canvas.show(sphere(energy), room.center + Vector2(socket) * scale, layout.sphere_scale * scale)


def draw_dispenser(plate: Plate, row: int, room: FRect) -> None:
    scale = round(min(room.width / 480, room.height / 650), 2)
    plate.canvas.show(dispenser(), room.center, scale)
    for index, energy in zip(range(row), cycle(ENERGIES)):
        plate.canvas.show(sphere(energy), room.center + row_place(index, row) * scale, row_scale(row) * scale)


def draw_fan(plate: Plate, pictures: Sequence[Picture], room: FRect) -> None:
    """Cards side by side, which overlap if they must."""
    abreast = max(1, min(len(pictures), MOST_ABREAST))
    scale = round(min(1.3, min(room.height, room.width / abreast) / (CARD_WIDTH + 10)), 2)
    width = CARD_WIDTH * scale
    step = min(width + 14, (room.width - width) / max(1, len(pictures) - 1))
    for place, picture in enumerate(pictures):
        plate.canvas.show(picture, room.move((place - (len(pictures) - 1) / 2) * step, 0).center, scale)


def _sort_of(effect: Effect) -> object:
    """What an effect does, whatever its amount."""
    match effect:
        case RaiseLimit(limit=subject) | DiscountFrom(source=subject) | Cannot(action=subject):
            return type(effect), subject
    return type(effect)


def _draw_heap(plate: Plate, cards: Sequence[Card], count: int, room: FRect) -> None:
    faces = [card_face(each) for each, _ in zip(cycle(cards), range(min(count, MOST_IN_A_HEAP)))]
    half = (len(faces) + 1) // 2
    lines = [faces] if len(faces) <= MOST_ABREAST else [faces[:half], faces[half:]]
    for line, row in zip(lines, rows(room, len(lines)), strict=True):
        draw_fan(plate, line, row)


def _icons(plate: Plate, names: Iterable[str]) -> None:
    plate.glossary([Entry(icon(name, ICON), ICON, plate.say(name.replace(" ", "_"))) for name in names])


def _described(shown: Card, words: Words) -> Text:
    facts = words(
        "gizmos_book.facts" if shown.level else "gizmos_book.starting_card",
        level=shown.level,
        cost=shown.cost,
        energy=words(f"gizmos.energy.{shown.energy}"),
        points=words("gizmos_book.counted.points", count=shown.points),
    )
    return Stress(facts, theme.INK), "\n", *rule_in_words(shown, words)
