"""JSON files as documents, and documents as JSON."""

import json
import re
from pathlib import Path
from typing import Any

from game.core.errors import refusal
from game.core.problems import LONGEST_QUOTE, Trail, fault, quoted
from game.core.words import Phrase
from game.files.documents import Document, Place, note_key
from game.files.limits import MOST_VALUES, Tally
from game.files.text import read_text

STRING = r'"(?:[^"\\\n]++|\\.)*+"'
TOKEN = re.compile(rf'(?P<key>{STRING})\s*+:|{STRING}|[\[\]{{}}]|[^\s\[\]{{}},:"]++|(?P<unclosed>")')
COMMENTS = ("#", "//", "/*")
# The parser's errors have no codes. This is how its messages begin, by our phrase.
CAUSES: dict[str, str | tuple[str, ...]] = {
    "no_key": "Expecting property name",
    "no_colon": "Expecting ':'",
    "no_comma": "Expecting ','",
    "open_quote": ("Unterminated string", "Invalid control character"),
    "backslash": "Invalid \\",
}


def read_json(path: Path) -> Document:
    return parse_json(read_text(path), str(path))


def parse_json(text: str, file: str, most_values: int = MOST_VALUES) -> Document:
    places = _places(text, file, Tally(most_values))
    try:
        return Document(json.loads(text), file, places)
    except json.JSONDecodeError as error:
        raise refusal(file, _syntax_error(error), error.lineno) from None
    except ValueError:
        raise refusal(file, fault("json.huge_number")) from None


def json_text(data: Any, indent: int | None = None) -> str:
    """Readable, and always fit for UTF-8: only half of a surrogate pair is escaped."""
    return json.dumps(data, ensure_ascii=False, indent=indent).encode(errors="backslashreplace").decode()


def _syntax_error(error: json.JSONDecodeError) -> Phrase:
    text, rest = error.doc.strip(), error.doc[error.pos :].strip()
    found = quoted(" ".join(rest[:LONGEST_QUOTE].split()))
    whole = fault("json.record" if '"actions"' in text else "json.data")
    if not text.startswith("{"):
        if re.match(r"(<\?xml[^>]*>\s*)?<map\b", text):
            return fault("map.misnamed")
        if not text.startswith(COMMENTS) and (start := re.search(r'\{\s*"', text)):
            return fault("json.text_before", whole=whole, line=text.count("\n", 0, start.start()) + 1)
    elif error.msg == "Extra data":
        return fault("json.text_after", whole=whole, found=found)
    elif rest.startswith(("“", "”", "‘", "„")) or (
        error.msg.startswith("Invalid control") and "”" in _line(error)
    ):
        return fault("json.curly_quotes")
    elif not rest or not (text.endswith(("}", "]")) or "\n}" in rest):
        return fault("json.cut_short")
    return fault("json.invalid", cause=_cause(error))


def _line(error: json.JSONDecodeError) -> str:
    return error.doc[: error.pos].rpartition("\n")[2]


def _cause(error: json.JSONDecodeError) -> Phrase:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if re.match(r",\s*[\]}]", before[-1:] + rest) or re.match(r",\s*[\]}]", rest):  # by Python's version
        return fault("json.last_comma")
    if rest.startswith(COMMENTS):
        return fault("json.comment")
    key = next((key for key, start in CAUSES.items() if error.msg.startswith(start)), "no_value")
    return fault(f"json.cause.{key}", found=quoted(rest.partition("\n")[0] or before[-20:]))


def _places(text: str, file: str, tally: Tally) -> dict[Trail, Place]:
    """Where each value is, which the JSON parser does not tell. Stops at bad syntax, for it to report."""
    places: dict[Trail, Place] = {}
    opened: list[Trail] = []
    lengths: dict[Trail, int] = {}  # of the lists, so far
    trail: Trail = ()
    line, position = 1, 0
    for token in TOKEN.finditer(text):
        line += text.count("\n", position, position := token.start())
        place = Place(file, line)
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
