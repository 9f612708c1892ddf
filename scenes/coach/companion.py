"""The coach at a player's side: it stops a bad move before it stands, and praises a very good one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

import pygame as pg
from pygame import FRect

from game.coach.coaching import Advice
from game.coach.verdicts import Verdict, judge, judging_ahead, kind_tip
from game.core.words import Phrase
from game.events import Plan, is_final
from game.play.messages import Play, Request, TookHint, Undo
from scenes.app.app import App
from scenes.coach.advice import card_widgets, unasked
from scenes.coach.card import DOUBTING, PRAISING, Card
from scenes.coach.thinking import Thinking
from scenes.table.log import shortened
from scenes.table.model import Guidance
from scenes.table.table import AnyTable
from scenes.ui.widgets import Button, Widget
from sprites.ui import panels, theme
from sprites.ui.text import Stress

PATIENCE = 2.0  # seconds; a move that is not judged by then stands
SECONDS_BEFORE_WORD = 0.5  # a shorter wait is not worth a card
SECONDS_OF_PRAISE = 7
MOST_WARNINGS = 2  # for one decision


@dataclass
class _Held:
    """The last action of a plan, which has not been sent yet."""

    play: Play
    plan: Plan
    waited: float = 0


class Companion:
    """The coach that watches the seats in `pupils`, and thinks while they do.

    A plan's last action is the one that reveals something or ends the turn, so that is the one that it holds.
    """

    def __init__(
        self, app: App, table: AnyTable, send: Callable[[Request], None], show: Callable[[Advice], None]
    ) -> None:
        """`send` goes past this coach, and `show` makes a hint of some advice."""
        self._app, self._table, self._model, self._client = app, table, table.model, table.model.client
        self._send, self._show = send, show
        self.pupils: set[int] = set()
        self.thinking: Thinking[Mapping[Plan, Verdict] | Verdict] = Thinking()
        self.held: _Held | None = None
        self.warning: Verdict | None = None
        self.praise: Verdict | None = None
        self._praised_at = 0.0
        self._noted: set[int] = set()  # seats whose record says that they had help
        self._begin()

    def toggle(self, seat: int) -> None:
        self.pupils ^= {seat}

    # Following the game.

    def _begin(self) -> None:
        """A decision begins here."""
        self._first, self._view = len(self._client.steps), self._client.view
        self._seats = self._client.seats
        self._verdicts: dict[Plan, Verdict] = {}
        self._warned: set[Plan] = set()
        self._has_chosen = False  # or else all so far was forced, or made itself
        self.thinking.drop()

    def follow(self) -> None:
        """The client has had an update."""
        steps = self._client.steps
        has_moved_on = len(steps) < self._first or any(is_final(s.events) for s in steps[self._first :])
        if is_afresh := has_moved_on or self._seats != self._client.seats:
            self._begin()
        if self.held and (is_afresh or self.held.plan[:-1] != self._so_far or self._client.is_over):
            self._release()

    @property
    def _so_far(self) -> Plan:
        return tuple(step.action for step in self._client.steps[self._first :])

    @property
    def is_watching(self) -> bool:
        is_wanted = self._app.settings.aids and self._client.latest.allows_hints
        return is_wanted and self._client.can_act and self._client.view.current_player in self.pupils

    def update(self, seconds: float) -> None:
        if self.is_watching:
            self._think()
        else:
            self.thinking.drop()
        if self.held and not self.warning:
            self.held.waited += seconds
            self._settle(self.held)
        if self._app.time > self._praised_at + SECONDS_OF_PRAISE:
            self.praise = None

    def _think(self) -> None:
        """Judges the held plan; or the turn so far, were it to end now; or all that could be played."""
        thinking, so_far, end = self.thinking, self._so_far, self._model.end_action
        thinking.poll()
        if isinstance(answer := thinking.answer, Verdict) and isinstance(thinking.question, tuple):
            self._verdicts[thinking.question] = answer
        elif isinstance(answer, Mapping):
            self._verdicts |= answer
        if failure := thinking.failure(self._app.words):
            self.pupils.clear()
            self._app.tell(failure)
            return
        may_end = so_far and self._has_chosen and self._client.view.why_not(end) is None
        plan = self.held.plan if self.held else (*so_far, end) if may_end else None
        names = [shortened(seat.name) for seat in self._client.seats]
        if plan and plan not in self._verdicts:
            thinking.ask(plan, judge, self._view, plan, names)
        elif thinking.question is None and self._view.has_choice():
            thinking.ask("ahead", judging_ahead, self._view, names)

    # Holding a move.

    def holds(self, play: Play) -> bool:
        """Whether the action must wait. If so, it is this coach that sends it, or drops it."""
        plan, view = (*self._so_far, play.action), self._client.view
        self._has_chosen |= not play.is_automatic and view.has_choice()
        is_insisted = plan in self._warned or len(self._warned) >= MOST_WARNINGS
        if not (self.is_watching and self._has_chosen) or is_insisted:
            return False
        if not ((outcome := view.what_if(play.action)).is_final or outcome.view.is_over):
            return False
        if (seat := view.current_player) not in self._noted:  # even its silence is help
            self._noted.add(seat)
            self._send(TookHint(seat))
        if (verdict := self._verdicts.get(plan)) and not verdict.is_bad:
            self.approve(verdict)
            return False
        self._table.interrupt()
        self.held, self._model.hold = _Held(play, plan), Phrase("coach.side.hold")
        self._table.is_waiting = True  # so that the rest of the gesture waits too
        return True

    def _settle(self, held: _Held) -> None:
        verdict = self._verdicts.get(held.plan)
        if verdict and verdict.is_bad:
            self.warning = verdict
            self._warned.add(held.plan)
            self._app.sounds.play("your_turn")
            self._app.canvas.outdate()
        elif verdict or held.waited > PATIENCE or not self.is_watching:
            self.let_stand()
            if verdict:
                self.approve(verdict)

    def approve(self, verdict: Verdict) -> None:
        """A move that stands gets a word only if it is very good."""
        if verdict.is_praised:
            self.praise, self._praised_at = verdict, self._app.time
            self._app.sounds.play("token")

    def _release(self) -> None:
        self.held = self.warning = self._model.hold = None
        self._table.is_waiting = False
        self._app.canvas.outdate()

    def let_stand(self) -> None:
        if held := self.held:
            self._release()
            self._send(held.play)
            self._table.finish_gesture(was_played=True)

    def try_again(self) -> None:
        self._release()
        self._table.finish_gesture(was_played=False)
        self._app.sounds.play("undo")
        while len(self._client.steps) > self._first and self._client.latest.can_undo:
            self._send(Undo())
        self._model.has_gone_back = True

    def show_better(self) -> None:
        better = self.warning and self.warning.better
        self.try_again()
        if better and not self._so_far:
            self._show(better)

    def close(self) -> None:
        self.thinking.close()

    # On screen.

    @property
    def guidance(self) -> Guidance | None:
        """A held action lies on the table as a ghost."""
        if not self.held:
            return None
        return Guidance((self.held.play.action,), is_faulted=bool(self.warning))

    def widgets(self) -> list[Widget]:
        words, table = self._app.words, self._table
        if self.warning:
            return self._warning_widgets(self.warning)
        if self.held and self.held.waited > SECONDS_BEFORE_WORD:
            card = Card(DOUBTING, words("coach.side.name"), words("coach.side.looking"))
            return card_widgets("looking", table, [unasked(table, card)])
        if not self.praise or self.held:
            return []
        is_hidden = self.praise.is_secret and len(self._client.own) > 1
        reason = next(iter(() if is_hidden else self.praise.played.reasons), self.praise.summary)
        card = Card(PRAISING, words("coach.side.praise"), words.say(reason))
        (face,) = card_widgets("praise", table, [unasked(table, card)])
        face.press = partial(setattr, self, "praise", None)
        return [face]

    def _warning_widgets(self, verdict: Verdict) -> list[Widget]:
        words = self._app.words

        def button(
            key: str, press: Callable[[], None], shortcut: int, skin: panels.Skin = panels.TEAL
        ) -> Button:
            label, tip = words(f"coach.side.{key}"), words(f"coach.side.{key}_tip")
            return Button(f"side:{key}", FRect(), press, label=label, tip=tip, shortcut=shortcut, skin=skin)

        summary = words.say(verdict.summary)
        blank = Card(DOUBTING, words("coach.side.title"), summary)
        clue = [Stress("\n" + words.say(kind_tip(verdict.kind)), theme.TEAL)] if verdict.kind else []
        buttons = [
            [button("again", self.try_again, pg.K_RETURN, panels.GOLD)],
            [button("show", self.show_better, pg.K_n), button("stand", self.let_stand, pg.K_F6)],
        ]
        return card_widgets("warning", self._table, [blank._replace(words=(summary, *clue)), blank], buttons)
