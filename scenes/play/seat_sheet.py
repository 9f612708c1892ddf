"""The sheet on which a seat is renamed, or given to a bot or to another person."""

from collections.abc import Callable
from functools import partial

import pygame as pg
from pygame import FRect

from game import bots
from game.play import seating
from game.play.client import Client
from game.play.messages import HandOver, Rename, Request
from scenes.app.app import App
from scenes.app.scene import Sheet
from scenes.library.typing_sheet import keys_button
from scenes.play.rival_choice import RivalOption, description, heading, level_word, rival_options
from scenes.table.log import Portrait
from scenes.table.rivals import is_rival
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Button, Field, Option, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading
from sprites.ui.text import Style, write


class SeatSheet(Sheet):
    """One seat's name and player. Nothing changes until Done, and a typed name outlasts a change of bot."""

    size = (1040, 880)

    def __init__(
        self, app: App, client: Client, number: int, send: Callable[[Request], None], draw_portrait: Portrait
    ) -> None:
        super().__init__(app)
        self._client, self._number, self._send, self._draw_portrait = client, number, send, draw_portrait
        self._seat = client.seats[number]
        self._bot, self._is_newcomer = self._seat.bot, False
        # The seat's own name waits here while another person's is tried.
        self._names = {False: seating.typed_name(self._seat), True: ""}

    @property
    def title(self) -> str:
        return self.app.words("table.seat.title")

    @property
    def _changes_player(self) -> bool:
        return self._is_newcomer or self._bot != self._seat.bot

    def _name(self, wish: str) -> str:
        """What the seat would be called."""
        seat = self._seat
        if not (
            wish.strip() or self._changes_player or seating.typed_name(seat) or seating.is_misnamed(seat)
        ):
            return seat.name
        return seating.name_for(self._client.seats, self._number, self._bot, wish, self.app.words)

    def widgets(self) -> list[Widget]:
        words, typed = self.app.words, self._names[self._is_newcomer]
        cancel, done = columns(part(self.body, 0, -68, 0, 68), 2, 20)
        is_unnamed = self._is_newcomer and self._name(typed) == self._seat.name
        rename, keys = partial(self._names.__setitem__, self._is_newcomer), part(self.body, -68, 36, 0, 68)
        return [
            Field(
                "name",
                part(self.body, 116, 36, -76, 68),
                value=typed,
                placeholder=self._name(""),
                change=rename,
                longest=seating.LONGEST_NAME,
            ),
            keys_button(self.app, "name:keys", keys, "app.naming", typed, rename, seating.LONGEST_NAME),
            *self._people(part(self.body, 0, 172, 0, 72)),
            *self._rivals(part(self.body, 0, 254, 0, 140)),
            Button("cancel", cancel, self.leave, label=words("table.seat.cancel"), size=theme.LARGE),
            Button(
                "done",
                done,
                self._confirm,
                label=words("table.seat.done"),
                size=theme.LARGE,
                skin=panels.GOLD,
                shortcut=pg.K_RETURN,
                why_not=words("table.seat.name_them") if is_unnamed else None,
            ),
        ]

    def _people(self, row: FRect) -> list[Widget]:
        words = self.app.words
        if is_rival(self._seat):
            return [self._option("player:None", row, words("table.seat.person"), None)]
        same, other = columns(row, 2, 10)
        if bot := self._seat.bot:
            return [
                self._option("player:None", same, words("table.seat.person"), None),
                self._option(f"player:{bot}", other, words.say(seating.bot_title(bot)), bot),
            ]
        return [
            self._option("player:None", same, words("table.seat.same_person"), None),
            self._option("player:newcomer", other, words("table.seat.newcomer"), None, is_newcomer=True),
        ]

    def _rivals(self, row: FRect) -> list[RivalOption]:
        places, why_not = columns(row, len(bots.OPPONENTS)), why_fixed(self.app, self._client, self._number)
        rivals = rival_options("player", places, self._bot, partial(self._choose, is_newcomer=False))
        for rival in rivals:
            rival.label = level_word(self.app.words, rival.level)
            rival.why_not = None if rival.chosen else why_not
        return rivals

    def _option(
        self, key: str, rect: FRect, label: str, bot: str | None, is_newcomer: bool = False
    ) -> Option:
        chosen = (bot, is_newcomer) == (self._bot, self._is_newcomer)
        return Option(
            key,
            rect,
            partial(self._choose, bot, is_newcomer),
            label=label,
            sign="bot" if bot else "person",
            chosen=chosen,
            why_not=None if chosen else why_fixed(self.app, self._client, self._number),
        )

    def _choose(self, bot: str | None, is_newcomer: bool) -> None:
        self._bot, self._is_newcomer = bot, is_newcomer
        if bot is None and self._changes_player:
            self.controls.focus = "name"

    def handle(self, event: pg.Event) -> bool:
        if event.type == pg.KEYDOWN and event.key == pg.K_RETURN and self.controls.focus == "name":
            self.controls.unfocus()  # so that the same Enter is Done
        return super().handle(event)

    def _confirm(self) -> None:
        name = self._name(self._names[self._is_newcomer])
        self.leave()
        if self._changes_player:
            self._send(HandOver(self._number, self._bot, name))
        elif name != self._seat.name:
            self._send(Rename(self._number, name))

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        words, body = self.app.words, self.body
        seat = self._seat.model_copy(update={"bot": self._bot})
        self._draw_portrait(canvas, seat, (body.left + 48, body.top + 54), 96)
        draw_heading(canvas, words("table.seat.name"), part(body, 116, 0, 0, 28), theme.MUTED)
        draw_heading(canvas, words("table.seat.player"), part(body, 0, 134, 0, 28), theme.MUTED)
        write(canvas, self._outcome(), part(body, 0, 560, 0, -76), Style(colour=theme.MUTED, align="centre"))
        attention = (self.controls.attention or "").removeprefix("player:")
        if level := next((each for each in (attention, self._bot) if each in bots.OPPONENTS), None):
            box, name = part(body, 0, 406, 0, 148), Style(theme.LARGE, theme.TEAL, theme.HEAVY, "centre")
            write(canvas, heading(words, level), part(box, 0, 0, 0, 42), name)
            about = description(words, self._client.box.game, level)
            write(canvas, about, part(box, 0, 44, 0, 0), Style(align="centre"), top=True)

    def _outcome(self) -> str:
        words, typed = self.app.words, self._names[self._is_newcomer]
        lines = []
        if (wish := seating.tidied(typed)) and (name := self._name(typed)) != wish:
            lines.append(words("table.seat.taken", name=name))
        elif wish and self._bot and self._changes_player:
            lines.append(words("table.seat.keeps_name"))
        if self._changes_player and any(seat.bot for seat in self._client.seats):
            lines.append(words("table.seat.will_not_count"))
        return "\n".join(lines)


def why_fixed(app: App, client: Client, seat: int) -> str | None:
    """Why a seat's player can no longer change or give up."""
    if client.is_over:
        return app.words("table.game_over")
    return app.words("table.pause.has_resigned") if seat in client.resigned else None
