"""Changing plain data by copying only what lies on the way, so that undo can keep every version."""

from typing import Any

from game.core.problems import Trail


def found_at(data: Any, trail: Trail, default: Any = None) -> Any:
    for key in trail:
        try:
            data = data[key]
        except (LookupError, TypeError):
            return default
    return data


def put(data: Any, trail: Trail, value: Any) -> Any:
    """Missing mappings are made on the way, and so is whatever stood where one should."""
    if not trail:
        return value
    key, inner = trail[0], put(found_at(data, trail[:1]), trail[1:], value)
    if isinstance(key, str):
        return {**(data if isinstance(data, dict) else {}), key: inner}
    items = data if isinstance(data, list) else []
    return [*items[:key], *({} for _ in range(key - len(items))), inner, *items[key + 1 :]]


def without(data: Any, trail: Trail) -> Any:
    around, key = found_at(data, trail[:-1]), trail[-1]
    if isinstance(around, dict) and key in around:
        return put(data, trail[:-1], {name: value for name, value in around.items() if name != key})
    if isinstance(around, list) and isinstance(key, int):
        return put(data, trail[:-1], around[:key] + around[key + 1 :])
    return data


def pruned(data: Any) -> Any:
    """Without the keys of empty mappings and lists."""
    if isinstance(data, list):
        return [*map(pruned, data)]
    if not isinstance(data, dict):
        return data
    return {key: kept for key, value in data.items() if (kept := pruned(value)) not in ({}, [])}
