"""How far the learner has come in each course."""

from typing import Any

from pydantic import ConfigDict, Field, StrictBool

from game.core.words import Phrase
from game.files.documents import Model
from game.storage.home import home_folder
from game.storage.json_store import JsonFormat, JsonStore


class Mark(Model):
    model_config = ConfigDict(extra="allow")

    done: StrictBool = False
    step: int = Field(default=0, strict=True, ge=0)  # where to resume, from 0


class ProgressFile(Model):
    model_config = ConfigDict(extra="allow")

    offered: StrictBool = False  # the first start has offered the courses
    lessons: dict[str, Mark] = {}
    coached: dict[str, str] = {}  # by the seed of each coached game that was begun, its key


FORMAT = JsonFormat("megawatt-progress", ProgressFile)


class Progress:
    """Read when made, and written at each change. Nothing here raises: poll `take_warning`."""

    def __init__(self) -> None:
        self.path = home_folder() / "progress.json"
        self._store = JsonStore(self.path, FORMAT, uses_previous_copy=True)
        self._file = self._store.read() or ProgressFile()

    def __getitem__(self, key: str) -> Mark:
        return self._file.lessons.get(key, Mark())

    @property
    def was_offered(self) -> bool:
        return self._file.offered

    def note_offer(self) -> None:
        self._save(offered=True)

    def note_step(self, key: str, step: int) -> None:
        self._note(key, step=step)

    def note_done(self, key: str) -> None:
        self._note(key, done=True, step=0)

    def note_coached(self, key: str, seed: int) -> None:
        """A game is known by its seed, since its id in the library changes at each sitting."""
        self._save(coached=self._file.coached | {str(seed): key})

    def is_coached(self, seed: int) -> bool:
        return str(seed) in self._file.coached

    def note_game_over(self, seed: int) -> None:
        if key := self._file.coached.get(str(seed)):
            self.note_done(key)

    def refresh(self) -> bool:
        """Take in what others have saved meanwhile. False if the file must be left alone."""
        if stored := self._store.read():
            self._file = stored.model_copy(update={"lessons": self._file.lessons | stored.lessons})
        return stored is not None

    def take_warning(self) -> Phrase | None:
        """Why progress cannot be saved, once for each outage."""
        notice = self._store.take_notice("unwritable")
        return notice and notice.problems[0].sentence

    def _note(self, key: str, **changes: object) -> None:
        if (mark := self[key].model_copy(update=changes)) != self[key]:
            self._save({key: mark})

    def _save(self, marks: dict[str, Mark] | None = None, **changes: Any) -> None:
        may_write = self.refresh()
        self._file = self._file.model_copy(update={"lessons": self._file.lessons | (marks or {}), **changes})
        if may_write:
            self._store.write(self._file.model_dump())
