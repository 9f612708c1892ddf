"""This window's stay at one table: its link, and what is said of the company there."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from game.net.answers import Room
from game.net.link import Link, News
from game.net.values import ChatLine
from scenes.app.app import App
from scenes.table.log import shortened


class Remark(NamedTuple):
    """The last thing that was said or that happened."""

    what: ChatLine | str
    at: float


class Stay:
    """A link, with its chat and remarks. Its scene polls it in every frame, and takes the other `news`."""

    def __init__(self, app: App, link: Link, *, is_hosted_here: bool = False) -> None:
        self.app, self.link, self.is_hosted_here = app, link, is_hosted_here
        self.news: deque[News] = deque()
        self.is_muted = False
        self.draft = ""  # of a line of chat
        self.has_unread = False
        self.remark: Remark | None = None

    @property
    def room(self) -> Room:
        assert self.link.room
        return self.link.room

    @property
    def why_offline(self) -> str | None:
        return None if self.link.status == "connected" else self.app.words("net.declined.offline")

    def poll(self) -> None:
        link, before = self.link, self.link.room
        if link.arrivals:
            self.app.canvas.outdate()
        for news in link.poll():
            if isinstance(news, ChatLine):
                self._hear(news)
            else:
                self.news.append(news)
        if before and self.room is not before:
            for key, name in _changes(before, self.room):
                self._note(key, name)

    def _hear(self, line: ChatLine) -> None:
        self.has_unread = line.member != self.room.you and not self.is_muted
        if self.has_unread:
            self.app.sounds.play("pawn")
            self.remark = Remark(line, self.app.time)

    def _note(self, key: str, name: str) -> None:
        self.remark = Remark(self.app.words(f"online.news.{key}", name=shortened(name)), self.app.time)
        if key == "knocks" or (key == "came" and self.room.phase == "waiting"):
            self.app.sounds.play("wood")
            self.app.wants_attention = True

    def mark_read(self) -> None:
        self.has_unread, self.remark = False, None

    def seat_status(self, number: int) -> str:
        room, chair = self.room, self.room.seats[number]
        if chair.member is None:
            return "bot" if chair.bot else "free" if room.phase == "waiting" else "left"
        if number in room.own:
            return "here"
        if self.why_offline:
            return "unknown"
        if room.is_away(number):
            return "lent" if chair.is_lent else "away"
        return "host" if room.owner and room.owner.id == chair.member else "connected"


def _changes(before: Room, now: Room) -> Iterator[tuple[str, str]]:
    """What the others have done, each as the key of its words and a name."""
    old, new = ({each.id: each for each in room.members if each.id != room.you} for room in (before, now))
    for number, member in new.items():
        was = old.get(number)
        if member.is_knocking:
            if was is None:
                yield "knocks", member.name
        elif was is None or was.is_knocking:
            yield "watches" if member in now.onlookers else "came", member.name
        elif was.is_connected != member.is_connected and member not in now.onlookers:
            yield "is_back" if member.is_connected else "dropped", member.name
        elif number in now.rematch_votes and number not in before.rematch_votes:
            yield "wants_rematch", member.name
    yield from (("left", each.name) for each in old.values() if each.id not in new and not each.is_knocking)
