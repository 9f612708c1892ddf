"""Turning what is picked up, dropped, clicked or typed into actions."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, Literal

import pygame as pg
from pygame import FRect, Vector2

from game.gizmos.actions import Build, File, Pick, Use
from scenes.app.dialog import Question
from scenes.gizmos.model.choices import HeldCard, HeldSphere, said
from scenes.gizmos.sheets.payment import PaymentSheet
from scenes.table.hand import Targets
from scenes.ui.controls import next_along

if TYPE_CHECKING:
    from scenes.gizmos.model.model import GizmosTable

Zone = Literal["lab", "archive", "ring"]  # a card dropped on the ring asks how to pay for it

ZONE_KEYS: dict[Zone, int] = {"lab": pg.K_b, "archive": pg.K_f, "ring": pg.K_p}
ROW_KEYS = range(pg.K_1, pg.K_9 + 1)
OVERTAKEN = 4  # seconds in which a click may still be meant for a gizmo that went off by itself


class Gestures:
    def __init__(self, table: "GizmosTable") -> None:
        self._table = table
        self.is_running_chain = False
        self.went_off: dict[str, float] = {}  # when each gizmo last did

    # Picking up.

    def take_sphere(self, index: int) -> None:
        table = self._table
        home, pick = table.places.in_row(index), Pick(table.row[index])
        is_rolling = table.timeline.withheld(("closing",)) and table.shown_row.has_changed_at(index)
        if is_rolling and table.can_act and not table.hand.by_keyboard:
            table.timeline.hurry()  # there is no telling which of two colours was meant
            return
        if table.can_act and (gizmo := table.choices.waiting_pick):
            table.attempt(Use(gizmo), home)
            if gizmo == table.choices.waiting_pick:  # a lesson may refuse it
                return
        if not self._is_refused(pick, home):
            table.take(HeldSphere(index), home)
            if table.hand.by_keyboard:
                table.attempt(pick, home)

    def take_card(self, card: str) -> None:
        table = self._table
        home, build = table.places.slots[card].rect, table.choices.proposal(card)
        # One reason against both uses means that this is no moment for cards.
        is_pointless = table.choices.why_not(build) == table.choices.why_not(File(card))
        if self._is_reordering(card) or not (is_pointless and self._is_refused(build, home)):
            table.take(HeldCard(card), home)

    def browse(self, direction: tuple[int, int]) -> bool:
        """Exchange a held card for the next useful one that way. False if the arrows have another job."""
        table = self._table
        if not isinstance(table.hand.thing, HeldCard) or self.is_reordering:
            return False
        places = {card: table.places.slots[card].rect.center for card in self._useful_cards()}
        if card := next_along(places, table.hand.home.center, direction):
            self.take_card(card)
        return True

    # Aiming.

    def zones(self) -> dict[Zone, FRect]:
        """Where the thing in the hand may legally go."""
        table, lab = self._table, self._table.places.lab
        match table.hand.thing:
            case HeldSphere():
                return {"ring": lab.ring}
            case HeldCard(card):
                offered: list[tuple[Zone, FRect, bool]] = [
                    ("lab", lab.bench, card in table.choices.buildable),
                    ("archive", lab.drawer, card in table.choices.fileable),
                    ("ring", lab.ring, table.choices.has_other_payments(card)),
                ]
                return {zone: rect for zone, rect, is_open in offered if is_open}
        return {}

    def targets(self) -> Targets:
        if self.is_reordering:
            return {place: slot.pose.at for place, slot in enumerate(self._table.places.tray)}
        # Whole numbers, so that of two targets the keyboard begins on the first.
        return {zone: Vector2(round(r.centerx), round(r.centery)) for zone, r in self.zones().items()}

    @property
    def zone(self) -> Zone | None:
        """What the hand is over, legal or not."""
        lab, at = self._table.places.lab, self._table.hand.at
        if not lab.rect.collidepoint(at):
            return None
        if lab.headings["file"].collidepoint(at):  # whoever aims at that word means it
            return "archive"
        return "ring" if at.x < lab.bench.left else "archive" if at.x >= lab.drawer.left else "lab"

    @property
    def is_reordering(self) -> bool:
        held = self._table.hand.thing
        return isinstance(held, HeldCard) and self._is_reordering(held.card)

    @property
    def place_in_tray(self) -> int | None:
        table = self._table
        if not table.layout.tray.collidepoint(table.hand.at):
            return None
        distances = [slot.pose.at.distance_to(table.hand.at) for slot in table.places.tray]
        return distances.index(min(distances))

    @property
    def intent(self) -> Pick | File | Build | None:
        """The action, legal or not, that the player is aiming at or looking at."""
        table = self._table
        match table.hand.thing:
            case HeldSphere(index):
                return Pick(table.row[index])
            case HeldCard(card) if self.zone and not self.is_reordering:
                return self._action(card, self.zone)
            case None if table.watched_card in table.choices.buildable:
                return table.choices.proposal(table.watched_card)
            case None:
                row = {f"row:{index}": Pick(energy) for index, energy in enumerate(table.row)}
                return row.get(table.attention or "")
        return None

    # Letting go.

    def drop(self) -> None:
        table = self._table
        match table.hand.thing:
            case HeldCard(card) if self.is_reordering and (place := self.place_in_tray) is not None:
                table.reorder(card, place)
            case HeldSphere(index) if self.zone:
                table.attempt(Pick(table.row[index]))
            case HeldCard(card) if zone := self.zone:
                self._send(card, zone)
            case _ if table.hand.home.collidepoint(table.hand.at) and not table.hand.by_keyboard:
                table.put_back()
            case held:
                kind = "sphere" if isinstance(held, HeldSphere) else "order" if self.is_reordering else "card"
                table.refuse(said(f"astray.{kind}"))

    def _action(self, card: str, zone: Zone) -> File | Build:
        is_archived = card in self._table.places.lab.player.archive
        return File(card) if zone == "archive" and not is_archived else self._table.choices.proposal(card)

    def _send(self, card: str, zone: Zone, beside: FRect | None = None) -> None:
        table, action = self._table, self._action(card, zone)
        if zone == "archive" and isinstance(action, Build):
            table.put_back()
        elif isinstance(action, Build) and (
            table.choices.has_other_payments(card)
            if zone == "ring"
            else table.choices.is_payment_a_choice(card)
        ):
            table.app.push(PaymentSheet(table, card))
        else:
            table.attempt(action, beside)

    def _ask_how_to_pay(self, card: str) -> None:
        """Asking never builds by itself, even if there is only one way."""
        table = self._table
        if not self._is_refused(table.choices.proposal(card), table.places.slots[card].rect):
            table.app.push(PaymentSheet(table, card))

    # Clicks.

    def press(self, action: Hashable, beside: FRect) -> None:
        """Attempt an action, after a warning if it would waste some of a gizmo."""
        table = self._table
        if self._is_refused(action, beside):
            return
        attempt = partial(table.attempt, action, beside)
        if loss := table.choices.loss(action):
            key = "ask_use" if isinstance(action, Use) else "ask_skip"
            table.app.push(Question(table.app, f"gizmos_table.{key}", attempt, loss=loss))
        else:
            attempt()

    def use(self, gizmo: str, beside: FRect) -> None:
        table = self._table
        is_overtaken = gizmo in self.went_off and table.app.time - self.went_off[gizmo] < OVERTAKEN
        if table.may(Use(gizmo)) or not (is_overtaken or gizmo == table.choices.turn.in_use):
            self.press(Use(gizmo), beside)

    def run_chain(self) -> None:
        self.is_running_chain = True

    def update(self) -> None:
        """Harmless gizmos go off one after another, so that each can be seen."""
        table = self._table
        self.is_running_chain &= bool(table.choices.harmless)
        if self.is_running_chain and not table.timeline.is_busy:
            gizmo = table.choices.harmless[0]
            table.attempt(Use(gizmo))
            self.is_running_chain = gizmo not in table.choices.harmless  # a lesson may refuse it

    def handle(self, event: pg.Event) -> bool:
        table, held = self._table, self._table.hand.thing
        if event.type == pg.KEYDOWN:
            return self._key(event.key)
        if event.type == pg.MOUSEBUTTONUP and isinstance(held, HeldSphere) and not table.hand.is_dragging:
            table.attempt(Pick(table.row[held.place]))  # a click on a sphere is enough
            return True
        if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_RIGHT and held is None:
            for card in self._within_reach():
                if table.places.slots[card].rect.collidepoint(event.pos):
                    self._ask_how_to_pay(card)
                    return True
        return False

    # Keys.

    def _key(self, key: int) -> bool:
        table, held = self._table, self._table.hand.thing
        card = held.card if isinstance(held, HeldCard) else table.watched_card
        zone = next((zone for zone, its_key in ZONE_KEYS.items() if its_key == key), None)
        if key in ROW_KEYS[: len(table.row)]:
            table.put_back()
            table.hand.by_keyboard = True
            self.take_sphere(ROW_KEYS.index(key))
        elif key == pg.K_c and (following := self.next_card()):
            self.take_card(following)
        elif zone == "ring" and card in self._within_reach():
            self._ask_how_to_pay(card)
        elif zone and card in self._within_reach():
            self._send(card, zone, table.places.slots[card].rect)
        else:
            return False
        return True

    def next_card(self) -> str | None:
        """The one that C takes. It goes round those of any use, and first those that can be built."""
        choices, held = self._table.choices, self._table.hand.thing
        cards = sorted(self._useful_cards(), key=lambda card: card not in choices.buildable)
        after = cards.index(held.card) + 1 if isinstance(held, HeldCard) and held.card in cards else 0
        return cards[after % len(cards)] if cards else None

    def _useful_cards(self) -> list[str]:
        useful = self._table.choices.buildable | self._table.choices.fileable
        return [card for card in self._within_reach() if card in useful or self._is_reordering(card)]

    def _within_reach(self) -> list[str]:
        table, places = self._table, self._table.places
        offered = [] if table.research.is_covered else places.tray or places.display
        return [slot.card.id for slot in (*offered, *places.lab.archive)]

    def _is_reordering(self, card: str) -> bool:
        return self._table.choices.turn.stage == "return" and card in self._table.research.order

    def _is_refused(self, action: Hashable, beside: FRect) -> bool:
        """If it cannot be done, says why."""
        table = self._table
        if table.why_idle:
            table.app.refuse(table.app.words.say(table.why_idle), beside)
        elif reason := table.choices.why_not(action):
            table.refuse(reason, beside)
        return not table.may(action)
