"""What one seat knows of a game, and the questions that a table or a bot may ask about it."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from game.core.view import View
from game.core.words import Phrase
from game.gizmos.actions import Build, Use
from game.gizmos.board.board import HIDDEN
from game.gizmos.board.conversions import Converter
from game.gizmos.board.spheres import COLOUR
from game.gizmos.board.stages import Stage
from game.gizmos.cards import ENERGIES, Card, DrawSpheres, Energy, GainPoints, PickSpheres, Source
from game.gizmos.components import Components
from game.gizmos.events import GizmoFired, Paid
from game.gizmos.rules import legal
from game.gizmos.rules.payments import Conversion, payments, steps
from game.gizmos.rules.reasons import reason, shortfall
from game.gizmos.rules.thrift import covers, few_payments

if TYPE_CHECKING:
    from game.gizmos.state import GizmosState


class Limits(NamedTuple):
    storage: int
    archive: int
    research: int


class Player(NamedTuple):
    spheres: Mapping[Energy, int]
    gizmos: tuple[str, ...]  # in the order built
    archive: tuple[str, ...]
    tokens: int
    limits: Limits
    closed: tuple[str, ...]  # "file", "research"
    level3: int
    score_parts: Mapping[str, int]


class Researching(NamedTuple):
    level: int
    size: int  # how many cards are still in hand
    cards: tuple[str, ...] | None  # in the order drawn; None for anyone but the researcher


class Turn(NamedTuple):
    stage: Stage
    fired: tuple[str, ...]  # waiting to be used, in the order fired
    used: tuple[str, ...]
    spent: tuple[str, ...]  # converters
    in_use: str | None  # the gizmo whose effect is under way
    picks_left: int
    research: Researching | None


class GizmosView(View["GizmosState"]):
    """A seat's view of Gizmos. Of the hidden cards, it knows those that it holds or has put under a deck.

    `docs/gizmos.md` describes each field.
    """

    _state: GizmosState

    # The board.

    @property
    def components(self) -> Components:
        """The numbers in force. Its `spheres` are a copy, for a bot to count down from."""
        components = self._state.components
        return components.model_copy(update={"spheres": dict(components.spheres)})

    @property
    def cards(self) -> Mapping[str, Card]:
        return self._state.components.cards

    @property
    def display(self) -> Mapping[int, tuple[str | None, ...]]:
        """Each level's slots. A card keeps its slot, and an empty slot is None."""
        return MappingProxyType(self._state.display)

    @property
    def displayed(self) -> list[str]:
        return self._state.displayed()

    @property
    def researched(self) -> tuple[str, ...]:
        """The cards of a research in hand, if this seat sees them."""
        return (research.cards or ()) if (research := self.turn.research) else ()

    @property
    def deck_sizes(self) -> Mapping[int, int]:
        return {level: len(deck) for level, deck in self._state.decks.items()}

    @property
    def decks(self) -> Mapping[int, tuple[str | None, ...]]:
        """Each level's deck from the top: None, except where this seat has put a card under."""
        decks = self._state.decks
        return {level: tuple(card or None for card in deck) for level, deck in decks.items()}

    @property
    def row(self) -> tuple[Energy, ...]:
        return self._state.row

    @property
    def dispenser(self) -> int:
        return sum(self._state.dispenser)

    @property
    def seats(self) -> tuple[Player, ...]:
        return tuple(self._player(seat) for seat in range(self.players))

    @property
    def last_round(self) -> int | None:
        return self._state.last_round

    @property
    def turn(self) -> Turn:
        state = self._state
        research = None
        if state.research_level:
            seen = None if HIDDEN in state.researched else state.researched
            research = Researching(state.research_level, len(state.researched), seen)
        return Turn(
            state.stage, state.fired, state.used, state.spent, state.in_use, state.picks_left, research
        )

    @property
    def is_chain_spent(self) -> bool:
        """Whether the mover has acted, and no gizmo that fired can be used. Any seat can tell."""
        state = self._state
        return state.stage == "chain" and all(legal.use_obstacle(state, gizmo) for gizmo in state.fired)

    def acts_again(self, seat: int) -> bool:
        """Whether the seat has a turn, or some of this one, still to come."""
        if self.is_over or self.round != self.last_round:
            return not self.is_over
        return seat > self.current_player or (seat == self.current_player and not self.is_chain_spent)

    def _player(self, seat: int) -> Player:
        state = self._state
        lab = state.labs[seat]
        return Player(
            spheres=dict(zip(ENERGIES, state.rings[seat], strict=True)),
            gizmos=lab.gizmos,
            archive=state.archives[seat],
            tokens=state.tokens[seat],
            limits=Limits(lab.storage, lab.archive, lab.research),
            closed=lab.closed,
            level3=lab.level3,
            score_parts=state.score_parts(seat),
        )

    # Questions. They are answered for this seat (for an onlooker, the current one), and reveal nothing.

    def _not_your_turn(self) -> Phrase:
        return reason("not_your_turn")

    def cost_of(self, card: str) -> int:
        """The card's cost after discounts, from where the card lies now."""
        state, definition = self._state, self._state.cards[card]
        if self._asker == self.current_player:
            return state.cost_of(definition, self._source_of(card))
        return state.labs[self._asker].cost_of(definition, self._source_of(card))

    def missing(self, card: str) -> Phrase | None:
        """The energy that is lacking to build the card, whoever's turn it is; None if there is enough."""
        state, seat = self._state, self._asker
        on_turn = seat == self.current_player
        converters = state.ready_converters() if on_turn else state.labs[seat].converters
        return shortfall(state.cards[card].energy, self.cost_of(card), state.rings[seat], converters)

    def cost_for(self, seat: int, card: str) -> int:
        """What a card of the display, or of that seat's archive, would cost any seat as its turn begins."""
        state, definition = self._state, self._state.cards[card]
        return state.labs[seat].cost_of(definition, state.source_of(seat, definition) or "display")

    def can_afford(self, seat: int, card: str) -> bool:
        """Whether the seat could pay that, with the spheres and converters that it has now."""
        state, cost = self._state, self.cost_for(seat, card)
        return covers(state.cards[card].energy, cost, state.rings[seat], state.labs[seat].converters)

    def payments(self, card: str) -> list[Build]:
        """The legal builds of a card: fewest spheres first, then fewest converters, then sparest colours."""
        return self._payments(card, payments)

    def best_payments(self, card: str) -> list[Build]:
        """`payments`, but only a few if the lab is crowded: two at least, if there are two."""
        return self._payments(card, few_payments if self.is_crowded else payments)

    def _payments(self, card: str, ways: legal.Ways) -> list[Build]:
        state, seat = self._state, self._asker
        builds = legal.builds_of(state, card, ways) if self.seat == self.current_player else []
        others = [other for other in (*state.displayed(), *state.archives[seat]) if other != card]
        wanted = [state.cards[other].energy for other in others]
        dearness = {energy: wanted.count(energy) - state.rings[seat][COLOUR[energy]] for energy in ENERGIES}
        return sorted(
            builds, key=lambda b: (len(b.spheres), len(b.converters), sum(dearness[e] for e in b.spheres))
        )

    def steps(self, payment: Build | Paid) -> tuple[Conversion, ...]:
        """What goes through which converter, for a legal build or for one that has been paid."""
        cost = payment.cost if isinstance(payment, Paid) else self.cost_of(payment.card)
        converters = [Converter.of(self._state.cards[converter]) for converter in payment.converters]
        return steps(self._state.cards[payment.card].energy, cost, payment.spheres, converters)

    def would_fire(self, action: object) -> tuple[str, ...]:
        """The gizmos that the action would fire at once; none if it is illegal."""
        if self.why_not(action) is not None:
            return ()
        return tuple([event.gizmo for event in self.what_if(action).events if isinstance(event, GizmoFired)])

    def is_harmless(self, gizmo: str) -> bool:
        """Whether it can be used now, asks for no decision, and loses nothing by going first."""
        if self.why_not(Use(gizmo)) is not None:
            return False
        state = self._state
        effect = state.cards[gizmo].effects[0]
        if not isinstance(effect, DrawSpheres):
            return isinstance(effect, GainPoints)
        waiting = [state.cards[g].effects[0] for g in state.fired if not legal.use_obstacle(state, g)]
        if all(isinstance(other, DrawSpheres | GainPoints) for other in waiting):
            return True  # nothing can make more room this turn, or use it better
        picks = sum(other.count for other in waiting if isinstance(other, PickSpheres))
        return effect.count + picks <= state.room(self.current_player)

    @property
    def _asker(self) -> int:
        return self.current_player if self.seat is None else self.seat

    def _source_of(self, card: str) -> Source:
        return self._state.source_of(self._asker, self._state.cards[card]) or "display"
