"""Eletrika's table: it holds the parts of the screen together."""

from collections.abc import Hashable, Mapping
from functools import partial

import pygame as pg
from pygame import FRect, Vector2

from game.core.words import Phrase
from game.eletrika.actions import Abandon
from game.eletrika.grid import Cell, neighbours
from game.eletrika.view import EletrikaView
from game.events import Event
from game.play.client import Client
from game.play.messages import SeenStep
from scenes.app.scene import Scene
from scenes.eletrika.animation.motion import Motion
from scenes.eletrika.animation.preparation import Preparation
from scenes.eletrika.draw import hand, lights, seats
from scenes.eletrika.draw.landscape import Landscape
from scenes.eletrika.draw.map import MapView
from scenes.eletrika.draw.score_board import draw_score_board
from scenes.eletrika.draw.sets import Offers
from scenes.eletrika.draw.stock import draw_stock
from scenes.eletrika.draw.supply import draw_supply
from scenes.eletrika.input import pointing, widgets
from scenes.eletrika.input.gestures import Gestures
from scenes.eletrika.input.steering import Steering
from scenes.eletrika.model.camera import Camera
from scenes.eletrika.model.choices import Choices, EmptyHand, HeldTile
from scenes.eletrika.model.layout import Layout, layout_for
from scenes.eletrika.model.scenery import Scenery
from scenes.eletrika.sheets.reference import ReferenceSheet, house_rules_in_words
from scenes.eletrika.text import log, prompt
from scenes.table.hand import Targets
from scenes.table.legacy import Table, parts_of
from scenes.table.model import Anchors
from scenes.table.timeline import Animation, Pose, flight
from scenes.ui import easing
from scenes.ui.boxes import around
from scenes.ui.context import UiContext
from scenes.ui.widgets import Widget
from sprites.eletrika.emblem import logo
from sprites.eletrika.hexagon import centre_of
from sprites.eletrika.table.marks import ring
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Style, measure, write


