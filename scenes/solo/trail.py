"""A game's challenges, on their illustrated path."""

import math
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2
from pygame.typing import Point

from game.career import rewards
from game.career.trail import Stop, Trail
from game.lessons.script import spoken
from scenes import catalog
from scenes.app.app import App
from scenes.app.problem_sheet import ProblemSheet
from scenes.learn.hub import Hub
from scenes.menu.cover import PICTURES_A_SECOND
from scenes.play.play import PlayScene
from scenes.solo.brief import draw_brief
from scenes.solo.parts import draw_stars
from scenes.ui.boxes import around, part
from scenes.ui.diorama import Diorama, Light
from scenes.ui.waiting import Latecomer
from scenes.ui.widgets import Button, Look, Widget, pager
from sprites.decor.tokens import trophy_star
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_outline, draw_panel
from sprites.ui.text import Style, write

PLAQUE = 168, 44


@dataclass(kw_only=True)
class Landmark(Widget):
    """A challenge on the path: the plaque under its building, which the picture has."""

    number: int
    stars: list[int] | None  # None while it is closed
    count: int
    is_chosen: bool

    @property
    def outline(self) -> FRect:
        return around((self.rect.centerx, self.rect.bottom - PLAQUE[1] / 2), PLAQUE)

    def draw(self, canvas: Canvas, look: Look) -> None:
        plaque = self.outline.move(0, -2 * look.hovered)
        skin = panels.PAPER._replace(rim=theme.GOLD) if self.is_chosen else panels.NIGHT
        if look.hovered or self.is_chosen:
            draw_outline(canvas, plaque, theme.MINT if look.hovered else theme.GOLD, radius=22)
        draw_panel(canvas, plaque, skin, 22)
        style = Style(theme.LARGE, skin.ink, theme.HEAVY, "centre", wraps=False, is_scaled=False)
        write(canvas, str(self.number), part(plaque, 8, 0, 42, 0), style)
        if self.stars is None:
            canvas.show(
                glyph("lock", theme.MUTED if self.is_chosen else theme.MIST), plaque.move(20, 0).center
            )
        else:
            draw_stars(canvas, self.stars, self.count, plaque.move(20, 0).center, 0.68)


class TrailScene(Hub):
    page = "challenges"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self.trail, self._art = Trail(game), catalog.find(game).load_trail()
        self._latecomer, self._time = Latecomer(app), 0.0
        self.chosen = self.trail.next_number(self.progress)

    @property
    def _stop(self) -> Stop:
        return self.trail.stops[self.chosen]

    def _stars(self, stop: Stop) -> list[int]:
        return self.progress.file.stars.get(stop.key, [])

    def play(self) -> None:
        """One that was left unfinished goes on."""
        app, stop = self.app, self._stop
        if unfinished := rewards.unfinished(app.library, self.progress, rewards.CHALLENGE + stop.key):
            app.push(PlayScene(app, *unfinished))
        else:
            app.push(PlayScene(app, rewards.begin_challenge(self.progress, stop, app.words)))

    def uncover(self) -> None:
        had = self._stars(self._stop)
        super().uncover()
        if not had and self._stars(self._stop):
            self.chosen = self.trail.next_number(self.progress)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._time += seconds * self.app.liveliness

    # Layout.

    @property
    def _picture(self) -> FRect:
        return part(self.room, 13, 13, -13, 640)

    @property
    def _card(self) -> FRect:
        return part(self.room, 0, 686, 0, 0)

    @property
    def _shown(self) -> range:
        """The user's own come on further pages."""
        first = self.chosen - self.chosen % len(self._art.feet)
        return range(first, min(len(self.trail.stops), first + len(self._art.feet)))

    def page_widgets(self) -> list[Widget]:
        words, stops, size = self.app.words, self.trail.stops, len(self._art.feet)
        stop = self._stop
        is_begun = rewards.waiting(self.app.library, self.progress, rewards.CHALLENGE + stop.key)
        label = words("library.continue" if is_begun else "app.title.play")
        play = self.main_button(self.play, label, spoken(stop.challenge.brief.title, words.language))
        play.why_not = None if self.trail.is_open(stop, self.progress) else words("solo.challenge.closed")
        corner = part(self._picture, -262, 12, 250, 44)
        pages = pager(
            corner,
            self.chosen // size,
            -(-len(stops) // size),
            lambda page: self._choose(page * size),
            words,
            theme.CREAM,
        )
        return [play, *map(self._landmark, self._shown, self._art.feet), *pages, *self._flaws()]

    def _choose(self, number: int) -> None:
        self.chosen = number

    def _landmark(self, number: int, feet: Point) -> Widget:
        stop, at = self.trail.stops[number], Vector2(feet) + self._picture.center
        return Landmark(
            f"stop:{number}",
            FRect(at.x - 100, at.y - 130, 200, 186),
            partial(self._choose, number),
            number=number + 1,
            stars=self._stars(stop) if self.trail.is_open(stop, self.progress) else None,
            count=stop.most_stars,
            is_chosen=number == self.chosen,
        )

    def _flaws(self) -> list[Widget]:
        if not (problems := [problem for flawed in self.trail.flawed for problem in flawed.problems]):
            return []
        explain = partial(ProblemSheet, self.app, "solo.challenge.broken", problems)
        tip = self.app.words("solo.challenge.broken.title")
        place = part(self._picture, 190, 12, 52, 48)
        return [
            Button("flaws", place, lambda: self.app.push(explain()), sign="warning", skin=panels.RED, tip=tip)
        ]

    # Drawing.

    def _light(self, stop: Stop) -> Light:
        return "lit" if self._stars(stop) else "open" if self.trail.is_open(stop, self.progress) else "dark"

    def draw_page(self, canvas: Canvas) -> None:
        picture, stops = self._picture, self.trail.stops
        draw_panel(canvas, picture.inflate(26, 26), panels.BOX)
        lights = tuple(self._light(stops[number]) for number in self._shown)
        time = math.floor(self._time * PICTURES_A_SECOND) / PICTURES_A_SECOND
        diorama = Diorama(canvas, Vector2(picture.center), 1, time, self.app.liveliness)
        with canvas.clipped(picture):
            self._latecomer.draw(
                canvas,
                lambda _: canvas.layer(self, (diorama, lights), lambda _: self._art.draw(diorama, lights)),
            )
        canvas.layer("brief", (self.chosen, self.room), self._draw_words)

    def _draw_words(self, canvas: Canvas) -> None:
        stops, tally = self.trail.stops, part(self._picture, 12, 12, 166, 48)
        earned, most = sum(len(self._stars(stop)) for stop in stops), sum(stop.most_stars for stop in stops)
        draw_panel(canvas, tally, panels.NIGHT, 24)
        canvas.show(trophy_star(True), (tally.left + 28, tally.centery), 0.7)
        write(
            canvas,
            f"{earned} / {most}",
            part(tally, 52, 0, -12, 0),
            Style(theme.LARGE, theme.CREAM, theme.HEAVY, "centre", wraps=False),
        )
        draw_panel(canvas, self._card, panels.PAPER)
        draw_brief(canvas, self.app.words, self._card.inflate(-56, -36), self._stop, self._stars(self._stop))
