"""What the player means by an input. Input functions give intents, and the table carries them out."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field

from pygame import FRect

from game.core.words import Phrase


class Intent:
    """A game adds its own kinds, and says in `Input.act` what they do."""


# Each is carried out before the next is asked for, so a generator sees what its last one did.
Intents = Iterable[Intent]
Act = Callable[[Intents], None]


@dataclass(frozen=True)
class Attempt(Intent):
    """Make an action, or be told beside a place why not."""

    action: Hashable
    beside: FRect | None = None


@dataclass(frozen=True)
class GoOn(Intent):
    """Make a further legal action as part of the last one, so that going back passes over it."""

    action: Hashable


@dataclass(frozen=True)
class Take(Intent):
    """Pick a thing up, or put it back if it is the one in the hand."""

    thing: Hashable
    home: FRect


@dataclass(frozen=True)
class Drop(Intent):
    """Let go of the thing in the hand, where the hand is."""


@dataclass(frozen=True)
class PutBack(Intent):
    """Let the thing in the hand glide home."""


@dataclass(frozen=True)
class Refuse(Intent):
    reason: Phrase
    beside: FRect | None = None


@dataclass(frozen=True)
class Tell(Intent):
    words: Phrase
    beside: FRect


@dataclass(frozen=True)
class Sound(Intent):
    name: str


@dataclass(frozen=True)
class ShowReference(Intent):
    """Open the reference card."""


@dataclass(frozen=True)
class Ask(Intent):
    """Put a question, whose words are under `key`, and go on only if the answer is yes."""

    key: str
    then: Intent
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Open(Intent):
    """Open one of the game's sheets, named by a plain value that `Parts.sheet` knows."""

    sheet: Hashable
