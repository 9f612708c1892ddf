"""Drawing the lightning of a chain reaction."""

from functools import lru_cache
from itertools import pairwise

from pygame import FRect, Vector2

from scenes.gizmos.model.model import GizmosModel
from sprites.gizmos.table.sparks import HEADINGS, SEGMENT_LENGTH, VARIANTS, arc_segment, spark
from sprites.paint.pen import bezier
from sprites.render.canvas import Canvas

FLICKERS_A_SECOND = 9
STRIDE = SEGMENT_LENGTH - 8  # pieces of lightning overlap a little


def route(model: GizmosModel, gizmo: str) -> list[Vector2]:
    """A curve from what fired a gizmo to the edge of its rule, in steps of one piece of lightning."""
    source, target = model.places.rect_of(model.causes.get(gizmo)), model.places.rect_of(gizmo)
    if source is None or target is None:
        return []
    return _route(tuple(source), tuple(target))


@lru_cache(maxsize=64)
def _route(*boxes: tuple[float, ...]) -> list[Vector2]:
    source, target = map(FRect, boxes)
    end = Vector2(
        target.right if source.left >= target.right else target.left, min(target.centery, target.top + 28)
    )
    if abs(source.centerx - target.centerx) < 20:
        start = Vector2(source.left, source.centery)
        bend = (start + end) / 2 - Vector2(70, 0)
    else:
        start = Vector2(source.right if source.centerx < target.centerx else source.left, source.centery)
        bend = (start + end) / 2 + Vector2(0, min(190, abs(start.x - end.x) * 0.5))
    points = [start]
    for point in bezier(start, bend, end, steps=160):
        if point.distance_to(points[-1]) >= STRIDE:
            points.append(point)
    return [*points, end]


def straight(start: Vector2, end: Vector2) -> list[Vector2]:
    pieces = max(1, round(start.distance_to(end) / STRIDE))
    return [start.lerp(end, piece / pieces) for piece in range(pieces + 1)]


def draw_lightning(canvas: Canvas, points: list[Vector2], time: float, reach: float = 1) -> None:
    """As far along the points as `reach`, with a spark at its head."""
    flicker = int(time * FLICKERS_A_SECOND) if canvas.allows_motion else 0
    pieces = list(pairwise(points))
    for number, (start, end) in enumerate(pieces[: round(len(pieces) * reach)]):
        if start.distance_to(end) > SEGMENT_LENGTH / 3:
            heading = round((end - start).as_polar()[1] / 360 * HEADINGS) % (HEADINGS // 2)
            canvas.show(arc_segment(heading, (number + flicker) % VARIANTS), (start + end) / 2)
    if pieces:
        whole, share = divmod(min(reach, 0.999) * len(pieces), 1)
        start, end = pieces[int(whole)]
        canvas.show(spark(flicker % VARIANTS), start.lerp(end, share), 1 if reach < 1 else 0.55)


def draw_live_wires(canvas: Canvas, model: GizmosModel) -> None:
    """Each gizmo that waits in the large lab stays wired to its cause."""
    if model.is_moving(model.viewpoint) and model.hand.thing is None and model.choices.turn.stage == "chain":
        with canvas.faded(0.9 * (model.ui.liveliness if canvas.allows_motion else 1)):
            for gizmo in model.choices.usable:
                if not model.timeline.withheld(("fired", gizmo)):
                    draw_lightning(canvas, route(model, gizmo), model.ui.time)
