"""Plain data that remembers where each of its parts was written."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import reduce
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from game.core.errors import LONGEST_QUOTE, BadInput, quoted
from game.files import shapes

Trail = tuple[str | int, ...]  # the keys and indexes that lead to a value

# Text that looks like a number or a truth, and what to say if one was expected.
AMBIGUOUS = {
    r"(?i)yes|no|on|off|y|n": "a bare yes, no, on or off is ambiguous: write true or false",
    r"[-+]?0[0-9]+": "a leading zero is ambiguous, since it can mean octal: leave it out",
    r"[0-9]+(:[0-9]+)+": "a colon is ambiguous, since it can mean base 60: write a plain number",
    r"-?[1-9][0-9]{0,8}": "a number takes no quotes",
}


class Model(BaseModel):
    """The base of everything that is validated: unknown keys are mistakes."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


M = TypeVar("M", bound=Model)


class Clash(BadInput):
    """For a model's validator: values that are wrong only together. The first key in the file is blamed."""

    def __init__(self, complaint: str, *keys: str) -> None:
        super().__init__(complaint)
        self.trails = [tuple(key.split(".")) for key in keys]


@dataclass(frozen=True)
class Document:
    data: Any
    source: str
    places: Mapping[Trail, str] = field(default_factory=dict)  # by trails in lower case

    def validate(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            errors = error.errors(include_url=False)
            # A misspelt key is also a missing one, and the misspelling is the cause.
            first = next((each for each in errors if each["type"] == "extra_forbidden"), errors[0])
            raise self.error(self._culprit(first), _complaint(first, model)) from None

    def respelled(self, model: type[Model]) -> Self:
        """With keys and vocabulary in the model's letter case, for a file that a person may have typed."""
        return replace(self, data=shapes.respelled(self.data, model))

    def mapping(self) -> dict[str, Any]:
        if not isinstance(self.data, dict):
            raise self.error((), f"found {described(self.data)}, but expected keys with values")
        return self.data

    def part(self, key: str) -> "Document":
        """The value at a top-level key, as a document of its own."""
        places = {trail[1:]: place for trail, place in self.places.items() if trail[:1] == (key,)}
        return Document(self.data[key], self.place((key,)), places)

    def place(self, trail: Trail) -> str:
        """The file and line of a value, or of the nearest thing around it."""
        trail = tuple(shapes.folded(key) if isinstance(key, str) else key for key in trail)
        known = (trail[:length] for length in range(len(trail), -1, -1))
        return next((self.places[part] for part in known if part in self.places), self.source)

    def error(self, trail: Trail, complaint: str) -> BadInput:
        keys = ".".join(_shown(str(key)) for key in trail if key != "[key]")
        return BadInput(": ".join(part for part in (self.place(trail), keys, complaint) if part))

    def _culprit(self, error: ErrorDetails) -> Trail:
        cause = error.get("ctx", {}).get("error")
        suspects = [(*error["loc"], *trail) for trail in cause.trails] if isinstance(cause, Clash) else []
        return next((trail for trail in suspects if trail in self.places), error["loc"])


def joined(documents: Iterable[Document], source: str) -> Document:
    """Several files as one mapping. They may share a key such as `cards`, but no value is given twice."""
    whole = Document({}, source, places := dict[Trail, str]())

    def add(target: dict[str, Any], data: dict[str, Any], trail: Trail, document: Document) -> None:
        spellings = {shapes.folded(key): key for key in target}
        for key, value in data.items():
            if (earlier := spellings.get(shapes.folded(key))) is None:
                target[key] = value
            elif isinstance(value, dict) and isinstance(target[earlier], dict):
                target[earlier] = dict(target[earlier])
                add(target[earlier], value, (*trail, key), document)
            else:
                raise document.error((*trail, key), f"this key is repeated from {whole.place((*trail, key))}")

    for document in documents:
        add(whole.data, document.mapping(), (), document)
        places |= {trail: place for trail, place in document.places.items() if trail}
    return whole


def leaves(value: Any, trail: Trail = ()) -> Iterator[tuple[Trail, Any]]:
    """All the values within nested mappings."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from leaves(inner, (*trail, key))
    else:
        yield trail, value


def blamed(error: BadInput) -> Trail:
    """What a game's complaint about its set-up is about. It begins like `position: seats.0.gizmos: `."""
    part, _, rest = str(error).partition(": ")
    keys = rest.partition(": ")[0].split(".")
    return part, *(int(key) if key.isdecimal() else key for key in keys)


def note_key(places: dict[Trail, str], trail: Trail, key: str, place: str) -> Trail:
    """Note where a key is written, and return its trail. A repeated key is refused."""
    trail = (*trail, shapes.folded(key))
    if trail in places:
        first = places[trail].rpartition(", ")[2]
        raise BadInput(f"{place}: the key {quoted(key)} is repeated from {first}; keep one of the two")
    places[trail] = place
    return trail


def described(value: object) -> str:
    """A file's value, for an error. Its author has never typed `None`."""
    return "nothing" if value is None else quoted(value)


def _shown(key: str) -> str:
    return key if key.isprintable() and len(key) <= LONGEST_QUOTE else quoted(key)


def _complaint(error: ErrorDetails, model: type[Model]) -> str:
    found = error["input"]
    match error["type"]:
        case "value_error":
            return str(error["ctx"]["error"])
        case "missing":
            return "this is required, but missing"
        case "extra_forbidden":
            *trail, key = error["loc"]
            return _unknown_key(str(key), list(shapes.keys_of(reduce(shapes.inside, trail, model))))
        case "too_long":
            return f"found {len(found):,} entries, but the limit is {error['ctx']['max_length']:,}"
        case "model_type" | "dict_type":
            return f"found {described(found)}, but expected keys with values"
        case "list_type" | "tuple_type":
            return f"found {described(found)}, but expected a list"
        case "string_type" if isinstance(found, int | float):
            return f"found {described(found)}, but expected text; put it in quotes"
    wanted = error["msg"].removeprefix("Input ").partition(", unable to parse")[0]
    complaint = f"found {described(found)}, but {wanted}"
    causes = (why for form, why in AMBIGUOUS.items() if isinstance(found, str) and re.fullmatch(form, found))
    return "; ".join([complaint, *causes])


def _unknown_key(key: str, known: list[str]) -> str:
    if nearest := get_close_matches(key[:LONGEST_QUOTE].lower(), known, n=1):
        return f"this key is not known (did you mean {nearest[0]!r}?)"
    return "this key is not known" + (f"; choose from {', '.join(known)}" if known else "")
