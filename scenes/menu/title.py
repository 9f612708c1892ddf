"""The title screen: the games' boxes on the table. It imports each other screen only to open it."""

import math
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

import pygame as pg
from pygame import FRect, Vector2

from game.career.profiles import Profiles
from game.version import VERSION
from scenes import catalog
from scenes.app.app import App
from scenes.app.scene import Scene, draw_tabletop
from scenes.menu.cover import Cover
from scenes.menu.credits import CreditsSheet
from scenes.menu.settings import SettingsSheet
from scenes.ui import easing
from scenes.ui.boxes import around, columns, part
from scenes.ui.diorama import COVER
from scenes.ui.waiting import Latecomer
from scenes.ui.widgets import Button, Link, Look, Widget
from sprites.decor.emblem import BADGE, LETTERS, shine, wordmark
from sprites.decor.sparkle import glint, glow
from sprites.decor.tokens import trophy_star
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_outline, draw_panel
from sprites.ui.text import Style, write

if TYPE_CHECKING:
    from game.net.tickets import Ticket

BOX = 668, 628  # at its largest; more than two are narrower
GAP = 48
LIFT = 10
ENTRANCE_SECONDS, ENTRANCE_RISE, STAGGER = 0.55, 70, 0.14
SPARK_SECONDS, SECONDS_BETWEEN_SPARKS = 1.6, 5.5


@dataclass
class GameBox:
    """What a game's box remembers from frame to frame."""

    game: str
    cover: Cover
    logo: Latecomer
    pieces: Latecomer
    lift: float = 0  # from 0 to 1


@dataclass(kw_only=True)
class Lid(Widget):
    """A whole box is its Play button."""

    box: GameBox
    shown: FRect  # `rect` stays put as the box lifts, or it would slip from under the pointer
    blurb: str
    label: str

    @property
    def outline(self) -> FRect:
        """Where it says Play."""
        scale = self.shown.width / BOX[0]
        return part(self.shown, -178 * scale, -156, 158 * scale, 64)

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, scale = self.shown, self.shown.width / BOX[0]
        draw_outline(canvas, rect, theme.GOLD, self.box.lift)
        draw_panel(canvas, rect, panels.BOX)
        art = part(rect, 14, 14, -14, (rect.width - 28) * COVER.y / COVER.x)
        self.box.cover.draw(canvas, art)
        logo, at = catalog.find(self.box.game).logo, (rect.left + 158 * scale, rect.bottom - 124)
        self.box.logo.draw(canvas, lambda _: canvas.show(logo, at, scale))
        write(canvas, self.blurb, part(rect, 28, -80, -28, -12), Style(theme.BODY, theme.MIST))
        play = Button("", self.outline, label=self.label, sign="play", skin=panels.GOLD, size=theme.LARGE)
        play.draw(canvas, look._replace(ringed=False))


