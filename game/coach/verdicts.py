"""The coach's verdict on a move, from the mover's view alone."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from game.bots.lines import Line
from game.coach.advice import advice_for, alternatives, amount, coaching_of, facts_of, search
from game.coach.coaching import Advice
from game.coach.facts import Voice
from game.coach.grades import (
    CLOSE_LEAD,
    CLOSE_LOSS,
    GRADES,
    LEAST_LOSS,
    Grade,
    are_close,
    grade_of,
    in_an_even_game,
)
from game.core.view import View
from game.core.words import Phrase
from game.events import Plan

FIRST_LOOK = 0.12  # of an analysis
SUSPECT_LOSS, SUSPECT_LEAD = 0.04, 2.5  # an apparent loss of either is looked into
BELIEVED = 0.5  # of a smaller one, which gets no second look
PRAISE = 0.07  # the chance of winning by which a very good move beats the next best
MOST_FORESEEN = 40  # plans


class Verdict(NamedTuple):
    grade: Grade
    loss: float  # of the chance of winning
    lead_lost: float
    played: Advice  # with reasons only if it is praised
    better: Advice | None
    chances: tuple[float, ...]  # by seat, with the best move
    best_win: float
    summary: Phrase  # it gives no answer away
    kind: str | None = None  # of mistake: `<game>.<kind>`
    edge: float = 0  # the chance of winning by which it beats the next best move
    is_praised: bool = False
    is_secret: bool = False  # it may name what only the mover has seen

    @property
    def win(self) -> float:
        return self.best_win - self.loss

    @property
    def is_error(self) -> bool:
        return GRADES.index(self.grade) >= GRADES.index("inaccuracy")

    @property
    def is_bad(self) -> bool:
        return GRADES.index(self.grade) >= GRADES.index("mistake")


def kind_name(kind: str) -> Phrase:
    game, _, key = kind.partition(".")
    return Phrase(f"{game}_coach.kind.{key}.name")


def kind_tip(kind: str) -> Phrase:
    game, _, key = kind.partition(".")
    return Phrase(f"{game}_coach.kind.{key}.tip")


def percent(chance: float) -> int:
    """Only a certainty is 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def judge(view: View[Any], plan: Plan, names: Sequence[str], effort: float = 1) -> Verdict:
    return Case.searched(view, plan, names, effort).full_verdict()


def judging_ahead(
    view: View[Any], names: Sequence[str], effort: float = 1
) -> Iterator[Mapping[Plan, Verdict]]:
    """Verdicts before they are asked for: on the best plans, and on each action that is a plan by itself."""
    outcomes = {action: view.what_if(action) for action in view.shortlist()}
    plans = [(action,) for action, outcome in outcomes.items() if outcome.is_final or outcome.view.is_over]
    del plans[MOST_FORESEEN:]
    lines = search(view, plans, effort * FIRST_LOOK * (1 + len(plans) / 8))
    cases = [Case(view, line.plan, lines, names, effort) for line in lines]
    verdicts = {case.plan: case.quick_verdict() for case in cases if not case.is_notable}
    yield dict(verdicts)
    for case in cases:
        if case.is_notable:
            verdicts[case.plan] = case.full_verdict()
            yield dict(verdicts)


