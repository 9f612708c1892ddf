"""The position editor: a table to look at, and pieces that go anywhere, in any order."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

import pygame as pg
from pygame import FRect, Vector2

from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS, Box
from game.core.problems import Problem
from game.editing import positions, writing
from game.editing.drafts import Draft
from game.editing.editing import Data
from game.editing.edits import pruned
from game.play.host import Host
from game.play.match import Match
from game.play.seats import COLOURS, Seat
from game.play.secrecy import ONLOOKER
from game.storage.home import positions_folder
from scenes import catalog
from scenes.app.app import App
from scenes.app.problem_sheet import ProblemSheet
from scenes.app.scene import draw_tabletop
from scenes.editing.dials import Dial, column_of
from scenes.editing.editor import Editor
from scenes.editing.tools import Tool
from scenes.editing.uses import use_widgets
from scenes.table.hand import Hand, Targets
from scenes.table.intents import Drop, Intents
from scenes.table.table import AnyTable, Table
from scenes.ui.boxes import columns, part, rows
from scenes.ui.margins import foot_margin, side_margin
from scenes.ui.memo import Memo
from scenes.ui.widgets import Button, Caption, Grip, Option, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_outline, draw_panel
from sprites.ui.text import Style

BESIDE, UNDER = 620, 250
TABS = "pieces", "numbers"
AWAY = ""  # the place that takes a piece off the table


class PositionScene(Editor):
    margins = BESIDE, UNDER
    table: AnyTable

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, draft, "position", positions_folder())
        self.box = positions.box_of(draft)
        self.bench = catalog.find(draft.game).load_editor().bench(self.form, self.box)
        self.bench.seat = self.form.data.get("current_player", 0)
        self.hand = Hand(app, self._targets)
        self.tab = TABS[0]
        self.chosen: Hashable = None  # a piece on the table
        self._clicked: str | None = None  # the place that was last clicked, or had a piece put on it
        self._host: Host | None = None
        self._tab_page, self._tool_buttons = Memo[list[Widget]](), Memo[list[Widget]]()
        self.check()

    # The draft, and the table that shows it.

    @property
    def players(self) -> int:
        return int(self.draft.data["players"])

    def file(self) -> Data:
        return positions.file_of(self.draft)

    def check(self) -> None:
        self.setup, problems = positions.checked(self.draft, self.box)
        self.form.problems = [replace(each, path=each.path[1:]) for each in problems]
        self.bench.seat = min(self.bench.seat, self.players - 1)
        seats = [
            Seat(name=self.say("seat", number=seat + 1), colour=COLOURS[seat]) for seat in range(self.players)
        ]
        match = Match(replace(self.setup, position=self.bench.shown(dict(self.setup.position or {}))), seats)
        if self._host and len(self._host.match.seats) == self.players:
            self._host.load(match)
            self.table.model.client.advance()
            self.table.jump()
        else:
            self._host, parts = Host(match), catalog.find(self.draft.game).table
            self.table = Table(self.app, self._host.connect(ONLOOKER), parts)
        self.bench.model = self.table.model
        if self.chosen not in self.bench.pieces():
            self.chosen = None

    def worded(self, problem: Problem) -> str:
        return super().worded(replace(problem, phrase=self.bench.in_plain_words(problem)))

    def list_problems(self) -> None:
        problems = [Problem(self.bench.in_plain_words(each)) for each in self.form.problems]
        self.app.push(ProblemSheet(self.app, "editing.problems", problems))

    def set(self, position: Data) -> None:
        self.form.set((), pruned(position))

    def go(self, by: int) -> None:
        self.hand.empty()
        super().go(by)

    def _seat_players(self, by: int) -> None:
        players = max(FEWEST_PLAYERS, min(MOST_PLAYERS, self.players + by))
        self.change(players=players, position=pruned(self.bench.for_fewer(players)))

    def _choose_seat(self, seat: int) -> None:
        self.bench.seat = seat
        self.changed()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.table.animate(seconds)

    def box_in_mind(self) -> Box:
        return self.table.model.client.box

    # Copying, for a lesson's file.

    @property
    def _named(self) -> str | None:
        """The place under the pointer or the focus, or else the last that was clicked."""
        attended = self.controls.attended if self.controls.follows_ring else None
        at = Vector2(attended.rect.center) if attended else self.app.pointer
        return self.bench.place_at(at) or self._clicked

    def _copy_position(self, button: FRect) -> None:
        pg.scrap.put_text(writing.text_of(positions.table_of(self.draft)))
        self.app.tell(self.say("copied"), button)

    def _copy_name(self, button: FRect) -> None:
        if name := self._named:
            pg.scrap.put_text(name)
        self.app.tell(self.say("copied_name" if name else "no_place"), button)

    # The hand.

    @property
    def is_carrying(self) -> bool:
        return self.hand.thing is not None

    def take(self, piece: Hashable, home: FRect) -> None:
        is_on_table = piece in self.bench.pieces()
        self.chosen = piece if is_on_table else None
        self._clicked = self.bench.place_of(piece) if is_on_table else self._clicked
        self.app.sounds.play("lift")
        self.hand.take(piece, home)

    def _targets(self) -> Targets:
        places = self.bench.places(self.hand.thing)
        away: dict[Hashable, Vector2] = {AWAY: Vector2(self._page.center)} if self.chosen else {}
        return {**{name: Vector2(rect.center) for name, rect in places.items()}, **away}

    def _act(self, intents: Intents) -> None:
        for intent in intents:
            piece, at = self.hand.thing, self.hand.at
            place = self.bench.place_at(at, piece)
            self.hand.empty()
            if isinstance(intent, Drop) and self._side.collidepoint(at) and self.chosen:
                self.set(self.bench.without(piece))
            elif isinstance(intent, Drop) and place and not self._side.collidepoint(at):
                position, self.chosen = self.bench.put(piece, place)
                self.app.sounds.play("wood")
                self.set(position)
                self._clicked = self.bench.place_of(self.chosen) if self.chosen else place

    def _use(self, position: Data) -> None:
        self.hand.empty()
        self.set(position)

    def handle(self, event: pg.Event) -> bool:
        self.hand.observe(event)
        if (intents := self.hand.respond(event)) is not None:
            self._act(intents)
            if event.type == pg.KEYDOWN:
                return True
            if self.chosen:  # a click only chooses a piece, or the next click would move it
                self.hand.empty()
        if super().handle(event):
            return True
        if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT:
            self.hand.press()
            if not self.hand.thing:
                self.chosen, self._clicked = None, self.bench.place_at(event.pos) or self._clicked
        elif event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_RIGHT:
            self.hand.empty()
        return False

    def interrupt(self) -> None:
        super().interrupt()
        self.hand.empty()
        self.table.animate(0)  # a resize under a sheet moves the map

    # Layout.

    @property
    def _side(self) -> FRect:
        return side_margin(self.app.canvas)

    @property
    def _page(self) -> FRect:
        return part(self._side, 18, 252, -18, -236)

    def widgets(self) -> list[Widget]:
        side, foot = self._side.inflate(-36, -36), foot_margin(self.app.canvas).inflate(-32, -28)
        tabs = [
            Option(
                f"tab:{name}",
                place,
                partial(setattr, self, "tab", name),
                label=self.say(f"tab.{name}"),
                size=theme.LARGE,
                chosen=name == self.tab,
            )
            for name, place in zip(TABS, columns(part(side, 0, 160, 0, 62), len(TABS)), strict=True)
        ]
        report = part(foot, foot.width / 2, 0, 0, 0)
        tools, copying = rows(part(foot, 0, 0, foot.width / 2 - 24, 0), 2, 12)
        advice = Caption(
            "advice",
            report,
            words=self.form.say("about.position"),
            style=Style(28, theme.MUTED, align="centre"),
        )
        depends_on = self.app.canvas.edition, self.hand.thing
        return [
            *self._tab_page.get(depends_on, self._stock if self.tab == "pieces" else self._numbers),
            *self._grips(),
            *self._tool_buttons.get(depends_on, lambda: self._tools(tools)),
            *self._copy_buttons(copying),
            *(self.problem_widgets(report, 3, 24) or [advice]),
            *tabs,
            *self.head_widgets(part(side, 0, 0, 0, 142), theme.LARGE),
            *use_widgets(self, self.setup, part(side, 0, -208, 0, 0)),
        ]

    def _stock(self) -> list[Widget]:
        seats = [
            Option(
                f"seat:{seat}",
                place,
                partial(self._choose_seat, seat),
                label=self.say("seat", number=seat + 1),
                size=24,
                chosen=seat == self.bench.seat,
                tip=self.say("seat_tip"),
            )
            for seat, place in enumerate(columns(part(self._page, 0, 0, 0, 58), self.players))
        ]
        widgets = [*seats, *self.bench.stock(part(self._page, 0, 72, 0, 0), self.take)]
        if self.chosen and self.hand.thing:  # a click here puts it away
            return [replace(each, press=None) for each in widgets]
        return widgets

    def _numbers(self) -> list[Widget]:
        def pass_turn(by: int) -> None:
            self.set({**self.form.data, "current_player": (mover + by) % self.players})

        mover = self.form.data.get("current_player", 0)
        dials = [
            Dial("players", self.say("players"), str(self.players), self._seat_players),
            Dial(
                "mover",
                self.say("mover"),
                self.say("seat", number=mover + 1),
                pass_turn,
                self.form.is_faulty(("current_player",)),
                True,
            ),
        ]
        return column_of(self._page, [*dials, *self.bench.dials(self.players)], 27)

    def _grips(self) -> list[Widget]:
        """With a piece in the hand, a click on the table is a drop."""
        pieces = {} if self.hand.thing else self.bench.pieces()
        return [
            Grip(f"piece:{piece}", rect, partial(self.take, piece, rect), subject=piece)
            for piece, rect in pieces.items()
        ]

    def _tools(self, rect: FRect) -> list[Widget]:
        if not self.chosen:
            style = Style(theme.LARGE, theme.MUTED, align="centre")
            return [Caption("tools", rect, words=self.say("no_piece"), style=style)]
        tools = [*self.bench.tools(self.chosen)]
        if (less := self.bench.without(self.chosen)) != self.form.data:
            tools.append(Tool("remove", "close", less, pg.K_DELETE))
        return [
            Button(
                f"tool:{tool.key}",
                place,
                partial(self._use, tool.changed),
                label=self.say(f"tool.{tool.key}"),
                tip=self.say(f"tool.{tool.key}"),
                sign=tool.sign,
                shortcut=tool.shortcut,
                skin=panels.GOLD,
                size=theme.LARGE,
            )
            for tool, place in zip(tools, columns(rect, max(2, len(tools))), strict=False)
        ]

    def _copy_buttons(self, rect: FRect) -> list[Widget]:
        """The buttons that copy text. They are quiet, since only a lesson's author needs them."""
        copiers = ("copy", self._copy_position, None), ("copy_name", self._copy_name, pg.K_c)
        return [
            Option(
                key,
                place,
                partial(copy, place),
                label=self.say(key),
                tip=self.say(f"{key}_tip"),
                sign="copy",
                size=theme.LARGE,
                shortcut=shortcut,
            )
            for (key, copy, shortcut), place in zip(copiers, columns(rect, 2), strict=True)
        ]

    # Drawing.

    def draw_under(self, canvas: Canvas) -> None:
        draw_tabletop(canvas)
        self.table.parts.draw.table(canvas, self.table.model)
        self.bench.draw_faults(canvas)
        if self.chosen and (place := self.bench.place_of(self.chosen)):
            self._mark(canvas, place, self.bench.pieces()[self.chosen], theme.GOLD)
        for rect in self._side, foot_margin(self.app.canvas):
            draw_panel(canvas, rect, panels.PAPER)

    def _mark(self, canvas: Canvas, place: str, rect: FRect, colour: str) -> None:
        if not self.table.parts.draw.target(canvas, self.table.model, place):
            draw_outline(canvas, rect, colour)

    def draw_over(self, canvas: Canvas) -> None:
        if (piece := self.hand.thing) is None:
            return
        at = self.hand.at
        aimed_at = self.bench.place_at(at, piece)
        for name, rect in self.bench.places(piece).items():
            with canvas.faded(1 if name == aimed_at else 0.3):
                self._mark(canvas, name, rect, theme.MINT)
        if not self.hand.home.collidepoint(at) or not self.chosen:
            self.bench.draw_piece(canvas, piece, at)
