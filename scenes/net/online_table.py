"""A game whose host is reached through a link, even if that host is on this computer."""

from collections.abc import Hashable
from functools import partial

import pygame as pg

from game.core.words import Phrase
from game.net import requests
from game.net.guest import Recalled
from game.play.client import Client
from game.play.messages import HandOver, Play, Request, TakeBack, Undo, Update
from game.play.relay import Relay
from scenes.app.dialog import Question
from scenes.net.chat import draw_remark
from scenes.net.company import CompanySheet
from scenes.net.online_sheets import MenuSheet, OnlineResults, TakeBackVote
from scenes.net.presence import company_button
from scenes.net.stay import Stay
from scenes.play.game_scene import GameScene
from scenes.play.recall import RecallScene
from scenes.table.log import shortened
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Stress, Text

SECONDS_TO_ANSWER = 1.5  # after which input is no longer kept for the host's answer
FRIENDS_PAUSE = 0.05  # a person's moves come at their own pace, and only wait for the table to be still


class OnlineTableScene(GameScene[Relay]):
    """The table of a linked game.

    Input that comes before the answer to a move is handled after it, as if there had been no wait.
    """

    def __init__(self, stay: Stay, source: Client) -> None:
        super().__init__(stay.app, Relay(source))
        self.stay, self.link = stay, stay.link
        self._sent_at, self._sent_revision = 0.0, 0  # of the awaited move
        self._early: list[pg.Event] = []
        self._asked: Update | None = None  # the last that the player was asked to vote on
        self._agreed_at: int | None = None  # the revision, while we wait for others to agree to a take-back
        self._missed = range(0)
        self._recalled: Recalled | None = None

    # Sending, and waiting.

    def send(self, request: Request) -> None:
        revision = self.client.latest.revision
        super().send(request)
        self.stay.poll()
        if isinstance(request, Play | Undo):
            self.table.is_waiting, self._sent_at, self._sent_revision = True, self.age, revision

    def handle(self, event: pg.Event) -> bool:
        if self.table.is_waiting:
            self._early.append(event)
            return True
        return super().handle(event)

    def interrupt(self) -> None:
        super().interrupt()
        self._early = []

    def update(self, seconds: float) -> None:
        is_late = self.link.is_awaiting and self.age > self._sent_at + SECONDS_TO_ANSWER
        self._hold(is_late)
        if self.table.is_waiting and not self.link.is_awaiting:
            self._go_on()
        if self.app.top is self:
            super().update(seconds)
        if self.app.top is self:
            self._open_what_is_due()

    def _hold(self, is_late: bool) -> None:
        """The table takes no move while none could reach its host."""
        link = self.link
        hold = Phrase("net.declined.offline") if link.status != "connected" else link.problem
        hold = hold or (Phrase("online.prompt.sending") if is_late else None)
        if hold != self.model.hold:
            self.model.hold, self.table.is_waiting = hold, False
            self.table.finish_gesture(was_played=False)
            self.interrupt()
            self.app.canvas.outdate()

    def _go_on(self) -> None:
        self.table.is_waiting = False
        self.exchange()
        self.table.finish_gesture(was_played=self.client.latest.revision != self._sent_revision)
        early, self._early = self._early, []
        for event in early:
            if self.app.top is self:
                self.handle(event)
        self.app.canvas.outdate()

    def pause_before(self, action: Hashable) -> float:
        return super().pause_before(action) if self.model.seat.bot else FRIENDS_PAUSE

    # What comes unasked.

    def follow(self, update: Update) -> None:
        super().follow(update)
        if self._agreed_at == update.revision and not update.consents and update.history is None:
            self.app.tell(self.app.words("online.not_agreed"), self.model.anchors.undo)
        self._agreed_at = None if set(update.own).isdisjoint(update.consents) else update.revision
        if update.step is None:
            self.app.canvas.outdate()

    @property
    def owes_a_vote(self) -> bool:
        newest = self.host.newest
        return bool(newest.consents and newest.own) and set(newest.own).isdisjoint(newest.consents)

    def _open_what_is_due(self) -> None:
        if self.table.is_waiting:
            return
        if recalled := self._recalled:
            self._recalled, was_missed = None, recalled.steps.stop == self._missed.stop
            title, self._missed = "online.missed" if was_missed else "table.again.title", range(0)
            self.app.push(RecallScene(self.app, Relay(recalled.client), recalled.steps, title))
        elif self.owes_a_vote and self.client.latest is self.host.newest is not self._asked:
            self._asked = self.client.latest
            self.app.push(TakeBackVote(self))

    def note_missed(self, steps: range) -> None:
        """Our own move, whose answer was lost with the line, is no news."""
        movers = enumerate(self.host.movers(steps), steps.start)
        first = next((at for at, seat in movers if seat not in self.client.own), None)
        if first is not None and self.stay.room.phase == "playing":
            self._missed = range(first, steps.stop)
            self.link.recall(self._missed)

    def note_recalled(self, recalled: Recalled) -> None:
        self._recalled = recalled

    def recall(self, steps: range) -> None:
        if why_not := self.stay.why_offline:
            self.app.refuse(why_not, self.model.anchors.log)
        else:
            self.link.recall(steps)

    # Going back.

    def ask_to_take_back(self) -> None:
        latest = self.client.latest
        if set(self.client.people) != set(latest.own):
            name = shortened(latest.seats[latest.take_back_seat or 0].name)
            self.app.push(Question(self.app, "online.ask_take_back", self._take_back, name=name))
        else:
            self.app.push(Question(self.app, "table.ask_take_back", self._take_back))

    def _take_back(self) -> None:
        if self.host.newest.revision == self.client.latest.revision:
            self.go_back(TakeBack())
        else:
            self.app.refuse(self.app.words("online.moved_on"), self.model.anchors.undo)

    # Controls.

    def extra_button(self, mid_right: tuple[float, float]) -> Widget:
        return company_button(self.stay, mid_right, lambda: self.app.push(CompanySheet(self.stay)))

    def undo_button(self) -> Button:
        button, words = super().undo_button(), self.app.words
        if not self.client.plays:
            button.why_not = words("table.only_watching")
        elif self.model.hold and not self.client.is_over:
            button.why_not = words.say(self.model.hold)
        elif self._agreed_at is not None and not self.client.latest.can_undo:
            button.why_not = words("online.prompt.voting")
        return button

    @property
    def _lent_seat(self) -> int | None:
        """One of our own that a bot is playing, by our wish or the others'."""
        seats, resigned = self.client.seats, self.client.resigned
        return next((seat for seat in self.stay.room.own if seats[seat].bot and seat not in resigned), None)

    def end_button(self) -> Button:
        """While it could end no turn, its place serves to lend a seat to a bot, or to have one's own back."""
        words, room, client = self.app.words, self.stay.room, self.client
        button = partial(Button, rect=self.model.anchors.end, skin=panels.GOLD, why_not=self.stay.why_offline)
        if client.is_over or client.can_act:
            return super().end_button()
        if (seat := self._lent_seat) is not None:
            name = client.seats[seat].name if room.seats[seat].is_lent else None
            reclaim = partial(self.send, HandOver(seat, None, name))
            return button("reclaim", press=reclaim, label=words("online.lend.reclaim"))
        if (lendable := room.lendable) is None or not client.own:
            return super().end_button()
        vote = partial(self.link.ask, requests.Lend(seat=lendable, agrees=room.you not in room.lend_votes))
        if room.you in room.lend_votes:
            return button("lend", press=vote, label=words("online.lend.withdraw"), skin=panels.TEAL)
        question = partial(
            Question, self.app, "online.ask_lend", vote, name=shortened(room.seats[lendable].name)
        )
        return button("lend", press=lambda: self.app.push(question()), label=words("online.lend.offer"))

    # The prompt.

    def prompt(self) -> tuple[int, Text]:
        seat, usual = super().prompt()
        words, room, name = self.app.words, self.stay.room, shortened(self.model.seat.name)

        def alarm(title: str, advice: str) -> Text:
            return Stress(words(f"online.prompt.{title}", name=name), theme.ALARM), " " + words(advice)

        if self.client.is_over:
            return seat, usual
        if self.link.status != "connected":
            return seat, alarm("offline", "online.prompt.kept" if room.own else "net.trying_again")
        if self.model.hold:
            return seat, words.say(self.model.hold)
        if self._agreed_at is not None:
            return seat, words("online.prompt.voting")
        if self._lent_seat is not None and not self.client.can_act:
            return self._lent_seat, alarm("lent", "online.prompt.may_reclaim")
        if seat in room.own or self.model.seat.bot or not (room.is_away(seat) or room.lendable == seat):
            return seat, usual
        if room.you in room.lend_votes:
            advice = "voted"
        elif room.lendable == seat and self.client.own:
            advice = "others_voted" if room.lend_votes else "may_lend"
        else:
            advice = "waits"
        return seat, alarm("away" if room.is_away(seat) else "idle", f"online.prompt.{advice}")

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        if self.app.top is self:
            x, y = self.model.anchors.menu
            draw_remark(canvas, self.stay, (x + 23, y + 40))

    # The ways out.

    @property
    def way_out(self) -> str:
        return "table.pause.leave"  # the room under the table goes with it

    def escape(self) -> None:
        self.app.push(MenuSheet(self, self.stay))

    def results(self) -> OnlineResults:
        return OnlineResults(self, self.stay)

    def leave(self) -> None:
        self.app.ask_if_unsaved("library.unsaved.leave", super().leave)
