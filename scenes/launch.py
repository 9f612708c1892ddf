"""The commands that draw: the menu, `play` and `render`."""

import os
from io import BytesIO
from pathlib import Path

import pygame as pg

from game import catalog, records, seating
from game.bots import outside
from game.errors import BadInput
from game.match import Match
from game.records import COLOURS, Seat
from game.settings import Settings
from game.words import Words
from scenes import window
from scenes.app import App
from scenes.table.play import PlayScene
from scenes.table.scene import TableScene
from scenes.title import TitleScene
from sounds.player import Sounds
from sprites.studio import Studio
from sprites.workshop import Workshop

Size = tuple[int, int]


def menu(size: Size | None, language: str | None) -> None:
    with window.opened(_settings(language), size) as loop:
        loop.app.push(TitleScene(loop.app))
        loop.run()


def play(game: str, players: list[str], seed: int | None, size: Size | None, language: str | None) -> None:
    settings = _settings(language)
    setup = catalog.prepare(game, len(players), seed)
    bots = [None if player == "human" else player for player in players]
    for bot in filter(None, bots):
        outside.load(bot, 0, None)  # a wrong name is refused before the window opens
    seats = [Seat(name="", colour=colour, bot=bot) for colour, bot in zip(COLOURS, bots, strict=False)]
    match = Match(setup, seating.seated(seats, 0, Words(settings.language)))

    with window.opened(settings, size) as loop:
        loop.app.push(TitleScene(loop.app))
        loop.app.push(PlayScene(loop.app, match))
        loop.run()


def render(record_path: Path, out: Path, move: int | None, size: Size, language: str | None) -> None:
    record = records.read(record_path)
    if move is not None and not 0 <= move <= len(record.actions):
        raise BadInput(f"--move {move} is not in this record, which has moves 0 to {len(record.actions)}")
    match = Match.replay(record, move)
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    pg.display.init()
    pg.display.set_mode((1, 1))
    app = App(Studio(Workshop(), patient=True), size, _settings(language), Sounds())
    app.push(TableScene(app, match))
    encoded = BytesIO()
    pg.image.save(photograph(app), encoded, out.suffix)
    try:
        out.write_bytes(encoded.getvalue())
    except OSError as error:
        raise BadInput(f"{out}: cannot be written ({error.strerror})") from None


def photograph(app: App) -> pg.Surface:
    surface = pg.Surface(app.canvas.pixels)
    app.draw()
    app.canvas.forget()
    app.canvas.present(surface)
    return surface


def _settings(language: str | None) -> Settings:
    return Settings.model_validate({"language": Words(language or "en").language})
