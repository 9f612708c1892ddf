"""Writing so that a power cut leaves the old file or the new one, never half of either."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from time import sleep

STAMP = "%Y%m%d-%H%M%S"
DRAFTS = ".????????-??????-????????.tmp"
LONGEST_WRITE = timedelta(hours=1)  # a younger draft may be another running copy's
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # seconds between tries at a file that is held open


def previous_copy(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def unique_name() -> str:
    """Sorts by time, and differs between processes."""
    return f"{datetime.now(UTC):{STAMP}}-{os.urandom(4).hex()}"


def write_atomically(path: Path, text: str, on_placed: Callable[[], object] = lambda: None) -> None:
    """What the file held becomes its previous copy, unless that is held open.

    On OSError the file is as it was. `on_placed` is called as soon as a kill can no longer lose the text.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _draft_beside(path)
    try:
        _write_synced(draft, text)
        _keep_previous(path)
        move(draft, path)
    finally:
        _discard(draft)
    on_placed()
    _sweep_once(path.parent)
    _sync_folder(path.parent)


def write_new(path: Path, text: str) -> None:
    """Raises FileExistsError rather than overwrite. A kill leaves the whole file or none."""
    draft = _draft_beside(path)
    try:
        _write_synced(draft, text)
        try:
            path.hardlink_to(draft)
        except OSError:  # some file systems have no links; a name that is taken is refused here too
            _write_synced(path, text)
    finally:
        _discard(draft)
    _sweep_once(path.parent)


def _write_synced(path: Path, text: str) -> None:
    """To a new file, which is removed again if the disk fails."""
    file = path.open("xb")
    try:
        with file:
            file.write(text.encode(errors="backslashreplace"))
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        _discard(path)
        raise


def move(path: Path, target: Path) -> Path:
    """Windows refuses while a scanner or a backup program has either file open, which is seldom for long."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return path.replace(target)
        sleep(pause)
    return path.replace(target)


def try_writing(folder: Path) -> None:
    """Raises OSError if no file can be made there."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = _draft_beside(folder / "trial")
    draft.touch()
    _discard(draft)


def delete_with_copy(path: Path) -> None:
    previous_copy(path).unlink(missing_ok=True)
    path.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Move a damaged file out of harm's way, and say where it now is."""
    return move(path, path.with_stem(f"{path.stem}-damaged-{unique_name()}"))


def _draft_beside(path: Path) -> Path:
    return path.with_name(f".{unique_name()}.tmp")


def _discard(draft: Path) -> None:
    with suppress(OSError):  # one that is held open is swept another day
        draft.unlink()


@cache
def _sweep_once(folder: Path) -> None:
    """Remove the drafts that a kill has left. Their age is in their names, since a link keeps an old date."""
    oldest_in_use = f".{datetime.now(UTC) - LONGEST_WRITE:{STAMP}}"
    with suppress(OSError):
        for draft in folder.glob(DRAFTS):
            if draft.name < oldest_in_use:
                draft.unlink(missing_ok=True)


def _keep_previous(path: Path) -> None:
    """By a link, not a move, so that there is no moment without the file itself."""
    spare = _draft_beside(path)
    try:
        with suppress(FileNotFoundError):
            try:
                spare.hardlink_to(path)
            except OSError:  # some file systems have no links
                shutil.copyfile(path, spare)
            with suppress(PermissionError):  # it is held open, and an older copy is better than a late save
                spare.replace(previous_copy(path))
    finally:
        _discard(spare)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and has no need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