class Case:
    """A plan to be judged, among the lines of an analysis.

    The best of several noisy lines looks better than it is (the winner's curse). So the analysis only names
    a suspect. The two plans meet again on fresh deals, and no more is claimed than both looks found.
    """

    def __init__(
        self, view: View[Any], plan: Plan, lines: Sequence[Line], names: Sequence[str], effort: float
    ) -> None:
        self.view, self.plan, self._names, self._effort = view, plan, names, effort
        self._coaching, self._best = coaching_of(view), lines[0]
        by_plan = {line.plan: line for line in lines}
        self._played = by_plan[plan]
        self._others = [by_plan[other] for other in alternatives(view, plan, [*by_plan])]

    @classmethod
    def searched(cls, view: View[Any], plan: Plan, names: Sequence[str], effort: float) -> "Case":
        plan = tuple(plan)
        return cls(view, plan, search(view, [plan], effort * FIRST_LOOK), names, effort)

    @property
    def is_notable(self) -> bool:
        return self._is_suspect or self._may_be_praised

    @property
    def _is_suspect(self) -> bool:
        loss, lead_lost = self._best.win - self._played.win, self._best.lead - self._played.lead
        is_sure_win_lost = self._best.win == 1 > self._played.win
        return is_sure_win_lost or loss >= SUSPECT_LOSS or lead_lost >= SUSPECT_LEAD

    @property
    def _edge(self) -> float:
        return self._played.win - self._others[0].win if self._others else 0

    @property
    def _may_be_praised(self) -> bool:
        """Whether it stands out among several moves, and is not the obvious one."""
        if self._edge < PRAISE or len(self._others) < 2:
            return False
        obvious = self._coaching.obvious(self.view)[:1]
        return alternatives(self.view, self.plan, obvious) == [*obvious]

    def quick_verdict(self) -> Verdict:
        """The verdict of the first search alone, which has no reasons."""
        return self._verdict(self._best, self._played, BELIEVED)._replace(edge=max(0, self._edge))

    def full_verdict(self) -> Verdict:
        """The verdict after a second look, wherever one could change it."""
        if self._best.plan != self.plan:
            return self._against_best()
        return self.against_next_best() if self._may_be_praised else self.quick_verdict()

    def against_next_best(self) -> Verdict:
        """The verdict on a best move, with what tells it from the next best."""
        if not self._others:
            return self.quick_verdict()
        view, other = self.view, self._others[0].plan
        comparison = self._coaching.compare(view, self.plan, other, self._effort)
        facts = facts_of(view, comparison, Voice(self._names, self._coaching.doing(view, other, self.plan)))
        played, next_best = comparison.lines
        verdict = self._verdict(played, played)._replace(edge=max(0, played.win - next_best.win))
        if verdict.edge >= PRAISE and self._may_be_praised:
            summary = Phrase("verdict.summary.praise", win=percent(played.win), other=percent(next_best.win))
            verdict = verdict._replace(summary=summary, is_praised=True)
        return verdict._replace(played=verdict.played._replace(reasons=tuple(fact.words for fact in facts)))

    def _against_best(self) -> Verdict:
        comparison = self._coaching.compare(self.view, self._best.plan, self.plan, self._effort)
        best, played = comparison.lines
        if (played.win, played.lead) >= (best.win, best.lead):
            return self._verdict(played, played)
        loss, seen = best.win - played.win, self._best.win - self._played.win
        verdict = self._verdict(best, played, seen / loss if seen < loss and best.win < 1 else 1)
        if verdict.better is None or are_close(best, played):
            return verdict
        facts = facts_of(self.view, comparison, Voice(self._names, Phrase("verdict.your_move")))
        kind = next((f"{self.view.game}.{fact.kind}" for fact in facts if fact.kind), None)
        better = verdict.better._replace(reasons=tuple(fact.words for fact in facts))
        return verdict._replace(better=better, kind=kind)

    def _verdict(self, best: Line, played: Line, belief: float = 1) -> Verdict:
        loss, lead_lost = belief * max(0, best.win - played.win), belief * max(0, best.lead - played.lead)
        grade = grade_of(loss)
        if grade == "best" and (lead_lost >= CLOSE_LEAD or in_an_even_game(loss, best.win) >= SUSPECT_LOSS):
            grade = "good"
        return Verdict(
            grade,
            loss,
            lead_lost,
            advice_for(self.view, self.plan, self._names),
            None if grade == "best" else advice_for(self.view, best.plan, self._names),
            best.chances,
            best.win,
            self._summary(grade, best.win, loss, lead_lost),
            is_secret=self._coaching.holds_secrets(self.view),
        )

    def _summary(self, grade: Grade, best_win: float, loss: float, lead_lost: float) -> Phrase:
        chances = {"before": percent(best_win), "after": percent(best_win - loss)}
        if loss >= LEAST_LOSS["inaccuracy"]:
            return Phrase("verdict.summary.sure_win" if best_win == 1 else "verdict.summary.loss", **chances)
        if lead_lost >= CLOSE_LEAD:
            return Phrase("verdict.summary.lead", amount=amount(self.view.game, lead_lost))
        if loss >= CLOSE_LOSS:
            return Phrase("verdict.summary.slip")
        return Phrase("verdict.summary.best" if grade == "best" else "verdict.summary.close")
