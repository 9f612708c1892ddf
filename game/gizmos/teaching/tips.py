"""The tips that explain a rule of Gizmos when it first matters."""

from collections.abc import Iterator

from game.coach.coaching import Tip
from game.gizmos.actions import Build, Use
from game.gizmos.components import Ending
from game.gizmos.teaching.deeds import said
from game.gizmos.view import GizmosView, Player

NEAR_THE_END = 3  # gizmos to go
# For a badge, where the top left corner would mislead.
SPOTS = {
    "card": (0.14, 0.56),
    "gizmo": (0.04, 0.5),
    "ring": (0.15, 0.15),
    "score": (1, 0),
    "tray": (0.02, 0.08),
}


def tips(view: GizmosView) -> Iterator[Tip]:
    turn, player, actions = view.turn, view.seats[view.current_player], view.shortlist()
    ending, limits = view.components.ending, player.limits

    def tip(key: str, place: str, **values: object) -> Tip:
        return Tip(said(f"tip.{key}", **values), place, SPOTS.get(place.partition(":")[0], (0, 0)))

    if turn.stage == "choose":
        yield tip("research", "tray")
    if turn.stage == "return":
        yield tip("return", "tray")
    if usable := [action.card for action in actions if isinstance(action, Use)]:
        yield tip("fired", f"gizmo:{usable[0]}")
        if turn.used:
            yield tip("chain", f"gizmo:{usable[0]}")
    if turn.stage != "action":
        return
    if view.round == 1:
        yield tip("goal", "score")
    if view.last_round is not None:
        yield tip("last_round", "race")
    elif any(_nears_the_end(seat, ending) for seat in view.seats):
        yield tip("end_near", "race", gizmos=ending.gizmos, level3=ending.level3)
    if sum(player.spheres.values()) >= limits.storage:
        yield tip("full_ring", "ring", count=limits.storage)
    for build in (action for action in actions if isinstance(action, Build)):
        yield tip("build", f"card:{build.card}")
        if build.converters:
            yield tip("converter", f"gizmo:{build.converters[0]}")
    if player.archive:
        yield tip("archive", "archive", count=limits.archive)


def _nears_the_end(player: Player, ending: Ending) -> bool:
    """By what it has built: a box with a short ending is not near it from the start."""
    count = len(player.gizmos)
    return (count > 1 and count >= ending.gizmos - NEAR_THE_END) or 0 < player.level3 == ending.level3 - 1
