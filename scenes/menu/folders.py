"""The player's folders, each with a button that opens it."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from game.storage import home
from scenes.app import system
from scenes.app.dialog import Message
from scenes.app.scene import Sheet
from scenes.ui.boxes import part, rows
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

FOLDERS = {
    "games": home.games_folder,
    "exports": home.exports_folder,
    "components": home.components_folder,
    "maps": home.maps_folder,
    "lessons": home.lessons_folder,
    "positions": home.positions_folder,
    "challenges": home.challenges_folder,
    "logs": home.logs_folder,
}
NAME_WIDTH, BUTTON_WIDTH = 340, 200


class FolderOpener(Sheet):
    """A sheet that has the system show a folder, and says where that is if the system cannot."""

    _opening: tuple[Path, Callable[[], bool]] | None = None

    def show(self, folder: Path) -> None:
        try:
            self._opening = folder, system.show_folder(folder)
        except OSError:
            self._opening = folder, lambda: True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._opening:
            folder, has_failed = self._opening
            if has_failed():
                self._opening = None
                self.app.push(Message(self.app, "desktop.unopened", path=folder))


class FoldersSheet(FolderOpener):
    size = (1560, 1000)

    @property
    def title(self) -> str:
        return self.app.words("desktop.folders.title")

    def _rows(self) -> Iterator[tuple[str, FRect]]:
        return zip(FOLDERS, rows(self.body, len(FOLDERS), 12), strict=True)

    def widgets(self) -> list[Widget]:
        buttons = [
            Button(
                name,
                part(row.inflate(-40, 64 - row.height), -BUTTON_WIDTH, 0, 0, 0),
                partial(self.show, FOLDERS[name]()),
                label=self.app.words("desktop.folders.open"),
                sign="folder",
            )
            for name, row in self._rows()
        ]
        return [*buttons, self.close_button()]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        for name, row in self._rows():
            draw_panel(canvas, row, panels.INSET, 10)
            heading, note = (self.app.words(f"desktop.folders.{key}") for key in (name, f"{name}_note"))
            write(
                canvas,
                heading,
                part(row, 24, 8, NAME_WIDTH - 40, -8),
                Style(theme.LARGE, theme.TEAL, theme.HEAVY),
            )
            about, path = rows(part(row, NAME_WIDTH, 12, -BUTTON_WIDTH - 40, -12), 2, 0)
            write(canvas, note, about, Style())
            write(canvas, str(FOLDERS[name]()), path, Style(theme.SMALL, theme.MUTED, theme.SEMIBOLD))
