"""Finding puzzles in bots' games, and the weakest level that solves each.

A game is known by its number, from which it can be played again, so a find needs only the move that it is at.
"""

from collections.abc import Iterator
from contextlib import suppress
from math import log2
from typing import Any, NamedTuple

from game import bots, catalog
from game.core.errors import BadInput
from game.core.state import State
from game.events import ends_turn
from game.puzzles import proof
from game.puzzles.bank import RatedPuzzle
from training.glance import promising_aims

PLAYERS = 2  # more would leave no room on the table for the puzzle's card
# In Eletrika the strong set more up, and in Gizmos the weak overlook more.
MINERS = {"eletrika": ("sharp", "strong"), "gizmos": ("easy", "casual", "medium", "sharp")}
MOST_MOVES = 1000  # in a game, so that its number and a move's make an id
TRIES, TRIES_OF_HARD = 15, 3  # a level solves a puzzle if it reaches the goal in most
HARD_FROM = "strong"  # the top fifth defeat every level below it
EASIEST, A_LEVEL = 700, 150  # of rating
USUAL_SEARCH, A_DOUBLING, MOST_FOR_SIZE = 1000, 15, 70


class Find(NamedTuple):
    id: int
    aim: str
    theme: str
    solution: str
    level: str  # the weakest that solves it
    positions: int

    @property
    def is_hard(self) -> bool:
        return bots.OPPONENTS.index(self.level) >= bots.OPPONENTS.index(HARD_FROM)

    @property
    def shape(self) -> tuple[str, str, int]:
        """Puzzles with one aim, first move and length feel the same."""
        first, *others = self.solution.split("; ")
        return self.aim, first, len(others)

    @property
    def rating(self) -> int:
        """Size never carries a puzzle past one of the next level."""
        size = A_DOUBLING * log2(self.positions / USUAL_SEARCH)
        level = EASIEST + A_LEVEL * bots.OPPONENTS.index(self.level)
        return round(level + max(-MOST_FOR_SIZE, min(MOST_FOR_SIZE, size)))


def turns(game: str, number: int) -> Iterator[tuple[int, State[Any]]]:
    """The id of each turn of that game, and the state as it begins."""
    state = catalog.start(catalog.prepare(game, PLAYERS, number))
    bot, is_fresh = bots.create(MINERS[game][number % len(MINERS[game])], number), False
    for move in range(MOST_MOVES):
        if state.is_over:
            return
        if is_fresh:
            yield number * MOST_MOVES + move, state
        is_fresh = ends_turn(state.apply(bot.choose(state.view(state.current_player))))


def mine(game: str, number: int) -> list[Find]:
    finds: dict[str, Find] = {}
    for puzzle_id, state in turns(game, number):
        with suppress(BadInput):  # too wide to prove
            found = (_find(puzzle_id, aim, state) for aim in promising_aims(state))
            if find := next(filter(None, found), None):
                finds.setdefault(find.solution.split(";")[0], find)  # one that is overlooked stays for turns
    return [*finds.values()]


def _find(puzzle_id: int, aim: str, state: State[Any]) -> Find | None:
    if not (proved := composed(puzzle_id, aim, state)):
        return None
    puzzle, positions = proved
    level = next(level for level in bots.OPPONENTS if _is_enough(level, state.game, puzzle))
    find = Find(puzzle_id, aim, puzzle.theme, "; ".join(puzzle.solution), level, positions)
    # Bots may pass the barest goal over by taste, but a person who is told it sees it at once.
    is_misrated = find.is_hard and puzzle.goal == catalog.find(state.game).puzzling.aims[aim].least
    return None if is_misrated else find


def composed(puzzle_id: int, aim_name: str, state: State[Any]) -> tuple[RatedPuzzle, int] | None:
    """The puzzle, unrated, and the size of its proof; or None if it is not a fair one."""
    game = catalog.find(state.game)
    position = game.describe(state, catalog.shipped_components(state.game))
    start = catalog.start(catalog.prepare(state.game, state.players, 0, position=position))
    aim, tempting = game.puzzling.aims[aim_name], game.puzzling.tempting(start)
    found = proof.TurnSearch(aim, start).run()
    if found.best.gain < aim.least or proof.flaw(aim, start, found, tempting):
        return None
    puzzle = RatedPuzzle(
        id=puzzle_id,
        rating=EASIEST,
        theme=game.puzzling.theme(start, aim_name, proof.played(aim, start, found.best.moves)[1]),
        aim=aim_name,
        goal=found.best.gain,
        solution=[*map(str, found.best.moves)],
        tempting=str(tempting),
        players=state.players,
        position=position,
    )
    return puzzle, found.positions


def _is_enough(level: str, game: str, puzzle: RatedPuzzle) -> bool:
    """Expert is asked only when the bank is made, since training changes it."""
    if level == "expert":
        return True
    tries, outcomes = TRIES_OF_HARD if level == "hard" else TRIES, list[bool]()
    while max(outcomes.count(True), outcomes.count(False)) <= tries // 2:
        outcomes.append(solves(level, len(outcomes), game, puzzle))
    return outcomes[-1]


def solves(level: str, seed: int, game: str, puzzle: RatedPuzzle) -> bool:
    """Whether the level reaches the goal, playing as it would in a game."""
    start, bot = catalog.start(puzzle.setup(game)), bots.create(level, seed)
    aim, state, events = catalog.find(game).puzzling.aims[puzzle.aim], start.copy(), []
    while not (state.is_over or ends_turn(events)):
        events += state.apply(bot.choose(state.view(state.current_player)))
        if proof.gained(aim, start, state, events) >= puzzle.goal:
            return True
    return False
