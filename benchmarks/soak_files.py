"""Every kind of stored file but a game's record, for the soak: how to put a number in it, and read it back.

Each goes through the product's own writer and reader. A host's certificate and its log of moves are left to
`net_soak`, which kills real hosts.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game import catalog
from game.coach import kept
from game.coach.reviews import Point, Review
from game.editing import boxes, drafts, positions, writing
from game.lessons import script
from game.lessons.lesson import read_lesson
from game.net import files, tickets
from game.play.records import Record
from game.play.seats import COLOURS, Seat
from game.settings import Settings
from game.storage import component_sets, home
from game.storage.preferences import Preferences
from game.storage.progress import FIRST, Progress

GAME = "gizmos"
ACROSS = Path(__file__).parents[1] / "tests" / "released" / "v2" / "across"


class Kind(NamedTuple):
    write: Callable[[int], object]
    read: Callable[[], int | str]


def _profile(profile_id: str) -> Kind:
    return Kind(lambda n: Progress(profile_id).set(face=n), lambda: Progress(profile_id).file.face)


@cache
def _record() -> Record:
    return Record(catalog.prepare(GAME, seed=1), [Seat(name=each, colour=each) for each in COLOURS[:2]])


def _keep_draft(number: int) -> None:
    draft = next(iter(drafts.unsaved(GAME)), None) or positions.new(GAME, "")
    draft.change(draft.data | {"name": str(number)})
    draft.keep()


def _add_lesson(number: int) -> None:
    """As a new file, in the way of every first save and export."""
    lesson = {"format": script.FORMAT, "version": 1, "game": GAME, "title": "Mine", "seed": number}
    text = writing.text_of(lesson | {"steps": [{"say": "Look."}]})
    writing.write_beside(home.lessons_folder(), f"{number:09}", text)


def _write_table(number: int) -> None:
    table = files.read_table(ACROSS / "table.json")
    table.match.setup = replace(table.match.setup, seed=number)
    files.write_table(_table_path(), table)


def _table_path() -> Path:
    return files.tables_folder(home.home_folder()) / "table.json"


def _server_path() -> Path:
    return home.home_folder() / "hosted" / "server.json"


def _keep_ticket(number: int) -> None:
    tickets.Tickets(home.home_folder()).keep(tickets.FORMAT.read(ACROSS / "ticket.json").but(seen=number))


KINDS = {
    "settings": Kind(
        lambda n: Preferences().save_settings(Settings(name=str(n))), lambda: Preferences().settings.name
    ),
    "progress": _profile(FIRST),
    "profile": _profile("second"),
    "review": Kind(
        lambda n: kept.keep(_record(), Review((Point(n, 0, 1, (0.5, 0.5)),))),
        lambda: kept.load(_record()).chart[0].move,
    ),
    "draft": Kind(_keep_draft, lambda: drafts.unsaved(GAME)[0].name),
    "position": Kind(
        lambda n: writing.write_over(
            home.positions_folder() / "mine.yaml", positions.file_of(positions.new(GAME, f"{n}"))
        ),
        lambda: positions.read(home.positions_folder() / "mine.yaml")[0].name,
    ),
    "box": Kind(
        lambda n: writing.write_over(
            home.components_folder() / "mine.yaml", boxes.file_of(boxes.new(GAME, f"{n}"))
        ),
        lambda: component_sets.inspect(home.components_folder() / "mine.yaml").name,
    ),
    "lesson": Kind(_add_lesson, lambda: read_lesson(max(home.lessons_folder().glob("*.yaml"))).script.seed),
    "table": Kind(_write_table, lambda: files.read_table(_table_path()).match.setup.seed),
    "server": Kind(
        lambda n: files.SERVER.write(_server_path(), files.ServerFile(secret=f"{n:032}", port=1)),
        lambda: files.SERVER.read(_server_path()).secret,
    ),
    "ticket": Kind(_keep_ticket, lambda: tickets.Tickets(home.home_folder()).all()[0].seen),
}
