"""Words that appear over the table for a moment."""

from collections.abc import Callable

from pygame import Vector2

from scenes.table.timeline import Animation
from scenes.ui import easing
from scenes.ui.boxes import around
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import Skin, draw_panel
from sprites.ui.text import Style, measure, write


def draw_tag(
    canvas: Canvas, words: str, centre: Vector2, skin: Skin = panels.GOLD, size: float = theme.BODY
) -> None:
    """A label on a pill that is as wide as it needs."""
    style = Style(size, skin.ink, theme.HEAVY, "centre")
    block = measure(canvas, words, style, 1100)
    pill = around(centre, (round(block.width + block.size * 1.2), round(block.height + block.size * 0.4)))
    draw_panel(canvas, pill, skin, round(min(pill.height / 2, 24)))
    write(canvas, words, around(centre, (1100, 10_000)), style)


def announcement(words: str, skin: Skin, centre: Callable[[], Vector2]) -> Animation:
    def draw(canvas: Canvas, share: float) -> None:
        rise = 30 * (1 - easing.out(min(1, share * 4))) * canvas.allows_motion
        with canvas.faded(easing.held(share)):
            draw_tag(canvas, words, centre() + Vector2(0, rise), skin, 44)

    return draw


def rising(words: str, start: Callable[[], Vector2], size: float = theme.HEADING) -> Animation:
    """Points that float up from what earned them."""

    def draw(canvas: Canvas, share: float) -> None:
        with canvas.faded(easing.held(share)):
            risen = easing.out(share) if canvas.allows_motion else 1
            draw_tag(canvas, words, start() - Vector2(0, 50 * risen), panels.GOLD, size)

    return draw
