"""Every shot, by name. A shot is a function that takes the application from its title to one state."""

from collections.abc import Iterator
from functools import partial
from inspect import isfunction, signature
from types import ModuleType

from gallery.shots import book, coach, editing, eletrika, gizmos, learn, menu, net, solo, table
from gallery.sitter import Shot
from game import catalog


def _shots_in(module: ModuleType) -> Iterator[tuple[str, Shot]]:
    """Its public functions. One that asks for a `game` is a shot of each game."""
    family = module.__name__.rpartition(".")[2]
    for name, function in vars(module).items():
        if not isfunction(function) or function.__module__ != module.__name__ or name.startswith("_"):
            continue
        subject = name.replace("_", "-")
        if "game" not in signature(function).parameters:
            yield f"{family}-{subject}", function
            continue
        for game in catalog.GAMES:
            prefix = game if module is table else f"{family}-{game}"
            yield f"{prefix}-{subject}", partial(function, game=game)


_FOUND = [
    shot
    for module in (menu, table, eletrika, gizmos, learn, coach, net, solo, editing)
    for shot in _shots_in(module)
]
SHOTS = dict(sorted([*_FOUND, *book.pages()], key=lambda shot: shot[0].partition("-")[0]))
