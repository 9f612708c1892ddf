"""The page that lists a game's boxes and positions, and opens their editors."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import pygame as pg
from pygame import FRect

from game.core.errors import BadInput
from game.editing import boxes, drafts, positions, writing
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
from scenes.learn.rows import PagedList, Row
from scenes.ui.boxes import columns, part, rows
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

KINDS: tuple[Kind, ...] = "box", "position"
ROWS_A_PAGE = 6
DELETE_WIDTH = 120

Status = Literal["unsaved", "example", "yours", "wrong"]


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
        edit(app, partial(_position_in, copy))
    else:
        app.push(Message(app, f"editing.received.{kind}", name=name, game=app.words(f"{game}.name")))


class Entry(NamedTuple):
    """A box or a position in a list."""

    key: str
    title: str
    status: Status
    read: Callable[[], Draft]
    path: Path | None = None
    note: str = ""  # in place of the status's words


class WorkshopScene(Hub):
    page = "workshop"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self._lists = {kind: PagedList(kind) for kind in KINDS}
        self._deleted: list[writing.Deleted] = []
        self._list()

    def uncover(self) -> None:
        super().uncover()
        self._list()

    # What there is.

    def _list(self) -> None:
        """A file with unsaved work is opened through that."""
        unsaved = drafts.unsaved(self.game)
        in_hand = {path for draft in unsaved if draft.origin for path in (draft.origin, draft.origin.parent)}
        self._entries: dict[Kind, list[Entry]] = {kind: [] for kind in KINDS}
        for number, draft in enumerate(unsaved):
            self._entries[draft.kind].append(_unsaved(number, draft))
        self._entries["box"] += [entry for entry in self._boxes() if entry.path not in in_hand]
        self._entries["position"] += [entry for entry in self._positions() if entry.path not in in_hand]

    def _boxes(self) -> Iterator[Entry]:
        for found in reversed(component_sets.available(self.game)):
            path, read = found.path, partial(boxes.opened, found.path, self.game)
            status: Status = "yours" if found.components else "wrong"
            is_example = component_sets.EXAMPLES in path.parents
            title = found.title(self.app.words)
            yield Entry(f"box:{path.name}", title, "example" if is_example else status, read, path)

    def _positions(self) -> Iterator[Entry]:
        flawed: list[Flawed] = []
        for path in own_files(positions_folder(), self.game, flawed):
            key, read = f"position:{path.name}", partial(_position_in, path)
            if draft := read_or_note(path, _position_in, flawed):
                yield Entry(key, draft.name, "yours", read, path)
            else:
                yield Entry(key, path.name, "wrong", read, path, summary(flawed[-1].problems, self.app.words))

    # Changing it.

    def _new(self, kind: Kind) -> None:
        make = boxes.new if kind == "box" else positions.new
        edit(self.app, partial(make, self.game, self.app.words(f"editing.new_name.{kind}")))

    def _delete(self, path: Path) -> None:
        self._change_files(lambda: self._deleted.append(writing.delete(path)))

    def _undelete(self) -> None:
        def bring_back() -> None:
            self._deleted[-1].bring_back()
            self._deleted.pop()  # only now, so that a failure can be tried again

        self._change_files(bring_back)

    def _change_files(self, change: Callable[[], None]) -> None:
        try:
            change()
        except BadInput as error:
            self.app.push(ProblemSheet(self.app, "editing.unmoved", error.problems))
        self._list()

    # On screen.

    def _shelves(self) -> dict[Kind, FRect]:
        return dict(zip(KINDS, columns(self.room, len(KINDS), 24), strict=True))

    def page_widgets(self) -> list[Widget]:
        widgets = [each for kind, shelf in self._shelves().items() for each in self._shelf(kind, shelf)]
        undelete = Button(
            "undelete",
            part(self.poster, 24, -116, -24, 76),
            self._undelete,
            label=self.app.words("editing.workshop.undelete"),
            sign="undo",
            skin=panels.GOLD,
            size=theme.LARGE,
            shortcut=pg.K_z,
        )
        return [*widgets, undelete] if self._deleted else widgets

    def _shelf(self, kind: Kind, shelf: FRect) -> Iterator[Widget]:
        words, entries = self.app.words, self._entries[kind]
        yield Button(
            f"new:{kind}",
            part(shelf, 20, 186, -20, 76),
            partial(self._new, kind),
            label=words(f"editing.workshop.new.{kind}"),
            sign="plus",
            skin=panels.GOLD,
            size=theme.LARGE,
        )
        own = {entry.key: entry.path for entry in entries if entry.status != "example"}
        places = rows(part(shelf, 20, 284, -20, -76), ROWS_A_PAGE, 12)
        for widget in self._lists[kind].widgets([*map(self._row, entries)], places, words):
            if path := own.get(widget.key):
                yield replace(widget, rect=part(widget.rect, 0, 0, -DELETE_WIDTH - 8, 0))
                yield Button(
                    f"delete:{widget.key}",
                    part(widget.rect, -DELETE_WIDTH, 0, 0, 0),
                    partial(self._delete, path),
                    label=words("library.delete"),
                )
            else:
                yield widget

    def _row(self, entry: Entry) -> Row:
        file = entry.path and entry.path.name
        return Row(
            entry.key,
            FRect(),
            partial(edit, self.app, entry.read),
            title=entry.title,
            note=entry.note or self.app.words(f"editing.workshop.{entry.status}", file=file),
            sign="warning" if entry.status == "wrong" else "pencil",
            is_next=entry.status == "unsaved",
        )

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
        if not self._deleted:
            note, style = part(self.poster, 28, -132, -28, -20), Style(theme.BODY, theme.MIST, align="centre")
            write(canvas, words("editing.workshop.dropping"), note, style)


def _unsaved(number: int, draft: Draft) -> Entry:
    return Entry(f"draft:{draft.kind}:{number}", draft.name, "unsaved", lambda: draft)


def _position_in(path: Path) -> Draft:
    return positions.read(path)[0]
