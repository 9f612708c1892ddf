"""The people at this computer. A game is credited by the name of its seat."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple
from uuid import uuid4

from game.core.words import Phrase
from game.play.seating import LONGEST_NAME, as_read, distinct, is_typed, tidied
from game.play.seats import Seat
from game.storage.home import profiles_folder
from game.storage.progress import FIRST, Progress

MOST_PROFILES = 12
FILE = re.compile(r"(\w+)\.json(\.bak)?")


class Credits(NamedTuple):
    """The rule by which a seat is credited to a profile."""

    by_name: dict[str, str]  # profiles' ids, by a name as it reads
    takes_strangers: bool  # the first profile has no name yet, so all solo games are its own

    def owner(self, seats: Sequence[Seat], number: int) -> str | None:
        seat, is_solo = seats[number], sum(each.bot is None for each in seats) == 1
        if seat.bot:
            return None
        if (owner := self.by_name.get(as_read(seat.name))) is not None:
            return owner
        return FIRST if is_solo and (self.takes_strangers or not is_typed(seat.name, None)) else None


class Profiles:
    """All the profiles, read when made. A deleted one keeps its file, so that it can be brought back."""

    def __init__(self, at_hand: Progress | None = None) -> None:
        """The one `at_hand` is not read again: a keen player's file takes as long as a page to draw."""
        ids: list[str] = []
        with suppress(OSError):
            # A damaged file is set aside, and then only its previous copy is left.
            found = (FILE.fullmatch(path.name) for path in profiles_folder().iterdir())
            ids = sorted({each[1] for each in found if each})
        self.every = [at_hand if at_hand and at_hand.id == each else Progress(each) for each in (FIRST, *ids)]

    @property
    def present(self) -> list[Progress]:
        """The first, and then by name. There is always one."""
        first, *others = self.every
        others = sorted((each for each in others if each.file.name), key=lambda each: as_read(each.file.name))
        return [each for each in (first, *others) if not each.file.deleted] or [first]

    @property
    def deleted(self) -> list[Progress]:
        """The last to be deleted comes last."""
        gone = (each for each in self.every if each.file.deleted and each not in self.present)
        return sorted(gone, key=lambda each: each.file.deleted)

    def find(self, profile_id: str | None) -> Progress | None:
        return next((each for each in self.present if each.id == profile_id), None)

    def chosen(self, profile_id: str) -> Progress:
        return self.find(profile_id) or self.present[0]

    @property
    def credits(self) -> Credits:
        """A name in use counts before a former one, and that before a deleted profile's."""
        names = [
            *((name, each.id) for each in self.deleted for name in (*each.file.former_names, each.file.name)),
            *((name, each.id) for each in self.present for name in each.file.former_names),
            *((each.file.name, each.id) for each in self.present),
        ]
        return Credits({as_read(name): owner for name, owner in names if name}, not self.every[0].file.name)

    def owner(self, seats: Sequence[Seat], number: int) -> Progress | None:
        return self.find(self.credits.owner(seats, number))

    # Changes.

    def why_not(self, name: str, profile: Progress | None = None) -> Phrase | None:
        """Why that profile, or a new one, cannot have that name."""
        if not (name := _fitted(name)) or not is_typed(name, None):
            return Phrase("solo.profiles.no_name")
        if any(as_read(each.file.name) == as_read(name) for each in self.present if each is not profile):
            return Phrase("solo.profiles.taken", name=name)
        return None

    def add(self, name: str) -> Progress:
        faces = {each.file.face for each in self.present}
        self.every.append(profile := Progress(uuid4().hex[:12]))
        profile.set(name=_fitted(name), face=min(set(range(len(faces) + 1)) - faces))
        return profile

    def rename(self, profile: Progress, name: str, also_known_as: Iterable[str] = ()) -> None:
        """Its games go with it, by the names that it has had."""
        former = dict.fromkeys([*profile.file.former_names, *also_known_as, profile.file.name])
        profile.set(
            name=(name := _fitted(name)), former_names=[each for each in former if each not in ("", name)]
        )

    def delete(self, profile: Progress) -> None:
        profile.set(deleted=1 + max(each.file.deleted for each in self.every))

    def bring_back(self, profile: Progress) -> None:
        """It gets a number if its name has been taken meanwhile."""
        name = profile.file.name and distinct(profile.file.name, [each.file.name for each in self.present])
        profile.set(deleted=0, name=name)


def _fitted(name: str) -> str:
    return tidied(name)[:LONGEST_NAME].rstrip()
