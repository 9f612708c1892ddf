"""What goes into an app. The spec asks, in the Python of the system that is built for."""

import ast
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from shipping import ROOT

PACKAGES = ("game", "scenes", "sprites", "sounds", "data")

# An outside bot may import any of the standard library but these: tools, terminals, and what links GPL code.
UNWANTED_MODULES = (
    *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "antigravity", "this", "pydoc_data"),
    *("test", "ensurepip", "venv", "distutils", "lib2to3", "msilib", "_msi", "_uuid"),
    *("curses", "_curses", "_curses_panel", "readline", "dbm", "_dbm", "_gdbm", "crypt", "_crypt", "nis"),
)
# Large, and not needed to start. They are kept as files, since each program has its own copy of the rest.
LOOSE_PACKAGES = ("numpy", "cryptography", "cffi", "pycparser", "zeroconf", "websockets", "pydantic.v1")
# The system's own must be used: its graphics drivers need a C++ library as new as they are.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "ucrtbase.dll", "api-ms-win-", "bcryptprimitives.dll")
UNUSED_FILES = ("freesansbold.ttf",)  # pygame's font


def our_files() -> list[Path]:
    """Sources too, which the edition of the pictures is made of, and which crash reports quote."""
    found = (path for package in PACKAGES for path in (ROOT / package).rglob("*"))
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)


def distributions() -> list[metadata.Distribution]:
    """Those of requirements.txt, and all that they need on this system."""
    lines = (
        line.partition("#")[0].strip() for line in (ROOT / "requirements.txt").read_text("utf-8").split("\n")
    )
    waiting, found = [(Requirement(line), {""}) for line in lines if line], dict[str, metadata.Distribution]()
    while waiting:
        requirement, extras = waiting.pop()
        name, marker = canonicalize_name(requirement.name), requirement.marker
        if name not in found and (not marker or any(marker.evaluate({"extra": each}) for each in extras)):
            found[name] = metadata.distribution(name)
            waiting += ((Requirement(line), {"", *requirement.extras}) for line in found[name].requires or ())
    return [found[name] for name in sorted(found)]


def modules() -> list[str]:
    """All of ours are named, since some are imported only by a string, or only by a worker."""
    ours = (module for package in PACKAGES for module in _modules_in(ROOT / package))
    required = (module for module, is_required in _installed().items() if is_required)
    return sorted({*ours, *required, *_compiled(), *_standard_library()})


def excluded_modules() -> list[str]:
    """A library's optional imports must not bring in whatever else happens to be installed."""
    spare = {module for module, is_required in _installed().items() if not is_required}
    return sorted({*UNWANTED_MODULES, *spare} - {*PACKAGES, "main"})


def wanted(files: Iterable[str]) -> set[str]:
    """Those to keep of the files that PyInstaller found, each by its path in the app."""
    paths = {Path(file): file for file in files}
    return {
        file
        for path, file in paths.items()
        if not path.name.lower().startswith((*SYSTEM_LIBRARIES, *UNUSED_FILES))
        and "pygame" / path not in paths  # its hook doubles its DLLs at the top, and Windows loads its own
    }


def _installed() -> dict[str, bool]:
    """Each top-level module of the installed distributions, and whether the game requires it."""
    required = {each.name for each in distributions()}
    return {
        module: not required.isdisjoint(owners)
        for module, owners in metadata.packages_distributions().items()
        if f"_{module}".isidentifier() and module != "__pycache__"  # mypyc's names may begin with a digit
    }


def _compiled() -> Iterator[str]:
    """The modules of libraries that mypyc compiled, whose imports PyInstaller cannot see."""
    for files in (each.files or [] for each in distributions()):
        if any("__mypyc" in file.name for file in files):
            sources = (file.with_suffix("").parts for file in files if file.suffix == ".py")
            yield from (".".join(parts).removesuffix(".__init__") for parts in sources)


def library_imports() -> list[str]:
    """The libraries' modules that our code names, however late it imports them."""
    required, named = _installed(), set[str]()
    for file in (file for file in our_files() if file.suffix == ".py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                named.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                named.add(node.module)
    return sorted(module for module in named if required.get(module.partition(".")[0]))


def _standard_library() -> Iterator[str]:
    folder = Path(sysconfig.get_path("stdlib"))
    for name in sys.stdlib_module_names - {*UNWANTED_MODULES}:
        if not name.startswith("_") and find_spec(name):
            yield name
            yield from (module for module in _modules_in(folder / name) if ".test" not in module)


def _modules_in(package: Path) -> Iterator[str]:
    for file in package.rglob("*.py"):
        if file.stem != "__main__":
            yield ".".join(file.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
