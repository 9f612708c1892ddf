"""The table of Gizmos: it holds the parts of the screen together."""

from collections.abc import Hashable

import pygame as pg

from game.core.chance import Chance
from game.core.words import Phrase
from game.events import Event
from game.gizmos.actions import End, Return, Use
from game.gizmos.cards import LEVELS, Energy
from game.gizmos.view import GizmosView
from game.play.client import Client
from game.play.messages import SeenStep
from scenes.app.scene import Scene
from scenes.gizmos.animation import preparation
from scenes.gizmos.animation.motion import Motion
from scenes.gizmos.draw import hand, seats, table
from scenes.gizmos.input import pointing, widgets
from scenes.gizmos.input.gestures import Gestures
from scenes.gizmos.model.choices import Choices, HeldSphere, said
from scenes.gizmos.model.layout import Layout, layout_for
from scenes.gizmos.model.places import Places
from scenes.gizmos.model.research import ResearchTray
from scenes.gizmos.model.row import ShownRow
from scenes.gizmos.model.traces import Traces, causes, longest_chain
from scenes.gizmos.sheets.reference import ReferenceSheet
from scenes.gizmos.text import log, prompt
from scenes.table.hand import Targets
from scenes.table.legacy import Table, parts_of
from scenes.table.model import Anchors
from scenes.table.timeline import Pose
from scenes.ui.context import UiContext
from scenes.ui.controls import ARROWS
from scenes.ui.widgets import Widget
from sprites.render.canvas import Canvas


