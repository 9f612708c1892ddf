"""The celebration when a lesson is finished or a puzzle solved."""

from pygame import FRect, Vector2

from scenes.app.app import App
from scenes.play.confetti import draw_confetti
from scenes.table.announcements import draw_tag
from scenes.ui import easing
from scenes.ui.boxes import around
from sprites.decor.medal import medal
from sprites.render.canvas import Canvas
from sprites.ui import panels

SECONDS = 3.2
ARRIVAL = 0.12  # a share of that
SIZES = 8  # that the medal grows through, since each has to be scaled


class Prize:
    def __init__(self, app: App) -> None:
        self._app = app
        self.words = ""
        self.has_medal = True  # or else only confetti
        self.age = 0.0  # seconds since the last move was seen out
        app.canvas.sprite_cache.prepare([medal()], app.canvas.zoom)

    def award(self, words: str) -> None:
        self.words, self.age = words, 0

    def withdraw(self) -> None:
        self.words = ""

    def update(self, seconds: float) -> None:
        self.age += seconds

    @property
    def _share(self) -> float:
        return self._app.progress(self.age, SECONDS) if self.words else 0

    @property
    def has_begun(self) -> bool:
        return self._share > 0

    @property
    def _centre(self) -> Vector2:
        return self._app.canvas.rect.center - Vector2(0, 60)

    @property
    def places(self) -> list[FRect]:
        """For the spotlight, while the medal shows."""
        return [around(self._centre, (100, 100))] if 0 < self._share < 1 and self.has_medal else []

    def draw(self, canvas: Canvas) -> None:
        share = self._share
        if self.places:
            self._draw_medal(canvas, share)
        if 0 < share < 1 and canvas.allows_motion:
            draw_confetti(canvas, share)

    def _draw_medal(self, canvas: Canvas, share: float) -> None:
        arrived = min(1, round(share / ARRIVAL * SIZES) / SIZES) if canvas.allows_motion else 1
        with canvas.faded(easing.held(share, ARRIVAL / 2)):
            canvas.show(medal(), self._centre, round(easing.overshoot(arrived), 2))
            draw_tag(canvas, self.words, self._centre + Vector2(0, 200), panels.GOLD, 44)
