"""A spawned process that runs functions, so that slow work never lands in a frame."""

import os
import pickle
import signal
import sys
import traceback
import weakref
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

if sys.platform == "win32":
    from game import windows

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
    """A process with a queue. It starts when first asked, answers in order, and is replaced if it dies.

    A generator is left unfinished once something else has been asked.
    """

    def __init__(self) -> None:
        self.waiting: deque[Hashable] = deque()
        self._child: _Child | None = None

    def ask(self, ticket: Hashable, function: Callable[..., Any], *args: Any) -> None:
        """It never waits for the process, which may be starting or busy."""
        request = pickle.dumps((function, args))
        self._child = self._child or _Child()
        self.waiting.append(ticket)
        self._child.outbox.put(request)

    def answers(self, patience: float = 0) -> list[Answer]:
        """Those that are ready, waiting `patience` seconds for the first."""
        ready: list[Answer] = []
        try:
            while self._child and self.waiting and self._child.pipe.poll(0 if ready else patience):
                ready.append(Answer(self.waiting[0], *self._child.pipe.recv()))
                if ready[-1].is_last:
                    self.waiting.popleft()
        except (EOFError, OSError):
            ready += [Answer(ticket, failure=DIED) for ticket in self.waiting]
            self.stop()
        return ready

    def stop(self) -> None:
        """Drop all that was asked, at once."""
        if self._child:
            self._child.kill()
        self._child = None
        self.waiting.clear()


class _Child:
    """A process, and a thread that writes to it: on Windows and macOS, a pipe holds less than a view."""

    def __init__(self) -> None:
        import multiprocessing  # most starts reach the title without it

        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.outbox: SimpleQueue[bytes | None] = SimpleQueue()
        if sys.platform == "win32":
            self._process = context.Process(target=_serve, args=(windows.HandedOver(theirs),), daemon=True)
            self._process.start()
            self._job = windows.JobObject(self._process.sentinel)
            windows.lower_priority(self._process.sentinel)
        else:
            self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
            self._process.start()
        theirs.close()
        Thread(target=_send, args=(self.outbox, self.pipe), name="outbox", daemon=True).start()
        self._hang_up = weakref.finalize(self, self.outbox.put, None)  # so one that is forgotten ends too

    def kill(self) -> None:
        living = self._process.pid if self._process.is_alive() else None
        self._process.kill()
        if sys.platform != "win32" and living:
            # Waiting for a process of low priority to end can take many frames. The next start reaps it.
            with suppress(OSError):  # only one that runs an outside bot leads a group
                os.killpg(living, signal.SIGKILL)
        else:
            self._process.join()
            self._process.close()  # which its `parent_process().sentinel` shows, as it does our own death
        if sys.platform == "win32":
            self._job.close()
        self._hang_up()


def _send(outbox: SimpleQueue[bytes | None], pipe: Any) -> None:
    with pipe:  # closed here, so never in the middle of a write
        while request := outbox.get():
            with suppress(OSError):  # it has died, which `answers` reports
                pipe.send_bytes(request)


def _serve(connection: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    Thread(target=_end_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)  # the window comes first
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            function, args = connection.recv()
            for outcome in outcomes(function, args, connection.poll):
                connection.send(outcome)


def _end_with_parent() -> None:
    """A parent that is killed cannot stop a worker that is busy."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def outcomes(
    function: Callable[..., Any], args: tuple[Any, ...], is_superseded: Callable[[], bool]
) -> Iterator[tuple[Any, str | None, bool]]:
    try:
        result = function(*args)
        if isinstance(result, Iterator):
            with suppress(StopIteration):
                while not is_superseded():
                    yield next(result), None, False
            result = None
    except (Exception, SystemExit):
        yield None, traceback.format_exc(), True
    else:
        yield result, None, True
