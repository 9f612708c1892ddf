"""Writing so that a power cut leaves the old file or the new one, never half of either."""

import os
import secrets
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path


def previous_copy(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def unique_name() -> str:
    """Sorts by time, and differs between processes."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


def write_atomically(path: Path, text: str) -> None:
    """What the file held becomes its previous copy. On OSError the file is as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{unique_name()}.tmp")
    try:
        write_new(draft, text)
        _keep_previous(path)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(path.parent)


def write_new(path: Path, text: str) -> None:
    """Raises FileExistsError rather than overwrite, and leaves nothing behind if the disk fails."""
    file = path.open("xb")
    try:
        with file:
            file.write(text.encode(errors="backslashreplace"))
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        path.unlink(missing_ok=True)
        raise


def _keep_previous(path: Path) -> None:
    """By a link, not a move, so that there is no moment without the file itself."""
    spare = path.with_name(f".{unique_name()}.tmp")
    try:
        with suppress(FileNotFoundError):
            try:
                spare.hardlink_to(path)
            except OSError:  # some file systems have no links
                shutil.copyfile(path, spare)
            spare.replace(previous_copy(path))
    finally:
        spare.unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and has no need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
