"""The order in which games were played here.

No clock can tell it: copying a folder changes its files' dates, and a clock may be set back.
"""

from contextlib import suppress
from pathlib import Path

from game.core.errors import BadInput
from game.files.text import read_text
from game.storage.atomic import write_atomically

MOST_KEPT = 100  # older games go by their dates


class Recent:
    """A text file of games' ids, one to a line, the last played at the end.

    It only orders the games, so failing to read or write it is harmless, as is an id with no game.
    """

    def __init__(self, path: Path) -> None:
        self._path = path

    def ids(self) -> list[str]:
        try:
            return read_text(self._path).splitlines()[-MOST_KEPT:]
        except BadInput:
            return []

    def put_last(self, game_id: str) -> None:
        if (ids := self.ids())[-1:] != [game_id]:
            self._write([*(other for other in ids if other != game_id), game_id])

    def put_beside(self, game_id: str, new_id: str) -> None:
        """Before a game is renamed, so that a kill leaves it its place under either name."""
        if game_id in (ids := self.ids()):
            ids.insert(ids.index(game_id) + 1, new_id)
            self._write(ids)

    def _write(self, ids: list[str]) -> None:
        with suppress(OSError):
            write_atomically(self._path, "".join(f"{game_id}\n" for game_id in ids))