@dataclass(kw_only=True)
class LearnButton(Button):
    has_news: bool

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        super().draw_face(canvas, rect, ink)
        if self.has_news:
            canvas.show(trophy_star(True), (rect.right - 8, rect.top + 4), 0.66)


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._boxes = [
            GameBox(game, Cover(app, game), Latecomer(app), Latecomer(app)) for game in catalog.GAMES
        ]
        self._shine = Latecomer(app)
        self._laid_at = app.time  # when the table was last missing a picture, so that entrances are seen
        self.uncover()

    def uncover(self) -> None:
        # If the last save is damaged, Continue offers to rescue it, and never quietly opens an older game.
        library = self.app.library
        self._revision, latest = library.revision, library.latest()
        self._unfinished = latest if latest is None or latest.error else library.latest_unfinished()
        self._elsewhere = [each for each in self.app.games_elsewhere() if not each.is_gone]
        self._profiles = Profiles()
        self._profile = self._profiles.chosen(self.app.settings.profile)

    def update(self, seconds: float) -> None:
        # A Continue that comes late moves the other buttons, so it waits while the pointer is on them.
        if self._revision != self.app.library.revision and not self._row.collidepoint(self.app.pointer):
            self.uncover()
            self.app.canvas.outdate()
        super().update(seconds)
        step = easing.catch_up(seconds, self.app.settings.speed if self.app.allows_motion else 0)
        for box in self._boxes:
            box.cover.update(seconds)
            goal = self.controls.attention in (box.game, f"learn:{box.game}")
            box.lift = goal if abs(goal - box.lift) < 0.02 else pg.math.lerp(box.lift, goal, step)

    def escape(self) -> None:
        """A stray Esc does not close the game."""

    # Widgets.

    def widgets(self) -> list[Widget]:
        app, words = self.app, self.app.words
        row = self._row
        first = self._continue_buttons(part(row, 0, 0, 380, 0))
        library, language, settings, leave = columns(
            part(row, 396, 0, 0, 0) if first else row.inflate(-396, 0), 4, 16
        )
        return [
            *first,
            *(widget for number in range(len(self._boxes)) for widget in self._box_widgets(number)),
            Button("library", library, self._open_library, label=words("library.title")),
            self.language_button(language),
            Button(
                "settings",
                settings,
                lambda: app.push(SettingsSheet(app)),
                label=words("app.settings.title"),
                sign="gear",
            ),
            Button("quit", leave, app.quit, label=words("app.title.quit"), sign="close"),
            self._join_button(),
            self.book_button(),
            *self._profile_button(),
            Link(
                "credits",
                part(self.window, -400, -44, 380, 40),
                lambda: app.push(CreditsSheet(app)),
                label=words("desktop.credits.link", version=VERSION),
            ),
        ]

    @property
    def _row(self) -> FRect:
        level = self.stage.bottom - 84 + self._to_go(len(self._boxes) - 1) * ENTRANCE_RISE
        return around((self.stage.centerx, level), (2 * BOX[0] + GAP, 80))

    @property
    def _shelf(self) -> FRect:
        """Where the boxes lie. A narrower box is shorter by as much as its cover is."""
        count = len(self._boxes)
        width = min(BOX[0], (self.stage.width - GAP) / count - GAP)
        height = BOX[1] - (BOX[0] - width) * COVER.y / COVER.x
        return around((self.stage.centerx, self.stage.top + 610), (count * (width + GAP) - GAP, height))

    def _box_widgets(self, number: int) -> list[Widget]:
        words, box = self.app.words, self._boxes[number]
        home = columns(self._shelf, len(self._boxes), GAP)[number]
        scale = home.width / BOX[0]
        rect = home.move(0, self._to_go(number) * ENTRANCE_RISE - box.lift * LIFT * self.app.allows_motion)
        return [
            Lid(
                box.game,
                home,
                partial(self._set_up, box.game),
                shown=rect,
                box=box,
                blurb=words(f"{box.game}_table.blurb"),
                label=words("app.title.play"),
                shortcut=pg.K_RETURN,
            ),
            LearnButton(
                f"learn:{box.game}",
                part(rect, -356 * scale, -156, 166 * scale, 64),
                partial(self._learn, box.game),
                label=words("learn.learn"),
                skin=panels.PAPER,
                size=theme.LARGE,
                has_news=(has_news := self._profile.has_news(box.game, self.app.today())),
                tip=words("solo.news") if has_news else None,
            ),
        ]

    def _continue_buttons(self, rect: FRect) -> list[Widget]:
        """The last game that was played, here or across computers."""
        words, entry = self.app.words, self._unfinished
        ticket = next((each for each in self._elsewhere if each.phase == "playing"), None)
        if ticket and (entry is None or (entry.played and ticket.changed and ticket.changed >= entry.played)):
            press = partial(self._go_back_to, ticket)
            played = [words(f"{ticket.game}.name"), words("app.title.with_friends")]
        elif entry:
            press, name = partial(self._resume, entry.id), entry.game and words(f"{entry.game}.name")
            played = [entry.name or name, words("table.round", round=max(1, entry.round))] if name else []
        else:
            return []
        button = Button("continue", rect, press, sign="play", skin=panels.GOLD, size=theme.LARGE)
        label, note = words("library.continue"), " · ".join(played)
        return [replace(button, label=label, note=note, shortcut=pg.K_RETURN)]

    def _profile_button(self) -> list[Widget]:
        """Only where there is a choice of who plays."""
        if len(self._profiles.present) < 2:
            return []
        name = self._profile.file.name or self.app.words("match.you")
        place, tip = part(self.stage, -300, 116, 240, 56), self.app.words("solo.profiles.title")
        return [Button("profiles", place, self._open_profiles, label=name, sign="person", tip=tip)]

    def _join_button(self) -> Widget:
        words, turns = self.app.words, sum(each.is_my_turn for each in self._elsewhere)
        return Button(
            "join",
            part(self.stage, 60, 40, 280, 80 if turns else 64),
            self._open_join,
            label=words("app.title.join"),
            note=words("app.title.your_turn", count=turns) if turns else "",
            sign="waves",
            tip=words("app.title.join_tip"),
        )

    # Drawing.

    def _to_go(self, order: int) -> float:
        """How much of its entrance is left to the thing that comes in at this turn."""
        age = self.app.time - self._laid_at - order * STAGGER
        return 1 - easing.out(self.app.progress(age, ENTRANCE_SECONDS)) if self.app.allows_motion else 0

    def draw_under(self, canvas: Canvas) -> None:
        centre = Vector2(self.stage.centerx, self.stage.top + 124)
        with canvas.sprite_cache.checking() as check:
            draw_tabletop(canvas)
            canvas.show(wordmark(), centre)
        if not check.is_whole and self._to_go(0):
            self._laid_at = self.app.time
        with canvas.faded(self.app.liveliness):
            self._shine.draw(canvas, partial(self._draw_spark, centre=centre))
        tagline = around((self.stage.centerx, self.stage.top + 246), (1400, 50))
        write(
            canvas,
            self.app.words("app.title.tagline"),
            tagline,
            Style(theme.LARGE, theme.CREAM, align="centre"),
        )

    def draw_over(self, canvas: Canvas) -> None:
        """The loose pieces are drawn last, so that they are painted last."""
        reach = self._shelf.width / 2 + 138
        if reach > self.window.width / 2:  # the boxes leave them no room
            return
        for box, side in ((self._boxes[0], -1), (self._boxes[-1], 1)):
            at = self.stage.centerx + side * (reach + 300 * self._to_go(2)), self.stage.top + 590
            box.pieces.draw(canvas, partial(Canvas.show, picture=catalog.find(box.game).loose_pieces, at=at))

    def _draw_spark(self, canvas: Canvas, centre: Vector2) -> None:
        """The spark leaps from the badge, and lights the letters as it passes them."""
        share = (self.app.time - self._laid_at) % SECONDS_BETWEEN_SPARKS / SPARK_SECONDS
        if share >= 1:
            return
        x = pg.math.lerp(BADGE.x, LETTERS.right + 50, easing.in_out(share))
        canvas.show(glow(theme.GOLD), centre + BADGE, 3, easing.there_and_back(min(1, share * 3)))
        for reach in range(12, 72, 12):
            with canvas.clipped(around(centre + Vector2(x, 0), (2 * reach, 200))):
                canvas.show(shine(), centre, opacity=0.26)
        for tail in range(5, -1, -1):
            behind = x - tail * 30 * easing.there_and_back(share)
            at = centre + Vector2(behind, 8 + 30 * math.sin(behind / 46))
            canvas.show(glint(), at, 1.3 if tail == 0 else 0.6 - tail * 0.08, easing.held(share, 0.12))

    # The other screens.

    def _set_up(self, game: str) -> None:
        from scenes.menu.setup import SetupScene

        self.app.push(SetupScene(self.app, game))

    def _learn(self, game: str) -> None:
        from scenes.learn.hub import page_scene

        has_news = self._profile.has_news(game, self.app.today())
        self.app.push(page_scene(self.app, game, "today" if has_news else "course"))

    def _open_profiles(self) -> None:
        from scenes.solo.profiles import ProfilesSheet

        self.app.push(ProfilesSheet(self.app))

    def _resume(self, game_id: str) -> None:
        from scenes.library.opening import resume

        resume(self.app, game_id)

    def _go_back_to(self, ticket: "Ticket") -> None:
        from scenes.net.calling import resume

        resume(self.app, ticket)

    def _open_join(self) -> None:
        from scenes.net.joining import JoinScene

        self.app.push(JoinScene(self.app))

    def _open_library(self) -> None:
        from scenes.library.shelf import LibraryScene

        self.app.push(LibraryScene(self.app))
