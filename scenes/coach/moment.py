"""A costly turn on its table: what was played, a better move, and the way to try it again."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame as pg

from game.coach.coaching import Plan
from game.coach.review import Moment
from game.core.words import Phrase
from game.play.client import Client
from game.play.match import Match
from game.play.replay import ReplayHost
from game.play.secrecy import Access
from scenes import catalog
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.coach.advice import draw_reasons, move_in_words, point_out
from scenes.coach.card import HINTING, WARNING, Card
from scenes.play.table_scene import TableScene
from scenes.table.log import ROW, Line, shortened
from scenes.table.model import Guidance
from scenes.ui.widgets import Button, Widget, round_button
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Stress, Text


def cost_in_words(game: str, moment: Moment) -> Phrase:
    return Phrase(f"{game}_coach.points", count=round(moment.cost))


def pictures_of(client: Client, plan: Plan) -> tuple[Line, ...]:
    """A line of the log for each of its first actions. None shows what the plan turns up, a mere guess."""
    describe = catalog.find(client.box.game).table.text.describe
    pictures: list[Line] = []
    told = 0
    for made, action in enumerate(plan, 1):
        events = client.view.what_if(*plan[:made]).events[told:]
        told += len(events)
        lines = (describe(client, event) for event in events if not event.reveals)
        line = next((line for line in lines if line and line.icon), None)
        if line and str(action) != "end":
            pictures.append(line)
    return tuple(pictures[: 1 if any(line.icon_width > ROW for line in pictures) else 2])


def over_the_shoulder(moment: Moment) -> Access:
    return Access((moment.seat,), plays=False)


class MomentScene(TableScene[ReplayHost]):
    def __init__(
        self,
        app: App,
        whole: Match,
        moments: Sequence[Moment],
        index: int,
        play: Callable[[App, Match], Scene],
    ) -> None:
        self.moment = moments[index]
        super().__init__(app, ReplayHost(whole, self.moment.move), over_the_shoulder(self.moment))
        self._moments, self._index, self._play = moments, index, play
        self._show(better=True)

    def _show(self, *, better: bool) -> None:
        self.shows_better, self.age = better, 0
        self.advice = self.moment.better if better else self.moment.played
        self.table.guide(Guidance(self.advice.plan, has_card=True))
        self.app.canvas.outdate()  # the prompt names the move

    def _step(self, by: int) -> None:
        self.leave()
        index = (self._index + by) % len(self._moments)
        self.app.push(MomentScene(self.app, self.host.whole, self._moments, index, self._play))

    def try_again(self) -> None:
        match = self.host.practice_match(self.app.words, self.moment.seat)
        self.app.begin(self._play(self.app, match))

    def table_widgets(self) -> list[Widget]:
        words, anchors = self.app.words, self.model.anchors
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
        words, moment, seat = self.app.words, self.moment, self.model.seat
        heading = words("coach.moment.heading", name=shortened(seat.name), round=moment.round)
        key = "coach.review.instead" if self.shows_better else "coach.review.played"
        move = words(key, move=move_in_words(self.advice, words))
        return moment.seat, (Stress(heading, theme.SEATS[seat.colour].on_paper), f" {move}.")

    def draw_over(self, canvas: Canvas) -> None:
        canvas.layer("reasons", self.shows_better, self._draw_reasons)
        super().draw_over(canvas)
        if self.advice.plan[0] != self.model.end_action:  # its button is not on this screen
            point_out(canvas, self.table, self.advice, self.age)

    def _draw_reasons(self, canvas: Canvas) -> None:
        mood, key = (HINTING, "better") if self.shows_better else (WARNING, "played")
        words = self.app.words
        estimate = words(f"coach.moment.{key}_by", amount=cost_in_words(self.client.box.game, self.moment))
        pictures = pictures_of(self.client, self.advice.plan)
        draw_reasons(
            canvas, self.table, Card(mood, words(f"coach.moment.{key}"), estimate, pictures), self.advice
        )
