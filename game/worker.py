"""A spawned process that runs functions, so that slow work never lands in a frame."""

import multiprocessing
import os
import signal
import traceback
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, NamedTuple

DIED = "its process died"


class Answer(NamedTuple):
    ticket: Hashable
    value: Any = None
    failure: str | None = None  # a traceback, or word that the process died
    is_last: bool = True  # a generator answers with each of its values, and then with None

    @property
    def cause(self) -> str:
        """The failure in one line."""
        return str(self.failure).strip().splitlines()[-1]


class Worker:
    """A process with a queue. It starts when first asked, answers in order, and is replaced if it dies."""

    def __init__(self) -> None:
        self.waiting: deque[Hashable] = deque()
        self._running: tuple[BaseProcess, Connection] | None = None

    def ask(self, ticket: Hashable, function: Callable[..., Any], *args: Any) -> None:
        if self._running is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._running = process, ours
        self.waiting.append(ticket)
        with suppress(OSError):  # it has died, which `answers` reports
            self._running[1].send((function, args))

    def answers(self, patience: float = 0) -> list[Answer]:
        """Those that are ready, waiting `patience` seconds for the first."""
        ready: list[Answer] = []
        try:
            while self._running and self.waiting and self._running[1].poll(0 if ready else patience):
                ready.append(Answer(self.waiting[0], *self._running[1].recv()))
                if ready[-1].is_last:
                    self.waiting.popleft()
        except (EOFError, OSError):
            ready += [Answer(ticket, failure=DIED) for ticket in self.waiting]
            self.stop()
        return ready

    def stop(self) -> None:
        """Drop all that was asked, at once."""
        if self._running:
            process, connection = self._running
            process.kill()
            process.join()
            process.close()  # which its `parent_process().sentinel` shows, as it does this process's death
            connection.close()
        self._running = None
        self.waiting.clear()


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    Thread(target=_end_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)  # the window comes first
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            for outcome in _outcomes(*connection.recv()):
                connection.send(outcome)


def _end_with_parent() -> None:
    """A parent that is killed cannot stop a worker that is busy."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _outcomes(function: Callable[..., Any], args: tuple[Any, ...]) -> Iterator[tuple[Any, str | None, bool]]:
    try:
        result = function(*args)
        if isinstance(result, Iterator):
            yield from ((value, None, False) for value in result)
            result = None
    except (Exception, SystemExit):
        yield None, traceback.format_exc(), True
    else:
        yield result, None, True
