"""pydantic's errors as our own phrases, which can be translated and speak of files, not of Python."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.core.errors import BadInput
from game.core.problems import Problem, Trail, described, either, fault, grouped, nearest
from game.core.words import Phrase
from game.files import shapes

KEY_ITSELF = "[key]"  # ends pydantic's path when it is a key, not its value, that is wrong

# For each phrase under `value`, the types of error that it says.
PLAIN = {
    "not_keys": ("model_type", "dict_type"),
    "not_list": ("list_type", "tuple_type"),
    "not_text": ("string_type", "string_unicode", "invalid_key"),
    "not_integer": ("int_type", "int_parsing", "int_from_float", "int_parsing_size"),
    "not_number": ("float_type", "float_parsing", "finite_number"),
    "not_truth": ("bool_type", "bool_parsing"),
    "not_time": ("datetime_type", "datetime_parsing", "datetime_from_date_parsing", "timezone_aware"),
    "empty": ("string_too_short",),
}
# Text that looks like a number or a truth, by the phrase under `ambiguous` that explains it.
AMBIGUOUS = {
    "truth": r"(?i)yes|no|on|off|y|n",
    "octal": r"[-+]?0[0-9]+",
    "base_60": r"[0-9]+(:[0-9]+)+",
    "quoted": r"-?[1-9][0-9]{0,8}",
}


@dataclass(frozen=True)
class Clash(Problem):
    """For a model's validator: values that are wrong only together. The first key in the file is blamed."""

    suspects: tuple[str, ...] = ()  # such as `levels.level1`


def refuse(problems: Iterable[Problem]) -> None:
    """For a model's validator: raises them, if there are any. Their paths start from the model."""
    if found := list(problems):
        raise BadInput(*found)


def complaints(error: ValidationError, model: type[BaseModel]) -> Iterator[tuple[list[Trail], Phrase]]:
    """Each mistake: the values to blame, from the best choice to the last resort, and what to say."""
    explained: set[Trail] = set()  # a misspelt key is also a missing one, and a bad item shortens its list
    for each in sorted(error.errors(include_url=False), key=lambda each: each["type"] == "missing"):
        trail = tuple(key for key in each["loc"] if key != KEY_ITSELF)
        if each["type"] in ("missing", "too_short") and trail in explained:
            continue
        explained.update(trail[:length] for length in range(len(trail)))
        if each["type"] == "extra_forbidden":
            known = list(shapes.keys_of(reduce(shapes.inside, trail[:-1], model)))
            if meant := nearest(trail[-1], known):
                explained.add((*trail[:-1], meant))
            yield [trail], _unknown_key(meant, known)
        elif isinstance(cause := each.get("ctx", {}).get("error"), BadInput):
            for problem in cause.problems:
                keys = problem.suspects if isinstance(problem, Clash) else ()
                yield [*((*trail, *key.split(".")) for key in keys), (*trail, *problem.path)], problem.phrase
        else:
            yield [trail], _with_likely_cause(_phrase(each, model), each["input"])


def _unknown_key(meant: str | None, known: list[str]) -> Phrase:
    said = fault("key.unknown")
    if meant:
        return fault("did_you_mean", said=said, meant=repr(meant))
    return fault("choose_from", said=said, choices=", ".join(known)) if known else said


def _phrase(error: ErrorDetails, model: type[BaseModel]) -> Phrase:
    value, limits = error["input"], error.get("ctx", {})
    found = described(value)
    match error["type"]:
        case "missing":
            return fault("value.missing")
        case "too_long":
            return fault("value.too_many", found=grouped(len(value)), limit=grouped(limits["max_length"]))
        case "too_short":
            return fault("value.too_few", found=len(value), limit=limits["min_length"])
        case "string_too_long":
            return fault("value.too_long", found=found, limit=limits["max_length"])
        case "greater_than_equal":
            return fault("value.too_small", found=found, limit=f"{limits['ge']:g}")
        case "less_than_equal":
            return fault("value.too_large", found=found, limit=f"{limits['le']:g}")
        case "literal_error" if choices := _choices(error["loc"], model):
            return fault("value.not_among", found=found, choices=either([repr(word) for word in choices]))
        case "string_type" if isinstance(value, dict) and len(value) == 1 and " " in str(*value):
            return fault("yaml.colon")  # `- Look here: a pole` is a key with a value
        case "string_type" if isinstance(value, int | float):
            return fault("value.needs_quotes", found=found)
    key = next((key for key, types in PLAIN.items() if error["type"] in types), "unusable")
    return fault(f"value.{key}", found=found)


def _choices(path: Trail, model: type[BaseModel]) -> list[str]:
    if path[-1:] == (KEY_ITSELF,):
        return shapes.words_of(shapes.key_shape(reduce(shapes.inside, path[:-2], model)))
    return shapes.words_of(reduce(shapes.inside, path, model))


def _with_likely_cause(said: Phrase, value: Any) -> Phrase:
    for key, form in AMBIGUOUS.items():
        if isinstance(value, str) and re.fullmatch(form, value):
            return fault(f"ambiguous.{key}", said=said)
    return said
