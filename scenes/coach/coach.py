"""The coach in a game in play: its hints, its tips, the way to its analysis, and its place at one's side."""

from collections.abc import Callable
from functools import partial

import pygame as pg
from pygame import FRect, Vector2

from game.coach.coaching import Advice
from game.core.words import Phrase
from game.play.messages import Request, TookHint
from scenes.app.app import App
from scenes.coach.advice import card_widgets, point_out, unasked, with_reasons
from scenes.coach.analysis import AnalysisScene
from scenes.coach.card import EYEING, HINTING, Card
from scenes.coach.companion import Companion
from scenes.coach.hint import Hint
from scenes.coach.tips import Tips
from scenes.table.model import Guidance
from scenes.table.table import AnyTable
from scenes.ui.boxes import around
from scenes.ui.widgets import Button, Widget, round_button
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_outline

SECONDS_BEFORE_OFFER = 15
ANALYSIS_KEY = pg.K_F5


class Coach:
    def __init__(
        self,
        app: App,
        table: AnyTable,
        send: Callable[[Request], None],
        before_help: Callable[[Callable[[], object]], None],
    ) -> None:
        """What is given to `send` must go straight to the host. `before_help` may ask the player first."""
        self._before_help = before_help
        self._app, self._table, self._model = app, table, table.model
        self.hint = Hint(table.model.client)
        self.tips = Tips(app, table)
        self.companion = Companion(app, table, send, self._show)
        self.is_offering = False
        self._showing = 0.0  # seconds since the hint's next move began to show

    @property
    def is_allowed(self) -> bool:
        return self._app.settings.aids and self._model.client.latest.allows_hints

    @property
    def why_not(self) -> str | None:
        """Why no advice can be had just now."""
        reason = self._model.why_idle or (Phrase("coach.hint.covered") if self._model.is_covered else None)
        return self._app.words.say(reason) if reason else None

    def toggle_hint(self) -> None:
        if self.hint.is_wanted:
            self.hint.drop()
        else:
            self._before_help(self._ask_hint)

    def _ask_hint(self) -> None:
        self.hint.ask()
        self._note_help()

    def toggle_companion(self, seat: int) -> None:
        self._before_help(partial(self.companion.toggle, seat))

    def _show(self, advice: Advice) -> None:
        self.hint.take(advice)
        self._note_help()

    def analyse(self) -> None:
        if why_not := self.why_not:
            self._app.refuse(why_not, around(self._model.anchors.hint, (46, 46)))
        else:
            self._before_help(self._open_analysis)

    def _open_analysis(self) -> None:
        self.hint.drop()
        self._note_help()
        self._app.push(AnalysisScene.of_game(self._app, self._model.client))

    def _note_help(self) -> None:
        self._model.client.send(TookHint(self._model.view.current_player))
        self.tips.hush()

    def handle(self, event: pg.Event) -> bool:
        is_asked = event.type == pg.KEYDOWN and event.key == ANALYSIS_KEY and self.is_allowed
        if is_asked:
            self.analyse()
        return is_asked

    def update(self, seconds: float, waited: float, learners: set[int]) -> None:
        """`learners` get every tip, seen before or not, and the offer of a hint after they have `waited`."""
        is_eager = self._model.view.current_player in learners
        hint, companion = self.hint, self.companion
        is_wanted = self._app.settings.aids and self._model.can_act and not self._model.is_covered
        if not is_wanted:
            hint.drop()
        hint.poll()
        if failure := hint.thinking.failure(self._app.words):
            hint.drop()
            self._app.tell(failure)
        companion.update(seconds)
        self._showing = self._showing + seconds if self._model.guidance.plan == hint.remaining else 0
        self._table.guide(companion.guidance or Guidance(hint.remaining))
        is_free = is_wanted and not (hint.is_wanted or companion.praise)
        if is_free and (is_eager or not learners):
            self.tips.update(seconds, repeats=is_eager)
        else:
            self.tips.hide()
        self.is_offering = is_free and is_eager and waited >= SECONDS_BEFORE_OFFER and not self.tips.shown

    def close(self) -> None:
        self.hint.thinking.close()
        self.companion.close()

    # On screen.

    def widgets(self) -> list[Widget]:
        if not self.is_allowed:
            return self.tips.widgets()
        key = "hide" if self.hint.is_wanted else "watching" if self.companion.is_watching else "ask"
        tip = self._app.words(f"coach.hint.{key}")
        button = round_button("hint", self._model.anchors.hint, self.toggle_hint, "bulb", tip, pg.K_n)
        button.why_not = self.why_not
        if self.companion.warning:
            button.shortcut = None  # the warning's card has that key
        button.skin = panels.GOLD if self.hint.is_wanted or self.is_offering else panels.TEAL
        return [button, *(self._hint_widgets() or self.companion.widgets() or self.tips.widgets())]

    def _hint_widgets(self) -> list[Widget]:
        table, words = self._table, self._app.words
        blank = Card(HINTING, words("coach.hint.title"), words("coach.hint.thinking"))
        if self.is_offering:
            return card_widgets(
                "offer", table, [unasked(table, blank._replace(words=words("coach.hint.offer")))]
            )
        if not self.hint.is_wanted:
            return []
        advice = self.hint.advice
        cards = with_reasons(table, blank, advice) if advice else [blank]
        return card_widgets("advice", table, cards, [[self.analysis_button(FRect())]])

    def analysis_button(self, rect: FRect) -> Button:
        words = self._app.words
        button = Button("analyse", rect, self.analyse, label=words("coach.board.open"), sign="search")
        button.tip, button.shortcut = words("coach.board.open_tip"), ANALYSIS_KEY
        button.why_not = self.why_not
        return button

    def draw(self, canvas: Canvas) -> None:
        if self.companion.is_watching:
            EYEING.draw(canvas, around(Vector2(self._model.anchors.hint) + Vector2(16, 18), (26, 26)))
        if advice := self.hint.advice:
            point_out(canvas, self._table, advice, self._showing)
        elif self.is_offering:
            draw_outline(canvas, around(self._model.anchors.hint, (46, 46)), theme.GOLD, radius=23)
