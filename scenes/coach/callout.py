"""A card that sits right beside its subject, and points at it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pygame import FRect, Vector2
from pygame.math import clamp
from pygame.typing import Point

from scenes.boxes import around
from scenes.coach.card import PAPER, Card, area_hidden
from scenes.widgets import Look, Widget
from sprites import theme
from sprites.canvas import Canvas, Drawing
from sprites.glyphs import glyph
from sprites.paint.colour import mix
from sprites.pointing import POINTER_LENGTH, pointer

GAP = POINTER_LENGTH + 6
CORNER = 36  # the pointer keeps this far from one
MARGIN = 10
SLIDES = 0, -0.33, 0.33, -0.66, 0.66, -1, 1


@dataclass(kw_only=True)
class Callout(Widget):
    """A click anywhere on it closes it."""

    card: Card
    subject: FRect
    mark_subject: Drawing = field(compare=False)
    opacity: float

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.keep_clear.append(self.rect)
        with canvas.faded(self.opacity):
            canvas.layer(self.key, (self, look), lambda _: self._draw(canvas, look))

    def _draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect
        self.mark_subject(canvas)
        super().draw(canvas, look)
        self.card.draw(canvas, rect)
        at, degrees = self._root_of_pointer()
        face = mix(PAPER.top, PAPER.bottom, round((at.y - rect.top) / rect.height, 1))
        canvas.show(pointer(degrees, face, PAPER.rim), at)
        cross = glyph("close", theme.ALARM if look.hovered else theme.MUTED)
        canvas.show(cross, (rect.right - 28, rect.top + 28), 0.9)

    def _root_of_pointer(self) -> tuple[Vector2, int]:
        rect, subject = self.rect, self.subject
        x = clamp(subject.centerx, rect.left + CORNER, rect.right - CORNER)
        y = clamp(subject.centery, rect.top + CORNER, rect.bottom - CORNER)
        if subject.left >= rect.right:
            return Vector2(rect.right, y), 0
        if subject.right <= rect.left:
            return Vector2(rect.left, y), 180
        if subject.centery > rect.centery:
            return Vector2(x, rect.bottom), 90
        return Vector2(x, rect.top), 270


def place_beside(
    subject: FRect, size: Point, window: FRect, needed: Sequence[FRect], useful: Sequence[FRect]
) -> FRect:
    """On the side that hides least of what is needed, and then least of what is useful."""
    room = window.inflate(-2 * MARGIN, -2 * MARGIN)
    return min(
        (around(centre, size).clamp(room) for centre in _centres(subject, Vector2(size))),
        key=lambda place: (round(area_hidden(place, [subject, *needed])), round(area_hidden(place, useful))),
    )


def _centres(subject: FRect, size: Vector2) -> Iterator[Vector2]:
    away = (size + subject.size) / 2 + Vector2(GAP)
    slack = size / 2 - Vector2(CORNER)
    for slide in SLIDES:
        for side in (1, -1):
            yield subject.center + Vector2(side * away.x, slide * slack.y)
            yield subject.center + Vector2(slide * slack.x, side * away.y)
