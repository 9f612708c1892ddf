"""Showing updates that were made elsewhere, at a pace that can be followed."""

from collections.abc import Hashable
from dataclasses import replace

from game.play.client import Client
from game.play.messages import HandOver, Rename, Resign, Update
from game.play.secrecy import Access

MOST_BEHIND = 80  # updates; a table that has more to show jumps to the last


class Relay:
    """It stands for a distant host: each of the others' steps in the `source`'s inbox is `due` in its turn.

    The table has a client of its own, which gets the steps as they are played, and all else at once.
    """

    def __init__(self, source: Client) -> None:
        self._source = source
        self._shown = Client(source.box, self._whole(), plays=source.plays, sees_all=source.sees_all)

    def connect(self, access: Access) -> Client:
        """The distant host has decided the access."""
        return self._shown

    @property
    def newest(self) -> Update:
        """Whether or not it has been shown."""
        return self._source.inbox[-1] if self._source.inbox else self._source.latest

    def movers(self, steps: range) -> list[int]:
        """Who made each of these steps, by the newest history that the host has sent."""
        histories = [each.history for each in self._source.inbox if each.history is not None]
        return [step.seat for step in [self._source.steps, *histories][-1][steps.start : steps.stop]]

    def due(self) -> Hashable | None:
        inbox = self._source.inbox
        return inbox[0].step.action if inbox and inbox[0].step else None

    def play(self, action: Hashable) -> None:
        self._pass_one()

    def poll(self) -> None:
        source = self._source
        while self._shown.outbox:
            revision, request = self._shown.outbox.popleft()
            is_timeless = isinstance(request, Rename | HandOver | Resign)  # meant whatever has been played
            source.outbox.append((self.newest.revision if is_timeless else revision, request))
        if len(source.inbox) > MOST_BEHIND:
            while source.advance():
                pass
            self._shown.inbox.append(self._whole())
        while source.inbox and ((step := source.inbox[0].step) is None or step.seat in source.latest.own):
            self._pass_one()

    def close(self) -> None:
        """The line is not the relay's to close."""

    def _pass_one(self) -> None:
        if update := self._source.advance():
            self._shown.inbox.append(update)

    def _whole(self) -> Update:
        return replace(self._source.latest, step=None, history=tuple(self._source.steps))
