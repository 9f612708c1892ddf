"""Drawing a chain reaction: its lightning and its counter."""

from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from scenes.boxes import part
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.gizmos.emblem import logo
from sprites.gizmos.sparks import HEADINGS, SEGMENT_LENGTH, VARIANTS, arc_segment, mote, spark
from sprites.gizmos.tokens import gear_badge
from sprites.paint.pen import bezier
from sprites.text import Style, write

if TYPE_CHECKING:
    from scenes.gizmos.table import GizmosTable

FLICKERS_A_SECOND = 9
CONSOLE = panels.DARK._replace(rim="#e9c46e")


def route(table: "GizmosTable", gizmo: str) -> list[Vector2]:
    """A curve from what fired a gizmo to the edge of its rule, in steps of one piece of lightning."""
    source, target = table.places.rect_of(table.causes.get(gizmo)), table.places.rect_of(gizmo)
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
        if point.distance_to(points[-1]) >= SEGMENT_LENGTH - 8:
            points.append(point)
    return [*points, end]


def draw_lightning(canvas: Canvas, points: list[Vector2], time: float, reach: float = 1) -> None:
    """As far along the points as `reach`, with a spark at its head."""
    flicker = int(time * FLICKERS_A_SECOND)
    pieces = list(pairwise(points))
    for number, (start, end) in enumerate(pieces[: round(len(pieces) * reach)]):
        if start.distance_to(end) > SEGMENT_LENGTH / 3:
            heading = round((end - start).as_polar()[1] / 360 * HEADINGS) % (HEADINGS // 2)
            canvas.show(arc_segment(heading, (number + flicker) % VARIANTS), (start + end) / 2)
    if pieces:
        whole, share = divmod(min(reach, 0.999) * len(pieces), 1)
        start, end = pieces[int(whole)]
        canvas.show(spark(flicker % VARIANTS), start.lerp(end, share), 1 if reach < 1 else 0.55)


def draw_burst(canvas: Canvas, centre: Vector2, share: float) -> None:
    for angle in range(15, 360, 30):
        reach = Vector2(60 + angle % 4 * 14, 0).rotate(angle) * (0.4 + share)
        canvas.show(mote(), centre + Vector2(reach.x * 1.2, reach.y * 0.7), opacity=1 - share**2)


def draw_live_wires(canvas: Canvas, table: "GizmosTable") -> None:
    """Each gizmo that waits in the large lab stays wired to its cause."""
    if table.is_moving(table.owner) and table.hand.thing is None and table.choices.turn.stage == "chain":
        with canvas.faded(table.app.liveliness * 0.9):
            for gizmo in table.choices.usable:
                if not table.timeline.withheld(("fired", gizmo)):
                    draw_lightning(canvas, route(table, gizmo), table.app.time)


def console_button(console: FRect) -> FRect:
    return part(console, 12, -66, -12, 52)


def draw_console(canvas: Canvas, table: "GizmosTable") -> None:
    rect, turn = table.layout.console, table.choices.turn
    ready = sum(not table.timeline.withheld(("fired", gizmo)) for gizmo in turn.fired)
    length = ready + len(turn.used)
    if not length:
        canvas.show(logo(), rect.center, 0.8)
        return
    has_button = table.choices.harmless or (table.can_act and turn.in_use)
    panel = rect if has_button else rect.inflate(0, -66)
    panels.draw_panel(canvas, panel, CONSOLE)
    degrees = int(table.app.time * 20) * 3 % 30 if table.app.liveliness and ready else 0
    canvas.show(gear_badge(length, degrees), (panel.left + 52, panel.top + 52))
    write(canvas, table.say("chain.title"), part(panel, 102, 10, -8, 34), Style(25, theme.GOLD, theme.HEAVY))
    tally = f"{table.say('chain.ready', count=ready)}\n{table.say('chain.used', count=len(turn.used))}"
    write(canvas, tally, part(panel, 102, 44, -8, 48), Style(theme.SMALL, theme.CREAM))
