"""A position as a draft, and as a file of its own."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field, field_validator

from game import catalog
from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS
from game.core.errors import BadInput
from game.core.problems import Problem
from game.core.setup import Setup
from game.editing import boxes
from game.editing.drafts import Draft
from game.editing.editing import Data
from game.files.documents import Document, Model
from game.files.gathering import gathering
from game.files.shapes import Vocabulary, tidied, unless_blank
from game.files.versions import heading, upgraded
from game.files.yaml_files import read_yaml
from game.play.match import Match
from game.storage import component_sets

FORMAT = "megawatt-position"
MOST_EASINGS = 60


class PositionFile(Model):
    game: Vocabulary
    name: Annotated[str | None, BeforeValidator(tidied)] = None
    players: Annotated[int, Field(strict=True, ge=FEWEST_PLAYERS, le=MOST_PLAYERS)] = FEWEST_PLAYERS
    components: Data = {}
    rules: dict[Vocabulary, Any] = {}
    position: Data = {}

    _game_is_known = field_validator("game")(catalog.known)


class Checked(NamedTuple):
    setup: Setup  # of all that the rules allow of it
    problems: tuple[Problem, ...]


def new(game: str, name: str, components: Model | None = None) -> Draft:
    box = boxes.of_components(game, components) if components else {}
    return _draft(PositionFile(game=game, name=name, components=box))


def of_match(match: Match, name: str) -> Draft:
    """As the turn in which it stands began. It holds nothing that was hidden."""
    steps = match.steps[:-1] if match.is_over else match.steps
    start = max((number for number, step in enumerate(steps, 1) if step.ends_turn), default=0)
    setup, state = match.setup, match.until(start).state
    draft = new(setup.game, name, setup.components)
    position = catalog.find(setup.game).describe(state, setup.components)
    fields = {"players": setup.players, "rules": dict(setup.rules), "position": position}
    return Draft(setup.game, "position", draft.data | fields)


def read(path: Path) -> tuple[Draft, Document]:
    """Its pieces may be wrong, but its box and the form of its position must be right."""
    with gathering():
        document = upgraded(read_yaml(path), FORMAT, ()).respelled(PositionFile)
        file = document.validate(PositionFile)
        box = _box_in(document, file.game)
        try:
            position = catalog.find(file.game).editing.spelled(file.position, box)
        except BadInput as error:
            raise BadInput(*placed(error.problems, document)) from None
    name = unless_blank(file.name) or path.stem
    return _draft(file.model_copy(update={"name": name, "position": position}), path), document


def placed(problems: tuple[Problem, ...], document: Document) -> list[Problem]:
    return [document.problem(problem.path, problem.phrase) for problem in problems]


def _draft(file: PositionFile, origin: Path | None = None) -> Draft:
    return Draft(file.game, "position", file.model_dump(exclude={"game"}), origin)


def file_of(draft: Draft) -> Data:
    return heading(FORMAT, ()) | {"game": draft.game, "name": draft.name} | table_of(draft)


def table_of(draft: Draft) -> Data:
    """The keys that a lesson has too."""
    data = draft.data
    players = {} if data["players"] == FEWEST_PLAYERS else {"players": data["players"]}
    given = {key: data[key] for key in ("components", "rules") if data[key]}
    return players | given | {"position": data["position"]}


def box_of(draft: Draft) -> Model:
    return _box_in(Document(draft.data), draft.game)


def _box_in(document: Document, game: str) -> Model:
    has_its_own = document.data.get("components")
    return component_sets.within(document, game) if has_its_own else catalog.shipped_components(game)


def checked(draft: Draft, box: Model) -> Checked:
    """What is refused is taken away, bit by bit, until there is a table to show."""
    data, problems = draft.data, None
    setup = catalog.prepare(draft.game, data["players"], 0, rules=data["rules"], components=box)
    position, editing = data["position"], catalog.find(draft.game).editing
    for _ in range(MOST_EASINGS):
        try:
            catalog.start(tried := replace(setup, position=position))
            return Checked(tried, problems or ())
        except BadInput as error:
            problems, before = problems or error.problems, position
            for problem in error.problems:
                with suppress(LookupError):
                    position = editing.eased(position, problem.path[1:])
            if position == before:
                break
    return Checked(replace(setup, position={}, rules={}), problems or ())
