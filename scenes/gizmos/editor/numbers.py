"""The page for Gizmos' limits, endings and other numbers."""

from pygame import FRect

from game.core.problems import Trail
from game.gizmos.cards import ENERGIES, LEVELS
from scenes.editing.dials import Dial, in_columns
from scenes.editing.tools import Page
from scenes.ui.widgets import Widget

LARGEST_COUNT = 9999


class NumbersPage(Page):
    def has(self, trail: Trail) -> bool:
        return trail[0] != "cards"

    def widgets(self, room: FRect) -> list[Widget]:
        form, say = self.form, self.form.say
        limits = (
            form.number(say(f"limit.{key}"), ("limits", key)) for key in ("storage", "archive", "research")
        )
        endings = (
            form.number(say(f"ending.{key}"), ("ending", key), 1, LARGEST_COUNT)
            for key in ("gizmos", "level3", "rounds")
        )
        spheres = (
            form.number(form.ui.words(f"gizmos.energy.{energy}"), ("spheres", energy), usual=0)
            for energy in ENERGIES
        )
        levels: list[Dial | str] = []
        for level in LEVELS:
            trail = "levels", f"level{level}"
            levels += [say("level_number", level=level), form.number(say("display"), (*trail, "display"))]
            levels.append(form.number(say("removed"), (*trail, "removed"), 0, LARGEST_COUNT))
        lists: list[list[Dial | str]] = [
            [say("group.limits"), *limits, say("group.ending"), *endings],
            [say("group.spheres"), *spheres, form.number(say("row"), ("row",), 1)],
            levels,
        ]
        return in_columns(room, lists)
