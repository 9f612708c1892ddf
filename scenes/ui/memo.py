"""Keeping what is too slow to work out in every frame."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """The last value that was made, for as long as what it depends on stays equal."""

    def __init__(self) -> None:
        self._kept: tuple[object, T] | None = None

    def get(self, depends_on: object, make: Callable[[], T]) -> T:
        if self._kept is None or self._kept[0] != depends_on:
            self._kept = depends_on, make()
        return self._kept[1]
