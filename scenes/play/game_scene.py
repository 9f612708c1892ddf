"""A game in play, wherever its host is: second thoughts, moves that make themselves, going back."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from functools import partial

import pygame as pg
from pygame import FRect

from game.play.messages import Play, TakeBack, Undo, Update
from game.play.secrecy import EVERY_PERSON
from scenes.app.app import App
from scenes.app.dialog import Question
from scenes.app.scene import Scene
from scenes.coach.coach import Coach
from scenes.play.table_scene import H, TableScene
from scenes.table.intents import Attempt
from scenes.table.log import shortened
from scenes.ui.boxes import part
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme

BOT_PAUSE = 0.55
LATE_CLICK = 1.2  # on End turn, after the turn has ended by itself
AUTO_END_PAUSE = 1.3  # time to undo a slip before the turn goes


class GameScene(TableScene[H], ABC):
    automates = recalls = True

    def __init__(self, app: App, host: H) -> None:
        super().__init__(app, host, EVERY_PERSON)
        self.coach = Coach(app, self.table, super().send, self.before_help)
        self._savers: set[int] = set()  # seats that have said they mean to keep points for later
        self._is_playing_itself = False  # the next update answers a move that made itself
        self._ended_itself_at = -math.inf
        self._has_shown_results = False

    @abstractmethod
    def ask_to_take_back(self) -> None: ...

    @abstractmethod
    def results(self) -> Scene: ...

    def before_help(self, go_on: Callable[[], object]) -> None:
        """A game in which help has a cost asks first."""
        go_on()

    @property
    def learners(self) -> set[int]:
        """The seats that are being taught."""
        return set()

    # Actions.

    def request(self, action: Hashable) -> None:
        """A person's legal action, which may need a second thought."""
        model, play = self.model, partial(self.commit, action)
        seat, waste = model.view.current_player, action == model.end_action and model.waste()

        def leave_unused() -> None:
            self._savers.add(seat)
            play()

        if waste and not (model.does_waste_keep and seat in self._savers):
            self.app.push(Question(self.app, "table.ask_waste", leave_unused, waste=waste))
        elif self.app.settings.confirm and model.view.what_if(action).is_final:
            self.app.push(Question(self.app, "table.ask_final", play))
        else:
            play()

    def follow(self, update: Update) -> None:
        self.coach.companion.follow()
        if update.step and update.step.seat in update.own:
            self.controls.unfocus()
        if update.step and update.step.ends_turn:
            self.app.withdraw_refusal()
            if self._is_playing_itself:
                self._ended_itself_at = self.age
                self.app.clicks.note_turn_ended_itself(self.app.time)
        self._is_playing_itself = False
        if update.bot_failure:
            name, cause = update.bot_failure
            self.app.tell(self.app.words("table.bot_failed", name=shortened(name), cause=cause))

    # Going back.

    def undo(self) -> None:
        if self.coach.companion.held:
            self.coach.companion.try_again()
        elif self.client.latest.can_undo:
            self.go_back(Undo())
        else:
            self.ask_to_take_back()

    def go_back(self, request: Undo | TakeBack) -> None:
        self.app.sounds.play("undo")
        self.send(request)

    # Time.

    @property
    def is_still(self) -> bool:
        is_trying = self.model.hand.thing is not None or (self.model.can_act and self.app.is_refusing)
        return super().is_still and not is_trying

    def pause_before(self, action: Hashable) -> float:
        return BOT_PAUSE / (self.app.settings.speed or 2) * (0.2 if action == self.model.end_action else 1)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.coach.update(seconds, self.quiet, self.learners)
        if self.client.is_over:
            if self.quiet > 0.2 and not self._has_shown_results:
                self.app.sounds.play("win")
                self.show_results()
        elif self._countdown() >= 1 and not self.table.is_waiting:
            self._is_playing_itself = True
            self.send(Play(self.model.coming_action, is_automatic=True))

    def _countdown(self) -> float:
        """How near the turn is to going on by itself, from 0 to 1."""
        if (action := self.model.coming_action) is None:
            return 0
        is_reversible = action == self.model.end_action and self.client.latest.can_undo
        return self.quiet / (AUTO_END_PAUSE if is_reversible else 0.25)

    # Controls.

    def handle(self, event: pg.Event) -> bool:
        return self.coach.handle(event) or super().handle(event)

    def table_widgets(self) -> list[Widget]:
        widgets = [*super().table_widgets(), *self.coach.widgets(), self.undo_button(), self.end_button()]
        return [*widgets, extra] if (extra := self._extra_button) else widgets

    def extra_button(self, mid_right: tuple[float, float]) -> Widget | None:
        """A button that this kind of game adds to the round ones, at the prompt's expense."""
        return None

    @property
    def _extra_button(self) -> Widget | None:
        x, y = self.model.anchors.hint if self.coach.is_allowed else self.model.anchors.help
        return self.extra_button((x - 30, y))

    @property
    def prompt_rect(self) -> FRect:
        whole, extra = super().prompt_rect, self._extra_button
        return part(whole, 0, 0, min(whole.width, extra.rect.left - 10 - whole.left), 0) if extra else whole

    def undo_button(self) -> Button:
        words, latest = self.app.words, self.client.latest
        is_take_back = not latest.can_undo and latest.take_back_seat is not None
        key = "table.take_back" if is_take_back else "table.undo"
        nothing = "table.game_over" if self.client.is_over else "table.nothing_to_undo"
        return Button(
            "undo",
            self.model.anchors.undo,
            self.undo,
            label=words(key),
            sign="undo",
            why_not=None if is_take_back or latest.can_undo or self.coach.companion.held else words(nothing),
            tip=words(f"{key}_tip"),
            shortcut=pg.K_z,
            sound=None,
        )

    def end_button(self) -> Button:
        words, model, steps = self.app.words, self.model, self.client.steps
        button = partial(
            Button, "end", model.anchors.end, skin=panels.GOLD, size=theme.LARGE, shortcut=pg.K_e
        )
        if self.client.is_over:
            return button(self.show_results, label=words("table.results"))
        reason = model.why_not_end
        why_not = words.say(reason) if reason else None
        is_pass = not why_not and (not steps or steps[-1].ends_turn)
        label = words("table.pass" if is_pass else "table.end_turn")
        if why_not and self.age < self._ended_itself_at + LATE_CLICK:
            return button(label=label, why_not=why_not)  # with nothing to press, it does not scold
        end = partial(self.table.act, [Attempt(model.end_action)])
        return button(end, label=label, why_not=why_not, tip=label)

    def draw_over(self, canvas: Canvas) -> None:
        if self.client.latest.can_undo and (share := min(1, self._countdown())) > 0:
            bar = part(self.model.anchors.end, 14, -14, -14, 6)
            with canvas.clipped(part(bar, 0, 0, max(1, bar.width * share), 0)):
                panels.draw_panel(canvas, bar, panels.WELL, 3)
        self.coach.draw(canvas)
        super().draw_over(canvas)

    def show_results(self) -> None:
        self._has_shown_results = True
        self.app.push(self.results())

    def close(self) -> None:
        self.coach.close()
        super().close()
