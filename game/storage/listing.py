"""What can be told of the library's files without replaying them."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from game.core.errors import BadInput
from game.files.limits import LARGEST_RECORD
from game.files.text import decoded, read_bytes
from game.storage.atomic import STAMP

PLAYED = re.compile(r'"played"\s*:\s*"([^"]{1,40})"', re.IGNORECASE)
BELIEVABLE_YEARS = range(1980, 2200)  # which every system can also turn into local time
LONG_AGO = -1e11  # seconds; it puts the games that have no date after all the others


class File(NamedTuple):
    id: str
    stamp: str  # changes whenever the file does
    order: float  # higher for a game that was played later


class Listing(NamedTuple):
    stamp: str  # the folder's, from before it was listed
    files: list[File]


def record_path(folder: Path, game_id: str) -> Path:
    return folder / f"{game_id}.json"


def stamp_of(path: Path) -> str:
    """Empty if there is no such file or folder."""
    try:
        stat = path.stat()
    except OSError:
        return ""
    return f"{stat.st_mtime_ns} {stat.st_size}"


def listing_of(folder: Path) -> Listing:
    stamp = stamp_of(folder)
    # A Mac leaves a `._` file beside each that it copies to another system's disk.
    paths = (path for path in folder.glob("*.json") if path.stem.isprintable() and path.name[:2] != "._")
    return Listing(stamp, [file for file in map(file_at, paths) if file.stamp])


def file_at(path: Path) -> File:
    stamp = stamp_of(path)
    if date := believable(_date_inside(path)) or believable(_date_in_name(path)):
        return File(path.stem, stamp, date.timestamp())
    modified = modified_at(path)
    return File(path.stem, stamp, LONG_AGO + (modified.timestamp() if modified else 0))


def believable(date: datetime | None) -> datetime | None:
    return date if date and date.tzinfo and date.year in BELIEVABLE_YEARS else None


def modified_at(path: Path) -> datetime | None:
    with suppress(OSError, OverflowError, ValueError):
        return believable(datetime.fromtimestamp(path.stat().st_mtime, UTC))
    return None


def _date_inside(path: Path) -> datetime | None:
    with suppress(BadInput, ValueError):
        if found := PLAYED.search(decoded(read_bytes(path, LARGEST_RECORD))):
            return datetime.fromisoformat(found[1])
    return None


def _date_in_name(path: Path) -> datetime | None:
    with suppress(ValueError):
        return datetime.strptime(path.stem.rpartition("-")[0], STAMP).replace(tzinfo=UTC)
    return None
