"""The library: saved and finished games, a page at a time."""

import math
from collections.abc import Callable
from functools import partial

import pygame as pg
from pygame import FRect

from game.core.errors import BadInput
from game.storage.entries import Entry
from game.storage.home import exports_folder
from scenes import catalog
from scenes.app.app import App
from scenes.app.dialog import Message
from scenes.app.problem_sheet import ProblemSheet
from scenes.app.scene import Scene, draw_tabletop
from scenes.app.stills import THUMBNAIL, thumbnail
from scenes.library.opening import open_file, resume
from scenes.library.standings import StandingsSheet
from scenes.menu.setup import SetupScene
from scenes.ui.boxes import around, columns, part, rows
from scenes.ui.widgets import Button, Option, Widget, pager
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

PAGE = 5


class LibraryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self._deleted: list[str] = []
        self.uncover()

    def uncover(self) -> None:
        self.pages = max(1, math.ceil(self.app.library.count() / PAGE))
        self.page = min(self.page, self.pages - 1)
        self.entries = self.app.library.page(self.page, PAGE)

    def _rows(self) -> list[tuple[Entry, FRect]]:
        return list(zip(self.entries, rows(part(self.stage, 100, 130, -100, 810), PAGE, 12), strict=False))

    @property
    def _note(self) -> FRect:
        return around(self.stage.center, (860, 360))

    def _play_buttons(self) -> list[Widget]:
        """What an empty shelf offers."""
        words, places = self.app.words, columns(part(self._note, 40, -120, -40, 80), len(catalog.GAMES), 20)
        return [
            Button(
                f"play:{game}",
                place,
                partial(self._set_up, game),
                label=words("library.play", game=words(f"{game}.name")),
                sign="play",
                skin=panels.GOLD,
                size=theme.LARGE,
            )
            for game, place in zip(catalog.GAMES, places, strict=True)
        ]

    def widgets(self) -> list[Widget]:
        app, words, stage = self.app, self.app.words, self.stage
        undelete = Button(
            "undelete",
            part(stage, -480, -112, 380, 72),
            self._undelete,
            label=words("library.undelete"),
            sign="undo",
            skin=panels.GOLD,
            shortcut=pg.K_z,
        )
        return [
            *([] if self.entries else self._play_buttons()),
            *(
                widget
                for number, (entry, row) in enumerate(self._rows())
                for widget in self._row_widgets(number, entry, row)
            ),
            Button(
                "back",
                part(stage, 100, -112, 240, 72),
                self.leave,
                label=words("app.back"),
                sign="previous",
            ),
            *pager(
                around((stage.centerx, stage.bottom - 76), (340, 60)),
                self.page,
                self.pages,
                self._turn_to,
                words,
                theme.CREAM,
            ),
            *([undelete] if self._deleted else []),
            self.book_button(part(stage, 356, -112, 310, 72)),
            Button(
                "standings",
                part(stage, -480, 40, 380, 64),
                lambda: app.push(StandingsSheet(app)),
                label=words("library.standings.title"),
                sign="crown",
            ),
        ]

    def _row_widgets(self, number: int, entry: Entry, row: FRect) -> list[Widget]:
        app, words = self.app, self.app.words
        top, bottom = rows(part(row, -436, 16, -18, -16), 2, 10)
        first, second = columns(top, 2, 10)
        export, delete = columns(bottom, 2, 10)
        carry_on = partial(resume, app, entry.id)
        remove = Option(
            f"delete:{number}",
            delete,
            partial(self._try, self._delete, entry.id),
            label=words("library.delete"),
            sign="close",
        )
        if entry.error:
            return [
                Button(
                    f"recover:{number}",
                    top,
                    carry_on,
                    label=words("library.recover"),
                    skin=panels.GOLD,
                    radius=10,
                ),
                remove,
            ]
        playing = Button(
            f"resume:{number}",
            first,
            carry_on,
            label=words("library.resume"),
            sign="play",
            skin=panels.GOLD,
            radius=10,
        )
        return [
            *([] if entry.is_over else [playing]),
            Button(
                f"replay:{number}",
                top if entry.is_over else second,
                partial(open_file, app, app.library.path(entry.id)),
                label=words("library.watch"),
                sign="last",
                radius=10,
            ),
            Option(
                f"export:{number}",
                export,
                partial(self._try, self._export, entry.id),
                label=words("library.export"),
                sign="lift",
            ),
            remove,
        ]

    def draw_under(self, canvas: Canvas) -> None:
        words = self.app.words
        draw_tabletop(canvas)
        write(
            canvas,
            words("library.title"),
            part(self.stage, 104, 30, 480, 84),
            Style(theme.TITLE, theme.GOLD, theme.HEAVY),
        )
        write(
            canvas,
            words("library.drop"),
            part(self.stage, 600, 44, -520, 60),
            Style(theme.BODY, theme.CREAM, align="right"),
        )
        if not self.entries:
            self._draw_empty_shelf(canvas)
        for entry, row in self._rows():
            self._draw_entry(canvas, entry, row)

    def _draw_empty_shelf(self, canvas: Canvas) -> None:
        words, note = self.app.words, self._note
        games = list(catalog.GAMES)
        for game, side in ((games[0], -1), (games[-1], 1)):
            canvas.show(catalog.find(game).loose_pieces, (note.centerx + side * 620, note.centery - 24), 0.9)
        draw_panel(canvas, note, panels.PAPER)
        heading = Style(theme.HEADING, theme.TEAL, theme.HEAVY, "centre")
        write(canvas, words("library.none_yet"), part(note, 40, 36, -40, 64), heading)
        write(
            canvas, words("library.empty"), part(note, 60, 104, -60, 110), Style(theme.LARGE, align="centre")
        )

    def _draw_entry(self, canvas: Canvas, entry: Entry, row: FRect) -> None:
        words, picture = self.app.words, around((row.left + 130, row.centery), THUMBNAIL)
        draw_panel(canvas, row, panels.PAPER)
        draw_panel(canvas, picture, panels.WELL, 4)
        name = words(f"{entry.game}.name") if entry.game else words("library.damaged")
        played = entry.played.astimezone()
        when = words(
            "library.date",
            day=played.day,
            month=words(f"library.month.m{played.month}"),
            year=played.year,
            time=f"{played:%H:%M}",
        )
        write(canvas, name, part(row, 274, 14, 300, 50), Style(theme.HEADING, theme.TEAL, theme.HEAVY))
        write(canvas, when, part(row, 274, 66, 300, 32), Style(theme.BODY, theme.MUTED))
        if entry.game is None:
            canvas.show(glyph("warning", theme.CORAL), picture.center, 2.6)
            cause = words.say(entry.error.sentence) if entry.error else ""
            write(canvas, cause, part(row, 590, 12, -456, -12), Style(theme.SMALL, theme.ALARM))
            return
        canvas.show(
            thumbnail(str(self.app.library.path(entry.id)), f"{entry.played} {entry.scores}"), picture.center
        )
        status = (
            words("library.finished") if entry.is_over else words("table.round", round=max(1, entry.round))
        )
        status += f" · {words('table.practice')}" if entry.practice else ""
        write(canvas, status, part(row, 274, 100, 300, 32), Style(weight=theme.EXTRABOLD))
        cells = [cell for half in rows(part(row, 590, 16, -456, -16), 2, 10) for cell in columns(half, 2, 10)]
        for number, (seat, cell) in enumerate(zip(entry.seats, cells, strict=False)):
            has_won = number in entry.winners
            draw_panel(canvas, cell, panels.GOLD._replace(edge=None) if has_won else panels.INSET, 10)
            catalog.find(entry.game).table.draw.portrait(canvas, seat, (cell.left + 30, cell.centery), 42)
            write(canvas, seat.name, part(cell, 60, 0, -104, 0), Style(weight=theme.EXTRABOLD))
            write(
                canvas,
                str(entry.scores[number]),
                part(cell, -70, 0, -14, 0),
                Style(theme.LARGE, theme.TEAL, theme.HEAVY, "right"),
            )
            if has_won:
                canvas.show(glyph("crown", theme.INK), (cell.right - 84, cell.centery), 0.9)

    def _set_up(self, game: str) -> None:
        self.app.push(SetupScene(self.app, game))

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.uncover()

    def _try(self, change: Callable[[str], None], game_id: str) -> None:
        try:
            change(game_id)
        except BadInput as error:
            self.app.push(ProblemSheet(self.app, "library.failed", error.problems))
        self.uncover()

    def _export(self, game_id: str) -> None:
        self.app.push(
            Message(self.app, "library.exported", path=self.app.library.export(game_id, exports_folder()))
        )

    def _delete(self, game_id: str) -> None:
        self.app.library.delete(game_id)
        self._deleted.append(game_id)

    def _undelete(self) -> None:
        self._try(self.app.library.undelete, self._deleted.pop())
