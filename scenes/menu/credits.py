"""Who made the games and what Megawatt is made with, and the notice that it is unofficial."""

from functools import partial

from pygame import FRect

from game.version import VERSION
from scenes import catalog
from scenes.app.system import licences_folder
from scenes.menu.folders import FolderOpener
from scenes.ui.boxes import around, columns, part
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

LIBRARIES = "Python, pygame-ce, SDL, NumPy, pydantic, PyYAML, PyTMX"


class CreditsSheet(FolderOpener):
    size = (1440, 920)

    @property
    def title(self) -> str:
        return self.app.words("desktop.credits.title")

    def widgets(self) -> list[Widget]:
        licences = Button(
            "licences",
            around((self.body.centerx, self.body.bottom - 32), (420, 64)),
            partial(self.show, licences_folder()),
            label=self.app.words("desktop.credits.licences"),
            sign="folder",
        )
        return [licences, self.close_button()]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        words, body = self.app.words, self.body
        quiet = Style(theme.BODY, theme.MUTED, theme.SEMIBOLD, "centre")
        write(canvas, f"Megawatt {VERSION}", part(body, 0, 0, 0, 40).move(0, -26), quiet)
        for game, card in zip(
            catalog.GAMES, columns(part(body, 0, 30, 0, 300), len(catalog.GAMES), 28), strict=True
        ):
            self._draw_game(canvas, game, card)
        notice = part(body, 0, 358, 0, 170)
        draw_panel(canvas, notice, panels.INSET, 10)
        write(
            canvas,
            words("desktop.credits.unofficial"),
            notice.inflate(-64, -20),
            Style(theme.LARGE, align="centre"),
        )
        made_with = words("desktop.credits.made_with", libraries=LIBRARIES)
        write(canvas, made_with, part(body, 24, 544, -24, -84), quiet)

    def _draw_game(self, canvas: Canvas, game: str, card: FRect) -> None:
        draw_panel(canvas, card, panels.BOX)
        canvas.show(catalog.find(game).logo, (card.centerx, card.top + 92), 1.2)
        designer, publisher = (self.app.words(f"{game}_table.{key}") for key in ("designer", "publisher"))
        write(canvas, designer, part(card, 20, 170, -20, 54), Style(theme.LARGE, theme.CREAM, align="centre"))
        write(canvas, publisher, part(card, 20, 224, -20, 46), Style(theme.BODY, theme.MIST, align="centre"))
