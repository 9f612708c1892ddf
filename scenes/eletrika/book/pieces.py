"""Illustrations of the box: its pieces, the set-up, the end and the house rules."""

from functools import partial

from pygame import FRect

from game.core.words import Words
from game.eletrika.board.terrain import Edges
from game.eletrika.components import EDGES, KINDS
from scenes.book.pages import Exhibit
from scenes.book.plate import Entry, Plate, draw_cover
from scenes.eletrika.book.examples import COLOURS, Examples
from scenes.eletrika.sheets.reference import SAMPLE_TILE
from scenes.eletrika.text.rules import HOUSE_RULES
from scenes.ui.boxes import columns, part
from sprites.eletrika.emblem import cover
from sprites.eletrika.pieces.structures import ICON, structure_icon
from sprites.eletrika.pieces.tokens import bonus_tile, first_player, marker, pawn
from sprites.eletrika.terrain.tiles import tile, tile_stack
from sprites.ui import theme
from sprites.ui.glyphs import glyph
from sprites.ui.text import Stress, Text

TILE_WIDTH = 200
MOST_SHOWN = 5


def goal(examples: Examples, plate: Plate) -> None:
    line = examples.rules.line
    steps = (tile(SAMPLE_TILE, False), 0.72), (structure_icon(line.starts), 1.3)
    draw_cover(plate, cover(), [*steps, (structure_icon(line.ends), 1.3)])


def box(examples: Examples, plate: Plate) -> None:
    rules, canvas = examples.rules, plate.canvas
    upper, lower = part(plate.rect, 0, 0, 0, 270), part(plate.rect, 0, 284, 0, 0)
    for (kind, count), cell in zip(rules.supply.items(), plate.grid(len(KINDS), 1, upper), strict=True):
        name = Stress(plate.app.words(f"eletrika.structure.{kind}"), theme.GOLD)
        canvas.show(structure_icon(kind), plate.figure(cell, (name, f"\n× {count}")).center, 1.3)
    source, tiles, pawns, markers = plate.grid(2, 2, lower)
    canvas.show(tile(examples.box.source, True), plate.figure(source, plate.say("source")).center, 0.95)
    canvas.show(tile(SAMPLE_TILE, False), plate.figure(tiles, plate.say("tiles")).center, 0.95)
    room = plate.figure(pawns, plate.say("pawns"))
    for colour, cell in zip(theme.SEATS, columns(room, len(theme.SEATS)), strict=True):
        canvas.show(pawn(colour), cell.move(0, 46).center, 2.2)
    room, values = plate.figure(markers, plate.say("markers")), rules.markers[:MOST_SHOWN]
    for value, cell in zip(values, columns(room, len(values)), strict=True):
        canvas.show(marker(COLOURS[0], value), cell.center, min(2, cell.width / 60))


def setup(examples: Examples, plate: Plate) -> None:
    view, canvas = examples.opening, plate.canvas
    top, middle, bottom = plate.grid(1, 3)
    source, pile, reserve = plate.grid(3, 1, top)
    canvas.show(tile(examples.box.source, True), plate.figure(source, plate.say("source")).center, 0.85)
    canvas.show(tile_stack(6), plate.figure(pile, plate.say("pile")).move(0, 18).center, 0.75)
    canvas.show(tile_stack(2), plate.figure(reserve, plate.say("reserve")).center, 0.75)
    room, faces = plate.figure(middle, plate.say("open")), list(view.tile_edges.values())
    shown = faces[:: max(1, len(faces) // MOST_SHOWN)][: min(len(view.open_tiles), MOST_SHOWN)]
    for face, cell in zip(shown, columns(room, len(shown)), strict=True):
        canvas.show(tile(face, False), cell.center, 0.8)
    draw_bonus_row(plate, KINDS, plate.figure(bottom, plate.say("bonus")))


def draw_bonus_row(plate: Plate, kinds: tuple[str, ...], room: FRect) -> None:
    for kind, cell in zip(kinds, columns(room, len(kinds)), strict=True):
        plate.canvas.show(bonus_tile(kind, kind == kinds[0]), cell.center, 2)


def end(_: Examples, plate: Plate) -> None:
    plate.glossary(
        [
            Entry(tile_stack(1), TILE_WIDTH, plate.say("pile")),
            Entry(first_player(), 60, plate.say("rounds")),
            Entry(glyph("bolt", theme.BRIGHT_TEAL), 32, plate.say("most")),
            Entry(glyph("crown", theme.BRIGHT_TEAL), 34, plate.say("tie")),
        ]
    )


def house_rules(examples: Examples, plate: Plate) -> None:
    rules, words = examples.rules, plate.app.words
    in_force = {rule: getattr(rules, rule) for rule in HOUSE_RULES}
    in_force["sets_per_turn"] = rules.sets_per_turn > 1
    pictures = [
        (tile_stack(2), TILE_WIDTH),
        *((structure_icon(kind), ICON) for kind in ("substation", "plant", "city", "pole")),
    ]
    entries = []
    for (rule, is_on), (picture, size) in zip(in_force.items(), pictures, strict=True):
        key = f"eletrika_table.house.{rule}"
        state = Stress(words(f"eletrika_book.{'in_force' if is_on else 'not_in_force'}"), theme.MINT)
        text = Stress(words(key), theme.GOLD), f"\n{words(f'{key}_note')}\n", state if is_on else state.words
        entries.append(Entry(picture, size, text))
    plate.glossary(entries)


def exhibits(examples: Examples) -> list[Exhibit]:
    faces = [(examples.box.source, True), *((face, False) for face in examples.box.tiles.values())]
    return [Exhibit(tile(*face), TILE_WIDTH, partial(_in_words, *face)) for face in faces]


def _in_words(face: Edges, is_source: bool, words: Words) -> Text:
    edges = (
        words("eletrika_book.edges", count=face.count(edge), edge=words(f"eletrika.edge.{edge}"))
        for edge in EDGES
        if edge in face
    )
    name = words("eletrika_book.source" if is_source else "eletrika_book.tile")
    return Stress(name, theme.BRIGHT_TEAL), "\n" + "\n".join(edges)
