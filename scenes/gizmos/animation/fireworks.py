"""The drawings that celebrate: a gizmo that works, a build, points, and a long chain."""

from pygame import FRect, Vector2

from scenes.gizmos.draw import meter
from scenes.gizmos.draw.cards import draw_halo, draw_slot
from scenes.gizmos.model.model import GizmosModel
from scenes.ui import easing
from scenes.ui.boxes import around, part
from sprites.decor.sparkle import glint
from sprites.gizmos.table.meter import BANNER_SIZE, chain_banner, sunburst
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.text import Style, write

GOLDEN_ANGLE = 137.5  # any number of sparks this far apart spread evenly
SPARK_SIZES = 1, 0.6, 0.8


def draw_burst(
    canvas: Canvas, around_box: FRect, share: float, sparks: int = 12, colour: str = theme.GOLD
) -> None:
    """Sparks thrown from the edge of a box. Without motion, they fade where they would pass."""
    flown = easing.out(share) if canvas.allows_motion else 0.5
    for spark in range(sparks):
        heading = Vector2(1, 0).rotate(spark * GOLDEN_ANGLE)
        reach = Vector2(around_box.size) / 2 + Vector2((24 + 2 * sparks) * (0.4 + spark % 4 / 5) * flown)
        at = around_box.center + heading.elementwise() * reach + (0, 24 * flown**4)
        canvas.show(glint(colour), at, SPARK_SIZES[spark % len(SPARK_SIZES)], 1 - share**3)


def flash(model: GizmosModel, card: str, length: int, canvas: Canvas, share: float) -> None:
    """A gizmo at work, as part of a chain of this length."""
    if slot := model.places.slots.get(card):
        draw_halo(canvas, slot, theme.GOLD, 1 - share)
    if rect := model.places.rect_of(card):
        draw_burst(canvas, rect, share, 8 + 5 * meter.heat_step(length), meter.heat_of(length).glow)


def unveil(model: GizmosModel, card: str, canvas: Canvas, share: float) -> None:
    """A gizmo that has just been built."""
    if slot := model.places.slots.get(card):
        canvas.show(sunburst(), slot.rect.center, 0.55 if slot.form.chip else 1, easing.held(share, 0.3))
        with canvas.faded(min(1, 8 * (1 - share))):
            draw_slot(canvas, slot)
        draw_halo(canvas, slot, theme.GOLD, 1 - share)
    if rect := model.places.rect_of(card):
        draw_burst(canvas, rect, share, 16)


def score(model: GizmosModel, seat: int, canvas: Canvas, share: float) -> None:
    draw_burst(canvas, around(model.places.seats[seat].score, (44, 44)), share, 8)


def pulse(model: GizmosModel, canvas: Canvas, share: float) -> None:
    """The meter counts one more."""
    if length := sum(meter.reading(model)):
        dial = around(meter.dial(model), (110, 110))
        draw_burst(canvas, dial, share, 4 + 2 * min(length, 8), meter.heat_of(length).glow)
        if canvas.allows_motion:
            meter.draw_gear(canvas, model, round(0.2 * easing.there_and_back(share) / 0.05) * 0.05)


def banner(model: GizmosModel, length: int, canvas: Canvas, share: float) -> None:
    """Over the display, clear of the meter and of the lab where the chain ran."""
    heat, layout = meter.heat_of(length), model.layout
    drop = 70 * (1 - easing.overshoot(min(1, share * 6))) * canvas.allows_motion
    plaque = around(
        ((layout.decks[1].at.x + layout.meter.left) / 2 - 60, layout.shelves.centery - drop), BANNER_SIZE
    )
    cheer = model.say(f"chain.cheer.{('warm', 'hot', 'wild')[meter.heat_step(length) - 1]}")
    with canvas.faded(easing.held(share, 0.1)):
        canvas.show(chain_banner(heat), plaque.center)
        for ink, sunk in ((heat.enamel.dark, 4), (theme.CREAM, 0)):
            title = part(plaque, 90, 12 + sunk, -90, 78)
            write(canvas, model.say("chain.of", count=length), title, Style(66, ink, theme.HEAVY, "centre"))
        write(
            canvas, cheer, part(plaque, 90, 88, -90, 34), Style(theme.LARGE, "#ffeeb8", theme.HEAVY, "centre")
        )
    for start, colour in ((0.04, heat.glow), (0.4, theme.GOLD)):
        if 0 < (volley := (share - start) * 2) < 1:
            draw_burst(canvas, plaque.inflate(150, 40), volley, 14 + 8 * meter.heat_step(length), colour)
