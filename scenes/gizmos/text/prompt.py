"""What the person to move can do now: only what is legal, in the words of the mouse or of the keys."""

from typing import TYPE_CHECKING

from game.gizmos.actions import Pick, Research, Use
from game.gizmos.cards import LEVELS, FreeBuild
from scenes.gizmos.model.choices import HeldCard, HeldSphere

if TYPE_CHECKING:
    from scenes.gizmos.model.model import GizmosTable


def instruction(table: "GizmosTable") -> str:
    choices, turn, held = table.choices, table.choices.turn, table.hand.thing
    way = "keys" if table.hand.by_keyboard else "mouse"
    if isinstance(held, HeldSphere):
        return table.say("prompt.holding_sphere")
    if isinstance(held, HeldCard) and turn.stage != "return":
        return _holding(table, held.card)
    if table.is_going_on:
        return table.say(f"prompt.by_itself.{turn.stage}", count=len(choices.usable))
    if table.research.is_covered:
        return table.say("prompt.covered")
    match turn.stage:
        case "action":
            return _actions(table, way)
        case "chain" if not choices.usable:
            return why_chain_stops(table) or table.say("prompt.end")
        case "choose":
            return table.say(f"prompt.{way}.choose.{_uses(bool(choices.buildable), bool(choices.fileable))}")
    effect = table.view.cards[turn.in_use].effects[0] if turn.in_use else None
    level = effect.level if isinstance(effect, FreeBuild) else 0
    count = turn.picks_left or len(choices.usable)
    return table.say(f"prompt.{way}.{turn.stage}", count=count, level=level, last=len(table.row))


def why_chain_stops(table: "GizmosTable") -> str | None:
    """If all that is left of it is gizmos that have fired and can do nothing."""
    choices, fired = table.choices, table.choices.turn.fired
    if table.is_chain_spent and fired and (reason := choices.why_not(Use(fired[0]))):
        return table.say("prompt.stuck", reason=reason, count=len(fired))
    return None


def _uses(may_build: bool, may_file: bool) -> str:
    return "both" if may_build and may_file else "build" if may_build else "file" if may_file else "neither"


def _holding(table: "GizmosTable", card: str) -> str:
    way = "keys" if table.hand.by_keyboard else "drag" if table.hand.is_dragging else "click"
    uses = _uses(card in table.choices.buildable, card in table.choices.fileable)
    return table.say(f"prompt.holding.{way}.{uses}")


def _actions(table: "GizmosTable", way: str) -> str:
    uses = _uses(bool(table.choices.buildable), bool(table.choices.fileable))
    is_open = {
        "pick": any(table.may(Pick(energy)) for energy in table.row),
        uses: uses != "neither",
        "research": any(table.may(Research(level)) for level in LEVELS),
    }
    options = [
        table.say(f"prompt.{way}.action.{key}", last=len(table.row)) for key in is_open if is_open[key]
    ]
    if not options:
        return table.say("prompt.pass")
    sentence = table.say(
        "prompt.options", count=len(options), first=", ".join(options[:-1]), last=options[-1]
    )
    return sentence[0].upper() + sentence[1:]
