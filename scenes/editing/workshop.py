"""The page that lists a game's boxes and positions, and opens their editors."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.errors import BadInput
from game.editing import boxes, drafts, positions
from game.editing.drafts import Draft, Kind
from game.editing.receiving import receive
from game.lessons.course import Flawed, own_files, read_or_note
from game.storage import component_sets
from game.storage.home import positions_folder
from scenes.app.app import App
from scenes.app.dialog import Message
from scenes.app.problem_sheet import ProblemSheet, summary
from scenes.editing.box import BoxScene
from scenes.editing.position import PositionScene
from scenes.learn.hub import Hub
from scenes.learn.rows import Row
from scenes.ui.boxes import around, columns, part, rows
from scenes.ui.widgets import Button, Widget, pager
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

KINDS: tuple[Kind, ...] = "box", "position"
ROWS_A_PAGE = 6


def edit(app: App, read: Callable[[], Draft]) -> None:
    try:
        draft = read()
        app.push(BoxScene(app, draft) if draft.kind == "box" else PositionScene(app, draft))
    except BadInput as error:
        app.push(ProblemSheet(app, "library.unreadable", error.problems))


def take_in(app: App, path: Path) -> None:
    """A file that has been dropped on the window."""
    try:
        kind, game, name, copy = receive(path)
    except BadInput as error:
        app.push(ProblemSheet(app, "library.unreadable", error.problems))
        return
    if kind == "position":
        edit(app, lambda: positions.read(copy)[0])
    else:
        app.push(Message(app, f"editing.received.{kind}", name=name, game=app.words(f"{game}.name")))


class WorkshopScene(Hub):
    page = "workshop"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self._pages = dict.fromkeys(KINDS, 0)
        self._list()

    def uncover(self) -> None:
        super().uncover()
        self._list()

    def _list(self) -> None:
        """A file with unsaved work is opened through that."""
        unsaved = drafts.unsaved(self.game)
        self._rows = {
            kind: [
                *(
                    self._row(
                        f"draft:{kind}:{number}", draft.name, "unsaved", partial(lambda found: found, draft)
                    )
                    for number, draft in enumerate(unsaved)
                    if draft.kind == kind
                ),
                *(
                    row
                    for path, row in saved
                    if not any(
                        draft.origin and path in (draft.origin, draft.origin.parent) for draft in unsaved
                    )
                ),
            ]
            for kind, saved in zip(KINDS, (self._boxes(), self._positions()), strict=True)
        }

    def _row(self, key: str, title: str, state: str, read: Callable[[], Draft]) -> Row:
        row = Row(
            key,
            FRect(),
            partial(edit, self.app, read),
            title=title,
            note=self.app.words(f"editing.workshop.{state}"),
        )
        row.sign, row.is_next = "warning" if state == "wrong" else "pencil", state == "unsaved"
        return row

    def _boxes(self) -> Iterator[tuple[Path, Row]]:
        for found in reversed(component_sets.available(self.game)):
            state = (
                "example"
                if component_sets.EXAMPLES in found.path.parents
                else "yours"
                if found.components
                else "wrong"
            )
            yield (
                found.path,
                self._row(
                    f"box:{found.path.name}", found.name, state, partial(boxes.opened, found.path, self.game)
                ),
            )

    def _positions(self) -> Iterator[tuple[Path, Row]]:
        flawed: list[Flawed] = []
        for path in own_files(positions_folder(), self.game, flawed):
            found = read_or_note(path, positions.read, flawed)
            row = self._row(
                f"position:{path.name}",
                found[0].name if found else path.name,
                "yours" if found else "wrong",
                partial(lambda at: positions.read(at)[0], path),
            )
            row.note = row.note if found else summary(flawed[-1].problems, self.app.words)
            yield path, row

    def _new(self, kind: Kind) -> None:
        make = boxes.new if kind == "box" else positions.new
        edit(self.app, partial(make, self.game, self.app.words(f"editing.new_name.{kind}")))

    def _shelves(self) -> dict[Kind, FRect]:
        return dict(zip(KINDS, columns(self.room, len(KINDS), 24), strict=True))

    def page_widgets(self) -> list[Widget]:
        words, widgets = self.app.words, list[Widget]()
        for kind, shelf in self._shelves().items():
            label, entries = words(f"editing.workshop.new.{kind}"), self._rows[kind]
            widgets.append(
                Button(
                    f"new:{kind}",
                    part(shelf, 20, 186, -20, 76),
                    partial(self._new, kind),
                    label=label,
                    sign="plus",
                    skin=panels.GOLD,
                    size=theme.LARGE,
                )
            )
            pages = -(-len(entries) // ROWS_A_PAGE)
            page = min(self._pages[kind], max(0, pages - 1))
            for row, place in zip(
                entries[page * ROWS_A_PAGE :],
                rows(part(shelf, 20, 284, -20, -76), ROWS_A_PAGE, 12),
                strict=False,
            ):
                row.rect = place
                widgets.append(row)
            turning = pager(
                around((shelf.centerx, shelf.bottom - 38), (250, 44)),
                page,
                pages,
                partial(self._pages.__setitem__, kind),
                words,
                theme.CREAM,
            )
            for button in turning:
                button.key = f"{kind}:{button.key}"
            widgets += turning
        return widgets

    def draw_page(self, canvas: Canvas) -> None:
        words = self.app.words
        for kind, shelf in self._shelves().items():
            draw_panel(canvas, shelf, panels.DARK)
            write(
                canvas,
                words(f"editing.workshop.{kind}"),
                part(shelf, 28, 16, -28, 58),
                Style(theme.HEADING, theme.CREAM, theme.HEAVY),
            )
            write(
                canvas,
                words(f"{self.game}_editing.workshop.{kind}"),
                part(shelf, 28, 78, -28, 96),
                Style(theme.BODY, theme.MIST),
                top=True,
            )
        note = part(self.poster, 28, -132, -28, -20)
        write(canvas, words("editing.workshop.dropping"), note, Style(theme.BODY, theme.MIST, align="centre"))
