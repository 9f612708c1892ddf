"""The menu, the results and the vote on a take-back, as they are across computers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame as pg

from game.net import requests
from game.play.match import Match
from game.play.messages import TakeBack
from game.play.relay import Relay
from scenes.app.dialog import Question
from scenes.app.scene import Scene
from scenes.coach.review import ReviewScene
from scenes.library.replay import ReplayScene
from scenes.net.chat import draw_remark
from scenes.net.company import CompanySheet
from scenes.net.presence import company_button, draw_status
from scenes.net.stay import Stay
from scenes.play.pause import PauseSheet
from scenes.play.results import ResultsSheet
from scenes.play.table_scene import TableScene
from scenes.table.log import shortened
from scenes.ui.boxes import part
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels

SECONDS_TO_NOTICE = 0.8  # a question that comes unasked takes no input that was meant for the table


class MenuSheet(PauseSheet):
    """The table's menu. Nothing pauses, and only our own seats can be changed."""

    def __init__(self, play: TableScene[Any], stay: Stay) -> None:
        super().__init__(play)
        self._stay = stay

    @property
    def title(self) -> str:
        return self.app.words("table.menu")

    def _is_ours(self, seat: int) -> bool:
        return seat in self._stay.room.own and not self.client.is_over

    def seat_widgets(self, seat: int) -> list[Widget]:
        own = super().seat_widgets(seat) if self._is_ours(seat) else []
        return [replace(each, why_not=each.why_not or self._stay.why_offline) for each in own]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        for seat in range(len(self.client.seats)):
            if not self._is_ours(seat):
                draw_status(canvas, self._stay, seat, part(self.row(seat), 468, 0, 0, 0))


class OnlineResults(ResultsSheet):
    """The results. A rematch needs every player's vote, and the review waits for the record."""

    def __init__(self, play: TableScene[Any], stay: Stay) -> None:
        app, self._stay = play.app, stay
        review = partial(self._open, partial(ReviewScene, app))
        super().__init__(play, self._vote, review, partial(self._open, partial(ReplayScene, app)))

    def _open(self, scene: Callable[[Match], Scene]) -> None:
        assert self._stay.link.match
        self.app.push(scene(self._stay.link.match))

    def _vote(self) -> None:
        room = self._stay.room
        self._stay.link.ask(requests.Rematch(agrees=room.you not in room.rematch_votes))

    def _company_button(self) -> Widget:
        button = company_button(self._stay, (0, 0), lambda: self.app.push(CompanySheet(self._stay)))
        button.rect.midleft = self.rect.left + 28, self.rect.top + 51
        return button

    def widgets(self) -> list[Widget]:
        again, *others = super().widgets()
        assert isinstance(again, Button)
        for each in others:
            if each.key in ("review", "replay") and self._stay.link.match is None:
                each.why_not = self.app.words("online.results.no_record")
        return [self._rematch_button(again), *others, self._company_button()]

    def _rematch_button(self, button: Button) -> Button:
        words, room = self.app.words, self._stay.room
        players = {chair.member for chair in room.seats} - {room.you}
        others = {each.id: shortened(each.name) for each in room.members if each.id in players}
        keen = [name for number, name in others.items() if number in room.rematch_votes]
        button.label = words("table.result.rematch")
        button.why_not = self._stay.why_offline if room.own else words("table.only_watching")
        if self._stay.why_offline:
            button.note = words("online.results.offline")
        elif room.you in room.rematch_votes:
            names = ", ".join(name for name in others.values() if name not in keen)
            button.label = words("online.results.asked")
            button.note = words("online.results.waiting", names=names)
            button.skin, button.sign = panels.TEAL, "check"
        elif keen:
            button.note = words("online.results.keen", count=len(keen), names=", ".join(keen))
        elif any(chair.is_free for chair in room.seats):
            button.note = words("online.results.reopens")
        return button

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        draw_remark(canvas, self._stay, (self.rect.left + 416, self.rect.top + 200))


class TakeBackVote(Question):
    """Whether to allow a take-back. To close it is to say no, and it goes once the others have settled it."""

    def __init__(self, play: TableScene[Relay]) -> None:
        self._play, asked = play, play.host.newest
        asker, mover = (asked.seats[seat].name for seat in (asked.consents[0], asked.take_back_seat or 0))
        key = "online.vote_own" if asker == mover else "online.vote"
        super().__init__(
            play.app, key, partial(self._answer, True), asker=shortened(asker), name=shortened(mover)
        )
        self._revision = asked.revision

    def _answer(self, agrees: bool) -> None:
        self._play.send(TakeBack(agrees))

    def _refuse(self) -> None:
        self.leave()
        self._answer(False)

    def escape(self) -> None:
        self._refuse()

    def widgets(self) -> list[Widget]:
        no, yes = super().widgets()
        return [replace(no, press=self._refuse), yes]

    def handle(self, event: pg.Event) -> bool:
        return self.age < SECONDS_TO_NOTICE or super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        newest = self._play.host.newest
        if not newest.consents or newest.revision != self._revision:
            self.leave()
