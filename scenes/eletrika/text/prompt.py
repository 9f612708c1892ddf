"""What the person to move can do now, in a sentence."""

from scenes.eletrika.model.choices import EmptyHand, HeldMarker, HeldPawns, HeldStructure, HeldTile
from scenes.eletrika.model.model import EletrikaModel

HOLDING = {
    HeldTile: "tile",
    HeldStructure: "structure",
    HeldMarker: "marker",
    HeldPawns: "pawns",
    EmptyHand: "abandon",
}
AIMED_BY_KEYS = {"tile", "structure", "abandon"}


def instruction(model: EletrikaModel) -> str:
    def say(key: str, **values: object) -> str:
        return model.ui.words(f"eletrika_table.prompt.{key}", **values)

    view, by_keyboard = model.view, model.hand.by_keyboard
    if model.hand.thing is not None:
        held = HOLDING[type(model.hand.thing)]
        return say(
            f"by_keyboard.holding.{held}" if by_keyboard and held in AIMED_BY_KEYS else f"holding.{held}"
        )
    if view.in_setup:
        return say("setup")
    if model.picker.unfinished is not None:
        return say("unfinished_set")
    if (moves := _moves_to_suggest(model)) == ["end"] and not model.choices.abandonable:
        return say("end" if view.has_acted else "pass")
    device = "by_keyboard" if by_keyboard else "by_mouse"
    *others, last = (say(f"{device}.{move}", pawns=model.rules.bonus_build_pawns) for move in moves)
    sentence = say("either", first=", ".join(others), last=last) if others else last
    return f"{sentence[0].upper()}{sentence[1:]}."


def _moves_to_suggest(model: EletrikaModel) -> list[str]:
    """Only legal ones, and abandoning only when it is of some use or cannot be avoided."""
    view, choices = model.view, model.choices
    pieces = {
        "tile": any(choices.rotations.values()),
        "marker": bool(choices.markers),
        "bonus" if view.has_acted else "build": any(choices.sites.values()),
    }
    placing = "_".join(name for name, is_legal in pieces.items() if is_legal)
    moves = [placing] if placing else []
    has_turns_left = view.round != view.last_round
    lacks_pawns = view.pawns[view.current_player] < model.rules.build_pawns
    if choices.abandonable and view.has_acted:
        moves += ["abandon_more"] * has_turns_left
    elif choices.abandonable and (not placing or (lacks_pawns and has_turns_left)):
        moves.append("abandon")
    if choices.pickable:
        moves.append("score_picked")
    elif choices.sets:
        moves.append("score_any" if len(choices.sets) > 1 else "score")
    return [*moves, "end"] if model.end_action in view.shortlist() else moves
