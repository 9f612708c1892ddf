"""What the rules allow in one view, asked once and sorted for the screen."""

from collections import Counter
from collections.abc import Hashable
from functools import cache, cached_property

from game.core.words import Phrase
from game.events import EndTriggered
from game.gizmos.actions import Build, File, Skip, Use
from game.gizmos.cards import DrawSpheres, Effect, PickSpheres, ResearchDeck
from game.gizmos.view import GizmosView


def said(key: str, /, **values: object) -> Phrase:
    return Phrase(f"gizmos_table.{key}", **values)


class Choices:
    """The legal actions of one view, by what the player would touch, and the answers about them so far."""

    def __init__(self, view: GizmosView) -> None:
        self._view = view
        self.turn = view.turn
        actions = view.shortlist()
        self.buildable = {action.card for action in actions if isinstance(action, Build)}
        self.fileable = {action.card for action in actions if isinstance(action, File)}
        self.usable = [action.card for action in actions if isinstance(action, Use)]
        self.harmless = [gizmo for gizmo in self.usable if view.is_harmless(gizmo)]
        self.worked = {*self.turn.used, *self.turn.spent} - {self.turn.in_use}
        self.payments = cache(view.best_payments)
        self.missing = cache(view.missing)
        self.why_not = cache(view.why_not)
        self.would_fire = cache(view.would_fire)
        self.steps = cache(view.steps)
        self.calls_last_round = cache(self._calls_last_round)

    def proposal(self, card: str) -> Build:
        """The best payment; failing that an empty one, for the rules to say what is wrong."""
        return self.payments(card)[0] if card in self.buildable else Build(card)

    def has_other_payments(self, card: str) -> bool:
        return card in self.buildable and len(self.payments(card)) > 1

    def is_payment_a_choice(self, card: str) -> bool:
        """Whether the proposal goes through converters, and another way could be better for the player."""
        proposal = self.proposal(card)
        if not proposal.converters or not self.has_other_payments(card):
            return False
        may_pay_again = any(
            isinstance(self._effect(gizmo), ResearchDeck)
            for gizmo in (*self.turn.fired, *self.would_fire(proposal))
        )
        least = Counter(proposal.spheres)
        is_thriftiest = all(least <= Counter(other.spheres) for other in self.payments(card))
        return may_pay_again or not is_thriftiest or self._view.is_crowded

    @cached_property
    def waiting_pick(self) -> str | None:
        """The gizmo to use if the player reaches for a sphere in the middle of a chain."""
        picks = (gizmo for gizmo in self.usable if isinstance(self._effect(gizmo), PickSpheres))
        return next((gizmo for gizmo in picks if not self.loss(Use(gizmo))), None)

    @cached_property
    def obvious_gizmo(self) -> str | None:
        """A gizmo that it takes no decision to use next. What it then offers can still be skipped."""
        if self.harmless:
            return self.harmless[0]
        are_alike = len({type(self._effect(gizmo)) for gizmo in self.usable}) == 1
        return next((gizmo for gizmo in self.usable if are_alike and not self.loss(Use(gizmo))), None)

    def loss(self, action: Hashable) -> Phrase | None:
        """What a legal action would throw away of a gizmo's effect, that another order might save."""
        if isinstance(action, Skip) and self.turn.research is None:
            return said("loss.skip")
        if isinstance(action, Use) and action.card not in self.harmless and len(self.usable) > 1:
            player, effect = self._view.seats[self._view.current_player], self._effect(action.card)
            room = player.limits.storage - sum(player.spheres.values())
            if isinstance(effect, DrawSpheres | PickSpheres) and effect.count > room:
                return said("loss.room", count=room, offered=effect.count)
        return None

    def _calls_last_round(self, card: str) -> bool:
        """Whether building it would."""
        events = self._view.what_if(self.proposal(card)).events if card in self.buildable else ()
        return any(isinstance(event, EndTriggered) for event in events)

    def _effect(self, gizmo: str) -> Effect:
        return self._view.cards[gizmo].effects[0]
