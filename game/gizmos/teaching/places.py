"""The names of the things on the table that a lesson can point at."""

from collections.abc import Iterator

from game.gizmos.cards import KINDS, LEVELS
from game.gizmos.view import GizmosView

MARKET = ("dispenser", "row", "decks", "tokens", "chain", "race", "rivals")
LAB = ("lab", "ring", "archive", "score", "limits", "limit:storage", "limit:archive", "limit:research")
PARTS = "level:2", "level:3", "decks", "tally", "tokens", "chain", "race"  # that can be hidden


def places(view: GizmosView) -> Iterator[str]:
    owner = view.current_player if view.seat is None else view.seat
    player = view.seats[owner]
    yield from (*MARKET, *LAB)
    yield from (f"row:{index}" for index in range(len(view.row)))
    yield from (f"deck:{level}" for level in LEVELS)
    yield from (f"column:{name}" for name in (*KINDS, "archive"))
    yield from (f"rival:{seat}" for seat in range(view.players) if seat != owner)

    offered = [*view.researched, *view.displayed, *player.archive]
    yield from ("display", "tray") if view.researched else ("display",)
    yield from (f"{part}:{card}" for card in offered for part in ("card", "rule"))
    yield from (f"{part}:{gizmo}" for gizmo in player.gizmos for part in ("gizmo", "rule"))
