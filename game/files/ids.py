"""The ids of tiles and cards, which every file may write in any letter case."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ValidationInfo

Spellings = Mapping[str, str]  # each id as its box spells it, by its lower case


def spellings(ids: Iterable[str]) -> Spellings:
    return {each.lower(): each for each in ids}


def as_spelled(typed: str, ids: Collection[str]) -> str:
    """The id that is meant in any letter case, or else what was typed."""
    return typed if typed in ids else spellings(ids).get(typed.lower(), typed)


def spellings_in(box: BaseModel) -> Spellings:
    """For code that knows no game: the ids are the keys of a box's tables."""
    fields = (getattr(box, name) for name in type(box).model_fields)
    return spellings(key for table in fields if isinstance(table, dict) for key in table)


def respelled_name(name: str, ids: Spellings) -> str:
    """An action or a place, such as `File l1-01` or `card:l1-01`: a word, and then words and ids."""
    first, *rest = re.split(r"([ :])", " ".join(name.lower().split()), maxsplit=1)
    return first + re.sub(r"(?<=[ :])\S+", lambda word: ids.get(word[0], word[0]), "".join(rest))


def _as_in_the_box(name: str, info: ValidationInfo) -> str:
    ids: Spellings = info.context or {}
    return ids.get(name.strip().lower(), name)


Id = Annotated[str, AfterValidator(_as_in_the_box)]  # for `Document.validate(model, ids)`
