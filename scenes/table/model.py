"""What a table knows. Drawing reads it; input reads it and gives intents."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from itertools import dropwhile, takewhile
from typing import Any, Generic, NamedTuple, TypeVar, cast

from pygame import FRect

from game.core.view import View
from game.core.words import Phrase, is_you
from game.play.client import Client
from game.play.messages import SeenStep
from game.play.seats import Seat
from scenes.table.hand import Hand, Targets
from scenes.table.log import Log, shortened
from scenes.table.story import Line
from scenes.table.timeline import Timeline
from scenes.ui.bubbles import Notice
from scenes.ui.context import UiContext
from scenes.ui.memo import Memo

V = TypeVar("V", bound=View[Any])


class Anchors(NamedTuple):
    """Where a game's layout has left room for what every table shows."""

    prompt: FRect
    log: FRect
    open_log: FRect  # the log at full height, down one side of the window
    coach: FRect  # for hints and tips, which take as much of it as they need, from the top
    undo: FRect
    end: FRect
    hint: tuple[float, float]
    help: tuple[float, float]
    menu: tuple[float, float]
    centre: tuple[float, float]  # for announcements
    aside: FRect | None = None  # for a lesson's card, on a table with no room under the prompt
    strip: FRect | None = None  # for cards that come unasked, if they would hide something in `coach`


class Guidance(NamedTuple):
    """What a hint, a lesson or the review wants the table to show."""

    plan: tuple[Hashable, ...] = ()  # actions to show as ghosts; the first is legal now
    advice: Hashable | None = None  # the move that a lesson is showing, for a sheet to go on with
    headroom: float = 0  # to keep clear under the prompt, if the table can, for a lesson's card
    replies: tuple[tuple[int, tuple[Hashable, ...]], ...] = ()  # what seats would probably do after the plan
    is_faulted: bool = False  # the plan is shown as an error, and not as advice
    hidden: frozenset[str] = frozenset()  # parts of the table that a lesson has yet to bring in
    is_browsed: bool = False  # the arrows move through the game, so no piece comes to the hand unasked


class TableModel(ABC, Generic[V]):
    """The state of a table on screen: the view, the hand, the hover, the animations, and any guidance.

    It is whole once made, and it draws nothing. Each game adds its layout and its choices.
    """

    def __init__(self, ui: UiContext, client: Client, automates: bool = False) -> None:
        self.ui, self.client = ui, client
        self.view = cast(V, client.view)
        self.end_action: Hashable = self.view.parse("end")
        self._against_ending = Memo[Phrase | None]()
        self.hand = Hand(ui, self.targets)
        self.hover: Hashable = None  # the subject, or else the key, of the widget that is hovered or focused
        self.timeline = Timeline(ui)
        self.log = Log(ui, client)
        self.guidance = Guidance()
        self.refused: tuple[Notice | None, Phrase | None] = None, None
        self.automates = automates  # in a real game; a lesson wants every move made by hand
        self.has_gone_back = False  # so nothing is automatic until the player has moved again
        self.hold: Phrase | None = None  # why no move can be sent to the host just now
        self.fixed_viewpoint: int | None = None  # for an onlooker who is not to follow the mover

    # What each game supplies.

    @property
    @abstractmethod
    def anchors(self) -> Anchors: ...

    @abstractmethod
    def targets(self) -> Targets:
        """Where the thing in the hand may legally go."""

    def follow(self, step: SeenStep | None) -> None:
        """Catch up with the client, after one more step or, with None, after any other change."""
        self.view = cast(V, self.client.view)
        self.guidance = self.guidance._replace(plan=(), replies=())

    def guide(self, guidance: Guidance) -> None:
        self.guidance = guidance

    def automatic_action(self) -> Hashable | None:
        """An action that needs no decision."""
        return self.end_action if list(self.view.shortlist()) == [self.end_action] else None

    def waste(self) -> Phrase | None:
        """What ending the turn now would leave unused."""
        return None

    @property
    def does_waste_keep(self) -> bool:
        """Whether what is left unused can still be used in a later turn."""
        return False

    @property
    def render_key(self) -> Hashable:
        """While this stays the same, so does all that lies still on the table."""
        return (
            self.view,
            self.hand.thing,
            self.timeline.all_withheld,
            self.ui.canvas.edition,
            self.guidance.hidden,
        )

    # Whose turn it is.

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.client.seats

    @property
    def seat(self) -> Seat:
        return self.seats[self.view.current_player]

    @property
    def viewpoint(self) -> int:
        """The seat from whose side the table is seen."""
        seats = self.fixed_viewpoint, self.view.seat, self.view.current_player
        return next(seat for seat in seats if seat is not None)

    @property
    def can_act(self) -> bool:
        return self.client.can_act and self.hold is None

    @property
    def is_automated(self) -> bool:
        """Whether `automatic_action` is played without asking."""
        return self.automates and self.ui.settings.auto_end and not self.ui.settings.confirm

    @property
    def coming_action(self) -> Hashable | None:
        """The action that is about to play itself."""
        is_automatic = self.is_automated and self.can_act and not self.has_gone_back
        return self.automatic_action() if is_automatic else None

    @property
    def why_idle(self) -> Phrase | None:
        """Why no control of the game can be used, if none can."""
        if self.can_act:
            return None
        if self.client.is_over or not self.client.plays:
            return Phrase("table.game_over" if self.client.is_over else "table.only_watching")
        return self.hold or Phrase("table.wait_for", name=shortened(self.seat.name))

    @property
    def why_not_end(self) -> Phrase | None:
        """Why the turn cannot be ended. Every frame asks, so the rules are asked once for each view."""
        return self.why_idle or self._against_ending.get(
            self.view, lambda: self.view.why_not(self.end_action)
        )

    def turn_title(self, seat: int) -> str:
        if self.client.own == (seat,) or (seat in self.client.own and is_you(self.seats[seat].name)):
            return self.ui.words("table.your_turn")
        return self.ui.words("table.turn_of", name=shortened(self.seats[seat].name))

    # What is on show.

    def shows(self, part: str) -> bool:
        return part not in self.guidance.hidden

    @property
    def refusal(self) -> Phrase | None:
        """The reason that is being shown to the player."""
        notice, reason = self.refused
        return reason if notice is self.ui.notice else None

    @property
    def log_rect(self) -> FRect:
        return self.anchors.open_log if self.log.is_open else self.anchors.log

    @property
    def hovered_line(self) -> Line | None:
        """The turn or the step of the log whose things are to light up."""
        return self.hover if isinstance(self.hover, Line) else None

    @property
    def is_covered(self) -> bool:
        """Whether the mover holds secrets that others at the screen must not see, nor hear advice on."""
        return False

    def shown_score(self, seat: int) -> int:
        """The seat's score without the points that are still on their way."""
        return self.view.scores[seat] - self.timeline.withheld(("score", seat))

    def steps_while_waiting(self) -> Iterator[SeenStep]:
        """What the others did while the player to move waited, newest first."""
        mover = self.view.current_player
        earlier = dropwhile(lambda step: step.seat == mover, reversed(self.client.steps))
        return takewhile(lambda step: step.seat != mover, earlier)
