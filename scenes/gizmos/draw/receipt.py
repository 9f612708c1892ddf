"""A payment as a picture: the spheres spent, and which of them go through which converters."""

from collections.abc import Mapping, Sequence

from pygame import FRect, Vector2

from game.gizmos.cards import Card, Energy
from game.gizmos.rules.payments import Conversion, Unit
from scenes.gizmos.model.slots import Form, grid
from scenes.table.announcements import draw_tag
from sprites.gizmos.cards.faces import effect_chip
from sprites.gizmos.pieces.spheres import sphere
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.text import Style, write

STEP = Form(330, 42)
SPHERE = Form(56, 56)


def draw_spheres(canvas: Canvas, spheres: Sequence[Energy], box: FRect) -> None:
    for energy, pose in zip(spheres, grid(box, len(spheres), SPHERE, 0.9, 4), strict=True):
        canvas.show(sphere(energy), *pose)


def draw_warning(canvas: Canvas, words: str, box: FRect) -> None:
    panels.draw_panel(canvas, box, panels.RED._replace(edge=None), 10)
    write(canvas, words, box.inflate(-16, -6), Style(theme.SMALL, panels.RED.ink, theme.EXTRABOLD, "centre"))


def draw_steps(
    canvas: Canvas,
    steps: Sequence[Conversion],
    cards: Mapping[str, Card],
    box: FRect,
    ink: str = theme.MUTED,
    largest: float = 1.25,
) -> None:
    """A sphere that one converter makes and another takes bears the same letter in both rows."""
    taken = {step.taken.number for step in steps}
    passed_on = [unit.number for step in steps for unit in step.given if unit.number in taken]

    def draw_unit(unit: Unit, at: Vector2, scale: float) -> None:
        is_passed_on = unit.number in passed_on
        canvas.show(sphere(unit.energy), at, scale * 0.62, 0.55 if is_passed_on else 1)
        if is_passed_on:
            letter = chr(ord("A") + passed_on.index(unit.number))
            draw_tag(canvas, letter, at + Vector2(10, 9) * scale, panels.GOLD, 14)

    for step, (at, scale) in zip(steps, grid(box, len(steps), STEP, largest, 4), strict=True):
        along = Vector2(scale, 0)
        draw_unit(step.taken, at - along * 138, scale)
        canvas.show(effect_chip(cards[step.converter], 132), at - along * 18, scale)
        for offset in (-102, 66):
            canvas.show(glyph("arrow", ink), at + along * offset, scale * 0.9)
        for place, unit in enumerate(step.given):
            draw_unit(unit, at + along * (102 + 37 * place), scale)
