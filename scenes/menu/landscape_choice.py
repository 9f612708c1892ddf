"""The part of set-up that decides which board a game starts from, with a picture of it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pygame import FRect

from game import catalog as games
from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS
from game.core.errors import BadInput
from game.core.setup import Setup
from game.core.words import Phrase
from game.files.documents import Model
from game.storage.home import maps_folder
from scenes import catalog
from scenes.app.app import App
from scenes.ui.boxes import part
from scenes.ui.waiting import Latecomer
from scenes.ui.widgets import Widget, stepper
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Style, write

CLOSE_UP, THUMBNAIL_SCALE = (568, 426), 0.32


class Landscape(NamedTuple):
    """A board to start from: a map's, a position as it is, or with neither the usual one."""

    name: Phrase | str
    about: Phrase
    path: Path | None = None
    position: Mapping[str, Any] | None = None

    def under(self, setup: Setup) -> Setup:
        return games.on_map(setup, self.path) if self.path else replace(setup, position=self.position)


def _own(path: Path) -> Landscape:
    return Landscape(path.name, Phrase("app.setup.own_map"), path)


class LandscapeChoice:
    def __init__(self, app: App, game: str) -> None:
        self._app, self._game = app, game
        self._shipped = [
            Landscape(Phrase(f"maps.{path.stem}.name"), Phrase(f"maps.{path.stem}.about"), path)
            for path in games.landscapes(game)
        ]
        self.chosen = Landscape(Phrase("app.setup.bare"), Phrase("app.setup.bare_about"))
        self._offered = [self.chosen, *self._shipped, *map(_own, games.maps_in(maps_folder(), game))]
        self._shown: tuple[Landscape, Model | None] | None = None  # what the picture is of
        self._picture: Picture | None = None
        self._thumbnail, self._close_up = Latecomer(app), Latecomer(app)

    @property
    def has_choices(self) -> bool:
        return len(self._offered) > 1

    @property
    def shipped_name(self) -> str | None:
        return self.chosen.path.stem if self.chosen.path and self.chosen in self._shipped else None

    def recall(self, name: str | None) -> None:
        self.chosen = next(
            (each for each in self._shipped if each.path and each.path.stem == name), self.chosen
        )

    def offer_map(self, path: Path) -> None:
        self._offer(_own(path))

    def repeat(self, last: Setup) -> None:
        """A record holds its board, but not which map that came from."""
        if last.position is None:
            return
        for each in self._shipped:
            with suppress(BadInput):
                if json.dumps(each.under(last).position) == json.dumps(last.position):
                    self.chosen = each
                    return
        self._offer(
            Landscape(Phrase("app.rematch.as_before"), Phrase("app.rematch.board"), None, last.position)
        )

    def _offer(self, landscape: Landscape) -> None:
        if landscape not in self._offered:
            self._offered.append(landscape)
        self.chosen = landscape

    def _step(self, by: int) -> None:
        self.chosen = self._offered[(self._offered.index(self.chosen) + by) % len(self._offered)]

    # Showing.

    def _well(self, room: FRect) -> FRect:
        return part(room, 0, 36, CLOSE_UP[0] * THUMBNAIL_SCALE + 8, CLOSE_UP[1] * THUMBNAIL_SCALE + 8)

    def _beside(self, room: FRect) -> FRect:
        has_picture = catalog.find(self._game).landscape is not None
        return part(room, self._well(room).width + 12 if has_picture else 0, 36, 0, 0)

    def widgets(self, room: FRect) -> list[Widget]:
        name = (
            self.chosen.name if isinstance(self.chosen.name, str) else self._app.words.say(self.chosen.name)
        )
        row = part(self._beside(room), 0, 0, 0, 54)
        return [Widget("landscape:picture", self._well(room)), *stepper("landscape", row, name, self._step)]

    def draw(self, canvas: Canvas, room: FRect, components: Model | None) -> None:
        words, well = self._app.words, self._well(room)
        draw_heading(canvas, words("app.setup.landscape"), part(room, 0, 0, 0, 30), theme.MUTED)
        style = Style(theme.SMALL, theme.MUTED, theme.SEMIBOLD, "centre")
        write(canvas, words.say(self.chosen.about), part(self._beside(room), 0, 60, 0, 0), style)
        if catalog.find(self._game).landscape:
            self._refresh_picture(components)
            draw_panel(canvas, well, panels.WELL, 10)
            if picture := self._picture:
                self._thumbnail.draw(canvas, lambda _: canvas.show(picture, well.center, THUMBNAIL_SCALE))
            else:
                canvas.show(glyph("warning", theme.CORAL), well.center, 2)

    def draw_close_up(self, canvas: Canvas, beside: FRect) -> None:
        """The usual start is not worth covering the seats for."""
        if (picture := self._picture) and self.chosen != self._offered[0]:
            card = part(beside, 0, -CLOSE_UP[1] - 28, 0, 0)

            def draw(canvas: Canvas) -> None:
                draw_panel(canvas, card, panels.BOX)
                canvas.show(picture, card.center)

            self._close_up.draw(canvas, draw)

    def _refresh_picture(self, components: Model | None) -> None:
        """There is none if the board does not suit the components, and starting then says why."""
        paint = catalog.find(self._game).landscape
        if paint is None or self._shown == (self.chosen, components):
            return
        self._shown, self._picture = (self.chosen, components), None
        self._thumbnail, self._close_up = Latecomer(self._app), Latecomer(self._app)
        for players in range(FEWEST_PLAYERS, MOST_PLAYERS + 1):
            with suppress(BadInput):
                setup = self.chosen.under(games.prepare(self._game, players, 0, components=components))
                self._picture = paint(games.start(setup).view(None), CLOSE_UP)
                return
