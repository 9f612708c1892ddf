"""Vector drawing on top of pygame's SVG loader, and the materials to fill its shapes with.

Lengths are design units, angles are degrees clockwise from the east, and the lamp is to the upper left.
"""

import io
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import pygame as pg
from pygame.typing import Point

from sprites.paint.colour import INK, mix
from sprites.paint.fonts import HEAVY, painted_line
from sprites.paint.surfaces import put, whole

Stop = tuple[float, str] | tuple[float, str, float]  # offset, colour, and perhaps opacity
DOWN, ACROSS, SLANTED = (0, 100), (100, 0), (100, 100)


class Gradient(NamedTuple):
    tag: str
    geometry: str
    stops: tuple[Stop, ...]

    def svg(self, name: str) -> str:
        stops = "".join(
            f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity[0] if opacity else 1}"/>'
            for offset, colour, *opacity in self.stops
        )
        return f'<{self.tag} id="{name}" {self.geometry}>{stops}</{self.tag}>'


Fill = str | Gradient | None


def linear(*stops: Stop, to: tuple[int, int] = DOWN) -> Gradient:
    """From the shape's upper left corner to a point given in percent of its size."""
    return Gradient("linearGradient", f'x1="0%" y1="0%" x2="{to[0]}%" y2="{to[1]}%"', stops)


def radial(*stops: Stop, at: tuple[int, int] = (50, 50), reach: int = 50) -> Gradient:
    """The centre and the reach are in percent of the shape's size."""
    return Gradient("radialGradient", f'cx="{at[0]}%" cy="{at[1]}%" r="{reach}%"', stops)


class Material(NamedTuple):
    """Three tones of one stuff, and the ways that light falls on it."""

    light: str
    mid: str
    dark: str

    def shade(self, share: float) -> str:
        return mix(self.mid, self.dark, share)

    def tint(self, share: float) -> str:
        return mix(self.mid, self.light, share)

    @property
    def ball(self) -> Gradient:
        return radial((0, self.light), (0.5, self.mid), (1, self.dark), at=(33, 27), reach=82)

    @property
    def barrel(self) -> Gradient:
        """A standing cylinder: a highlight, a core shadow, then reflected light."""
        return linear(*self._round(), to=ACROSS)

    @property
    def roller(self) -> Gradient:
        """A lying cylinder."""
        return linear(*self._round())

    @property
    def plate(self) -> Gradient:
        return linear((0, self.light), (0.35, self.mid), (1, self.shade(0.7)), to=(45, 100))

    @property
    def sheen(self) -> Gradient:
        """For wide plates, where a slanted gradient would run out before the far end."""
        return linear((0, self.tint(0.75)), (0.5, self.mid), (1, self.shade(0.35)))

    @property
    def polished(self) -> Gradient:
        light, mid, dark = self
        return linear((0, light), (0.25, mid), (0.45, self.tint(0.7)), (0.7, mid), (1, dark), to=(70, 100))

    @property
    def mirror(self) -> Gradient:
        """A large polished cylinder: hard bands of reflected room."""
        light, mid, dark = self
        lit = (0, dark), (0.07, mid), (0.17, light), (0.21, "#fffdf0"), (0.27, light), (0.36, mid)
        turning = (0.5, self.shade(0.45)), (0.58, mid), (0.66, self.shade(0.6))
        shaded = (0.86, mix(dark, INK, 0.45)), (0.95, self.shade(0.4)), (1, dark)
        return linear(*lit, *turning, *shaded, to=ACROSS)

    def _round(self) -> tuple[Stop, ...]:
        return (0, self.mid), (0.2, self.light), (0.46, self.mid), (0.86, self.dark), (1, self.shade(0.5))


BRASS = Material("#fff0b0", "#dba843", "#80511a")
COPPER = Material("#ffd0a6", "#d57a45", "#7c3a1e")
STEEL = Material("#f4f8f8", "#aab9c0", "#566570")
IRON = Material("#8d8794", "#524c5a", "#28232e")
ENAMEL = Material("#7ed6c4", "#27887f", "#10423f")
IVORY = Material("#fffdf4", "#f4e4c0", "#bfa173")
TIMBER = Material("#c98d55", "#935a30", "#532e18")
GLASS = Material("#ffffff", "#d5f1ee", "#7fb4b8")
GILT = Material("#fff6c0", "#fbc93d", "#c07a10")


def polar(radius: float, angle: float, x: float = 0, y: float = 0) -> tuple[float, float]:
    return x + radius * math.cos(math.radians(angle)), y + radius * math.sin(math.radians(angle))


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{point[0]:.2f} {point[1]:.2f}" for point in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


class _Label(NamedTuple):
    words: str
    centre: pg.Vector2
    size: float
    colour: str
    edge: str | None


