"""Cutting rectangles, for layouts."""

from pygame import FRect
from pygame.typing import Point

from sprites.ui.theme import SPACE


def around(centre: Point, size: Point) -> FRect:
    return FRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, size[0], size[1])


def part(rect: FRect, left: float, top: float, width: float, height: float) -> FRect:
    """A box within another. Negative places count from the far side; sizes of 0 or less stop short of it."""
    x = rect.left + left if left >= 0 else rect.right + left
    y = rect.top + top if top >= 0 else rect.bottom + top
    return FRect(
        x,
        y,
        width if width > 0 else rect.right + width - x,
        height if height > 0 else rect.bottom + height - y,
    )


def rows(rect: FRect, count: int, gap: float = SPACE) -> list[FRect]:
    height = (rect.height - gap * (count - 1)) / max(1, count)
    return [FRect(rect.left, rect.top + row * (height + gap), rect.width, height) for row in range(count)]


def columns(rect: FRect, count: int, gap: float = SPACE) -> list[FRect]:
    width = (rect.width - gap * (count - 1)) / max(1, count)
    return [
        FRect(rect.left + column * (width + gap), rect.top, width, rect.height) for column in range(count)
    ]
