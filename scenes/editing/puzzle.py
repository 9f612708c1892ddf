"""The sheet on which a position becomes a puzzle."""

from dataclasses import dataclass
from functools import partial

import pygame as pg
from pygame import FRect

from game.coach.coaching import Advice
from game.core.setup import Setup
from game.core.words import Phrase
from game.editing import puzzles, writing
from game.editing.editing import Data
from game.editing.puzzles import Proposal
from game.jobs import Job, JobFailed
from game.lessons.course import Chapter
from game.lessons.lesson import read_lesson
from game.lessons.script import MOST_LETTERS
from game.play.client import Client
from game.storage.home import lessons_folder
from scenes.app.scene import Sheet
from scenes.coach.moves import move_in_words, pictures_of
from scenes.editing.editor import Editor
from scenes.editing.move import CARD_HEIGHT, MoveCard, MoveScene
from scenes.learn.classroom import Visit
from scenes.learn.puzzle import PuzzleScene
from scenes.library.typing_sheet import TypingSheet
from scenes.ui.boxes import columns, part, rows
from scenes.ui.widgets import Button, Caption, Look, Widget
from sprites.decor.tokens import trophy_star
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

LABEL = Style(28, theme.TEAL, theme.HEAVY)
REMARK = Style(30, theme.MUTED, align="centre")
LABEL_WIDTH, MOST_TEXTS = 380, 5
GOAL_HEIGHT = 100


@dataclass(kw_only=True)
class Plaque(Widget):
    """The goal, with room at its ends for the buttons that change it."""

    words: str

    def draw(self, canvas: Canvas, look: Look) -> None:
        draw_panel(canvas, self.rect, panels.BOX)
        room, style = self.rect.inflate(-380, -12), Style(38, theme.GOLD, theme.HEAVY, "centre")
        width = write(canvas, self.words, room, style).width
        for side in (-1, 1):
            canvas.show(trophy_star(True), (room.centerx + side * (width / 2 + 50), room.centery))


@dataclass(kw_only=True)
class TextButton(Button):
    """It looks like a field, and opens a sheet to type in."""

    is_written: bool
    skin: panels.Skin = panels.FIELD

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        style = Style(
            28,
            ink if self.is_written else theme.MUTED,
            theme.EXTRABOLD if self.is_written else theme.SEMIBOLD,
        )
        write(canvas, self.label, part(rect, 24, 4, -80, -4), style)
        canvas.show(glyph("pencil", theme.TEAL), (rect.right - 42, rect.centery), 1.2)


class PuzzleSheet(Sheet):
    """The words are kept in the draft, so that they outlive this sheet."""

    size = 1700, 1140

    def __init__(self, editor: Editor, setup: Setup, client: Client) -> None:
        super().__init__(editor.app)
        self._editor, self._client = editor, client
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
        proposal, below_goal = proposals[self._chosen], part(self.body, 0, GOAL_HEIGHT + 24, 0, -116)
        right, wrong = columns(part(below_goal, 0, 0, 0, CARD_HEIGHT), 2, 24)
        texts = zip(
            proposal.words, rows(part(below_goal, 0, CARD_HEIGHT + 32, 0, 0), MOST_TEXTS, 14), strict=False
        )
        return [
            *self._goal(proposals, part(self.body, 0, 0, 0, GOAL_HEIGHT)),
            *self._card("solution", proposal.solution, right),
            *self._card("tempting", proposal.tempting, wrong),
            *(widget for key, row in texts for widget in self._text(key, proposal, row)),
            *self._ways_on(proposal),
        ]

    def _goal(self, proposals: list[Proposal], rect: FRect) -> list[Widget]:
        def step(by: int) -> None:
            self._chosen = (self._chosen + by) % len(proposals)

        plaque = Plaque("goal", rect, words=self.app.words.say(proposals[self._chosen].task))
        arrows = [
            Button("goal:less", part(rect, 16, 14, 72, 72), partial(step, -1), sign="previous"),
            Button("goal:more", part(rect, -88, 14, 72, 72), partial(step, 1), sign="next"),
        ]
        return [plaque, *(arrows if len(proposals) > 1 else ())]

    def _card(self, key: str, advice: Advice | None, rect: FRect) -> list[Widget]:
        say, client = self._editor.say, self._client
        if advice is None:
            return [Caption(key, rect.inflate(-48, 0), words=say("puzzle.no_trap"), style=REMARK)]
        card = MoveCard(
            key,
            rect,
            label=say(f"puzzle.{key}_label"),
            words=move_in_words(advice.deeds, self.app.words),
            pictures=pictures_of(client, client.view, advice.plan),
            is_wrong=key == "tempting",
        )

        def show() -> None:
            self.app.push(MoveScene(self.app, client, advice, card))

        corner = part(rect, -76, 12, 62, 62)
        return [card, Button(f"{key}:show", corner, show, sign="eye", tip=say("puzzle.show"))]

    def _text(self, key: str, proposal: Proposal, row: FRect) -> list[Widget]:
        say = self._editor.say
        unsaid = {"title": self._editor.draft.name, "say": self.app.words.say(proposal.task)}
        text, room = self._words.get(key) or unsaid.get(key), part(row, LABEL_WIDTH, 0, 0, 0)
        return [
            Caption(
                f"{key}:label",
                part(row, 0, 0, LABEL_WIDTH - 16, 0),
                words=say(f"puzzle.{key}_label"),
                style=LABEL,
            ),
            TextButton(
                key,
                room,
                partial(self._type, key),
                label=text or say("puzzle.optional"),
                is_written=bool(text),
            ),
        ]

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
