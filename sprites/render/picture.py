"""A picture is a recipe: a painter and its arguments, which can be painted at any zoom.

Scenes only name pictures; the cache paints and keeps them. A painter is a pure module-level
function of `zoom` (pixels to a design unit) and of hashable, picklable values with a stable `repr`.
The centre of the surface that it returns is the picture's origin, and transparent margins are free.
"""

from collections.abc import Callable, Hashable
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec

from pygame import Surface

P = ParamSpec("P")


class Painter(Generic[P]):
    """A painting function that, when called, gives a `Picture` and paints nothing yet."""

    def __init__(self, paint: Callable[Concatenate[float, P], Surface], slow: bool) -> None:
        self.paint = paint
        self.slow = slow
        self.name = paint.__name__
        self.__module__ = paint.__module__
        self.__doc__ = paint.__doc__

    def __call__(self, *args: P.args, **named: P.kwargs) -> "Picture":
        return Picture(self, args, tuple(named.items()))

    def __reduce__(self) -> str:
        return self.name  # pickled by name, to be painted in another process

    def __repr__(self) -> str:
        return f"{self.__module__}.{self.name}"


class Picture(NamedTuple):
    """A recipe for an image: a painter with its arguments. It has no pixels, and equal ones share theirs."""

    painter: Painter[Any]
    args: tuple[Hashable, ...]
    named: tuple[tuple[str, Hashable], ...]

    def paint(self, zoom: float) -> Surface:
        return self.painter.paint(zoom, *self.args, **dict(self.named))


def picture(paint: Callable[Concatenate[float, P], Surface]) -> Painter[P]:
    """For painters that take a millisecond or two: painted when first shown, at the exact zoom."""
    return Painter(paint, slow=False)


def slow_picture(paint: Callable[Concatenate[float, P], Surface]) -> Painter[P]:
    """For the rest: painted in another process at zoom 1, 2 or 4, kept on disk, and shrunk to fit."""
    return Painter(paint, slow=True)
