"""The games that Eletrika's networks learn from: each turn is the best of a few ideas, a little at random."""

from collections.abc import Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

import game
from game import catalog
from game.core.chance import Chance
from game.eletrika.actions import End
from game.eletrika.bots import features
from game.eletrika.bots.bit_grid import grid_for
from game.eletrika.bots.evaluator import Networks
from game.eletrika.bots.features import Encoding
from game.eletrika.bots.ideas import Ideas
from game.eletrika.bots.options import Judge, Option, ranked, standings
from game.eletrika.bots.sketch import Sketch
from game.eletrika.components import KINDS
from game.eletrika.setup.maps import MAPS
from game.eletrika.state import EletrikaState
from training.trainer import Experience

VARIED, ON_A_MAP = 0.2, 0.04  # shares of the games
SUPPLIES = [  # the first is the first release's, which its saved games still have
    {"plant": plants, "tower": 10, "substation": 7, "pole": 11, "city": cities}
    for plants, cities in [(5, 9), *[(7, 12), (9, 15)] * 5]
]
IDEAS_TRIED = 4
# One more idea is drawn from so many of the next, lest they be forgotten.
LONG_SHOT_AMONG = 2, 5, 12, 30, 1000
NOISE, WILD_NOISE = 0.3, 6.0  # the most by which self-play misjudges a turn, in MW
WILD_ODDS = (0.01, 0.02, 0.04, 0.08, 0.3)  # one is drawn for each seat, so that poor rivals are met too
EAGERNESS = (0, 0, 1.5)  # MW for each build nearer to a first line, which an untrained network never finds
WORST_PROMISE = -4  # usual MW; worse ideas need not be told apart
HOUSE_RULES = "short_game", "substation_required", "plants_need_water", "cities_avoid_towers"
OTHER_SETS = (
    {"2 identical": 3, "3 different": 4},
    {"2 different": 2, "3 identical": 4, "5 different": 9},
    {"1 identical": 1, "2 identical": 3, "4 identical": 8},
    {"3 identical": 6, "3 different": 3, "4 different": 7},
)


def self_play(
    networks: Networks, players: Sequence[int], seed: int, games: int
) -> tuple[Experience, Experience]:
    """What the two networks have to learn, from games with any of these numbers of players.

    In place of its targets, a row for the values has what the next turn added to each, and how many rows
    ahead the seat's next one is, or 0 at the end.
    """
    chance = Chance(seed)
    played = [_play(_new_game(chance.choice(players), chance), Judge(networks), chance) for _ in range(games)]
    rows, values, ideas, promises = map(np.concatenate, zip(*played, strict=True))
    return Experience(rows, values), Experience(ideas, promises)


