"""The waiting room. It owns the stay, and lies under the table for as long as games are played there."""

from functools import partial

import pygame as pg
from pygame import FRect

from game.net import requests
from game.net.guest import Recalled
from game.net.link import Began, Declined, Missed
from scenes import catalog
from scenes.app.dialog import Message, Question
from scenes.app.scene import Scene, draw_tabletop
from scenes.net.chairs import chair_widgets, draw_chairs
from scenes.net.chat import ChatBox
from scenes.net.invitation import copy_button, draw_table_words
from scenes.net.online_table import OnlineTableScene
from scenes.net.stay import Stay
from scenes.net.visitors import Visitors
from scenes.table.log import shortened
from scenes.ui.boxes import part
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Stress, Style, write


class RoomScene(Scene):
    def __init__(self, stay: Stay) -> None:
        super().__init__(stay.app)
        self.stay, self.link = stay, stay.link
        self._visitors = Visitors(stay)
        self._chat = ChatBox(stay, self.controls, lambda: self._chat_rect)
        self._table: OnlineTableScene | None = None
        self._is_called = False  # whether the others wait for a move or a vote of ours
        self._gives_up_place = False

    # Keeping up with the link.

    def keep_up(self) -> None:
        self.stay.poll()
        while self.stay.news:
            match self.stay.news.popleft():
                case Began() if self.link.client:
                    self._clear_away()
                    self._table = OnlineTableScene(self.stay, self.link.client)
                    self.app.push(self._table)
                    self.app.wants_attention = True
                case Missed(steps) if self._table:
                    self._table.note_missed(steps)
                case Recalled() as recalled if self._table:
                    self._table.note_recalled(recalled)
                case Declined(why):
                    self.app.sounds.play("refuse")
                    self.app.tell(self.app.words.say(why))
        if self.link.status == "ended" and not self.link.game_id:
            self._clear_away()
            self.app.remove(self)
            self.app.push(Message(self.app, "online.ended", cause=self.link.problem or ""))
        elif self._table and self.stay.room.phase == "waiting":
            self._clear_away()
        elif self._table:
            self._call_player(self._table)

    def _clear_away(self) -> None:
        """All that lies over the room."""
        self._table = None
        for scene in self.app.stack[: self.app.stack.index(self) : -1]:
            self.app.remove(scene)

    def _call_player(self, table: OnlineTableScene) -> None:
        """The table itself announces a turn, but it stands still under a sheet."""
        is_my_turn, was_called = self.stay.room.is_my_turn, self._is_called
        self._is_called = is_my_turn or table.owes_a_vote
        if self._is_called and not was_called:
            self.app.wants_attention = True
            if self.app.top is not table and table.age:
                self.app.sounds.play("your_turn")
                self.app.tell(self.app.words("table.your_turn" if is_my_turn else "online.news.vote"))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.stay.mark_read()

    # Leaving.

    def uncover(self) -> None:
        if self._table and self._table not in self.app.stack:
            self.app.remove(self)

    def parting_question(self) -> str | None:
        room = self.stay.room
        if not self.stay.is_hosted_here or self.link.status != "connected":
            return None
        if room.phase == "over":  # one who has the record gives the seat up on leaving
            return "online.ask_keep_record" if any(map(room.is_away, range(len(room.seats)))) else None
        has_guests = any(each.is_connected and each.id != room.you for each in room.members)
        return "online.ask_stop_hosting" if has_guests else None

    def escape(self) -> None:
        key = "online.ask_close" if self.stay.room.is_owner else "online.ask_leave"
        self.app.push(Question(self.app, key, self._give_up_place))

    def _give_up_place(self) -> None:
        self._gives_up_place = True
        self.app.remove(self)

    def _step_out(self) -> None:
        self.app.ask_if_unsaved("library.unsaved.leave", self.leave)

    def close(self) -> None:
        room = self.stay.room
        has_record = room.phase == "over" and self.link.game_id
        only_watches = room.phase == "playing" and not (room.own or room.is_owner)
        if self._gives_up_place or has_record or only_watches:
            self.link.leave()
        else:
            self.link.close()

    # The screen.

    @property
    def _cards(self) -> FRect:
        return part(self.stage, 60, 170, 1210, 384)

    @property
    def _chat_rect(self) -> FRect:
        return part(self.stage, 60, 574, 1210, 346)

    @property
    def _side(self) -> FRect:
        return part(self.stage, 1294, 170, -60, 750)

    def widgets(self) -> list[Widget]:
        words, room, stage = self.app.words, self.stay.room, self.stage
        copy = copy_button(self.stay, part(self._side, 32, 62, -32, 68))
        copy.skin = panels.TEAL if room.is_full or room.knocking else panels.GOLD
        return [
            self._main_button(part(stage, -626, -132, 566, 92)),
            copy,
            *self._visitors.widgets(part(self._side, 32, -228, -32, -20)),
            *chair_widgets(self.stay, self._cards),
            *self._chat.widgets(),
            Button(
                "leave",
                part(stage, 60, -126, 330, 80),
                self.escape,
                label=words("online.ask_close.yes" if room.is_owner else "online.ask_leave.yes"),
                sign="close",
            ),
            Button(
                "back",
                part(stage, 406, -126, 330, 80),
                self._step_out,
                label=words("online.room.later"),
                tip=words("online.room.later_tip"),
                sign="previous",
            ),
            self.book_button(part(stage, 752, -126, 310, 80)),
        ]

    def _main_button(self, rect: FRect) -> Button:
        """What comes next: letting somebody in, starting, or waiting for the start."""
        words, room, why_not = self.app.words, self.stay.room, self.stay.why_offline
        button = partial(Button, rect=rect, skin=panels.GOLD, size=theme.HEADING, shortcut=pg.K_RETURN)
        if room.knocking and not room.is_full:
            knocker = room.knocking[0]
            admit = partial(self.link.ask, requests.Admit(member=knocker.id))
            label = words("online.room.admit", name=shortened(knocker.name))
            return button("admit", press=admit, label=label, sign="bell", why_not=why_not)
        if room.options.starts_itself or not room.is_owner:
            label = words(f"online.room.{'full' if room.options.starts_itself else 'owner'}_starts")
            return button("wait", label=label, size=theme.LARGE, why_not=self._advice())
        return button(
            "start",
            press=partial(self.link.ask, requests.Start()),
            label=words("app.setup.start"),
            sign="play",
            why_not=why_not or (None if room.is_full else words("online.room.not_full")),
        )

    def handle(self, event: pg.Event) -> bool:
        return self._chat.handle(event) or super().handle(event)

    def draw_under(self, canvas: Canvas) -> None:
        words, stage = self.app.words, self.stage
        draw_tabletop(canvas)
        canvas.show(catalog.find(self.stay.room.game).logo, (stage.left + 280, stage.top + 88), 1.6)
        heading = Style(theme.HEADING, theme.GOLD, theme.HEAVY)
        write(canvas, words("online.room.title"), part(stage, 560, 26, -70, 52), heading)
        ink = theme.CORAL if self.link.problem else theme.CREAM
        write(canvas, self._advice(), part(stage, 560, 78, -70, 68), Style(24, ink), top=True)
        canvas.layer("chairs", None, lambda _: draw_chairs(canvas, self.stay, self._cards))
        self._chat.draw(canvas)
        canvas.layer("side", None, self._draw_side)

    def _advice(self) -> str:
        words, room = self.app.words, self.stay.room
        if self.link.problem:
            return f"{words.say(self.link.problem)} {words('net.trying_again')}"
        if room.knocking:
            return words("online.room.knocks", name=shortened(room.knocking[0].name))
        if free := sum(chair.is_free for chair in room.seats):
            waiting = words("online.room.free", count=free)
            return (
                f"{waiting} {words('online.room.starts_itself')}" if room.options.starts_itself else waiting
            )
        if room.is_owner or room.owner is None:
            return words("online.room.ready")
        return words("online.room.waits_for", name=shortened(room.owner.name))

    def _draw_side(self, canvas: Canvas) -> None:
        words, side, invitation = self.app.words, self._side, self.link.invitation
        note = Style(theme.BODY, theme.MUTED, theme.SEMIBOLD, "centre")
        draw_panel(canvas, side, panels.PAPER)
        draw_heading(canvas, words("online.invitation.title"), part(side, 32, 22, -32, 30), theme.MUTED)
        is_nearby = self.stay.is_hosted_here and self.stay.room.options.is_listed
        about = words("online.invitation.nearby" if is_nearby else "online.invitation.words")
        write(canvas, about, part(side, 32, 144, -32, 92), note)
        if invitation:
            draw_table_words(canvas, invitation.words, part(side, 32, 240, -32, 58))
        draw_heading(canvas, words("online.room.rules"), part(side, 32, 318, -32, 30), theme.MUTED)
        dot = Stress("  ·  ", theme.BRIGHT_TEAL)
        rules = tuple(each for rule in self._rules() for each in (dot, rule))[1:]
        write(canvas, rules, part(side, 32, 354, -32, 122), Style(22), top=True)
        draw_heading(canvas, words("online.visitors"), part(side, 32, -266, -32, 30), theme.MUTED)

    def _rules(self) -> list[str]:
        words, room = self.app.words, self.stay.room
        rules = [
            words(f"{room.game}_table.house.{rule}")
            for rule, (_, when_on) in catalog.find(room.game).house_rules.items()
            if room.rules.get(rule) == when_on
        ]
        if room.has_map:
            rules.append(words("online.room.map"))
        box = words("online.room.own_box" if room.has_own_components else "app.setup.box")
        hints = words("online.room.hints" if room.options.hints else "online.room.no_hints")
        return [box, *rules, hints]