class EletrikaTable(Table[EletrikaView]):
    ambience = "valley"
    draw_portrait = staticmethod(seats.draw_portrait)

    def __init__(self, ui: UiContext, client: Client, automates: bool) -> None:
        super().__init__(ui, client, automates)
        self.camera = Camera()
        self.landscape = Landscape(self)
        self.gestures = Gestures(self)
        self.steering = Steering(self)
        self._map = MapView(self)
        self._motion = Motion(self)
        self._preparation = Preparation(self)
        self.track_scores: list[float] = []  # where the pawns on the track have got to
        self.follow(None)

    @property
    def layout(self) -> Layout:
        return layout_for(self.app.canvas.rect.size, self.view.players, len(self.view.open_tiles))

    @property
    def anchors(self) -> Anchors:
        return self.layout.anchors

    def colour(self, seat: int) -> str:
        return self.client.seats[seat].colour

    @property
    def render_key(self) -> Hashable:
        stance = self.camera.is_moving or self.camera.stance
        return super().render_key, self.hand.by_keyboard, self.offers.chosen, stance

    @property
    def last_moves(self) -> list[tuple[int, Cell]]:
        """Who did something where, while the player to move waited."""
        steps = self.steps_while_waiting()
        return [(step.seat, cell) for step in steps if (cell := getattr(step.action, "cell", None))]

    # Following the match.

    def follow(self, step: SeenStep | None) -> None:
        super().follow(step)
        self.rules = self.view.rules
        self.scenery = Scenery(self.view)
        self.choices = Choices(self.view)
        self.offers = Offers(self)
        self.gestures.forget()

    def after_jump(self) -> None:
        self._map.keep_in_view(afresh=True)
        self._preparation.look_ahead()
        self.track_scores = list(self.view.scores)

    def after_step(self, step: SeenStep) -> None:
        self._preparation.look_ahead()

    def go_on(self, step: SeenStep, held: Hashable) -> None:
        if held == EmptyHand() and isinstance(step.action, Abandon) and self.choices.abandonable:
            self.start_abandoning()

    def animate(self, event: Event) -> None:
        self._motion.animate(event)

    def on_the_map(
        self,
        seconds: float,
        draw: Animation,
        withholds: Mapping[Hashable, int] | None = None,
        then: float = 0,
    ) -> None:
        """Add an effect that stays within the rails, and that the next need not wait for."""

        def clipped(canvas: Canvas, share: float) -> None:
            with canvas.clipped(self.layout.vault):
                draw(canvas, share)

        self.timeline.add(seconds, clipped, withholds=withholds, then=then)

    def update(self, seconds: float) -> None:
        self._map.keep_in_view()
        self.gestures.update(seconds)
        self.offers.update()
        self.steering.follow_the_keys()
        speed = self.app.settings.speed * self.app.allows_motion
        self.camera.update(seconds, speed)
        share = easing.catch_up(seconds / 2, speed)
        for seat, shown in enumerate(self.track_scores):
            gap = self.shown_score(seat) - shown
            self.track_scores[seat] += gap if abs(gap) < 0.05 else gap * share

    # Input.

    def describe_widgets(self) -> list[Widget]:
        return widgets.widgets(self)

    def moving_widgets(self) -> list[Widget]:
        return widgets.turning_handle(self)

    def handle(self, event: pg.Event) -> bool:
        return self.gestures.handle(event) or self.steering.handle(event)

    def interrupt(self) -> None:
        self.steering.let_go()

    def start_abandoning(self) -> None:
        self.take(EmptyHand(), self.layout.abandon)

    def taken(self) -> None:
        self.gestures.begin()

    def targets(self) -> Targets:
        return self.gestures.targets()

    def drop(self) -> None:
        self.gestures.drop()

    def glide_back(self) -> None:
        held, home = self.gestures.held, Pose(Vector2(self.hand.home.center), 0.64)
        if held is not None and held != EmptyHand():
            gliding = flight(
                self.gestures.picture(held),
                partial(Pose, *hand.held_pose(self)),
                lambda: home,
                fades=not isinstance(held, HeldTile),
            )
            self.timeline.add(
                0.28,
                gliding,
                withholds={("open", held.slot): 1} if isinstance(held, HeldTile) else {},
                then=0,
            )

    def beside_refusal(self, reason: Phrase) -> FRect | None:
        """The words come as near to the drop as they can without hiding its cause."""
        if cell := self.gestures.cell_under(self.hand.at):
            causes = () if lights.clashing_edges(reason) else lights.causes(reason)
            here, *others = (
                around(self.camera.on_screen(centre_of(each)), (60, 170 * self.camera.scale))
                for each in (cell, *set(causes).intersection(neighbours(cell)))
            )
            return here.unionall(others)
        return None

    def draw_cause(self, canvas: Canvas, reason: Phrase) -> None:
        with canvas.clipped(self.layout.vault):  # over the pieces, as a tall one can hide an edge
            self.landscape.draw_edges(canvas, lights.clashing_edges(reason), theme.REFUSAL)

    # Pointing.

    def gesture_for(self, action: Hashable) -> tuple[str, str | None]:
        return pointing.gesture_for(self, action)

    def key_for(self, action: Hashable) -> int | None:
        return pg.K_r if self.gesture_for(action)[0] == "rotate" else None

    def mark(self, canvas: Canvas, name: str) -> bool:
        if name.startswith("cell:") and (rect := self.place(name)):
            canvas.show(ring(theme.MINT), rect.center, self.camera.scale)
            return True
        return False

    # Words.

    def instruction(self) -> str:
        return prompt.instruction(self)

    def waste(self) -> Phrase | None:
        offers = self.choices.offers
        return Phrase("eletrika_table.unscored", count=offers[0][1].total) if offers else None

    @property
    def does_waste_keep(self) -> bool:
        return self.view.round != self.view.last_round

    def reference(self) -> Scene:
        return ReferenceSheet(self.app, self.rules)

    # Animation.

    def draw(self, canvas: Canvas) -> None:
        self._map.keep_in_view()
        self._map.draw(canvas)
        draw_stock(canvas, self)
        with canvas.deferrable():
            canvas.layer("heading", None, self._draw_heading)
            seats.draw_seats(canvas, self)
            draw_supply(canvas, self)
            draw_score_board(canvas, self)

    def draw_hand(self, canvas: Canvas) -> None:
        if self.hand.by_keyboard and self.can_act and self.hand.thing is None:
            canvas.layer("keys", self.render_key, lambda _: widgets.draw_keys(canvas, self))
        hand.draw_hand(canvas, self)

    def _draw_heading(self, canvas: Canvas) -> None:
        canvas.show(logo(), self.layout.logo)
        if names := house_rules_in_words(self.rules, self.app.words):
            style, room = Style(theme.SMALL, panels.SMOKE.ink), self.layout.house_rules
            width = measure(canvas, names, style, room.width - 28, room.height).width
            panels.draw_panel(canvas, FRect(room.topleft, (width + 28, room.height)), panels.SMOKE, 18)
            write(canvas, names, room.inflate(-28, 0), style)


PARTS = parts_of(
    EletrikaTable,
    pointing,
    lambda client, event: log.describe(event, client.seats),
    beside_refusal=EletrikaTable.beside_refusal,
)
