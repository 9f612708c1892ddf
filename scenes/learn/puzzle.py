"""A puzzle: any moves at all, until the goal is reached or the turns run out."""

from collections.abc import Hashable
from functools import partial

import pygame as pg

from game.career import sharing
from game.career.codes import Code
from game.core.words import Phrase
from game.lessons.attempt import Attempt
from game.lessons.goals import task_of
from game.lessons.hints import Stage
from game.lessons.hosts import PuzzleHost
from game.lessons.script import Puzzle
from game.play.messages import Update
from scenes.app.app import App
from scenes.coach.card import HINTING, PRAISING, PUZZLING, WARNING, Card
from scenes.learn.classroom import Classroom, Visit
from scenes.learn.lesson_card import Speech
from scenes.solo.parts import copy_code
from scenes.table.intents import Refuse
from scenes.ui.boxes import around
from scenes.ui.widgets import Widget, round_button


class PuzzleScene(Classroom[PuzzleHost]):
    def __init__(self, app: App, visit: Visit, puzzle: Puzzle) -> None:
        lesson = visit.chapter.lesson
        super().__init__(app, visit, PuzzleHost(lesson.match(0, app.words), puzzle, lesson.script.seat))
        self.puzzle, self.stage_of_hints = puzzle, Stage.NONE

    @property
    def attempt(self) -> Attempt:
        return self.host.attempt

    @property
    def is_lost(self) -> bool:
        """The learner may still play on, to see why."""
        return not self.attempt.is_solved and (self.attempt.is_out_of_time or self.host.solver.is_hopeless)

    @property
    def why_no_move(self) -> Phrase | None:
        if self.attempt.is_solved:
            return Phrase("learn.wrong.solved")
        return Phrase("learn.wrong.puzzle_over") if self.host.is_over else None

    # Moves.

    def request(self, action: Hashable) -> None:
        if reason := self.why_no_move:
            self.table.act([Refuse(reason)])
        else:
            self.commit(action)

    def follow(self, update: Update) -> None:
        super().follow(update)
        if self.attempt.is_solved:
            self.celebrate(self.app.words("learn.solved" if self.stage_of_hints else "learn.prize.unaided"))

    @property
    def can_go_back(self) -> bool:
        return bool(self.host.decisions())

    def go_back(self) -> None:
        self._rewind(self.host.decisions()[-1])

    def retry(self) -> None:
        self._rewind(0)

    def _rewind(self, moves: int) -> None:
        self.host.rewind(moves)
        self.exchange()

    # Hints.

    def hint(self) -> None:
        least = Stage.IDEA if self.puzzle.idea else Stage.PLACE
        self.stage_of_hints = Stage(min(Stage.MOVE, max(least, self.stage_of_hints + 1)))
        self.quiet = 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.host.is_over:
            self.host.solver.advance()

    def _hinted_move(self, stage: Stage) -> Hashable | None:
        is_due = self.stage_of_hints >= stage and not self.host.is_over and self.attempt.is_own_turn
        return self.host.solver.move if is_due else None

    def aimed_move(self) -> Hashable | None:
        return self._hinted_move(Stage.PLACE)

    def pointed(self) -> list[str]:
        if (move := self.aimed_move()) is None:
            return []
        start, end = self.table.gesture_for(move)
        return [end or start]

    def shown_move(self) -> Hashable | None:
        return self._hinted_move(Stage.MOVE)

    # Sharing.

    def code(self) -> Code:
        return sharing.chapter_code(self.visit.chapter)

    def table_widgets(self) -> list[Widget]:
        at = self.model.anchors.hint
        copy = partial(copy_code, self.app, self.code, around(at, (46, 46)))
        return [
            *super().table_widgets(),
            round_button("copy", at, copy, "copy", self.app.words("solo.code.copy")),
        ]

    # Words.

    @property
    def task(self) -> str:
        return task_of(self.script.game, self.puzzle, self.app.words)

    @property
    def praise(self) -> str:
        return self.say(self.puzzle.solved) if self.puzzle.solved else self.app.words("learn.well_done")

    def speech(self) -> Speech:
        words = self.app.words
        progress = self.attempt.progress
        restart = self.card_button("restart", self.retry, "first", pg.K_BACKSPACE)
        if self.attempt.is_solved:
            card = Card(PRAISING, words("learn.solved"), self.praise)
            return Speech(card, self.onward_button(), restart, progress)
        if self.is_lost:
            back = self.card_button("back", self.go_back, "previous", pg.K_BACKSPACE)
            back.why_not = None if self.can_go_back else words("table.nothing_to_undo")
            retry = self.card_button("retry", self.retry, "undo", pg.K_RETURN)
            return Speech(Card(WARNING, self._shortfall(), self._advice()), retry, back, progress)
        card = Card(PUZZLING, self.heading(), self.task)
        if self.stage_of_hints:
            card = Card(HINTING, self.task, self._hint())
        hint = self.card_button("more" if self.stage_of_hints else "hint", self.hint, "bulb", pg.K_n)
        hint.key = "card:hint"
        return Speech(card, hint if self.stage_of_hints < Stage.MOVE else None, restart, progress)

    def heading(self) -> str:
        words, turns = self.app.words, self.puzzle.turns
        title = self.say(self.script.title)
        heading = words("learn.puzzle", number=self.visit.number, title=title) if self.visit.number else title
        turn = words("learn.turn", turn=min(turns, self.attempt.turns_taken + 1), turns=turns)
        return f"{heading} · {turn}" if turns > 1 else heading

    def _hint(self) -> str:
        if self.stage_of_hints == Stage.IDEA or self.host.solver.is_searching:
            return self.say(self.puzzle.idea) if self.puzzle.idea else self.app.words("learn.hint.think")
        if self.host.solver.move is None:
            return self.app.words("learn.hint.go_back")
        return self.app.words(f"learn.hint.{self.stage_of_hints.name.lower()}")

    def _shortfall(self) -> str:
        goal, gained = self.puzzle.goal, self.attempt.gained
        if not self.host.is_over:
            return self.app.words("learn.failed.hopeless")
        if goal.gain and gained < goal.gain:
            return self.app.words("learn.failed.gain", gained=gained, goal=goal.gain)
        return self.app.words("learn.failed.win" if goal.win else "learn.failed.events")

    def _advice(self) -> str:
        if self.attempt.fell_for_the_trap and self.puzzle.trap:
            return self.say(self.puzzle.trap)
        return self.app.words("learn.failed.again", goal=self.task)
