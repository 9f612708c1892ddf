"""What both editors share: a draft with its name, undo, problems, and the ways to save and send it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import pygame as pg
from pygame import FRect

from game.core.errors import BadInput
from game.core.problems import Problem
from game.editing import writing
from game.editing.drafts import Draft
from game.editing.editing import Data
from game.storage.home import exports_folder
from scenes.app.app import App
from scenes.app.problem_sheet import ProblemSheet
from scenes.app.scene import Scene
from scenes.editing.dialogs import Choice, Written
from scenes.editing.dials import Form
from scenes.library.typing_sheet import TypingSheet
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Button, Option, Widget, round_button
from sprites.ui import panels, theme

SECONDS_BEFORE_KEEPING = 0.7

Uses = Mapping[str, tuple[Callable[[], object], str]]  # by key: what a button does, and its sign


class Editor(Scene, ABC):
    def __init__(self, app: App, draft: Draft, key: str, folder: Path) -> None:
        """It edits what lies under `key` in the draft, and saves into `folder`."""
        super().__init__(app)
        self.draft, self._folder = draft, folder
        self.form = Form(app, draft, key, self.changed)
        self._changed_at, self._has_warned = 0.0, False

    @abstractmethod
    def file(self) -> Data: ...

    @abstractmethod
    def check(self) -> None:
        """Find the form's problems."""

    def say(self, key: str, /, **values: object) -> str:
        return self.app.words(f"editing.{key}", **values)

    # Changes.

    def changed(self) -> None:
        self._changed_at = self.age
        self.check()
        self.app.canvas.outdate()

    def change(self, **fields: object) -> None:
        self.draft.change(self.draft.data | fields)
        self.changed()

    def go(self, by: int) -> None:
        self.draft.go(by)
        self.changed()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.age > self._changed_at + SECONDS_BEFORE_KEEPING:
            self._keep()

    def interrupt(self) -> None:
        super().interrupt()
        with suppress(BadInput):  # the next change will say so
            self.draft.keep()

    def close(self) -> None:
        self.interrupt()

    def _keep(self) -> None:
        try:
            self.draft.keep()
        except BadInput as error:
            if not self._has_warned:
                self._has_warned = True
                self.app.warn_of_disk(error.sentence)

    @property
    def _why_not_playable(self) -> str | None:
        return self.say("has_problems") if self.form.problems else None

    # Files.

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.app.push(ProblemSheet(self.app, "editing.unwritten", error.problems))

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        own = writing.own_file(self.draft.origin, self._folder)
        if own and writing.has_comments(own):
            answers = {"over": partial(self._write, own, then), "copy": partial(self._write, None, then)}
            self.app.push(Choice(self.app, "editing.comments", answers, file=own.name))
        else:
            self._write(own, then)

    def _write(self, over: Path | None, then: Callable[[], object]) -> None:
        with self.writing():
            file = self.file()
            path = (
                writing.write_over(over, file)
                if over
                else writing.write_beside(self._folder, self.draft.name, writing.text_of(file))
            )
            self.draft.note_saved(path)
            self.app.canvas.outdate()
            self.app.tell(self.say(f"saved.{self.draft.kind}", file=path.name))
            then()

    def export(self, file: Data | None = None, name: str = "") -> None:
        with self.writing():
            path = writing.write_beside(
                exports_folder(), name or self.draft.name, writing.text_of(file or self.file())
            )
            self.app.push(Written(self.app, "editing.exported", path))

    def escape(self) -> None:
        def discard() -> None:
            self.draft.discard()
            self.leave()

        if self.draft.is_changed:
            save = partial(self.save, self.leave)
            self.app.push(Choice(self.app, "editing.leaving", {"discard": discard, "save": save}))
        else:
            self.leave()

    def _rename(self) -> None:
        def use(name: str) -> None:
            self.change(name=" ".join(name.split()) or self.draft.name)

        self.app.push(TypingSheet(self.app, "editing.naming", self.draft.name, use))

    # Widgets.

    def head_widgets(self, rect: FRect, size: float = theme.BODY) -> list[Widget]:
        """In two rows."""
        top, under = part(rect, 0, 0, -60, rect.height / 2 - 5), part(rect, 0, rect.height / 2 + 5, 0, 0)
        undo, redo = columns(part(under, 0, 0, 2 * under.height + 22, 0), 2)
        save, send = columns(part(under, 2 * under.height + 30, 0, 0, 0), 2)
        steps = [
            Button(
                key,
                place,
                partial(self.go, by),
                sign=sign,
                tip=self.say(key),
                shortcut=shortcut,
                sound="undo",
                disabled_skin=panels.DISABLED_ON_PAPER,
                why_not=None if self.draft.can_go(by) else self.say(f"no_{key}"),
            )
            for key, place, by, sign, shortcut in (
                ("undo", undo, -1, "undo", pg.K_z),
                ("redo", redo, 1, "rotate", pg.K_y),
            )
        ]
        is_saved = self.draft.is_saved
        return [
            Option(
                "name",
                top,
                self._rename,
                label=self.draft.name,
                sign="pencil",
                tip=self.say("rename"),
                size=theme.LARGE,
            ),
            *steps,
            Button(
                "save",
                save,
                self.save,
                label=self.say("is_saved" if is_saved else "save"),
                sign="check" if is_saved else None,
                skin=panels.TEAL if is_saved else panels.GOLD,
                size=size,
                tip=self.say("save"),
                shortcut=pg.K_s,
            ),
            Button(
                "export",
                send,
                self.export,
                label=self.say("export"),
                tip=self.say("export_tip"),
                size=size,
                why_not=self._why_not_playable,
                disabled_skin=panels.DISABLED_ON_PAPER,
            ),
            round_button(
                "close",
                (rect.right - 23, top.centery),
                self.escape,
                "close",
                self.app.words("app.close"),
                pg.K_ESCAPE,
            ),
        ]

    def use_buttons(self, uses: Uses, places: Sequence[FRect]) -> list[Widget]:
        """The things to do with a draft that has no problems. Their words lie under its kind."""
        return [
            Button(
                key,
                place,
                press,
                label=self.say(f"{self.draft.kind}.{key}"),
                tip=self.say(f"{self.draft.kind}.{key}_tip"),
                sign=sign,
                size=theme.LARGE,
                why_not=self._why_not_playable,
                disabled_skin=panels.DISABLED_ON_PAPER,
            )
            for (key, (press, sign)), place in zip(uses.items(), places, strict=True)
        ]

    def problem_widgets(self, rect: FRect, most: int, size: float = theme.SMALL) -> list[Widget]:
        """So many rows, of which the last opens the whole list if there are more."""
        problems, height = self.form.problems, rect.height / most
        shown = problems if len(problems) <= most else problems[: most - 1]
        row = partial(Button, skin=panels.RED, size=size, radius=10)
        widgets: list[Widget] = [
            row(
                f"problem:{number}",
                part(rect, 0, number * height, 0, height - 8),
                partial(self.show, problem),
                label=self.worded(problem),
            )
            for number, problem in enumerate(shown)
        ]
        if len(shown) < len(problems):
            label = self.app.words("problems.sheet.errors.see", count=len(problems))
            widgets.append(
                row(
                    "problems",
                    part(rect, 0, -height, 0, height - 8),
                    self.list_problems,
                    label=label,
                    sign="warning",
                )
            )
        return widgets

    def worded(self, problem: Problem) -> str:
        said = self.app.words.say(problem.phrase)
        return said[:1].upper() + said[1:]

    def show(self, problem: Problem) -> None:
        self.list_problems()

    def list_problems(self) -> None:
        self.app.push(ProblemSheet(self.app, "editing.problems", self.form.problems))
