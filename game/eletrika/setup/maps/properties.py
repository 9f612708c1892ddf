"""The fields of a position that a map and its pieces keep as custom properties."""

import re
from collections.abc import Mapping
from typing import Any

from game.files.shapes import folded

LISTS = ("scores", "open", "reserve", "pile", "bonus")
FIELDS = (*LISTS, "round", "current_player", "last_round")
EMPTY_SLOT = "-"
PIECE_FIELDS = ("owner", "pawns", "lying", "value")


def fields_of(properties: Mapping[str, str | None]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in properties.items():
        if key in LISTS:
            fields[key] = [_item(key, word) for word in re.findall(r"""[^\s,;\[\]"'“”]+""", value or "")]
        elif key in FIELDS:
            fields[key] = typed(value)
    return fields


def usual_round(position: Mapping[str, Any]) -> int:
    """If a map names none: a landscape begins with the set-up, and a game under way does not."""
    signs_of_play = ("structures", "markers", "scores", "current_player", "last_round")
    return int(any(position.get(sign) for sign in signs_of_play))


def properties_of(position: Mapping[str, Any]) -> dict[str, Any]:
    def listed(items: list[Any]) -> str:
        return ", ".join(EMPTY_SLOT if item is None else str(item) for item in items)

    given = {key: position[key] for key in FIELDS if position.get(key) is not None}
    if (round_ := given.pop("round", 1)) != usual_round(position):
        given["round"] = round_
    return {key: listed(value) if key in LISTS else value for key, value in given.items()}


def typed(value: Any) -> Any:
    """A new property in Tiled is text, unless its author thinks to choose another type."""
    if not isinstance(value, str):
        return value
    word = folded(value)
    return (
        int(word) if re.fullmatch(r"-?[0-9]{1,9}", word) else {"true": True, "false": False}.get(word, word)
    )


def _item(key: str, word: str) -> Any:
    if key in ("scores", "bonus"):
        return typed(word)
    return None if word == EMPTY_SLOT else word
