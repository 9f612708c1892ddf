"""A research in progress: whether its cards show, the order that they will go back in, and its tray."""

from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.gizmos.actions import Return
from scenes.gizmos.draw.cards import draw_cards
from scenes.table.announcements import draw_tag
from scenes.table.log import shortened
from scenes.ui.boxes import around, part
from sprites.gizmos.cards.faces import card_back
from sprites.gizmos.icons import icon
from sprites.gizmos.table.furniture import lab_mat
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Style, write

if TYPE_CHECKING:
    from scenes.gizmos.model.model import GizmosTable

MOST_FANNED = 8
THIN_DECK = 4  # under fewer cards than this, the order of those put back soon matters
BUTTON_SIZE = 380, 56


class ResearchTray:
    def __init__(self, table: "GizmosTable") -> None:
        self._table = table
        self.order: list[str] = []  # empty unless the viewer is researching
        self.wants_order = False  # or else the cards that are left may go back by themselves
        self._is_asked_for = False

    @property
    def is_covered(self) -> bool:
        return bool(self.order) and len(self._table.client.people) > 1 and not self._is_asked_for

    @property
    def button(self) -> FRect:
        tray = self._table.layout.tray
        return around((tray.centerx, tray.bottom - 48), BUTTON_SIZE)

    def follow(self) -> None:
        """Keep to the cards that are still in hand, in the order that they were given."""
        research = self._table.view.turn.research
        cards = research.cards if research and research.cards else ()
        if research and not self.order:
            self.wants_order = self._table.view.deck_sizes[research.level] < THIN_DECK
        self.order = [card for card in dict.fromkeys((*self.order, *cards)) if card in cards]
        self._is_asked_for &= bool(cards)

    def forget(self) -> None:
        self.order, self._is_asked_for = [], False

    def uncover(self) -> None:
        self._is_asked_for = True

    def switch_order(self) -> None:
        self.wants_order = not self.wants_order

    def move(self, card: str, place: int) -> None:
        self.wants_order = True
        self.order.remove(card)
        self.order.insert(place, card)

    def return_all(self) -> None:
        """One card at a time, until the rest are in the order drawn."""
        table = self._table
        for _ in range(len(self.order)):
            if research := table.view.turn.research:
                is_as_drawn = tuple(self.order) == research.cards
                table.attempt(Return() if is_as_drawn else Return(self.order[0]), self.button)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        table, tray = self._table, self._table.layout.tray
        is_returning = table.choices.turn.stage == "return"
        canvas.show(lab_mat(*tray.size), tray.center)
        canvas.show(icon("research", 40), (tray.left + 46, tray.top + 40))
        key = "covered" if self.is_covered else "return" if is_returning else "choose"
        title = table.say(f"tray.{key}", name=shortened(table.seat.name))
        write(canvas, title, part(tray, 76, 20, -24, 40), Style(23, theme.CREAM, theme.HEAVY))
        if self.is_covered:
            for place, slot in enumerate(table.places.tray):
                if not table.timeline.withheld(("tray", place)):
                    canvas.show(card_back(slot.card.level), *slot.pose)
            return
        dealt = [slot for n, slot in enumerate(table.places.tray) if not table.timeline.withheld(("tray", n))]
        draw_cards(canvas, table, dealt)
        for place, slot in enumerate(dealt if is_returning else (), 1):
            draw_tag(
                canvas, str(place), Vector2(slot.rect.centerx, slot.rect.bottom - 12), size=16 * slot.scale
            )

    def draw_unseen(self, canvas: Canvas) -> None:
        """Another player's research is a fan of card backs over its deck."""
        table = self._table
        if (research := table.choices.turn.research) is None:
            return
        middle, shown = table.layout.decks[research.level].at, min(research.size, MOST_FANNED)
        for place in range(shown):
            spread = (place - (shown - 1) / 2) * min(36, 110 / shown)
            canvas.show(card_back(research.level), middle + Vector2(spread, abs(spread) / 5 - 30), 0.6)
        table.draw_portrait(canvas, table.seat, middle - Vector2(0, 30), 54)
        draw_tag(
            canvas, table.say("tray.unseen", count=research.size), middle + Vector2(0, 30), panels.GOLD, 16
        )
