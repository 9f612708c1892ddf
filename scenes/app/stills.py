"""Pictures of a table, made with no window."""

from pathlib import Path

import pygame as pg

from game.play.host import Host
from game.play.match import Match
from game.settings import Settings
from game.storage import recovery
from scenes.app.app import App
from scenes.play.table_scene import TableScene
from sounds.player import Sounds
from sprites.paint.surfaces import scaled
from sprites.render.baker import SpriteBaker
from sprites.render.cache import SpriteCache
from sprites.render.picture import slow_picture
from sprites.ui import theme
from sprites.ui.panels import block

THUMBNAIL = 240, 135


def photograph(app: App) -> pg.Surface:
    surface = pg.Surface(app.canvas.pixels)
    app.draw()
    app.canvas.forget()
    app.canvas.present(surface)
    return surface


def table_picture(match: Match, size: tuple[int, int], settings: Settings) -> pg.Surface:
    app = App(SpriteCache(SpriteBaker(), synchronous=True), size, settings, Sounds(audible=False))
    app.push(TableScene(app, Host(match)))
    return photograph(app)


@slow_picture
def thumbnail(zoom: float, record: str, played: str) -> pg.Surface:
    """`played` only tells one state of the record from the next."""
    try:
        picture = table_picture(recovery.open_match(Path(record)), (960, 540), Settings())
    except Exception:  # another running copy has taken the game, or it is too odd to draw: the list goes on
        return block(*THUMBNAIL, theme.DEEP_TEAL).paint(zoom)
    return scaled(picture, pg.Vector2(THUMBNAIL) * zoom)
