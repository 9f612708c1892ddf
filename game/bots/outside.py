"""Bots by name: one of our levels, or someone else's class as `module:Class`.

Someone else's code runs only in a worker, and against the clock.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from inspect import signature
from multiprocessing import parent_process
from pathlib import Path
from typing import Any

from game import bots
from game.console import Outlet
from game.core.errors import BadInput, IllegalAction, quoted
from game.core.game import Bot
from game.core.state import State
from game.core.view import View
from game.worker import Worker

# An outside bot has this long on the clock for one action: the grace, plus so many times `think`.
GRACE_SECONDS = 5.0
THINKS_ALLOWED = 10
USUAL_THINK = 1.0
IMPORT_SECONDS = 60.0


def is_outside(name: str) -> bool:
    return ":" in name


def seconds_for_an_action(think: float | None = None) -> float:
    return GRACE_SECONDS + THINKS_ALLOWED * (think or USUAL_THINK)


def action_meant(state: State[Any] | View[Any], notation: str) -> Hashable:
    """The action in a bot's answer, taken as text. IllegalAction if it is not notation, or not legal."""
    try:
        action: Hashable = state.parse(notation)
    except BadInput as error:
        raise IllegalAction(error.problems[0].phrase) from None
    if reason := state.why_not(action):
        raise IllegalAction(reason)
    return action


def vet(name: str) -> None:
    """Refuse, with BadInput, a bot that cannot be imported or made."""
    if not is_outside(name):
        bots.create(name)
        return
    worker, failed = Worker(), f"the bot {quoted(name)} could not be loaded"
    try:
        for step, limit in ((admit, IMPORT_SECONDS), (partial(load, seed=0), seconds_for_an_action())):
            worker.ask(None, _mistake_in, step, name)
            match worker.answers(limit):
                case []:
                    raise BadInput(f"{failed} (it took more than {limit:g} s)")
                case [answer] if answer.value or answer.failure:
                    raise answer.value or BadInput(f"{failed} ({answer.cause})")
    finally:
        worker.stop()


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


# In the worker.


def admit(name: str) -> None:
    """Import an outside bot, having first made this worker fit to run it."""
    if is_outside(name):
        _fence_in()
        find_class(name)


def _mistake_in(step: Callable[[str], object], name: str) -> BadInput | None:
    try:
        step(name)
    except BadInput as mistake:
        return mistake
    return None


@cache
def _fence_in() -> None:
    # Standard output is for the command alone, so what a bot prints goes to standard error.
    with suppress(OSError):  # a windowed program may have neither
        os.dup2(2, 1)
    sys.stdout = sys.stderr = Outlet(sys.stderr)
    if sys.platform != "win32" and (parent := parent_process()):
        # A bot may start processes, or never let another thread run. So a shell waits for the
        # parent to die, and then ends the whole of this new process group, as stopping the worker does.
        # On Windows, every worker's job object does the same.
        os.setsid()
        subprocess.Popen(["/bin/sh", "-c", "read _; kill -s KILL 0"], stdin=parent.sentinel)