def duel(first: Networks, second: Networks, games: int, players: int) -> float:
    """The share that the first wins, with no search. Each has every other seat, on paired deals."""
    won = 0.0
    for number in range(games):
        seat, table = number % 2, _Table(game.new("eletrika", players, number // 2))
        while not table.state.is_over:
            judge = Judge(first if table.state.current_player % 2 == seat else second)
            ideas = islice(judge.ideas(table.encoding), IDEAS_TRIED)
            table.play(max(judge.options(table.encoding.sketch, ideas), key=judge.worth))
        won += sum(winner % 2 == seat for winner in table.state.winners) / len(table.state.winners)
    return won / games


class _Table:
    """A real game, and an encoding of it that is kept for as long as it is true."""

    def __init__(self, state: Any) -> None:
        self.state: EletrikaState = state
        self.encoding = Encoding(Sketch.of(state.copy()))

    def play(self, option: Option) -> None:
        state, seat = self.state, self.state.current_player
        for action in option.turn:
            # In the set-up a tile ends the turn, and a survey can be wrong about a set.
            if not (state.current_player != seat and isinstance(action, End)) and not state.why_not(action):
                state.perform(action)
        grid, survey = option.before.context.grid, option.unscored.sketch.survey
        is_true = (
            grid is grid_for(state.terrain.tiles)
            and sum(survey.networks).bit_count() == len(state.power.network)
            and len(survey.networks) == len({*state.power.network.values()})
            and state.current_player != seat
            and state.gains[seat].sets >= option.before.board.gains[seat].sets + bool(option.gained)
        )
        self.encoding = option.encoding() if is_true else Encoding(Sketch.of(state.copy()))


def _play(state: EletrikaState, judge: Judge, chance: Chance) -> tuple[Any, Any, Any, Any]:
    wild_odds = [chance.choice(WILD_ODDS) for _ in range(state.players)]
    eagerness, table = chance.choice(EAGERNESS), _Table(state)
    unit = table.encoding.sketch.context.book.unit
    rows, scores, regrets, idea_rows, promises = [], [], [], [], []
    while not state.is_over:
        encoding = table.encoding
        has_ideas = not state.in_setup and not state.main and encoding.openings.spaces
        tried, tried_rows = _tried(encoding, judge, chance) if has_ideas else ([], None)
        options = judge.options(encoding.sketch, tried or islice(judge.ideas(encoding), IDEAS_TRIED))
        best = max(options, key=judge.worth)
        if tried:
            idea_rows.append(tried_rows)
            promises += [(judge.worth(option) - judge.worth(best)) / unit for option in options]
        noise = WILD_NOISE if chance.fraction() < wild_odds[state.current_player] else NOISE
        chosen = max(
            options,
            key=lambda option: (
                judge.worth(option)
                + noise * chance.fraction()
                - eagerness * option.unscored.openings.features.line_gap
            ),
        )
        table.play(chosen)
        rows.append(chosen.rows)
        scores.append(standings(state))
        regrets.append(np.subtract(best.forecast, chosen.forecast))
    # A regret is what the best option was worth beyond the chosen one, so that exploring is not learnt.
    gains = (np.diff(scores, axis=0) + regrets[1:]) / unit
    levels = np.broadcast_to(gains.mean(1, keepdims=True), gains.shape)
    ahead = np.full(gains.shape, state.players)
    ahead[-1] = 0
    return (
        np.frombuffer(b"".join(rows[:-1]), np.intc).reshape(-1, len(features.NAMES)).astype(np.int16),
        np.stack([gains - levels, levels, ahead], 2).reshape(-1, 3).astype(np.float32),
        np.concatenate(idea_rows).astype(np.int16),
        np.maximum(promises, WORST_PROMISE).astype(np.float32)[:, None],
    )


def _tried(encoding: Encoding, judge: Judge, chance: Chance) -> tuple[list[Any], Any]:
    """The most promising ideas and a long shot, with their rows."""
    ideas = Ideas(encoding)
    order = ranked(ideas, judge.evaluator.promise(ideas.rows))
    numbers, rest = [*islice(order, IDEAS_TRIED)], [*islice(order, chance.choice(LONG_SHOT_AMONG))]
    numbers += [chance.choice(rest)] if rest else []
    turns = {number: turn for number in numbers if (turn := ideas.turn(number))}
    return [*turns.values()], ideas.rows[[*turns]]


def _new_game(players: int, chance: Chance) -> EletrikaState:
    rules = _varied_rules(chance) if chance.fraction() < VARIED else {}
    rules, position = {"supply": chance.choice(SUPPLIES)} | rules, None
    if chance.fraction() < ON_A_MAP:
        position, rules = _landscape(chance.choice(sorted(MAPS.landscapes.glob("*.tmx"))), players), {}
    state = game.new("eletrika", players, chance.below(2**40), rules=rules, position=position)
    assert isinstance(state, EletrikaState)
    return state


def _varied_rules(chance: Chance) -> dict[str, Any]:
    changes = {
        **dict.fromkeys(HOUSE_RULES, True),
        "sets_per_turn": 2 + chance.below(2),
        "pawns": 4 + chance.below(9),
        "markers": [1 + chance.below(4) for _ in range(chance.below(5))],
        "supply": {kind: 4 + chance.below(12) for kind in KINDS},
        "sets": chance.choice(OTHER_SETS),
    }
    return {key: changes[key] for key in chance.shuffled(changes)[: 1 + chance.below(4)]}


@cache
def _landscape(path: Path, players: int) -> Any:
    return MAPS.read(path, catalog.prepare("eletrika", players, 0))
