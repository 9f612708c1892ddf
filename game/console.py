"""Standard output and error, made safe for every command."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, TextIO

READER_GONE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second


class Outlet:
    """A stream that escapes the letters which its encoding lacks, and falls silent if its reader leaves.

    The command carries on, so its files are written and its exit code is true, as under `| head -1`.
    """

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()  # Python gives None for one that is closed
        if isinstance(self._stream, io.TextIOWrapper):
            self._stream.reconfigure(errors="backslashreplace")

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
            if error.errno not in READER_GONE:
                sys.exit(f"megawatt: the output cannot be written ({error.strerror})")
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def safe_output() -> Iterator[None]:
    with redirect_stdout(Outlet(sys.stdout)), redirect_stderr(Outlet(sys.stderr)):
        yield
