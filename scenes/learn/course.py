"""A game's two courses, with the coached game that closes the first, and its puzzles."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import catalog
from game.bots import USUAL_RIVAL
from game.lessons.course import Chapter, Course, Flawed
from game.lessons.goals import task_of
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
from scenes.learn.rows import PagedList, Row
from scenes.play.play import PlayScene
from scenes.ui.boxes import around, columns, part, rows
from scenes.ui.widgets import Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Stress, Style, write

ROWS_A_PAGE = {"lessons": 7, "judgement": 7, "puzzles": 10}
FEWEST_ROWS = 6  # a short list keeps rows of the usual height


class CourseScene(Hub):
    page = "course"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self.course = Course(game)
        self._lists = {name: PagedList(name) for name in ROWS_A_PAGE}

    # Opening things.

    def open(self, chapter: Chapter) -> None:
        puzzle = chapter.lesson.script.puzzle
        number = self.course.shelf_of(chapter.lesson).index(chapter) + 1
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
        shelves = columns(part(self.stage, 556, 48, -36, -48), len(ROWS_A_PAGE), 16)
        return shelves[list(ROWS_A_PAGE).index(name)]

    def page_widgets(self) -> list[Widget]:
        lessons = [*self._lesson_rows(self.course.lessons), self._closing_row()]
        judgement, puzzles = self._lesson_rows(self.course.judgement), self._puzzle_rows()
        following = next((row for row in (*lessons, *judgement, *puzzles) if not row.is_done), None)
        widgets: list[Widget] = []
        if following:
            following.is_next = True
            widgets.append(self._continue_button(following))
        widgets += self._listed("lessons", [*lessons, *map(self._flawed_row, self.course.flawed)])
        return [*widgets, *self._listed("judgement", judgement), *self._listed("puzzles", puzzles)]

    def _continue_button(self, row: Row) -> Widget:
        assert row.press
        lessons = self.course.lessons
        has_begun = any(self.progress[each.key] != Mark() or each.is_done(self.progress) for each in lessons)
        label = self.app.words("learn.course.continue" if has_begun else "learn.course.start")
        return self.main_button(row.press, label, row.title)

    def _listed(self, name: str, entries: list[Row]) -> list[Widget]:
        size = ROWS_A_PAGE[name]
        room = part(self._shelf(name), 14, 88, -14, -76 if len(entries) > size else -18)
        places = rows(room, max(FEWEST_ROWS, min(size, len(entries))), 12)
        return self._lists[name].widgets(entries, places, self.app.words)

    # Rows.

    def _say(self, said: Said | None) -> str:
        return spoken(said, self.app.words.language) if said else ""

    def _row(self, key: str, press: Callable[[], object], title: str, note: str, number: int = 0) -> Row:
        return Row(key, FRect(), press, title=title, note=note, number=number)

    def _chapter_row(self, chapter: Chapter, note: str, number: int) -> Row:
        row = self._row(
            chapter.key, partial(self.open, chapter), self._say(chapter.lesson.script.title), note, number
        )
        row.is_done = chapter.is_done(self.progress)
        return row

    def _lesson_rows(self, chapters: list[Chapter]) -> list[Row]:
        words, entries = self.app.words, []
        for number, chapter in enumerate(chapters, 1):
            script, step = chapter.lesson.script, self.progress[chapter.key].step
            note = self._say(script.about)
            if step:
                note = words("learn.course.left_at", step=step + 1, steps=len(script.steps))
            entries.append(self._chapter_row(chapter, note, number))
        return entries

    def _closing_row(self) -> Row:
        words = self.app.words
        title, note = words("learn.course.coached"), words("learn.course.coached_note")
        closing = self._row(self.course.closing_game, self._play_coached, title, note)
        closing.sign, closing.is_done = "crown", self.progress[closing.key].done
        return closing

    def _puzzle_rows(self) -> list[Row]:
        entries = []
        for number, chapter in enumerate(self.course.puzzles, 1):
            script = chapter.lesson.script
            assert script.puzzle
            level = self.app.words(f"learn.difficulty.{script.puzzle.difficulty}")
            row = self._chapter_row(chapter, level, number)
            row.bolts = script.puzzle.difficulty, HARDEST
            row.tip = task_of(self.game, script.puzzle, self.app.words)
            entries.append(row)
        return entries

    def _flawed_row(self, flawed: Flawed) -> Row:
        opens = all(problem.is_warning for problem in flawed.problems)
        title = "problems.sheet.warnings" if opens else "learn.broken"

        def explain() -> None:
            self.app.push(ProblemSheet(self.app, title, flawed.problems))

        name, cause = flawed.path.name, summary(flawed.problems, self.app.words)
        row = self._row(f"broken:{name}", explain, name, cause)
        row.sign, row.badge = "warning", panels.TEAL if opens else panels.RED
        return row

    def _done(self, name: str) -> list[bool]:
        done = [chapter.is_done(self.progress) for chapter in getattr(self.course, name)]
        return [*done, self.progress[self.course.closing_game].done] if name == "lessons" else done

    # Drawing.

    def draw_page(self, canvas: Canvas) -> None:
        for name in ROWS_A_PAGE:
            shelf, done = self._shelf(name), self._done(name)
            count = self.app.words("learn.course.done", done=sum(done), count=len(done))
            title = self.app.words(f"learn.course.{name}"), Stress(f"  {count}", theme.GOLD)
            draw_panel(canvas, shelf, panels.DARK)
            write(canvas, title, part(shelf, 24, 16, -24, 58), Style(theme.HEADING, theme.CREAM, theme.HEAVY))
