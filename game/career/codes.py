"""A deal or a puzzle as a line to paste: MW-CEQA-… Most are under 30 letters.

The bytes are a version, a kind, a game, a number, any deflated JSON for what is unusual, and a CRC.
"""

import json
import re
import zlib
from base64 import b32decode, b32encode
from binascii import Error as NotBase32
from binascii import crc_hqx
from textwrap import wrap
from typing import Any, Literal, NamedTuple, get_args

from game import catalog
from game.core.errors import BadInput
from game.core.words import Phrase
from game.files.json_files import parse_json

VERSION = 1
LONGEST_TEXT, LARGEST_DETAILS = 40_000, 200_000
CODE = re.compile(r"MW((?:[\s>]*[-–—][\s>]*[A-Z0-8]{1,4}(?![A-Z0-9]))+)")
LOOK_ALIKES = str.maketrans("018", "OIB")  # base 32 has none of these digits

Kind = Literal["deal", "puzzle", "course", "written"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Code(NamedTuple):
    kind: Kind
    game: str
    number: int = 0  # below 2**64
    details: Any = None  # plain data

    def __str__(self) -> str:
        number = self.number.to_bytes((self.number.bit_length() + 7) // 8)
        head = [VERSION << 4 | KINDS.index(self.kind), [*catalog.GAMES].index(self.game) << 4 | len(number)]
        details = json.dumps(self.details, separators=(",", ":")).encode()
        body = bytes(head) + number + (zlib.compress(details, 9, -15) if self.details else b"")
        letters = b32encode(body + crc_hqx(body, 0xFFFF).to_bytes(2)).decode().rstrip("=")
        return "-".join(["MW", *wrap(letters, 4)])


def refusal(key: str) -> BadInput:
    return BadInput(Phrase(f"solo.code.{key}"))


def parse(text: str) -> Code:
    """The code may be in the middle of a message, broken over lines, and in any letter case."""
    if len(text) > LONGEST_TEXT:
        raise refusal("too_long")
    if not (found := CODE.search(text.upper())):
        raise refusal("none")
    letters = "".join(filter(str.isalnum, found[1])).translate(LOOK_ALIKES)
    try:
        whole = b32decode(letters + "=" * (-len(letters) % 8))
    except NotBase32:
        raise refusal("wrong") from None
    body = whole[:-2]
    if len(body) < 2 or crc_hqx(body, 0xFFFF).to_bytes(2) != whole[-2:]:
        raise refusal("wrong")
    (version, kind), (game, size) = divmod(body[0], 16), divmod(body[1], 16)
    if version > VERSION or kind >= len(KINDS) or game >= len(catalog.GAMES):
        raise refusal("newer")
    number, packed = body[2 : 2 + size], body[2 + size :]
    return Code(
        KINDS[kind], [*catalog.GAMES][game], int.from_bytes(number), _unpacked(packed) if packed else None
    )


def _unpacked(packed: bytes) -> Any:
    inflater = zlib.decompressobj(-15)
    try:
        text = inflater.decompress(packed, LARGEST_DETAILS).decode()
        return parse_json(text, "code").data
    except (zlib.error, ValueError):
        raise refusal("too_long" if inflater.unconsumed_tail else "wrong") from None
