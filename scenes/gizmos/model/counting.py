"""What a careful player could count: prices, who can pay them, and what is in the dispenser and decks."""

from collections import Counter
from typing import Literal, NamedTuple

from game.gizmos.cards import ENERGIES, KINDS, Card, Energy
from game.gizmos.view import GizmosView

# Whose eyes a deck is counted with: everyone's, those of the view's seat, or those that see every secret.
Eyes = Literal["public", "own", "all"]


class Pile(NamedTuple):
    """Some of a level's cards that are out of sight."""

    name: Literal["unseen", "put_under", "deck", "left_out"]
    cards: tuple[Card, ...]

    @property
    def is_in_order(self) -> bool:
        return self.name in ("put_under", "deck")


def prices(view: GizmosView, owner: int) -> dict[str, int]:
    """After discounts: an archived card's for whoever filed it, and any other's for the `owner`."""
    asker = view.current_player if view.seat is None else view.seat  # whom `cost_of` answers for
    payers = dict.fromkeys((*view.displayed, *view.researched), owner)
    payers |= {card: seat for seat, player in enumerate(view.seats) for card in player.archive}
    return {
        card: view.cost_of(card) if seat == asker else view.cost_for(seat, card)
        for card, seat in payers.items()
    }


def threats(view: GizmosView, owner: int) -> dict[str, list[int]]:
    """By card, the owner's rivals who could pay for it now and have a turn to come, in the order of play."""
    found: dict[str, list[int]] = {}
    players = view.seats
    for seat in ((owner + step) % view.players for step in range(1, view.players)):
        for card in (*view.displayed, *players[seat].archive) if view.acts_again(seat) else ():
            if view.can_afford(seat, card):
                found.setdefault(card, []).append(seat)
    return found


def in_dispenser(view: GizmosView) -> dict[Energy, int]:
    outside, box = Counter(view.row), view.components.spheres
    for player in view.seats:
        outside.update(player.spheres)
    return {energy: box.get(energy, 0) - outside[energy] for energy in ENERGIES}


def piles(view: GizmosView, level: int, eyes: Eyes) -> list[Pile]:
    """The level's cards that are not on the table. There is always a first pile, though it may be empty."""
    cards, is_private = view.cards, eyes != "public"
    known = tuple(cards[card] for card in view.decks[level] if card and is_private)
    seen = {*view.displayed, *(card.id for card in known), *(view.researched if is_private else ())}
    seen.update(card for player in view.seats for card in (*player.gizmos, *player.archive))
    rest = tuple(sorted((cards[card] for card in view.components.ids(level) if card not in seen), key=_rank))
    if eyes == "all":
        first, second = Pile("deck", known), Pile("left_out", rest)
    else:
        first, second = Pile("unseen", rest), Pile("put_under", known)
    return [first, second] if second.cards else [first]


def _rank(card: Card) -> tuple[int, int, int]:
    return (*ENERGIES, "any").index(card.energy), KINDS.index(card.kind), card.cost
