"""What the hand is aimed at, and the cards that it can reach."""

from game.gizmos.actions import Build, File, Pick
from game.gizmos.cards import LEVELS
from scenes.gizmos.model.model import GizmosModel, Zone
from scenes.gizmos.model.things import Deck, LabOf, RowSphere, TableCard, UnseenOf


def aimed_zone(model: GizmosModel) -> Zone | None:
    """The part of the lab that the hand is over, legal or not."""
    lab, at = model.places.lab, model.hand.at
    if not lab.rect.collidepoint(at):
        return None
    if lab.headings["file"].collidepoint(at):  # whoever aims at that word means it
        return "archive"
    return "ring" if at.x < lab.bench.left else "archive" if at.x >= lab.drawer.left else "lab"


def place_in_tray(model: GizmosModel) -> int | None:
    if not model.layout.desk.collidepoint(model.hand.at):
        return None
    distances = [slot.pose.at.distance_to(model.hand.at) for slot in model.places.tray]
    return distances.index(min(distances))


def aimed_action(model: GizmosModel) -> Pick | File | Build | None:
    """The action, legal or not, that the player is aiming at or looking at."""
    match model.hand.thing, model.hover:
        case (RowSphere(place), _) | (None, RowSphere(place)) if place < len(model.row):
            return Pick(model.row[place])
        case TableCard(card), _ if not model.is_reordering and (zone := aimed_zone(model)):
            return action_for(model, card, zone)
        case None, _ if model.watched_card in model.choices.buildable:
            return model.choices.proposal(model.watched_card)
    return None


def looked_at(model: GizmosModel) -> LabOf | UnseenOf | None:
    """The rival or the deck that the player has brought the pointer or the focus to, with an empty hand."""
    if model.hand.thing is not None or not (model.ui.is_pointing or model.hand.by_keyboard):
        return None
    match model.hover:
        case Deck(level) | UnseenOf(level):
            return UnseenOf(level)
        case LabOf() as lab:
            return lab
        case TableCard(card):
            for rival in model.places.rivals:
                if card in (*rival.player.gizmos, *rival.player.archive):
                    return LabOf(rival.seat)
    return None


def next_deck(model: GizmosModel) -> UnseenOf:
    """The deck whose cards D shows: the one that is looked at, or else the lowest that has any."""
    if isinstance(deck := looked_at(model), UnseenOf):
        return deck
    return UnseenOf(next((level for level, left in model.view.deck_sizes.items() if left), LEVELS[-1]))


def action_for(model: GizmosModel, card: str, zone: Zone) -> File | Build:
    is_archived = card in model.places.lab.player.archive
    return File(card) if zone == "archive" and not is_archived else model.choices.proposal(card)


def within_reach(model: GizmosModel) -> list[str]:
    places = model.places
    tray = [] if model.is_covered else places.tray
    return [slot.card.id for slot in (*tray, *places.display, *places.lab.archive)]


def useful_cards(model: GizmosModel) -> list[str]:
    useful = model.choices.buildable | model.choices.fileable
    return [card for card in within_reach(model) if card in useful or model.is_to_return(card)]


def next_card(model: GizmosModel) -> str | None:
    """The card that C takes. It goes round those of any use, and first those that can be built."""
    held = model.hand.thing
    cards = sorted(useful_cards(model), key=lambda card: card not in model.choices.buildable)
    after = cards.index(held.card) + 1 if isinstance(held, TableCard) and held.card in cards else 0
    return cards[after % len(cards)] if cards else None
