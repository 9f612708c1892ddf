"""A game's review as it fills, for the screens that share it."""

from collections.abc import Callable

from game.career import practice
from game.coach import kept
from game.coach.reviewer import review_record
from game.coach.reviews import Review, Turn
from game.coach.verdicts import Verdict
from game.play.match import Match
from game.play.sandbox import MainLine
from scenes.coach.thinking import Thinking

NoteHelp = Callable[[], object] | None  # records that a saved game was analysed before its end


class Reviewing(Thinking[Review]):
    """A review in the making, or a kept one. The screen on top polls it, and the first closes it."""

    def __init__(self, match: Match, note_help: NoteHelp = None) -> None:
        super().__init__()
        self._is_noted = False  # in the profiles of its players
        self.note_help = None if match.is_over else note_help
        self.match, self.line, record = match, MainLine.of_record(match), match.record()
        if review := kept.load(record, self.effort):
            self.take(review)
        else:
            self.ask("review", review_record, record)

    def poll(self) -> None:
        super().poll()
        if not self.job.is_running:
            self.close()
        if self.answer and self.answer.is_done and not self._is_noted:
            self._is_noted = True
            practice.note_review(self.match, self.answer)

    def verdict_on(self, turn: Turn) -> Verdict | None:
        """The turn's verdict, unless it could give away a secret of a game that goes on."""
        is_hidden = turn.verdict and turn.verdict.is_secret and not self.line.is_finished
        return None if is_hidden or turn.at not in self.line.starts else turn.verdict

    def errors(self, seat: int) -> list[Turn]:
        """The seat's errors that can be tried again, less those of a bot that stood in for its person."""
        errors = [turn for turn in (self.answer.errors(seat) if self.answer else ()) if self.verdict_on(turn)]
        return [turn for turn in errors if self.line.seats[seat].bot or self.is_a_persons(turn)]

    def is_a_persons(self, turn: Turn) -> bool:
        return self.line.player(turn.seat, turn.at).bot is None

    def number_at(self, move: int) -> int:
        """The point of the chart at which that move's turn begins."""
        chart = self.answer.chart if self.answer else ()
        return max((number for number, point in enumerate(chart) if point.move <= move), default=0)

    def move_of(self, number: int) -> int:
        """Where to stand to see a point of the chart: at the decision that was graded, if there is one."""
        assert self.answer
        turns = self.answer.turns
        is_graded = number < len(turns) and self.verdict_on(turns[number])
        wanted = turns[number].at if is_graded else self.answer.chart[number].move
        return max(start for start in self.line.starts if start <= wanted)
