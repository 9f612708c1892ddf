"""Small parts that turn up everywhere: gears, rivets, dials, stars and coins."""

from sprites.paint.colour import WHITE
from sprites.paint.vector import BRASS, GILT, IVORY, STEEL, Material, Sketch, polar, polygon, polyline
from sprites.ui.theme import GOLD, INK, MUTED


def toothed(radius: float, teeth: int, depth: float, turn: float = 0) -> str:
    """The outline of a gear around the origin."""
    profile = (0, depth), (0.14, 0), (0.44, 0), (0.58, depth)
    return polygon(
        polar(radius - cut, turn + (tooth + share) * 360 / teeth)
        for tooth in range(teeth)
        for share, cut in profile
    )


def gear(
    sketch: Sketch,
    x: float,
    y: float,
    radius: float,
    metal: Material = BRASS,
    teeth: int = 8,
    turn: float = 0,
) -> None:
    with sketch.at(x, y):
        sketch.path(toothed(radius, teeth, 2 * radius / (teeth + 1), turn), metal.plate, 1.1)
        sketch.disc(0, 0, radius * 0.52, metal.shade(0.65))
        for spoke in range(5):
            sketch.line(polyline([(0, 0), polar(radius * 0.52, turn + spoke * 72)]), metal.mid, radius * 0.14)
        sketch.disc(0, 0, radius * 0.24, metal.ball, 0.8)


def flywheel(
    sketch: Sketch, x: float, y: float, radius: float, metal: Material, teeth: int, turn: int = 0
) -> None:
    """A large gear, with thickness and open spokes."""
    outline = toothed(radius, teeth, 7, turn)
    for start in range(turn, turn + 360, 72):
        rim = [polar(radius - 13, start + 10 + step * 13) for step in range(5)]
        outline += polygon([*rim, polar(radius * 0.27, start + 48), polar(radius * 0.27, start + 24)])
    with sketch.at(x + 2.5, y + 3):
        sketch.path(outline, metal.dark, 1.3)
    with sketch.at(x, y):
        sketch.path(outline, metal.polished, 1.3)
        sketch.disc(0, 0, radius - 10, None, 0.9, metal.light, 0.7)
        sketch.disc(0, 0, radius * 0.17, STEEL.ball, 1.1)


def rivet(sketch: Sketch, x: float, y: float, radius: float) -> None:
    sketch.disc(x + radius * 0.2, y + radius * 0.3, radius * 1.15, INK, alpha=0.55)
    sketch.disc(x, y, radius, BRASS.ball if radius > 2 else BRASS.light)


def dial(sketch: Sketch, x: float, y: float, radius: float, needle: float = -50) -> None:
    with sketch.at(x, y):
        sketch.disc(0, 0, radius, BRASS.plate, 1.1)
        sketch.disc(0, 0, radius * 0.76, IVORY.light, 0.6, BRASS.dark)
        for angle in range(150, 391, 40):
            sketch.line(
                polyline([polar(radius * 0.52, angle), polar(radius * 0.68, angle)]), MUTED, radius * 0.07
            )
        sketch.line(polyline([(0, 0), polar(radius * 0.6, needle)]), "#c92a1c", radius * 0.13)
        sketch.disc(0, 0, radius * 0.13, INK)


def star(sketch: Sketch, x: float, y: float, radius: float, number: int | str = "") -> None:
    """Points, everywhere in the game."""
    corners = [
        polar(radius * (0.64 if step % 2 else 1), step * 36 - 90, 0, radius * 0.05) for step in range(10)
    ]
    with sketch.at(x, y):
        sketch.path(polygon(corners), INK, radius * 0.2 + 2.4)
        sketch.path(polygon(corners), GILT.mid, radius * 0.2, GILT.mid)
        for tip in range(0, 10, 2):
            lit, shaded = (polygon([(0, 0), corners[tip], corners[tip + side]]) for side in (-1, 1))
            sketch.path(lit, GILT.light, alpha=0.75 if tip in (0, 2, 8) else 0.35)
            sketch.path(shaded, GILT.dark, alpha=0.35 if tip in (2, 4) else 0.12)
        if digits := len(str(number)):
            sketch.haze(0, radius * 0.05, (radius * 0.7, radius * 0.7), "#ffe680", 1)
            sketch.text(number, 0, radius * 0.1, radius * min(1.22, 1.9 / digits))


def coin(sketch: Sketch, radius: float, metal: Material = BRASS, number: int | str = "") -> None:
    """A victory token."""
    sketch.disc(radius * 0.04, radius * 0.14, radius, metal.dark, 1)
    sketch.disc(0, 0, radius, metal.polished, 1)
    sketch.disc(0, 0, radius * 0.84, metal.shade(0.6))
    star(sketch, 0, 0, radius * 0.68, number)


def twinkle(sketch: Sketch, x: float, y: float, radius: float, colour: str = WHITE, alpha: float = 1) -> None:
    with sketch.at(x, y, radius / 10):
        sketch.path("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", colour, alpha=alpha)


def level_pips(sketch: Sketch, x: float, y: float, level: int, radius: float) -> None:
    for pip in range(level):
        centre = x + (pip - (level - 1) / 2) * radius * 2.15
        sketch.path(
            polygon(polar(radius, angle, centre, y) for angle in (0, 90, 180, 270)), GOLD, radius * 0.22
        )
