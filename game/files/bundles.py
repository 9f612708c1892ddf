"""The YAML files of a folder or a zip, however many folders wrap them. Nothing is unpacked to disk."""

import os
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePath, PureWindowsPath
from typing import TYPE_CHECKING, NamedTuple

from game.core.errors import reading_from, refusal
from game.core.problems import Problem, fault, quoted
from game.files.gathering import report
from game.files.limits import LARGEST_FILE, MOST_FILES
from game.files.names import is_hidden, is_misnamed, is_yaml, may_be_yaml, misnaming
from game.files.text import read_bytes

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

MOST_FOLDERS = 200  # that are looked into
LARGEST_NOTE = 100_000  # bytes of a .txt file that is read to see whether it is YAML
MAC_EXTRAS = "__MACOSX"
ENCRYPTED = 1  # among the flags of a zip's entry


class Member(NamedTuple):
    path: PurePath  # for its problems; one in a zip goes on from the zip's own
    size: int
    read: Callable[[], bytes]  # raises BadInput


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def yaml_members(path: Path) -> list[Member]:
    """By name, from the outermost folder that has any. What seems meant to be among them gets a warning."""
    with reading_from(path):
        if not (path.is_dir() or is_zip(path)):
            member = _on_disk(path)
            report(*([misnaming(path)] if is_misnamed(path, member.read) else []))
            return [member]
        members = list(_in_folder(path) if path.is_dir() else _in_zip(path))
    members = [each for each in members if not is_hidden(each.path.name)]
    members.sort(key=lambda each: each.path.name.lower())
    home = _home(path, {each.path.parent for each in members if is_yaml(each.path)})
    chosen = [each for each in members if is_yaml(each.path) and each.path.parent == home]
    _warn_of_skipped([each for each in members if not is_yaml(each.path) or each.path.parent != home], path)
    return chosen


def _home(top: Path, folders: set[PurePath]) -> PurePath | None:
    """The outermost of the folders. A hidden one counts only if all are."""
    ranks = {folder: (_is_in_hiding(folder, top), len(folder.parts)) for folder in folders}
    best = min(ranks.values(), default=None)
    homes = sorted(folder for folder, rank in ranks.items() if rank == best)
    if len(homes) > 1:
        first, second = (quoted(folder.relative_to(top).as_posix()) for folder in homes[:2])
        raise refusal(top, fault("set.several", first=first, second=second))
    return homes[0] if homes else None


def _warn_of_skipped(members: list[Member], top: Path) -> None:
    suspects = (
        each for each in members if may_be_yaml(each.path) and not _is_in_hiding(each.path.parent, top)
    )
    for each in islice(suspects, MOST_FILES):
        if is_yaml(each.path):
            report(Problem(fault("set.elsewhere"), str(each.path), is_warning=True))
        elif is_misnamed(each.path, each.read if each.size <= LARGEST_NOTE else bytes):
            report(misnaming(each.path))


def _is_in_hiding(folder: PurePath, top: Path) -> bool:
    """As is what `.github` holds."""
    return any(map(is_hidden, folder.parts[len(top.parts) :]))


def _on_disk(path: Path) -> Member:
    return Member(path, path.stat().st_size if path.is_file() else 0, partial(read_bytes, path))


def _in_folder(top: Path) -> Iterator[Member]:
    next(top.iterdir(), None)  # `walk` would take a folder that cannot be read for an empty one
    for folder, inner, files in islice(os.walk(top), MOST_FOLDERS):
        inner[:] = sorted((name for name in inner if name != MAC_EXTRAS), key=is_hidden)
        yield from (_on_disk(Path(folder, name)) for name in files)


def _in_zip(path: Path) -> Iterator[Member]:
    from zipfile import BadZipFile, ZipFile  # slow to import, and seldom needed

    content = read_bytes(path)
    try:
        archive = ZipFile(BytesIO(content))
    except (BadZipFile, ValueError, NotImplementedError, OverflowError):
        raise refusal(path, fault("zip.damaged")) from None
    for entry in archive.infolist():
        name = PureWindowsPath(entry.filename)  # which takes either slash, as zips made on Windows need
        if name.anchor or ".." in name.parts:
            report(Problem(fault("zip.outside", name=quoted(entry.filename)), str(path)))
        elif name.parts and not entry.filename.endswith(("/", "\\")) and MAC_EXTRAS not in name.parts:
            inner = path.joinpath(*name.parts)
            yield Member(inner, entry.file_size, partial(_unpacked, archive, entry, str(inner)))


def _unpacked(archive: "ZipFile", entry: "ZipInfo", file: str) -> bytes:
    """Never more than the entry's stated size or the limit, whatever its data would unfold to."""
    from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile

    if entry.flag_bits & ENCRYPTED:
        raise refusal(file, fault("zip.locked"))
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others cannot be stopped part way
        raise refusal(file, fault("zip.method"))
    try:
        with archive.open(entry) as opened:
            return opened.read(min(entry.file_size, LARGEST_FILE) + 1)
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
        raise refusal(file, fault("zip.damaged")) from None
