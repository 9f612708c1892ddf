"""A game's challenges in order: those that are shipped, and then the user's own."""

from functools import cache
from typing import NamedTuple

from game.career.challenges import SHIPPED, Challenge, read_challenge
from game.lessons.course import Flawed, files_in, own_files, read_or_note
from game.storage.home import challenges_folder
from game.storage.progress import Progress

OPEN_AHEAD = 2  # challenges with no star that can be played, so that no single one bars the way

_shipped = cache(read_challenge)


class Stop(NamedTuple):
    key: str  # for its stars
    challenge: Challenge
    is_own: bool = False

    @property
    def most_stars(self) -> int:
        return len(self.challenge.brief.stars)


class Trail:
    def __init__(self, game: str) -> None:
        self.flawed: list[Flawed] = []
        self.stops = [
            Stop(f"{game}/{path.stem}", _shipped(path)) for path in files_in(SHIPPED / game, self.flawed)
        ]
        for path in own_files(challenges_folder(), game, self.flawed):
            if challenge := read_or_note(path, read_challenge, self.flawed):
                self.stops.append(Stop(f"{game}/own/{path.stem}", challenge, is_own=True))

    def find(self, key: str) -> Stop | None:
        return next((stop for stop in self.stops if stop.key == key), None)

    def is_open(self, stop: Stop, progress: Progress) -> bool:
        earlier = self.stops[: self.stops.index(stop)]
        unfinished = sum(not progress.file.stars.get(each.key) for each in earlier)
        return stop.is_own or unfinished < OPEN_AHEAD or stop.key in progress.file.stars

    def next_number(self, progress: Progress) -> int:
        """The first challenge with no star, or else the first that lacks any."""
        earned = [len(progress.file.stars.get(stop.key, ())) for stop in self.stops]
        return min(range(len(earned)), key=lambda n: (earned[n] > 0, earned[n] >= self.stops[n].most_stars))
