"""Illustrations of the four actions, and of what they set off."""

from functools import cache

from pygame import Vector2

from game.gizmos.actions import Build, Pick, Use
from game.gizmos.cards import ENERGIES, Energy
from game.gizmos.components import Components
from game.gizmos.view import GizmosView
from scenes.book.plate import Entry, Plate
from scenes.gizmos.book import examples
from scenes.gizmos.book.examples import card
from scenes.gizmos.book.pieces import ICON, draw_dispenser, draw_fan, draw_ring, in_words
from scenes.gizmos.draw.chain import draw_lightning
from scenes.gizmos.draw.receipt import draw_steps
from scenes.ui.boxes import columns, part, rows
from sprites.gizmos.cards.faces import CARD_SIZE, CARD_WIDTH, card_face, deck
from sprites.gizmos.cards.marks import glow
from sprites.gizmos.icons import icon
from sprites.gizmos.palette import SPARK_GLOW
from sprites.gizmos.pieces.spheres import sphere
from sprites.gizmos.pieces.tokens import token
from sprites.gizmos.table.sparks import SEGMENT_LENGTH, spark
from sprites.ui import theme

MOST_RESEARCHED = 8
CONVERTERS = "to-heat", "doubler", "from-heat"


def turn(_: Components, plate: Plate) -> None:
    actions = "pick", "build", "file", "research"
    plate.glossary([Entry(icon(name, ICON), ICON, plate.say(name)) for name in actions])


