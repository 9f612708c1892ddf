"""The last step of a set-up that has seats for friends elsewhere: where the table is, and what it allows."""

from collections.abc import Sequence
from functools import partial

import pygame as pg
from pygame import FRect

from game.core.errors import BadInput
from game.core.words import Phrase
from game.net.invitation import Invitation
from game.net.plan import Options, Plan
from game.play.match import Match
from game.play.seating import typed_name
from scenes import catalog
from scenes.app.app import App
from scenes.app.problem_sheet import ProblemSheet
from scenes.app.scene import Sheet
from scenes.net.calling import CallSheet
from scenes.net.names import name_widgets, names_heading, remember_name, usual_name
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Button, Option, Switch, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Style, write

NAME_ROW, MOST_CLUBS = 72, 2


class HostSheet(Sheet):
    """The choices for a new table. Nothing listens until the player has seen its notice about firewalls."""

    def __init__(self, app: App, match: Match, own: Sequence[int]) -> None:
        super().__init__(app)
        self._match, self._own = match, own
        self.names = [typed_name(match.seats[seat]) for seat in own]
        if self.names and not any(self.names):
            self.names[0] = usual_name(app)
            self.controls.focus = None if self.names[0] else "name:0"
        self._clubs = [each.invitation for each in app.network.clubs()][:MOST_CLUBS]
        self._club: Invitation | None = None
        self._hints, self._is_listed = False, True
        self.size = 1120, 700 + self._names_height

    @property
    def title(self) -> str:
        return self.app.words("online.host.title")

    @property
    def _names_height(self) -> int:
        return 52 + NAME_ROW * len(self.names) if self.names else 0

    @property
    def _rest(self) -> FRect:
        return part(self.body, 0, self._names_height, 0, 0)

    def widgets(self) -> list[Widget]:
        words, rest = self.app.words, self._rest
        cancel, done = columns(part(rest, 0, -76, 0, 76), 2, 20)
        listed = "online.host.listed_at_club" if self._club else "online.host.listed"
        return [
            *(
                widget
                for number in range(len(self.names))
                for widget in name_widgets(
                    self.app, self.names, number, part(self.body, 76, 36 + number * NAME_ROW, 0, 62)
                )
            ),
            *self._places(part(rest, 0, 36, 0, 84)),
            Switch(
                "hints",
                part(rest, 0, 308, 0, 72),
                partial(setattr, self, "_hints", not self._hints),
                label=words("online.host.hints"),
                note=words("online.host.hints_note"),
                on=self._hints,
            ),
            Switch(
                "listed",
                part(rest, 0, 382, 0, 72),
                partial(setattr, self, "_is_listed", not self._is_listed),
                label=words(listed),
                note=words(f"{listed}_note"),
                on=self._is_listed,
            ),
            Button("cancel", cancel, self.leave, label=words("app.back"), size=theme.LARGE),
            Button(
                "open",
                done,
                self._open,
                label=words("online.host.open"),
                sign="waves",
                skin=panels.GOLD,
                size=theme.LARGE,
                shortcut=pg.K_RETURN,
            ),
        ]

    def _places(self, row: FRect) -> list[Widget]:
        words = self.app.words
        *places, last = columns(row, len(self._clubs) + 2, 10)
        options: list[Widget] = [
            Option(
                f"where:{number}",
                place,
                partial(setattr, self, "_club", club),
                label=words("online.host.club" if club else "online.host.here"),
                note=club.addresses[0].host if club else words("online.host.here_note"),
                chosen=club == self._club,
            )
            for number, (club, place) in enumerate(zip([None, *self._clubs], places, strict=True))
        ]
        label = words("online.host.other_club" if self._clubs else "online.host.club")
        paste = Option("paste", last, self._paste, label=label, note=words("online.host.paste"))
        return [*options, paste]

    def handle(self, event: pg.Event) -> bool:
        if event.type == pg.TEXTINPUT and "://" in event.text:
            self._paste(event.text)
            return True
        if event.type == pg.KEYDOWN and event.key == pg.K_RETURN and self.controls.focus == "name:0":
            self.controls.unfocus()  # so that the same Enter opens the table
        return super().handle(event)

    def _paste(self, text: str | None = None) -> None:
        try:
            club = Invitation.parse(pg.scrap.get_text() if text is None else text)
            if club.table is not None:
                raise BadInput(Phrase("net.problem.table_invitation"))
        except BadInput as error:
            self.app.refuse(self.app.words.say(error.sentence), part(self._rest, -400, 36, 0, 84))
        else:
            others = [each for each in self._clubs if each.fingerprint != club.fingerprint]
            self._clubs, self._club = [club, *others][:MOST_CLUBS], club
            self.app.network.browse(club)  # which remembers it, if it answers

    def _open(self) -> None:
        app, club, seats = self.app, self._club, list(self._match.seats)
        for number, seat in enumerate(seats):
            if seat.bot is None:
                usual = app.words("match.player", number=number + 1)  # or the host would chat as a "Guest"
                name = (self.names[self._own.index(number)].strip() or usual) if number in self._own else ""
                seats[number] = seat.model_copy(update={"name": name})
        options = Options(
            hints=self._hints,
            starts_itself=bool(club),
            is_listed=self._is_listed,
            language=app.words.language,
        )
        try:
            plan = Plan.of(self._match.setup, seats, self._own, options)
        except BadInput as error:
            app.push(ProblemSheet(app, "library.failed", error.problems))
            return
        remember_name(app, self.names)
        dial = partial(app.network.open_at, club, plan) if club else partial(app.network.host, plan)
        app.push(CallSheet(app, dial, is_hosted_here=club is None))

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        words, body, rest = self.app.words, self.body, self._rest
        if self.names:
            draw_heading(canvas, names_heading(words, len(self.names)), part(body, 0, 0, 0, 28), theme.MUTED)
        for place, seat in enumerate(self._own):
            at = body.left + 32, body.top + 67 + place * NAME_ROW
            catalog.find(self._match.setup.game).table.draw.portrait(canvas, self._match.seats[seat], at, 56)
        draw_heading(canvas, words("online.host.where"), part(rest, 0, 0, 0, 28), theme.MUTED)
        notice = part(rest, 0, 134, 0, 122)
        draw_panel(canvas, notice, panels.DARK._replace(edge=None), 10)
        canvas.show(
            glyph("info" if self._club else "shield", theme.GOLD), (notice.left + 52, notice.centery), 2
        )
        said = words("online.host.at_club" if self._club else "online.host.firewall")
        write(canvas, said, part(notice, 104, 8, -20, -8), Style(22, theme.CREAM))
        draw_heading(canvas, words("online.room.rules"), part(rest, 0, 274, 0, 28), theme.MUTED)
