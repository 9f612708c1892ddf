"""What a lesson's file may say."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StrictBool, StrictInt, field_validator, model_validator

from game import catalog
from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS
from game.core.errors import BadInput
from game.core.problems import fault
from game.core.state import State
from game.files.complaints import Clash, refuse
from game.files.documents import Model
from game.files.shapes import Vocabulary, folded, in_english, tidied
from game.files.versions import Migration

FORMAT = "megawatt-lesson"
MIGRATIONS: tuple[Migration, ...] = ()
MOST_STEPS, MOST_LETTERS, MOST_TURNS, MOST_IN_A_RECAP = 40, 240, 5, 4
OF_THE_GAME = "position", "map", "components", "rules", "players", "seat", "seed"  # which a chapter inherits
EASIEST, HARDEST = 1, 3


def as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _as_translations(value: Any) -> Any:
    return {"en": value} if isinstance(value, str) else value


Line = Annotated[str, Field(min_length=1, max_length=MOST_LETTERS), BeforeValidator(tidied)]
Lines = Annotated[list[Line], BeforeValidator(as_list)]
Said = Annotated[dict[Literal["en", "pt-BR"], Line], Field(min_length=1), BeforeValidator(_as_translations)]
Count = Annotated[int, Field(strict=True, ge=1)]


def spoken(said: Said, language: str) -> str:
    """In that language, or else in the one that the author gave."""
    return next((text for code, text in said.items() if code == language), next(iter(said.values())))


def matching(actions: Iterable[Hashable], patterns: Iterable[str]) -> list[Hashable]:
    """The actions whose notation fits a pattern, those of the first pattern first."""
    notations = {action: folded(str(action)) for action in actions}
    found = (
        action
        for pattern in (
            " ".join(map(in_english, each.split())) for choice in patterns for each in choice.split("|")
        )
        for action, notation in notations.items()
        # A last * may also stand for nothing at all.
        if fnmatchcase(notation, pattern) or notation == pattern.removesuffix(" *")
    )
    return list(dict.fromkeys(found))


def fitting(state: State[Any], patterns: Sequence[str]) -> list[Hashable]:
    """The legal actions that fit. In a crowded position: those of the shortlist, and any written in full."""
    actions = list(state.shortlist())
    for pattern in patterns if state.is_crowded else ():
        with suppress(BadInput):
            action = state.parse(pattern)
            actions += [action] if state.why_not(action) is None else []
    return matching(actions, patterns)


def stands_alone(fields: Mapping[str, Any]) -> bool:
    """Whether a lesson's file names no other. Its keys must be in lower case."""
    steps = fields.get("steps")
    in_steps = (
        (folded(key) for step in steps if isinstance(step, dict) for key in step)
        if isinstance(steps, list)
        else ()
    )
    return {"map", "follows"}.isdisjoint([*fields, *in_steps]) and not isinstance(
        fields.get("components"), str
    )


class Goal(Model):
    """All that is given must hold. An event's name alone means one such event."""

    gain: Count | None = None
    events: dict[str, Count] = {}
    win: StrictBool = False

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, data: Any) -> Any:
        return {"events": {data: 1}} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _asks_for_something(self) -> Self:
        if not (self.gain or self.events or self.win):
            raise BadInput(fault("lesson.empty_goal"))
        return self


class Opening(Model):
    map: str | None = None
    position: dict[str, Any] | None = None

    @property
    def sets_a_board(self) -> bool:
        return self.map is not None or self.position is not None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.map is not None and self.position is not None:
            raise BadInput(fault("lesson.two_boards"))
        return self


class Outcome(Model):
    """What comes of one of a choice's moves."""

    after: Lines = []  # the moves of all seats
    say: Said
    best: StrictBool = False


class LessonStep(Opening):
    say: Said
    show: Lines = []
    point: Lines = []
    rival: Lines = []
    do: Lines = []
    until: Goal | None = None
    then: Lines | None = None
    task: StrictBool = False
    outcomes: list[Outcome] = []
    otherwise: Said | None = None

    @model_validator(mode="after")
    def _has_moves_for_its_goal(self) -> Self:
        if (self.until or self.task) and not self.do:
            raise BadInput(fault("lesson.until_without_do"))
        if self.outcomes and len(self.outcomes) != len(self.do):
            raise BadInput(fault("lesson.outcomes", found=len(self.outcomes), moves=len(self.do)))
        return self


class Puzzle(Model):
    """Words that are left out are made from the goal, and a solution is searched for."""

    difficulty: Annotated[int, Field(strict=True, ge=EASIEST, le=HARDEST)] = EASIEST
    say: Said | None = None
    goal: Goal
    turns: Annotated[Count, Field(le=MOST_TURNS)] = 1
    rival: list[Lines] = []  # a list of moves for each of the rivals' turns
    idea: Said | None = None
    solution: Lines = []
    solved: Said | None = None
    obvious: Lines = []
    trap: Said | None = None


class Script(Opening):
    game: Vocabulary
    title: Said
    about: Said | None = None
    course: Literal["rules", "play well"] = "rules"
    follows: str | None = None
    covers: Lines = []
    components: str | dict[str, Any] | None = None  # a set's folder, or the set itself
    hide: Lines = []
    then: Lines = []
    solved: Said | None = None
    recap: Annotated[list[Said], Field(max_length=MOST_IN_A_RECAP)] = []
    players: Annotated[int, Field(strict=True, ge=FEWEST_PLAYERS, le=MOST_PLAYERS)] = FEWEST_PLAYERS
    seat: Annotated[int, Field(strict=True, ge=0)] = 0
    seed: StrictInt = 0
    rules: dict[Vocabulary, Any] = {}
    steps: Annotated[list[LessonStep], Field(max_length=MOST_STEPS)] = []
    puzzle: Puzzle | None = None

    _game_is_known = field_validator("game")(catalog.known)

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        refuse(self._clashes())
        return self

    def _clashes(self) -> Iterator[Clash]:
        if bool(self.steps) == bool(self.puzzle):
            yield Clash(fault("lesson.steps_or_puzzle"), suspects=("puzzle", "steps"))
        if self.follows and (self.puzzle or {*OF_THE_GAME} & self.model_fields_set):
            yield Clash(fault("lesson.follows", keys=", ".join(OF_THE_GAME)), suspects=("follows",))
        if self.seat >= self.players:
            yield Clash(fault("seats.none", seat=self.seat, players=self.players), suspects=("seat",))
