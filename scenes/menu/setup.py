"""Setting a game up: the seats, and who starts."""

from functools import partial
from pathlib import Path

import pygame as pg
from pygame import FRect

from game import bots
from game.catalog import prepare
from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS, Box
from game.core.chance import fresh_seed
from game.core.errors import BadInput
from game.play import seating
from game.play.match import Match
from game.play.seats import COLOURS, Colour, Seat
from game.storage.preferences import LastSetup
from scenes import catalog
from scenes.app.app import App
from scenes.app.problem_sheet import ProblemSheet
from scenes.app.scene import Scene, draw_tabletop
from scenes.menu.box_choice import BoxChoice
from scenes.menu.seat_card import BANNER, EmptySeat, Swatch, draw_seat_card
from scenes.play.play import PlayScene
from scenes.ui.boxes import columns, part, rows
from scenes.ui.widgets import Button, Field, Option, Switch, Widget, round_button
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Style, write

USUAL = LastSetup(seats=[Seat(name="", colour="red"), Seat(name="", colour="white", bot="easy")], first=None)


class SetupScene(Scene):
    def __init__(self, app: App, game: str, own_map: Path | None = None) -> None:
        super().__init__(app)
        self.game, self.screens = game, catalog.find(game)
        last = app.preferences.last_setup(game) or USUAL
        self.seats = list(last.seats)
        self.first = last.first  # None leaves it to chance
        self.box = BoxChoice(app, game, last, own_map)

    def box_in_mind(self) -> Box:
        try:
            return self.box.prepare(len(self.seats)).box
        except BadInput:  # starting says what is wrong with the choices
            return prepare(self.game).box

    # Layout.

    @property
    def _cards(self) -> list[FRect]:
        return columns(part(self.stage, 60, 170, 1210, 626), MOST_PLAYERS, 16)

    @property
    def _first_panel(self) -> FRect:
        return part(self.stage, 60, 816, 1210, 104)

    @property
    def _rules_panel(self) -> FRect:
        return part(self.stage, 1294, 170, -60, 750)

    def widgets(self) -> list[Widget]:
        words = self.app.words
        return [
            Button(
                "start",
                part(self.stage, -626, -132, 566, 92),
                self.start,
                label=words("app.setup.start"),
                sign="play",
                skin=panels.GOLD,
                size=theme.HEADING,
                shortcut=pg.K_RETURN,
            ),
            *(widget for number in range(len(self.seats)) for widget in self._seat_widgets(number)),
            *(
                EmptySeat("add", card, self._add, label=words("app.setup.add"))
                for card in self._cards[len(self.seats) :][:1]
            ),
            Option(
                "first:None",
                part(self._first_panel, -290, 20, -16, -20),
                partial(setattr, self, "first", None),
                label=words("app.setup.chance"),
                sign="check" if self.first is None else None,
                chosen=self.first is None,
            ),
            *self.box.widgets(self._rules_panel),
            Button(
                "back",
                part(self.stage, 60, -126, 240, 80),
                self.leave,
                label=words("app.back"),
                sign="previous",
            ),
            self.book_button(part(self.stage, 316, -126, 310, 80)),
        ]

    def _seat_widgets(self, number: int) -> list[Widget]:
        words, card = self.app.words, self._cards[number]
        inside, corner = part(card, 12, BANNER + 14, -12, -14), (card.right - 38, card.top + 38)
        remove = round_button(
            f"remove:{number}", corner, partial(self._remove, number), "close", words("app.setup.remove")
        )
        return [
            Field(
                f"name:{number}",
                part(inside, 0, 0, 0, 68),
                value=self.seats[number].name,
                placeholder=seating.default_name(self.seats, number, words),
                change=lambda name: self._edit(number, name=name),
                tip=words("app.setup.name"),
            ),
            *self._swatches(number, part(inside, 0, 80, 0, 64)),
            *self._player_options(number, part(inside, 0, 168, 0, 160)),
            Switch(
                f"first:{number}",
                part(inside, 0, -62, 0, 0),
                partial(setattr, self, "first", None if self.first == number else number),
                label=words("app.setup.goes_first"),
                on=self.first == number,
            ),
            *([remove] if len(self.seats) > FEWEST_PLAYERS else []),
        ]

    def _swatches(self, number: int, rect: FRect) -> list[Widget]:
        seat = self.seats[number]
        return [
            Swatch(
                f"colour:{number}:{colour}",
                place,
                partial(self._recolour, number, colour),
                tip=self.app.words(f"app.colour.{colour}"),
                chosen=seat.colour == colour,
                seat=seat.model_copy(update={"colour": colour}),
                draw_portrait=self.screens.table.draw.portrait,
            )
            for colour, place in zip(COLOURS, columns(rect, len(COLOURS), 6), strict=True)
        ]

    def _player_options(self, number: int, rect: FRect) -> list[Widget]:
        places = [place for row in rows(rect, 2, 6) for place in columns(row, 2, 6)]
        return [
            Option(
                f"player:{number}:{bot}",
                place,
                partial(self._edit, number, bot=bot),
                label=self.app.words(f"match.bot.{bot}" if bot else "app.setup.person"),
                chosen=self.seats[number].bot == bot,
                size=theme.SMALL,
            )
            for bot, place in zip((None, *bots.OPPONENTS), places, strict=True)
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.box.cover.update(seconds)

    def draw_under(self, canvas: Canvas) -> None:
        words, first = self.app.words, self._first_panel
        draw_tabletop(canvas)
        canvas.show(self.screens.logo, (self.stage.left + 280, self.stage.top + 88), 1.6)
        write(
            canvas,
            words(f"{self.game}_table.about"),
            part(self.stage, 560, 30, -70, 116),
            Style(23, theme.CREAM),
        )
        for seat, card in zip(self.seats, self._cards, strict=False):
            draw_seat_card(canvas, card, seat, self.screens.table.draw.portrait)
        for card in self._cards[len(self.seats) + 1 :]:
            with canvas.faded(0.45):
                draw_panel(canvas, card, panels.SMOKE)
        draw_panel(canvas, first, panels.PAPER)
        draw_heading(canvas, words("app.setup.first"), part(first, 28, 14, -320, 30), theme.MUTED)
        custom = words(f"{self.game}_table.who_starts")
        write(
            canvas,
            words("app.setup.by_chance", custom=custom) if self.first is None else custom,
            part(first, 28, 44, -320, -12),
            Style(),
        )
        draw_panel(canvas, self._rules_panel, panels.PAPER)
        self.box.draw(canvas, self._rules_panel)

    # Changes.

    def _edit(self, number: int, **change: object) -> None:
        self.seats[number] = self.seats[number].model_copy(update=change)

    def _recolour(self, number: int, colour: Colour) -> None:
        """Whoever had that colour gets this seat's old one."""
        for other, seat in enumerate(self.seats):
            if seat.colour == colour:
                self._edit(other, colour=self.seats[number].colour)
        self._edit(number, colour=colour)

    def _add(self) -> None:
        free = next(colour for colour in COLOURS if all(seat.colour != colour for seat in self.seats))
        self.seats.append(Seat(name="", colour=free, bot=self.seats[-1].bot))
        if len(self.seats) == MOST_PLAYERS:
            self._keep_focus(f"colour:{len(self.seats) - 1}:{free}")

    def _remove(self, number: int) -> None:
        del self.seats[number]
        self._keep_focus("add")
        if self.first is not None:
            self.first = None if self.first == number else self.first - (self.first > number)

    def _keep_focus(self, key: str) -> None:
        """The focused button has gone, and with nothing in focus the next Enter would start the game."""
        if self.controls.by_keyboard:
            self.controls.focus = key

    def start(self) -> None:
        first = fresh_seed() % len(self.seats) if self.first is None else self.first
        try:
            setup = self.box.prepare(len(self.seats))
            match = Match(setup, seating.seated(self.seats, first, self.app.words))
        except BadInput as error:
            self.app.push(ProblemSheet(self.app, "library.failed", error.problems))
            return
        self.app.preferences.save_setup(
            self.game, LastSetup(seats=self.seats, first=self.first, **self.box.remembered())
        )
        self.app.begin(PlayScene(self.app, match))
