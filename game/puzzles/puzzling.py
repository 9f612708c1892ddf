"""What a game tells the puzzles about itself."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.events import Event


class Aim(NamedTuple):
    """What a puzzle asks for the most of."""

    least: int  # that is worth asking for
    event: type[Event] | None = None  # to be counted; or else it is points


@dataclass(frozen=True)
class Puzzling:
    """Each function takes a state first. Aims and themes have their words in `<game>_solo.yaml`."""

    aims: Mapping[str, Aim]
    themes: Sequence[str]
    theme: Callable[[Any, str, Sequence[Event]], str]  # of a solution, by its aim and its events
    tempting: Callable[[Any], Hashable | None]  # the action that a hasty player would begin with
    moves: Callable[[Any], Sequence[Hashable]]  # the legal actions, less any that cannot help in this turn
    likely_moves: Callable[[Any], Sequence[Hashable]]  # far fewer, for the miner's first look
    # Equal for two states of one turn that go on alike. Without it, no two are taken to.
    moment: Callable[[Any], Hashable] | None = None
    is_plain: Callable[[Any], bool] = lambda state: False  # whether there is hardly anywhere else to look
