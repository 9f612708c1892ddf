"""The values of a draft, and the small controls that step them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.core.problems import Problem, Trail
from game.editing.drafts import Draft
from game.editing.edits import found_at, put
from scenes.ui.boxes import columns, part
from scenes.ui.context import UiContext
from scenes.ui.widgets import Caption, Look, Option, Widget
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.panels import draw_heading, draw_outline
from sprites.ui.text import Style

ROW, HEADING = 54, 46


class Dial(NamedTuple):
    key: str
    label: str
    shown: str
    step: Callable[[int], object]
    is_faulty: bool = False
    is_wide: bool = False  # it goes round a few choices, which are words


class Form:
    """The part of a draft that lies under one key, with its problems."""

    def __init__(self, ui: UiContext, draft: Draft, key: str, changed: Callable[[], None]) -> None:
        self.ui, self._draft, self._key, self._changed = ui, draft, key, changed
        self.problems: Sequence[Problem] = ()  # their paths start from here

    @property
    def data(self) -> Any:
        return self._draft.data[self._key]

    def say(self, key: str, /, **values: object) -> str:
        return self.ui.words(f"{self._draft.game}_editing.{key}", **values)

    def set(self, trail: Trail, value: Any, *, goes_on: bool = False) -> None:
        self._draft.change(put(self._draft.data, (self._key, *trail), value), goes_on=goes_on)
        self._changed()

    def is_faulty(self, trail: Trail) -> bool:
        """Whether a problem lies there, or inside, or just around it."""
        return any(
            path and path[: len(trail)] == trail[: len(path)]
            for path in (each.path for each in self.problems)
        )

    def number(
        self, label: str, trail: Trail, least: int = 0, most: int = 99, usual: int | None = None
    ) -> Dial:
        value = found_at(self.data, trail, usual)

        def step(by: int) -> None:
            self.set(trail, max(least, min(most, value + by)) if type(value) is int else least)

        return Dial(
            ".".join(map(str, trail)),
            label,
            str(value) if type(value) is int else "?",
            step,
            self.is_faulty(trail),
        )

    def choice(self, label: str, trail: Trail, choices: Sequence[Any], name: Callable[[Any], str]) -> Dial:
        value = found_at(self.data, trail)
        place = choices.index(value) if value in choices else None

        def step(by: int) -> None:
            self.set(trail, choices[0 if place is None else (place + by) % len(choices)])

        return Dial(
            ".".join(map(str, trail)),
            label,
            "?" if place is None else name(value),
            step,
            self.is_faulty(trail),
            True,
        )


@dataclass(kw_only=True)
class Fault(Widget):
    """A red ring round a value that has a problem."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        draw_outline(canvas, self.rect, theme.REFUSAL)


@dataclass(kw_only=True)
class Heading(Widget):
    words: str

    def draw(self, canvas: Canvas, look: Look) -> None:
        draw_heading(canvas, self.words, self.rect, theme.MUTED)


def dial_widgets(dial: Dial, rect: FRect, size: float = theme.BODY) -> list[Widget]:
    side = rect.height
    width = rect.width if not dial.label else min(rect.width * 0.66, 2 * side + (230 if dial.is_wide else 58))
    control, (less, more) = (
        part(rect, -width, 0, 0, 0),
        ("previous", "next") if dial.is_wide else ("minus", "plus"),
    )
    label = Caption(f"{dial.key}:label", part(rect, 4, 0, -width - 6, 0), words=dial.label, style=Style(size))
    return [
        *([Fault(f"{dial.key}:fault", rect)] if dial.is_faulty else []),
        *([label] if dial.label else []),
        Option(f"{dial.key}:less", part(control, 0, 0, side, 0), partial(dial.step, -1), sign=less),
        Caption(
            dial.key,
            control.inflate(-2 * side - 6, 0),
            words=dial.shown,
            style=Style(size, theme.INK, theme.HEAVY, "centre"),
        ),
        Option(f"{dial.key}:more", part(control, -side, 0, 0, 0), partial(dial.step, 1), sign=more),
    ]


def column_of(rect: FRect, entries: Sequence[Dial | str], size: float = theme.BODY) -> list[Widget]:
    """Dials under headings, from the top. If they are many, they close up."""
    heights = [HEADING if isinstance(entry, str) else ROW * size / theme.BODY for entry in entries]
    scale, top, widgets = min(1, rect.height / max(1, sum(heights))), 0.0, list[Widget]()
    for entry, height in zip(entries, heights, strict=True):
        row = part(rect, 0, top, 0, round(height * scale) - 6)
        top += round(height * scale)
        widgets += (
            [Heading(f"heading:{entry}", row.move(0, 4), words=entry)]
            if isinstance(entry, str)
            else dial_widgets(entry, row, size)
        )
    return widgets


def in_columns(rect: FRect, lists: Sequence[Sequence[Dial | str]]) -> list[Widget]:
    """A page of dials."""
    places = zip(lists, columns(rect, len(lists), 44), strict=True)
    return [widget for entries, place in places for widget in column_of(place, entries, theme.LARGE)]
