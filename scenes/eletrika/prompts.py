"""What the person to move can do now, in a sentence."""

from typing import TYPE_CHECKING

from scenes.eletrika.choices import EmptyHand, HeldMarker, HeldPawns, HeldStructure, HeldTile

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable

HOLDING = {
    HeldTile: "tile",
    HeldStructure: "structure",
    HeldMarker: "marker",
    HeldPawns: "pawns",
    EmptyHand: "abandon",
}
SAID_IN_KEYS = {"act", "bonus", "score_or_end", "holding.tile", "holding.structure", "holding.abandon"}


def instruction(table: "EletrikaTable") -> str:
    key = _situation(table)
    if table.hand.by_keyboard and key in SAID_IN_KEYS:
        key = f"by_keyboard.{key}"
    return table.app.words(f"eletrika_table.prompt.{key}", pawns=table.rules.bonus_build_pawns)


def _situation(table: "EletrikaTable") -> str:
    view, choices = table.view, table.choices
    if table.hand.thing is not None:
        return "holding." + HOLDING[type(table.hand.thing)]
    if view.in_setup:
        return "setup"
    if choices.bonus_cell:
        return "bonus"
    may_end = table.end_action in view.legal_actions()
    if choices.offers:
        return "score_or_end" if may_end else "act_or_score"
    if view.has_acted:
        return "abandon_more" if choices.abandonable else "end"
    if may_end:
        return "pass"
    if view.pawns[view.current_player] < table.rules.build_pawns:
        return "no_pawns"
    return "act" if any(choices.sites.values()) else "only_tiles"
