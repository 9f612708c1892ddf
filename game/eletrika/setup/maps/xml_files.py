"""Tiled's XML files, read within limits."""

from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.core.errors import refusal
from game.core.problems import fault, quoted
from game.files.documents import Place
from game.files.limits import Tally
from game.files.text import read_text

LINE = "_line"  # an attribute that each element is given, so that pytmx passes it on
CAUSES = {
    expat.errors.XML_ERROR_NO_ELEMENTS: "cut_short",
    expat.errors.XML_ERROR_UNCLOSED_TOKEN: "cut_short",
    expat.errors.XML_ERROR_TAG_MISMATCH: "unpaired",
    expat.errors.XML_ERROR_DUPLICATE_ATTRIBUTE: "repeated",
    expat.errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT: "extra",
}


def read_xml(path: Path, tag: str) -> Element:
    whole = read_text(path)
    text = whole.lstrip()
    # A few entities can unfold into gigabytes, or name another file.
    if "<!ENTITY" in text:
        raise refusal(path, fault("xml.entities"), whole.count("\n", 0, whole.index("<!ENTITY")) + 1)
    if not text.startswith("<"):
        raise refusal(path, fault(f"xml.not_{tag}"))
    root = _parsed(text, str(path), blank_lines=whole.count("\n") - text.count("\n"))
    if root.tag != tag:
        raise refusal(path, fault(f"xml.other_than_{tag}", found=quoted(root.tag)), line_of(root))
    return root


def line_of(element: Element) -> int:
    return int(element.attrib[LINE])


def _parsed(text: str, file: str, blank_lines: int) -> Element:
    """ElementTree's own parser keeps no lines, and has no limits."""
    parser, builder, tally, depth = expat.ParserCreate(), TreeBuilder(), Tally(), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth, line = depth + 1, parser.CurrentLineNumber + blank_lines
        tally.count(Place(file, line), depth, sum(map(len, attributes.values())))
        builder.start(tag, attributes | {LINE: str(line)})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.buffer_text = builder.data, True
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        cause = fault(f"xml.cause.{CAUSES.get(expat.ErrorString(error.code), 'other')}")
        raise refusal(file, fault("xml.broken", cause=cause), error.lineno + blank_lines) from None
    return builder.close()
