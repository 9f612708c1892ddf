"""The pause sheet of a game at one computer, with a row for the coach."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from scenes.coach.coach import Coach
from scenes.play.pause import PauseSheet
from scenes.play.table_scene import TableScene
from scenes.table.log import shortened
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Option, Switch, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading

HEIGHT = 108


class CoachedPause(PauseSheet):
    """The coach can sit at the side of any person, or analyse the position."""

    def __init__(
        self, play: TableScene[Any], coach: Coach, show_brief: Callable[[], None] | None = None
    ) -> None:
        super().__init__(play)
        self._coach, self._show_brief = coach, show_brief
        self._has_row = coach.is_allowed and bool(self.client.people) and not self.client.is_over
        self.size = self.size[0], self.size[1] + HEIGHT * self._has_row

    @property
    def _row(self) -> FRect:
        return self.row(len(self.client.seats)).move(0, 38)

    def widgets(self) -> list[Widget]:
        widgets = [*super().widgets(), *self._coach_widgets()]
        if self._show_brief:
            label, place = self.app.words("solo.challenge.goals"), part(self.rect, 40, 24, 230, 56)
            widgets.append(Option("brief", place, self._show_brief, label=label, sign="star"))
        return widgets

    def _coach_widgets(self) -> list[Widget]:
        if not (self._has_row and self._coach.is_allowed):
            return []
        words, companion, people = self.app.words, self._coach.companion, self.client.people
        switches = [
            Switch(
                f"pupil:{seat}",
                place,
                partial(self._coach.toggle_companion, seat),
                label=(name := shortened(self.client.seats[seat].name)),
                on=seat in companion.pupils,
                tip=words("coach.side.switch", name=name),
            )
            for seat, place in zip(
                people, columns(part(self._row, 0, 0, -240, 0), max(2, len(people))), strict=False
            )
        ]
        analyse = self._coach.analysis_button(part(self._row, -228, 0, 0, 0))
        analyse.press, analyse.radius, analyse.disabled_skin = self._analyse, 10, panels.DISABLED_ON_PAPER
        return [*switches, analyse]

    def _analyse(self) -> None:
        self.leave()
        self._coach.analyse()

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        if self._has_row and self._coach.is_allowed:
            box = part(self._row, 0, 0, -240, 28).move(0, -34)
            draw_heading(canvas, self.app.words("coach.side.heading"), box, theme.MUTED)
