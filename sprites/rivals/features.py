"""What the animals' portraits are put together from. A portrait's frame has a radius of 50."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pygame.typing import Point

from sprites.paint.colour import INK, WHITE, mix
from sprites.paint.vector import Material, Sketch, linear, polar

LINE = 1.5  # of an outline
BLUSH = "#ff7d6b"
LEAF = Material("#b5e36a", "#4f9a2e", "#245c22")


class Animal(NamedTuple):
    sky: tuple[str, str]  # at the top and at the bottom
    behind: Callable[[Sketch], None]  # the scenery and the shoulders, which the frame cuts off
    head: Callable[[Sketch], None]  # lies over the frame


def symmetric(start: Point, *curves: tuple[float, float, float, float, float, float]) -> str:
    """A closed outline from the cubic curves of its right half, which begins and ends on the axis."""
    right = [(start[0], start[1]), *(each[at : at + 2] for each in curves for at in (0, 2, 4))]
    points = [*right[1:], *((-x, y) for x, y in reversed(right[:-1]))]
    joined = (" ".join(f"{x} {y}" for x, y in points[at : at + 3]) for at in range(0, len(points), 3))
    return f"M{start[0]} {start[1]}C{'C'.join(joined)}Z"


def tufted(y: float, radii: Point, tufts: int, depth: float, droop: float = 0) -> str:
    """An oval of fur or feathers, whose tips sweep down both sides by up to `droop` degrees."""

    def at(angle: float, reach: float) -> str:
        across, down = polar(1, angle - 90)
        return f"{across * (radii[0] + reach):.2f} {y + down * (radii[1] + reach):.2f}"

    step, outline = 360 / tufts, f"M{at(0, 0)}"
    for tuft in range(tufts):
        angle = tuft * step
        tip = angle + step / 2 + droop * polar(1, angle + step / 2)[1]
        reach = depth * (1, 0.72, 0.9)[min(tuft, tufts - 1 - tuft) % 3]
        outline += f"Q{at(angle + step * 0.08, reach * 0.6)} {at(tip, reach)}"
        outline += f"Q{at(angle + step * 0.92, reach * 0.6)} {at(angle + step, 0)}"
    return outline + "Z"


def eyeball(sketch: Sketch, x: float, y: float, radius: float, iris: str, pupil: Point = (0.6, 0.6)) -> None:
    """The pupil's radii are shares of the eye's."""
    glow = linear((0, mix(iris, INK, 0.45)), (0.55, iris), (1, mix(iris, WHITE, 0.35)))
    sketch.disc(x, y, radius, glow, 1.1)
    sketch.oval(x, y, (radius * pupil[0], radius * pupil[1]), "#160e0c")


def glints(sketch: Sketch, eyes: Iterable[tuple[float, float]], radius: float) -> None:
    """Drawn apart from mirrored eyes, since the lamp is on the same side of both."""
    for x, y in eyes:
        sketch.disc(x - radius * 0.32, y - radius * 0.36, radius * 0.32, WHITE)
        sketch.disc(x + radius * 0.36, y + radius * 0.4, radius * 0.14, WHITE, alpha=0.8)


def leaf(sketch: Sketch, x: float, y: float, length: float, turn: float, colour: str | None = None) -> None:
    """With a colour, it is a flat one in the distance."""
    with sketch.at(x, y, length / 20, turn):
        sketch.path("M0 0C5-7 14-6 20 0C14 6 5 7 0 0Z", colour or LEAF.sheen, 0 if colour else 22 / length)
        sketch.line("M2 0H16", mix(colour, WHITE, 0.3) if colour else LEAF.dark, 0.7)


def rays(sketch: Sketch, colour: str, alpha: float, count: int = 12) -> None:
    for ray in range(count):
        with sketch.at(turn=ray * 360 / count):
            sketch.path(f"M0 0L{-90 / count} -60H{90 / count}Z", colour, alpha=alpha)


def shoulders(sketch: Sketch, coat: Material, width: float = 34) -> None:
    sketch.path(f"M{-width} 52C{-width} 10 {width} 10 {width} 52Z", coat.ball, LINE)
    sketch.haze(2, 30, (width * 0.85, 13), INK, 0.55)
