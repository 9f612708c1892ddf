"""Playing a lesson every way that it allows, to find what cannot be done or pointed at."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import islice

from game import catalog
from game.core.errors import quoted, unknown
from game.core.words import Words
from game.files.documents import Trail
from game.lessons.attempt import Attempt, search
from game.lessons.goals import event_names
from game.lessons.lesson import Lesson
from game.lessons.script import Goal, Puzzle, matching
from game.lessons.walk import Walk

MOST_WALKS = 3_000
MOST_POSITIONS = 100_000
SHARED_PLACES = ("prompt", "log", "undo", "end", "help")


def vet(lesson: Lesson) -> None:
    """Raises BadInput for anything that could strand a learner."""
    for number, step in enumerate(lesson.script.steps):
        _vet_goal(lesson, step.until, ("steps", number, "until"))
    if puzzle := lesson.script.puzzle:
        _vet_goal(lesson, puzzle.goal, ("puzzle", "goal"))
        _vet_solution(lesson, puzzle)
    else:
        _vet_steps(lesson)


def vet_trap(lesson: Lesson, puzzle: Puzzle) -> None:
    """That nothing solves it after the obvious moves. It is slow, and no learner depends on it."""
    trapped = _after(lesson, puzzle, "obvious")
    positions = (position for attempt in trapped for position in search(attempt))
    for position in islice(positions, MOST_POSITIONS):
        if position.is_solved:
            fault = f"the puzzle can still be solved after this, by {_listed(position)}"
            raise lesson.document.error(("puzzle", "obvious"), fault)
    if next(positions, None):
        fault = f"there are over {MOST_POSITIONS:,} ways on from this; use fewer turns or a smaller board"
        raise lesson.document.error(("puzzle", "obvious"), fault)


def first_attempt(lesson: Lesson, puzzle: Puzzle) -> Attempt:
    return Attempt.begin(puzzle, lesson.script.seat, catalog.start(lesson.setups[0]))


def _vet_goal(lesson: Lesson, goal: Goal | None, trail: Trail) -> None:
    known = event_names()
    for name in goal.events if goal else ():
        if name.lower() not in map(str.lower, known):
            raise lesson.document.error(trail, str(unknown("event", name, sorted(known))))


def _vet_solution(lesson: Lesson, puzzle: Puzzle) -> None:
    if not any(attempt.is_solved for attempt in _after(lesson, puzzle, "solution")):
        raise lesson.document.error(("puzzle", "solution"), "these moves do not reach the goal")


def _after(lesson: Lesson, puzzle: Puzzle, field: str) -> list[Attempt]:
    """Every position that a list of the learner's moves can lead to."""
    attempts = [first_attempt(lesson, puzzle).answered()]
    for number, pattern in enumerate(getattr(puzzle, field)):
        following = (
            attempt.after(action).answered()
            for attempt in attempts
            if not attempt.is_out_of_time
            for action in matching(attempt.state.legal_actions(), [pattern])
        )
        attempts = list(islice(following, MOST_WALKS + 1))
        if not 0 < len(attempts) <= MOST_WALKS:
            fault = f"{'too many moves fit' if attempts else 'no legal move fits'} {quoted(pattern)}"
            raise lesson.document.error(("puzzle", field, number), fault)
    return attempts


def _listed(attempt: Attempt) -> str:
    return "; ".join(map(str, attempt.own_moves))


def _vet_steps(lesson: Lesson) -> None:
    waiting, boards_seen = [Walk(lesson, Words("en"))], set[int]()
    for _ in range(MOST_WALKS):
        walk = waiting.pop()
        # All the ways to a new board go on alike.
        has_new_board = not walk.match.steps and walk.number in lesson.setups
        if not (walk.is_finished or (has_new_board and walk.number in boards_seen)):
            boards_seen.add(walk.number)
            waiting += _ways_on(walk)
        if not waiting:
            return
    fault = f"the steps up to here allow over {MOST_WALKS:,} ways through; accept fewer moves"
    raise lesson.document.error(("steps", walk.number), fault)


def _ways_on(walk: Walk) -> Iterator[Walk]:
    while (action := walk.scripted()) is not None:
        walk.play(action)
    _vet_places(walk)
    if walk.is_reading:
        walk.read_on()
        yield walk
        return
    if not (wanted := walk.wanted()):
        raise walk.lesson.document.error(("steps", walk.number, "do"), _why_stuck(walk))
    for action in wanted:
        branch = walk.copy()
        branch.play(action)
        yield branch


def _why_stuck(walk: Walk) -> str:
    state, pattern = walk.match.state, walk.step.do[0]
    if state.current_player != walk.lesson.script.seat:
        cause = "it is the rival's turn"
    else:
        try:
            cause = str(state.why_not(state.parse(pattern)) or "").rstrip(".")
        except ValueError:  # it has wildcards, or is not notation
            cause = ""
    moves = "; ".join(str(step.action) for step in walk.match.steps[-3:])
    cause = cause or f"no legal move fits {quoted(pattern)}"
    return f"this cannot be done{f' after {moves}' if moves else ''}: {cause}"


def _vet_places(walk: Walk) -> None:
    script = walk.lesson.script
    if not walk.step.point or (places := catalog.find(script.game).places) is None:
        return
    known = [*SHARED_PLACES, *places(walk.match.state.view(script.seat))]
    for name in walk.step.point:
        if not any(fnmatchcase(name, pattern) for pattern in known):
            fault = f"{unknown('place', name, known)}; it is not on the table at this step"
            raise walk.lesson.document.error(("steps", walk.number, "point"), fault)
