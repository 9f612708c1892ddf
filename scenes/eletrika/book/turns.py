"""Illustrations of the main actions."""

from game.eletrika.actions import Abandon, Build, PlaceMarker, PlaceTile
from game.eletrika.board.terrain import Edges
from game.eletrika.grid import cell_name
from scenes.book.plate import Entry, Plate
from scenes.eletrika.book.diorama import Diorama
from scenes.eletrika.book.examples import (
    COLOURS,
    MEADOW,
    OPEN_TILE,
    RIVAL,
    ROW,
    YOU,
    Examples,
    grove,
    in_a_row,
    owned,
)
from scenes.eletrika.book.pieces import TILE_WIDTH
from scenes.eletrika.sheets.reference import SAMPLE_TILE
from sprites.eletrika.pieces.structures import ICON, structure_icon
from sprites.eletrika.pieces.tokens import bonus_tile
from sprites.eletrika.terrain.tiles import tile
from sprites.ui import theme
from sprites.ui.glyphs import glyph

LEFT, RIGHT, BELOW = (0, ROW), (1, ROW), (0, ROW + 1)
RIVER = ("river", "field", "field", "river", "yellow", "field")
LAKE = ("lake", "field", "field", "field", "field", "lake")
# A tile on the map, and the one that is tried to its right.
MEETINGS: dict[str, tuple[Edges, Edges]] = {
    "rivers": (RIVER, ("field", "river", "field", "river", "field", "green")),
    "land": (grove("pink", 0, 5), grove("yellow", 0)),
    "blocked": (RIVER, grove("green", 5)),
    "waters": (LAKE, ("field", "pink", "field", "field", "field", "field")),
}


def turn(_: Examples, plate: Plate) -> None:
    plate.glossary(
        [
            Entry(tile(SAMPLE_TILE, False), TILE_WIDTH, plate.say("tile")),
            Entry(structure_icon("tower"), ICON, plate.say("build")),
            Entry(glyph("lift", theme.BRIGHT_TEAL), 36, plate.say("abandon")),
            Entry(bonus_tile("city", True), 72, plate.say("score")),
        ]
    )


def tiles(examples: Examples, plate: Plate) -> None:
    for (name, (laid, tried)), box in zip(MEETINGS.items(), plate.grid(2, 2), strict=True):
        refusal = examples.view({}, {LEFT: laid}, tried).why_not(PlaceTile(OPEN_TILE, RIGHT, 0))
        room = plate.figure(box, plate.app.words.say(refusal) if refusal else plate.say(name), not refusal)
        # Tiles that do not fit stay a little apart.
        for side, face in ((-1, laid), (1, tried)):
            reach = 101 if refusal else 92
            plate.canvas.show(tile(face, False), room.move(side * reach, 0).center)


def build(examples: Examples, plate: Plate) -> None:
    pair = {LEFT: owned("pole", RIVAL), RIGHT: owned("substation", YOU)}
    sites = (2, ROW), BELOW
    before = examples.view(pair, dict.fromkeys(sites, MEADOW))
    for site, box in zip(sites, plate.grid(1, 2), strict=True):
        action = Build("pole", site)
        if refusal := before.why_not(action):
            room = plate.figure(box, plate.app.words.say(refusal), right=False)
            Diorama(plate, before, room).draw(theme.REFUSAL, [site])
        else:
            room = plate.figure(box, plate.say("built"), right=True)
            Diorama(plate, before.preview(action)[0], room).draw(theme.MINT, [site])


def bonus(examples: Examples, plate: Plate) -> None:
    laid, _ = examples.view({}, {LEFT: grove("pink", 3, 4)}).preview(PlaceTile(OPEN_TILE, RIGHT, 0))
    choices: dict[str, Build | PlaceMarker] = {"build": Build("pole", RIGHT)}
    if examples.rules.markers:
        choices["marker"] = PlaceMarker(max(examples.rules.markers))
    for (name, action), box in zip(choices.items(), plate.grid(1, len(choices)), strict=True):
        after = laid if laid.why_not(action) else laid.preview(action)[0]
        Diorama(plate, after, plate.figure(box, plate.say(name))).draw(theme.MINT, [RIGHT])


def markers(examples: Examples, plate: Plate) -> None:
    for owner, box in zip((RIVAL, YOU), plate.grid(1, 2), strict=True):
        waiting = {cell_name(LEFT): {"owner": owner, "value": max(examples.rules.markers)}}
        before = examples.view({}, {LEFT: grove("green", 4)}, markers=waiting)
        after, _ = before.preview(Build("pole", LEFT))
        gain = after.scores[owner] - before.scores[owner]
        first, second = plate.before_and_after(plate.figure(box, plate.say(COLOURS[owner], gain=gain)))
        Diorama(plate, before, first).draw()
        Diorama(plate, after, second).draw()


def abandon(examples: Examples, plate: Plate) -> None:
    last = len(examples.line) - 1
    scored = {(place, ROW): owned(examples.line[place], YOU, lying=True) for place in (0, last)}
    before = after = examples.view(in_a_row(examples.line, ()) | scored)
    for cell in scored:
        after, _ = after.preview(Abandon(cell))
    for name, view, box in zip(("before", "after"), (before, after), plate.grid(1, 2), strict=True):
        Diorama(plate, view, plate.figure(box, plate.say(name))).draw(theme.MINT, scored)
