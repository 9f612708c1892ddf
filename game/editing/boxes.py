"""A set of components as a draft: the whole box while it is edited, and only what differs in its file."""

from functools import cache
from pathlib import Path
from typing import Any

from game import catalog
from game.core.errors import BadInput
from game.core.problems import Problem
from game.editing.drafts import Draft
from game.editing.editing import Data
from game.editing.edits import found_at
from game.files.documents import Document, Model, Place
from game.files.versions import heading
from game.storage import component_sets
from game.storage.component_sets import FORMAT, MIGRATIONS, REMOVE, shipped_in_full

_shipped = cache(shipped_in_full)  # drafts never change their data in place


def new(game: str, name: str) -> Draft:
    return Draft(game, "box", {"name": name, "box": _shipped(game)})


def opened(path: Path, game: str) -> Draft:
    """BadInput only if the set cannot be read as data: its wrong values are the draft's problems."""
    name, box = component_sets.as_written(path, game)
    return Draft(game, "box", {"name": name, "box": box}, path)


def checked(draft: Draft) -> tuple[Model | None, tuple[Problem, ...]]:
    """Of values that are wrong only together, one that has been changed is blamed."""
    box, shipped = draft.data["box"], _shipped(draft.game)
    changed = [key for key in box if box[key] != shipped.get(key)]
    inner = [
        (key, part)
        for key in changed
        if key != catalog.find(draft.game).editing.pieces and isinstance(box[key], dict)
        for part in box[key]
        if box[key][part] != found_at(shipped, (key, part))
    ]
    places = dict.fromkeys([*((key,) for key in changed), *inner], Place(""))
    try:
        return Document(box, places=places).validate(catalog.find(draft.game).components), ()
    except BadInput as error:
        return None, error.problems


def file_of(draft: Draft) -> Data:
    named = heading(FORMAT, MIGRATIONS) | {"game": draft.game, "name": draft.name}
    return named | changes(draft.game, draft.data["box"])


def changes(game: str, box: Data) -> Data:
    """What a set must say to make this box. A table that keeps little of ours is given whole."""
    editing, shipped = catalog.find(game).editing, _shipped(game)
    said, ours, theirs = _difference(shipped, box), shipped[editing.pieces], box.get(editing.pieces)
    if isinstance(theirs, dict) and 2 * len(ours.keys() & theirs.keys()) < len(ours):
        said = {"replace": [editing.pieces], **said, editing.pieces: theirs}
    return editing.in_short(said)


def of_components(game: str, components: Model) -> Data:
    """The same, for a box that has been validated."""
    box = components.model_dump(mode="json", by_alias=True)
    return changes(game, catalog.find(game).editing.in_full(box))


def _difference(old: Any, new: Any) -> Any:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    changed = {key: _difference(old.get(key), value) for key, value in new.items() if old.get(key) != value}
    return changed | dict.fromkeys((key for key in old if key not in new), REMOVE)
