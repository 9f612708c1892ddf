"""The box editor: a game's pages, beside the draft's problems."""

from functools import partial

import pygame as pg
from pygame import FRect

from game.core.problems import Problem
from game.editing import boxes, positions
from game.editing.drafts import Draft
from game.editing.editing import Data
from game.storage.home import components_folder
from scenes import catalog
from scenes.app.app import App
from scenes.app.scene import draw_tabletop
from scenes.editing.editor import Editor
from scenes.editing.position import PositionScene
from scenes.editing.trial import TrialSheet
from scenes.menu.setup import SetupScene
from scenes.ui.boxes import columns, part, rows
from scenes.ui.widgets import Caption, Option, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style

SIDE = 420
PROBLEM_ROWS = 4


class BoxScene(Editor):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, draft, "box", components_folder())
        self.pages = {
            name: make(self.form) for name, make in catalog.find(draft.game).load_editor().pages.items()
        }
        self.tab = next(iter(self.pages))
        self.check()

    def check(self) -> None:
        self.components, self.form.problems = boxes.checked(self.draft)

    def file(self) -> Data:
        return boxes.file_of(self.draft)

    def worded(self, problem: Problem) -> str:
        """A piece is named, since it may be on another page."""
        pieces = next(iter(self.pages.values()))
        if problem.path[1:] and pieces.has(problem.path):
            return f"{problem.path[1]}: {self.app.words.say(problem.phrase)}"
        return super().worded(problem)

    def _tabs_with(self, problem: Problem) -> list[str]:
        return [name for name, page in self.pages.items() if problem.path and page.has(problem.path)]

    def show(self, problem: Problem) -> None:
        """On another page than this one, if it can be mended there too."""
        if tabs := self._tabs_with(problem):
            self.tab = next((name for name in tabs if name != self.tab), self.tab)
            self.pages[self.tab].show(problem.path)
        else:
            self.list_problems()

    def _try(self) -> None:
        assert self.components
        self.app.push(TrialSheet(self.app, self.draft.game, self.components))

    def _set_up(self) -> None:
        draft = positions.new(self.draft.game, self.say("new_name.position"), self.components)
        self.app.push(PositionScene(self.app, draft))

    def _play(self) -> None:
        """Set-up offers the sets that are on disk."""

        def set_up() -> None:
            self.app.push(scene := SetupScene(self.app, self.draft.game))
            scene.box.choose_set(self.draft.origin)

        if self.draft.is_saved:
            set_up()
        else:
            self.save(set_up)

    # Layout.

    @property
    def _sheet(self) -> FRect:
        return part(self.stage, 24, 24, -SIDE - 44, -24)

    @property
    def room(self) -> FRect:
        return part(self._sheet, 24, 96, -24, -20)

    @property
    def _side(self) -> FRect:
        return part(self.stage, -SIDE - 24, 24, -24, -24)

    def widgets(self) -> list[Widget]:
        side = self._side.inflate(-36, -40)
        uses = {"try": (self._try, "bot"), "position": (self._set_up, "pencil"), "play": (self._play, "play")}
        return [
            *self._tabs(),
            *self.pages[self.tab].widgets(self.room),
            *self.head_widgets(part(side, 0, 0, 0, 126)),
            *self._report(part(side, 0, 150, 0, -250)),
            *self.use_buttons(uses, rows(part(side, 0, -230, 0, 0), len(uses), 10)),
        ]

    def _tabs(self) -> list[Widget]:
        faulty = {name for problem in self.form.problems for name in self._tabs_with(problem)}
        places = columns(part(self._sheet, 24, 20, -24, 60), len(self.pages), 12)
        return [
            Option(
                f"tab:{name}",
                place,
                partial(setattr, self, "tab", name),
                label=self.form.say(f"page.{name}"),
                size=theme.LARGE,
                chosen=name == self.tab,
                sign="warning" if name in faulty else None,
            )
            for name, place in zip(self.pages, places, strict=True)
        ]

    def _report(self, rect: FRect) -> list[Widget]:
        """The problems, and under them the page's advice if half of the room is left."""
        problems = self.problem_widgets(rect, PROBLEM_ROWS, theme.BODY)
        if len(problems) > PROBLEM_ROWS / 2:
            return problems
        rest = part(rect, 0, len(problems) * rect.height / PROBLEM_ROWS, 0, 0)
        style = Style(theme.LARGE, theme.MUTED, align="centre")
        return [*problems, Caption("advice", rest, words=self.form.say(f"about.{self.tab}"), style=style)]

    def handle(self, event: pg.Event) -> bool:
        self.pages[self.tab].handle(event, self.room)
        return super().handle(event)

    def draw_under(self, canvas: Canvas) -> None:
        canvas.layer("page", canvas.edition, self._draw_page)  # so that no change waits for spare time

    def _draw_page(self, canvas: Canvas) -> None:
        draw_tabletop(canvas)
        for rect in self._sheet, self._side:
            draw_panel(canvas, rect, panels.PAPER)
        self.pages[self.tab].draw(canvas, self.room)
