"""The sheet on which bots play a set, and its figures come in."""

from functools import partial

from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS
from game.editing.trial import GAMES, Tally, trying
from game.files.documents import Model
from game.jobs import Job, JobFailed
from scenes.app.app import App
from scenes.app.scene import Sheet
from scenes.ui.boxes import columns, part, rows
from scenes.ui.gauge import draw_gauge
from scenes.ui.widgets import Option, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

FIGURE = Style(theme.HEADING, theme.TEAL, theme.HEAVY, "centre")
CAPTION = Style(theme.BODY, theme.MUTED, align="centre")


class TrialSheet(Sheet):
    size = 1100, 760

    def __init__(self, app: App, game: str, components: Model) -> None:
        super().__init__(app)
        self._game, self._components = game, components
        self.job: Job[Tally] = Job()
        self._begin(FEWEST_PLAYERS)

    def _begin(self, players: int) -> None:
        self.players, self._failure = players, ""
        self.job.supersede(trying, self._game, self._components, players)

    @property
    def title(self) -> str:
        return self.app.words("editing.trial.title")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before = self.job.latest
        try:
            if self.job.poll() is not before:
                self.app.note_activity()
        except JobFailed as failure:
            self._failure = self.app.words("editing.trial.failed", cause=failure.cause)

    def close(self) -> None:
        self.job.close()

    def widgets(self) -> list[Widget]:
        counts = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        options = [
            Option(
                f"players:{count}",
                place,
                partial(self._begin, count),
                label=self.app.words("editing.trial.players", count=count),
                chosen=count == self.players,
            )
            for count, place in zip(
                counts, columns(part(self.body, 0, 0, 0, 56), len(counts), 12), strict=True
            )
        ]
        return [*options, self.close_button()]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        words, body, tally = self.app.words, self.body, self.job.latest
        played = tally.games if tally else 0
        draw_gauge(canvas, part(body, 0, 84, 0, 22), played / GAMES)
        write(
            canvas,
            self._failure or words("editing.trial.progress", played=played, games=GAMES),
            part(body, 0, 112, 0, 44),
            CAPTION,
        )
        if not tally:
            return
        write(
            canvas,
            words("editing.trial.rounds", count=round(tally.rounds / played)),
            part(body, 0, 166, 0, 60),
            FIGURE,
        )
        for seat, place in enumerate(columns(part(body, 0, 246, 0, -60), self.players, 14)):
            draw_panel(canvas, place, panels.INSET)
            name, wins, of_wins, score, of_score = rows(place.inflate(-16, -24), 5, 0)
            write(
                canvas,
                words("editing.seat", number=seat + 1),
                name,
                Style(theme.LARGE, weight=theme.HEAVY, align="centre"),
            )
            write(canvas, f"{tally.wins[seat] / played:.0%}", wins, FIGURE)
            write(canvas, words("editing.trial.wins"), of_wins, CAPTION, top=True)
            write(canvas, str(round(tally.scores[seat] / played)), score, FIGURE)
            write(canvas, words("editing.trial.score"), of_score, CAPTION, top=True)
        write(canvas, words("editing.trial.note"), part(body, 0, -50, 0, 0), CAPTION)
