"""YAML files as documents.

The data is built here from the parser's events. So no tag can make an object, limits hold from the first
line, and only plain numbers, `true`, `false` and `null` are anything but text: `no` and `010` stay as typed.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from game.core.errors import reading_from, refusal
from game.core.problems import Problem, Trail, fault, quoted
from game.files.documents import Document, Place, note_key
from game.files.gathering import report
from game.files.limits import MOST_ALIASES, MOST_YAML_VALUES, Tally, past_limit
from game.files.text import read_text
from game.files.yaml_syntax import syntax_error

SUFFIXES = (".yaml", ".yml")

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]{0,30})(?P<fraction>\.[0-9]+)?")
MERGE = "<<"
# Text copied from a web page has no-break spaces where YAML needs plain ones.
PASTED_SPACES = re.compile(r"(?:^|(?<=[:,]))[ \xa0]+", re.MULTILINE)


def read_yaml(path: Path) -> Document:
    return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, file: str) -> Document:
    reader = _Reader(text, file)
    try:
        return reader.document()
    except yaml.YAMLError as error:
        raise syntax_error(error, reader.lines, file) from None


def yaml_files(folder: Path) -> list[Path]:
    """By name, without the hidden files that editors and systems leave."""
    with reading_from(folder):
        files = [path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES]
    return sorted((path for path in files if path.name[0] not in ".~"), key=lambda path: path.name.lower())


def _plain_spaces(spaces: re.Match[str]) -> str:
    return " " * len(spaces[0])


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self.lines = [line.rstrip(" \t") for line in PASTED_SPACES.sub(_plain_spaces, text).split("\n")]
        self._file = file
        self._places: dict[Trail, Place] = {}
        self._tally = Tally(MOST_YAML_VALUES)
        self._events = self._without_aliases()

    def document(self) -> Document:
        if (first := next(self._events, None)) is None:
            return Document({}, self._file)
        self._places[()] = self._place(first)
        data = self._value(first, ())
        for event in self._events:
            if not isinstance(event, yaml.ScalarEvent) or event.value:
                report(Problem(fault("yaml.second_document"), *self._place(event)))
                break
        return Document(data, self._file, self._places)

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
                    raise past_limit("aliases", MOST_ALIASES, self._place(event))
                if event.anchor not in anchors:
                    lost = fault("yaml.no_anchor", anchor=quoted(event.anchor))
                    raise refusal(self._file, lost, self._place(event).line)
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
            report(Problem(fault("yaml.tag", found=quoted(event.tag)), *self._place(event)))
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
                raise refusal(self._file, fault("yaml.key_not_text"), place.line)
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
            report(Problem(fault("yaml.hash", found=quoted(rest.strip())), *self._place(event)))
            return text + rest
        return CONSTANTS.get(text.lower(), text)

    def _place(self, event: Any) -> Place:
        return Place(self._file, event.start_mark.line + 1)
