"""The names of the things on this table, and the gesture that makes each action."""

from collections.abc import Hashable

from pygame import FRect

from game.gizmos.actions import Build, File, Pick, Research, Return, Skip, Use
from scenes.gizmos.model.keys import CARD_KEY, ROW_KEYS, ZONE_KEYS
from scenes.gizmos.model.landings import landings
from scenes.gizmos.model.model import GizmosModel, Zone
from scenes.gizmos.model.things import TableCard
from scenes.ui.boxes import around
from sprites.gizmos.cards.faces import STRIP_HEIGHT


def place(model: GizmosModel, name: str) -> FRect | None:
    """Groups of things, and the strips of cards; each whole thing is named by its widget."""
    places, layout = model.places, model.layout
    if name.startswith("rule:") and (slot := places.slots.get(name.removeprefix("rule:"))):
        return FRect(slot.rect.topleft, (slot.rect.width, min(slot.rect.height, STRIP_HEIGHT * slot.scale)))
    if name == "ghost":
        return next((around(pose.at, (60, 60)) for _, pose in landings(model)), None)
    groups = {
        "row": [places.in_row(index) for index in range(len(model.row))],
        "decks": [places.deck(level) for level in layout.decks],
        "display": [card.rect for card in places.display],
        "tray": [layout.desk],
        "chain": [layout.meter],
        "limits": [places.lab.limits],
        "rivals": layout.rivals,
    }
    rects = groups.get(name)
    return rects[0].unionall(rects) if rects else None


def gesture_for(model: GizmosModel, action: Hashable) -> tuple[str, str | None]:
    if model.is_covered:
        return "uncover", None
    match action:
        case Pick(energy):
            return f"row:{model.row.index(energy)}", "ring"
        case File(card) | Build(card):
            return _carry(model, card, _zone_for(model, action))
        case Research(level):
            return f"deck:{level}", None
        case Use(gizmo):
            return f"gizmo:{gizmo}", None
        case Return(card) if card and card != model.research.order[0]:
            return _carry(model, card, f"card:{model.research.order[0]}")
        case Return():
            return "return", None
    return "skip" if isinstance(action, Skip) else "end", None


def key_for(model: GizmosModel, action: Hashable) -> int | None:
    if model.is_covered:
        return None
    match action:
        case Pick(energy):
            return dict(enumerate(ROW_KEYS)).get(model.row.index(energy))
        case File(card) | Build(card):
            return ZONE_KEYS[_zone_for(model, action)] if _is_held(model, card) else CARD_KEY
        case Return(card) if card and card != model.research.order[0]:
            return None if _is_held(model, card) else CARD_KEY  # the arrows carry it to its place
    return None


def _zone_for(model: GizmosModel, action: File | Build) -> Zone:
    if isinstance(action, File):
        return "archive"
    return "lab" if action == model.choices.proposal(action.card) else "ring"


def _is_held(model: GizmosModel, card: str) -> bool:
    return model.hand.thing == TableCard(card)


def _carry(model: GizmosModel, card: str, target: str) -> tuple[str, str | None]:
    return (target, None) if _is_held(model, card) else (f"card:{card}", target)
