"""Work in an editor: its undo, and the copy that outlives a crash."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

from game.core.errors import BadInput, writing_to
from game.editing.editing import Data
from game.files.documents import Model
from game.files.json_files import read_json
from game.files.versions import heading, upgraded
from game.storage.atomic import delete_with_copy, unique_name, write_atomically
from game.storage.home import drafts_folder

FORMAT = "megawatt-draft"
MOST_UNDOS = 500

Kind = Literal["box", "position"]


class Kept(Model):
    game: str
    kind: Kind
    origin: str | None
    data: Data


class Draft:
    """Its data is never changed in place. Every draft's has a `name`."""

    def __init__(self, game: str, kind: Kind, data: Data, origin: Path | None = None) -> None:
        self.game, self.kind, self.data = game, kind, data
        self.origin = origin  # the file or folder that it was read from, or last saved as
        self._saved: Data | None = data
        self._kept = data
        self._copy = drafts_folder() / f"{unique_name()}.json"
        self._past: list[Data] = []
        self._future: list[Data] = []

    @classmethod
    def recovered(cls, path: Path) -> Self:
        kept = upgraded(read_json(path), FORMAT, ()).validate(Kept)
        draft = cls(kept.game, kept.kind, kept.data, Path(kept.origin) if kept.origin else None)
        draft._saved, draft._copy = None, path
        return draft

    @property
    def name(self) -> str:
        return str(self.data.get("name") or "")

    @property
    def is_changed(self) -> bool:
        return self.data is not self._saved

    @property
    def is_saved(self) -> bool:
        return self.origin is not None and not self.is_changed

    def change(self, data: Data, *, goes_on: bool = False) -> None:
        """A change that `goes_on` with the last, as a stroke of a brush does, is undone with it."""
        if data != self.data:
            self._past = self._past if goes_on else [*self._past[1 - MOST_UNDOS :], self.data]
            self.data, self._future = data, []

    def can_go(self, by: int) -> bool:
        return bool(self._past if by < 0 else self._future)

    def go(self, by: int) -> None:
        """Undo, or with a positive step redo."""
        source, target = (self._past, self._future) if by < 0 else (self._future, self._past)
        target.append(self.data)
        self.data = source.pop()

    def keep(self) -> None:
        """Raises BadInput if the disk refuses."""
        if self._kept is self.data:
            return
        self._kept = self.data
        if not self.is_changed:
            self.discard()
            return
        origin = self.origin and str(self.origin)
        fields = {"game": self.game, "kind": self.kind, "origin": origin, "data": self.data}
        with writing_to(self._copy.parent):
            write_atomically(self._copy, json.dumps(heading(FORMAT, ()) | fields))

    def note_saved(self, path: Path) -> None:
        self.origin = path
        self.discard()

    def discard(self) -> None:
        self._saved = self._kept = self.data
        with suppress(OSError):
            delete_with_copy(self._copy)


def unsaved(game: str) -> list[Draft]:
    """The newest first. One that cannot be read stays on disk."""
    drafts = []
    for path in sorted(drafts_folder().glob("*.json"), reverse=True):
        with suppress(BadInput):
            drafts.append(Draft.recovered(path))
    return [draft for draft in drafts if draft.game == game]
