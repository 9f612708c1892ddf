"""Getting to a table: the wait for its host, and what to do if there is no way in."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame as pg
from pygame import FRect

from game.net.invitation import Invitation
from game.net.link import Link
from game.net.tickets import Ticket
from scenes.app.app import App
from scenes.app.dialog import Question
from scenes.app.scene import Sheet
from scenes.net.invitation import draw_table_words
from scenes.net.room import RoomScene
from scenes.net.stay import Stay
from scenes.ui.boxes import around, columns, part
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

PORT_PROBLEMS = ("net.problem.busy_port", "net.problem.forbidden_port")
FIRST_OPEN_PORT, LAST_PORT = 1025, 65535


def join(app: App, invitation: Invitation, names: Sequence[str], name: str = "") -> None:
    """Take a seat for each of `names`, or with none, watch. Whoever has a place there goes back to it."""
    network = app.network
    for game in network.games():
        if game.is_hosted_here and game.invitation.key == invitation.key:
            resume(app, game)
            return
    watch = partial(network.join, invitation, [], names[0]) if names else None
    app.push(CallSheet(app, partial(network.join, invitation, names, name), watch=watch))


def resume(app: App, game: Ticket) -> None:
    def call() -> None:
        app.push(CallSheet(app, partial(app.network.resume, game), is_hosted_here=game.is_hosted_here))

    if game.is_hosted_here:
        app.push(Question(app, "online.ask_host_again", call))
    else:
        call()


class CallSheet(Sheet):
    """How the call to a table is going, until there is a room or a game to show."""

    size = 1000, 620

    def __init__(
        self,
        app: App,
        dial: Callable[[], Link],
        *,
        is_hosted_here: bool = False,
        watch: Callable[[], Link] | None = None,
    ) -> None:
        super().__init__(app)
        self._is_hosted_here, self._watch = is_hosted_here, watch
        self._has_arrived = False
        self._call(dial)

    def _call(self, dial: Callable[[], Link]) -> None:
        self._dial, self.stay = dial, Stay(self.app, dial(), is_hosted_here=self._is_hosted_here)

    def _move_to(self, port: int) -> None:
        self.app.network.listen = self.app.network.listen._replace(port=port)
        self._call(self._dial)

    def keep_up(self) -> None:
        self.stay.poll()
        link = self.stay.link
        if link.room and (link.room.phase == "waiting" or link.client) and not self._has_arrived:
            self._has_arrived = True
            self.app.begin(room := RoomScene(self.stay))
            if room in self.app.stack:
                room.keep_up()

    def close(self) -> None:
        if not self._has_arrived:
            self.stay.link.close()

    @property
    def _stage(self) -> str:
        status = self.stay.link.status
        return status if status in ("knocking", "ended") else "opening" if self._is_hosted_here else "calling"

    @property
    def title(self) -> str:
        return self.app.words(f"online.call.{self._stage}")

    def widgets(self) -> list[Widget]:
        words, row = self.app.words, part(self.body, 0, -68, 0, 68)
        if self._stage != "ended":
            place = around(row.center, (300, 68))
            return [Button("cancel", place, self.leave, label=words("table.seat.cancel"), size=theme.LARGE)]
        back, other = columns(row, 2, 20)
        return [
            Button("cancel", back, self.leave, label=words("app.back"), size=theme.LARGE),
            self._remedy(other),
        ]

    def _remedy(self, rect: FRect) -> Widget:
        words, problem = self.app.words, self.stay.link.problem
        button = partial(Button, rect=rect, skin=panels.GOLD, size=theme.LARGE, shortcut=pg.K_RETURN)
        if problem and problem.key in PORT_PROBLEMS:
            port = max(FIRST_OPEN_PORT, (int(str(problem.values["port"])) + 1) % LAST_PORT)
            return button(
                "port", press=partial(self._move_to, port), label=words("online.call.port", port=port)
            )
        if problem and problem.key == "net.problem.full" and self._watch:
            return button("watch", press=partial(self._call, self._watch), label=words("online.row.watch"))
        return button("again", press=partial(self._call, self._dial), label=words("online.call.again"))

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        words, link, body = self.app.words, self.stay.link, self.body
        self._draw_sign(canvas, around((body.centerx, body.top + 54), (104, 104)))
        text, style = part(body, 0, 124, 0, -84), Style(theme.LARGE, align="centre")
        if self._stage == "knocking" and link.invitation:
            write(canvas, words("online.call.compare"), part(text, 0, 0, 0, -96), style)
            draw_table_words(canvas, link.invitation.words, part(text, 160, -92, -160, 68))
            return
        said = [words.say(link.problem)] if link.problem else [words("online.call.moment")]
        if link.problem and self._stage != "ended":
            said.append(words("net.trying_again"))
        elif link.problem and link.problem.key in PORT_PROBLEMS:
            said.append(words("online.call.old_port"))
        write(canvas, "\n".join(said), text, style)

    def _draw_sign(self, canvas: Canvas, disc: FRect) -> None:
        has_failed = self._stage == "ended"
        draw_panel(canvas, disc, panels.RED if has_failed else panels.TEAL, 52)
        sign = "warning" if has_failed else "bell" if self._stage == "knocking" else "waves"
        canvas.show(glyph(sign, theme.CREAM), disc.center, 2.4)
        for place in range(0 if has_failed else 3):
            is_lit = not self.app.allows_motion or int(self.age * 3) % 4 > place
            for side in (-1, 1):
                at = disc.centerx + side * (86 + 34 * place), disc.centery
                canvas.show(glyph("dot", theme.BRIGHT_TEAL), at, 0.8 - 0.14 * place, 1 if is_lit else 0.2)
