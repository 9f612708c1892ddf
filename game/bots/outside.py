"""Bots by name: one of our levels, or someone else's class as `module:Class`."""

import sys
from importlib import import_module
from inspect import signature
from pathlib import Path
from typing import Any

from game import bots
from game.core.errors import BadInput, quoted
from game.core.game import Bot


def is_outside(name: str) -> bool:
    return ":" in name


def load(name: str, seed: int, think: float | None = None) -> Bot:
    """An outside class is given `seed=`, and `think=` too if it has that parameter."""
    if not is_outside(name):
        return bots.create(name, seed, think)
    bot_class = find_class(name)
    try:
        timing = {"think": think} if think is not None and "think" in signature(bot_class).parameters else {}
        bot: Bot = bot_class(seed=seed, **timing)
    except (Exception, SystemExit) as error:
        raise BadInput(f"the bot {quoted(name)} could not be made with seed= ({summary(error)})") from error
    return bot


def summary(error: BaseException) -> str:
    """An error in someone else's code, on one line."""
    return ": ".join([type(error).__name__, *str(error).splitlines()[:1]])


def find_class(name: str) -> Any:
    module_name, _, class_name = name.partition(":")
    # An installed command does not look in the current folder by itself.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        raise BadInput(f"the bot {quoted(name)} could not be imported ({summary(error)})") from error
    bot_class = getattr(module, class_name, None)
    if not callable(getattr(bot_class, "choose", None)):
        raise BadInput(f"{quoted(module_name)} has no class {quoted(class_name)} with a choose method")
    return bot_class
