"""YAML files as documents.

The data is built here from the parser's events. So no tag can make an object, limits hold from the first
line, and only plain numbers, `true`, `false` and `null` are anything but text: `no` and `010` stay as typed.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from game.core.errors import BadInput, quoted
from game.files.documents import Document, Trail, note_key
from game.files.limits import MOST_ALIASES, MOST_YAML_VALUES, TOO_DEEP, Tally
from game.files.text import read_text

SUFFIXES = (".yaml", ".yml")

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]{0,30})(?P<fraction>\.[0-9]+)?")
MERGE = "<<"
# Text copied from a web page has no-break spaces where YAML needs plain ones.
PASTED_SPACES = re.compile(r"(?:^|(?<=[:,]))[ \xa0]+", re.MULTILINE)


def read_yaml(path: Path) -> Document:
    text = read_text(path)
    reader = _Reader(text, str(path))
    try:
        return reader.document()
    except yaml.MarkedYAMLError as error:
        raise reader.syntax_error(error) from None
    except yaml.YAMLError:
        line = next((n for n, line in enumerate(reader.lines, 1) if not line.expandtabs().isprintable()), 1)
        raise BadInput(f"{path}, line {line}: found a control character, which YAML does not allow") from None


def yaml_files(folder: Path) -> list[Path]:
    """By name, without the hidden files that editors and systems leave."""
    try:
        files = [path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES]
    except OSError as error:
        raise BadInput(f"{folder}: cannot be read ({error.strerror})") from None
    return sorted((path for path in files if path.name[0] not in ".~"), key=lambda path: path.name.lower())


def _plain_spaces(spaces: re.Match[str]) -> str:
    return " " * len(spaces[0])


class _Reader:
    def __init__(self, text: str, source: str) -> None:
        self.lines = [line.rstrip(" \t") for line in PASTED_SPACES.sub(_plain_spaces, text).split("\n")]
        self._source = source
        self._places: dict[Trail, str] = {}
        self._tally = Tally(MOST_YAML_VALUES)
        self._events = self._without_aliases()

    def document(self) -> Document:
        if (first := next(self._events, None)) is None:
            return Document({}, self._source)
        self._places[()] = self._place(first)
        data = self._value(first, ())
        for event in self._events:
            if not isinstance(event, yaml.ScalarEvent) or event.value:
                raise BadInput(f"{self._place(event)}: found a second document after ---; a file holds one")
        return Document(data, self._source, self._places)

    def syntax_error(self, error: yaml.MarkedYAMLError) -> BadInput:
        number = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(self.lines))
        place, line = f"{self._source}, line {number}", self.lines[number - 1]
        if "nesting depth" in str(error.problem):  # the parser looks ahead, and may notice first
            return BadInput(f"{place}: {TOO_DEEP}")
        if line.startswith("```"):
            return BadInput(f"{place}: found ```, which is not part of the YAML; delete such lines")
        if "\t" in line:
            return BadInput(f"{place}: found a tab, but YAML is indented with spaces")
        if error.context_mark and error.context_mark.line < number - 1:
            return BadInput(
                f"{place}: this is not valid YAML ({error.problem}, {error.context} "
                f"that starts on line {error.context_mark.line + 1})"
            )
        return BadInput(f"{place}: this is not valid YAML ({error.problem})")

    def _without_aliases(self) -> Iterator[Any]:
        """The events of values, with each alias replaced by those of its anchor."""
        history: list[Any] = []
        opened: list[tuple[str | None, int]] = []
        anchors: dict[str | None, slice] = {}
        aliases = 0
        for event in yaml.parse("\n".join(self.lines), Loader):
            if isinstance(event, yaml.AliasEvent):
                aliases += 1
                if aliases > MOST_ALIASES:
                    raise BadInput(f"{self._place(event)}: too many aliases; the limit is {MOST_ALIASES:,}")
                if event.anchor not in anchors:
                    raise BadInput(f"{self._place(event)}: no anchor {quoted(event.anchor)} ends above this")
                repeated = history[anchors[event.anchor]]
                history += repeated
                yield from repeated
            elif isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent):
                if isinstance(event, yaml.NodeEvent):
                    opened.append((event.anchor, len(history)))
                history.append(event)
                if not isinstance(event, yaml.CollectionStartEvent):
                    anchor, start = opened.pop()
                    anchors[anchor] = slice(start, len(history))
                yield event

    def _value(self, event: Any, trail: Trail) -> Any:
        is_scalar = isinstance(event, yaml.ScalarEvent)
        self._tally.count(self._places[trail], len(trail), len(event.value) if is_scalar else 0)
        if event.tag is not None:
            raise BadInput(f"{self._place(event)}: found the tag {quoted(event.tag)}; no tags are allowed")
        if is_scalar:
            return event.value if event.style else self._unquoted(event)
        return self._list(trail) if isinstance(event, yaml.SequenceStartEvent) else self._mapping(trail)

    def _list(self, trail: Trail) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            inner = (*trail, len(items))
            self._places[inner] = self._place(event)
            items.append(self._value(event, inner))
        return items

    def _mapping(self, trail: Trail) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            place = self._place(key)
            if not isinstance(key, yaml.ScalarEvent):
                raise BadInput(f"{place}: a key must be text; quote anything that starts with {{ or [")
            self._tally.count(place, len(trail), len(key.value))
            inner = note_key(self._places, trail, key.value, place)
            mapping[key.value] = self._value(next(self._events), inner)
        if isinstance(mapping.get(MERGE), dict):
            inherited: dict[str, Any] = mapping.pop(MERGE)
            return inherited | mapping
        return mapping

    def _unquoted(self, event: Any) -> Any:
        text, end = event.value, event.end_mark
        if number := NUMBER.fullmatch(text):
            return float(text) if number["fraction"] else int(text)
        # `colour: #f00` and `name: Box #2` would silently lose their ends.
        rest = self.lines[min(end.line, len(self.lines) - 1)][end.column : end.column + 20]
        if re.match(r" #[0-9]" if text else r" *#\S", rest):
            raise BadInput(
                f"{self._place(event)}: found {quoted(rest.strip())}, but an unquoted # starts a comment; "
                "quote the value, or put a space after the #"
            )
        return CONSTANTS.get(text.lower(), text)

    def _place(self, event: Any) -> str:
        return f"{self._source}, line {event.start_mark.line + 1}"
