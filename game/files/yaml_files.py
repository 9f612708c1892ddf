"""YAML files as documents.

The data is built here from the parser's events. So no tag can make an object, limits hold from the first
line, and only plain numbers, `true`, `false` and `null` are anything but text: `no` and `010` stay as typed.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from game.core.errors import refusal
from game.core.problems import Problem, Trail, fault, quoted
from game.core.words import Phrase
from game.files.documents import Document, Place, note_key
from game.files.gathering import report
from game.files.limits import MOST_ALIASES, MOST_YAML_VALUES, Tally, past_limit
from game.files.text import read_text
from game.files.yaml_syntax import CURLY, Slip, straightened, syntax_error

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
TextLoader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every value is text

CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]{0,30})(?P<fraction>\.[0-9]+)?")
MERGE = "<<"
MOST_REREAD = 300_000  # letters, in all the readings that follow a slip
# Text copied from a web page has no-break spaces where YAML needs plain ones.
PASTED_SPACES = re.compile(r"(?:^|(?<=[:,]))[ \xa0]+", re.MULTILINE)


def read_yaml(path: Path) -> Document:
    return parse_yaml(read_text(path), str(path))


def read_texts(path: Path) -> Any:
    """One of our own files of words. It keeps no lines and checks nothing, which makes a start quicker."""
    try:
        return yaml.load(read_text(path), TextLoader)
    except yaml.YAMLError:
        return read_yaml(path).data  # which says what is wrong, and where


def parse_yaml(text: str, file: str) -> Document:
    lines = [line.rstrip(" \t") for line in PASTED_SPACES.sub(_plain_spaces, text).split("\n")]
    reread = 0
    while reread <= MOST_REREAD:
        try:
            return _read(lines, file)
        except Slip as slip:
            report(Problem(fault(slip.key), file, last := slip.line))
            if slip.mended == lines[last - 1]:
                break
            lines[last - 1] = slip.mended
            reread += sum(map(len, lines[:last])) + len(text) // 50  # the rest is only copied, which is quick
    raise refusal(file, fault("yaml.unchecked"), last)


def _read(lines: list[str], file: str) -> Document:
    try:
        return _Reader(lines, file).document()
    except yaml.YAMLError as error:
        raise syntax_error(error, lines, file) from None


def _plain_spaces(spaces: re.Match[str]) -> str:
    return " " * len(spaces[0])


class _Reader:
    def __init__(self, lines: list[str], file: str) -> None:
        self._lines, self._file = lines, file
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
        for event in yaml.parse("\n".join(self._lines), Loader):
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
        if isinstance(event, yaml.SequenceStartEvent):
            return self._list(trail)
        return self._mapping(trail, is_in_braces=bool(event.flow_style))

    def _list(self, trail: Trail) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            inner = (*trail, len(items))
            self._places[inner] = self._place(event)
            items.append(self._value(event, inner))
        return items

    def _mapping(self, trail: Trail, is_in_braces: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            place = self._place(key)
            if not isinstance(key, yaml.ScalarEvent):
                raise refusal(self._file, fault("yaml.key_not_text"), place.line)
            self._tally.count(place, len(trail), len(key.value))
            self._mind_curly_quotes(key)
            value = next(self._events)
            if is_in_braces and not key.style and not self._rest_of_line(key).lstrip().startswith(":"):
                self._mind_comma(key)
            mapping[key.value] = self._value(value, note_key(self._places, trail, key.value, place))
        if isinstance(mapping.get(MERGE), dict):
            inherited: dict[str, Any] = mapping.pop(MERGE)
            return inherited | mapping
        return mapping

    def _unquoted(self, event: Any) -> Any:
        text = event.value
        if number := NUMBER.fullmatch(text):
            return float(text) if number["fraction"] else int(text)
        self._mind_curly_quotes(event)
        # `colour: #f00` and `name: Box #2` would silently lose their ends. `#two` may be meant as a comment.
        rest = self._rest_of_line(event)
        if re.match(r" #[0-9]" if text else r" *#\S", rest):
            report(Problem(fault("yaml.hash", found=quoted(rest.strip())), *self._place(event)))
            return text + rest
        if text.lower() not in CONSTANTS and re.match(r" #[^\s#]", rest):
            self._warn(event, fault("yaml.hash", found=quoted(rest.strip())))
        return CONSTANTS.get(text.lower(), text)

    def _mind_curly_quotes(self, event: Any) -> None:
        """To YAML they are letters like any other, so a comma or a colon between them ends the text."""
        if event.style or not event.value.startswith(("“", "„", "‘", "«")):
            return
        start = event.start_mark
        if found := CURLY.match(self._line(start.line), start.column):
            if len(found[0]) > len(event.value):
                raise straightened(self._lines, start.line + 1)
            if found[0] == event.value:
                self._warn(event, fault("yaml.curly_kept", found=quoted(event.value)))

    def _mind_comma(self, key: Any) -> None:
        """A key with no colon after it was cut off by a comma, as in `{1,0: plant}` or `{en: Yes, go}`."""
        said = fault("yaml.comma", found=quoted(key.value))
        if NUMBER.fullmatch(key.value):
            raise refusal(self._file, said, self._place(key).line)
        self._warn(key, said)

    def _warn(self, event: Any, phrase: Phrase) -> None:
        report(Problem(phrase, *self._place(event), is_warning=True))

    def _rest_of_line(self, event: Any) -> str:
        end = event.end_mark
        return self._line(end.line)[end.column : end.column + 40]

    def _line(self, index: int) -> str:
        return self._lines[min(index, len(self._lines) - 1)]

    def _place(self, event: Any) -> Place:
        return Place(self._file, event.start_mark.line + 1)
