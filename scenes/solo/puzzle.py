"""A puzzle of the bank. The first try moves the player's rating, and a failure shows what it missed."""

from datetime import date

import pygame as pg

from game.career import practice
from game.career.codes import Code
from game.core.words import Phrase
from game.lessons.course import Chapter
from game.lessons.hints import Stage
from game.puzzles import wording
from game.puzzles.bank import RatedPuzzle
from game.storage.progress import Progress
from scenes.app.app import App
from scenes.coach.card import PRAISING, WARNING, Card, Mood
from scenes.learn.classroom import Visit
from scenes.learn.lesson_card import Speech
from scenes.learn.puzzle import PuzzleScene
from scenes.solo.parts import change_in_words
from sprites.ui import theme
from sprites.ui.text import Stress


class RatedPuzzleScene(PuzzleScene):
    def __init__(
        self, app: App, progress: Progress, game: str, rated: RatedPuzzle, day: date | None = None
    ) -> None:
        lesson = wording.as_lesson(game, rated)
        visit = Visit(
            Chapter(f"{game}/{rated.id}", lesson), 0, progress, self._go_on, "learn.button.next_puzzle"
        )
        assert lesson.script.puzzle
        super().__init__(app, visit, lesson.script.puzzle)
        self.game, self.rated, self._day, self._progress = game, rated, day, progress
        self._answer = wording.answer_of(game, rated)
        self._has_slipped = False
        self._change: Phrase | None = None  # of the rating, once this try has counted

    def _go_on(self) -> None:
        following = practice.next_puzzle(self._progress, self.game, self.rated)
        self.app.push(RatedPuzzleScene(self.app, self._progress, self.game, following))
        self.leave()

    def code(self) -> Code:
        return Code("puzzle", self.game, self.rated.id)

    # The first try.

    def _count(self, *, solved: bool, said: str = "rating") -> None:
        progress, game = self._progress, self.game
        self._has_slipped |= not solved
        if self.visit.chapter.key not in progress.file.puzzles:
            before = practice.puzzle_skill(progress, game)
            practice.note_try(progress, game, self.rated, solved=solved)
            after = practice.puzzle_skill(progress, game)
            self._change = Phrase(
                f"solo.puzzle.{said}", rating=round(after.rating), change=change_in_words(before, after)
            )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.is_lost and not self._has_slipped:
            self._count(solved=False)

    def hint(self) -> None:
        super().hint()
        self._count(solved=False, said="hinted")

    def note_done(self) -> None:
        self._count(solved=not self._has_slipped)
        if self._day:
            self._progress.note_day(self.game, self._day, solved=True)

    def celebrate(self, words: str) -> None:
        super().celebrate(self.app.words("learn.solved") if self._has_slipped else words)

    def show_answer(self) -> None:
        self.retry()
        self.stage_of_hints = Stage.MOVE

    # Words.

    def speech(self) -> Speech:
        words, speech = self.app.words, super().speech()
        if self.attempt.is_solved:
            return speech._replace(card=self._verdict(PRAISING, "learn.solved", self.praise))
        if self.is_lost:
            heading = "solo.puzzle." + ("tempting" if self.attempt.fell_for_the_trap else "failed")
            card = self._verdict(WARNING, heading, words("solo.puzzle.missed", answer=self._answer))
            retry = self.card_button("retry", self.retry, "undo", pg.K_BACKSPACE)
            return Speech(card, self.card_button("show", self.show_answer, "bulb", pg.K_RETURN), retry)
        if self.stage_of_hints == Stage.MOVE:
            said = words("solo.puzzle.follow", answer=self._answer)
            return speech._replace(card=speech.card._replace(words=said))
        if speech.main and self.visit.chapter.key not in self._progress.file.puzzles:
            speech.main.tip = words("solo.puzzle.hint_costs")
        return speech

    def _verdict(self, mood: Mood, heading: str, said: str) -> Card:
        words = self.app.words
        change = [Stress(" " + words.say(self._change), theme.MUTED)] if self._change else []
        return Card(mood, words(heading), (said, *change))

    def heading(self) -> str:
        return self.app.words(
            "solo.puzzle.of_the_day" if self._day else "solo.puzzle.heading", rating=self.rated.rating
        )
