"""A lesson, step by step."""

from collections.abc import Hashable
from itertools import chain

import pygame as pg

from game.core.words import Phrase
from game.lessons.hosts import LessonHost
from game.lessons.walk import Walk
from scenes.app.app import App
from scenes.coach.card import ASKING, PRAISING, TELLING, Card
from scenes.learn.classroom import Classroom, Visit
from scenes.learn.lesson_card import Speech
from scenes.table.intents import PutBack, Refuse

MOST_ALTERNATIVES = 6  # looked at in each frame


class LessonScene(Classroom[LessonHost]):
    def __init__(self, app: App, visit: Visit) -> None:
        self.walk = Walk(visit.chapter.lesson, app.words)
        self.walk.skip_to(visit.progress[visit.chapter.key].step)
        super().__init__(app, visit, LessonHost(self.walk))
        self._wanted = self.walk.wanted()

    # Moving through the steps.

    def request(self, action: Hashable) -> None:
        if self.walk.wants(action):
            self.commit(action)
        else:
            self.table.act([Refuse(self._objection())])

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

    def _moved_on(self) -> None:
        super()._moved_on()
        self._wanted = self.walk.wanted()
        if not self.walk.is_finished:
            self.visit.progress.note_step(self.visit.chapter.key, self.walk.number)
        elif not self.prize.words:
            self.celebrate(self.app.words("learn.prize.lesson"))

    @property
    def why_no_move(self) -> Phrase | None:
        if self.walk.is_finished:
            return Phrase("learn.wrong.finished")
        return Phrase("learn.wrong.read_first") if self.walk.is_reading else None

    def _objection(self) -> Phrase:
        if self.host.due() is not None:
            return Phrase("learn.wrong.wait")
        otherwise = self.walk.step.otherwise
        return self.why_no_move or (
            Phrase("learn.wrong.because", reason=self.say(otherwise))
            if otherwise
            else Phrase("learn.wrong.not_now")
        )

    # What is shown.

    def pointed(self) -> list[str]:
        return [] if self.walk.is_finished else self.walk.step.point

    def shown_move(self) -> Hashable | None:
        """The first that is accepted, unless the learner is about to make another."""
        alternatives = self._wanted[:MOST_ALTERNATIVES] if self.model.hand.thing is not None else []
        return next(chain(filter(self._is_under_hand, alternatives), self._wanted), None)

    def _is_under_hand(self, move: Hashable) -> bool:
        start, end = self.table.gesture_for(move)
        return end is None and any(place.collidepoint(self.model.hand.at) for place in self.places([start]))

    def speech(self) -> Speech:
        walk, words, steps = self.walk, self.app.words, len(self.script.steps)
        heading = words("learn.lesson", number=self.visit.number, title=self.say(self.script.title))
        back = self.card_button("back", self.go_back, "previous", pg.K_BACKSPACE)
        back.why_not = None if walk.can_go_back else words("learn.at_the_start")
        if walk.is_finished:
            about = self.script.about
            praise = words("learn.learned", about=self.say(about)) if about else words("learn.finished")
            return Speech(Card(PRAISING, heading, praise), self.onward_button(), back, (steps, steps))
        card = Card(TELLING if walk.is_reading else ASKING, heading, self.say(walk.step.say))
        if not walk.is_reading and self.host.due() is not None:  # the words are about what comes after
            card = Card(TELLING, heading, words("learn.rival_first"))
        onward = self.card_button("next", self.read_on, "next", pg.K_RETURN) if walk.is_reading else None
        return Speech(card, onward, back, (walk.number + 1, steps))
