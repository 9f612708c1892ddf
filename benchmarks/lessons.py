"""Is what "Play well" teaches true? `python -m benchmarks.lessons` asks the analysis, and fails if it is not.

A choice holds if its best move is clearly better than each other one. A task holds if none of its answers is
graded an error, and some other move is clearly worse than all of them.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game import catalog
from game.bots.lines import Line
from game.coach.grades import LEAST_LOSS, are_close
from game.core.words import Words
from game.events import Plan, is_final
from game.lessons.course import Chapter, Course
from game.lessons.script import matching
from game.lessons.walk import Walk

EFFORT = 2  # expert's turns
MOST_ANSWERS, MOST_REFUSED = 12, 3  # of a task


class Finding(NamedTuple):
    key: str
    step: int
    taught: Line  # the worst of the moves that are called right
    other: Line  # a choice's best wrong move, or the analysis' own best for a task
    holds: bool


def plans_of(walk: Walk, so_far: Plan = ()) -> Iterator[Plan]:
    """The moves that a step accepts, as far as the first that reveals something or ends the turn."""
    for action in walk.wanted():
        branch, plan = walk.copy(), (*so_far, action)
        is_whole = is_final(branch.play(action).events)
        while not is_whole and branch.number == walk.number and (scripted := branch.scripted()):
            is_whole, plan = is_final(branch.play(scripted).events), (*plan, scripted)
        if is_whole or not branch.wanted() or branch.number != walk.number:
            yield plan
        else:
            yield from plans_of(branch, plan)


def refused(walk: Walk) -> Iterator[Plan]:
    """Moves that a task does not accept, each made into a whole plan in the plainest way."""
    view = walk.match.state.view(walk.lesson.script.seat)
    end = walk.match.state.parse("end")
    for action in view.shortlist():
        if action not in walk.wanted():
            outcome = view.what_if(action)
            if outcome.is_final or outcome.view.why_not(end) is None:
                yield (action,) if outcome.is_final else (action, end)


def lines_of(walk: Walk, plans: Sequence[Plan]) -> dict[Plan, Line]:
    script = walk.lesson.script
    *_, lines = catalog.find(script.game).analyse(walk.match.state.view(script.seat), None, plans, EFFORT)
    return {line.plan: line for line in lines}


def of_choice(walk: Walk) -> tuple[Line, Line, bool]:
    plans = list(plans_of(walk))
    firsts = [next(plan for plan in plans if matching(plan[:1], [pattern])) for pattern in walk.step.do]
    lines, ranked = lines_of(walk, firsts), list(zip(firsts, walk.step.outcomes, strict=True))
    taught = min((lines[plan] for plan, outcome in ranked if outcome.best), key=_worth)
    other = max((lines[plan] for plan, outcome in ranked if not outcome.best), key=_worth)
    return taught, other, taught.win >= other.win and not are_close(taught, other)


def of_task(walk: Walk) -> tuple[Line, Line, bool]:
    answers = list(islice(plans_of(walk), MOST_ANSWERS))
    lines = lines_of(walk, [*answers, *islice(refused(walk), MOST_REFUSED)])
    taught, best = min((lines[plan] for plan in answers), key=_worth), next(iter(lines.values()))
    can_fail = any(not are_close(taught, line) for line in lines.values())
    return taught, best, can_fail and best.win - taught.win < LEAST_LOSS["inaccuracy"]


def _worth(line: Line) -> tuple[float, float]:
    return line.win, line.lead


def findings(chapter: Chapter) -> Iterator[Finding]:
    walk, seen = Walk(chapter.lesson, Words("en")), set[int]()
    while not walk.is_finished:
        if (walk.step.task or walk.step.outcomes) and walk.wanted() and walk.number not in seen:
            seen.add(walk.number)
            yield Finding(chapter.key, walk.number + 1, *(of_task if walk.step.task else of_choice)(walk))
        walk.go_on()


def _shown(line: Line) -> str:
    return f"{'; '.join(map(str, line.plan))} ({line.win:.0%}, {line.lead:+.1f})"


def main(only: str = "") -> bool:
    """Whether all hold."""
    chapters = [each for game in catalog.GAMES for each in Course(game).judgement if only in each.key]
    found = [finding for chapter in chapters for finding in findings(chapter)]
    print("| Lesson | Step | Taught (chance, lead) | Against | Holds |\n|---|--:|---|---|---|")
    for key, step, taught, other, holds in found:
        print(f"| {key} | {step} | {_shown(taught)} | {_shown(other)} | {'yes' if holds else '**no**'} |")
    return bool(found) and all(finding.holds for finding in found)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a part of the lessons' names")
    raise SystemExit(not main(parser.parse_args().only))
