"""An invitation: the one line that says where a table is, how to know its host, and the secret to get in."""

import re
from base64 import b32decode, b32encode
from dataclasses import dataclass
from ipaddress import ip_address
from secrets import token_hex
from typing import NamedTuple, Self
from urllib.parse import unquote
from zlib import crc32

from game.core.errors import BadInput, quoted
from game.core.words import Phrase
from game.net.limits import MOST_ADDRESSES

SCHEME = "megawatt://"
ADDRESS = re.compile(
    r"(?:\[([0-9a-f:.]{2,45})\]|((?:[a-z0-9-]{1,63}\.){0,8}[a-z0-9-]{1,63})?)(?::([0-9]{1,5}))?"
)
WRAPPING = re.compile(r"[ >=\\]")  # a reply's marks, quoted-printable's line ends, and Markdown's escapes
LONGEST_PASTE = 10_000
CODE_LETTERS = 96  # base 32 of: fingerprint (32 bytes), table (8), secret (16), checksum (4)
NO_TABLE = "00" * 8
WORD_COUNT = 4


def fresh_table_id() -> str:
    return token_hex(8)


def fresh_secret() -> str:
    return token_hex(16)


class Address(NamedTuple):
    """Where to dial or listen.

    To listen at, an empty `host` is every interface, no `port` the usual one, and port 0 any free one.
    """

    host: str = ""
    port: int | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        typed = text.strip().lower()
        found = ADDRESS.fullmatch(f":{typed}" if typed.isdigit() else typed)
        if not found or not found[0] or int(found[3] or 0) > 65535:
            raise BadInput(Phrase("net.problem.address", found=quoted(text)))
        return cls(found[1] or found[2] or "", int(found[3]) if found[3] else None)

    @property
    def is_loopback(self) -> bool:
        try:
            return ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    @property
    def is_everywhere(self) -> bool:
        return self.host in ("", "0.0.0.0", "::")

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port is None else f"{host}:{self.port}"


EVERYWHERE = Address()
LOOPBACK = Address("127.0.0.1", 0)


@dataclass(frozen=True)
class Invitation:
    """`str()` is the line to paste. All but the addresses are in hexadecimal."""

    addresses: tuple[Address, ...]
    fingerprint: str  # SHA-256 of the host's certificate
    table: str | None  # None invites to a club's server
    secret: str | None  # None for a table that was found nearby, whose host must admit the guest

    @classmethod
    def parse(cls, pasted: str) -> Self:
        """The first whole one in a message, in any letter case, however mail or chat has wrapped it."""
        text = "".join(filter(str.isprintable, unquote(pasted[:LONGEST_PASTE]).lower()))
        problem = BadInput(Phrase("net.problem.not_invitation"))
        for rest in WRAPPING.sub("", text).split(SCHEME)[1:]:
            try:
                return cls._after_scheme(rest)
            except BadInput as error:
                problem = error
        raise problem

    @classmethod
    def _after_scheme(cls, text: str) -> Self:
        found = re.match(rf"([^/]+)/([a-z0-9]{{{CODE_LETTERS}}})", text)
        if not found:
            raise BadInput(Phrase("net.problem.cut_invitation"))
        try:
            code = b32decode(found[2].upper())
            addresses = tuple(map(Address.parse, found[1].split(",")))
        except ValueError:
            raise BadInput(Phrase("net.problem.wrong_invitation")) from None
        is_whole = all(each.port and not each.is_everywhere for each in addresses)
        if code != _with_checksum(code[:-4]) or not is_whole or len(addresses) > MOST_ADDRESSES:
            raise BadInput(Phrase("net.problem.wrong_invitation"))
        table = code[32:40].hex()
        return cls(addresses, code[:32].hex(), None if table == NO_TABLE else table, code[40:56].hex())

    def __str__(self) -> str:
        code = _with_checksum(
            bytes.fromhex(self.fingerprint + (self.table or NO_TABLE) + (self.secret or ""))
        )
        return f"{SCHEME}{','.join(map(str, self.addresses))}/{b32encode(code).decode().lower()}"

    @property
    def key(self) -> str:
        """What tells its table or club from any other, whatever the addresses and the secret."""
        return f"{self.fingerprint} {self.table}"

    @property
    def words(self) -> str:
        """A few words by which two people can tell that their screens mean the same host."""
        return " ".join(_word(self.fingerprint[4 * place : 4 * place + 4]) for place in range(WORD_COUNT))


def _with_checksum(code: bytes) -> bytes:
    return code + crc32(code).to_bytes(4)


def _word(digits: str) -> str:
    """Made-up, such as `bamole`, so that it reads the same whichever language each screen is in."""
    number, word = int(digits, 16), ""
    for _ in range(3):
        number, consonant = divmod(number, 8)
        number, vowel = divmod(number, 5)
        word += "bdklmntv"[consonant] + "aeiou"[vowel]
    return word
