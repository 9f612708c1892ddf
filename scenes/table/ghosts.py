"""What both tables put beside the ghosts of a plan, and of the replies to it."""

from pygame import FRect, Vector2
from pygame.typing import Point

from game.play.seats import Seat
from scenes.table.log import Portrait
from scenes.table.model import Guidance
from scenes.ui.boxes import around
from sprites.render.canvas import Canvas
from sprites.ui.ghosts import ADVISED, CASING, EXPECTED, FAULTED, arrow_part
from sprites.ui.panels import Skin, draw_panel

REPLY = Skin(EXPECTED, EXPECTED, CASING, CASING)
ARROW_GAP, ARROW_STEP = 22, 24


def colour_of(guidance: Guidance) -> str:
    return FAULTED if guidance.is_faulted else ADVISED


def draw_arrow(canvas: Canvas, source: FRect, target: FRect, colour: str) -> None:
    """A dotted arrow, from edge to edge, so that it hides neither thing."""
    end = Vector2(target.center)
    if not (way := end - source.center):
        return
    along = way.normalize()
    tip = end - along * (min(target.size) / 2 + ARROW_GAP)
    for dot in range(1, int((tip - source.center).dot(along) // ARROW_STEP)):
        if not source.collidepoint(at := tip - along * ARROW_STEP * dot):
            canvas.show(arrow_part(colour), at)
    canvas.show(arrow_part(colour, round(along.as_polar()[1] / 5) * 5), tip)


def draw_replier(canvas: Canvas, draw_portrait: Portrait, seat: Seat, at: Point) -> None:
    """Whose reply a ghost is."""
    draw_panel(canvas, around(at, (46, 46)), REPLY, 11)
    draw_portrait(canvas, seat, at, 36)
