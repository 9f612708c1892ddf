"""Files that say which version of their format they have."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from game.core.errors import BadInput, quoted
from game.files.documents import Document, described
from game.files.shapes import folded

Migration = Callable[[dict[str, Any]], dict[str, Any]]  # from one version's data to the next one's


class NewerVersion(BadInput):
    """The file is not damaged: a later Megawatt wrote it."""


def heading(kind: str, migrations: Sequence[Migration]) -> dict[str, Any]:
    """How a file of the latest version begins."""
    return {"format": kind, "version": len(migrations) + 1}


def upgraded(document: Document, kind: str, migrations: Sequence[Migration]) -> Document:
    """The document in the latest version, without its `format` and `version`."""
    data = {folded(key): value for key, value in document.mapping().items()}
    found, version, latest = data.pop("format", None), data.pop("version", None), len(migrations) + 1
    if not isinstance(found, str) or folded(found) != kind:
        raise document.error(("format",), f"found {described(found)}, but expected {kind!r}")
    if type(version) is not int or version < 1:
        raise document.error(
            ("version",), f"found {described(version)}, but expected a plain number, such as 1"
        )
    if version > latest:
        raise NewerVersion(
            f"{document.place(('version',))}: this file has version {quoted(version)} of its format, and "
            f"this Megawatt reads up to {latest}; a newer Megawatt can open it"
        )
    for migrate in migrations[version - 1 :]:
        data = migrate(data)
    return replace(document, data=data)