class GizmosTable(Table[GizmosView]):
    ambience = "workshop"
    draw_portrait = staticmethod(seats.draw_portrait)

    def __init__(self, ui: UiContext, client: Client, automates: bool) -> None:
        super().__init__(ui, client, automates)
        self.gestures = Gestures(self)
        self.research = ResearchTray(self)
        self._motion = Motion(self)
        self._places: Places | None = None
        self.shown_row = ShownRow()
        self.longest_chain = 0
        self.follow(None)

    @property
    def row(self) -> tuple[Energy, ...]:
        return self.shown_row.spheres

    @property
    def render_key(self) -> Hashable:
        return super().render_key, self.hand.by_keyboard, self.hand.is_dragging

    @property
    def is_going_on(self) -> bool:
        """Whether a gizmo is about to go off by itself, or researched cards to go back."""
        return isinstance(self.coming_action, Use | Return)

    @property
    def layout(self) -> Layout:
        return layout_for(self.app.canvas.rect.size, self.view.players, *self._box)

    @property
    def anchors(self) -> Anchors:
        return self.layout.anchors

    @property
    def places(self) -> Places:
        if self._places is None or self._places.layout is not self.layout:
            self._places = Places(self.layout, self.view, self.owner, self.research.order)
        return self._places

    @property
    def owner(self) -> int:
        """Whose lab is the large one."""
        return self.view.current_player if self.view.seat is None else self.view.seat

    @property
    def watched_card(self) -> str | None:
        kind, _, card = (self.attention or "").partition(":")
        is_hidden = self.research.is_covered and card in self.research.order
        return card if kind in ("card", "gizmo") and card in self.places.slots and not is_hidden else None

    @property
    def is_pointer_resting(self) -> bool:
        """It has not moved since the last click, so it is over a card only by chance."""
        return not self.app.is_pointing and not self.hand.by_keyboard

    def is_moving(self, seat: int) -> bool:
        return seat == self.view.current_player and not self.client.is_over

    def may(self, action: Hashable) -> bool:
        return self.can_act and self.choices.why_not(action) is None

    def spheres_shown(self, seat: int, energy: Energy) -> int:
        """Without those that are still on their way."""
        held = self.places.seats[seat].player.spheres[energy]
        return max(0, held - self.timeline.withheld(("sphere", seat, energy)))

    # Following the match.

    def follow(self, step: SeenStep | None) -> None:
        if step is None:
            self.research.forget()
        super().follow(step)
        components = self.view.components
        self._box = tuple(components.levels[level].display for level in LEVELS), components.row
        self.research.follow()
        self._places = None
        self.choices = Choices(self.view)
        self.traces = Traces(step for step in self.steps_while_waiting() if step.seat != self.owner)
        self.causes = causes(self.client.steps)
        is_in_chain = self.choices.turn.stage == "chain"
        self.is_chain_spent = (
            is_in_chain
            and not any(self.view.imagine(Chance(0)).legal_actions()[1:])
            and self.view.imagine(Chance(0)).why_not(End()) is None
        )
        self.longest_chain = max(self.longest_chain, len(self.choices.turn.used))
        preparation.for_move(self)

    def after_jump(self) -> None:
        self.gestures.is_running_chain = False
        self.shown_row.jump(len(self.client.steps), self.view.row)
        self.longest_chain = longest_chain(self.client.steps)
        preparation.for_game(self)

    def before_step(self, step: SeenStep) -> None:
        held = self.hand.thing
        self.shown_row.follow(
            len(self.client.steps), step, held.place if isinstance(held, HeldSphere) else None
        )
        if isinstance(step.action, Use):
            self.gestures.went_off[step.action.card] = self.app.time
        if step.ends_turn and not self.is_chain_spent:  # the chain is cut short
            self._motion.end_chain(self.choices.turn.used)

    def after_step(self, step: SeenStep) -> None:
        if self.can_act and (reason := prompt.why_chain_stops(self)):
            self._motion.explain(reason)
        if self.is_chain_spent:
            self._motion.end_chain(self.choices.turn.used)

    def animate(self, event: Event) -> None:
        self._motion.animate(event)

    def update(self, seconds: float) -> None:
        self.gestures.update()

    # Input.

    def describe_widgets(self) -> list[Widget]:
        return widgets.widgets(self)

    def automatic_action(self) -> Hashable | None:
        if self.choices.turn.stage == "return":
            return None if self.research.wants_order else Return()
        return Use(gizmo) if (gizmo := self.choices.foregone) else super().automatic_action()

    def handle(self, event: pg.Event) -> bool:
        return self.gestures.handle(event)

    def intercept(self, event: pg.Event) -> bool:
        """The arrows exchange a held card for its neighbour."""
        if event.type == pg.KEYDOWN and event.key in ARROWS and self.gestures.browse(ARROWS[event.key]):
            self.hand.by_keyboard = True
            return True
        return False

    def interrupt(self) -> None:
        self.gestures.is_running_chain = False

    def targets(self) -> Targets:
        return self.gestures.targets()

    def drop(self) -> None:
        self.gestures.drop()

    def glide_back(self) -> None:
        self._motion.glide_back()

    def reorder(self, card: str, place: int) -> None:
        before = {slot.card.id: slot.pose for slot in self.places.tray} | {card: Pose(self.hand.at.copy())}
        self.research.move(card, place)
        self._places = None
        self.hand.empty()
        self._motion.reorder(before)

    # Pointing.

    def gesture_for(self, action: Hashable) -> tuple[str, str | None]:
        return pointing.gesture_for(self, action)

    def key_for(self, action: Hashable) -> int | None:
        return pointing.key_for(self, action)

    # Words.

    def say(self, key: str, /, **values: object) -> str:
        return self.app.words.say(said(key, **values))

    def instruction(self) -> str:
        return prompt.instruction(self)

    def waste(self) -> Phrase | None:
        return said("loss.end", count=len(self.choices.usable)) if self.choices.usable else None

    def reference(self) -> Scene:
        return ReferenceSheet(self.app, self.view.components)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        table.draw_table(canvas, self)

    def draw_hand(self, canvas: Canvas) -> None:
        hand.draw_hand(canvas, self)

    def draw_cause(self, canvas: Canvas, reason: Phrase) -> None:
        hand.draw_cause(canvas, self, reason)


PARTS = parts_of(GizmosTable, pointing, lambda client, event: log.describe(event, client.view.cards))
