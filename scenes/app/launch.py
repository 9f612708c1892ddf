"""The commands that draw, such as `play` and `render`. Each imports only the screens that it opens."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import pygame as pg

from game import catalog
from game.bots import outside
from game.core.errors import BadInput, reading_from, writing_to
from game.core.words import Words
from game.files.gathering import gathering
from game.play import seating
from game.play.match import Match
from game.play.seats import COLOURS, Seat
from game.settings import Settings
from game.storage import component_sets, recovery
from game.storage.atomic import try_writing
from game.storage.home import home_folder
from scenes import catalog as screens
from scenes.app import system, window
from scenes.app.app import App
from scenes.app.problem_sheet import show_warnings
from scenes.learn.welcome import offer_courses_once
from scenes.menu.title import TitleScene

Size = tuple[int, int]


def menu(files: list[Path]) -> None:
    """The files open as if dropped on the window, which is how macOS hands over those dropped on the icon."""
    for path in files:
        with reading_from(path):
            path.stat()  # a mistyped name is refused before the window opens
    with _at_the_title(None, {}) as app:
        for path in files:
            pg.event.post(pg.Event(pg.DROPFILE, file=str(path.absolute())))
        if not files:
            offer_courses_once(app)


def replay(record_path: Path, size: Size | None, language: str | None) -> None:
    from scenes.library.replay import ReplayScene

    match = recovery.open_match(record_path)
    with _at_the_title(size, _language(language)) as app:
        app.push(ReplayScene(app, match))


def play(
    game: str,
    players: list[str],
    seed: int | None,
    size: Size | None,
    language: str | None,
    components: Path | None = None,
    map_file: Path | None = None,
) -> None:
    from scenes.play.play import PlayScene

    chosen = _language(language)
    with gathering() as warnings:
        box = component_sets.load(components, game) if components else None
        setup = catalog.prepare(game, len(players), seed, components=box)
        if map_file:
            setup = catalog.on_map(setup, map_file)
    bots = [None if player == "human" else player for player in players]
    for bot in dict.fromkeys(filter(None, bots)):
        outside.vet(bot)  # a wrong name is refused before the window opens
    seats = [Seat(name="", colour=colour, bot=bot) for colour, bot in zip(COLOURS, bots, strict=False)]
    match = Match(setup, seats)
    with _at_the_title(size, chosen) as app:
        match.seats = seating.seated(seats, 0, app.words)
        app.push(PlayScene(app, match))
        show_warnings(app, warnings)


def join(pasted: str, name: str | None, size: Size | None, language: str | None) -> None:
    from game.net.invitation import Invitation
    from scenes.net.joining import JoinScene

    invitation = Invitation.parse(pasted)  # a wrong one is refused before the window opens
    with _at_the_title(size, _language(language)) as app:
        app.push(scene := JoinScene(app, name, is_errand=True))
        scene.accept(invitation)


def render(record_path: Path, out: Path, move: int | None, size: Size, language: str | None) -> None:
    from scenes.app.stills import table_picture
    from sprites.render.baker import without_a_window

    match = recovery.open_match(record_path)
    if move is not None and not 0 <= move <= len(match.steps):
        raise BadInput(f"--move {move} is not in this record, which has moves 0 to {len(match.steps)}")
    without_a_window()
    settings = Settings().model_copy(update=_language(language))
    encoded = BytesIO()
    pg.image.save(
        table_picture(match if move is None else match.until(move), size, settings), encoded, out.suffix
    )
    try:
        out.write_bytes(encoded.getvalue())
    except OSError as error:
        raise BadInput(f"{out}: cannot be written ({error.strerror})") from None


def tileset(game: str, folder: Path, components: Path | None) -> None:
    from sprites.render.baker import without_a_window

    write = screens.find(game).write_tileset if catalog.find(game).maps else None
    if write is None:
        raise BadInput(f"{game} is not played on a map")
    box = component_sets.load(components, game) if components else None
    without_a_window()
    try:
        write(folder, box)
    except OSError as error:
        raise BadInput(f"{folder}: cannot be written ({error.strerror})") from None


@contextmanager
def _at_the_title(size: Size | None, chosen: dict[str, str]) -> Iterator[App]:
    """Opens the window, lets the caller add a scene, and runs until the player quits."""
    preferences = system.preferences()
    with window.opened(preferences.settings.model_copy(update=chosen), size, preferences.placement) as loop:
        loop.app.preferences, loop.app.is_reachable = preferences, True
        loop.app.push(TitleScene(loop.app))
        yield loop.app
        _warn_if_nothing_can_be_saved(loop.app)
        loop.run()
        if size is None and loop.watch:
            preferences.save_placement(loop.watch.placement)


def _warn_if_nothing_can_be_saved(app: App) -> None:
    try:
        with writing_to(home_folder()):
            try_writing(home_folder())
    except BadInput as error:
        app.warn_of_disk(error.sentence)


def _language(language: str | None) -> dict[str, str]:
    return {} if language is None else {"language": Words(language).language}
