"""Files that say which version of their format they have."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from game.core.errors import BadInput
from game.core.problems import Problem, described, fault, quoted
from game.files.documents import Document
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
        raise document.error(("format",), fault("format.other", found=described(found), kind=repr(kind)))
    if type(version) is not int or version < 1:
        document.report(("version",), fault("format.no_version", found=described(version)))
        version = latest
    if version > latest:
        newer = fault("format.newer", found=quoted(version), latest=latest)
        raise NewerVersion(Problem(newer, *document.place(("version",))))
    for migrate in migrations[version - 1 :]:
        data = migrate(data)
    return replace(document, data=data)
