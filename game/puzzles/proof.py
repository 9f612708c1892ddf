"""Searching every way to play one turn, to prove that a puzzle has one solution."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from game import catalog
from game.core.chance import Chance
from game.core.errors import BadInput, IllegalAction
from game.core.problems import fault, grouped
from game.core.state import State
from game.core.words import Phrase
from game.events import Event, ends_turn
from game.puzzles.puzzling import Aim

MOST_POSITIONS = 30_000
MARGIN = 2  # over any turn that begins with another move
OTHER_DEALS = 30

Moves = tuple[Hashable, ...]


class Best(NamedTuple):
    """The most that the mover can still gain, from some moment of the turn on."""

    gain: int
    moves: Moves  # the shortest way to it
    needed: Counter[Hashable]  # what every way to it includes


NOTHING = Best(0, (), Counter())


class Findings(NamedTuple):
    best: Best
    by_first_move: dict[Hashable, int]  # the most that a turn gains which begins so
    positions: int

    @property
    def next_best(self) -> int:
        """The most gained by a turn that begins with no move of the best one."""
        others = (gain for move, gain in self.by_first_move.items() if move not in self.best.moves)
        return max(others, default=0)


class TurnSearch:
    """Depth first, through the real deal, with a transposition table."""

    def __init__(self, aim: Aim, start: State[Any], *, in_the_open: bool = False) -> None:
        puzzling = catalog.find(start.game).puzzling
        self._aim, self._start, self._moment = aim, start, puzzling.moment
        self._moves = puzzling.moves
        self._in_the_open = in_the_open  # with no move that shows the mover a secret
        self._known: dict[Hashable, Best] = {}
        self._positions = 0

    def run(self) -> Findings:
        """BadInput if the turn has too many ways."""
        ways = [*self._ways_on(self._start)]
        return Findings(_best_of(ways), {way.moves[0]: way.gain for way in ways}, self._positions)

    def _ways_on(self, state: State[Any]) -> Iterator[Best]:
        for move in self._moves(state):
            self._positions += 1
            if self._positions > MOST_POSITIONS or state.is_crowded:
                raise BadInput(fault("puzzles.wide", limit=grouped(MOST_POSITIONS)))
            after = state.copy()
            events = after.perform(move)
            if self._in_the_open and any(event.audience for event in events):
                continue
            rest = NOTHING if ends_turn(events) or after.is_over else self._best_from(after)
            gain = gained(self._aim, state, after, events) + rest.gain
            yield Best(gain, (move, *rest.moves), rest.needed)

    def _best_from(self, state: State[Any]) -> Best:
        if self._moment is None:
            return _best_of([*self._ways_on(state)])
        if (key := self._moment(state)) not in self._known:
            self._known[key] = _best_of([*self._ways_on(state)])
        return self._known[key]


def _best_of(ways: Sequence[Best]) -> Best:
    """Each way's `needed` lacks its first move, which is added only to those that matter."""
    if (most := max((way.gain for way in ways), default=0)) <= 0:
        return NOTHING
    best = [way for way in ways if way.gain == most]
    needed, *others = (way.needed + Counter(way.moves[:1]) for way in best)
    for other in others:
        needed &= other
    return Best(most, min((way.moves for way in best), key=len), needed)


def gained(aim: Aim, before: State[Any], after: State[Any], events: Sequence[Event]) -> int:
    seat = before.current_player
    if aim.event is None:
        return after.scores[seat] - before.scores[seat]
    return sum(isinstance(event, aim.event) and event.seat == seat for event in events)


def played(aim: Aim, start: State[Any], moves: Sequence[Hashable]) -> tuple[int, list[Event]]:
    """What the moves gain, and their events. Nothing, if they cannot all be made."""
    state = start.copy()
    try:
        events = [event for move in moves for event in state.apply(move)]
    except IllegalAction:
        return 0, []
    return gained(aim, start, state, events), events


def flaw(aim: Aim, start: State[Any], found: Findings, tempting: Hashable) -> Phrase | None:
    """Why the best turn does not make a fair puzzle, if it does not."""
    best = found.best
    if best.needed != Counter(best.moves):
        return fault("puzzles.two_outcomes")
    if found.next_best > best.gain - MARGIN:
        return fault("puzzles.close", gain=best.gain, next_best=found.next_best)
    if found.by_first_move.get(tempting, best.gain) >= best.gain:
        return fault("puzzles.no_trap")
    return fault("puzzles.needs_luck") if needs_luck(aim, start, best) else None


def needs_luck(aim: Aim, start: State[Any], best: Best) -> bool:
    deals = (start.view(start.current_player).imagine(Chance(deal)) for deal in range(OTHER_DEALS))
    return any(played(aim, deal, best.moves)[0] != best.gain for deal in deals)
