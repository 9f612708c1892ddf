"""Changed copies of tuples, which is how states change while their copies share everything."""

from typing import TypeVar

T = TypeVar("T")


def replaced(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)


def without(values: tuple[T, ...], value: T) -> tuple[T, ...]:
    index = values.index(value)
    return values[:index] + values[index + 1 :]
