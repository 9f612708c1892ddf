"""What a model expects at each place in its data, read from its annotations."""

from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin
from unicodedata import category, combining, normalize

from pydantic import BaseModel

from game.files.ids import Id

# Text from a fixed vocabulary, whose letter case and spacing mean nothing.
VOCABULARY = "vocabulary"
Vocabulary = Annotated[str, VOCABULARY]

BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Hangul's fillers, and the empty cell of Braille

_ENGLISH: dict[str, str] = {}


def keys_of(shape: Any) -> dict[str, Any]:
    """A model's keys, each with the shape of its value. Other shapes have none."""
    shape = _bare(shape)
    return _fields(shape) if isinstance(shape, type) and issubclass(shape, BaseModel) else {}


def inside(shape: Any, key: str | int) -> Any:
    """The shape of the value at a key or an index."""
    shape = _bare(shape)
    if get_origin(shape) is dict:
        return get_args(shape)[1]
    if get_origin(shape) in (list, tuple):
        return get_args(shape)[0]
    return keys_of(shape).get(str(key), Any)


def key_shape(shape: Any) -> Any:
    """The shape of the keys of a mapping that is not a model."""
    return get_args(bare)[0] if get_origin(bare := _bare(shape)) is dict else Any


def words_of(shape: Any) -> list[str]:
    """The words that a shape allows, if it lists them."""
    return list(_words(shape).values())


def respelled(data: Any, shape: Any) -> Any:
    """The data with its keys and words as the model spells them. Ids and names stay as they are."""
    if shape is Any or shape is Id:
        return data
    if isinstance(data, str):
        return _word(data, shape)
    if isinstance(data, list):
        item = inside(shape, 0)
        return [respelled(value, item) for value in data]
    if isinstance(data, dict):
        keys = (_key(key, shape) for key in data)
        return {
            key: respelled(value, inside(shape, key)) for key, value in zip(keys, data.values(), strict=True)
        }
    return data


def tidied(value: Any) -> Any:
    """Text to show. Pasted, it may have no-break spaces, or each accent apart from its letter."""
    return normalize("NFC", " ".join(value.split())) if isinstance(value, str) else value


def is_blank(text: str) -> bool:
    """Whether it has only spaces, controls, marks with no letter to sit on, and letters with no ink."""
    return all(category(letter)[0] in "ZCM" or letter in BLANK_LETTERS for letter in text)


def unless_blank(name: str | None) -> str | None:
    return None if is_blank(name or "") else name


def folded(text: str) -> str:
    return " ".join(text.lower().split())


def also_spelled(words: Mapping[str, str]) -> None:
    """A game's vocabulary in Portuguese: each word with the others that a file may use, between spaces."""
    _ENGLISH.update({_unaccented(other): word for word, others in words.items() for other in others.split()})


def in_english(word: str) -> str:
    return _ENGLISH.get(_unaccented(folded(word)), folded(word))


def _unaccented(text: str) -> str:
    return (
        text
        if text.isascii()
        else "".join(letter for letter in normalize("NFD", text) if not combining(letter))
    )


def _key(key: Any, shape: Any) -> Any:
    if not isinstance(key, str):  # an argument's may be anything
        return key
    return folded(key) if folded(key) in keys_of(shape) else _word(key, key_shape(shape))


def _word(text: str, shape: Any) -> str:
    is_vocabulary = shape == Vocabulary | None or VOCABULARY in getattr(shape, "__metadata__", ())
    return folded(text) if is_vocabulary else _words(shape).get(in_english(text), text)


def _words(shape: Any) -> dict[str, str]:
    shape = _bare(shape)
    if get_origin(shape) is Literal:
        return {word.lower(): word for word in get_args(shape) if isinstance(word, str)}
    if get_origin(shape) in (Union, UnionType):
        return {plain: word for option in get_args(shape) for plain, word in _words(option).items()}
    return {}


def _bare(shape: Any) -> Any:
    """Without its constraints, and without `| None`."""
    origin = get_origin(shape)
    if origin is Annotated or (origin in (Union, UnionType) and get_args(shape)[1:] == (NoneType,)):
        return _bare(get_args(shape)[0])
    return shape


@cache
def _fields(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.rebuild_annotation() for name, field in model.model_fields.items()}