def pick(box: Components, plate: Plate) -> None:
    machine, storage = plate.grid(2, 1)
    draw_dispenser(plate, box.row, plate.figure(machine, plate.say("row")))
    capacity = box.limits.storage
    for held, cell in zip((capacity // 2, capacity), rows(storage, 2, 14), strict=True):
        has_room = held < capacity
        room = plate.figure(cell, plate.say("room" if has_room else "full"), has_room)
        draw_ring(plate, capacity, (ENERGIES * held)[:held], room)


def build(_: Components, plate: Plate) -> None:
    rings: list[tuple[Energy, ...]] = [("atomic", "atomic"), ("atomic", "heat")]
    for spheres, cell in zip(rings, plate.grid(1, 2), strict=True):
        lack = _ready_to_pay(spheres).missing("prize")
        room = plate.figure(cell, plate.app.words.say(lack) if lack else plate.say("paid"), not lack)
        purse, wanted = plate.before_and_after(room)
        for energy, place in zip(spheres, columns(purse.inflate(-90, 0), len(spheres)), strict=True):
            plate.canvas.show(sphere(energy), place.center, 2)
        plate.canvas.show(card_face(card("prize")), wanted.center, 1.6)


def file(_: Components, plate: Plate) -> None:
    signs = {"keep": "archive", "later": "build"}
    for (name, sign), cell in zip(signs.items(), plate.grid(1, 2), strict=True):
        before, after = plate.before_and_after(plate.figure(cell, plate.say(name)))
        plate.canvas.show(card_face(card("doubler")), before.center, 1.6)
        plate.canvas.show(icon(sign, ICON), after.center, 2)


def research(box: Components, plate: Plate) -> None:
    upper, lower = plate.grid(1, 2)
    room = plate.figure(upper, plate.say("look"))
    draw_fan(plate, [deck(2, 4)], part(room, 0, 0, 200, 0))
    plate.arrow((room.left + 226, room.centery))
    drawn = box.ids(2)[::4][: min(box.limits.research, MOST_RESEARCHED)]
    draw_fan(plate, [card_face(box.cards[each]) for each in drawn], part(room, 256, 70, 0, -70))
    choices = {"build": icon("build", 180), "file": icon("file", 180), "neither": deck(2, 4)}
    for (name, picture), cell in zip(choices.items(), plate.grid(len(choices), 1, lower), strict=True):
        plate.canvas.show(picture, plate.figure(cell, plate.say(name)).center)


def chain(_: Components, plate: Plate) -> None:
    by_build, by_pick = _chain()
    first, *links = plate.strips(1 + len(by_build) + len(by_pick))
    places = {"spark": Vector2(first.left + 120, first.centery)}
    plate.note(plate.say("built"), part(first, 250, 4, -14, -4), 28)
    for name, strip in zip((*by_build, *by_pick), links, strict=True):
        indent = 300 if name in by_build else 460
        places[name] = Vector2(strip.left + indent, strip.centery)
        plate.note(plate.say(name), part(strip, indent + 130, 4, -14, -4), 28)
    for cause, fired in (("spark", by_build), ("picker", by_pick)):
        for name in fired:
            start, end = places[cause] + (-20, 90), places[name] - (100, 0)
            steps = round(start.distance_to(end) / (SEGMENT_LENGTH - 8))
            draw_lightning(plate.canvas, [start.lerp(end, step / steps) for step in range(steps + 1)], 0)
    for name, place in places.items():
        plate.canvas.show(card_face(card(name)), place, 1.1)
        if name != "spark":
            plate.canvas.show(glow(*CARD_SIZE, SPARK_GLOW), place, 1.1)
            plate.canvas.show(spark(), place - (104, 0))


def converters(_: Components, plate: Plate) -> None:
    plate.glossary(
        [Entry(card_face(each), CARD_WIDTH, in_words(each, plate)) for each in map(card, CONVERTERS)]
    )


def payment(_: Components, plate: Plate) -> None:
    view = _ready_to_pay(("electric",), CONVERTERS)
    paid = view.payments("prize")[0]
    have, want = plate.before_and_after(plate.figure(part(plate.rect, 0, 0, 0, 360), plate.say("wanted")))
    draw_ring(plate, view.components.limits.storage // 2, paid.spheres, have)
    draw_fan(plate, [card_face(card("prize"))], want)
    room = plate.figure(part(plate.rect, 0, 374, 0, 0), plate.say("paid"), right=True)
    draw_steps(plate.canvas, view.steps(paid), view.cards, room, theme.GOLD, largest=2)


def score(_: Components, plate: Plate) -> None:
    built, parts = _finished_lab()
    draw_fan(
        plate,
        [card_face(card(name)) for name in built],
        plate.figure(part(plate.rect, 0, 0, 0, 380), plate.say("built")),
    )
    tokens, spheres = plate.grid(2, 1, part(plate.rect, 0, 394, 0, 270))
    for cell in columns(plate.figure(tokens, plate.say("tokens")).inflate(-60, 0), parts["tokens"]):
        plate.canvas.show(token(1), cell.center, 2.2)
    for cell in columns(plate.figure(spheres, plate.say("spheres")).inflate(-60, 0), parts["bonus"]):
        plate.canvas.show(sphere("battery"), cell.center, 1.6)
    terms = [(points, plate.app.words(f"gizmos.part.{name}")) for name, points in parts.items()]
    plate.addition(terms, (sum(parts.values()), plate.say("total")), part(plate.rect, 0, -186, 0, -6))


@cache
def _ready_to_pay(spheres: tuple[Energy, ...], gizmos: tuple[str, ...] = ()) -> GizmosView:
    return examples.lab(list(gizmos), {each: spheres.count(each) for each in spheres}, ["prize"]).view(0)


@cache
def _chain() -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What a build fires, and what the pick that it leads to fires in its turn."""
    state = examples.lab(["scorer", "picker", "drawer"], {"heat": 1}, ["spark"])
    action = Build("spark", ("heat",), ())
    by_build = state.view(0).would_fire(action)
    state.apply(action)
    state.apply(Use("picker"))
    return by_build, state.view(0).would_fire(Pick("atomic"))


@cache
def _finished_lab() -> tuple[list[str], dict[str, int]]:
    built = ["drawer", "doubler", "prize", "hoarder"]
    return built, dict(examples.lab(built, {"battery": 2}, [], tokens=3).score_parts(0))
