"""The map's layers in order, each drawn again only when what it shows has changed."""

from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from scenes.eletrika.draw import hand, lights
from scenes.eletrika.draw.plan import PlanGhosts
from scenes.eletrika.draw.snapshot import MapSnapshot
from scenes.ui.boxes import part
from sprites.eletrika.table.mat import draw_mat
from sprites.eletrika.table.rails import draw_rails
from sprites.render.canvas import Canvas
from sprites.ui import theme

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable

PIECES = ("structure", "power", "marker", "short", "pawns", "lying")


class MapView:
    def __init__(self, table: "EletrikaTable") -> None:
        self._table = table
        self._snapshot = MapSnapshot(table.camera, self._draw_all_that_lies_still)
        self._plan_ghosts = PlanGhosts(table)
        self._area, self._framed = FRect(), FRect()

    def keep_in_view(self, *, afresh: bool = False) -> None:
        """The camera holds still while the growing map fits what it shows, and while a tile is in the air."""
        table, camera = self._table, self._table.camera
        area, bounds = part(table.layout.map, 0, table.guidance.headroom, 0, 0), table.scenery.bounds
        fits = area.contains(camera.on_screen(bounds.topleft), Vector2(bounds.size) * camera.scale)
        may_rest = (fits and not table.view.is_over) or table.timeline.awaited("tile")
        if afresh or area != self._area or camera.is_free or not may_rest:
            self._area, self._framed = area, bounds
        camera.frame(area, self._framed)

    def draw(self, canvas: Canvas) -> None:
        vault = self._table.layout.vault
        with canvas.clipped(vault):
            canvas.layer("mat", vault, lambda _: draw_mat(canvas, vault))
            self._draw_layers(canvas, vault)
        canvas.layer("rails", vault, lambda _: draw_rails(canvas, vault))

    def _draw_layers(self, canvas: Canvas, vault: FRect) -> None:
        table, stance = self._table, self._table.camera.stance
        ghost, landscape, aids = table.gestures.ghost, table.landscape, table.app.settings.aids
        tiles = table.scenery.ground, table.timeline.awaited("tile")
        pieces = table.scenery.pieces, table.hand.thing, table.timeline.awaited(*PIECES)
        meant = table.hand.thing, table.offers.lit, table.plan
        marks = table.view, tiles, meant, table.log.hovered_row(table.anchors.log)
        is_filmed = self._snapshot.stands_in(canvas, vault, table.scenery.bounds, (tiles, pieces, meant))
        if not is_filmed:
            canvas.layer("tiles", (tiles, stance), landscape.draw_ground)
            canvas.layer("marks", (marks, stance), self._draw_marks)
        self._draw_passing_lights(canvas)
        if not is_filmed:
            canvas.layer("pieces", (pieces, stance), landscape.draw_pieces)
            landscape.draw_current(canvas)
            canvas.layer(
                "sums", (marks, stance, table.timeline.is_busy, table.offers.is_examined), self._draw_sums
            )
        if ghost:
            ghost.draw(canvas, consequences=aids)

    def _draw_passing_lights(self, canvas: Canvas) -> None:
        table = self._table
        if ghost := table.gestures.ghost:
            ghost.draw_ground(canvas, consequences=table.app.settings.aids)
        elif (cell := hand.hovered_cell(table)) and cell in table.view.structures:
            table.landscape.draw_forests_of(canvas, cell)
        if reason := table.refusal:
            opacity = 0.35 if lights.clashing_edges(reason) else 1  # or the edge would be lost in its ring
            table.landscape.draw_rings(canvas, lights.causes(reason), theme.REFUSAL, opacity)

    def _draw_all_that_lies_still(self, canvas: Canvas) -> None:
        self._table.landscape.draw_ground(canvas)
        self._draw_marks(canvas)
        self._table.landscape.draw_pieces(canvas)
        self._draw_sums(canvas)

    def _draw_marks(self, canvas: Canvas) -> None:
        lights.draw_lights(canvas, self._table)
        self._table.offers.draw_under_pieces(canvas)
        self._plan_ghosts.draw_ground(canvas)

    def _draw_sums(self, canvas: Canvas) -> None:
        self._table.offers.draw_over_pieces(canvas)
        self._plan_ghosts.draw(canvas)
