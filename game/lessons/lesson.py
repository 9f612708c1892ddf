"""A lesson or a puzzle that has been read from its file, with its boards laid out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from game import catalog
from game.bots import STAND_IN
from game.core.errors import BadInput
from game.core.problems import Problem, Trail, fault, quoted
from game.core.setup import Setup
from game.core.words import Words
from game.files.documents import Document, Model
from game.files.gathering import gathering, report
from game.files.ids import respelled_name, spellings_in
from game.files.versions import upgraded
from game.files.yaml_files import read_yaml
from game.lessons.script import FORMAT, MIGRATIONS, MOST_STEPS, Opening, Script
from game.play.match import Match
from game.play.seating import seated
from game.play.seats import COLOURS, Seat
from game.storage import component_sets

MOST_CHAPTERS = 20


class GameSettings(Protocol):
    """What a lesson and a challenge both say of their game."""

    @property
    def game(self) -> str: ...
    @property
    def players(self) -> int: ...
    @property
    def seed(self) -> int: ...
    @property
    def rules(self) -> Mapping[str, Any]: ...


@dataclass(frozen=True)
class Lesson:
    script: Script
    setups: Mapping[int, Setup]  # by the number of the step that starts from each, from 0
    document: Document
    follows: "Lesson | None" = None  # the chapter whose game it goes on with

    @property
    def opening(self) -> "Lesson":
        """The chapter in which its game began."""
        return self.follows.opening if self.follows else self

    def hidden_at(self, step: int) -> frozenset[str]:
        earlier = self.follows.hidden_at(MOST_STEPS) if self.follows else frozenset()
        shown = (part for each in self.script.steps[: step + 1] for part in each.show)
        return earlier.union(self.script.hide).difference(shown)

    def match(self, step: int, words: Words) -> Match:
        """The learner has the first colour from any seat. The rivals only ever follow the script."""
        players, learner = self.script.players, self.script.seat
        rival = words("learn.rival")
        seats = [
            Seat(
                name="" if not turn else rival if players == 2 else f"{rival} {turn}",
                colour=COLOURS[turn],
                bot=STAND_IN if turn else None,
            )
            for turn in range(players)
        ]
        return Match(self.setups[step], seated(seats, -learner % players, words))


def read_lesson(path: Path, later: int = 0) -> Lesson:
    """Whether it can be played through is for `vetting` to say. So many `later` chapters follow it."""
    with gathering():
        return lesson_from(read_yaml(path), path.parent, later)


def lesson_from(document: Document, folder: Path, later: int = 0) -> Lesson:
    with gathering():
        document = upgraded(document, FORMAT, MIGRATIONS).respelled(Script)
        if "puzzle" in document.data and "title" not in document.data:
            document = replace(document, data=document.data | {"title": Path(document.file).stem or "?"})
        script = document.validate(Script)
        if follows := _chapter_before(script, document, folder, later):
            inherited = {key: getattr(follows.script, key) for key in ("players", "seat", "seed", "rules")}
            script, box = script.model_copy(update=inherited), follows.opening.setups[0].components
        else:
            box = _box(script, document, folder)
        boards: list[tuple[int, Opening, Trail]] = [] if follows else [(0, script, ())]
        boards += [(n, step, ("steps", n)) for n, step in enumerate(script.steps) if step.sets_a_board]
        setups = {}
        for number, board, trail in boards:
            try:
                setups[number] = laid_out(board, script, folder, box)
            except BadInput as error:
                report(*(in_its_file(problem, document, trail) for problem in error.problems))
    return Lesson(_with_places_respelled(script, box), setups, document, follows)


def _chapter_before(script: Script, document: Document, folder: Path, later: int) -> Lesson | None:
    if script.follows is None:
        return None
    if later >= MOST_CHAPTERS:
        raise document.error(("follows",), fault("lesson.many_chapters", limit=MOST_CHAPTERS))
    chapter = read_lesson(folder / script.follows, later + 1)
    is_one_game = not any(step.sets_a_board or step.outcomes for step in chapter.script.steps)
    if chapter.script.game != script.game or chapter.script.puzzle or not is_one_game:
        raise document.error(("follows",), fault("lesson.not_a_chapter", found=quoted(script.follows)))
    return chapter


def _box(script: Script, document: Document, folder: Path) -> Model:
    if script.components is None:
        return catalog.shipped_components(script.game)
    if isinstance(script.components, dict):
        return component_sets.within(document, script.game)
    return component_sets.load(folder / script.components, script.game)


def _with_places_respelled(script: Script, box: Model) -> Script:
    ids = spellings_in(box)
    steps = [
        step.model_copy(update={"point": [respelled_name(place, ids) for place in step.point]})
        for step in script.steps
    ]
    return script.model_copy(update={"steps": steps})


def laid_out(board: Opening, script: GameSettings, folder: Path, box: Model | None = None) -> Setup:
    setup = catalog.prepare(
        script.game, script.players, script.seed, rules=script.rules, position=board.position, components=box
    )
    setup = setup if board.map is None else catalog.on_map(setup, folder / board.map)
    catalog.start(setup)
    return setup


def in_its_file(problem: Problem, document: Document, board: Trail) -> Problem:
    """A board's problem is in its map, in its position, or in the rules, which are for the whole lesson."""
    if problem.file or not problem.path:
        inner = replace(problem, is_warning=False).sentence
        return replace(document.problem((*board, "map"), inner), is_warning=problem.is_warning)
    return document.problem(
        problem.path if problem.path[0] == "rules" else board + problem.path, problem.phrase
    )
