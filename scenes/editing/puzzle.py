"""The sheet on which a position becomes a puzzle."""

from functools import partial

import pygame as pg
from pygame import FRect

from game.coach.advice import in_words
from game.core.setup import Setup
from game.core.words import Phrase
from game.editing import puzzles, writing
from game.editing.editing import Data
from game.editing.puzzles import Proposal
from game.jobs import Job, JobFailed
from game.lessons.course import Chapter
from game.lessons.lesson import read_lesson
from game.lessons.script import MOST_LETTERS
from game.storage.home import lessons_folder
from scenes.app.scene import Sheet
from scenes.editing.dials import Dial, dial_widgets
from scenes.editing.editor import Editor
from scenes.learn.classroom import Visit
from scenes.learn.puzzle import PuzzleScene
from scenes.library.typing_sheet import TypingSheet
from scenes.ui.boxes import columns, part, rows
from scenes.ui.widgets import Button, Caption, Option, Widget
from sprites.ui import panels, theme
from sprites.ui.text import Style

LABEL = Style(28, theme.TEAL, theme.HEAVY)
FOUND = Style(30, align="centre")
LABEL_WIDTH = 380
ROWS = 8


class PuzzleSheet(Sheet):
    """The words are kept in the draft, so that they outlive this sheet."""

    size = 1700, 1140

    def __init__(self, editor: Editor, setup: Setup) -> None:
        super().__init__(editor.app)
        self._editor = editor
        self.job: Job[list[Proposal] | Phrase] = Job()
        self.job.start(puzzles.propose, setup)
        self._failure = ""
        self._chosen = 0  # among the proposals

    @property
    def title(self) -> str:
        return self._editor.say("puzzle.title")

    @property
    def _words(self) -> dict[str, str]:
        return dict(self._editor.draft.data.get("words", {}))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.job.is_running:
            self.app.note_activity()
        try:
            self.job.poll()
        except JobFailed as failure:
            self._failure = self.app.words("coach.failed", cause=failure.cause)

    def close(self) -> None:
        self.job.close()

    def _file(self, proposal: Proposal) -> Data:
        return puzzles.file_of(self._editor.draft, proposal, self._words)

    def _type(self, key: str) -> None:
        def use(text: str) -> None:
            self._editor.change(words=self._words | {key: text})

        self.app.push(
            TypingSheet(self.app, f"editing.puzzle.{key}_sheet", self._words.get(key, ""), use, MOST_LETTERS)
        )

    def _save(self, proposal: Proposal) -> None:
        app, file = self.app, self._file(proposal)
        with self._editor.writing():
            path = writing.write_beside(lessons_folder(), file["title"], writing.text_of(file))
            chapter = Chapter(f"{file['game']}/own/{path.stem}", lesson := read_lesson(path))
            assert lesson.script.puzzle
            self.leave()
            visit = Visit(chapter, 0, app.profile(), lambda: app.stack[-1].leave(), "learn.button.go_on")
            self._editor.save(partial(self._try, PuzzleScene(app, visit, lesson.script.puzzle)))

    def _try(self, scene: PuzzleScene) -> None:
        self.app.push(scene)
        self.app.tell(self._editor.say("puzzle.saved"))

    def widgets(self) -> list[Widget]:
        found, say = self.job.latest, self._editor.say
        if isinstance(found, list):
            return [*self._proposed(found), self.close_button()]
        said = say("puzzle.none", cause=found) if found else self._failure or say("puzzle.thinking")
        return [
            Caption("thinking", self.body, words=said, style=Style(theme.HEADING, align="centre")),
            self.close_button(),
        ]

    def _proposed(self, proposals: list[Proposal]) -> list[Widget]:
        proposal, say, widgets = proposals[self._chosen], self._editor.say, list[Widget]()
        keys = "goal", "solution", "tempting", *proposal.words
        for key, row in zip(keys, rows(part(self.body, 0, 0, 0, -116), ROWS, 14), strict=False):
            label, room = part(row, 0, 0, LABEL_WIDTH - 16, 0), part(row, LABEL_WIDTH, 0, 0, 0)
            widgets.append(Caption(f"{key}:label", label, words=say(f"puzzle.{key}_label"), style=LABEL))
            widgets += self._goal(proposals, room) if key == "goal" else [self._field(key, proposal, room)]
        return [*widgets, *self._ways_on(proposal)]

    def _goal(self, proposals: list[Proposal], rect: FRect) -> list[Widget]:
        def step(by: int) -> None:
            self._chosen = (self._chosen + by) % len(proposals)

        task = self.app.words.say(proposals[self._chosen].task)
        if len(proposals) == 1:
            return [Caption("goal", rect, words=task, style=FOUND)]
        return dial_widgets(Dial("goal", "", task, step, is_wide=True), rect.inflate(0, -20), FOUND.size)

    def _field(self, key: str, proposal: Proposal, rect: FRect) -> Widget:
        words, say = self.app.words, self._editor.say
        if key in proposal.words:
            unsaid = {"title": self._editor.draft.name, "say": words.say(proposal.task)}
            text = self._words.get(key) or unsaid.get(key) or say("puzzle.optional")
            return Option(key, rect, partial(self._type, key), label=text, sign="pencil", size=28)
        plan = proposal.solution if key == "solution" else proposal.tempting
        text = words.say(in_words(plan)) if plan else say("puzzle.no_trap")
        return Caption(key, rect, words=text[:1].upper() + text[1:], style=FOUND)

    def _ways_on(self, proposal: Proposal) -> list[Widget]:
        send, save = columns(part(self.body, 0, -88, 0, 0), 2, 20)
        file, say = self._file(proposal), self._editor.say
        return [
            Button(
                "export",
                send,
                partial(self._editor.export, file, file["title"]),
                label=say("export"),
                tip=say("export_tip"),
                size=32,
            ),
            Button(
                "save",
                save,
                partial(self._save, proposal),
                label=say("puzzle.save"),
                sign="play",
                skin=panels.GOLD,
                size=32,
                shortcut=pg.K_RETURN,
            ),
        ]
