"""Words in the player's language. The rules give keys and values; `data/languages` says them.

A key's first part names its file: `eletrika.reason.occupied` is `reason: occupied:` in `eletrika.yaml`.
An entry with `one:` and `other:` forms is chosen by the value called `count`.
If `name` is the unnamed player, "You", a twin of the entry in its file's `to_you:` section is said instead.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from data import FOLDER

LANGUAGES = {"en": "English", "pt-BR": "Português"}


@dataclass(frozen=True, init=False)
class Phrase:
    """Something to say. A value may be another phrase; `str()` says it all in English."""

    key: str
    values: Mapping[str, object]

    def __init__(self, key: str, /, **values: object) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "values", values)

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return Words("en").say(self)


class Words:
    def __init__(self, language: str) -> None:
        spellings = {known.lower(): known for known in LANGUAGES} | {"pt": "pt-BR"}
        if (spelling := language.lower().replace("_", "-")) not in spellings:
            from game.core.errors import unknown  # which is made of phrases

            raise unknown("language", language, LANGUAGES)
        self.language = spellings[spelling]

    def __call__(self, key: str, /, **values: object) -> str:
        file, _, rest = key.partition(".")
        known = entries(self.language, file)
        if (addressed := f"{file}.to_you.{rest}") in known and is_you(values["name"]):
            key = addressed
        if key not in known:
            key += ".one" if values.get("count") == 1 else ".other"
        said = {
            name: self.say(value) if isinstance(value, Phrase) else value for name, value in values.items()
        }
        return known[key].format_map(said)

    def say(self, phrase: Phrase) -> str:
        return self(phrase.key, **phrase.values)


def is_you(name: object) -> bool:
    """Whether this is what a player with no name is called, in any language: a game may outlast one."""
    return any(name == entries(language, "match")["match.you"] for language in LANGUAGES)


@cache
def entries(language: str, file: str) -> dict[str, str]:
    # The reader says what is wrong in phrases, so it cannot be imported before they are defined.
    from game.files.documents import leaves
    from game.files.yaml_files import read_texts

    phrases = read_texts(FOLDER / "languages" / language / f"{file}.yaml")
    return {".".join(map(str, trail)): text for trail, text in leaves(phrases, (file,))}
