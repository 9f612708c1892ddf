"""The pages for Eletrika's numbers, and for the order of a line."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game.core.problems import Trail
from game.editing.edits import found_at, put, without
from game.eletrika.components import KINDS, LARGEST_NUMBER
from scenes.editing.dials import Dial, Fault, dial_widgets, in_columns
from scenes.editing.tools import Page
from scenes.ui.boxes import columns, part, rows
from scenes.ui.widgets import Caption, Option, Widget
from sprites.eletrika.pieces.structures import structure_icon
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.text import Style, write

SETS = [f"{size} {sort}" for size in range(2, len(KINDS) + 1) for sort in ("different", "identical")]
MOST_MARKERS_SHOWN = 6
TOO_FEW, NEED_TILES = ("tiles",), ("open_tiles", "reserve_tiles")
# By heading, each with its least value.
NUMBERS = {
    "tiles": {"open_tiles": 1, "reserve_tiles": 0, "short_game_tiles": 1, "final_rounds": 1},
    "pawns": {"pawns": 1, "build_pawns": 1, "bonus_build_pawns": 1},
    "extras": {"forest_value": 0, "demand_value": 0, "sets_per_turn": 1},
}


class NumbersPage(Page):
    def has(self, trail: Trail) -> bool:
        """Too few tiles may be mended here too."""
        return trail == TOO_FEW or trail[0] not in ("tiles", "source", "line")

    def widgets(self, room: FRect) -> list[Widget]:
        form, words = self.form, self.form.ui.words
        supply = [
            form.number(words(f"eletrika.structure.{kind}"), ("supply", kind), 1, LARGEST_NUMBER)
            for kind in KINDS
        ]
        reserved = form.number(form.say("number.reserved_structures"), ("reserved_structures",))
        lists: list[list[Dial | str]] = [
            [form.say("group.supply"), *supply, reserved, *self._group("tiles")],
            [*self._group("pawns"), form.say("group.markers"), *self._markers()],
            [form.say("group.sets"), *map(self._set, SETS), *self._group("extras")],
        ]
        return in_columns(room, lists)

    def _group(self, name: str) -> list[Dial | str]:
        form = self.form
        dials = (
            form.number(form.say(f"number.{key}"), (key,), least, LARGEST_NUMBER)
            for key, least in NUMBERS[name].items()
        )
        blamed = NEED_TILES if any(each.path == TOO_FEW for each in form.problems) else ()
        return [
            form.say(f"group.{name}"),
            *(dial._replace(is_faulty=dial.is_faulty or dial.key in blamed) for dial in dials),
        ]

    def _markers(self) -> list[Dial]:
        form, found = self.form, self.form.data.get("markers")
        markers = found if isinstance(found, list) else []

        def recount(by: int) -> None:
            more = [*markers, len(markers) + 1][: max(MOST_MARKERS_SHOWN, len(markers))]
            form.set(("markers",), more if by > 0 else markers[:-1])

        values = (
            form.number(form.say("marker", number=place + 1), ("markers", place), 1)
            for place in range(len(markers))
        )
        return [Dial("markers", form.say("number.markers"), str(len(markers)), recount), *values]

    def _set(self, name: str) -> Dial:
        """Under 0 it is no set at all."""
        form, (size, sort) = self.form, name.split()
        value = found_at(form.data, ("sets", name))

        def step(by: int) -> None:
            new, trail = (value if type(value) is int else -1) + by, ("sets", name)
            form.set((), put(form.data, trail, new) if new >= 0 else without(form.data, trail))

        label = form.ui.words(f"eletrika.set.{sort}", count=int(size))
        return Dial(
            f"sets.{name}", label, "–" if value is None else str(value), step, form.is_faulty(("sets", name))
        )


@dataclass(kw_only=True)
class KindOption(Option):
    kind: str

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.show(
            structure_icon(self.kind), (rect.centerx, rect.centery - 14), 0.56, 1 if self.chosen else 0.45
        )
        write(canvas, self.label, part(rect, 4, -34, -4, 28), Style(theme.SMALL, ink, theme.HEAVY, "centre"))


class LinePage(Page):
    """A row for each step, with a switch for each structure that it may feed."""

    def has(self, trail: Trail) -> bool:
        return trail[0] == "line"

    def _name(self, kind: Any) -> str:
        return self.form.ui.words(f"eletrika.structure.{kind}") if kind in KINDS else "?"

    def widgets(self, room: FRect) -> list[Widget]:
        form, found = self.form, found_at(self.form.data, ("line", "steps"))
        steps = found if isinstance(found, list) else []
        ends = (
            form.choice(form.say(f"line.{key}"), ("line", key), KINDS, self._name)
            for key in ("starts", "ends")
        )
        widgets = [
            widget
            for dial, place in zip(ends, columns(part(room, 0, 8, 0, 54), 2, 200), strict=True)
            for widget in dial_widgets(dial._replace(is_faulty=False), place, theme.LARGE)
        ]
        table = part(room, 0, 96, 0, 0)
        widgets += [Fault("line:fault", table.inflate(12, 12))] if form.is_faulty(("line",)) else []
        for number, row in enumerate(rows(table, max(6, len(steps)), 14)[: len(steps)]):
            widgets += self._step(number, steps[number], row)
        return widgets

    def _step(self, number: int, step: Any, row: FRect) -> list[Widget]:
        form, feeder, found = self.form, found_at(step, ("fed_by",)), found_at(step, ("feeds",))
        feeds, name = found if isinstance(found, list) else [], self._name(found_at(step, ("structure",)))
        after = form.ui.words(f"eletrika.a_structure.{feeder}") if feeder in KINDS else None
        label = (
            form.say("line.feeds_after", kind=name, feeder=after)
            if after
            else form.say("line.feeds", kind=name)
        )
        options = [
            KindOption(
                f"feeds:{number}:{kind}",
                place,
                partial(
                    form.set,
                    ("line", "steps", number, "feeds"),
                    [each for each in feeds if each != kind] if kind in feeds else [*feeds, kind],
                ),
                kind=kind,
                label=self._name(kind),
                chosen=kind in feeds,
            )
            for kind, place in zip(KINDS, columns(part(row, 440, 0, 0, 0), len(KINDS), 12), strict=True)
        ]
        return [
            Caption(
                f"step:{number}",
                part(row, 0, 0, 420, 0),
                words=label,
                style=Style(theme.LARGE, weight=theme.EXTRABOLD, align="right"),
            ),
            *options,
        ]
