"""The first start's offer of a course."""

from functools import partial

from game.storage.progress import Progress
from scenes import catalog
from scenes.app.app import App
from scenes.app.scene import Sheet
from scenes.menu.cover import Cover
from scenes.ui.boxes import around, columns, part
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Style, write


def offer_courses_once(app: App) -> None:
    if not (progress := Progress()).was_offered:
        progress.note_offer()
        app.push(WelcomeSheet(app))


class WelcomeSheet(Sheet):
    size = (1440, 920)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._covers = [Cover(app, game) for game in catalog.GAMES]

    @property
    def title(self) -> str:
        return self.app.words("learn.welcome.title")

    def widgets(self) -> list[Widget]:
        words = self.app.words
        places = columns(part(self.body, 0, -192, 0, 96), len(catalog.GAMES), 28)
        offers = [
            Button(
                f"learn:{game}",
                place,
                partial(self._learn, game),
                label=words("learn.welcome.learn", game=words(f"{game}.name")),
                sign="play",
                skin=panels.GOLD,
                size=theme.HEADING,
            )
            for game, place in zip(catalog.GAMES, places, strict=True)
        ]
        later = around((self.body.centerx, self.body.bottom - 30), (360, 60))
        language = self.language_button(part(self.rect, -240, 24, 200, 56))
        return [*offers, Button("close", later, self.leave, label=words("learn.welcome.later")), language]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for cover in self._covers:
            cover.update(seconds)

    def _learn(self, game: str) -> None:
        from scenes.learn.course import CourseScene  # not before the title has appeared

        self.leave()
        self.app.push(CourseScene(self.app, game))

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        text, style = self.app.words("learn.welcome.text"), Style(theme.LARGE, align="centre")
        write(canvas, text, part(self.body, 0, 0, 0, 90).move(0, -16), style)
        places = columns(part(self.body, 0, 90, 0, -220), len(catalog.GAMES), 28)
        for cover, place in zip(self._covers, places, strict=True):
            cover.draw(canvas, place.inflate(-6, -6))
