"""One screen's side of a match."""

from collections import deque
from typing import Any

from game.core.box import Box
from game.core.view import View
from game.play.messages import Note, Request, SeenStep, Update, seats_at
from game.play.result import GameResult
from game.play.seats import Seat


class Client:
    """All that a screen gets: the seats, the box, a view, the steps as its seats may see them, the result.

    It knows no host. Requests wait in `outbox` and updates in `inbox`, for whatever carries them.
    """

    def __init__(self, box: Box, first: Update, *, plays: bool, sees_all: bool) -> None:
        self.box, self.latest = box, first
        self.plays = plays  # or else it only watches
        self.sees_all = sees_all  # in a finished game: its view and its steps have nothing taken out
        self.steps: list[SeenStep] = list(first.history or ())
        self.inbox: deque[Update] = deque()
        self.outbox: deque[tuple[int, Request]] = deque()  # each with the revision that it was made at

    def send(self, request: Request) -> None:
        self.outbox.append((self.latest.revision, request))

    def advance(self) -> Update | None:
        """Take in the next update. One at a time, so that a table can show every step."""
        if not self.inbox:
            return None
        self.latest = update = self.inbox.popleft()
        if update.history is not None:
            self.steps = list(update.history)
        elif update.step:
            self.steps.append(update.step)
        return update

    @property
    def view(self) -> View[Any]:
        return self.latest.view

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.latest.seats

    def seats_at(self, step: int) -> tuple[Seat, ...]:
        return seats_at(step, self.seats, self.latest.departures)

    @property
    def own(self) -> tuple[int, ...]:
        return self.latest.own

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def notes(self) -> tuple[Note, ...]:
        return self.latest.notes

    @property
    def resigned(self) -> tuple[int, ...]:
        return self.latest.resigned

    @property
    def result(self) -> GameResult | None:
        return self.latest.result

    @property
    def is_over(self) -> bool:
        return self.latest.result is not None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.latest.result.winners if self.latest.result else ()

    @property
    def can_act(self) -> bool:
        return self.view.current_player in self.own and not self.is_over
