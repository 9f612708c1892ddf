"""Playing a lesson every way that it allows, to find what cannot be done or pointed at."""

from collections.abc import Container, Hashable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import islice

from game import catalog
from game.core.errors import BadInput
from game.core.problems import Trail, fault, grouped, not_known, quoted
from game.core.words import Phrase, Words
from game.files.gathering import gathering, report
from game.lessons.attempt import Attempt, search
from game.lessons.goals import event_names
from game.lessons.lesson import Lesson
from game.lessons.script import Goal, Puzzle, fitting
from game.lessons.walk import Walk

MOST_WALKS = 3_000
MOST_POSITIONS = 100_000
MOST_SOUGHT = 12_000  # positions, for a solution that the author has left out
SHARED_PLACES = ("prompt", "log", "undo", "end", "help")


def vet(lesson: Lesson) -> None:
    """Raises BadInput for anything that could strand a learner."""
    with gathering():
        if puzzle := lesson.script.puzzle:
            if _names_known_events(lesson, puzzle.goal, ("puzzle", "goal")):
                solution_of(lesson, puzzle)
            return
        steps = list(enumerate(lesson.script.steps))
        unreachable = {
            n for n, step in steps if not _names_known_events(lesson, step.until, ("steps", n, "until"))
        }
        _vet_parts(lesson)
        _vet_steps(lesson, unreachable)


def vet_trap(lesson: Lesson, puzzle: Puzzle) -> None:
    """That nothing solves it after the obvious moves. It is slow, and no learner depends on it."""
    trapped = _after(lesson, puzzle, "obvious") if puzzle.obvious else []
    positions = (position for attempt in trapped for position in search(attempt))
    for position in islice(positions, MOST_POSITIONS):
        if position.is_solved:
            said = fault("lesson.no_trap", moves=_listed(position))
            raise lesson.document.error(("puzzle", "obvious"), said)
    if next(positions, None):
        said = fault("lesson.wide_puzzle", limit=grouped(MOST_POSITIONS))
        raise lesson.document.error(("puzzle", "obvious"), said)


def first_attempt(lesson: Lesson, puzzle: Puzzle) -> Attempt:
    return Attempt.begin(puzzle, lesson.script.seat, catalog.start(lesson.setups[0]))


def _names_known_events(lesson: Lesson, goal: Goal | None, trail: Trail) -> bool:
    known = event_names()
    strange = [name for name in (goal.events if goal else ()) if name.lower() not in map(str.lower, known)]
    for name in strange:
        lesson.document.report(trail, not_known("event", name, sorted(known)))
    return not strange


def solution_of(lesson: Lesson, puzzle: Puzzle) -> tuple[Hashable, ...]:
    """The author's, or else the first that a search finds."""
    positions = (
        iter(_after(lesson, puzzle, "solution")) if puzzle.solution else search(first_attempt(lesson, puzzle))
    )
    if found := next((attempt for attempt in islice(positions, MOST_SOUGHT) if attempt.is_solved), None):
        return found.own_moves
    if puzzle.solution:
        raise lesson.document.error(("puzzle", "solution"), fault("lesson.unsolved"))
    said = (
        fault("lesson.unsought", limit=grouped(MOST_SOUGHT))
        if next(positions, None)
        else fault("lesson.unreachable")
    )
    raise lesson.document.error(("puzzle", "goal"), said)


def _after(lesson: Lesson, puzzle: Puzzle, field: str) -> list[Attempt]:
    """Every position that a list of the learner's moves can lead to."""
    attempts = [first_attempt(lesson, puzzle).answered()]
    for number, pattern in enumerate(getattr(puzzle, field)):
        following = (
            attempt.after(action).answered()
            for attempt in attempts
            if not attempt.is_out_of_time
            for action in fitting(attempt.state, [pattern])
        )
        attempts = list(islice(following, MOST_WALKS + 1))
        if not 0 < len(attempts) <= MOST_WALKS:
            said = fault("lesson.many_moves" if attempts else "lesson.no_move", pattern=quoted(pattern))
            raise lesson.document.error(("puzzle", field, number), said)
    return attempts


def _listed(attempt: Attempt) -> str:
    return "; ".join(map(str, attempt.own_moves))


def _vet_parts(lesson: Lesson) -> None:
    script, known = lesson.script, catalog.find(lesson.script.game).parts
    named: list[tuple[Trail, list[str]]] = [(("hide",), script.hide)]
    named += [(("steps", number, "show"), step.show) for number, step in enumerate(script.steps)]
    for trail, part in ((trail, part) for trail, parts in named for part in parts if part not in known):
        lesson.document.report(trail, not_known("place", part, known))


def _vet_steps(lesson: Lesson, unreachable: Container[int]) -> None:
    """A step that cannot be done hides those after it, as far as the next new board."""
    waiting = [Walk(lesson, Words("en"), start) for start in sorted({0, *lesson.setups}, reverse=True)]
    unwalked, stuck = set(lesson.setups), set[int]()
    for _ in range(MOST_WALKS):
        walk = waiting.pop()
        # All the ways to a new board go on alike.
        is_repeat = not walk.match.steps and walk.number in lesson.setups and walk.number not in unwalked
        if not (walk.is_finished or is_repeat or walk.number in stuck or walk.number in unreachable):
            unwalked.discard(number := walk.number)
            try:
                waiting += _ways_on(walk)
            except BadInput as error:
                stuck.add(number)
                report(*error.problems)
        if not waiting:
            return
    said = fault("lesson.wide_steps", limit=grouped(MOST_WALKS))
    raise lesson.document.error(("steps", walk.number), said)


def _ways_on(walk: Walk) -> Iterator[Walk]:
    while (action := walk.scripted()) is not None:
        walk.play(action)
    if not (walk.outcome or walk.is_finishing):
        _vet_places(walk)
    if walk.is_reading:
        walk.read_on()
        yield walk
        return
    if not (wanted := walk.wanted()):
        raise walk.lesson.document.error(("steps", walk.number, "do"), _why_stuck(walk))
    is_proved = walk.step.task and walk.step.until and walk.step is walk.lesson.script.steps[-1]
    for action in wanted[:1] if is_proved else wanted:  # a task's moves have been searched already
        branch = walk.copy()
        branch.play(action)
        yield branch


def _why_stuck(walk: Walk) -> Phrase:
    state, pattern = walk.match.state, walk.patterns[0]
    cause = fault("lesson.no_move", pattern=quoted(pattern))
    if state.current_player != walk.lesson.script.seat:
        cause = fault("lesson.rivals_turn")
    else:
        with suppress(ValueError):  # it has wildcards, or is not notation
            cause = state.why_not(state.parse(pattern)) or cause
    if moves := "; ".join(str(step.action) for step in walk.match.steps[-3:]):
        return fault("lesson.stuck_after", moves=moves, cause=cause)
    return fault("lesson.stuck", cause=cause)


def _vet_places(walk: Walk) -> None:
    script = walk.lesson.script
    if not walk.step.point or (places := catalog.find(script.game).places) is None:
        return
    known = [*SHARED_PLACES, *places(walk.match.state.view(script.seat))]
    for name in walk.step.point:
        if not any(fnmatchcase(name, pattern) for pattern in known):
            said = fault("lesson.no_place", said=not_known("place", name, known))
            walk.lesson.document.report(("steps", walk.number, "point"), said)
