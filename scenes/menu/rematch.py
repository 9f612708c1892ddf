"""Setting a rematch up: the last game's people and box, and the choice of a deal."""

from collections.abc import Callable
from functools import partial

from game.core.setup import Setup
from game.play.match import Match
from game.play.rematch import Rematch
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.menu.box_choice import BoxChoice
from scenes.menu.seat_choice import SeatChoice
from scenes.menu.setup_form import SetupForm
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Option, Widget
from sprites.render.canvas import Canvas


class RematchScene(SetupForm):
    def __init__(self, app: App, rematch: Rematch, play: Callable[[App, Match], Scene]) -> None:
        super().__init__(app, rematch.last.game)
        self._rematch, self._play, self._wants_same_deal = rematch, play, False
        self.players = SeatChoice(
            app, self.game, self.controls, rematch.seats, rematch.head_start, rematch.first
        )
        self.box = BoxChoice(app, self.game)
        self.box.repeat(rematch.last)

    @property
    def _can_repeat_deal(self) -> bool:
        return bool(self.box.components == self._rematch.last.components)

    @property
    def _deal(self) -> str:
        return "same" if self._wants_same_deal and self._can_repeat_deal else "new"

    @property
    def is_deal_known(self) -> bool:
        return self._deal == "same"

    def prepare(self) -> Setup:
        setup = super().prepare()
        return self._rematch.with_same_deal(setup) if self._deal == "same" else setup

    def strip_widgets(self) -> list[Widget]:
        words = self.app.words
        return [
            Option(
                f"deal:{deal}",
                place,
                partial(setattr, self, "_wants_same_deal", deal == "same"),
                label=words(f"app.rematch.{deal}"),
                sign="check" if deal == self._deal else None,
                chosen=deal == self._deal,
                why_not=None if deal == "new" or self._can_repeat_deal else words("app.rematch.other_box"),
            )
            for deal, place in zip(
                ("new", "same"), columns(part(self.strip, -590, 20, -16, -20), 2), strict=True
            )
        ]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        words, first = self.app.words, self.players.first
        moved = "moved_on" if first == self._rematch.first else "by_chance" if first is None else "as_ticked"
        text = f"{words(f'app.rematch.{self._deal}_note')} {words(f'app.rematch.{moved}')}"
        self.draw_words(canvas, words("app.rematch.about"), words("app.rematch.deal"), text, 572)

    def begin(self, match: Match) -> None:
        self.app.begin(self._play(self.app, match))
