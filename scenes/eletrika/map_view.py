"""The map's layers in order, each drawn again only when what it shows has changed."""

from typing import TYPE_CHECKING

from pygame import FRect

from scenes.eletrika import overlay
from scenes.eletrika.film import Film
from scenes.eletrika.plan import PlanGhosts
from sprites.canvas import Canvas
from sprites.eletrika.rails import draw_rails

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable


class MapView:
    def __init__(self, table: "EletrikaTable") -> None:
        self._table = table
        self._film = Film(table.camera, self._draw_all_that_lies_still)
        self._plan_ghosts = PlanGhosts(table)

    def draw(self, canvas: Canvas, bounds: FRect) -> None:
        vault = self._table.layout.vault
        with canvas.clipped(vault):
            self._draw_layers(canvas, vault, bounds)
        canvas.layer("rails", vault, lambda _: draw_rails(canvas, vault))

    def _draw_layers(self, canvas: Canvas, vault: FRect, bounds: FRect) -> None:
        table = self._table
        ghost, landscape = table.gestures.ghost, table.landscape
        pieces = table.view, table.timeline.all_withheld, table.hand.thing
        lights = table.offers.lit, table.plan, table.log.hovered_row(table.frame.log)
        is_filmed = self._film.stands_in(canvas, vault, bounds, (pieces, lights))
        seen = pieces, table.camera.stance
        if not is_filmed:
            canvas.layer("tiles", seen, landscape.draw_ground)
            canvas.layer("marks", (seen, lights), self._draw_marks)
        if ghost:
            ghost.draw_ground(canvas)
        if not is_filmed:
            canvas.layer("pieces", seen, landscape.draw_pieces)
            landscape.draw_current(canvas)
            canvas.layer("sums", (seen, lights, table.timeline.is_busy), self._draw_sums)
        if ghost:
            ghost.draw(canvas, consequences=table.app.settings.aids)

    def _draw_all_that_lies_still(self, canvas: Canvas) -> None:
        self._table.landscape.draw_ground(canvas)
        self._draw_marks(canvas)
        self._table.landscape.draw_pieces(canvas)
        self._draw_sums(canvas)

    def _draw_marks(self, canvas: Canvas) -> None:
        overlay.draw_marks(canvas, self._table)
        self._table.offers.draw_under_pieces(canvas)
        self._plan_ghosts.draw_ground(canvas)

    def _draw_sums(self, canvas: Canvas) -> None:
        self._table.offers.draw_over_pieces(canvas)
        self._plan_ghosts.draw(canvas)
