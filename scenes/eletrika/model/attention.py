"""What the player is aiming at or looking at, and what the table points out."""

from pygame import FRect, Vector2

from game.core.words import Phrase
from game.eletrika.grid import Cell, opposite
from scenes.eletrika.model.choices import HeldPawns, HeldStructure, HeldTile, ScorableSet
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.model.places import SetButton, Threat
from scenes.table.timeline import Pose
from scenes.ui.boxes import around
from sprites.eletrika.hexagon import centre_of

SECONDS_BEFORE_HOVER = 0.3


def setup_tile(model: EletrikaModel) -> HeldTile | None:
    """The one tile that a person has to lay in the set-up."""
    name = model.view.setup_tile
    return HeldTile(name, None) if name and model.can_act else None


def held_pose(model: EletrikaModel) -> Pose:
    """A piece is carried by its middle, which is above its feet."""
    scale = max(0.7, min(1.1, model.camera.scale * 1.1))
    feet = {HeldStructure: 40, HeldPawns: 22}.get(type(model.hand.thing), 0)
    return Pose(model.hand.at + Vector2(0, feet * scale), scale)


def handle_rect(model: EletrikaModel) -> FRect | None:
    """The handle that turns the tile: on the space under it, while it could lie there another way."""
    ghost, held, camera = model.ghost, model.held, model.camera
    if not (ghost and isinstance(held, HeldTile) and len(model.choices.rotations[held.tile][ghost.cell]) > 1):
        return None
    side = min(44, max(30, 60 * camera.scale))
    return around(
        camera.on_screen(centre_of(ghost.cell)) + Vector2(88 * camera.scale - side / 2, 0), (side, side)
    )


def hovered_cell(model: EletrikaModel) -> Cell | None:
    """The tile that an empty hand has come to rest on."""
    ui = model.ui
    is_free = model.hand.thing is None and model.hover is None and not model.timeline.is_busy
    if not (is_free and ui.is_pointing and ui.idle > SECONDS_BEFORE_HOVER and not model.hand.by_keyboard):
        return None
    cell = model.cell_under(ui.pointer)
    return cell if cell in model.view.tiles else None


def threat_of(model: EletrikaModel, seat: int) -> ScorableSet | None:
    """The best set that a seat could score. It shows only once the power has got there."""
    threat = model.choices.threats[seat]
    is_coming = threat and model.timeline.awaited("power", "structure", about=threat.action.cells)
    return None if is_coming or model.client.is_over else threat


def lit_set(model: EletrikaModel) -> ScorableSet | None:
    """A seat's threat while it is looked at, or else the chosen set unless the player is busy elsewhere."""
    if isinstance(model.hover, Threat):
        return threat_of(model, model.hover.seat)
    if not model.sets or model.hand.thing is not None or model.ghost or model.timeline.awaited("power"):
        return None
    return model.sets[model.picker.chosen] if model.picker.unfinished is None else None


def is_set_examined(model: EletrikaModel) -> bool:
    return isinstance(model.hover, SetButton | Threat) or (
        model.picker.was_stepped_to and model.hand.by_keyboard
    )


def last_moves(model: EletrikaModel) -> list[tuple[int, Cell]]:
    """Who did something where, while the player to move waited."""
    steps = model.steps_while_waiting()
    return [(step.seat, cell) for step in steps if (cell := getattr(step.action, "cell", None))]


def causes(reason: Phrase) -> tuple[Cell, ...]:
    """The cells that a refusal blames."""
    cells = reason.values.get("cells", ())
    assert isinstance(cells, tuple)
    return cells


def clashing_edges(reason: Phrase) -> list[tuple[Cell, int]]:
    """A mismatch names the edges of the tile in the hand; these are the ones that face them."""
    edges = reason.values.get("edges", ())
    assert isinstance(edges, tuple)
    return [(cell, opposite(edge)) for cell, edge in zip(causes(reason), edges, strict=False)]
