"""One profile's file: who it is, and how far they have got in all that is not a saved game."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from datetime import date
from pathlib import Path
from typing import Any

from pydantic import Field, StrictBool, StrictInt

from game.core.words import Phrase
from game.files.documents import Model
from game.storage.home import home_folder, profiles_folder
from game.storage.json_store import Extensible, JsonFormat, JsonStore

FIRST = ""  # the id of the profile that every home has
SECONDS_FOR_A_LOCK = 0.5


class Mark(Extensible):
    done: StrictBool = False
    step: int = Field(default=0, strict=True, ge=0)  # where to resume, from 0
    under_way: list[str] = []  # the moves up to there
    moves: list[str] = []  # with which it was last finished, for a chapter that follows it


class Try(Extensible):
    """The first one at a rated puzzle."""

    rating: StrictInt  # the puzzle's
    solved: StrictBool


class Day(Extensible):
    solved: StrictBool = False  # its puzzle
    lead: StrictInt | None = None  # the best, unaided, on the day's deal
    expert: StrictInt | None = None  # its lead, once that has been played out

    @property
    def is_tried(self) -> bool:
        return self.solved or self.lead is not None

    @property
    def is_beaten(self) -> bool:
        return self.lead is not None and self.expert is not None and self.lead > self.expert


class Reviewed(Extensible):
    """One's own part in a game's review."""

    accuracy: float
    losses: dict[str, float] = {}  # of the chance of winning, by kind of mistake


class Mistake(Extensible):
    kind: str | None = None
    loss: float = 0


class ProgressFile(Extensible):
    name: str = ""
    former_names: list[str] = []
    face: int = Field(default=0, strict=True, ge=0)
    deleted: int = Field(default=0, strict=True, ge=0)  # if it is: the last to be so has the highest number
    offered: StrictBool = False  # the first start has offered the courses
    tips: list[str] = []  # that have been seen
    coached: dict[str, str] = {}  # by the seed of each coached game that was begun, its key
    errands: dict[str, str] = {}  # by the id of each unfinished game of a day or a challenge, its key
    # The keys of the rest begin with a game's name and a slash.
    lessons: dict[str, Mark] = {}
    puzzles: dict[str, Try] = {}  # by id, in the order tried
    days: dict[str, Day] = {}  # by date
    stars: dict[str, list[StrictInt]] = {}  # by challenge: which, from 0
    first_wins: dict[str, str] = {}  # by level: the game's id
    reviews: dict[str, Reviewed] = {}  # by the game's id, the latest last
    mistakes: dict[str, Mistake] = {}  # that are yet to be solved, by the game's id and the move


FORMAT = JsonFormat("megawatt-progress", ProgressFile)

Change = Callable[[ProgressFile], dict[str, Any]]  # gives the new values of some fields


def day_key(game: str, day: date) -> str:
    return f"{game}/{day.isoformat()}"


def path_of(profile_id: str) -> Path:
    return (
        home_folder() / "progress.json" if profile_id == FIRST else profiles_folder() / f"{profile_id}.json"
    )


class Progress:
    """Read when made, and written at each change. Nothing here raises: poll `take_warning`.

    A change is a function of the file, and is made to what is on the disk now. So two running copies lose
    nothing of each other's, and one that the disk refuses is made again with the next.
    """

    def __init__(self, profile_id: str = FIRST) -> None:
        self.id, self.path = profile_id, path_of(profile_id)
        self._store = JsonStore(self.path, FORMAT, uses_previous_copy=True)
        self._unsaved: list[Change] = []
        self.file = self._stored = ProgressFile()
        self.refresh()

    def __getitem__(self, key: str) -> Mark:
        return self.file.lessons.get(key, Mark())

    def of_game(self, section: str, game: str) -> dict[str, Any]:
        """That game's entries, by the rest of their keys."""
        entries = ((*key.partition("/"), value) for key, value in getattr(self.file, section).items())
        return {rest: value for named, _, rest, value in entries if named == game}

    # The courses.

    @property
    def was_offered(self) -> bool:
        return self.file.offered

    def note_offer(self) -> None:
        self.set(offered=True)

    def note_step(self, key: str, step: int, moves: Sequence[str] = ()) -> None:
        self.edit("lessons", key, Mark(), step=step, under_way=[*moves])

    def note_done(self, key: str, moves: Sequence[str] = ()) -> None:
        self.edit("lessons", key, Mark(), done=True, step=0, under_way=[], moves=[*moves])

    def note_coached(self, key: str, seed: int) -> None:
        self.put("coached", str(seed), key)

    def is_coached(self, seed: int) -> bool:
        return str(seed) in self.file.coached

    def note_game_over(self, seed: int) -> None:
        if key := self.file.coached.get(str(seed)):
            self.note_done(key)

    # The days.

    def day(self, game: str, day: date) -> Day:
        return self.file.days.get(day_key(game, day), Day())

    def note_day(self, game: str, day: date, **fields: object) -> None:
        self.edit("days", day_key(game, day), Day(), **fields)

    def has_news(self, game: str, today: date) -> bool:
        """Whether the day's games are untried, by somebody who is past the first steps."""
        is_regular = any(self.of_game(section, game) for section in ("first_wins", "puzzles", "stars"))
        return is_regular and not self.day(game, today).is_tried

    # Any change.

    def set(self, **fields: object) -> None:
        self.change(lambda file: fields)

    def put(self, section: str, key: str, value: object) -> None:
        self.change(lambda file: {section: getattr(file, section) | {key: value}})

    def drop(self, section: str, key: str) -> None:
        self.change(lambda file: {section: {k: v for k, v in getattr(file, section).items() if k != key}})

    def edit(self, section: str, key: str, blank: Model, **fields: object) -> None:
        """Changes some fields of an entry, which begins as `blank`."""

        def edited(file: ProgressFile) -> dict[str, Any]:
            entries = getattr(file, section)
            return {section: entries | {key: entries.get(key, blank).model_copy(update=fields)}}

        if (entry := getattr(self.file, section).get(key, blank)).model_copy(update=fields) != entry:
            self.change(edited)

    def change(self, change: Change) -> None:
        from filelock import FileLock  # which the title does without

        self._unsaved.append(change)
        with ExitStack() as held:
            with suppress(OSError):  # if it is not to be had, the write says what is wrong, or goes through
                held.enter_context(FileLock(home_folder() / ".progress.lock", SECONDS_FOR_A_LOCK))
            if self.refresh() and self._store.write(self.file.model_dump(exclude_defaults=True)):
                self._stored, self._unsaved = self.file, []

    def refresh(self) -> bool:
        """Take in what others have saved meanwhile. False if the file must be left alone."""
        stored = self._store.read()
        self.file = self._stored = stored or self._stored
        for change in self._unsaved:
            self.file = self.file.model_copy(update=change(self.file))
        return stored is not None

    def take_warning(self) -> Phrase | None:
        """Why progress cannot be saved, once for each outage."""
        notice = self._store.take_notice("unwritable")
        return notice and notice.problems[0].sentence
