"""The package `megawatt`, which pip makes of this folder: the API of `game`, from any folder.

`megawatt.x` is another name for `game.x`. Where `import game` finds Megawatt's (in a checkout, or under the
command), that one is used. Elsewhere the names `game` and `data` may be the user's, and are left alone:
ours are loaded as `megawatt.game` and `megawatt.data`. Nothing is loaded until it is asked for.
"""

import builtins
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

_HERE = Path(__file__).parent
_PACKAGES = ("game", "data")

# The folder of main.py: a wheel holds it as `app`, and an editable install leaves it where it is.
__path__ = [str(_HERE / "app" if (_HERE / "app").is_dir() else _HERE.parents[1])]


def __getattr__(name: str) -> Any:
    if name == "main":  # the command has yet to put `game` on the path
        raise AttributeError(name)
    game = import_module(_prefix() + "game")
    if not hasattr(game, name) and find_spec(f"{game.__name__}.{name}"):
        import_module(f"{game.__name__}.{name}")
    return getattr(game, name)


def __dir__() -> list[str]:
    return [*__getattr__("__all__"), "bots", "events"]


@cache
def _prefix() -> str:
    """What goes before `game` and `data` in the real names of our modules."""
    if "game" in sys.modules:
        folders = getattr(sys.modules["game"], "__path__", None)
    else:
        folders = getattr(find_spec("game"), "submodule_search_locations", None)
    is_ours = any(Path(folder, "installed", "__init__.py").exists() for folder in folders or ())
    return "" if is_ours else "megawatt."


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("megawatt.") or name == "megawatt.main":
            return None
        inner = name.removeprefix("megawatt.")
        real = _prefix() + (inner if _is_in_our_packages(inner) else f"game.{inner}")
        if real != name:
            return ModuleSpec(name, _AliasLoader(real)) if find_spec(real) else None
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin:
            spec.loader = _PrefixingLoader(name, spec.origin)
        return spec


class _AliasLoader(Loader):
    """Gives a module by its real name, and never a second copy of it."""

    def __init__(self, real: str) -> None:
        self._real = real

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self._real)


class _PrefixingLoader(SourceFileLoader):
    """Runs one of our modules so that its own `from game…` means `from megawatt.game…`."""

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = vars(builtins) | {"__import__": _import_with_prefix}
        super().exec_module(module)


def _import_with_prefix(
    name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
) -> ModuleType:
    is_ours = level == 0 and _is_in_our_packages(name)
    return __import__(f"megawatt.{name}" if is_ours else name, globals, locals, fromlist, level)


def _is_in_our_packages(name: str) -> bool:
    return name.partition(".")[0] in _PACKAGES


sys.meta_path.insert(0, _Finder())
