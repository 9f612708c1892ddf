"""States, views and events as plain data, which `json.dumps` takes, and back.

A state's data is private. A view's and an event's are part of the network protocol, and change only with it.
Equal things give equal data. What is stored is every field that a dataclass's `__init__` takes, so a new one
cannot be forgotten, and what can be worked out from the others is declared with `init=False`.
"""

import json
from collections.abc import Callable, Container, Mapping
from dataclasses import fields
from functools import cache, lru_cache
from operator import attrgetter
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from pydantic import AfterValidator, BeforeValidator, create_model

from game import catalog
from game import events as shared_events
from game.core.errors import BadInput, quoted, unknown
from game.core.game import Packed
from game.core.state import State
from game.core.view import View
from game.events import Event
from game.files.documents import Document, Model

Data = dict[str, Any]


def state_to_data(state: State[Any]) -> Data:
    """With all of its secrets."""
    return {"game": state.game, "state": _state_layout(state.game).dump(state)}


def state_from_data(data: object) -> State[Any]:
    """A state that plays on exactly as the first would. BadInput for anything but `state_to_data`'s."""
    stored = Document(data, "state").validate(_StoredState)
    return _rebuilt(stored, is_masked=False)


def view_to_data(view: View[Any], *, is_brief: bool = False) -> Data:
    """It holds what the view holds and no more, so no secret. A brief one lacks the components and rules."""
    state = _state_layout(view.game, is_brief).dump(view._state)
    return {"game": view.game, "state": state, "seat": view.seat}


def view_from_data(data: object, earlier: View[Any] | None = None) -> View[Any]:
    """A brief view is read with an `earlier` one of the same match, which has what it lacks."""
    stored = Document(data, "view").validate(_StoredView)
    masked = _rebuilt(stored, is_masked=True, earlier=earlier._state if earlier else None)
    if stored.seat not in (None, *range(masked.players)):
        raise BadInput(f"view: there is no seat {stored.seat} in a game of {masked.players} players")
    return catalog.find(stored.game).plain.view(masked, stored.seat)


def event_to_data(event: Event) -> Data:
    """All of it: pass `event.seen_by(seat)` for what a seat may know."""
    kind: type = type(event)
    return {"event": kind.__name__, **_event_layout(kind).dump(event)}


def event_from_data(game: str, data: object) -> Event:
    if not isinstance(data, dict):
        raise BadInput(f"event: found {quoted(data)}, but expected keys with values")
    values, kinds = dict(data), _event_kinds(catalog.known(game))
    if not isinstance(name := values.pop("event", None), str) or name not in kinds:
        raise unknown("event", name, kinds)
    event: Event = kinds[name](**_event_layout(kinds[name]).load(values, "event"))
    return event


class _StoredState(Model):
    game: str
    state: Data


class _StoredView(_StoredState):
    seat: int | None


def _rebuilt(stored: _StoredState, *, is_masked: bool, earlier: State[Any] | None = None) -> State[Any]:
    form = catalog.find(stored.game).plain
    values = _state_layout(stored.game, earlier is not None).load(stored.state, "state")
    if earlier:
        if earlier.game != stored.game:
            raise BadInput(f"view: it is not of {earlier.game}")
        values |= {name: getattr(earlier, name) for name in _fixed_fields(form.state)}
    return form.rebuild(values, is_masked)


def _fixed_fields(kind: Any) -> list[str]:
    """Those that hold a model, which never changes during a game."""
    return [f.name for f in fields(kind) if isinstance(f.type, type) and issubclass(f.type, Model)]


class _Layout(NamedTuple):
    """How one dataclass is stored: a model of its fields, and how to get each from an instance."""

    model: type[Model]
    getters: Mapping[str, Callable[[Any], Any]]

    def dump(self, thing: object) -> Data:
        values = {name: get(thing) for name, get in self.getters.items()}
        return self.model.model_construct(**values).model_dump(mode="json", by_alias=True)

    def load(self, data: Data, source: str) -> Data:
        return dict(Document(data, source).validate(self.model))


def _layout(kind: Any, packed: Mapping[str, Packed], left_out: Container[str] = ()) -> _Layout:
    stored = [f for f in fields(kind) if f.init and f.name not in left_out]
    parts = {f.name: packed.get(f.name) or _as_declared(f.name, f.type) for f in stored}
    shapes: Data = {name: (part.shape, ...) for name, part in parts.items()}
    model = create_model(kind.__name__, __base__=Model, **shapes)
    return _Layout(model, {name: part.get for name, part in parts.items()})


def _as_declared(name: str, shape: Any) -> Packed:
    get = attrgetter(name)
    if get_origin(shape) is dict:
        # As pairs, since a key may be a cell, and the order of the keys is that of the legal actions.
        pairs: Any = list[tuple[get_args(shape)]]  # type: ignore[misc]
        return Packed(Annotated[pairs, AfterValidator(dict)], lambda thing: list(get(thing).items()))
    if isinstance(shape, type) and issubclass(shape, Model):
        return Packed(Annotated[shape, BeforeValidator(lambda data: _box(shape, _as_text(data)))], get)
    return Packed(shape, get)


def _as_text(data: object) -> str:
    try:
        return json.dumps(data)
    except (TypeError, RecursionError):
        raise BadInput("it is not plain data") from None


@lru_cache(maxsize=8)
def _box(model: type[Model], text: str) -> Model:
    """Every state of a game brings the same components, and reading them takes longer than all the rest."""
    return model.model_validate(json.loads(text))


@cache
def _state_layout(game: str, is_brief: bool = False) -> _Layout:
    form = catalog.find(game).plain
    return _layout(form.state, form.packed, _fixed_fields(form.state) if is_brief else ())


@cache
def _event_layout(kind: type) -> _Layout:
    return _layout(kind, {})


@cache
def _event_kinds(game: str) -> dict[str, type]:
    named = vars(shared_events) | vars(catalog.find(game).plain.events)
    kinds = {name: kind for name, kind in named.items() if isinstance(kind, type) and issubclass(kind, Event)}
    return {name: kind for name, kind in kinds.items() if kind is not Event and not name.startswith("_")}
