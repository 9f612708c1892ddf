"""Which games are rated: those of one person against the ladder, unaided and as the box has it."""

from collections.abc import Sequence
from typing import Literal

from game import catalog
from game.bots import OPPONENTS
from game.core.setup import Setup
from game.play.match import Match
from game.play.records import derived_id
from game.play.seats import Seat

Unrated = Literal["people", "rival", "rules", "head_start", "old", "known_deal", "take_back", "hint", "seats"]


def unrated_at_the_start(setup: Setup, seats: Sequence[Seat]) -> Unrated | None:
    if sum(seat.bot is None for seat in seats) != 1:
        return "people"
    if any(seat.bot not in (None, *OPPONENTS) for seat in seats):
        return "rival"
    if setup.rules or setup.position or setup.components != catalog.shipped_components(setup.game):
        return "rules"
    return "head_start" if any(setup.head_start) else None


def unrated(match: Match) -> Unrated | None:
    """The first reason why it is not rated, if there is any."""
    if match.journal_from:
        return "old"
    happened = {each.what for each in match.journal if each.alters_the_contest}
    if happened - {"known_deal", "take_back", "hint"}:
        return "seats"
    if reason := unrated_at_the_start(match.setup, match.seats):
        return reason
    if "known_deal" in happened:
        return "known_deal"
    return "take_back" if match.practice else "hint" if happened else None


def deal_id(setup: Setup) -> str:
    """The same for two games whose cards or tiles come in the same order."""
    return derived_id(setup.game, setup.deal or setup.seed)
