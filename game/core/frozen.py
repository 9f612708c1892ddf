"""A dictionary that refuses every change, for what all games and views share."""

from typing import Any, NoReturn, TypeVar

from pydantic import AfterValidator

K = TypeVar("K")
V = TypeVar("V")


class FrozenDict(dict[K, V]):
    """A read-only `dict`. Unlike a `MappingProxyType`, it can be pickled, and dumped as JSON."""

    __slots__ = ()

    def _refuse(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise TypeError("this is read-only: change a copy, made with dict()")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


FROZEN = AfterValidator(FrozenDict)  # for a model's dictionary: a frozen model leaves those open
