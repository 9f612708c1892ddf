"""A game's course: its lessons in order, the coached game that closes them, and its puzzles."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import catalog
from game.bots import USUAL_RIVAL
from game.lessons.course import Chapter, Course, Flawed
from game.lessons.script import HARDEST, Said, spoken
from game.play import seating
from game.play.match import Match
from game.play.seats import COLOURS, Seat
from game.storage.progress import Mark
from scenes.app.app import App
from scenes.app.problem_sheet import ProblemSheet, summary
from scenes.learn.classroom import Visit
from scenes.learn.hub import Hub
from scenes.learn.lesson import LessonScene
from scenes.learn.puzzle import PuzzleScene
from scenes.learn.rows import Row
from scenes.play.play import PlayScene
from scenes.ui.boxes import around, part, rows
from scenes.ui.widgets import Widget, pager
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Stress, Style, write

ROWS_A_PAGE = {"lessons": 8, "puzzles": 10}
FEWEST_ROWS = 7  # a short list keeps rows of the usual height


class CourseScene(Hub):
    page = "course"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self.course = Course(game)
        self._pages = dict.fromkeys(ROWS_A_PAGE, 0)

    # Opening things.

    def open(self, chapter: Chapter) -> None:
        puzzle = chapter.lesson.script.puzzle
        number = (self.course.puzzles if puzzle else self.course.lessons).index(chapter) + 1
        onward = ("next_puzzle" if puzzle else "next_lesson") if self.course.following(chapter) else "go_on"
        visit = Visit(chapter, number, self.progress, partial(self._go_on, chapter), f"learn.button.{onward}")
        self.app.push(PuzzleScene(self.app, visit, puzzle) if puzzle else LessonScene(self.app, visit))

    def _go_on(self, finished: Chapter) -> None:
        self.app.stack[-1].leave()
        if following := self.course.following(finished):
            self.open(following)

    def _play_coached(self) -> None:
        game = self.course.game
        seats = [
            Seat(name=self.progress.file.name, colour=COLOURS[0]),
            Seat(name="", colour=COLOURS[1], bot=USUAL_RIVAL),
        ]
        shortened = catalog.find(game).short_game(catalog.shipped_components(game))
        setup = catalog.prepare(game, len(seats), **shortened)
        self.progress.note_coached(self.course.closing_game, setup.seed)
        scene = PlayScene(self.app, Match(setup, seating.seated(seats, 0, self.app.words)))
        self.app.push(scene)
        self.app.tell(self.app.words(f"{game}_table.short_game"), around(scene.model.anchors.centre, (1, 1)))

    # Layout.

    def _shelf(self, name: str) -> FRect:
        return (
            part(self.stage, 556, 48, 760, -48) if name == "lessons" else part(self.stage, 1344, 48, -48, -48)
        )

    def page_widgets(self) -> list[Widget]:
        words, lessons, puzzles = self.app.words, self._lesson_rows(), self._puzzle_rows()
        following = next((row for row in (*lessons, *puzzles) if not row.is_done), None)
        widgets: list[Widget] = []
        if following:
            following.tag = "" if following.bolts[1] else words("learn.course.up_next")
            widgets.append(self._continue_button(following))
        widgets += self._listed("lessons", [*lessons, *map(self._flawed_row, self.course.flawed)])
        return [*widgets, *self._listed("puzzles", puzzles)]

    def _continue_button(self, row: Row) -> Widget:
        assert row.press
        has_begun = any(self.progress[key] != Mark() for key in self._keys("lessons"))
        label = self.app.words("learn.course.continue" if has_begun else "learn.course.start")
        return self.main_button(row.press, label, row.title)

    def _listed(self, name: str, entries: list[Row]) -> list[Widget]:
        size, shelf, page = ROWS_A_PAGE[name], self._shelf(name), self._pages[name]
        shown = entries[page * size :][:size]
        places = rows(part(shelf, 20, 88, -20, -22), max(FEWEST_ROWS, min(size, len(entries))), 14)
        for row, place in zip(shown, places, strict=False):
            row.rect = place
        turn_to, pages = partial(self._pages.__setitem__, name), -(-len(entries) // size)
        buttons = pager(part(shelf, -270, 22, 250, 44), page, pages, turn_to, self.app.words, theme.CREAM)
        for button in buttons:
            button.key = f"{name}:{button.key}"
        return [*shown, *buttons]

    # Rows.

    def _say(self, said: Said | None) -> str:
        return spoken(said, self.app.words.language) if said else ""

    def _row(self, key: str, press: Callable[[], object], title: str, note: str, number: int = 0) -> Row:
        return Row(
            key, FRect(), press, title=title, note=note, number=number, is_done=self.progress[key].done
        )

    def _lesson_rows(self) -> list[Row]:
        words, entries = self.app.words, []
        for number, chapter in enumerate(self.course.lessons, 1):
            script, step = chapter.lesson.script, self.progress[chapter.key].step
            note = self._say(script.about)
            if step:
                note = words("learn.course.left_at", step=step + 1, steps=len(script.steps))
            press = partial(self.open, chapter)
            entries.append(self._row(chapter.key, press, self._say(script.title), note, number))
        title, note = words("learn.course.coached"), words("learn.course.coached_note")
        closing = self._row(self.course.closing_game, self._play_coached, title, note)
        closing.sign = "crown"
        return [*entries, closing]

    def _puzzle_rows(self) -> list[Row]:
        entries = []
        for number, chapter in enumerate(self.course.puzzles, 1):
            script = chapter.lesson.script
            assert script.puzzle
            level = self.app.words(f"learn.difficulty.{script.puzzle.difficulty}")
            row = self._row(chapter.key, partial(self.open, chapter), self._say(script.title), level, number)
            row.bolts, row.tip = (script.puzzle.difficulty, HARDEST), self._say(script.puzzle.say)
            entries.append(row)
        return entries

    def _flawed_row(self, flawed: Flawed) -> Row:
        opens = all(problem.is_warning for problem in flawed.problems)

        def explain() -> None:
            self.app.push(
                ProblemSheet(
                    self.app, "problems.sheet.warnings" if opens else "learn.broken", flawed.problems
                )
            )

        name, cause = flawed.path.name, summary(flawed.problems, self.app.words)
        row = self._row(f"broken:{name}", explain, name, cause)
        row.sign, row.badge = "warning", panels.TEAL if opens else panels.RED
        return row

    def _keys(self, name: str) -> list[str]:
        if name == "puzzles":
            return [chapter.key for chapter in self.course.puzzles]
        return [*(chapter.key for chapter in self.course.lessons), self.course.closing_game]

    # Drawing.

    def draw_page(self, canvas: Canvas) -> None:
        for name in ROWS_A_PAGE:
            shelf, keys = self._shelf(name), self._keys(name)
            count = self.app.words(
                "learn.course.done", done=sum(self.progress[key].done for key in keys), count=len(keys)
            )
            title = self.app.words(f"learn.course.{name}"), Stress(f"  {count}", theme.GOLD)
            draw_panel(canvas, shelf, panels.DARK)
            is_paged = len(keys) > ROWS_A_PAGE[name]
            write(
                canvas,
                title,
                part(shelf, 28, 16, -280 if is_paged else -28, 58),
                Style(theme.HEADING, theme.CREAM, theme.HEAVY),
            )
