"""Learning from one's mistakes: each is tried again, judged, and answered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame as pg
from pygame import FRect

from game.career import practice
from game.coach.reviews import Turn
from game.coach.verdicts import Verdict, judge, kind_tip
from game.core.words import Phrase
from game.play.messages import Update
from game.play.sandbox import Sandbox
from scenes.app.app import App
from scenes.app.dialog import Message
from scenes.coach.analysis_page import HEADING, draw_caption
from scenes.coach.board import WORDS, BoardScene
from scenes.coach.card import PUZZLING
from scenes.coach.moves import (
    Move,
    MoveRow,
    draw_grade,
    grade_in_words,
    mark_of,
    moves_of,
    round_in_words,
    why_in_words,
)
from scenes.coach.reviewing import Reviewing
from scenes.coach.thinking import Thinking
from scenes.table.model import Guidance
from scenes.ui.boxes import columns, part, rows
from scenes.ui.widgets import Button, Option, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.grades import grade_badge
from sprites.ui.panels import draw_panel
from sprites.ui.text import Stress, Style, Text, write

ROW, LIST, ACROSS = 130, 230, 4
LARGE = WORDS._replace(size=28)


@dataclass(kw_only=True)
class Chip(Option):
    """A mistake in the list, by its round."""

    mark: str

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.show(
            grade_badge(self.mark), (rect.left + 28, rect.centery), min(0.9, round(rect.height / 50, 2))
        )
        write(canvas, self.label, part(rect, 52, 0, -6, 0), Style(28, ink, theme.HEAVY, "centre"))


class RetryScene(BoardScene):
    """One seat's errors, in the order played. Nothing that is played here is saved."""

    def __init__(self, app: App, reviewing: Reviewing, turns: Sequence[Turn]) -> None:
        super().__init__(app, Sandbox(reviewing.line, turns[0].at, turns[0].seat), reviewing)
        self.turns, self._match = turns, reviewing.match
        self.judging: Thinking[Verdict] = Thinking()
        self.solved: set[int] = set()
        self.go_to(0)

    def go_to(self, number: int) -> None:
        verdict = self.turns[number].verdict
        assert verdict and verdict.better
        self.number, self.error, self.shows_answer, self._has_seen_answer = number, verdict, False, False
        self.host.seek(self.turns[number].at)
        self.exchange()
        words, view = self.app.words, self.client.view
        self._played, self._answer = moves_of(verdict, self.client, view, words, words("coach.move.played"))

    def try_again(self) -> None:
        self.shows_answer = False
        self.go_back(0)

    def show_answer(self) -> None:
        self.go_back(0)
        self.shows_answer = self._has_seen_answer = True

    def go_on(self) -> None:
        if self.number + 1 < len(self.turns):
            self.go_to(self.number + 1)
        else:
            self.leave()
            self.app.push(Message(self.app, "coach.retry.done", solved=len(self.solved), all=len(self.turns)))

    # The verdict.

    def follow(self, update: Update) -> None:
        super().follow(update)
        self.judging.drop()
        self.verdict: Verdict | None = None
        self._attempt: Move | None = None
        self.shows_answer &= not self.host.is_trying
        self.model.hold = Phrase("coach.retry.hold") if self.trial and self.trial.is_complete else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.model.hold and not self.verdict and (trial := self.trial):
            if not (verdict := self._known(trial.plan)):
                self.judging.ask(trial.plan, judge, trial.view, trial.plan, self.names)
                self.judging.poll()
            if verdict := verdict or self.judging.answer:
                self._pronounce(verdict)
        move = self._shown
        self.table.guide(Guidance(move.plan, is_faulted=move.is_faulted) if move else Guidance())

    def _known(self, plan: object) -> Verdict | None:
        """The review has judged two moves already, and is never contradicted."""
        error = self.error
        if error.better and plan == error.better.plan:
            summary = Phrase("coach.retry.found")
            return error._replace(grade="best", loss=0, played=error.better, better=None, summary=summary)
        return error if plan == error.played.plan else None

    def _pronounce(self, verdict: Verdict) -> None:
        assert self.trial
        words, self.verdict = self.app.words, verdict
        self._attempt = moves_of(verdict, self.client, self.trial.view, words, words("coach.move.tried"))[0]
        if not verdict.is_error and not self._has_seen_answer:
            self.solved.add(self.number)
            practice.note_solved(self._match, self.turns[self.number])
        self.app.sounds.play("refuse" if verdict.is_error else "score")
        self.app.canvas.outdate()

    @property
    def _shown(self) -> Move | None:
        if self.host.is_trying:
            return None
        is_played_eyed = self.controls.attention == "played"
        if self.shows_answer and not is_played_eyed:
            return self._answer
        return None if self.is_carrying else self._played

    def close(self) -> None:
        self.judging.close()
        super().close()

    # Controls.

    @property
    def _outcome(self) -> FRect:
        return part(self.page, 0, 76 + ROW, 0, -LIST - 250).inflate(12, 0)

    @property
    def _list(self) -> FRect:
        return part(self.page, 0, -LIST, 0, 0)

    def coach_widgets(self) -> list[Widget]:
        second = self._answer if self.shows_answer else self._attempt
        places = {"played": part(self.page, 0, 60, 0, ROW), "second": part(self._outcome, 10, 74, -10, ROW)}
        moves = [
            MoveRow(key, rect, move=move, is_shown=move is self._shown)
            for (key, rect), move in zip(places.items(), (self._played, second), strict=True)
            if move
        ]
        return [*moves, *self._buttons(), *self._chips()]

    def _chips(self) -> list[Widget]:
        lines = rows(part(self._list, 0, HEADING + 4, 0, 0), max(3, -(-len(self.turns) // ACROSS)), 6)
        places = (place for line in lines for place in columns(line, ACROSS, 6))
        return [
            Chip(
                f"mistake:{number}",
                place,
                partial(self.go_to, number),
                label=str(turn.round),
                mark="good" if number in self.solved else turn.verdict.grade,
                chosen=number == self.number,
                tip=round_in_words(turn.round, self.app.words),
            )
            for number, (turn, place) in enumerate(zip(self.turns, places, strict=False))
            if turn.verdict
        ]

    def _buttons(self) -> list[Widget]:
        words, verdict = self.app.words, self.verdict
        is_settled = self.shows_answer or bool(verdict and not verdict.is_error)
        is_last = self.number + 1 == len(self.turns)
        onwards = "finish" if is_last else "next" if is_settled else "skip"
        offers: dict[str, tuple[str, str, Callable[[], None], int]] = {
            "again": ("again", "undo", self.try_again, pg.K_BACKSPACE),
            "answer": ("answer", "bulb", self.show_answer, pg.K_n),
            "onwards": (onwards, "next", self.go_on, pg.K_F6),
        }
        lit = "onwards" if is_settled else "again" if verdict else None
        is_idle = {"again": not (self.host.is_trying or self.shows_answer), "answer": self.shows_answer}
        places = rows(part(self.page, 0, -LIST - 236, 0, 222), len(offers), 12)
        return [
            Button(
                key,
                place,
                press,
                label=words(f"coach.retry.{label}"),
                sign=sign,
                size=28,
                skin=panels.GOLD if key == lit else panels.TEAL,
                tip=words(f"coach.retry.{label}"),
                why_not=words(f"coach.retry.no_{key}") if is_idle.get(key) else None,
                disabled_skin=panels.DISABLED_ON_PAPER,
                shortcut=pg.K_RETURN if key == lit else shortcut,
            )
            for (key, (label, sign, press, shortcut)), place in zip(offers.items(), places, strict=True)
        ]

    # Drawing.

    def prompt(self) -> tuple[int, Text]:
        hold = self.model.hold
        return (self.turns[self.number].seat, self.app.words.say(hold)) if hold else super().prompt()

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        failure = self.judging.failure(self.app.words)
        canvas.layer("page", (self.verdict, failure), partial(self._draw_page, failure=failure))
        self.draw_chart(canvas)

    def _draw_page(self, canvas: Canvas, failure: str | None) -> None:
        words, turn, outcome = self.app.words, self.turns[self.number], self._outcome
        self.draw_frame(canvas, PUZZLING, words("coach.retry.title"))
        grade = f"{round_in_words(turn.round, words)}: {grade_in_words(self.error.grade, words).lower()}"
        draw_grade(canvas, self.error.grade, grade, part(self.page, 0, 2, 0, 46), 28)
        draw_panel(canvas, outcome, panels.INSET, 12)
        head, text = part(outcome, 14, 12, -12, 52), part(outcome, 16, 76, -14, -10)
        if self.verdict:
            mark = mark_of(self.verdict)
            draw_grade(canvas, mark, grade_in_words(mark, words), head, 34)
        else:
            title = "answer_title" if self.shows_answer else "judging" if self.model.hold else "task"
            write(canvas, words(f"coach.retry.{title}"), head, Style(34, theme.TEAL, theme.HEAVY))
        has_row = bool(self.verdict or self.shows_answer)
        write(canvas, failure or self._advice(), part(text, 0, (ROW + 14) * has_row, 0, 0), LARGE, top=True)
        self._draw_progress(canvas)

    def _advice(self) -> str:
        """A verdict on a try gives the answer away only once it has been found."""
        words, error, verdict = self.app.words, self.error, self.verdict
        if self.shows_answer:
            return why_in_words(error, words)
        clue = [kind_tip(error.kind)] if error.kind else []
        if verdict is None:
            task = Phrase("coach.retry.how", name=self.names[self.turns[self.number].seat])
            said = [] if self.model.hold else [error.summary, task]
        elif verdict.is_error:
            said = [*([Phrase("coach.retry.same")] if verdict is error else []), verdict.summary, *clue]
        else:
            said = [verdict.summary, *verdict.played.reasons]
        return "\n\n".join(map(words.say, said))

    def _draw_progress(self, canvas: Canvas) -> None:
        words = self.app.words
        place = Stress(words("coach.retry.place", number=self.number + 1, all=len(self.turns)), theme.TEAL)
        write(canvas, (place, " " + words("coach.retry.safe")), part(self.bar, 6, 0, 0, 0), WORDS)
        draw_caption(canvas, words("coach.retry.list"), self._list)
