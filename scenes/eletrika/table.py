"""Eletrika's table: it holds the parts of the screen together."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

import pygame as pg
from pygame import FRect, Vector2

from game.eletrika.actions import Abandon
from game.eletrika.components import KINDS
from game.eletrika.grid import SIDES, Cell, opposite, rotated
from game.eletrika.view import EletrikaView
from game.events import Event
from game.match import Match, Step
from game.words import Phrase
from scenes import easing
from scenes.app import App
from scenes.boxes import around, part
from scenes.eletrika import controls, overlay, pointing, seats, stock, story
from scenes.eletrika.camera import Camera
from scenes.eletrika.choices import Choices, EmptyHand, HeldMarker, HeldPawns, HeldStructure, HeldTile
from scenes.eletrika.gestures import Gestures
from scenes.eletrika.landscape import Landscape
from scenes.eletrika.layout import Layout, layout_for
from scenes.eletrika.map_view import MapView
from scenes.eletrika.motion import Motion
from scenes.eletrika.offers import Offers
from scenes.eletrika.reference import ReferenceSheet, house_rules_in_words
from scenes.eletrika.scenery import Scenery
from scenes.eletrika.score_board import draw_score_board
from scenes.scene import Scene
from scenes.table.hand import Targets
from scenes.table.log import Line
from scenes.table.table import Frame, Table
from scenes.table.timeline import Pose, flight
from scenes.widgets import Widget
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.eletrika.emblem import logo
from sprites.eletrika.marks import ring, space
from sprites.eletrika.pieces import pawn, short_circuit
from sprites.eletrika.power import pulse, sunburst
from sprites.eletrika.structures import structure
from sprites.eletrika.tiles import tile, tile_stack
from sprites.picture import Picture
from sprites.text import Style, measure, write

INSTRUCTIONS = {
    HeldTile: "tile",
    HeldStructure: "structure",
    HeldMarker: "marker",
    HeldPawns: "pawns",
    EmptyHand: "abandon",
}


class EletrikaTable(Table[EletrikaView]):
    ambience = "valley"
    draw_portrait = staticmethod(seats.draw_portrait)

    def __init__(self, app: App, match: Match, play: Callable[[Hashable], None] | None = None) -> None:
        super().__init__(app, match, play)
        self.camera = Camera()
        self.landscape = Landscape(self)
        self.gestures = Gestures(self)
        self._map = MapView(self)
        self._motion = Motion(self)
        self.track_scores: list[float] = []  # where the pawns on the track have got to

    @property
    def layout(self) -> Layout:
        return layout_for(self.app.canvas.rect.size, self.view.players, len(self.view.open_tiles))

    @property
    def frame(self) -> Frame:
        return self.layout.frame

    def colour(self, seat: int) -> str:
        return self.match.seats[seat].colour

    # Following the match.

    def refresh(self) -> None:
        super().refresh()
        self.rules = self.view.rules
        self.scenery = Scenery(self.view)
        self._bounds = self.scenery.bounds()
        self.choices = Choices(self.view)
        self.offers = Offers(self)
        self.last_moves = list(self._moves_since_last_turn())
        self.gestures.forget()
        self._frame_map()
        self.app.canvas.studio.prepare(self._needed_soon(), self.app.canvas.zoom * self.camera.scale)

    def jump(self) -> None:
        super().jump()
        self.track_scores = list(self.view.scores)

    def show(self, step: Step) -> None:
        was_choosing = self.hand.thing == EmptyHand()
        super().show(step)
        if was_choosing and isinstance(step.action, Abandon) and self.choices.abandonable:
            self.start_abandoning()

    def animate(self, event: Event) -> None:
        self._motion.animate(event)

    def describe(self, event: Event) -> Line | None:
        return story.describe(event, self.match.seats)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._frame_map()
        if self.hand.thing is not None and self.hand.by_keyboard:
            self.camera.reveal(self.camera.on_map(self.hand.at))
        self.camera.update(seconds, self.app.settings.speed * self.app.allows_motion)
        share = easing.catch_up(seconds / 2, self.app.settings.speed)
        for seat, shown in enumerate(self.track_scores):
            gap = self.shown_score(seat) - shown
            self.track_scores[seat] += gap if abs(gap) < 0.05 else gap * share

    def _moves_since_last_turn(self) -> Iterator[tuple[int, Cell]]:
        for step in self.steps_while_waiting():
            if cell := getattr(step.action, "cell", None):
                yield step.seat, cell

    def _needed_soon(self) -> Iterator[Picture]:
        for name in filter(None, (self.view.setup_tile, *self.view.open_tiles)):
            yield from (tile(rotated(self.view.tile_edges[name], turn), False) for turn in range(SIDES))
        yield from (
            space(False),
            space(True),
            ring(theme.MINT),
            ring(theme.CREAM),
            ring(theme.GOLD),
            tile_stack(1),
        )
        yield from (structure(kind, lit, True) for kind in KINDS for lit in (False, True))
        yield from (structure(kind, False, False) for kind in KINDS)
        yield from (pawn(seat.colour, lying) for seat in self.match.seats for lying in (False, True))
        yield from (short_circuit(), pulse(), sunburst())

    def _frame_map(self) -> None:
        self.camera.frame(part(self.layout.map, 0, self.headroom, 0, 0), self._bounds)

    # Input.

    def describe_widgets(self) -> list[Widget]:
        return controls.widgets(self)

    def moving_widgets(self) -> list[Widget]:
        return controls.moving_widgets(self) if self.play else []

    def handle(self, event: pg.Event) -> bool:
        return self.gestures.handle(event) or super().handle(event)

    def interrupt(self) -> None:
        super().interrupt()
        self.gestures.forget()

    def start_abandoning(self) -> None:
        self.take(EmptyHand(), self.layout.abandon)

    def take(self, thing: Hashable, home: FRect) -> None:
        super().take(thing, home)
        self.gestures.forget()

    def targets(self) -> Targets:
        return self.gestures.targets()

    def drop(self) -> None:
        self.gestures.drop()

    def glide_back(self) -> None:
        held, home = self.gestures.held, Pose(Vector2(self.hand.home.center), 0.64)
        if held is not None and held != EmptyHand():
            gliding = flight(
                self.gestures.picture(held),
                partial(Pose, *overlay.held_pose(self)),
                lambda: home,
                fades=not isinstance(held, HeldTile),
            )
            self.timeline.add(
                0.28,
                gliding,
                withholds={("open", held.slot): 1} if isinstance(held, HeldTile) else {},
                then=0,
            )

    def around_the_hand(self) -> FRect:
        return around(self.hand.at, (60, 440 * self.camera.scale))  # the causes are on the tiles next to it

    def draw_cause(self, canvas: Canvas, reason: Phrase) -> None:
        cells, edges = reason.values.get("cells", ()), reason.values.get("edges", ())
        assert isinstance(cells, tuple) and isinstance(edges, tuple)
        # A mismatch names the edges of the tile in the hand; light the ones that face them.
        facing = [(cell, opposite(edge)) for cell, edge in zip(cells, edges, strict=False)]
        self.landscape.draw_rings(canvas, cells, theme.REFUSAL, 0.5 if facing else 1)
        self.landscape.draw_edges(canvas, facing, theme.REFUSAL)

    # Pointing.

    def place(self, name: str) -> FRect | None:
        return pointing.place(self, name) or super().place(name)

    def gesture_for(self, action: Hashable) -> tuple[str, str | None]:
        return pointing.gesture_for(self, action)

    def draw_target(self, canvas: Canvas, name: str) -> None:
        if name.startswith("cell:") and (rect := self.place(name)):
            canvas.show(ring(theme.MINT), rect.center, self.camera.scale)
        else:
            super().draw_target(canvas, name)

    def draw_carried(self, canvas: Canvas, action: Hashable, at: Vector2) -> None:
        pointing.draw_carried(canvas, self, action, at)

    # Words.

    def instruction(self) -> str:
        view, choices = self.view, self.choices
        if self.hand.thing is not None:
            key = "holding." + INSTRUCTIONS[type(self.hand.thing)]
        elif view.in_setup:
            key = "setup"
        elif view.bonus_cell and (choices.markers or any(choices.sites.values())):
            key = "bonus"
        elif choices.offers:
            key = "score_or_end" if self.end_action in view.legal_actions() else "act_or_score"
        elif view.has_acted:
            key = "abandon_more" if choices.abandonable else "end"
        elif self.end_action in view.legal_actions():
            key = "pass"
        else:
            key = "act" if any(choices.sites.values()) else "only_tiles"
            key = key if view.pawns[view.current_player] >= self.rules.build_pawns else "no_pawns"
        return self.app.words(f"eletrika_table.prompt.{key}", pawns=self.rules.bonus_build_pawns)

    def waste(self) -> Phrase | None:
        offers = self.choices.offers
        return Phrase("eletrika_table.unscored", count=offers[0][1].total) if offers else None

    def reference(self) -> Scene:
        return ReferenceSheet(self.app, self.rules)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        self._frame_map()
        self._map.draw(canvas, self._bounds)
        canvas.layer("seats", self.moment, self._draw_seats)
        canvas.layer("stock", (self.moment, self.attention), lambda _: stock.draw_stock(canvas, self))
        stock.draw_arrow(canvas, self)
        canvas.layer("scores", (self.moment, *self.track_scores), lambda _: draw_score_board(canvas, self))

    def _draw_seats(self, canvas: Canvas) -> None:
        self._draw_house_rules(canvas)
        canvas.show(logo(), self.layout.logo)
        for seat in range(self.view.players):
            seats.draw_seat(canvas, self, seat)

    def draw_hand(self, canvas: Canvas) -> None:
        overlay.draw_hand(canvas, self)

    def _draw_house_rules(self, canvas: Canvas) -> None:
        if names := house_rules_in_words(self.rules, self.app.words):
            style, room = Style(theme.SMALL, panels.SMOKE.ink), self.layout.house_rules
            width = measure(canvas, names, style, room.width - 28, room.height).width
            panels.draw_panel(canvas, FRect(room.topleft, (width + 28, room.height)), panels.SMOKE, 18)
            write(canvas, names, room.inflate(-28, 0), style)
