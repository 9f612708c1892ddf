"""A file's text, however it was saved."""

from codecs import BOM_UTF8
from contextlib import suppress
from pathlib import Path

from game.core.errors import reading_from, refusal
from game.core.problems import fault
from game.files.documents import Place
from game.files.limits import LARGEST_FILE, past_limit

NARROW = ["utf_8", "cp1252"]
WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]  # in these, every space and colon has a zero byte
END_OF_FILE = "\x1a"  # old Windows tools append it


def read_text(path: Path) -> str:
    return text_of(read_bytes(path), str(path))


def text_of(content: bytes, file: str) -> str:
    """With plain line ends. A file that is empty or is not text is refused."""
    text = decoded(content)
    if not text.strip():
        raise refusal(file, fault("file.empty"))
    if not text.strip("\0"):
        raise refusal(file, fault("file.only_zeros"))
    if "\0" in text:
        raise refusal(file, fault("file.zero_byte"), text.count("\n", 0, text.index("\0")) + 1)
    return text


def read_bytes(path: Path) -> bytes:
    with reading_from(path):
        # Opening a pipe or a device could wait for ever.
        if path.exists() and not path.is_file():
            raise refusal(path, fault("file.not_a_file"))
        if path.stat().st_size > LARGEST_FILE:
            raise past_limit("file", LARGEST_FILE, Place(str(path)))
        return path.read_bytes()


def decoded(content: bytes) -> str:
    text = _letters(content.removeprefix(BOM_UTF8))
    return text.lstrip("\ufeff").removesuffix(END_OF_FILE).replace("\r\n", "\n").replace("\r", "\n")


def _letters(content: bytes) -> str:
    may_be_wide = b"\0" in content[:100]  # or a short line of Portuguese would be taken for Chinese
    if not may_be_wide:
        with suppress(UnicodeError):  # all that we write and ship, so a start never waits for the import
            return content.decode()
    from charset_normalizer import from_bytes

    best = from_bytes(content, cp_isolation=NARROW + WIDE * may_be_wide, threshold=1).best()
    return content.decode("cp1252", errors="replace") if best is None else str(best)
