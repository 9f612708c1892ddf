"""The workshop and its editors."""

from gallery.games import in_round, moment
from gallery.sitter import Sitter
from game.editing import boxes, positions, writing
from game.storage.home import components_folder
from scenes.editing.box import BoxScene
from scenes.editing.position import PositionScene
from scenes.editing.puzzle import PuzzleSheet
from scenes.editing.trial import TrialSheet
from scenes.editing.workshop import WorkshopScene


def _rest(sitter: Sitter) -> None:
    sitter.look_away()
    sitter.settle()


def workshop(sitter: Sitter, game: str) -> None:
    draft = boxes.new(game, "Vovó")
    draft.change(draft.data | {"name": "A caixa da vovó"})
    draft.keep()
    writing.write_beside(components_folder(), "club", f"game: {game}\nname: A caixa do clube\n")
    sitter.app.push(WorkshopScene(sitter.app, game))
    _rest(sitter)


def box(sitter: Sitter, game: str) -> None:
    sitter.app.push(BoxScene(sitter.app, boxes.new(game, sitter.app.words("editing.new_name.box"))))
    _rest(sitter)


def numbers(sitter: Sitter, game: str) -> None:
    box(sitter, game)
    sitter.click("tab:numbers")
    _rest(sitter)


def eletrika_line(sitter: Sitter) -> None:
    box(sitter, "eletrika")
    sitter.click("tab:line")
    _rest(sitter)


def eletrika_too_few_tiles(sitter: Sitter) -> None:
    box(sitter, "eletrika")
    for key in ("clear", "edge:N01:0", "edge:N01:3", "brush:pink", "edge:N02:1", "count:N02:more"):
        sitter.click(key)
    _rest(sitter)


def gizmos_upgrade(sitter: Sitter) -> None:
    box(sitter, "gizmos")
    for key in ("level:2", "page:next", "page:next", "card:L2-33"):
        sitter.click(key)
    _rest(sitter)


def trial(sitter: Sitter, game: str) -> None:
    box(sitter, game)
    sitter.click("try")
    sheet = sitter.scene
    assert isinstance(sheet, TrialSheet)
    sitter.wait_for(lambda: sheet.job.latest and sheet.job.latest.games >= 3)
    _rest(sitter)


def empty_position(sitter: Sitter, game: str) -> None:
    draft = positions.new(game, sitter.app.words("editing.new_name.position"))
    sitter.app.push(PositionScene(sitter.app, draft))
    _rest(sitter)


def position(sitter: Sitter, game: str) -> None:
    sitter.app.push(
        PositionScene(sitter.app, positions.of_match(moment(game, in_round(12)).match, "Ana, Bia"))
    )
    sitter.settle()
    sitter.click(sitter.first_key("piece:structures" if game == "eletrika" else "piece:L"))
    _rest(sitter)


def wrong_position(sitter: Sitter, game: str) -> None:
    wrong = {
        "eletrika": {
            "tiles": {"1,0": "T01 0"},
            "structures": dict.fromkeys(["1,-1", "0,-1", "1,-2"], "tower"),
        },
        "gizmos": {"seats": [{"spheres": {"heat": 7}, "archive": ["L1-01", "L1-02"]}]},
    }
    draft = positions.new(game, sitter.app.words("editing.new_name.position"))
    draft.change(draft.data | {"position": wrong[game]})
    sitter.app.push(PositionScene(sitter.app, draft))
    sitter.click("tab:numbers")
    _rest(sitter)


def puzzle(sitter: Sitter, game: str) -> None:
    position(sitter, game)
    sitter.click("puzzle")
    sheet = sitter.scene
    assert isinstance(sheet, PuzzleSheet)
    sitter.wait_for(lambda: not sheet.job.is_running)
    _rest(sitter)


def solution(sitter: Sitter, game: str) -> None:
    puzzle(sitter, game)
    sitter.click("solution:show")
    _rest(sitter)
