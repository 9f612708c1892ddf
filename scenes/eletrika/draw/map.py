"""The map's layers in order, each drawn again only when what it shows has changed."""

from scenes.eletrika.draw import ghost, landscape, lights, plan, sets
from scenes.eletrika.draw.snapshot import draw_snapshot
from scenes.eletrika.model.attention import causes, clashing_edges, hovered_cell, is_set_examined, lit_set
from scenes.eletrika.model.model import EletrikaModel
from sprites.eletrika.table.mat import draw_mat
from sprites.eletrika.table.rails import draw_rails
from sprites.render.canvas import Canvas
from sprites.ui import theme

PIECES = ("structure", "power", "marker", "short", "pawns", "lying")


def draw_map(canvas: Canvas, model: EletrikaModel) -> None:
    vault = model.layout.vault
    with canvas.clipped(vault):
        canvas.layer("mat", vault, lambda _: draw_mat(canvas, vault))
        _draw_layers(canvas, model)
    canvas.layer("rails", vault, lambda _: draw_rails(canvas, vault))


def _draw_layers(canvas: Canvas, model: EletrikaModel) -> None:
    stance = model.camera.stance
    faded = tuple(model.see_through.faded.items())
    tiles = model.scenery.ground, model.timeline.awaited("tile")
    pieces = model.scenery.pieces, model.hand.thing, model.timeline.awaited(*PIECES), faded
    meant = model.hand.thing, lit_set(model), model.guidance
    marks = model.view, tiles, meant, model.hovered_line
    is_snapshot = draw_snapshot(canvas, model, _draw_all_that_lies_still, (tiles, pieces, meant))
    if not is_snapshot:
        canvas.layer(("tiles", stance), tiles, lambda _: landscape.draw_ground(canvas, model))
        canvas.layer(("marks", stance), marks, lambda _: _draw_marks(canvas, model))
    _draw_passing_lights(canvas, model)
    if not is_snapshot:
        canvas.layer(("pieces", stance, faded), pieces, lambda _: landscape.draw_pieces(canvas, model))
        landscape.draw_current(canvas, model)
        sums = marks, model.timeline.is_busy, is_set_examined(model)
        canvas.layer(("sums", stance), sums, lambda _: _draw_sums(canvas, model))
    if preview := model.ghost:
        ghost.draw_pieces(canvas, model, preview, consequences=model.ui.settings.aids)


def _draw_passing_lights(canvas: Canvas, model: EletrikaModel) -> None:
    if preview := model.ghost:
        ghost.draw_ground(canvas, model, preview, consequences=model.ui.settings.aids)
    elif (cell := hovered_cell(model)) and cell in model.view.structures:
        landscape.draw_edges(canvas, model, [(cell, edge) for edge in model.view.forest_at(cell)[1]])
    if reason := model.refusal:
        opacity = 0.35 if clashing_edges(reason) else 1  # or the edge would be lost in its ring
        landscape.draw_rings(canvas, model, causes(reason), theme.REFUSAL, opacity)


def _draw_all_that_lies_still(canvas: Canvas, model: EletrikaModel) -> None:
    landscape.draw_ground(canvas, model)
    _draw_marks(canvas, model)
    landscape.draw_pieces(canvas, model)
    _draw_sums(canvas, model)


def _draw_marks(canvas: Canvas, model: EletrikaModel) -> None:
    lights.draw_lights(canvas, model)
    sets.draw_lit_set(canvas, model)
    plan.draw_ground(canvas, model)


def _draw_sums(canvas: Canvas, model: EletrikaModel) -> None:
    sets.draw_forest_points(canvas, model)
    plan.draw_pieces(canvas, model)
