"""Bringing a player's own mistakes back, a game at a time."""

from game.career import practice
from game.coach.reviews import Review
from game.core.errors import BadInput
from game.storage.progress import Progress
from scenes.app.app import App
from scenes.app.dialog import Message
from scenes.app.scene import Sheet
from scenes.coach.retry import RetryScene
from scenes.coach.reviewing import Reviewing
from scenes.ui.boxes import part
from scenes.ui.gauge import draw_gauge
from scenes.ui.widgets import Widget
from sprites.render.canvas import Canvas


def practise(app: App, progress: Progress, game: str, kind: str | None = None) -> None:
    """Opens the game of the costliest. Those of a game that has gone wait, in case it comes back."""
    mistakes = practice.own_mistakes(progress, game, kind)
    for record_id in dict.fromkeys(mistake.record_id for mistake in mistakes):
        if entry := app.library.find(record_id):
            try:
                reviewing = Reviewing(app.library.open(entry.id))
            except BadInput:
                continue
            its_own = [each for each in mistakes if each.record_id == record_id]
            app.push(ReviewWait(app, progress, reviewing, its_own))
            return
    app.push(Message(app, "solo.mistakes.gone"))


def waiting(app: App, progress: Progress, game: str, kind: str | None = None) -> int:
    """How many mistakes can be tried."""
    ids = [mistake.record_id for mistake in practice.own_mistakes(progress, game, kind)]
    return sum(ids.count(record_id) for record_id in set(ids) if app.library.find(record_id))


class ReviewWait(Sheet):
    """The wait for a game's review. A kept one is there at once, but a newer coach has to make it again."""

    size = 820, 200

    def __init__(
        self, app: App, progress: Progress, reviewing: Reviewing, mistakes: list[practice.OwnMistake]
    ) -> None:
        super().__init__(app)
        self._progress, self._reviewing, self._mistakes = progress, reviewing, mistakes

    @property
    def title(self) -> str:
        return self.app.words("solo.mistakes.fetching")

    def widgets(self) -> list[Widget]:
        return [self.close_button()]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        reviewing = self._reviewing
        reviewing.poll()
        if failure := reviewing.failure(self.app.words):
            self.leave()
            self.app.tell(failure)
        elif reviewing.answer and reviewing.answer.is_done:
            self.leave()
            self._try_again(reviewing.answer)

    def _try_again(self, review: Review) -> None:
        errors = {turn.at: turn for turn in review.errors()}
        for mistake in self._mistakes:
            if mistake.at not in errors:
                self._progress.drop("mistakes", mistake.key)
        if turns := [errors[at] for at in sorted(each.at for each in self._mistakes) if at in errors]:
            self.app.push(RetryScene(self.app, self._reviewing, turns))
        else:
            self.app.push(Message(self.app, "solo.mistakes.cleared"))

    def close(self) -> None:
        self._reviewing.close()

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        bar = part(self.body, 0, 10, 0, 26)
        draw_gauge(canvas, bar, self._reviewing.answer.progress if self._reviewing.answer else 0)
