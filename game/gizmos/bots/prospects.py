"""What a player holds and could soon build, in numbers that use only public information."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.gizmos import cards
from game.gizmos.bots.engine import ANY, LONGEST_WAY, POINT, Engine, buying_power, payoff, promise
from game.gizmos.bots.forecast import Forecast
from game.gizmos.cards import LEVELS, Card, Source
from game.gizmos.components import Components
from game.gizmos.spheres import COLOUR, COLOURS, heap_of, plus
from game.gizmos.state import GizmosState

FAR = 3  # a card that lacks this many spheres is out of sight


class ProspectInputs(NamedTuple):
    spheres: int  # with those that are due
    room_up_to_3: int
    ring_full: int
    picks_due: int
    draws_due: int
    files_due: int
    researches_due: int
    free_builds_due: int
    tokens: int
    best_power: int
    second_power: int
    other_power: int
    wild_power: int
    power_on_triggers: int
    best_pick_in_row: int
    # The appeal of the best card, by how many spheres it lacks.
    displayed_now: int
    displayed_runner_up: int
    displayed_one_short: int
    displayed_two_short: int
    archived_now: int
    archived_one_short: int
    archived_two_short: int
    level3_in_reach: int
    archived: int
    archived_appeal: int
    archived_cost: int
    archived_lack: int
    can_file: int
    # The appeal of the best affordable card that a research is expected to show.
    hope_in_level2: int
    hope_in_level3: int
    hope_in_hand: int
    researching_level1: int
    researching_level2: int
    researching_level3: int
    researching_to_file: int


class Offer(NamedTuple):
    appeal: int
    colour: int
    cost: int
    card: Card


class Catalogue:
    """What can be worked out once for a box of cards."""

    def __init__(self, components: Components) -> None:
        box = components.cards.values()
        self.promises = {card.id: promise(card) for card in box}
        self.payoffs = {card.id: (type(card.effects[0]), payoff(card.effects[0])[0]) for card in box}
        self._decks = {
            level: Counter(
                (POINT * (card.points or card.cost), COLOUR.get(card.energy, ANY), card.cost)
                for card in box
                if card.level == level
            )
            for level in LEVELS
        }
        self.hope = lru_cache(maxsize=65536)(self._hope)

    def _hope(self, level: int, power: tuple[int, ...], looks: int) -> int:
        deck = self._decks[level]
        size = worse = deck.total()
        finds = [(appeal, count) for (appeal, colour, cost), count in deck.items() if cost <= power[colour]]
        total = 0
        for appeal, count in sorted(finds, reverse=True):
            total += appeal * (worse**looks - (worse - count) ** looks)
            worse -= count
        return total // size**looks if total else 0


class Prospects:
    """One seat's view of the table, for comparing the forecasts of a single decision."""

    def __init__(self, catalogue: Catalogue, state: GizmosState, seat: int, time_left: int) -> None:
        self._catalogue, self._cards, self._time_left = catalogue, state.cards, time_left
        pieces = state.pieces
        self._lab, self._tokens = pieces.labs[seat], pieces.tokens[seat]
        self._row = heap_of(pieces.row)
        self._decks = pieces.decks
        self._displayed = [self._offer(card, "display") for card in pieces.displayed()]
        self._archived: dict[str, Offer] = {}

    def _offer(self, card_id: str, source: Source) -> Offer:
        card, lab = self._cards[card_id], self._lab
        points = card.points
        if isinstance(card.effects[0], cards.ScorePointTokens):
            points += self._tokens
        elif isinstance(card.effects[0], cards.ScoreStoredEnergy):
            points += lab.storage // 2
        appeal = POINT * points + self._catalogue.promises[card_id] * self._time_left // LONGEST_WAY
        cost = lab.cost_of(card, source) if lab.discounts else card.cost
        return Offer(appeal, COLOUR.get(card.energy, ANY), cost, card)

    def of(self, forecast: Forecast, engine: Engine) -> tuple[ProspectInputs, int]:
        """The inputs, and the score once the gains and spheres that are due have come."""
        lab, ring, archive, tokens, waiting, picks, picked, taken, researching = forecast
        due: dict[type, int] = {}
        for gizmo in waiting:
            effect, amount = self._catalogue.payoffs[gizmo]
            due[effect] = due.get(effect, 0) + amount
        tokens += due.get(cards.GainPoints, 0)
        room = lab.storage - sum(ring)
        picks = min(room, picks + due.get(cards.PickSpheres, 0))
        draws = min(room - picks, due.get(cards.DrawSpheres, 0))
        room -= picks + draws
        spheres = lab.storage - room

        row = plus(self._row, COLOUR[picked], -1) if picked else self._row
        power = buying_power(ring, lab.converters)
        if picks or draws:
            gathered = [power[colour] + min(picks, in_row) for colour, in_row in enumerate(row)]
            power = (*gathered, power[ANY] + picks + draws)
        fourth, third, second, first = sorted(power[:ANY])
        on_build = engine.on_build

        displayed, runner_up, level3_in_reach = [0] * FAR, 0, False
        for appeal, colour, cost, card in self._displayed:
            if (lack := cost - power[colour]) < FAR and card.id != taken:
                appeal += on_build[colour]
                if lack <= 0:
                    lack = 0
                    level3_in_reach |= card.level == 3
                    if appeal > runner_up:
                        runner_up = appeal if appeal < displayed[0] else displayed[0]
                if appeal > displayed[lack]:
                    displayed[lack] = appeal

        archived, archived_appeal, archived_cost, archived_lack = [0] * FAR, 0, 0, 0
        for card_id in archive:
            if card_id not in self._archived:
                self._archived[card_id] = self._offer(card_id, "archive")
            appeal, colour, cost, card = self._archived[card_id]
            appeal += on_build[colour] + engine.inputs.on_archive_build
            lack = max(0, cost - power[colour])
            archived_appeal += appeal
            archived_cost += cost
            archived_lack += lack
            level3_in_reach |= card.level == 3 and not lack
            if lack < FAR and appeal > archived[lack]:
                archived[lack] = appeal

        can_file = len(archive) < lab.archive and "file" not in lab.closed
        looks = 0 if "research" in lab.closed else engine.inputs.research
        hope = self._catalogue.hope
        # In the order of the fields: naming them here would slow the whole search by a tenth.
        inputs = ProspectInputs(
            min(spheres, 14),
            min(room, 3),
            not room,
            picks,
            draws,
            can_file and cards.FileCard in due,
            looks > 0 and cards.ResearchDeck in due,
            due.get(cards.FreeBuild, 0),
            min(tokens, 20),
            first,
            second,
            third + fourth,
            power[ANY],
            sum([power[colour] * on_build[colour] for colour in COLOURS]),
            max([worth if in_row else 0 for worth, in_row in zip(engine.on_pick, row, strict=True)]),
            displayed[0],
            runner_up,
            displayed[1],
            displayed[2],
            archived[0],
            archived[1],
            archived[2],
            level3_in_reach,
            len(archive),
            archived_appeal,
            archived_cost,
            archived_lack,
            can_file,
            hope(2, power, looks) if self._decks[2] else 0,
            hope(3, power, looks) if self._decks[3] else 0,
            researching and hope(researching, power, looks),
            researching == 1,
            researching == 2,
            researching == 3,
            researching > 0 and can_file,
        )
        return inputs, lab.points + tokens + lab.points_a_token * tokens + lab.points_a_sphere * spheres
