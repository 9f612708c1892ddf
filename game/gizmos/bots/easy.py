"""A sensible beginner: builds what it can, likes an engine early, and never looks past this turn."""

from collections.abc import Sequence

from game.core.chance import Chance, stream
from game.gizmos import cards
from game.gizmos.actions import END, RETURN_ALL, Action, Build, File, Pick, Research, Use
from game.gizmos.cards import Card, Energy
from game.gizmos.view import GizmosView

# What things are worth to it, in points.
SPHERE = 0.4
FIRING = 0.7
NOISE = 0.6  # the most by which it misjudges an action

LUCK = 0.8  # how much each researched card adds to the odds of a find

# A sphere chosen beats a blind one, and a research goes best with a full ring.
ORDER_OF_USE = (
    cards.GainPoints,
    cards.FreeBuild,
    cards.FileCard,
    cards.PickSpheres,
    cards.DrawSpheres,
    cards.ResearchDeck,
)


class EasyBot:
    """A greedy choice among single actions, by hand-written worths and some noise."""

    def __init__(self, seed: int, think: float | None = None) -> None:
        self._chance = Chance(stream(seed, "easy gizmos bot"))

    def choose(self, view: GizmosView) -> Action:
        actions: Sequence[Action] = view.shortlist()
        if view.turn.stage == "return":
            return RETURN_ALL
        if view.turn.stage == "chain":
            uses = [action for action in actions if isinstance(action, Use)]
            return min(uses, key=lambda use: _place_in_order(view.cards[use.card])) if uses else END
        # Of the ways to pay for a card, it takes the one that the table would propose.
        builds = {action.card: action for action in actions if isinstance(action, Build)}
        options: list[Action] = [action for action in actions if not isinstance(action, Build)]
        options += builds.values() if view.is_crowded else [view.payments(card)[0] for card in builds]
        judge = _Judge(view)
        return max(options, key=lambda action: judge.value(action) + NOISE * self._chance.fraction())


def _place_in_order(gizmo: Card) -> int:
    return ORDER_OF_USE.index(type(gizmo.effects[0]))


class _Judge:
    def __init__(self, view: GizmosView) -> None:
        self._view = view
        self._me = view.seats[view.current_player]
        self._held = sum(self._me.spheres.values())
        ending = view.components.ending
        progress = max(max(len(s.gizmos) / ending.gizmos, s.level3 / ending.level3) for s in view.seats)
        self._time_left = 0.0 if view.last_round else 1 - progress

    def value(self, action: Action) -> float:
        """The action's worth in points. Skipping is worth least, so that it uses what it has set off."""
        fired = FIRING * len(self._view.would_fire(action))
        match action:
            case Build(card, spheres):
                return 1 + self._worth(self._view.cards[card]) - SPHERE * len(spheres) + fired
            case Pick(energy):
                return SPHERE + self._need_for(energy) + fired
            case File(card):
                return self._prospect(self._view.cards[card]) / 2 + fired * self._has_room() - SPHERE
            case Research(level):
                return self._hope_in(level)
        return -1

    def _has_room(self) -> bool:
        return self._held < self._me.limits.storage

    def _worth(self, card: Card) -> float:
        return card.points + sum(self._effect_worth(effect) for effect in card.effects)

    def _effect_worth(self, effect: cards.Effect) -> float:
        match effect:
            case cards.ScorePointTokens():
                return self._me.tokens
            case cards.ScoreStoredEnergy():
                return self._me.limits.storage / 2
            case cards.Cannot():
                return -3 * self._time_left
            case cards.RaiseLimit():
                return self._time_left / 2
            case cards.Convert() | cards.Double():
                return 1.5 * self._time_left
        return 2.5 * self._time_left

    def _lacking(self, card: Card) -> int:
        """The spheres that the card lacks. Like a beginner, it forgets its converters when it plans."""
        held = self._held if card.energy == "any" else self._me.spheres[card.energy]
        return max(0, self._view.cost_of(card.id) - held)

    def _prospect(self, card: Card) -> float:
        """A card's worth, shared out over the turns that it would take to get."""
        lacking = self._lacking(card)
        if lacking > self._me.limits.storage - self._held:
            return 0
        return self._worth(card) / (2 + lacking)

    def _need_for(self, energy: Energy) -> float:
        displayed = [card for slots in self._view.display.values() for card in slots if card]
        wanted = (self._view.cards[card] for card in (*displayed, *self._me.archive))
        prospects = (self._prospect(c) for c in wanted if c.energy in (energy, "any") and self._lacking(c))
        return max(prospects, default=0)

    def _hope_in(self, level: int) -> float:
        """A rough guess at the points to be found there on a card that it could pay for at once."""
        deck = [card for card in self._view.cards.values() if card.level == level]
        points = [card.points for card in deck if not self._lacking(card)]
        odds = min(1, LUCK * self._me.limits.research * len(points) / len(deck))
        return odds * (1 + sum(points) / len(points)) if points else 0
