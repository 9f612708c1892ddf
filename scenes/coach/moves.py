"""A move as the coach's screens show it: in words and pictures, with its grade and its chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from pygame import FRect

from game.coach.advice import amount, coaching_of, in_words
from game.coach.coaching import Advice
from game.coach.verdicts import Verdict, percent
from game.core.view import View
from game.core.words import Phrase, Words
from game.events import Plan
from game.play.client import Client
from scenes import catalog
from scenes.coach.card import draw_pictures
from scenes.table.log import ROW, Line
from scenes.ui.boxes import part
from scenes.ui.widgets import Look, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.ghosts import ADVISED, CASING, FAULTED
from sprites.ui.grades import COLOURS, SIZE, grade_badge
from sprites.ui.panels import Skin, draw_panel
from sprites.ui.text import Style, measure, write

MOST_PICTURES = 3
ROW_SKIN = panels.FIELD._replace(rim="#d6c197")
TINTS = {ADVISED: "#dcf8ff", FAULTED: "#ffe4ee"}


class Move(NamedTuple):
    """A move, as a row says it."""

    label: str
    plan: Plan
    words: str
    pictures: Sequence[Line]
    figure: str = ""  # its chance of winning, or how much of that it lost
    lead: str = ""
    is_faulted: bool = False


def move_in_words(deeds: Sequence[Phrase], words: Words) -> str:
    said = words.say(in_words(deeds))
    return said[:1].upper() + said[1:]


def round_in_words(number: int, words: Words) -> str:
    return words("table.round", round=number) if number else words("coach.review.setup")


def lead_in_words(game: str, lead: float, words: Words) -> str:
    if not round(lead):
        return words("coach.move.level")
    return words("coach.move.ahead" if lead > 0 else "coach.move.behind", amount=amount(game, lead))


def listed(sentences: Sequence[Phrase], words: Words) -> list[str]:
    """The sentences with a bullet each, unless there is only one."""
    return ["• " * (len(sentences) > 1) + words.say(sentence) for sentence in sentences]


# An analysis gives the same lines again and again. Those of a view go when it does.
_pictures: WeakKeyDictionary[View[Any], dict[Plan, tuple[Line, ...]]] = WeakKeyDictionary()


def pictures_of(client: Client, view: View[Any], plan: Plan) -> tuple[Line, ...]:
    """A line of the log for each of its first actions. None shows what the plan turns up, a mere guess."""
    if plan not in (known := _pictures.setdefault(view, {})):
        known[plan] = _pictured(client, view, plan)
    return known[plan]


def _pictured(client: Client, view: View[Any], plan: Plan) -> tuple[Line, ...]:
    describe = catalog.find(client.box.game).table.text.describe
    pictures: list[Line] = []
    for made, (action, events) in enumerate(zip(plan, view.what_if(*plan).events_by_action, strict=True), 1):
        is_known = made == 1 and coaching_of(view).holds_secrets(view)  # what it reveals, the mover has seen
        certain = (event for event in events if is_known or event.audience or not event.reveals)
        lines = (describe(client, event) for event in certain)
        pictured = [line for line in lines if line and line.icon and str(action) != "end"]
        pictures += sorted(pictured, key=lambda line: -line.icon_width)[:1]  # a card before its price
    return tuple(pictures[: 1 if any(line.icon_width > ROW for line in pictures) else MOST_PICTURES])


def moves_of(verdict: Verdict, client: Client, view: View[Any], words: Words, label: str) -> list[Move]:
    """The move that was judged, under that label, and the better one if there is any."""

    def move(label: str, advice: Advice, win: float) -> Move:
        pictures = pictures_of(client, view, advice.plan)
        return Move(label, advice.plan, move_in_words(advice.deeds, words), pictures, f"{percent(win)}%")

    played = move(label, verdict.played, verdict.win)._replace(is_faulted=verdict.is_error)
    if verdict.better is None:
        return [played]
    better = words("coach.move.better" if verdict.is_error else "coach.move.also")
    return [played, move(better, verdict.better, verdict.best_win)]


def why_in_words(verdict: Verdict, words: Words) -> str:
    """What tells the two moves apart, or else how they compare."""
    advice = verdict.better or verdict.played
    return "\n".join(listed([*(advice.reasons or [verdict.summary]), *advice.price], words))


def mark_of(verdict: Verdict, grade: str | None = None) -> str:
    """The badge for a verdict, or for a whole turn's `grade` that it is part of."""
    grade = grade or verdict.grade
    return "praised" if verdict.is_praised and grade == "best" else grade


def grade_in_words(mark: str, words: Words) -> str:
    return words("coach.move.praised" if mark == "praised" else f"verdict.grade.{mark}")


def draw_grade(canvas: Canvas, mark: str, words: str, box: FRect, size: float) -> None:
    """A badge as tall as the box, and words in its colour."""
    canvas.show(grade_badge(mark), (box.left + box.height / 2, box.centery), round(box.height / SIZE, 2))
    write(canvas, words, part(box, box.height + 10, 0, 0, 0), Style(size, COLOURS[mark][2], theme.HEAVY))


@dataclass(kw_only=True)
class MoveRow(Widget):
    """A move on paper. While it `is_shown`, it takes the colour of its ghosts on the table."""

    move: Move
    is_shown: bool = False

    def draw(self, canvas: Canvas, look: Look) -> None:
        with canvas.deferrable():
            canvas.layer((MoveRow, self.key), (self, look), lambda _: self._draw(canvas, look))

    def _draw(self, canvas: Canvas, look: Look) -> None:
        colour = FAULTED if self.move.is_faulted else ADVISED
        if self.is_shown:
            draw_panel(canvas, self.rect.inflate(14, 14), Skin(colour, colour, CASING, CASING), 16)
        tinted = Skin(TINTS[colour], TINTS[colour], TINTS[colour], theme.INK)
        draw_panel(canvas, self.rect, tinted if self.is_shown or look.hovered else ROW_SKIN, 10)
        draw_move(canvas, self.move, self.rect, 25)


def draw_move(canvas: Canvas, move: Move, rect: FRect, size: float) -> None:
    """Its label, pictures and figures on one line, over its words."""
    head = part(rect, 12, 5, -12, round(size * 1.8))
    if move.figure:
        ink = theme.ALARM if move.is_faulted else theme.TEAL
        write(
            canvas, move.figure, head, Style(size * 1.25, ink, theme.HEAVY, "right", False, is_scaled=False)
        )
        head.width -= size * 3.6
    if move.lead:
        lead = Style(size * 0.9, theme.MUTED, theme.EXTRABOLD, "right")
        head.width -= (
            write(canvas, move.lead, part(head, -size * (6.4 if move.figure else 7), 0, 0, 0), lead).width + 8
        )
    label = Style(size, theme.ALARM if move.is_faulted else theme.BRIGHT_TEAL, theme.HEAVY, wraps=False)
    room = part(head, 0, 0, head.width * (0.6 if move.pictures else 1), 0)
    indent = measure(canvas, move.label, label, *room.size).width + 12
    write(canvas, move.label, room, label)
    draw_pictures(canvas, move.pictures, part(head, indent, 0, 0, 0))
    write(canvas, move.words, part(rect, 12, head.height + 4, -10, -4), Style(size))
