"""The mover's best lines, with the chances of winning that each leaves: what the coach is built on."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import cast

from game.bots.budget import Budget
from game.bots.lines import Line, Move, Outlook
from game.bots.network import one_thread
from game.core.chance import Chance, stream
from game.eletrika.actions import END
from game.eletrika.board.board import Board
from game.eletrika.bots.evaluator import Evaluator, shipped
from game.eletrika.bots.features import Encoding
from game.eletrika.bots.ladder import LADDER, judge_for
from game.eletrika.bots.last_turn import is_last_turn, last_turns
from game.eletrika.bots.odds import leads_of, odds
from game.eletrika.bots.options import Judge
from game.eletrika.bots.search import FIRST_TURNS, Node, Search
from game.eletrika.bots.sketch import Sketch, Turn
from game.eletrika.state import EletrikaState
from game.eletrika.view import EletrikaView
from game.events import Plan

LINES = 5
REPORTS = (0, 0.1, 0.3, 0.6, 1)  # shares of the budget
SEQUEL_TURNS = 4


def analyse(
    view: EletrikaView,
    think: float | None = None,
    plans: Sequence[Plan] = (),
    effort: float = 1,
    *,
    evaluator: Evaluator | None = None,
    deal: int = 0,
    only: bool = False,
) -> Iterator[tuple[Line, ...]]:
    """See `game.bots.lines.Analyse`. It searches in one imagined `deal`, and with `only` just the `plans`."""
    budget, state = Budget(round(LADDER["expert"].work * effort), think), imagined(view, deal)
    turns = cast(list[Turn], [*dict.fromkeys(map(tuple, plans))])
    if is_last_turn(state):
        yield _last_lines(state, turns)
        return
    judge = judge_for(LADDER["expert"], state, evaluator or shipped(state.players))
    known = {frozenset(_whole(state, turn)) for turn in turns}

    def is_wanted(turn: Turn) -> bool:
        return not only and frozenset(turn) not in known and _is_legal(state, turn)

    with one_thread():
        asked = [_node(state, turn, judge) for turn in turns]
        search = Search(Encoding(Sketch.of(state)), judge, budget, asked, is_wanted)
    for share in REPORTS:
        with one_thread():
            search.run(share)
        shown = dict.fromkeys([*search.ranking()[:LINES], *asked])
        lines = [_line(state, search, node) for node in shown]
        yield tuple(sorted(lines, key=lambda line: (line.win, line.lead), reverse=True))


def imagined(view: EletrikaView, deal: int) -> EletrikaState:
    return view.imagine(Chance(stream(deal, "eletrika analysis")))


def outlook(state: EletrikaState) -> Outlook:
    """See `game.bots.lines.Outlook`."""
    if state.is_over:
        winners = state.winners
        shares = tuple((seat in winners) / len(winners) for seat in range(state.players))
        return Outlook(shares, leads_of(state.scores))
    return odds(expected_scores(state), state)


def expected_scores(state: EletrikaState) -> tuple[float, ...]:
    """Each seat's final score, from what everyone can see."""
    if state.is_over:
        return tuple(map(float, state.scores))
    judge = Judge(shipped(state.players), envy=1)
    if state.main is None and not state.sets_scored:
        forecast = judge.forecast(Sketch.of(state))
    else:
        guess = state.view(None).imagine(Chance(0))
        forecast = _node(guess, (), judge).forecast
    return tuple(map(max, forecast, map(float, state.scores)))


def _node(state: EletrikaState, plan: Turn, judge: Judge) -> Node:
    """For a plan that the rules have checked. If it leaves the turn unfinished, it is finished well."""
    after = _played(state, plan)
    encoding = Encoding(Sketch.of(after))
    if after.is_over or after.current_player != state.current_player:
        return Node(plan, judge.forecast(encoding.sketch), lambda: encoding, after.is_over)
    best = max(judge.options(encoding.sketch, islice(judge.ideas(encoding), FIRST_TURNS)), key=judge.worth)
    return Node(plan, best.forecast, best.encoding, best.unscored.sketch.board.is_over)


def _played(state: EletrikaState, plan: Turn) -> EletrikaState:
    after = state.copy()
    for action in plan:
        after.apply(action)
    return after


def _whole(board: Board, plan: Turn) -> Turn:
    """As a search writes it. It closes every turn with `end`, though in the set-up the tile does that."""
    return (*plan, END) if board.in_setup else plan


def _as_played(board: Board, turn: Turn) -> Turn:
    return turn[:1] if board.in_setup else turn


def _is_legal(state: EletrikaState, turn: Turn) -> bool:
    """Round a ring, a sketch can light what the rules do not."""
    after = state.copy()
    for action in _as_played(state, turn):
        if after.why_not(action):
            return False
        after.perform(action)
    return True


def _line(state: EletrikaState, search: Search, node: Node) -> Line:
    seat, (chances, leads) = state.current_player, odds(node.forecast, state, turns_seen=1)
    sequel, in_setup = [], state.players - seat - 1 if state.in_setup else 0
    for number, (mover, turn) in enumerate(islice(search.sequel(node), SEQUEL_TURNS)):
        sequel += [Move(mover, action) for action in (turn[:1] if number < in_setup else turn)]
    return Line(_as_played(state, node.turn), chances[seat], leads[seat], chances, tuple(sequel))


def _last_lines(state: EletrikaState, plans: Sequence[Turn]) -> tuple[Line, ...]:
    finals = dict(last_turns(state)[:LINES])
    for plan in plans:
        after = _played(state, plan)
        finals = {
            turn: final
            for turn, final in finals.items()
            if {*turn} != {*plan} or turn == plan or turn in plans
        }
        finals[plan] = after if after.is_over else last_turns(after)[0][1]
    seat, outlooks = state.current_player, {plan: outlook(final) for plan, final in finals.items()}
    lines = [Line(plan, chances[seat], leads[seat], chances) for plan, (chances, leads) in outlooks.items()]
    return tuple(sorted(lines, key=lambda line: (line.win, line.lead), reverse=True))
