"""Plain data that remembers where each of its parts was written."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from game.core.errors import BadInput
from game.core.problems import MOST_PROBLEMS, Problem, Trail, described, fault, quoted
from game.core.words import Phrase
from game.files import shapes
from game.files.complaints import complaints
from game.files.gathering import carrying_on, report
from game.files.ids import Spellings


class Model(BaseModel):
    """The base of everything that is validated: unknown keys are mistakes."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


M = TypeVar("M", bound=Model)


class Place(NamedTuple):
    file: str
    line: int | None = None


@dataclass(frozen=True)
class Document:
    """A file's data, with the line of each value, so that whoever finds a mistake in it can say where.

    `read_yaml` and `read_json` make one, and `validate` turns it into a model. A caller's argument is a
    document too, with no lines: `Document(data, root=("position",))`. Lists and mappings are not copied.
    """

    data: Any
    file: str = ""
    places: Mapping[Trail, Place] = field(default_factory=dict)  # by whole trails, in lower case
    root: Trail = ()  # what leads to `data`, if it is a part of something larger

    def validate(self, model: type[M], ids: Spellings | None = None) -> M:
        """Raises BadInput with every value that the model refuses. Each `Id` gets the spelling of `ids`."""
        try:
            return model.model_validate(self.data, context=ids)
        except ValidationError as error:
            found = islice(complaints(error, model), MOST_PROBLEMS + 1)
            problems = [self.problem(self._first_written(suspects), phrase) for suspects, phrase in found]
            raise BadInput(*problems) from None

    def validate_in_any_case(self, model: type[M], ids: Spellings) -> M:
        """Respelling is slow, and a deal or a position that a program made needs none."""
        with suppress(ValidationError):
            return model.model_validate(self.data, context=ids)
        return self.respelled(model).validate(model, ids)

    def respelled(self, model: type[Model]) -> Self:
        """With keys and vocabulary in the model's letter case, for a file that a person may have typed."""
        return replace(self, data=shapes.respelled(self.data, model))

    def mapping(self) -> dict[str, Any]:
        if not isinstance(self.data, dict):
            raise self.error((), fault("value.not_keys", found=described(self.data)))
        return self.data

    def part(self, key: str) -> Self:
        """The value at a top-level key, as a document of its own."""
        return replace(self, data=self.data[key], root=(*self.root, key))

    def place(self, trail: Trail) -> Place:
        """The file and line of a value, or of the nearest thing around it."""
        trail = self._whole(trail)
        known = (trail[:length] for length in range(len(trail), -1, -1))
        return next((self.places[part] for part in known if part in self.places), Place(self.file))

    def problem(self, trail: Trail, phrase: Phrase) -> Problem:
        return Problem(phrase, *self.place(trail), (*self.root, *trail))

    def error(self, trail: Trail, phrase: Phrase) -> BadInput:
        return BadInput(self.problem(trail, phrase))

    def report(self, trail: Trail, phrase: Phrase) -> None:
        """An error after which the reading can go on."""
        report(self.problem(trail, phrase))

    def _whole(self, trail: Trail) -> Trail:
        return tuple(shapes.folded(key) if isinstance(key, str) else key for key in (*self.root, *trail))

    def _first_written(self, suspects: list[Trail]) -> Trail:
        return next((trail for trail in suspects if self._whole(trail) in self.places), suspects[-1])


def joined(documents: Iterable[Document], file: str) -> Document:
    """Several files as one mapping. They may share a key such as `cards`, but no value is given twice."""
    whole = Document({}, file, places := dict[Trail, Place]())

    def add(target: dict[str, Any], data: dict[str, Any], trail: Trail, document: Document) -> None:
        spellings = {shapes.folded(key): key for key in target}
        for key, value in data.items():
            if (earlier := spellings.get(shapes.folded(key))) is None:
                target[key] = value
            elif isinstance(value, dict) and isinstance(target[earlier], dict):
                target[earlier] = dict(target[earlier])
                add(target[earlier], value, (*trail, key), document)
            else:
                first = whole.place((*trail, key))
                document.report((*trail, key), fault("key.in_two_files", file=first.file, line=first.line))

    for document in documents:
        with carrying_on():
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


def note_key(places: dict[Trail, Place], trail: Trail, key: str, place: Place) -> Trail:
    """Notes where a key is written, and returns its trail. A repeated key is reported."""
    inner = (*trail, shapes.folded(key))
    if inner in places:
        report(Problem(fault("key.repeated", key=quoted(key), line=places[inner].line), *place))
        for stale in [each for each in places if each[: len(inner)] == inner]:  # the later value is kept
            del places[stale]
    places[inner] = place
    return inner
