"""What can be done with a position: playing it, analysing it, and making a puzzle or a landscape of it."""

from functools import partial

from pygame import FRect

from game import catalog as games
from game.bots import USUAL_RIVAL
from game.core.errors import writing_to
from game.core.setup import Setup
from game.editing import writing
from game.play import seating
from game.play.match import Match
from game.play.sandbox import MainLine, Sandbox
from game.play.seats import COLOURS, Seat
from game.storage.home import maps_folder
from scenes import catalog
from scenes.coach.analysis import AnalysisScene
from scenes.editing.dialogs import Written
from scenes.editing.editor import Editor
from scenes.editing.puzzle import PuzzleSheet
from scenes.play.play import PlayScene
from scenes.ui.boxes import columns, rows
from scenes.ui.widgets import Widget


def use_widgets(editor: Editor, setup: Setup, rect: FRect) -> list[Widget]:
    uses = {"play": (_play, "play"), "analyse": (_analyse, "search"), "puzzle": (_make_puzzle, "star")}
    if games.find(setup.game).maps:
        uses["landscape"] = _save_landscape, "flag"
    upper, lower = rows(rect, 2, 10)
    return editor.use_buttons(
        {key: (partial(use, editor, setup), sign) for key, (use, sign) in uses.items()},
        [*columns(upper, 2, 10), *columns(lower, len(uses) - 2, 10)],
    )


def _match(editor: Editor, setup: Setup, rival: str | None) -> Match:
    mover = games.start(setup).current_player
    seats = [
        Seat(name="", colour=COLOURS[seat], bot=None if seat == mover else rival)
        for seat in range(setup.players)
    ]
    return Match(setup, seating.seated(seats, 0, editor.app.words))


def _sandbox(editor: Editor, setup: Setup) -> Sandbox:
    return Sandbox(MainLine.of_record(_match(editor, setup, None)), 0)


def _play(editor: Editor, setup: Setup) -> None:
    """Whatever the position leaves unsaid stays as the editor showed it."""
    editor.app.push(PlayScene(editor.app, _match(editor, setup, USUAL_RIVAL)))


def _analyse(editor: Editor, setup: Setup) -> None:
    editor.app.push(AnalysisScene(editor.app, _sandbox(editor, setup)))


def _make_puzzle(editor: Editor, setup: Setup) -> None:
    host = _sandbox(editor, setup)
    editor.app.push(PuzzleSheet(editor, setup, host.connect(host.access)))


def _save_landscape(editor: Editor, setup: Setup) -> None:
    """A box of one's own needs tilesets of its own, so then the map gets a folder."""
    maps, write_tileset = games.find(setup.game).maps, catalog.find(setup.game).write_tileset
    assert maps and write_tileset
    is_custom, name = setup.components != games.shipped_components(setup.game), editor.draft.name
    folder = next(writing.free_paths(maps_folder(), name, "")) if is_custom else maps_folder()
    with editor.writing(), writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if is_custom:
            write_tileset(folder, setup.components)
            (folder / f"template{maps.suffix}").unlink()
        maps.write(
            path := next(writing.free_paths(folder, name, maps.suffix)), setup, folder if is_custom else None
        )
        editor.app.push(Written(editor.app, "editing.landscape", path))
