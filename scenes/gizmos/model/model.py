"""What the table of Gizmos knows."""

from collections.abc import Hashable
from functools import cache, partial
from typing import Literal

from pygame import FRect, Vector2

from game.core.words import Phrase
from game.gizmos.actions import Research, Return, Use
from game.gizmos.cards import LEVELS, Energy
from game.gizmos.view import GizmosView
from game.play.client import Client
from game.play.messages import SeenStep
from scenes.gizmos.model import counting
from scenes.gizmos.model.choices import Choices, said
from scenes.gizmos.model.layout import Layout, layout_for
from scenes.gizmos.model.places import Places
from scenes.gizmos.model.research import ResearchTray
from scenes.gizmos.model.row import ShownRow
from scenes.gizmos.model.things import LabOf, RowSphere, TableCard, UnseenOf
from scenes.gizmos.model.traces import Traces, causes, longest_chain
from scenes.table.hand import Targets
from scenes.table.model import Anchors, Guidance, TableModel
from scenes.ui.context import UiContext

Zone = Literal["lab", "archive", "ring"]  # a card dropped on the ring asks how to pay for it

SECONDS_BEFORE_PEEK = 0.3  # so that the pointer can cross a rival or a deck on its way


class GizmosModel(TableModel[GizmosView]):
    """The state of a Gizmos table on screen: what may be done, where all lies, and the research in hand."""

    def __init__(self, ui: UiContext, client: Client, automates: bool = False) -> None:
        super().__init__(ui, client, automates)
        components = self.view.components
        self._box = tuple(components.levels[level].display for level in LEVELS), components.row
        self.shown_row = ShownRow()
        self.went_off: dict[str, float] = {}  # when each gizmo last did
        self.paying: str | None = None  # the card whose payment is being chosen
        self.dwelling: tuple[LabOf | UnseenOf | None, float] = None, 0  # on what, and for how many seconds
        self.prepared_for: object = None  # the size at which the pictures of any turn were asked for
        self.follow(None)

    def follow(self, step: SeenStep | None) -> None:
        super().follow(step)
        self.ui.canvas.outdate()  # the table's layers depend on their pieces, not on the view
        steps, held = self.client.steps, self.hand.thing
        if step is None:
            self.research = ResearchTray()
            self.is_running_chain = False  # the harmless gizmos were asked to go off
            self.longest_chain = longest_chain(steps)
            self.shown_row.jump(len(steps), self.view.row)
        else:
            self.shown_row.follow(len(steps), step, held.place if isinstance(held, RowSphere) else None)
            if isinstance(step.action, Use):
                self.went_off[step.action.card] = self.ui.time
        self.research.follow(self.view)
        self.choices = Choices(self.view)
        self.traces = Traces(step for step in self.steps_while_waiting() if step.seat != self.viewpoint)
        self.prices = counting.prices(self.view, self.viewpoint)
        self.threats = counting.threats(self.view, self.viewpoint)
        self.piles = cache(partial(counting.piles, self.view, eyes=self._eyes))
        self.causes = causes(steps)
        self.longest_chain = max(self.longest_chain, len(self.choices.turn.used))
        self._places: Places | None = None

    @property
    def render_key(self) -> Hashable:
        return super().render_key, self.hand.by_keyboard, self.hand.is_dragging, self.paying, self.seats

    def say(self, key: str, /, **values: object) -> str:
        return self.ui.words.say(said(key, **values))

    # Where things lie.

    @property
    def layout(self) -> Layout:
        return layout_for(self.ui.canvas.table.size, self.view.players, *self._box)

    @property
    def anchors(self) -> Anchors:
        return self.layout.anchors_with_desk_taken if self.is_desk_taken else self.layout.anchors

    @property
    def is_desk_taken(self) -> bool:
        """Whether a research or a payment lies there, which nothing that opens by itself may cover."""
        return bool(self.research.order or self.paying)

    @property
    def places(self) -> Places:
        layout, order = self.layout, self.research.order
        if self._places is None or self._places.layout is not layout or self._places.researched != order:
            hidden = self.guidance.hidden
            self._places = Places(layout, self.view, self.viewpoint, order, self.threats, hidden)
        return self._places

    def guide(self, guidance: Guidance) -> None:
        if guidance.hidden != self.guidance.hidden:
            self._places = None
        super().guide(guidance)

    # What is on show.

    @property
    def row(self) -> tuple[Energy, ...]:
        return self.shown_row.spheres

    @property
    def _is_shared(self) -> bool:
        """Whether friends play at this one screen."""
        return len(self.client.own) > 1

    @property
    def _eyes(self) -> counting.Eyes:
        return "all" if self.client.sees_all else "public" if self._is_shared else "own"

    @property
    def is_covered(self) -> bool:
        """Whether researched cards lie face down, as friends share the screen and nobody has asked."""
        return bool(self.research.order) and self._is_shared and not self.research.is_asked_for

    @property
    def watched_card(self) -> str | None:
        card = self.hover.card if isinstance(self.hover, TableCard) else None
        is_hidden = self.is_covered and card in self.research.order
        return card if card in self.places.slots and not is_hidden else None

    @property
    def peek(self) -> LabOf | UnseenOf | None:
        """What is shown in full, since the player has dwelt on it."""
        thing, seconds = self.dwelling
        has_room = not (isinstance(thing, UnseenOf) and self.is_desk_taken)
        return thing if has_room and seconds >= SECONDS_BEFORE_PEEK else None

    @property
    def peek_age(self) -> float:
        return self.dwelling[1] - SECONDS_BEFORE_PEEK

    def is_moving(self, seat: int) -> bool:
        return seat == self.view.current_player and not self.client.is_over

    def spheres_shown(self, seat: int, energy: Energy) -> int:
        """A seat's spheres of one colour, without those that are still on their way."""
        held = self.places.seats[seat].player.spheres[energy]
        return max(0, held - self.timeline.withheld(("sphere", seat, energy)))

    # What may be done.

    def may(self, action: Hashable) -> bool:
        return self.can_act and self.choices.why_not(action) is None

    def shows_deck(self, level: int) -> bool:
        return self.shows("decks") and self.shows(f"level:{level}")

    def offers_research(self, level: int) -> bool:
        return self.shows_deck(level) and self.may(Research(level))

    def automatic_action(self) -> Hashable | None:
        if self.choices.turn.stage == "return":
            return None if self.research.wants_order else Return()
        return Use(gizmo) if (gizmo := self.choices.obvious_gizmo) else super().automatic_action()

    @property
    def is_going_on(self) -> bool:
        """Whether a gizmo is about to go off by itself, or researched cards to go back."""
        return isinstance(self.coming_action, Use | Return)

    def waste(self) -> Phrase | None:
        return said("loss.end", count=len(self.choices.usable)) if self.choices.usable else None

    def is_to_return(self, card: str) -> bool:
        """Whether the card is one of those that wait to go back under their deck."""
        return self.choices.turn.stage == "return" and card in self.research.order

    @property
    def is_reordering(self) -> bool:
        return isinstance(self.hand.thing, TableCard) and self.is_to_return(self.hand.thing.card)

    def zones(self) -> dict[Zone, FRect]:
        """The parts of the lab where the thing in the hand may legally go."""
        lab, choices = self.places.lab, self.choices
        match self.hand.thing:
            case RowSphere():
                return {"ring": lab.ring}
            case TableCard(card):
                offered: list[tuple[Zone, FRect, bool]] = [
                    ("lab", lab.bench, card in choices.buildable),
                    ("archive", lab.drawer, card in choices.fileable),
                    ("ring", lab.ring, choices.has_other_payments(card)),
                ]
                return {zone: rect for zone, rect, is_open in offered if is_open}
        return {}

    def targets(self) -> Targets:
        if self.is_reordering:
            return {place: slot.pose.at for place, slot in enumerate(self.places.tray)}
        # Whole numbers, so that of two targets the keyboard begins on the first.
        return {zone: Vector2(round(r.centerx), round(r.centery)) for zone, r in self.zones().items()}
