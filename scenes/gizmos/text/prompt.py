"""What the person to move can do now: only what is legal, in the words of the mouse or of the keys."""

from game.gizmos.actions import Pick, Use
from game.gizmos.cards import LEVELS, FreeBuild
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.things import RowSphere, TableCard


def instruction(model: GizmosModel) -> str:
    choices, turn, held = model.choices, model.choices.turn, model.hand.thing
    way = "keys" if model.hand.by_keyboard else "mouse"
    if model.paying:
        return model.say(f"prompt.{way}.paying")
    if isinstance(held, RowSphere):
        return model.say("prompt.holding_sphere")
    if isinstance(held, TableCard) and turn.stage != "return":
        return _holding(model, held.card)
    if model.is_going_on:
        return model.say(f"prompt.by_itself.{turn.stage}", count=len(choices.usable))
    if model.is_covered:
        return model.say("prompt.covered")
    match turn.stage:
        case "action":
            return _actions(model, way)
        case "chain" if not choices.usable:
            return why_chain_stops(model) or model.say("prompt.end")
        case "choose":
            return model.say(f"prompt.{way}.choose.{_uses(bool(choices.buildable), bool(choices.fileable))}")
    effect = model.view.cards[turn.in_use].effects[0] if turn.in_use else None
    level = effect.level if isinstance(effect, FreeBuild) else 0
    count = turn.picks_left or len(choices.usable)
    return model.say(f"prompt.{way}.{turn.stage}", count=count, level=level, last=len(model.row))


def why_chain_stops(model: GizmosModel) -> str | None:
    """If all that is left of it is gizmos that have fired and can do nothing."""
    choices, fired = model.choices, model.choices.turn.fired
    if model.view.is_chain_spent and fired and (reason := choices.why_not(Use(fired[0]))):
        return model.say("prompt.stuck", reason=reason, count=len(fired))
    return None


def _uses(may_build: bool, may_file: bool) -> str:
    return "both" if may_build and may_file else "build" if may_build else "file" if may_file else "neither"


def _holding(model: GizmosModel, card: str) -> str:
    way = "keys" if model.hand.by_keyboard else "drag" if model.hand.is_dragging else "click"
    uses = _uses(card in model.choices.buildable, card in model.choices.fileable)
    return model.say(f"prompt.holding.{way}.{uses}")


def _actions(model: GizmosModel, way: str) -> str:
    uses = _uses(bool(model.choices.buildable), bool(model.choices.fileable))
    is_open = {
        "pick": any(model.may(Pick(energy)) for energy in model.row),
        uses: uses != "neither",
        "research": any(map(model.offers_research, LEVELS)),
    }
    options = [
        model.say(f"prompt.{way}.action.{key}", last=len(model.row)) for key in is_open if is_open[key]
    ]
    if not options:
        return model.say("prompt.pass")
    sentence = model.say(
        "prompt.options", count=len(options), first=", ".join(options[:-1]), last=options[-1]
    )
    return sentence[0].upper() + sentence[1:]
