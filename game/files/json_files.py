"""JSON files as documents, and documents as JSON."""

import json
import re
from pathlib import Path
from typing import Any

from game.core.errors import BadInput, quoted
from game.files.documents import Document, Trail, note_key
from game.files.limits import Tally
from game.files.text import read_text

STRING = r'"(?:[^"\\\n]++|\\.)*+"'
TOKEN = re.compile(rf'(?P<key>{STRING})\s*+:|{STRING}|[\[\]{{}}]|[^\s\[\]{{}},:"]++|(?P<unclosed>")')


def read_json(path: Path) -> Document:
    return parse_json(read_text(path), str(path))


def parse_json(text: str, source: str) -> Document:
    places = _places(text, source)
    try:
        return Document(json.loads(text), source, places)
    except json.JSONDecodeError as error:
        is_cut = not text[error.pos :].strip() or not text.rstrip().endswith(("}", "]"))
        if is_cut and text.lstrip().startswith("{"):
            raise BadInput(f"{source}, line {error.lineno}: this file is cut short") from None
        raise BadInput(f"{source}, line {error.lineno}: this is not valid JSON ({_cause(error)})") from None
    except ValueError:
        raise BadInput(f"{source}: found a number with thousands of digits") from None


def json_text(data: Any, indent: int | None = None) -> str:
    """Readable, and always fit for UTF-8: only half of a surrogate pair is escaped."""
    return json.dumps(data, ensure_ascii=False, indent=indent).encode(errors="backslashreplace").decode()


def _cause(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if before.endswith(",") and rest.startswith(("]", "}")):
        return "no comma may follow the last entry"
    if rest.startswith(("#", "//", "/*")):
        return "it allows no comments"
    found = quoted(rest.partition("\n")[0])
    return f"{error.msg.removesuffix(' at').lower()}; found {found}"


def _places(text: str, source: str) -> dict[Trail, str]:
    """Where each value is, which the JSON parser does not tell. Stops at bad syntax, for it to report."""
    places: dict[Trail, str] = {}
    opened: list[Trail] = []
    lengths: dict[Trail, int] = {}  # of the lists, so far
    trail: Trail = ()
    tally, line, position = Tally(), 1, 0
    for token in TOKEN.finditer(text):
        line += text.count("\n", position, position := token.start())
        place = f"{source}, line {line}"
        if token["unclosed"] or (places and not opened):
            break
        if token[0] in "]}":
            if not opened:
                break
            opened.pop()
            continue
        tally.count(place, len(opened), 0)
        if token["key"] and opened:
            try:
                key = json.loads(token["key"])
            except ValueError:
                break
            trail = note_key(places, opened[-1], key, place)
            continue
        if opened and opened[-1] in lengths:
            trail = (*opened[-1], lengths[opened[-1]])
            lengths[opened[-1]] += 1
        places.setdefault(trail, place)
        if token[0] in "[{":
            opened.append(trail)
        if token[0] == "[":
            lengths[trail] = 0
    return places
