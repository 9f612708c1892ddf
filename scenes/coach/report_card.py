"""One player's part of a review: accuracy, grades, luck, the best turn and the worst, and habits."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.coach.grades import GRADES
from game.coach.reviews import SeatReview, Turn
from game.coach.verdicts import kind_name, kind_tip
from game.core.words import Words
from game.play.seats import Seat
from scenes.coach.moves import ROW_SKIN, grade_in_words, mark_of, move_in_words, round_in_words
from scenes.coach.reviewing import Reviewing
from scenes.table.log import Portrait
from scenes.ui.boxes import around, columns, part, rows
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.chart import dial
from sprites.ui.glyphs import glyph
from sprites.ui.grades import COLOURS, grade_badge
from sprites.ui.panels import draw_panel
from sprites.ui.text import Stress, Style, Text, write

WIDE = 700  # a card this wide has two columns
LITTLE_LUCK = 0.05
MOST_HABITS = 2


@dataclass(kw_only=True)
class TurnButton(Button):
    mark: str

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.show(grade_badge(self.mark), (rect.left + 26, rect.centery), 0.76)
        text = Stress(self.label, COLOURS[self.mark][2]), self.note and "\n" + self.note
        write(canvas, text, part(rect, 50, 2, -30, -2), Style(20))
        canvas.show(glyph("next", theme.TEAL), (rect.right - 18, rect.centery), 0.8)


class ReportCard:
    def __init__(self, rect: FRect, number: int, found: SeatReview, reviewing: Reviewing) -> None:
        self.rect, self._number, self._found, self._reviewing = rect, number, found, reviewing
        inside = part(rect, 18, 66, -18, -14)
        self._is_wide = rect.width >= WIDE
        if self._is_wide:
            left, right = columns(inside, 2, 20)
            left = part(left, 0, 0, -14, 0)  # or its counts would seem to belong to the habits
            self._figures, self._luck = part(left, 0, 6, 0, 210), part(left, 0, 232, 0, 0)
            self._turns, self._habits = part(right, 0, 4, 0, 164), part(right, 0, 176, 0, -62)
        else:
            right = inside
            self._figures, self._luck = part(inside, 0, 0, 0, 130), part(inside, 0, 132, 0, 34)
            self._turns, self._habits = part(inside, 0, 170, 0, 100), part(inside, 0, 276, 0, -62)
        self._learn = part(right, 0, -58, 0, 0)

    def widgets(
        self, words: Words, show: Callable[[Turn], None], learn: Callable[[int], None]
    ) -> list[Widget]:
        tips = "\n".join(words.say(kind_tip(habit.kind)) for habit in self._found.habits[:MOST_HABITS])
        about_luck = None if self._is_wide else words("coach.review.luck.what")
        widgets = self._turn_buttons(words, show)
        if tips:
            widgets.append(Widget(f"habits:{self._number}", self._habits, tip=tips))
        widgets.append(Widget(f"luck:{self._number}", self._luck, tip=about_luck))
        if count := len(self._reviewing.errors(self._number)):
            is_person = self._reviewing.line.seats[self._number].bot is None
            label = words("coach.review.learn" if is_person else "coach.review.learn_theirs", count=count)
            press, skin = partial(learn, self._number), panels.GOLD if is_person else panels.TEAL
            button = Button(f"learn:{self._number}", self._learn, press, label=label, skin=skin, size=23)
            widgets.append(button)
        return widgets

    def _turn_buttons(self, words: Words, show: Callable[[Turn], None]) -> list[Widget]:
        turns = {"best": self._found.best, "worst": self._found.worst}
        return [
            TurnButton(
                f"{key}:{self._number}",
                place,
                partial(show, turn),
                label=words(f"coach.review.{key}", round=round_in_words(turn.round, words).lower()),
                note=self._deeds(turn, words) if self._is_wide else "",
                tip=None if self._is_wide else self._deeds(turn, words),
                mark=mark_of(turn.verdict, turn.grade),
                skin=ROW_SKIN,
                radius=10,
            )
            for (key, turn), place in zip(turns.items(), rows(self._turns, 2, 8), strict=True)
            if turn and turn.verdict
        ]

    def _deeds(self, turn: Turn, words: Words) -> str:
        verdict = self._reviewing.verdict_on(turn)
        return move_in_words(verdict.played.deeds, words) if verdict else words("coach.review.secret")

    def draw(self, canvas: Canvas, words: Words, seat: Seat, portrait: Portrait, *, is_done: bool) -> None:
        draw_panel(canvas, self.rect, panels.PAPER)
        colours, banner = theme.SEATS[seat.colour], part(self.rect, 8, 8, -8, 52)
        draw_panel(canvas, banner, panels.Skin(*colours.banner, colours.banner[1], colours.on_banner), 10)
        canvas.show(glyph("dot", theme.CREAM), (banner.left + 30, banner.centery), 2.4)
        portrait(canvas, seat, (banner.left + 30, banner.centery), 42)
        has_won = self._number in self._reviewing.match.winners
        name = Style(theme.LARGE, colours.on_banner, theme.HEAVY, wraps=False)
        last = self._reviewing.match.seats[self._number].name
        title = seat.name if last == seat.name else words("coach.review.shared", first=seat.name, last=last)
        write(canvas, title, part(banner, 64, 0, -50, 0), name)
        if has_won:
            canvas.show(
                glyph("crown", theme.GOLD if seat.colour != "white" else theme.INK),
                (banner.right - 28, banner.centery),
                1.2,
            )
        self._draw_accuracy(canvas, words)
        self._draw_counts(canvas, words)
        write(canvas, self._luck_in_words(words), self._luck, Style(), top=self._is_wide)
        write(canvas, self._habits_in_words(words, is_done), self._habits, Style(20), top=self._is_wide)

    def _draw_accuracy(self, canvas: Canvas, words: Words) -> None:
        scale, accuracy = 1.45 if self._is_wide else 1.04, self._found.accuracy
        at = self._figures.left + 62 * scale, self._figures.centery
        canvas.show(dial(round(accuracy or 0), theme.BRIGHT_TEAL), at, scale)
        figure, label = rows(around(at, (86 * scale, 66 * scale)).move(0, 2), 2, -10)
        style = Style(32 * scale, theme.TEAL, theme.HEAVY, "centre", wraps=False, is_scaled=False)
        write(canvas, "–" if accuracy is None else f"{round(accuracy)}%", figure.inflate(0, 8), style)
        small = Style(theme.SMALL, theme.MUTED, align="centre", wraps=False)
        write(canvas, words("coach.review.accuracy"), label.move(0, 2).inflate(-14 * scale, 0), small)

    def _draw_counts(self, canvas: Canvas, words: Words) -> None:
        box = part(self._figures, 198 if self._is_wide else 150, 0, 0, 0)
        for grade, row in zip(GRADES, rows(box, len(GRADES), 0), strict=True):
            count = self._found.counts[grade]
            canvas.show(
                grade_badge(grade), (row.left + 14, row.centery), min(0.72, round(row.height / 46, 2))
            )
            write(canvas, grade_in_words(grade, words), part(row, 36, 0, -40, 0), Style(20, wraps=False))
            colour = COLOURS[grade][2] if count else theme.MUTED
            write(canvas, str(count), part(row, -40, 0, -4, 0), Style(22, colour, theme.HEAVY, "right"))

    def _luck_in_words(self, words: Words) -> Text:
        luck = self._found.luck
        key = "even" if abs(luck) < LITTLE_LUCK else "good" if luck > 0 else "bad"
        figure = f"{round(100 * luck):+}%".replace("-", "−") if round(100 * luck) else "0%"
        heading = Stress(words(f"coach.review.luck.{key}", figure=figure), theme.TEAL)
        return (heading, "\n" + words("coach.review.luck.what")) if self._is_wide else (heading,)

    def _habits_in_words(self, words: Words, is_done: bool) -> Text:
        habits = self._found.habits[:MOST_HABITS]
        if not habits:
            is_clean = is_done and self._found.accuracy is not None and not self._found.worst
            return (Stress(words("coach.review.clean"), COLOURS["best"][2]),) if is_clean else ""
        names = [
            words("coach.review.habit", kind=kind_name(each.kind), count=len(each.turns)) for each in habits
        ]
        first = Stress(names[0], theme.ALARM)
        if len(names) > 1:
            return first, "\n", Stress(names[1], theme.ALARM)
        return (first, "\n" + words.say(kind_tip(habits[0].kind))) if self._is_wide else (first,)
