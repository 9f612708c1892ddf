"""The files of rated puzzles, and the proof that `check` makes of each."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from data import FOLDER
from game import catalog
from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS
from game.core.errors import BadInput
from game.core.problems import fault, not_known
from game.core.setup import Setup
from game.core.words import Phrase
from game.files.documents import Document, Model
from game.files.gathering import gathering
from game.files.names import yaml_files
from game.files.shapes import Vocabulary
from game.files.versions import upgraded
from game.files.yaml_files import read_yaml
from game.lessons.script import Count
from game.puzzles import proof

FORMAT = "megawatt-puzzles"
SHIPPED = FOLDER / "puzzles"
MOST_IN_A_FILE = 100


class RatedPuzzle(Model):
    """One puzzle: gain `goal` of its `aim` in this turn."""

    id: Count
    rating: Count
    theme: Vocabulary
    aim: Vocabulary = "points"
    goal: Count
    solution: Annotated[list[str], Field(min_length=1)]
    tempting: str
    players: Annotated[int, Field(strict=True, ge=FEWEST_PLAYERS, le=MOST_PLAYERS)] = FEWEST_PLAYERS
    position: dict[str, Any]

    def setup(self, game: str) -> Setup:
        return catalog.prepare(game, self.players, 0, position=self.position)


class PuzzleFile(Model):
    """A file of puzzles."""

    game: Vocabulary
    puzzles: Annotated[list[RatedPuzzle], Field(min_length=1, max_length=MOST_IN_A_FILE)]

    _game_is_known = field_validator("game")(catalog.known)

    @model_validator(mode="after")
    def _has_no_id_twice(self) -> Self:
        ids = [puzzle.id for puzzle in self.puzzles]
        if repeated := next((each for each in ids if ids.count(each) > 1), None):
            raise BadInput(fault("puzzles.same_id", id=repeated))
        return self


def _read(path: Path) -> tuple[PuzzleFile, Document]:
    with gathering():
        document = upgraded(read_yaml(path), FORMAT, ()).respelled(PuzzleFile)
        return document.validate(PuzzleFile), document


@cache
def puzzles_in(path: Path) -> tuple[RatedPuzzle, ...]:
    return tuple(_read(path)[0].puzzles)


@cache
def shipped(game: str) -> tuple[RatedPuzzle, ...]:
    """The easiest first."""
    puzzles = (puzzle for path in yaml_files(SHIPPED / game) for puzzle in puzzles_in(path))
    return tuple(sorted(puzzles, key=lambda puzzle: (puzzle.rating, puzzle.id)))


def find(game: str, puzzle_id: int) -> RatedPuzzle | None:
    return next((puzzle for puzzle in shipped(game) if puzzle.id == puzzle_id), None)


def prove(path: Path) -> PuzzleFile:
    """Raises BadInput with the flaw of each puzzle that has one."""
    file, document = _read(path)
    with gathering():
        for number, puzzle in enumerate(file.puzzles):
            try:
                if flaw := flaw_of(file.game, puzzle):
                    document.report(("puzzles", number), flaw)
            except BadInput as error:
                for problem in error.problems:
                    document.report(("puzzles", number, *problem.path), problem.phrase)
    return file


def flaw_of(game: str, puzzle: RatedPuzzle) -> Phrase | None:
    """BadInput if its position or its moves cannot be read."""
    puzzling = catalog.find(game).puzzling
    if puzzle.aim not in puzzling.aims:
        return not_known("aim", puzzle.aim, puzzling.aims)
    if puzzle.theme not in puzzling.themes:
        return not_known("theme", puzzle.theme, puzzling.themes)
    aim, start = puzzling.aims[puzzle.aim], catalog.start(puzzle.setup(game))
    tempting, *solution = map(start.parse, (puzzle.tempting, *puzzle.solution))
    if proof.played(aim, start, solution)[0] != puzzle.goal:
        return fault("lesson.unsolved")
    found = proof.TurnSearch(aim, start).run()
    if found.best.gain > puzzle.goal:
        return fault("puzzles.beaten", moves="; ".join(map(str, found.best.moves)), gain=found.best.gain)
    return proof.flaw(aim, start, found, tempting)
