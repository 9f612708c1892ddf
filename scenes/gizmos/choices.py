"""What the rules allow in one view, asked once and sorted for the screen."""

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from game.gizmos.actions import Build, File, Skip, Use
from game.gizmos.cards import DrawSpheres, PickSpheres
from game.gizmos.view import GizmosView
from game.words import Phrase


class HeldSphere(NamedTuple):
    place: int  # in the row


class HeldCard(NamedTuple):
    card: str


def said(key: str, /, **values: object) -> Phrase:
    return Phrase(f"gizmos_table.{key}", **values)


class Choices:
    def __init__(self, view: GizmosView) -> None:
        self._view = view
        self.turn = view.turn
        actions = view.legal_actions()
        self.buildable = {action.card for action in actions if isinstance(action, Build)}
        self.fileable = {action.card for action in actions if isinstance(action, File)}
        self.usable = [action.card for action in actions if isinstance(action, Use)]
        self.harmless = [g for g in self.usable if view.is_harmless(g) and not self.loss(Use(g))]
        self.worked = {*self.turn.used, *self.turn.spent} - {self.turn.in_use}
        self.payments = cache(view.payments)
        self.missing = cache(view.missing)
        self.why_not = cache(view.why_not)
        self.would_fire = cache(view.would_fire)
        self.steps = cache(view.steps)

    def proposal(self, card: str) -> Build:
        """The best payment; failing that an empty one, for the rules to say what is wrong."""
        return self.payments(card)[0] if card in self.buildable else Build(card)

    def has_other_payments(self, card: str) -> bool:
        return card in self.buildable and len(self.payments(card)) > 1

    def loss(self, action: Hashable) -> Phrase | None:
        """What a legal action would throw away of a gizmo's effect."""
        if isinstance(action, Skip) and self.turn.research is None:
            return said("loss.skip")
        if isinstance(action, Use):
            player = self._view.seats[self._view.current_player]
            room = player.limits.storage - sum(player.spheres.values())
            effect = self._view.cards[action.card].effects[0]
            if isinstance(effect, DrawSpheres | PickSpheres) and effect.count > room:
                return said("loss.room", count=room, offered=effect.count)
        return None
