"""A lesson, step by step."""

from collections.abc import Hashable
from itertools import chain

import pygame as pg
from pygame import FRect

from game.core.words import Phrase
from game.lessons.hosts import LessonHost
from game.lessons.resuming import note_place, resumed
from game.lessons.script import matching
from scenes.app.app import App
from scenes.coach.card import ASKING, DOUBTING, PRAISING, PUZZLING, TELLING, Card, Mood
from scenes.learn.classroom import Classroom, Visit
from scenes.learn.lesson_card import Speech
from scenes.learn.recap import Recap, recap_rect
from scenes.table.intents import PutBack, Refuse
from scenes.ui.widgets import Button, Widget
from sprites.ui.text import Text

MOST_ALTERNATIVES = 6  # looked at in each frame
VERBS = "end", "use", "pick", "build", "score"
OBVIOUS_PAUSE = 0.9  # longer than in a game, so that a newcomer sees what made itself
RECAP_PAUSE = 1.0  # before the way on is offered, so that a click meant for the last step cannot skip it


class LessonScene(Classroom[LessonHost]):
    def __init__(self, app: App, visit: Visit) -> None:
        self.walk = resumed(visit.chapter, visit.progress, app.words)
        self.automates = bool(visit.chapter.lesson.script.then)
        self._helped_in: int | None = None  # the step in which the learner has asked for the hand
        self._watched_in: int | None = None  # the step in which the rival's moves have been seen out
        self._wanted = self.walk.wanted()
        super().__init__(app, visit, LessonHost(self.walk))
        self.prize.has_medal = not self.script.recap

    # Moving through the steps.

    def request(self, action: Hashable) -> None:
        if self.walk.wants(action):
            self.commit(action)
        else:
            self.table.act([Refuse(self._objection())])

    @property
    def obvious_move(self) -> Hashable | None:
        """One that would make itself in a real game, and so does here."""
        action = self.model.coming_action
        return action if action in self._wanted else None

    @property
    def is_moving_by_itself(self) -> bool:
        return super().is_moving_by_itself or self.obvious_move is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.is_watching:
            self._watched_in = self.walk.number
        if (action := self.obvious_move) is not None and self.quiet >= OBVIOUS_PAUSE:
            self.commit(action)

    def read_on(self) -> None:
        self.table.act([PutBack()])
        self.host.read_on()
        self.exchange()
        self._moved_on()

    @property
    def can_go_back(self) -> bool:
        return self.walk.can_go_back

    def go_back(self) -> None:
        self.host.go_back()
        self.exchange()

    def show_hand(self) -> None:
        self._helped_in, self.quiet = self.walk.number, 0
        self.controls.focus = None

    def _moved_on(self) -> None:
        super()._moved_on()
        self._wanted = self.walk.wanted()
        if not self.walk.is_finished:
            note_place(self.visit.chapter, self.visit.progress, self.walk)
        elif not self.prize.words:
            self.celebrate(self.app.words("learn.prize.lesson"))

    def note_done(self) -> None:
        note_place(self.visit.chapter, self.visit.progress, self.walk)

    @property
    def why_no_move(self) -> Phrase | None:
        if self.walk.is_finished:
            return Phrase("learn.wrong.finished")
        return Phrase("learn.wrong.read_first") if self.walk.is_reading else None

    @property
    def _what_is_left(self) -> Phrase:
        """Of the turn, by the kind of move that comes next."""
        verb = next((verb for verb in VERBS if matching(self._wanted[:1], [f"{verb} *"])), "other")
        return Phrase(f"learn.finish.{verb}")

    def _objection(self) -> Phrase:
        if self.host.due() is not None:
            return Phrase("learn.wrong.wait")
        if self.walk.is_finishing:
            return Phrase("learn.wrong.finish_turn", then=self._what_is_left)
        if otherwise := self.walk.step.otherwise:
            return self.why_no_move or Phrase("learn.wrong.because", reason=self.say(otherwise))
        return self.why_no_move or Phrase(f"learn.wrong.{'not_the_task' if self._is_unaided else 'not_now'}")

    # What is shown.

    def hidden(self) -> frozenset[str]:
        return self.walk.hidden

    def pointed(self) -> list[str]:
        walk = self.walk
        return [] if walk.is_finished or walk.is_finishing or walk.outcome else walk.step.point

    @property
    def _is_unaided(self) -> bool:
        walk = self.walk
        is_open = walk.step.task or bool(walk.step.outcomes)
        return is_open and bool(self._wanted) and not walk.is_finishing and self._helped_in != walk.number

    def shown_move(self) -> Hashable | None:
        """The first that is accepted, unless the learner is about to make another."""
        if self._is_unaided or self.obvious_move is not None:
            return None
        has_equals = self.model.hand.thing is not None and (
            self.walk.step.task or not self.walk.step.outcomes
        )
        alternatives = self._wanted[:MOST_ALTERNATIVES] if has_equals else []
        return next(chain(filter(self._is_under_hand, alternatives), self._wanted), None)

    def _is_under_hand(self, move: Hashable) -> bool:
        start, end = self.table.gesture_for(move)
        return end is None and any(place.collidepoint(self.model.hand.at) for place in self.places([start]))

    def lit_places(self) -> list[FRect]:
        """A task needs the whole table in sight."""
        if self._recap_rect:
            return [] if self._explains_the_table else [self._recap_rect.inflate(-80, -80)]
        return [] if self._is_unaided else super().lit_places()

    def needed_places(self) -> list[FRect]:
        if self._recap_rect:
            return [self._recap_rect]
        moves = self._wanted[:MOST_ALTERNATIVES] if self._is_unaided else ()
        ends = (end for move in moves for end in self.table.gesture_for(move) if end)
        return [*super().needed_places(), *self.places([*self.pointed(), *ends])]

    @property
    def _explains_the_table(self) -> bool:
        """Its last words are about what lies there, so the recap keeps out of the way."""
        return self.script.solved is not None

    @property
    def _recap_rect(self) -> FRect | None:
        is_due = self.walk.is_finished and self.script.recap and self.prize.has_begun
        return recap_rect(self.window, len(self.script.recap), self._explains_the_table) if is_due else None

    def widgets(self) -> list[Widget]:
        if not (rect := self._recap_rect):
            return super().widgets()
        heading, lines = self.app.words("learn.recap"), tuple(map(self.illustrate, self.script.recap))
        recap = Recap("recap", rect, heading=heading, lines=lines, is_aside=self._explains_the_table)
        return [*super().widgets(), recap]

    def speech(self) -> Speech:
        walk, words, steps = self.walk, self.app.words, len(self.script.steps)
        heading = words("learn.lesson", number=self.visit.number, title=self.say(self.script.title))
        back = self.card_button("back", self.go_back, "previous", pg.K_BACKSPACE)
        back.why_not = None if walk.can_go_back else words("learn.at_the_start")
        mood, said = self._saying()
        return Speech(
            Card(mood, heading, said), self._main_button(), back, (min(walk.number + 1, steps), steps)
        )

    def _saying(self) -> tuple[Mood, Text]:
        walk, words = self.walk, self.app.words
        if walk.is_finished:
            return PRAISING, self._last_words()
        if walk.is_finishing and self.obvious_move is None:
            return ASKING, words.say(self._what_is_left)
        if walk.outcome and not walk.is_finishing:
            if self.is_rival_thinking:
                return TELLING, words("learn.playing_out")
            return PRAISING if walk.outcome.best else DOUBTING, self.illustrate(walk.outcome.say)
        if self._waits_for_the_rival:
            return TELLING, words("learn.rival_first")
        mood = PUZZLING if self._is_unaided else ASKING
        return TELLING if walk.is_reading else mood, self.illustrate(walk.step.say)

    def _last_words(self) -> Text:
        script, words = self.script, self.app.words
        if script.solved:
            return self.illustrate(script.solved)
        if script.about and not script.recap:
            return words("learn.learned", about=self.say(script.about))
        return words("learn.finished")

    @property
    def _waits_for_the_rival(self) -> bool:
        """The step's words are about the table as the rival leaves it."""
        walk = self.walk
        if self.is_rival_thinking and not walk.is_reading:
            return True
        is_unseen = bool(walk.step.rival) and self._watched_in != walk.number
        return self.automates and is_unseen and self.is_watching

    def _main_button(self) -> Button | None:
        walk = self.walk
        if walk.is_finished:
            return None if self.script.recap and self.prize.age < RECAP_PAUSE else self.onward_button()
        if self._is_unaided and self.obvious_move is None:
            return self.card_button("show", self.show_hand, "bulb", pg.K_n)
        if not walk.is_reading or (self.automates and self.host.due() is not None):
            return None
        if walk.outcome and not walk.outcome.best and any(each.best for each in walk.step.outcomes):
            return self.card_button("other", self.go_back, "undo", pg.K_RETURN)
        return self.card_button("next", self.read_on, "next", pg.K_RETURN)
