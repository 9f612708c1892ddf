"""Making a game's review, turn by turn."""

from collections.abc import Callable, Iterator, Sequence
from math import fsum

from game import catalog
from game.coach import kept
from game.coach.advice import coaching_of
from game.coach.grades import CLOSE_LOSS, grade_of
from game.coach.luck import luck_of
from game.coach.reviews import Point, Review, Turn
from game.coach.verdicts import Case, Verdict, percent
from game.core.words import Phrase
from game.events import Plan
from game.play.match import Match, Step
from game.play.notes import names_at
from game.play.records import Record
from game.storage.recovery import replayed


def review_record(record: Record, effort: float = 1) -> Iterator[Review]:
    """The kept review, or else a new one, which is then kept. A damaged record raises BadInput."""
    if review := kept.load(record, effort):
        yield review
        return
    for review in reviewing(replayed(record), effort):
        if review.is_done:
            kept.keep(record, review, effort)
        yield review


def reviewing(match: Match, effort: float = 1) -> Iterator[Review]:
    """First the whole chart, at a glance; then the review again with each turn more."""
    spans = [*_spans(match.steps, range(len(match.steps)), lambda step: step.ends_turn)]
    outlook = catalog.find(match.setup.game).outlook
    starts = [
        *[(span.start, match.steps[span.start].before) for span in spans],
        (len(match.steps), match.state),
    ]
    chart = [Point(move, state.current_player, state.round, outlook(state).chances) for move, state in starts]
    reviewer, turns = Reviewer(match, effort), list[Turn]()
    for number, span in enumerate(spans):
        yield Review(tuple(chart), tuple(turns))
        turn, chances = reviewer.graded(span)
        turns.append(turn)
        chart[number] = chart[number]._replace(chances=chances or chart[number].chances)
    yield (review := Review(tuple(chart), tuple(turns)))
    for seat in review.seats:
        if seat.best:
            turns[turns.index(seat.best)] = reviewer.explained(seat.best)
    yield Review(tuple(chart), tuple(turns), is_done=True)


def _spans(steps: Sequence[Step], within: range, is_last: Callable[[Step], bool]) -> Iterator[range]:
    start = within.start
    for number in within:
        if is_last(steps[number]) or number == within[-1]:
            yield range(start, start := number + 1)


class Reviewer:
    """The grader of one match's turns, each given as the numbers of its steps."""

    def __init__(self, match: Match, effort: float) -> None:
        self._match, self._effort = match, effort
        self._cases: dict[int, Case] = {}  # by the steps before each

    def graded(self, span: range) -> tuple[Turn, tuple[float, ...] | None]:
        """The turn, and the chances that the search gives as it begins."""
        steps = self._match.steps[span.start : span.stop]
        first, played = steps[0], self._plan(span)
        luck = luck_of(steps, self._effort)
        turn = Turn(
            span.start, first.seat, first.before.round, played, played, 0, "best", luck, span.start, None
        )
        if not (verdicts := dict(self._verdicts(span))):
            return turn, None
        chances = verdicts[span.start].chances if span.start in verdicts else None
        is_last = span.stop == len(self._match.steps) and self._match.state.is_over
        if is_last and turn.seat in self._match.state.winners:
            return _won(turn, *next(iter(verdicts.items()))), chances
        turn = _with_verdicts(turn, verdicts)
        return (_thrown(turn, verdicts) if is_last else turn), chances

    def explained(self, turn: Turn) -> Turn:
        """A seat's best turn, with the reasons for it."""
        if turn.verdict is None or turn.verdict.better or turn.verdict.played.reasons:
            return turn
        played = self._cases[turn.at].against_next_best().played
        return turn._replace(verdict=turn.verdict._replace(played=played))

    def _plan(self, span: range) -> Plan:
        return tuple(self._match.steps[number].action for number in span)

    def _verdicts(self, turn: range) -> Iterator[tuple[int, Verdict]]:
        """A verdict on each decision, which is what was done between one reveal and the next."""
        for span in _spans(self._match.steps, turn, lambda step: step.is_final):
            step, plan = self._match.steps[span.start], self._plan(span)
            view = step.before.view(step.seat)
            if not coaching_of(view).is_routine(view, plan):
                names = names_at(self._match, span.start)
                self._cases[span.start] = case = Case.searched(view, plan, names, self._effort)
                yield span.start, case.full_verdict() if case.is_notable else case.quick_verdict()


def _with_verdicts(turn: Turn, verdicts: dict[int, Verdict]) -> Turn:
    """The turn is told by its costliest decision. Losses that are too small to be sure of do not add up."""

    def weight(at: int) -> tuple[bool, bool, bool, float, float]:
        verdict = verdicts[at]
        has_reasons = bool(verdict.better and verdict.better.reasons)
        is_flawed = verdict.better is not None
        return verdict.is_error, has_reasons, verdict.is_praised, is_flawed * verdict.loss, verdict.edge

    verdict = verdicts[at := max(verdicts, key=weight)]
    loss = min(1, max(verdict.loss, fsum(each.loss for each in verdicts.values() if each.loss >= CLOSE_LOSS)))
    if loss > verdict.loss:
        verdict = verdict._replace(grade=grade_of(loss), is_praised=False)
    return _told_by(turn._replace(loss=loss), at, verdict)


def _told_by(turn: Turn, at: int, verdict: Verdict) -> Turn:
    best = (*turn.played[: at - turn.move], *verdict.better.plan) if verdict.better else turn.played
    return turn._replace(best=best, grade=verdict.grade, at=at, verdict=verdict)


def _won(turn: Turn, at: int, verdict: Verdict) -> Turn:
    """A turn that wins loses nothing, however it got there."""
    summary = Phrase("verdict.summary.won")
    won = verdict._replace(grade="best", loss=0, lead_lost=0, better=None, kind=None, summary=summary)
    return _told_by(turn, at, won)


def _thrown(turn: Turn, verdicts: dict[int, Verdict]) -> Turn:
    """A last turn that lost. Giving up a sure win for a likely one is a blunder too."""
    for at, verdict in verdicts.items():
        if verdict.best_win == 1 and verdict.better and verdict.loss:
            summary = Phrase("verdict.summary.sure_win", after=percent(verdict.win))
            return _told_by(turn, at, verdict._replace(grade="blunder", summary=summary))
    return turn
