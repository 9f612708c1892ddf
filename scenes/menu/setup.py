"""Setting a new game up, from the choices that were made for the last one."""

from functools import partial
from pathlib import Path

from game.bots import USUAL_RIVAL
from game.play.match import Match
from game.play.seats import Seat
from game.storage.preferences import LastSetup
from scenes.app.app import App
from scenes.menu.box_choice import BoxChoice
from scenes.menu.seat_choice import SeatChoice
from scenes.menu.setup_form import SetupForm
from scenes.play.play import PlayScene
from scenes.ui.boxes import part
from scenes.ui.widgets import Option, Widget
from sprites.render.canvas import Canvas


def _against(rival: str) -> LastSetup:
    return LastSetup(
        seats=[Seat(name="", colour="red"), Seat(name="", colour="white", bot=rival)], first=None
    )


class SetupScene(SetupForm):
    def __init__(self, app: App, game: str, own_map: Path | None = None, rival: str | None = None) -> None:
        """With a `rival`, it is a rated game against that level alone."""
        super().__init__(app, game)
        last = _against(rival) if rival else app.preferences.last_setup(game) or _against(USUAL_RIVAL)
        self.players = SeatChoice(
            app, game, self.controls, last.seats, last.head_start, last.first, last.elsewhere
        )
        self.players.follow_the_profile()
        self.box = BoxChoice(app, game)
        self.box.recall(last, own_map)

    def strip_widgets(self) -> list[Widget]:
        is_by_chance = self.players.first is None
        return [
            Option(
                "first:None",
                part(self.strip, -290, 20, -16, -20),
                partial(setattr, self.players, "first", None),
                label=self.app.words("app.setup.chance"),
                sign="check" if is_by_chance else None,
                chosen=is_by_chance,
            )
        ]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        words = self.app.words
        custom = words(f"{self.game}_table.who_starts")
        text = words("app.setup.by_chance", custom=custom) if self.players.first is None else custom
        self.draw_words(canvas, words(f"{self.game}_table.about"), words("app.setup.first"), text, 862)

    def begin(self, match: Match) -> None:
        players = self.players
        chosen = LastSetup(
            seats=players.seats,
            head_start=players.head_start,
            first=players.first,
            elsewhere=players.elsewhere,
            **self.box.remembered(),
        )
        self.app.preferences.save_setup(self.game, chosen)
        if players.elsewhere:
            from scenes.net.hosting import HostSheet

            self.app.push(HostSheet(self.app, match, players.own_seats(match)))
        else:
            self.app.begin(PlayScene(self.app, match))
