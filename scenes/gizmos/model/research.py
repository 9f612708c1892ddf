"""The viewer's own research: whether its cards were asked for, and the order that they will go back in."""

from game.gizmos.view import GizmosView

THIN_DECK = 4  # under fewer cards than this, the order of those put back soon matters


class ResearchTray:
    """The researched cards as the player has laid them out."""

    def __init__(self) -> None:
        self.order: list[str] = []  # empty unless the viewer is researching
        self.wants_order = False  # or else the cards that are left may go back by themselves
        self.is_asked_for = False

    def follow(self, view: GizmosView) -> None:
        """Keep to the cards that are still in hand, in the order that they were given."""
        research, cards = view.turn.research, view.researched
        if research and not self.order:
            self.wants_order = view.deck_sizes[research.level] < THIN_DECK
        self.order = [card for card in dict.fromkeys((*self.order, *cards)) if card in cards]
        self.is_asked_for &= bool(cards)

    def uncover(self) -> None:
        self.is_asked_for = True

    def switch_order(self) -> None:
        self.wants_order = not self.wants_order

    def move(self, card: str, place: int) -> None:
        self.wants_order = True
        self.order.remove(card)
        self.order.insert(place, card)
