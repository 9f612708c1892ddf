"""Saying why the game cannot go on, even when its own files are the cause and there is no terminal.

So nothing of ours is imported until it is tried, and each step has a plainer one behind it.
"""

import os
import stat
import sys
import textwrap
from collections.abc import Sequence
from contextlib import suppress

TITLE = "Megawatt"
LETTERS_IN_A_LINE = 80  # SDL's own box does not wrap
MB_ICONERROR = 0x10
WITHOUT_WORDS = (
    "Megawatt cannot go on. If one of its files is missing or damaged, install it again.",
    "O Megawatt não pode continuar. Se um arquivo dele falta ou está danificado, instale-o de novo.",
)


def explained(error: Exception) -> list[str]:
    """In the player's language, or in both if the words cannot be read. A surprise gets a crash log."""
    try:
        from game.core.errors import BadInput
        from game.core.words import Words
        from game.storage.crashes import given_up
        from scenes.app.system import preferences

        words = Words(preferences().settings.language)
        refusal = error if isinstance(error, BadInput) else given_up(error)
        return [words.say(problem.sentence) for problem in refusal.problems]
    except Exception:
        return [*WITHOUT_WORDS, _summary(error)]


def say(lines: Sequence[str], *, may_be_from_icon: bool = False) -> None:
    """On standard error, and in a message box too if nobody is reading that."""
    for line in lines:
        print(f"megawatt: {line}", file=sys.stderr)
    if sys.__stderr__ is None or (may_be_from_icon and getattr(sys, "frozen", False) and not _is_read()):
        _show_box("\n\n".join(lines))


def _summary(error: Exception) -> str:
    with suppress(Exception):
        return f"{type(error).__name__}: {error}"
    return repr(error)  # ours are made of words too


def _is_read() -> bool:
    """A desktop sends a program's errors to a log or to nowhere, and a script takes them from a pipe."""
    return os.isatty(2) or stat.S_ISFIFO(os.fstat(2).st_mode)


def _show_box(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, TITLE, MB_ICONERROR)  # which works without SDL's files
    else:
        with suppress(Exception):  # with no display or no pygame, standard error is all that there is
            import pygame

            pygame.quit()  # or SDL would keep a request to terminate for a loop that has ended
            lines = (textwrap.fill(line, LETTERS_IN_A_LINE) for line in text.splitlines())
            pygame.display.message_box(TITLE, "\n".join(lines), "error")
