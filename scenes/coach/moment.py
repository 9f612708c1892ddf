"""A costly turn on its table: what was played, a better move, and the way to try it again."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame as pg

from game.coach.coaching import Plan
from game.coach.review import Moment
from game.core.chance import Chance
from game.core.state import State
from game.core.words import Phrase
from game.play.match import Match
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.coach.advice import draw_reasons, move_in_words, point_out
from scenes.coach.card import HINTING, WARNING, Card
from scenes.play.table_scene import TableScene
from scenes.table.log import ROW, Line, shortened
from scenes.table.table import Table
from scenes.ui.widgets import Button, Widget, round_button
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Stress, Text


def cost_in_words(match: Match, moment: Moment) -> Phrase:
    return Phrase(f"{match.setup.game}_coach.points", count=round(moment.cost))


def pictures_of(table: Table[Any], state: State[Any], plan: Plan) -> tuple[Line, ...]:
    """A line of the log for each of its first actions. None shows what the plan turns up, a mere guess."""
    imagined = state.view(state.current_player).imagine(Chance(0))
    pictures: list[Line] = []
    for action in plan:
        lines = (table.describe(event) for event in imagined.apply(action) if not event.reveals)
        line = next((line for line in lines if line and line.icon), None)
        if line and action != table.end_action:
            pictures.append(line)
    return tuple(pictures[: 1 if any(line.icon_width > ROW for line in pictures) else 2])


class MomentScene(TableScene):
    def __init__(
        self,
        app: App,
        whole: Match,
        moments: Sequence[Moment],
        index: int,
        play: Callable[[App, Match], Scene],
    ) -> None:
        self.moment = moments[index]
        super().__init__(app, whole.until(self.moment.move))
        self.table.watched_from = self.moment.seat
        self.table.refresh()
        self._whole, self._moments, self._index, self._play = whole, moments, index, play
        self._show(better=True)

    def _show(self, *, better: bool) -> None:
        self.shows_better, self.age = better, 0
        self.advice = self.moment.better if better else self.moment.played
        self.table.plan = self.advice.plan
        self.app.canvas.outdate()  # the prompt names the move

    def _step(self, by: int) -> None:
        self.leave()
        index = (self._index + by) % len(self._moments)
        self.app.push(MomentScene(self.app, self._whole, self._moments, index, self._play))

    def try_again(self) -> None:
        """The deal is known by now, so the new game is practice."""
        match = self._whole.until(self.moment.move)
        match.practice = True
        match.hand_over(self.moment.seat, None)
        self.app.begin(self._play(self.app, match))

    def widgets(self) -> list[Widget]:
        words, anchors = self.app.words, self.table.anchors
        other = words("coach.moment.show_played" if self.shows_better else "coach.moment.show_better")
        steps = (("previous", anchors.hint, -1, pg.K_LEFT), ("next", anchors.help, 1, pg.K_RIGHT))
        return [
            *self.table.widgets(),
            *(
                round_button(key, at, partial(self._step, by), key, words(f"coach.moment.{key}"), shortcut)
                for key, at, by, shortcut in steps
                if len(self._moments) > 1
            ),
            round_button("close", anchors.menu, self.leave, "close", words("app.close"), pg.K_ESCAPE),
            Button(
                "compare",
                anchors.undo,
                partial(self._show, better=not self.shows_better),
                label=other,
                tip=other,
                shortcut=pg.K_c,
            ),
            Button(
                "retry",
                anchors.end,
                self.try_again,
                label=words("coach.moment.retry"),
                skin=panels.GOLD,
                tip=words("coach.moment.retry_tip"),
                shortcut=pg.K_p,
            ),
        ]

    def prompt(self) -> tuple[int, Text]:
        words, moment, seat = self.app.words, self.moment, self.table.seat
        heading = words("coach.moment.heading", name=shortened(seat.name), round=moment.round)
        key = "coach.review.instead" if self.shows_better else "coach.review.played"
        move = words(key, move=move_in_words(self.advice, words))
        return moment.seat, (Stress(heading, theme.SEATS[seat.colour].on_paper), f" {move}.")

    def draw_over(self, canvas: Canvas) -> None:
        canvas.layer("reasons", self.shows_better, self._draw_reasons)
        super().draw_over(canvas)
        if self.advice.plan[0] != self.table.end_action:  # its button is not on this screen
            point_out(canvas, self.table, self.advice, self.age)

    def _draw_reasons(self, canvas: Canvas) -> None:
        mood, key = (HINTING, "better") if self.shows_better else (WARNING, "played")
        words = self.app.words
        estimate = words(f"coach.moment.{key}_by", amount=cost_in_words(self.match, self.moment))
        pictures = pictures_of(self.table, self.match.state, self.advice.plan)
        draw_reasons(
            canvas, self.table, Card(mood, words(f"coach.moment.{key}"), estimate, pictures), self.advice
        )