class Sketch:
    """Collects shapes around an origin at its centre, and renders them at any zoom.

    A shape's `ink` is the width of its outline, and `edge` that outline's colour.
    """

    def __init__(self, width: float, height: float) -> None:
        self.size = pg.Vector2(width, height)
        self._shapes: list[str] = []
        self._gradients: dict[Gradient, str] = {}
        self._labels: list[_Label] = []
        self._axes = pg.Vector2(0, 0), pg.Vector2(1, 0), pg.Vector2(0, 1)

    def path(self, outline: str, fill: Fill, ink: float = 0, edge: str = INK, alpha: float = 1) -> None:
        self._add(f'path d="{outline}"', fill, ink, edge, alpha)

    def line(self, route: str, colour: str, width: float, alpha: float = 1) -> None:
        self.path(route, None, width, colour, alpha)

    def box(
        self,
        area: tuple[float, float, float, float],
        radius: float,
        fill: Fill,
        ink: float = 0,
        edge: str = INK,
        alpha: float = 1,
    ) -> None:
        left, top, width, height = area
        corner = min(radius, width / 2, height / 2)
        shape = f'rect x="{left:.2f}" y="{top:.2f}" width="{width:.2f}" height="{height:.2f}" rx="{corner}"'
        self._add(shape, fill, ink, edge, alpha)

    def disc(
        self, x: float, y: float, radius: float, fill: Fill, ink: float = 0, edge: str = INK, alpha: float = 1
    ) -> None:
        self.oval(x, y, (radius, radius), fill, ink, edge, alpha)

    def oval(
        self, x: float, y: float, radii: Point, fill: Fill, ink: float = 0, edge: str = INK, alpha: float = 1
    ) -> None:
        shape = f'ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{radii[0]:.2f}" ry="{radii[1]:.2f}"'
        self._add(shape, fill, ink, edge, alpha)

    def haze(self, x: float, y: float, radii: Point, colour: str, alpha: float) -> None:
        """A soft spot of light or shade, with no blur needed."""
        fading = radial(
            (0, colour, alpha), (0.45, colour, alpha * 0.62), (0.8, colour, alpha * 0.14), (1, colour, 0)
        )
        with self._group(f"translate({x:.2f} {y:.2f}) scale({radii[0] / 50:.4f} {radii[1] / 50:.4f})"):
            self.disc(0, 0, 50, fading)

    def pipe(self, route: str, material: Material, width: float) -> None:
        """A round tube along any route: outline, shade, body and a line of light."""
        self.line(route, INK, width + 2)
        self.line(route, material.shade(0.6), width)
        with self.at(-width * 0.08, -width * 0.1):
            self.line(route, material.mid, width * 0.68)
        with self.at(-width * 0.16, -width * 0.2):
            self.line(route, material.light, width * 0.24)

    def text(
        self, words: object, x: float, y: float, size: float, colour: str = INK, edge: str | None = None
    ) -> None:
        """Heavy lettering centred on a point. It stays upright, and lies over every shape."""
        origin, right, down = self._axes
        self._labels.append(
            _Label(str(words), origin + right * x + down * y, size * down.length(), colour, edge)
        )

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: int = 1
    ) -> Iterator[None]:
        """Draw around another origin; a flip of -1 mirrors left and right."""
        before = origin, right, down = self._axes
        along = pg.Vector2(scale, 0).rotate(turn)
        self._axes = (
            origin + right * x + down * y,
            (right * along.x + down * along.y) * flip,
            down * along.x - right * along.y,
        )
        with self._group(
            f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({scale * flip:.4f} {scale:.4f})"
        ):
            yield
        self._axes = before

    def mirrored(self) -> Iterator[None]:
        """Loop over this to draw the right half of something and then its mirror image."""
        for flip in (1, -1):
            with self.at(flip=flip):
                yield

    def render(self, zoom: float) -> pg.Surface:
        width, height = whole(self.size * zoom)
        gradients = "".join(gradient.svg(name) for gradient, name in self._gradients.items())
        svg = (
            f'<svg width="{width}" height="{height}"><defs>{gradients}</defs>'
            f'<g transform="translate({width / 2} {height / 2}) scale({zoom})">'
            f"{''.join(self._shapes)}</g></svg>"
        )
        surface = pg.image.load_sized_svg(io.BytesIO(svg.encode()), (width, height)).convert_alpha()
        for label in self._labels:
            x, y = label.centre * zoom + (width / 2, height / 2)
            if label.edge:
                rim = painted_line(zoom, label.words, label.size, label.edge, HEAVY)
                for angle in range(0, 360, 30):
                    put(surface, rim, polar(max(1, label.size * zoom * 0.08), angle, x, y))
            put(surface, painted_line(zoom, label.words, label.size, label.colour, HEAVY), (x, y))
        return surface

    @contextmanager
    def _group(self, transform: str) -> Iterator[None]:
        self._shapes.append(f'<g transform="{transform}">')
        yield
        self._shapes.append("</g>")

    def _add(self, shape: str, fill: Fill, ink: float, edge: str, alpha: float) -> None:
        if isinstance(fill, Gradient):
            fill = f"url(#{self._gradients.setdefault(fill, f'g{len(self._gradients)}')})"
        stroke = f'stroke="{edge}" stroke-width="{ink:.2f}" stroke-linejoin="round" stroke-linecap="round"'
        paint = f'fill="{fill or "none"}" fill-rule="evenodd" opacity="{alpha:.3f}"'
        self._shapes.append(f"<{shape} {paint} {stroke if ink else ''}/>")
