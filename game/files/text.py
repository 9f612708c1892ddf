"""A file's text, however it was saved."""

import math
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from pathlib import Path

from game.core.errors import reading_from, refusal
from game.core.problems import fault
from game.files.documents import Place
from game.files.limits import LARGEST_FILE, past_limit

END_OF_FILE = "\x1a"  # old Windows tools append it
OTHER_FORMS = {b"PK\x03\x04": "file.zipped", b"{\\rtf": "file.rich_text"}  # by how they begin


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    return text_of(read_bytes(path, largest), str(path))


def text_of(content: bytes, file: str) -> str:
    """With plain line ends. A file that is empty or is not text is refused."""
    for start, key in OTHER_FORMS.items():
        if content.startswith(start):
            raise refusal(file, fault(key))
    text = decoded(content)
    if not text.strip():
        raise refusal(file, fault("file.empty"))
    if not text.strip("\0"):
        raise refusal(file, fault("file.only_zeros"))
    if "\0" in text:
        raise refusal(file, fault("file.zero_byte"), text.count("\n", 0, text.index("\0")) + 1)
    return text


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    with reading_from(path):
        # Opening a pipe or a device could wait for ever.
        if path.exists() and not path.is_file():
            raise refusal(path, fault("file.not_a_file"))
        if path.stat().st_size > largest:
            raise past_limit("file", largest, Place(str(path)))
        return path.read_bytes()


def decoded(content: bytes) -> str:
    text = _letters(content.removeprefix(BOM_UTF8))
    return text.lstrip("\ufeff").removesuffix(END_OF_FILE).replace("\r\n", "\n").replace("\r", "\n")


def _letters(content: bytes) -> str:
    if b"\0" not in content:
        with suppress(UnicodeError):  # all that we write and ship, so a start never waits for the import
            return content.decode()
    from charset_normalizer import from_bytes

    # No amount of odd signs rules an encoding out, since the others have been ruled out already.
    best = from_bytes(content, cp_isolation=_encodings(content), threshold=math.inf).best()
    return content.decode("cp1252", errors="replace") if best is None else str(best)


def _encodings(content: bytes) -> list[str]:
    """Given them all, the library takes a short line of Portuguese for Chinese in UTF-16."""
    if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) or b"\0" in content[:2]:
        return ["utf_16", "utf_32", "utf_16_be" if content[0] == 0 else "utf_16_le"]
    return ["utf_8", "cp1252"]
