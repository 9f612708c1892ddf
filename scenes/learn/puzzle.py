"""A puzzle: any moves at all, until the goal is reached or the turns run out."""

from collections.abc import Hashable
from dataclasses import replace

import pygame as pg

from game.lessons.attempt import Attempt
from game.lessons.hints import Solver, Stage
from game.lessons.script import Puzzle
from game.words import Phrase
from scenes.app import App
from scenes.learn.card import GREEN, Card
from scenes.learn.classroom import Classroom, Visit
from scenes.widgets import Widget
from sprites import panels


class PuzzleScene(Classroom):
    def __init__(self, app: App, visit: Visit, puzzle: Puzzle) -> None:
        super().__init__(app, visit, visit.chapter.lesson.match(0, app.words))
        self.puzzle, self.stage_of_hints = puzzle, Stage.NONE
        self._history = [Attempt.begin(puzzle, self.script.seat, self.match.state)]  # one after each move
        self._rewind(0)

    @property
    def attempt(self) -> Attempt:
        return self._history[-1]

    @property
    def is_over(self) -> bool:
        return self.attempt.is_solved or self.attempt.is_out_of_time

    # Moves.

    def request(self, action: Hashable) -> None:
        if self.is_over:
            self.table.refuse(Phrase("learn.wrong.puzzle_over"))
        else:
            self.commit(action)

    def scripted(self) -> Hashable | None:
        if self.is_over:
            return None
        if not self.attempt.is_own_turn:
            return self.attempt.reply()
        end = self.table.end_action
        return end if list(self.attempt.state.legal_actions()) == [end] else None

    def commit(self, action: Hashable) -> None:
        self._history.append(self.attempt.after(action))
        self._solver = Solver(self.attempt)
        self.show(self.match.play(action))
        if self.attempt.is_solved:
            self.celebrate()

    @property
    def can_go_back(self) -> bool:
        return bool(self._decisions())

    def go_back(self) -> None:
        self._rewind(self._decisions()[-1])

    def retry(self) -> None:
        self._rewind(0)

    def _decisions(self) -> list[int]:
        steps, seat = enumerate(self.match.steps), self.script.seat
        return [
            number
            for number, step in steps
            if step.seat == seat and list(step.before.legal_actions()) != [self.table.end_action]
        ]

    def _rewind(self, moves: int) -> None:
        del self._history[moves + 1 :]
        self._solver = Solver(self.attempt)
        self.sit_at(self.match.until(moves))

    # Hints.

    def hint(self) -> None:
        self.stage_of_hints = Stage(min(Stage.MOVE, self.stage_of_hints + 1))
        self._quiet = 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.stage_of_hints >= Stage.PLACE and not self.is_over:
            self._solver.advance()

    def _hinted_move(self, stage: Stage) -> Hashable | None:
        is_due = self.stage_of_hints >= stage and not self.is_over and self.attempt.is_own_turn
        return self._solver.move if is_due else None

    def aimed_move(self) -> Hashable | None:
        return self._hinted_move(Stage.PLACE)

    def pointed(self) -> list[str]:
        if (move := self.aimed_move()) is None:
            return []
        start, end = self.table.gesture_for(move)
        return [end or start]

    def shown_move(self) -> Hashable | None:
        return self._hinted_move(Stage.MOVE)

    # Words.

    def card(self, blank: Card) -> list[Widget]:
        words, puzzle, attempt = self.app.words, self.puzzle, self.attempt
        heading = words("learn.puzzle", number=self.visit.number, title=self.say(self.script.title))
        card = replace(blank, heading=heading, words=self.say(puzzle.say), sign="star")
        again = self.card_button("restart", self.retry, "first", pg.K_BACKSPACE)
        hint = self.card_button("hint", self.hint, "help", pg.K_t)
        if attempt.is_solved:
            card = replace(card, heading=words("learn.solved"), words=self.say(puzzle.solved))
            card = replace(card, sign="check", badge=GREEN)
            return card.with_buttons(self.card_button("go_on", self.visit.go_on, "play", pg.K_RETURN), again)
        if attempt.is_out_of_time:
            card = replace(
                card, heading=self._shortfall(), words=self._advice(), sign="undo", badge=panels.RED
            )
            undo = self.card_button("back", self.go_back, "previous", pg.K_BACKSPACE)
            undo.why_not = None if self.can_go_back else words("table.nothing_to_undo")
            return card.with_buttons(self.card_button("retry", self.retry, "undo", pg.K_RETURN), undo)
        if self.stage_of_hints:
            card = replace(
                card, heading=card.words, words=self._hint(), pips=(self.stage_of_hints, Stage.MOVE)
            )
        elif puzzle.turns > 1:
            turn = min(puzzle.turns, attempt.turns_taken + 1)
            card.heading += " · " + words("learn.turn", turn=turn, turns=puzzle.turns)
        if self.stage_of_hints == Stage.MOVE:
            return replace(card, waiting=words("learn.your_move")).with_buttons(None, again)
        return card.with_buttons(hint, again)

    def _hint(self) -> str:
        if self.stage_of_hints == Stage.IDEA or self._solver.is_searching:
            return self.say(self.puzzle.idea)
        if self._solver.move is None:
            return self.app.words("learn.hint.go_back")
        return self.app.words(f"learn.hint.{self.stage_of_hints.name.lower()}")

    def _shortfall(self) -> str:
        goal, gained = self.puzzle.goal, self.attempt.gained
        if goal.gain and gained < goal.gain:
            return self.app.words("learn.failed.gain", gained=gained, goal=goal.gain)
        return self.app.words("learn.failed.win" if goal.win else "learn.failed.events")

    def _advice(self) -> str:
        if self.attempt.fell_for_the_trap:
            return self.say(self.puzzle.trap)
        return self.app.words("learn.failed.again", goal=self.say(self.puzzle.say))
