"""A payment as a picture: the spheres spent, and which of them go through which converters."""

from collections.abc import Mapping, Sequence

from pygame import FRect, Vector2

from game.gizmos.cards import Card, Energy
from game.gizmos.payments import Step
from scenes.gizmos.slots import Form, grid
from sprites import theme
from sprites.canvas import Canvas
from sprites.gizmos.cards import effect_chip
from sprites.gizmos.spheres import sphere
from sprites.glyphs import glyph

STEP = Form(330, 42)
SPHERE = Form(56, 56)


def draw_spheres(canvas: Canvas, spheres: Sequence[Energy], box: FRect) -> None:
    for energy, pose in zip(spheres, grid(box, len(spheres), SPHERE, 0.9, 4), strict=True):
        canvas.show(sphere(energy), *pose)


def draw_steps(
    canvas: Canvas,
    steps: Sequence[Step],
    cards: Mapping[str, Card],
    box: FRect,
    ink: str = theme.MUTED,
    largest: float = 1.25,
) -> None:
    for step, (at, scale) in zip(steps, grid(box, len(steps), STEP, largest, 4), strict=True):
        along = Vector2(scale, 0)
        canvas.show(sphere(step.taken.energy), at - along * 138, scale * 0.62)
        canvas.show(effect_chip(cards[step.converter], 132), at - along * 18, scale)
        for offset in (-102, 66):
            canvas.show(glyph("arrow", ink), at + along * offset, scale * 0.9)
        for place, unit in enumerate(step.given):
            canvas.show(sphere(unit.energy), at + along * (102 + 37 * place), scale * 0.62)
