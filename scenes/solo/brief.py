"""A challenge's story and stars, on its path and at its table."""

from collections.abc import Container, Sequence

from pygame import FRect

from game.career.challenges import STARS, Measure
from game.career.trail import Stop
from game.core.words import Words
from game.lessons.script import spoken
from game.play.seating import bot_title
from scenes.app.app import App
from scenes.app.scene import Sheet
from scenes.solo.parts import QUIET, TITLE, WORDS
from scenes.ui.boxes import around, columns, part, rows
from scenes.ui.widgets import Widget
from sprites.decor.tokens import trophy_star
from sprites.render.canvas import Canvas
from sprites.rivals.portraits import portrait
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import write

Measures = Sequence[Measure | None]  # one for each star
UNPLAYED: Measures = [None] * STARS


def draw_brief(
    canvas: Canvas,
    words: Words,
    box: FRect,
    stop: Stop,
    earned: Container[int],
    progress: Measures = UNPLAYED,
) -> None:
    brief, (story, stars) = stop.challenge.brief, columns(box, 2, 40)
    write(canvas, spoken(brief.title, words.language), part(story, 0, 0, 0, 48), TITLE)
    write(canvas, spoken(brief.story, words.language), part(story, 0, 52, 0, -58), WORDS, top=True)
    for number, rival in enumerate(brief.rivals):
        canvas.show(portrait(rival), (story.left + 26 + 44 * number, story.bottom - 24), 0.52)
    rivals = ", ".join(words.say(bot_title(rival)) for rival in dict.fromkeys(brief.rivals))
    write(
        canvas,
        words("solo.challenge.against", rivals=rivals),
        part(story, 18 + 44 * len(brief.rivals), -52, 0, 56),
        QUIET,
    )
    draw_goals(canvas, words, stars, stop, earned, progress)


def draw_goals(
    canvas: Canvas, words: Words, box: FRect, stop: Stop, earned: Container[int], progress: Measures
) -> None:
    goals = zip(stop.challenge.brief.stars, progress, rows(box, STARS, 8), strict=False)
    for number, (star, measure, row) in enumerate(goals):
        draw_panel(canvas, row, panels.GOLD._replace(edge=None) if number in earned else panels.INSET, 10)
        scale = round(row.height / 85, 1)
        canvas.show(trophy_star(number in earned), (row.left + 38 * scale, row.centery), scale)
        style = WORDS._replace(size=12 + 12 * max(1, scale))
        edge = -12 - 110 * scale if measure else -12
        write(canvas, spoken(star.say, words.language), part(row, 76 * scale, 4, edge, -4), style)
        if measure:
            figure = style._replace(colour=theme.TEAL, weight=theme.HEAVY, align="right", wraps=False)
            write(canvas, f"{measure.reached}/{measure.bound}", part(row, edge, 4, -20, -4), figure)


class BriefSheet(Sheet):
    size = 1320, 520

    def __init__(self, app: App, stop: Stop, earned: Container[int], progress: Measures) -> None:
        super().__init__(app)
        self._stop, self._earned, self._progress = stop, earned, progress

    def widgets(self) -> list[Widget]:
        return [self.ok_button(around((self.rect.centerx, self.rect.bottom - 66), (340, 72)))]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        box = part(self.rect, 40, 36, -40, 280)
        draw_brief(canvas, self.app.words, box, self._stop, self._earned, self._progress)
        note = QUIET._replace(align="centre")
        write(canvas, self.app.words("solo.challenge.rule"), part(self.rect, 40, 330, -40, 70), note)
