"""What a player holds and could soon build, in numbers that use only public information."""

from collections.abc import Sequence
from typing import NamedTuple

from game.gizmos import cards
from game.gizmos.board.spheres import COLOUR, COLOURS, heap_of, plus
from game.gizmos.bots.catalogue import Catalogue
from game.gizmos.bots.engine import ANY, POINT, Engine, buying_power
from game.gizmos.bots.forecast import Forecast
from game.gizmos.cards import Card, Source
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
    affordable: int
    level3_in_reach: int
    archived: int
    archived_appeal: int
    archived_cost: int
    archived_lack: int
    archived_too_dear: int
    archived_pick_gizmos: int
    archived_build_gizmos: int
    archived_converters: int
    can_file: int
    best_now: int  # wherever it lies
    best_one_short: int
    # The appeal of the best affordable card that a research is expected to show.
    hope_in_level1: int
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


class Displayed(NamedTuple):
    now: int
    one_short: int
    two_short: int
    runner_up: int
    affordable: int
    level3_in_reach: bool


class Archived(NamedTuple):
    now: int = 0
    one_short: int = 0
    two_short: int = 0
    appeal: int = 0
    cost: int = 0
    lack: int = 0
    too_dear: int = 0
    triggers: Sequence[type] = ()
    level3_in_reach: bool = False


EMPTY_ARCHIVE = Archived()


class Prospects:
    """What the board offers one seat, for comparing the forecasts of a single decision."""

    def __init__(self, catalogue: Catalogue, state: GizmosState, seat: int, time_left: int) -> None:
        self._catalogue, self._cards, self._time_left = catalogue, state.cards, time_left
        self._lab, self._tokens = state.labs[seat], state.tokens[seat]
        self._row = heap_of(state.row)
        self._decks = state.decks
        self._displayed = [self._offer(card, "display") for card in state.displayed()]
        self._archived: dict[str, Offer] = {}

    def _offer(self, card_id: str, source: Source) -> Offer:
        card, lab = self._cards[card_id], self._lab
        appeal = self._catalogue.appeal(card, self._time_left)
        if isinstance(card.effects[0], cards.ScorePointTokens):
            appeal += POINT * self._tokens
        elif isinstance(card.effects[0], cards.ScoreStoredEnergy):
            appeal += POINT * lab.storage // 2
        cost = lab.cost_of(card, source) if lab.discounts else card.cost
        return Offer(appeal, COLOUR.get(card.energy, ANY), cost, card)

    def wishes(self, power: tuple[int, ...], engine: Engine) -> dict[str, int]:
        """The appeal of each displayed card that is affordable, or half of it if one sphere is lacking."""
        return {
            card.id: (appeal + engine.on_build[colour]) // (1 if cost <= power[colour] else 2)
            for appeal, colour, cost, card in self._displayed
            if cost <= power[colour] + 1
        }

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

        displayed = self._in_display(power, engine, taken)
        archived = self._in_archive(power, engine, forecast) if archive else EMPTY_ARCHIVE
        can_file = len(archive) < lab.archive and "file" not in lab.closed
        looks = 0 if "research" in lab.closed else engine.inputs.research
        hopes = self._hopes(power, looks)
        # In the order of the fields, since keywords are slow and this is the search's inner loop.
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
            sum([power[colour] * engine.on_build[colour] for colour in COLOURS]),
            max([worth if in_row else 0 for worth, in_row in zip(engine.on_pick, row, strict=True)]),
            displayed.now,
            displayed.runner_up,
            displayed.one_short,
            displayed.two_short,
            archived.now,
            archived.one_short,
            archived.two_short,
            displayed.affordable,
            displayed.level3_in_reach or archived.level3_in_reach,
            len(archive),
            archived.appeal,
            archived.cost,
            archived.lack,
            archived.too_dear,
            archived.triggers.count(cards.OnPick),
            archived.triggers.count(cards.OnBuild),
            archived.triggers.count(cards.Paying),
            can_file,
            max(displayed.now, archived.now, *hopes),
            max(displayed.one_short, archived.one_short),
            hopes[0],
            hopes[1],
            hopes[2],
            researching and hopes[researching - 1],
            researching == 1,
            researching == 2,
            researching == 3,
            researching > 0 and can_file,
        )
        return inputs, lab.points + tokens + lab.points_a_token * tokens + lab.points_a_sphere * spheres

    def _hopes(self, power: tuple[int, ...], looks: int) -> list[int]:
        hope = self._catalogue.hope
        time_left = self._time_left // 3 * 3  # rounded, so that answers are reused
        return [hope(level, power, looks, time_left) if deck else 0 for level, deck in self._decks.items()]

    def _in_display(self, power: tuple[int, ...], engine: Engine, taken: str | None) -> Displayed:
        best, runner_up, affordable, level3_in_reach = [0] * FAR, 0, 0, False
        for appeal, colour, cost, card in self._displayed:
            if (lack := cost - power[colour]) < FAR and card.id != taken:
                appeal += engine.on_build[colour]
                if lack <= 0:
                    lack = 0
                    affordable += 1
                    level3_in_reach |= card.level == 3
                    if appeal > runner_up:
                        runner_up = min(appeal, best[0])
                if appeal > best[lack]:
                    best[lack] = appeal
        return Displayed(best[0], best[1], best[2], runner_up, affordable, level3_in_reach)

    def _in_archive(self, power: tuple[int, ...], engine: Engine, forecast: Forecast) -> Archived:
        best, appeals, costs, lacks, too_dear, level3_in_reach = [0] * FAR, 0, 0, 0, 0, False
        triggers = []
        for card_id in forecast.archive:
            if card_id not in self._archived:
                self._archived[card_id] = self._offer(card_id, "archive")
            appeal, colour, cost, card = self._archived[card_id]
            appeal += engine.on_build[colour] + engine.inputs.on_archive_build
            lack = max(0, cost - power[colour])
            appeals += appeal
            costs += cost
            lacks += lack
            too_dear += cost > forecast.lab.storage + forecast.lab.doublings
            triggers.append(type(card.trigger))
            level3_in_reach |= card.level == 3 and not lack
            if lack < FAR and appeal > best[lack]:
                best[lack] = appeal
        return Archived(best[0], best[1], best[2], appeals, costs, lacks, too_dear, triggers, level3_in_reach)
