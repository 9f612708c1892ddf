"""Taking in a set, a position or a lesson that a friend has sent."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from game.core.errors import BadInput, refusal, writing_to
from game.core.problems import fault
from game.editing import positions
from game.editing.writing import free_paths, write_beside
from game.files.bundles import is_zip
from game.files.gathering import gathering
from game.files.shapes import folded
from game.files.text import read_bytes, read_text
from game.files.yaml_files import read_yaml
from game.lessons import script
from game.lessons.lesson import lesson_from
from game.lessons.vetting import vet
from game.storage import component_sets, home

Kind = Literal["box", "position", "lesson"]
FOLDERS = {"box": home.components_folder, "position": home.positions_folder, "lesson": home.lessons_folder}


class Received(NamedTuple):
    kind: Kind
    game: str
    name: str
    path: Path


def receive(path: Path) -> Received:
    """Nothing is copied unless it is right, and then only into its own folder, over no other file."""
    if path.is_dir():
        raise refusal(path, fault("set.dropped", sets=home.components_folder()))
    with gathering():
        kind, game, name = _understood(path)
    folder = FOLDERS[kind]()
    if same := _copy_in(folder, path):
        return Received(kind, game, name, same)
    if not is_zip(path):
        return Received(kind, game, name, write_beside(folder, name, read_text(path)))
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        return Received(kind, game, name, Path(shutil.copyfile(path, next(free_paths(folder, name, ".zip")))))


def _understood(path: Path) -> tuple[Kind, str, str]:
    fields = {} if is_zip(path) else {folded(key): value for key, value in read_yaml(path).mapping().items()}
    named = folded(str(fields.get("format")))
    if named == positions.FORMAT:
        draft, _ = positions.read(path)
        return "position", draft.game, draft.name
    if named == script.FORMAT:
        if not script.stands_alone(fields):
            raise refusal(path, fault("lesson.not_alone", lessons=home.lessons_folder()))
        vet(lesson := lesson_from(read_yaml(path), path.parent))
        return "lesson", lesson.script.game, script.spoken(lesson.script.title, "en")
    found = component_sets.inspect(path)
    if found.components is None or found.game is None:
        raise BadInput(*found.problems)
    return "box", found.game, path.stem if found.name == path.name else found.name


def _copy_in(folder: Path, path: Path) -> Path | None:
    """So that a second drop adds nothing."""
    read = read_bytes if is_zip(path) else read_text
    for other in folder.glob("*.zip" if is_zip(path) else "*.y*ml"):
        with suppress(BadInput):
            if read(other) == read(path):
                return other
    return None
