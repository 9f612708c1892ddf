"""Plain data that remembers where each of its parts was written."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from game.errors import BadInput, quoted

Trail = tuple[str | int, ...]  # the keys and indexes that lead to a value


class Model(BaseModel):
    """The base of everything that is validated: unknown keys are mistakes."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Document:
    data: Any
    source: str
    places: Mapping[Trail, str] = field(default_factory=dict)

    def validate(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            first = error.errors(include_url=False)[0]
            raise self.error(first["loc"], _complaint(first)) from None

    def error(self, trail: Trail, complaint: str) -> BadInput:
        known = (trail[:length] for length in range(len(trail), -1, -1))
        place = next((self.places[part] for part in known if part in self.places), self.source)
        keys = ".".join(str(key) for key in trail if key != "[key]")
        return BadInput(": ".join(part for part in (place, keys, complaint) if part))


def joined(documents: Iterable[Document], source: str) -> Document:
    """Several files' top-level keys as one mapping."""
    data: dict[str, Any] = {}
    places: dict[Trail, str] = {}
    for document in documents:
        if not isinstance(document.data, dict):
            raise document.error((), f"found {quoted(document.data)}, but expected keys with values")
        data |= document.data
        places |= {trail: place for trail, place in document.places.items() if trail}
    return Document(data, source, places)


def _complaint(error: ErrorDetails) -> str:
    match error["type"]:
        case "value_error":
            return str(error["ctx"]["error"])
        case "missing":
            return "this is required, but missing"
        case "extra_forbidden":
            return "this key is not known"
    return f"found {quoted(error['input'])}, but {error['msg'].removeprefix('Input ')}"
