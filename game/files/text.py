"""A file's text, however it was saved."""

import codecs
from pathlib import Path

from game.core.errors import BadInput
from game.files.limits import LARGEST_FILE

# UTF-32 comes first, since its mark begins like that of UTF-16.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
END_OF_FILE = "\x1a"  # old Windows tools append it


def read_text(path: Path) -> str:
    """With plain line ends. A file that is empty, too large or not text is refused."""
    text = decoded(read_bytes(path))
    if not text.strip():
        raise BadInput(f"{path}: this file is empty")
    if not text.strip("\0"):
        raise BadInput(f"{path}: this file holds only zeros, as after a power cut")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BadInput(f"{path}, line {line}: found a zero byte, so this file is damaged or is not text")
    return text


def read_bytes(path: Path) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if path.exists() and not path.is_file():
            raise BadInput(f"{path}: this is not a file")
        if path.stat().st_size > LARGEST_FILE:
            raise BadInput(f"{path}: this file is too large; the limit is {LARGEST_FILE:,} bytes")
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"{path}: cannot be read ({error.strerror})") from None


def decoded(content: bytes) -> str:
    try:
        text = content.decode(_encoding(content))
    except UnicodeError:
        text = content.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    return text.lstrip("\ufeff").removesuffix(END_OF_FILE).replace("\r\n", "\n").replace("\r", "\n")


def _encoding(content: bytes) -> str:
    for mark, encoding in MARKS.items():
        if content.startswith(mark):
            return encoding
    match [byte == 0 for byte in content[:4]]:
        case [False, True, False, True]:
            return "utf-16-le"
        case [True, False, True, False]:
            return "utf-16-be"
    return "utf-8"
