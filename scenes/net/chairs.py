"""The seats in the waiting room, and the sheet on which the table's owner fills one."""

import math
from functools import partial

from pygame import FRect, Vector2

from game import bots
from game.core.box import MOST_PLAYERS
from game.net import requests
from game.net.answers import Presence
from scenes import catalog
from scenes.app.dialog import Question
from scenes.app.scene import Sheet
from scenes.menu.seat_card import BANNER, draw_free_card, draw_seat_card
from scenes.net.presence import draw_status
from scenes.net.stay import Stay
from scenes.play.rival_choice import description, heading, level_word, rival_options
from scenes.table.announcements import draw_tag
from scenes.table.log import shortened
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Option, Widget, round_button
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Style, write

ACROSS, ROW = 3, 68


def _cards(rect: FRect) -> list[FRect]:
    return columns(rect, MOST_PLAYERS, 16)


def draw_chairs(canvas: Canvas, stay: Stay, rect: FRect) -> None:
    words, room = stay.app.words, stay.room
    draw_portrait = catalog.find(room.game).table.draw.portrait
    for number, (chair, card) in enumerate(zip(room.seats, _cards(rect), strict=False)):
        if chair.is_free:
            draw_free_card(canvas, card, chair.seat, draw_portrait)
        else:
            draw_seat_card(canvas, words, room.game, card, chair.seat, draw_portrait)
        below = part(card, 20, BANNER + (8 if room.is_owner else 34), -20, 48)
        name = Style(30, theme.MUTED if chair.is_free else theme.INK, theme.HEAVY, wraps=False)
        write(canvas, words("online.room.free_seat") if chair.is_free else chair.name, below, name)
        draw_status(canvas, stay, number, part(below, 0, 50, 0, 34))
    draw_tag(canvas, words("app.setup.goes_first"), Vector2(_cards(rect)[0].centerx, rect.top + 2))
    for card in _cards(rect)[len(room.seats) :]:
        with canvas.faded(0.45):
            draw_panel(canvas, card, panels.SMOKE)


def chair_widgets(stay: Stay, rect: FRect) -> list[Widget]:
    """The buttons that fill, swap and free seats. Only the table's owner has any."""
    app, room, widgets = stay.app, stay.room, list[Widget]()
    if not room.is_owner:
        return widgets
    for number, (chair, card) in enumerate(zip(room.seats, _cards(rect), strict=False)):
        row, is_last = part(card, 12, -64, -12, 52), number == len(room.seats) - 1
        widgets.append(
            Option(
                f"seat:{number}",
                row if is_last else part(row, 0, 0, -60, 0),
                partial(_choose_for, stay, number),
                label=app.words("online.room.fill" if chair.is_free else "table.pause.change"),
            )
        )
        if not is_last:
            swap = partial(stay.link.ask, requests.Swap(seat=number, other=number + 1))
            tip = app.words("online.room.swap")
            widgets.append(Option(f"swap:{number}", part(row, -52, 0, 0, 0), swap, sign="swap", tip=tip))
        if chair.member not in (None, room.you):
            remove, corner = partial(_ask_to_remove, stay, number), (card.right - 16, card.top + 12)
            widgets.append(
                round_button(f"remove:{number}", corner, remove, "close", app.words("app.setup.remove"))
            )
    for widget in widgets:
        widget.why_not = stay.why_offline
    return widgets


def _choose_for(stay: Stay, seat: int) -> None:
    stay.app.push(ChairSheet(stay, seat))


def _ask_to_remove(stay: Stay, seat: int) -> None:
    chair = stay.room.seats[seat]
    remove = partial(stay.link.ask, requests.Remove(member=chair.member or 0))
    stay.app.push(Question(stay.app, "online.ask_remove", remove, name=shortened(chair.name)))


class ChairSheet(Sheet):
    """One click gives the seat to a computer or to a bot, or frees it."""

    def __init__(self, stay: Stay, seat: int) -> None:
        super().__init__(stay.app)
        self._stay, self._seat = stay, seat
        self._members: list[Presence | None] = [
            None,
            *(each for each in stay.room.members if not each.is_knocking),
        ]
        self.size = 1040, 430 + ROW * math.ceil(len(self._members) / ACROSS)

    @property
    def title(self) -> str:
        return self.app.words("online.chair.title")

    def _assign(self, member: int | None, bot: str | None) -> None:
        chair = self._stay.room.seats[self._seat]
        self.leave()
        if (member, bot) != (chair.member, chair.bot):
            self._stay.link.ask(requests.Assign(seat=self._seat, member=member, bot=bot))

    def widgets(self) -> list[Widget]:
        words, room = self.app.words, self._stay.room
        chair, people = room.seats[self._seat], list[Widget]()
        for place, member in enumerate(self._members):
            row = part(self.body, 0, 36 + ROW * (place // ACROSS), 0, ROW - 8)
            number = member.id if member else None
            label = words("online.status.here") if number == room.you else member and member.name
            people.append(
                Option(
                    f"member:{number}",
                    columns(row, ACROSS)[place % ACROSS],
                    partial(self._assign, number, None),
                    label=label or words("online.chair.free"),
                    sign="person" if member else "waves",
                    chosen=(number, None) == (chair.member, chair.bot),
                )
            )
        places = columns(part(self.body, 0, -140, 0, 0), len(bots.OPPONENTS))
        rivals = rival_options("bot", places, chair.bot, partial(self._assign, None))
        for rival in rivals:
            rival.label = level_word(words, rival.level)
            rival.tip = f"{heading(words, rival.level)}\n{description(words, room.game, rival.level)}"
        return [*people, *rivals, self.close_button()]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        words, body = self.app.words, self.body
        draw_heading(canvas, words("table.seat.person"), part(body, 0, 0, 0, 28), theme.MUTED)
        note = Style(colour=theme.MUTED, weight=theme.SEMIBOLD)
        write(canvas, words("online.chair.note"), part(body, 0, -250, 0, 56), note)
        draw_heading(canvas, words("online.status.bot"), part(body, 0, -178, 0, 28), theme.MUTED)
