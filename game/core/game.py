"""What a game gives the shared code: its entry in the catalog."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from game.coach.coaching import Coaching
from game.core.chance import Chance
from game.core.setup import Setup
from game.core.state import State
from game.core.view import View
from game.core.words import Phrase
from game.editing.editing import Editing
from game.files.documents import Model
from game.puzzles.puzzling import Puzzling

if TYPE_CHECKING:  # importing `game.bots` imports the catalog
    from game.bots.lines import Analyse, Outlook


class Bot(Protocol):
    def choose(self, view: Any) -> Any: ...


@dataclass(frozen=True)
class Maps:
    """How a game starts from a board that was drawn in an editor."""

    suffix: str
    read: Callable[[Path, Setup], Mapping[str, Any]]  # a position that suits the set-up, or BadInput
    write: Callable[[Path, Setup, Path | None], None]  # its terrain; with tilesets of its own in that folder
    landscapes: Path  # a folder of maps to offer at set-up, each named by the word `maps.<stem>.name`


class Packed(NamedTuple):
    """What is stored in place of a field that is mostly derived."""

    shape: Any  # its type, for pydantic
    get: Callable[[Any], Any]  # from the state


@dataclass(frozen=True)
class PlainForm:
    """What `game.plain` needs to turn a game's states, views and events into data and back."""

    state: type[State[Any]]  # a dataclass
    view: Callable[[Any, int | None], View[Any]]  # of a state that is masked already, and a seat
    events: ModuleType
    packed: Mapping[str, Packed]  # by field; the others are stored as they are declared
    # From the stored fields, and whether they may be a view's. BadInput if no game could be so.
    rebuild: Callable[[dict[str, Any], bool], State[Any]]


@dataclass(frozen=True)
class Game:
    """A game's entry in the catalog: all that shared code knows of it, so that none asks which game it has.

    `shuffle` and `start` raise BadInput for a set-up that is wrong.
    """

    components: type[Model]  # validates the YAML files of `data/<name>/`, joined
    # A deal as plain data: by that chance, or with None the one that the seed gives.
    shuffle: Callable[[Setup, Chance | None], Mapping[str, Any] | None]
    start: Callable[[Setup], State[Any]]
    describe: Callable[[Any, Any], dict[str, Any]]  # a state between turns, with its box, as a position
    plain: PlainForm
    # By level. Each takes `seed=` and `think=`.
    bots: Mapping[str, Callable[..., Bot]]
    bot_versions: Mapping[str, int]  # by level, for records; raise one whenever that level's play changes
    # These two think, as the bots do: they load NumPy, so the window leaves them to a `Job`.
    analyse: "Analyse"
    outlook: Callable[[Any], "Outlook"]  # of a state, with no search
    coaching: Coaching
    puzzling: Puzzling
    editing: Editing
    # From the shipped components to a set's, in a player's words.
    changes: Callable[[Any, Any], Iterable[Phrase]]
    maps: Maps | None = None
    places: Callable[[Any], Iterable[str]] | None = None  # of a view: the names that a lesson can point at
    parts: Sequence[str] = ()  # of the table, that a lesson can hide
    # Of the shipped components: the `rules` or `position` that shorten the game that closes the course.
    short_game: Callable[[Any], Mapping[str, Any]] = lambda components: {}
