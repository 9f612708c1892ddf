"""The ladder: one bot, and the dials that make each level of it."""

from itertools import islice
from typing import NamedTuple

from game.bots.budget import Budget
from game.bots.network import one_thread
from game.core.chance import Chance, stream
from game.eletrika.actions import Abandon
from game.eletrika.board.board import Board
from game.eletrika.bots.evaluator import Evaluator, shipped
from game.eletrika.bots.features import Encoding, turns_left
from game.eletrika.bots.last_turn import is_last_turn, last_turns
from game.eletrika.bots.laying import abandonments
from game.eletrika.bots.options import Judge
from game.eletrika.bots.planner import Planner
from game.eletrika.bots.search import FIRST_TURNS, Search
from game.eletrika.bots.sketch import Sketch, Turn
from game.eletrika.state import EletrikaState

ENVY_WITH_NO_LINE = 0.85  # at 1, nobody would start a line that all can use
URGE = 3.0  # see `Judge`
SUSPENSE = -0.2  # haste in the last turn but one: a lit set is safe, and may yet grow
LAST_ENVY = 0.5  # or it would pay a rival's marker just to gain the tie-break
LAST_TURNS = 3
SURE = ((0.2, 3.0), (0.5, 2.0), (0.75, 1.2))  # after that share of the budget, a margin that ends the search


class Level(NamedTuple):
    noise: float = 0  # the most MW by which it misjudges which ideas to try
    ideas: int = 0  # how many it tries, if it looks at no reply
    work: int = 0  # the turns that it imagines, if it searches
    heeds_think: bool = True  # or else, given time, it would be the level above
    envy: float = 1  # a rival's MW against its own
    haste: float = 0  # how much more a MW is worth to it for being scored at once
    minds_forests: bool = True  # in choosing and turning a tile
    is_patient: bool = True  # or else it never lays a bare tile to wait for its dark structures
    weights: str = "eletrika-ladder"  # frozen, so that further training moves no level but the top one


LADDER = {
    "novice": Level(noise=12, ideas=1, envy=0, haste=2, minds_forests=False, is_patient=False),
    "easy": Level(noise=5.7, ideas=1, envy=0, haste=1, minds_forests=False, is_patient=False),
    "casual": Level(noise=4.5, ideas=1, envy=0, haste=0.5, is_patient=False),
    "medium": Level(noise=4, ideas=3, envy=0, haste=0.38, is_patient=False),
    "sharp": Level(noise=1.35, ideas=2, envy=0.7, haste=0.15),
    "strong": Level(work=11, heeds_think=False),
    "hard": Level(work=300),
    "expert": Level(work=4000, weights="eletrika"),
}


def judge_for(level: Level, board: Board, evaluator: Evaluator) -> Judge:
    judge = Judge(evaluator, level.envy, level.haste, minds_forests=level.minds_forests)
    if not board.power.network:
        return judge._replace(envy=min(level.envy, ENVY_WITH_NO_LINE), urge=URGE)
    if (turns := turns_left(board, board.current_player)) == 1:
        return judge._replace(envy=max(level.envy, LAST_ENVY))
    return judge._replace(haste=SUSPENSE) if turns == 2 else judge


class Rival(Planner):
    """Plays a level, in one determinization of the view. `think` replaces the work of one that searches."""

    def __init__(self, level: Level, seed: int, think: float | None = None) -> None:
        super().__init__(Chance(stream(seed, "eletrika planner")))
        self._level = level
        self._think = think if level.heeds_think else None

    def plan(self, state: EletrikaState, is_correction: bool) -> Turn:
        level, budget = self._level, Budget(self._level.work, self._think)
        if level.work and is_last_turn(state):
            return last_turns(state)[0][0]
        judge = judge_for(level, state, shipped(state.players, level.weights))
        encoding = Encoding(Sketch.of(state))
        with one_thread():
            if level.work and not (is_correction or state.in_setup):
                return _searched(Search(encoding, judge, budget))
            if level.work or _needs_care(state):
                ideas = [*islice(judge.ideas(encoding), FIRST_TURNS)]
            elif not level.is_patient and (ways_out := _ways_out(encoding.sketch)):
                ideas = ways_out
            else:
                ideas = [*islice(judge.ideas(encoding, level.noise, self._chance), level.ideas)]
            return max(judge.options(encoding.sketch, ideas), key=judge.worth).turn


def _needs_care(board: Board) -> bool:
    """Even a novice gets a line going, finishes a turn soundly and makes the most of the end."""
    is_ending = turns_left(board, board.current_player) <= LAST_TURNS
    return is_ending or board.main is not None or not board.power.network


def _ways_out(sketch: Sketch) -> list[Turn]:
    """What it could abandon, if it has no pawn, no marker and no set to score."""
    board, seat = sketch.board, sketch.board.current_player
    if board.pawns[seat] or board.markers_in_hand[seat] or (hand := sketch.hands()[seat]).best_sets(1):
        return []
    return [tuple(map(Abandon, cells)) for cells in abandonments(board, hand)]


def _searched(search: Search) -> Turn:
    for share, margin in (0, float("inf")), *SURE:
        search.run(share)
        if search.margin() >= margin:
            break
    else:
        search.run()
    return search.ranking()[0].turn
