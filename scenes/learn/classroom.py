"""What a lesson and a puzzle share: the real table, a card, a spotlight and a ghost hand."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame as pg
from pygame import FRect

from game.core.words import Phrase
from game.lessons.course import Chapter
from game.lessons.script import Said, spoken
from game.play.messages import Update
from game.play.secrecy import EVERY_PERSON
from game.storage.progress import Progress
from scenes.app.app import App
from scenes.app.scene import Sheet
from scenes.learn.keys import key_towards_move, key_towards_widget
from scenes.learn.lesson_card import SHORTEST_UPRIGHT, LessonCard, Speech, clear_place, home_of_card
from scenes.learn.prize import Prize
from scenes.learn.spotlight import Spotlight
from scenes.play.table_scene import H, TableScene
from scenes.table.intents import Attempt
from scenes.table.model import Guidance
from scenes.ui.widgets import Button, Look, Widget, round_button
from sprites.render.canvas import Canvas, Drawing
from sprites.ui import panels, theme
from sprites.ui.text import Inline, Text

RIVAL_PAUSE, HAND_OVER_PAUSE = 0.7, 0.15
EASILY_MISSED = 64  # a thing that is less tall gets a ring as well as the light
HAND_DELAY = 0.5  # the words come first
PICTURE = re.compile(r"\{([^{}]+)\}")


class Visit(NamedTuple):
    """A chapter, as the course opened it."""

    chapter: Chapter
    number: int  # among its kind, from 1; 0 for one that is in no course
    progress: Progress
    go_on: Callable[[], None]  # to what follows it
    onward: str  # the key of the words that say what that is


@dataclass(kw_only=True)
class Light(Widget):
    """It takes its turn among the widgets, so as to dim the table's and not the card's."""

    shine: Drawing

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.shine(canvas)


class Classroom(TableScene[H], ABC):
    def __init__(self, app: App, visit: Visit, host: H) -> None:
        super().__init__(app, host, EVERY_PERSON)
        self.visit, self.script = visit, visit.chapter.lesson.script
        self._spotlight = Spotlight(app)
        self._card_place: tuple[FRect, FRect] | None = None  # its home, and where it has had to go
        self._gesture: list[str] = []
        self.prize = Prize(app)
        self._pictures = self.table.parts.text.pictures(self.model)
        self.table.guide(Guidance(headroom=self._headroom, hidden=self.hidden()))

    # What each kind supplies.

    @abstractmethod
    def go_back(self) -> None: ...

    @property
    @abstractmethod
    def can_go_back(self) -> bool: ...

    @abstractmethod
    def speech(self) -> Speech: ...

    @property
    @abstractmethod
    def why_no_move(self) -> Phrase | None:
        """While the card's buttons are all that there is to press."""

    @abstractmethod
    def pointed(self) -> list[str]:
        """The places in the spotlight."""

    @abstractmethod
    def shown_move(self) -> Hashable | None:
        """The one that the ghost hand makes."""

    def aimed_move(self) -> Hashable | None:
        """The one whose target is marked."""
        return self.shown_move()

    def hidden(self) -> frozenset[str]:
        """The parts of the table that are yet to appear."""
        return frozenset()

    # Following the match.

    def say(self, said: Said) -> str:
        return spoken(said, self.app.words.language)

    def illustrate(self, said: Said) -> tuple[str | Inline, ...]:
        """Braces round anything but a picture's name stay as they were written."""
        pieces = PICTURE.split(spoken(said, self.app.words.language))
        return tuple(
            self._pictures.get(piece, f"{{{piece}}}") if place % 2 else piece
            for place, piece in enumerate(pieces)
        )

    def follow(self, update: Update) -> None:
        if update.history is not None:
            self.prize.withdraw()
        self._moved_on()

    def note_done(self) -> None:
        self.visit.progress.note_done(self.visit.chapter.key)

    def celebrate(self, words: str) -> None:
        self.note_done()
        self.model.timeline.sound("win")
        self.prize.award(words)

    def _moved_on(self) -> None:
        self.quiet, self._card_place, self._gesture = 0, None, []
        self._spotlight.aim([])
        self.controls.focus = None  # so that Enter reads on

    def pause_before(self, action: Hashable) -> float:
        pause = HAND_OVER_PAUSE if action == self.model.end_action else RIVAL_PAUSE
        return pause / (self.app.settings.speed or 2)

    def update(self, seconds: float) -> None:
        self.table.guide(Guidance(advice=self.shown_move(), headroom=self._headroom, hidden=self.hidden()))
        super().update(seconds)
        self.prize.update(seconds if self.quiet else 0)  # the winning move is seen out first
        self._spotlight.aim([] if self.is_watching else self.prize.places or self.lit_places())
        if cause := self.visit.progress.take_warning():
            self.app.warn_of_disk(cause)

    @property
    def is_moving_by_itself(self) -> bool:
        return self.host.due() is not None

    # Pointing.

    @property
    def is_watching(self) -> bool:
        return self.model.timeline.is_busy or self.host.due() is not None

    def places(self, names: Iterable[str]) -> list[FRect]:
        return [rect for name in dict.fromkeys(names) if (rect := self.table.place(name))]

    def lit_places(self) -> list[FRect]:
        """What is pointed at, and both ends of the gesture, which stay lit while it is being made."""
        move = self.shown_move()
        if move is not None and self.model.hand.thing is None:
            self._gesture = list(filter(None, self.table.gesture_for(move)))
        return self.places([*self.pointed(), *(self._gesture if move is not None else ())])

    def needed_places(self) -> list[FRect]:
        """What the card must not cover."""
        move = self.shown_move()
        gesture = () if move is None else filter(None, self.table.gesture_for(move))
        return [*self.lit_places(), *self.places(gesture)]

    @property
    def _card_home(self) -> FRect:
        if (aside := self.model.anchors.aside) and aside.height >= SHORTEST_UPRIGHT:
            return aside
        return home_of_card(self.model.anchors.prompt, self.window, self.app.settings.text_scale)

    @property
    def _headroom(self) -> float:
        home = self._card_home
        return 0 if home == self.model.anchors.aside else home.bottom - self.model.anchors.prompt.bottom

    def _card_rect(self, useful: list[Widget]) -> FRect:
        home, needed = self._card_home, self.needed_places()
        was_home, rect = self._card_place or (None, home)
        if was_home != home or rect.collidelist(needed) >= 0:
            rect = clear_place(home, self.window, needed, [widget.rect for widget in useful])
        self._card_place = home, rect
        return rect

    # Controls.

    def widgets(self) -> list[Widget]:
        on_table = [*super().widgets(), self._undo_button(), self._end_button()]
        move = self.shown_move()
        key = None if move is None else key_towards_move(self, on_table, move)
        useful = [each for each in on_table if not self.model.log_rect.contains(each.rect)]
        lesson_card = self._lesson_card(self._card_rect(useful), key)
        return [
            *on_table,
            Light("light", FRect(), shine=self._draw_light),
            lesson_card,
            *lesson_card.buttons(),
        ]

    def _lesson_card(self, rect: FRect, key: int | None) -> LessonCard:
        words = self.app.words
        waiting = words("learn.watch" if self.is_moving_by_itself or self.why_no_move else "learn.your_move")
        return LessonCard("card", rect, speech=self.speech(), words=words, waiting=waiting, next_key=key)

    def menu_button(self) -> Widget:
        tip = self.app.words("learn.leave")
        return round_button("menu", self.model.anchors.menu, self.leave, "close", tip, pg.K_ESCAPE)

    def card_button(self, key: str, press: Callable[[], object], sign: str, shortcut: int) -> Button:
        label = self.app.words(f"learn.button.{key}")
        tip = label if shortcut == pg.K_BACKSPACE else None  # the main button shows its key itself
        return Button(f"card:{key}", FRect(), press, label=label, sign=sign, tip=tip, shortcut=shortcut)

    def onward_button(self) -> Button:
        button = self.card_button("go_on", self.visit.go_on, "play", pg.K_RETURN)
        button.label = self.app.words(self.visit.onward)
        return button

    def _undo_button(self) -> Button:
        words = self.app.words
        return Button(
            "undo",
            self.model.anchors.undo,
            self.go_back,
            label=words("table.undo"),
            sign="undo",
            why_not=None if self.can_go_back else words("table.nothing_to_undo"),
            shortcut=pg.K_z,
        )

    def _end_button(self) -> Button:
        model, words = self.model, self.app.words
        reason = self.why_no_move or model.why_not_end
        return Button(
            "end",
            model.anchors.end,
            partial(self.table.act, [Attempt(model.end_action, model.anchors.end)]),
            label=words("table.end_turn"),
            why_not=words.say(reason) if reason else None,
            skin=panels.GOLD,
            size=theme.LARGE,
            shortcut=pg.K_e,
        )

    # Drawing.

    @property
    def is_rival_thinking(self) -> bool:
        return self.host.due() is not None

    def prompt(self) -> tuple[int, Text]:
        halt = self.why_no_move
        return (self.script.seat, self.app.words.say(halt)) if halt else super().prompt()

    def draw_prompt(self, canvas: Canvas) -> None:
        home = self._card_home
        if self._card_place not in (None, (home, home)) or not home.colliderect(self.model.anchors.prompt):
            super().draw_prompt(canvas)

    def _draw_light(self, canvas: Canvas) -> None:
        self._spotlight.draw(canvas)
        if self.is_watching:
            return
        if (move := self.aimed_move()) is not None:
            start, end = self.table.gesture_for(move)
            self.table.draw_target(canvas, end or start)
        is_lit = bool(self.lit_places())
        for name in self.pointed():
            if not is_lit:
                self.table.draw_target(canvas, name)
            elif (place := self.table.place(name)) and place.height < EASILY_MISSED:
                panels.draw_outline(canvas, place.inflate(8, 8), theme.GOLD, radius=24)

    def draw_over(self, canvas: Canvas) -> None:
        if self._card_place:
            canvas.keep_clear += [self._card_place[1], *self.places(self.pointed())]
        super().draw_over(canvas)
        move, is_free = self.shown_move(), not self.model.hand.is_dragging and self.app.top is self
        if move is not None and is_free and self.quiet >= HAND_DELAY:
            self.table.draw_gesture(canvas, move, self.quiet - HAND_DELAY)
        self.prize.draw(canvas)

    def draw_beside(self, canvas: Canvas, sheet: Sheet) -> None:
        """The move may go on in a sheet, so the words stay bright, and name its keys."""
        if self._card_place and not self._card_place[1].colliderect(sheet.rect):
            key = self.key_in(sheet)
            canvas.layer("card beside", key, self._lesson_card(self._card_place[1], key).draw_face)

    def key_in(self, sheet: Sheet) -> int | None:
        control = sheet.advised_control
        return key_towards_widget(sheet.widgets(), sheet.controls.focus, control) if control else None
