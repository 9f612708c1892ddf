"""Setting a game up: the seats, and who starts."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame as pg
from pygame import FRect

from game import bots, seating
from game.base import FEWEST_PLAYERS, MOST_PLAYERS
from game.chance import fresh_seed
from game.errors import BadInput
from game.match import Match
from game.records import COLOURS, Colour, Seat
from game.storage.preferences import LastSetup
from scenes import catalog
from scenes.app import App
from scenes.box_choice import BoxChoice
from scenes.boxes import around, columns, part, rows
from scenes.dialog import Message
from scenes.scene import Scene, draw_tabletop
from scenes.table.log import Portrait
from scenes.table.play import PlayScene
from scenes.widgets import Button, Field, Look, Option, Widget
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.panels import draw_heading, draw_panel
from sprites.text import Style, write

USUAL = LastSetup(seats=[Seat(name="", colour="red"), Seat(name="", colour="white", bot="easy")], first=None)


@dataclass(kw_only=True)
class Swatch(Option):
    seat: Seat
    draw_portrait: Portrait

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        self.draw_portrait(canvas, self.seat, self.rect.center, 48 if self.chosen else 34)


class SetupScene(Scene):
    def __init__(self, app: App, game: str, own_map: Path | None = None) -> None:
        super().__init__(app)
        self.game, self.screens = game, catalog.find(game)
        last = app.preferences.last_setup(game) or USUAL
        self.seats = list(last.seats)
        self.first = last.first  # None leaves it to chance
        self.box = BoxChoice(app, game, last, own_map)

    # Layout.

    @property
    def _people_panel(self) -> FRect:
        return part(self.stage, 60, 170, 1130, 750)

    @property
    def _rules_panel(self) -> FRect:
        return part(self.stage, 1220, 170, -60, 750)

    def _seat_rows(self) -> list[FRect]:
        return rows(part(self._people_panel, 32, 76, -32, 400), MOST_PLAYERS, 34)

    def widgets(self) -> list[Widget]:
        words = self.app.words
        return [
            *(widget for number in range(len(self.seats)) for widget in self._seat_widgets(number)),
            *self._add_button(),
            *self._first_options(),
            *self.box.widgets(self._rules_panel),
            Button(
                "back",
                part(self.stage, 60, -126, 240, 80),
                self.leave,
                label=words("app.back"),
                sign="previous",
                size=theme.LARGE,
            ),
            self.book_button(part(self.stage, 316, -126, 240, 80)),
            Button(
                "start",
                part(self.stage, -460, -126, 400, 80),
                self.start,
                label=words("app.setup.start"),
                sign="play",
                board=panels.GOLD,
                size=theme.HEADING,
                shortcut=pg.K_RETURN,
            ),
        ]

    def _seat_widgets(self, number: int) -> list[Widget]:
        words, seat, row = self.app.words, self.seats[number], self._seat_rows()[number]
        placeholder = seating.default_name(self.seats, number, words)
        widgets: list[Widget] = [
            Field(
                f"name:{number}",
                part(row, 0, 0, 290, 0),
                value=seat.name,
                placeholder=placeholder,
                change=lambda name: self._edit(number, name=name),
                tip=words("app.setup.name"),
            )
        ]
        for colour, rect in zip(COLOURS, columns(part(row, 306, 0, 250, 0), len(COLOURS), 6), strict=True):
            widgets.append(
                Swatch(
                    f"colour:{number}:{colour}",
                    rect,
                    partial(self._recolour, number, colour),
                    tip=words(f"app.colour.{colour}"),
                    chosen=seat.colour == colour,
                    seat=seat.model_copy(update={"colour": colour}),
                    draw_portrait=self.screens.table.draw_portrait,
                )
            )
        players = [None, *bots.OPPONENTS]
        for bot, rect in zip(players, columns(part(row, 572, 0, -62, 0), len(players), 6), strict=True):
            label = words(f"match.bot.{bot}" if bot else "app.setup.person")
            widgets.append(
                Option(
                    f"player:{number}:{bot}",
                    rect,
                    partial(self._edit, number, bot=bot),
                    label=label,
                    chosen=seat.bot == bot,
                )
            )
        too_few = words("app.setup.too_few") if len(self.seats) == FEWEST_PLAYERS else None
        remove = around((row.right - 24, row.centery), (48, 48))
        return [
            *widgets,
            Option(
                f"remove:{number}",
                remove,
                partial(self._remove, number),
                sign="close",
                radius=24,
                tip=words("app.setup.remove"),
                why_not=too_few,
            ),
        ]

    def _add_button(self) -> list[Widget]:
        if len(self.seats) == MOST_PLAYERS:
            return []
        rect = part(self._seat_rows()[len(self.seats)], 0, 0, 290, 0)
        return [Option("add", rect, self._add, label=self.app.words("app.setup.add"), sign="plus")]

    def _first_options(self) -> list[Widget]:
        words = self.app.words
        names = [seat.name for seat in seating.seated(self.seats, 0, words)]
        choices: dict[int | None, str] = {None: words("app.setup.chance"), **dict(enumerate(names))}
        places = columns(part(self._people_panel, 32, -106, -32, 74), MOST_PLAYERS + 1)
        return [
            Option(
                f"first:{number}",
                rect,
                partial(setattr, self, "first", number),
                label=label,
                chosen=self.first == number,
            )
            for (number, label), rect in zip(choices.items(), places, strict=False)
        ]

    def draw_under(self, canvas: Canvas) -> None:
        words, people, rules = self.app.words, self._people_panel, self._rules_panel
        draw_tabletop(canvas)
        canvas.show(self.screens.logo, (self.stage.left + 280, self.stage.top + 88), 1.6)
        write(
            canvas,
            words(f"{self.game}_table.about"),
            part(self.stage, 560, 30, -70, 116),
            Style(23, theme.CREAM),
        )
        draw_panel(canvas, people, panels.PAPER)
        draw_heading(canvas, words("app.setup.players"), part(people, 32, 26, -32, 30), theme.MUTED)
        draw_heading(canvas, words("app.setup.first"), part(people, 32, -206, -32, 30), theme.MUTED)
        write(canvas, words(f"{self.game}_table.who_starts"), part(people, 32, -170, -32, 52), Style())
        draw_panel(canvas, rules, panels.PAPER)
        self.box.draw(canvas, rules)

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

    def _remove(self, number: int) -> None:
        del self.seats[number]
        if self.first is not None:
            self.first = None if self.first == number else self.first - (self.first > number)

    def start(self) -> None:
        first = fresh_seed() % len(self.seats) if self.first is None else self.first
        try:
            setup = self.box.prepare(len(self.seats))
            match = Match(setup, seating.seated(self.seats, first, self.app.words))
        except BadInput as error:
            self.app.push(Message(self.app, "library.failed", cause=str(error)))
            return
        self.app.preferences.save_setup(
            self.game, LastSetup(seats=self.seats, first=self.first, **self.box.remembered())
        )
        self.app.begin(PlayScene(self.app, match))
