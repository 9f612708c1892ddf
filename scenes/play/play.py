"""Playing a match: turns, bots, ending, and going back."""

import math
from collections.abc import Hashable
from functools import partial

import pygame as pg

from game import catalog
from game.bots import STAND_IN
from game.bots.thinker import BotFailure, Thinker
from game.core.chance import Chance
from game.core.words import Phrase
from game.play.match import Match, Step
from game.storage.autosave import Autosave
from game.storage.progress import Progress
from scenes.app.app import App
from scenes.app.dialog import Question
from scenes.coach.coach import Coach
from scenes.coach.review import ReviewSheet
from scenes.play.pause import PauseSheet
from scenes.play.results import ResultsSheet
from scenes.play.table_scene import TableScene
from scenes.table.log import shortened
from scenes.ui.boxes import part
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme

BOT_PAUSE = 0.55
LATE_CLICK = 1.2  # on End turn, after the turn has ended by itself
AUTO_END_PAUSE = 1.3  # time to undo a slip before the turn goes


class PlayScene(TableScene):
    def __init__(self, app: App, match: Match, autosave: Autosave | None = None) -> None:
        super().__init__(app, match, self.request)
        self.autosave = autosave  # a new game gets one with its first action
        self.coach = Coach(self.table)
        self.coached = Progress().is_coached(match.setup.seed)  # the game that closes a course
        self._thinker = Thinker()
        self._levels = [seat.bot or STAND_IN for seat in match.seats]  # who plays a seat that is handed over
        self._quiet = 0.0  # seconds since the last action's animation ended
        self.table.may_automate = True
        self._automatic: set[int] = set()  # the numbers of the steps that made themselves
        self._savers: set[int] = set()  # seats that have said they mean to keep points for later
        self._ended_itself_at = -math.inf
        self._has_shown_results = False

    # Actions.

    def request(self, action: Hashable) -> None:
        """A person's legal action, which may need a second thought."""
        play = partial(self.commit, action)
        seat, waste = self.match.state.current_player, action == self.table.end_action and self.table.waste()

        def leave_unused() -> None:
            self._savers.add(seat)
            play()

        if waste and not (self.table.does_waste_keep and seat in self._savers):
            self.app.push(Question(self.app, "table.ask_waste", leave_unused, waste=waste))
        elif self.app.settings.confirm and self._is_final(action):
            self.app.push(Question(self.app, "table.ask_final", play))
        else:
            play()

    def commit(self, action: Hashable) -> None:
        if self.table.can_act:
            self.table.timeline.hurry()
            self.controls.unfocus()
        step = self.match.play(action)
        if step.ends_turn:
            self.app.withdraw_refusal()
        self.changed()
        self.table.show(step)

    def changed(self) -> None:
        """The match is different in some way."""
        self._quiet = 0
        self.save()
        if self.coached and self.match.state.is_over:
            Progress().note_game_over(self.match.setup.seed)

    def save(self) -> None:
        self.autosave = self.autosave or self.app.library.start()
        self.autosave.save(self.match)

    def _is_final(self, action: Hashable) -> bool:
        imagined = self.table.view.imagine(Chance(0))
        return Step(imagined, action, imagined.apply(action)).is_final

    # Going back, and changing seats.

    def undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            while self.match.can_undo and len(self.match.steps) in self._automatic:
                self.match.undo()
            self._went_back()
        elif len(self.match.people) > 1:
            mover = self.match.steps[self.match.take_back_point() or 0].seat
            name = shortened(self.match.seats[mover].name)
            self.app.push(Question(self.app, "table.ask_friends", self._take_back, name=name))
        elif self.match.practice:
            self._take_back()
        else:
            self.app.push(Question(self.app, "table.ask_take_back", self._take_back))

    def _take_back(self) -> None:
        self.match.take_back()
        while len(self.match.steps) in self._automatic and self.match.take_back_point() is not None:
            self.match.take_back()
        self._went_back()

    def _went_back(self) -> None:
        self._thinker.cancel()
        self.table.has_gone_back = True
        self._automatic = {number for number in self._automatic if number < len(self.match.steps)}
        self.app.sounds.play("undo")
        self.table.jump()
        self.changed()

    def swap_player(self, seat: int) -> None:
        """Hand a person's seat to a bot, or a bot's to a person."""
        self.match.hand_over(seat, None if self.match.seats[seat].bot else self._levels[seat])
        self.table.jump()
        self.changed()

    def resign(self, seat: int) -> None:
        self.match.resign(seat, STAND_IN)
        self.table.jump()
        self.changed()

    def play_again(self) -> None:
        """The same table and seats with a new deal, and the next seat starts."""
        last = self.match.setup
        setup = catalog.prepare(
            last.game, last.players, rules=last.rules, position=last.position, components=last.components
        )
        seats = [
            seat.model_copy(update={"bot": None}) if number in self.match.resigned else seat
            for number, seat in enumerate(self.match.seats)
        ]
        self.app.begin(PlayScene(self.app, Match(setup, [*seats[1:], seats[0]])))

    # Time.

    def update(self, seconds: float) -> None:
        super().update(seconds)
        is_still = not self.table.timeline.is_busy and self.table.hand.thing is None
        is_still &= not (self.table.can_act and self.app.is_refusing)  # the player is still trying something
        self._quiet = self._quiet + seconds if is_still else 0
        self.coach.update(seconds, self._quiet, is_eager=self.coached)
        if self.autosave and (cause := self.autosave.take_warning()):
            self.app.warn_of_disk(cause)
        elif self.match.is_over:
            if self._quiet > 0.2 and not self._has_shown_results:
                self.app.sounds.play("win")
                self.show_results()
        elif self.table.seat.bot:
            self._let_bot_play()
        elif self._countdown() >= 1:
            self._automatic.add(len(self.match.steps))
            self.commit(self.table.coming_action)
            if self.match.steps[-1].ends_turn:
                self._ended_itself_at = self.age

    def _let_bot_play(self) -> None:
        try:
            action = self._thinker.choice(self.match)
        except BotFailure as failure:
            self.app.tell(
                self.app.words("table.bot_failed", name=shortened(self.table.seat.name), cause=str(failure))
            )
            failed_stand_in = self.table.seat.bot == STAND_IN
            self.match.hand_over(self.match.state.current_player, None if failed_stand_in else STAND_IN)
            self.table.jump()
            self.changed()
            return
        pause = BOT_PAUSE / (self.app.settings.speed or 2) * (0.2 if action == self.table.end_action else 1)
        if action is not None and self._quiet >= pause:
            self.commit(action)

    def _countdown(self) -> float:
        """How near the turn is to going on by itself, from 0 to 1."""
        if (action := self.table.coming_action) is None:
            return 0
        is_reversible = action == self.table.end_action and self.match.can_undo
        return self._quiet / (AUTO_END_PAUSE if is_reversible else 0.25)

    # Controls.

    def widgets(self) -> list[Widget]:
        return [*super().widgets(), *self.coach.widgets(), self._undo_button(), self._end_button()]

    def _undo_button(self) -> Button:
        words, match = self.app.words, self.match
        is_take_back = not match.can_undo and not match.is_over and match.take_back_point() is not None
        key = "table.take_back" if is_take_back else "table.undo"
        why_not = (
            None
            if is_take_back or match.can_undo
            else words("table.game_over" if match.is_over else "table.nothing_to_undo")
        )
        return Button(
            "undo",
            self.table.anchors.undo,
            self.undo,
            label=words(key),
            sign="undo",
            why_not=why_not,
            tip=words(f"{key}_tip"),
            shortcut=pg.K_z,
            sound=None,
        )

    def _end_button(self) -> Button:
        words, table = self.app.words, self.table
        button = partial(
            Button, "end", table.anchors.end, skin=panels.GOLD, size=theme.LARGE, shortcut=pg.K_e
        )
        if self.match.is_over:
            return button(self.show_results, label=words("table.results"))
        reason: Phrase | None = self.match.state.why_not(table.end_action) if table.can_act else None
        why_not = table.why_idle or (words.say(reason) if reason else None)
        is_pass = not why_not and (not self.match.steps or self.match.steps[-1].ends_turn)
        label = words("table.pass" if is_pass else "table.end_turn")
        if why_not and self.age < self._ended_itself_at + LATE_CLICK:
            return button(label=label, why_not=why_not)  # with nothing to press, it does not scold
        return button(partial(table.attempt, table.end_action), label=label, why_not=why_not, tip=label)

    def draw_over(self, canvas: Canvas) -> None:
        if self.match.can_undo and (share := min(1, self._countdown())) > 0:
            bar = part(self.table.anchors.end, 14, -14, -14, 6)
            with canvas.clipped(part(bar, 0, 0, max(1, bar.width * share), 0)):
                panels.draw_panel(canvas, bar, panels.WELL, 3)
        self.coach.draw(canvas)
        super().draw_over(canvas)

    def escape(self) -> None:
        self.app.push(PauseSheet(self))

    def show_results(self) -> None:
        self._has_shown_results = True
        self.app.push(ResultsSheet(self))

    def show_review(self) -> None:
        self.app.push(ReviewSheet(self.app, self.match, PlayScene))

    def close(self) -> None:
        self.coach.close()
        self._thinker.close()
        if self.autosave:
            self.autosave.close()
