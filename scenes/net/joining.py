"""The Join screen: tables to go to, who sits at this computer, and the place to paste an invitation."""

import math
from functools import partial

import pygame as pg
from pygame import FRect

from game.core.box import MOST_PLAYERS
from game.core.errors import BadInput
from game.net.invitation import Invitation
from game.net.values import fitted
from game.play.seating import LONGEST_NAME
from scenes import catalog
from scenes.app.app import App
from scenes.app.scene import Scene, draw_tabletop
from scenes.library.typing_sheet import TypingSheet
from scenes.menu.setup import SetupScene
from scenes.net import calling
from scenes.net.beacon import draw_beacon
from scenes.net.names import name_widgets, names_heading, remember_name, usual_name
from scenes.net.rows import Listing
from scenes.net.table_list import TableList
from scenes.ui.boxes import around, columns, part, rows
from scenes.ui.widgets import Button, Option, Switch, Widget, pager
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Style, write

PAGE, NAME_ROW = 4, 70
NOTE = Style(22, theme.MUTED, theme.SEMIBOLD)


class JoinScene(Scene):
    """The Join screen. It looks nearby only once the player has read that a firewall may ask, and agreed."""

    def __init__(self, app: App, name: str | None = None, *, is_errand: bool = False) -> None:
        """On an errand from the command line, it neither looks for tables nor asks for a name."""
        super().__init__(app)
        self.names, self._only_watches = [fitted(name) if name else usual_name(app)], False
        self._tables, self._page = TableList(app, self._join), 0
        self._is_looking, self._asks_name = False, not is_errand
        self.controls.focus = None if self.names[0] else "name:0"
        if app.settings.looks_nearby and not is_errand:
            self._look()

    # Finding tables.

    def _look(self) -> None:
        self._is_looking = True
        self.app.network.look()
        if not self.app.settings.looks_nearby:
            self.app.change(looks_nearby=True)

    def _stop_looking(self) -> None:
        self.close()
        self.app.change(looks_nearby=False)

    def close(self) -> None:
        if self._is_looking:
            self._is_looking = False
            self.app.network.stop_looking()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._tables.update()

    def uncover(self) -> None:
        self._tables.follow_clubs()

    def paste(self, text: str) -> None:
        try:
            invitation = Invitation.parse(text)
        except BadInput as error:
            self.app.refuse(self.app.words.say(error.sentence), self._paste_rect)
        else:
            self.accept(invitation)

    def accept(self, invitation: Invitation) -> None:
        if invitation.table:
            self._join(invitation, self._only_watches)
        else:
            self._tables.add_club(invitation)
            self._page = 0

    def _join(self, invitation: Invitation, watches: bool) -> None:
        def go(name: str) -> None:
            self.names[0] = name
            remember_name(self.app, self.names)
            calling.join(self.app, invitation, [] if watches else list(self.names), name if watches else "")

        if self._asks_name and not self.names[0].strip():
            self.app.push(TypingSheet(self.app, "online.name", "", go, LONGEST_NAME))
        else:
            go(self.names[0])

    def _host(self, game: str) -> None:
        remember_name(self.app, self.names)
        setup = SetupScene(self.app, game)
        setup.players.make_room_for_a_friend()
        self.app.push(setup)

    def handle(self, event: pg.Event) -> bool:
        is_naming = (self.controls.focus or "").startswith("name:")
        if event.type == pg.TEXTINPUT and ("://" in event.text or (len(event.text) > 1 and not is_naming)):
            self.paste(event.text)
            return True
        return super().handle(event)

    # The screen.

    def _listings(self) -> list[Listing]:
        return self._tables.listings(self.app.network.found if self._is_looking else (), self._only_watches)

    @property
    def _list(self) -> FRect:
        return part(self.stage, 60, 170, 1210, 610)

    @property
    def _strip(self) -> FRect:
        return part(self.stage, 60, 796, 1210, 124)

    @property
    def _side(self) -> FRect:
        return part(self.stage, 1294, 170, -60, 750)

    @property
    def _paste_rect(self) -> FRect:
        return part(self._side, 32, -124, -32, 92)

    def widgets(self) -> list[Widget]:
        words, listings = self.app.words, self._listings()
        pages = max(1, math.ceil(len(listings) / PAGE))
        page, places = min(self._page, pages - 1), rows(self._list, PAGE, 12)
        tables = [
            widget
            for number, listing in enumerate(listings[page * PAGE :][:PAGE])
            for widget in listing.widgets(number, places[number])
        ]
        if first_seat := next((widget for widget in tables if widget.key.startswith("sit:")), None):
            first_seat.shortcut = pg.K_RETURN
        return [
            *self._who_widgets(),
            Button(
                "paste",
                self._paste_rect,
                lambda: self.paste(pg.scrap.get_text()),
                label=words("online.join.paste"),
                sign="copy",
                skin=panels.GOLD,
                size=30,
            ),
            *tables,
            Button(
                "look",
                part(self._strip, -290, 26, -18, -26),
                self._stop_looking if self._is_looking else self._look,
                label=words("online.join.stop" if self._is_looking else "online.join.look"),
                sign="pause" if self._is_looking else "waves",
                skin=panels.INSET if self._is_looking else panels.GOLD,
            ),
            *self._host_buttons(),
            self.back_button(part(self.stage, 60, -126, 240, 80)),
            *pager(
                part(self.stage, 890, -116, 380, 60),
                page,
                pages,
                partial(setattr, self, "_page"),
                words,
                theme.CREAM,
            ),
        ]

    def _host_buttons(self) -> list[Widget]:
        words, places = self.app.words, columns(part(self.stage, 1294, -126, -60, 80), len(catalog.GAMES), 16)
        label = words("online.join.host")
        return [
            Button(f"host:{game}", place, partial(self._host, game), label=label, note=words(f"{game}.name"))
            for game, place in zip(catalog.GAMES, places, strict=True)
        ]

    def _who_widgets(self) -> list[Widget]:
        words, names, widgets = self.app.words, self.names, list[Widget]()
        count = 1 if self._only_watches else len(names)
        for number in range(count):
            row = part(self._side, 32, 62 + number * NAME_ROW, -32, 60)
            widgets += name_widgets(self.app, names, number, part(row, 0, 0, -68, 0) if number else row)
            if number:
                remove, tip = partial(self._remove_name, number), words("app.setup.remove")
                widgets.append(
                    Option(f"remove:{number}", part(row, -60, 0, 0, 0), remove, sign="close", tip=tip)
                )
        below = part(self._side, 32, 62 + count * NAME_ROW, -32, 56)
        if count < MOST_PLAYERS - 1 and not self._only_watches:
            widgets.append(Option("add", below, self._add_name, label=words("online.join.add"), sign="plus"))
            below = below.move(0, 66)
        switch = Switch(
            "only_watch",
            below.inflate(16, 10).move(0, 6),
            partial(setattr, self, "_only_watches", not self._only_watches),
            label=words("online.join.watch"),
            note=words("online.join.watch_note"),
            on=self._only_watches,
        )
        return [*widgets, switch]

    def _add_name(self) -> None:
        self.names.append("")
        self.controls.focus = f"name:{len(self.names) - 1}"

    def _remove_name(self, number: int) -> None:
        del self.names[number]

    def draw_under(self, canvas: Canvas) -> None:
        words, stage, side, strip = self.app.words, self.stage, self._side, self._strip
        draw_tabletop(canvas)
        title = Style(theme.TITLE, theme.GOLD, theme.HEAVY)
        write(canvas, words("online.join.title"), part(stage, 64, 46, 700, 84), title)
        write(
            canvas,
            words("online.join.about"),
            part(stage, 780, 30, -70, 116),
            Style(23, theme.CREAM, align="right"),
        )
        self._draw_list(canvas)
        draw_panel(canvas, strip, panels.PAPER)
        canvas.show(
            glyph("waves" if self._is_looking else "shield", theme.TEAL), (strip.left + 56, strip.centery), 2
        )
        said = words("online.join.looking" if self._is_looking else "online.join.firewall")
        write(canvas, said, part(strip, 108, 10, -310, -10), Style(22))
        draw_panel(canvas, side, panels.PAPER)
        who = names_heading(words, 1 if self._only_watches else len(self.names))
        draw_heading(canvas, who, part(side, 32, 22, -32, 30), theme.MUTED)
        draw_heading(canvas, words("online.invitation.title"), part(side, 32, -288, -32, 30), theme.MUTED)
        write(canvas, words("online.join.paste_note"), part(side, 32, -254, -32, 118), NOTE)

    def _draw_list(self, canvas: Canvas) -> None:
        if self._listings():
            with canvas.faded(0.45):
                for place in rows(self._list, PAGE, 12):
                    draw_panel(canvas, place, panels.SMOKE)
            return
        words, rect, state = self.app.words, self._list, "none_yet" if self._is_looking else "idle"
        draw_panel(canvas, rect, panels.DARK)
        draw_beacon(canvas, (rect.centerx, rect.top + 210), self.age if self._is_looking else None, self.app)
        heading = Style(theme.HEADING, theme.CREAM, theme.HEAVY, "centre")
        write(canvas, words(f"online.join.{state}"), part(rect, 60, -204, -60, 60), heading)
        advice = around((rect.centerx, rect.bottom - 86), (900, 100))
        write(
            canvas,
            words(f"online.join.{state}_note"),
            advice,
            Style(24, theme.MIST, align="centre"),
            top=True,
        )
