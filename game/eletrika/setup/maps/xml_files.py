"""Tiled's XML files, read within limits."""

from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser
from xml.parsers.expat import ErrorString

from game.core.errors import BadInput, quoted
from game.files.limits import Tally
from game.files.text import read_text


class _LimitedBuilder(TreeBuilder):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._place, self._tally, self._depth = str(path), Tally(), 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self._depth += 1
        self._tally.count(self._place, self._depth, sum(map(len, attributes.values())))
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag)


def read_xml(path: Path, tag: str) -> Element:
    text = read_text(path).lstrip()
    # A few entities can unfold into gigabytes, or name another file.
    if "<!ENTITY" in text:
        raise BadInput(f"{path}: XML entities are not allowed; Tiled writes none")
    if not text.startswith("<"):
        raise BadInput(f"{path}: this is not XML; in Tiled, save the {tag} in its own XML format")
    parser = XMLParser(target=_LimitedBuilder(path))
    try:
        parser.feed(text)
        root: Element = parser.close()
    except ParseError as error:
        raise BadInput(f"{path}, line {error.position[0]}: broken XML ({ErrorString(error.code)})") from None
    if root.tag != tag:
        raise BadInput(f"{path}: found {quoted(root.tag)}, but expected a Tiled {tag}")
    return root
