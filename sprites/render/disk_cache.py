"""Painted pictures on disk: a folder of checksummed files, held to a size."""

import os
import shutil
import zlib
from contextlib import suppress
from pathlib import Path

MOST_BYTES = 200_000_000
LEFT_AFTER_PRUNING = 0.8
CHECKSUM_BYTES = 4


def read(path: Path) -> memoryview | None:
    """A file's content, or None if it is missing or damaged."""
    try:
        whole = path.read_bytes()
    except OSError:
        return None
    content = memoryview(whole)[CHECKSUM_BYTES:]
    if not content or whole[:CHECKSUM_BYTES] != _checksum(content):
        return None
    with suppress(OSError):
        os.utime(path)  # the files that were used least recently are pruned first
    return content


def write(path: Path, content: bytes) -> None:
    """Keep a file. Its folder is one edition of the art, and replaces any other."""
    with suppress(OSError):  # without a disk, pictures are only painted more often
        if not path.parent.exists():
            for old_edition in path.parent.parent.glob("[0-9a-f]" * 8):
                shutil.rmtree(old_edition, ignore_errors=True)
            path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        try:
            draft.write_bytes(checksummed(content))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        _prune(path.parent)


def checksummed(content: bytes) -> bytes:
    """A file that `read` accepts."""
    return _checksum(content) + content


def _checksum(content: bytes | memoryview) -> bytes:
    return zlib.crc32(content).to_bytes(CHECKSUM_BYTES)


def _prune(folder: Path) -> None:
    with os.scandir(folder) as entries:
        files = sorted((each.stat().st_mtime_ns, each.stat().st_size, each.path) for each in entries)
    total = sum(size for _, size, _ in files)
    for _, size, path in files if total > MOST_BYTES else ():
        if total <= MOST_BYTES * LEFT_AFTER_PRUNING:
            break
        with suppress(OSError):  # another running copy is reading it, or has pruned it
            Path(path).unlink()
        total -= size
