"""The library: games at tables elsewhere, and then the saved and finished ones, a page at a time."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame as pg
from pygame import FRect

from game.core.errors import BadInput
from game.storage.entries import EVERY_GAME, Entry, Filter
from game.storage.home import exports_folder
from scenes import catalog
from scenes.app.app import App
from scenes.app.dialog import Message
from scenes.app.problem_sheet import ProblemSheet
from scenes.app.scene import Scene, draw_tabletop
from scenes.coach.review import ReviewScene
from scenes.library.filter_bar import filter_bar
from scenes.library.opening import open_file, resume
from scenes.library.replay import ReplayScene
from scenes.library.row import BUTTONS, SEATS, draw_row
from scenes.library.standings import StandingsSheet
from scenes.library.typing_sheet import TypingSheet
from scenes.menu.setup import SetupScene
from scenes.ui.boxes import around, columns, part, rows
from scenes.ui.widgets import Button, Option, Widget, pager
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

if TYPE_CHECKING:
    from scenes.net.own_tables import OwnTables

PAGE = 5


def _tables_elsewhere(app: App) -> "OwnTables | None":
    if not app.games_elsewhere():
        return None
    from scenes.net.own_tables import OwnTables

    return OwnTables(app)


class LibraryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self.wanted = EVERY_GAME
        self._deleted: list[str] = []
        self._elsewhere = _tables_elsewhere(app)
        self.uncover()

    def uncover(self) -> None:
        library = self.app.library
        self._revision = library.revision
        far = self._elsewhere.listings(self.wanted) if self._elsewhere else []
        self.pages = max(1, math.ceil((len(far) + library.count(self.wanted)) / PAGE))
        self.page = min(self.page, self.pages - 1)
        self._far = far[self.page * PAGE :][:PAGE]
        first, skipped = divmod(max(0, self.page * PAGE - len(far)), PAGE)
        pages = (library.page(page, PAGE, self.wanted) for page in range(first, first + 1 + bool(skipped)))
        self.entries = [entry for page in pages for entry in page][skipped:][: PAGE - len(self._far)]

    def update(self, seconds: float) -> None:
        if (self._elsewhere and self._elsewhere.update()) or self._revision != self.app.library.revision:
            self.uncover()
            self.app.canvas.outdate()
        super().update(seconds)

    @property
    def _is_empty(self) -> bool:
        return not (self.entries or self._far)

    @property
    def _list(self) -> list[FRect]:
        return rows(part(self.stage, 100, 126, -100, 810), PAGE, 12)

    @property
    def _is_bare(self) -> bool:
        """Whether there is no saved game at all."""
        return self._is_empty and self.wanted == EVERY_GAME and not self.app.library.is_reading

    def _rows(self) -> list[tuple[Entry, FRect]]:
        return list(zip(self.entries, self._list[len(self._far) :], strict=False))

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

    def _offers(self) -> list[Widget]:
        """What stands in the place of the list, when it is empty."""
        if self._is_bare:
            return self._play_buttons()
        if not self._is_empty or self.wanted == EVERY_GAME:
            return []
        place, label = part(self._note, 220, -120, -220, 80), self.app.words("library.filter.clear")
        press = partial(self._filter, EVERY_GAME)
        return [Button("filter:clear", place, press, label=label, skin=panels.GOLD, size=theme.LARGE)]

    def widgets(self) -> list[Widget]:
        app, words, stage = self.app, self.app.words, self.stage
        foot = part(stage, 100, -126, -100, 68)
        undelete = Button(
            "undelete",
            part(foot, -700, 0, 324, 0),
            self._undelete,
            label=words("library.undelete"),
            sign="undo",
            skin=panels.GOLD,
            shortcut=pg.K_z,
        )
        pages = around((foot.left + 776, foot.centery), (380, 60))
        return [
            *self._offers(),
            *(widget for n, listing in enumerate(self._far) for widget in listing.widgets(n, self._list[n])),
            *(
                replace(widget, subject=entry.id)  # so that a double click never reaches the next game
                for number, (entry, row) in enumerate(self._rows())
                for widget in self._row_widgets(number, entry, row)
            ),
            self.back_button(part(foot, 0, 0, 220, 0)),
            self.book_button(part(foot, 236, 0, 296, 0)),
            *pager(pages, self.page, self.pages, self._turn_to, words, theme.CREAM),
            *([undelete] if self._deleted else []),
            Button(
                "standings",
                part(foot, -360, 0, 0, 0),
                lambda: app.push(StandingsSheet(app)),
                label=words("library.standings.title"),
                sign="crown",
            ),
            *(
                []
                if self._is_bare
                else filter_bar(app, part(stage, 600, 42, -100, 60), self.wanted, self._filter)
            ),
        ]

    def _row_widgets(self, number: int, entry: Entry, row: FRect) -> list[Widget]:
        app, words = self.app, self.app.words
        top, bottom = rows(part(row, BUTTONS, 16, -18, -16), 2, 10)
        first, second = columns(top, 2, 10)
        export, delete = columns(bottom, 2, 10)
        carry_on = partial(resume, app, entry.id)

        def rename(name: str) -> None:
            self._try(partial(app.library.rename, name=name), entry.id)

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
        review = partial(open_file, app, app.library.path(entry.id), ReviewScene)
        replay = partial(ReplayScene, note_help=partial(self._try, app.library.note_hint, entry.id))
        label = words("coach.review.button")
        return [
            Button(f"review:{number}", first, review, label=label, sign="bulb", radius=10)
            if entry.is_over
            else playing,
            Button(
                f"replay:{number}",
                second,
                partial(open_file, app, app.library.path(entry.id), replay),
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
            Option(
                f"name:{number}",
                part(row, SEATS - 58, 20, 46, 46),
                lambda: app.push(TypingSheet(app, "library.name", entry.name or "", rename)),
                sign="pencil",
                tip=words("library.name.title"),
            ),
        ]

    def draw_under(self, canvas: Canvas) -> None:
        words = self.app.words
        draw_tabletop(canvas)
        write(
            canvas,
            words("library.title"),
            part(self.stage, 104, 28, 470, 84),
            Style(theme.TITLE, theme.GOLD, theme.HEAVY),
        )
        aside = words("library.reading" if self.app.library.is_reading else "library.drop")
        write(canvas, aside, part(self.stage, 100, -48, -100, 38), Style(colour=theme.CREAM, align="centre"))
        if self._is_bare:
            self._draw_empty_shelf(canvas)
        elif self._is_empty:
            self._draw_no_match(canvas)
        for entry, row in self._rows():
            draw_row(canvas, words, row, entry, self.app.library.path(entry.id))

    def _draw_no_match(self, canvas: Canvas) -> None:
        said = self.app.words("library.reading" if self.app.library.is_reading else "library.filter.none")
        box = self._note.inflate(-80, 0) if self.wanted == EVERY_GAME else part(self._note, 40, 40, -40, -140)
        draw_panel(canvas, self._note, panels.PAPER)
        write(canvas, said, box, Style(theme.HEADING, theme.TEAL, theme.HEAVY, "centre"))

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

    def _set_up(self, game: str) -> None:
        self.app.push(SetupScene(self.app, game))

    def _filter(self, wanted: Filter) -> None:
        self.wanted = wanted
        self._turn_to(0)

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
