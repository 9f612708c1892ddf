"""Turning what is picked up, dropped, clicked or typed into intents."""

from collections.abc import Hashable
from dataclasses import dataclass

import pygame as pg
from pygame import FRect

from game.core.words import Phrase
from game.gizmos.actions import Build, File, Pick, Return, Use
from scenes.gizmos.animation import motion
from scenes.gizmos.model import aim
from scenes.gizmos.model.choices import said
from scenes.gizmos.model.keys import CARD_KEY, ROW_KEYS, UNSEEN_KEY, ZONE_KEYS
from scenes.gizmos.model.model import SECONDS_BEFORE_PEEK, GizmosModel, Zone
from scenes.gizmos.model.things import PaymentFor, RowSphere, TableCard
from scenes.table.intents import Ask, Attempt, Intent, Intents, Open, PutBack, Refuse, Take
from scenes.table.timeline import Pose
from scenes.ui.controls import ARROWS, next_along

OVERTAKEN = 4  # seconds in which a click may still be meant for a gizmo that went off by itself


@dataclass(frozen=True)
class Reorder(Intent):
    """Put the researched card that is in the hand at another place in the tray."""

    card: str
    place: int


@dataclass(frozen=True)
class Hurry(Intent):
    """Bring at once all that is still on its way."""


def act(model: GizmosModel, intent: Intent) -> Intents:
    match intent:
        case Reorder(card, place):
            before = {slot.card.id: slot.pose for slot in model.places.tray}
            before[card] = Pose(model.hand.at.copy())
            model.research.move(card, place)
            model.hand.empty()
            motion.reorder(model, before)
        case Hurry():
            model.timeline.hurry()
    return ()


def _why_not(model: GizmosModel, action: Hashable) -> Phrase | None:
    return model.why_idle or model.choices.why_not(action)


def show(sheet: Hashable) -> Intents:
    """Time stands still under a sheet and the table stays in sight, so nothing may be left on its way."""
    return [Hurry(), Open(sheet)]


# Picking up.


def take_sphere(model: GizmosModel, place: int) -> Intents:
    home, pick = model.places.in_row(place), Pick(model.row[place])
    is_rolling = model.timeline.withheld(("closing",)) and model.shown_row.has_changed_at(place)
    if is_rolling and model.can_act and not model.hand.by_keyboard:
        yield Hurry()  # there is no telling which of two colours was meant
        return
    if model.can_act and (gizmo := model.choices.waiting_pick):
        yield Attempt(Use(gizmo), home)
        if gizmo == model.choices.waiting_pick:  # a lesson may refuse it
            return
    if reason := _why_not(model, pick):
        yield Refuse(reason, home)
        return
    yield Take(RowSphere(place), home)
    if model.hand.by_keyboard:
        yield Attempt(pick, home)


def take_card(model: GizmosModel, card: str) -> Intents:
    home, build = model.places.slots[card].rect, model.choices.proposal(card)
    # One reason against both uses means that this is no moment for cards.
    is_pointless = model.choices.why_not(build) == model.choices.why_not(File(card))
    if is_pointless and not model.is_to_return(card) and (reason := _why_not(model, build)):
        return [Refuse(reason, home)]
    return [Take(TableCard(card), home)]


def taken(model: GizmosModel) -> Intents:
    """The arrows carry a researched card on from where it lies."""
    if isinstance(held := model.hand.thing, TableCard) and model.is_reordering:
        model.hand.aim(model.research.order.index(held.card))
    return ()


def intercept(model: GizmosModel, event: pg.Event) -> Intents | None:
    """The arrows exchange a held card for the next useful one that way."""
    is_arrow = event.type == pg.KEYDOWN and event.key in ARROWS
    if is_arrow and isinstance(model.hand.thing, TableCard) and not model.is_reordering:
        return _browse(model, ARROWS[event.key])
    return None


def _browse(model: GizmosModel, direction: tuple[int, int]) -> Intents:
    places = {card: model.places.slots[card].rect.center for card in aim.useful_cards(model)}
    if card := next_along(places, model.hand.home.center, direction):
        yield from take_card(model, card)
    model.hand.by_keyboard = True


# Letting go.


def drop(model: GizmosModel) -> Intents:
    hand, zone = model.hand, aim.aimed_zone(model)
    match hand.thing:
        case TableCard(card) if model.is_reordering and (place := aim.place_in_tray(model)) is not None:
            return [Reorder(card, place)]
        case RowSphere(place) if zone:
            return [Attempt(Pick(model.row[place]))]
        case TableCard(card) if zone:
            return _send(model, card, zone)
    if hand.home.collidepoint(hand.at) and not hand.by_keyboard:
        return [PutBack()]
    kind = "sphere" if isinstance(hand.thing, RowSphere) else "order" if model.is_reordering else "card"
    return [Refuse(said(f"astray.{kind}"))]


def _send(model: GizmosModel, card: str, zone: Zone, beside: FRect | None = None) -> Intents:
    action = aim.action_for(model, card, zone)
    is_asked = model.choices.has_other_payments if zone == "ring" else model.choices.is_payment_a_choice
    if isinstance(action, Build) and zone == "archive":
        return [PutBack()]
    if isinstance(action, Build) and is_asked(card):
        return show(PaymentFor(card))
    return [Attempt(action, beside)]


def _ask_how_to_pay(model: GizmosModel, card: str) -> Intents:
    """Asking never builds by itself, even if there is only one way."""
    if reason := _why_not(model, model.choices.proposal(card)):
        return [Refuse(reason, model.places.slots[card].rect)]
    return show(PaymentFor(card))


def interrupt(model: GizmosModel) -> None:
    model.is_running_chain, model.hover, model.dwelling = False, None, (None, 0)


# Clicks.


def press(model: GizmosModel, action: Hashable, beside: FRect) -> Intents:
    """Attempt an action, after a warning if it would waste some of a gizmo."""
    if reason := _why_not(model, action):
        return [Refuse(reason, beside)]
    if loss := model.choices.loss(action):
        key = "ask_use" if isinstance(action, Use) else "ask_skip"
        return [Ask(f"gizmos_table.{key}", Attempt(action, beside), {"loss": loss})]
    return [Attempt(action, beside)]


def use(model: GizmosModel, gizmo: str, beside: FRect) -> Intents:
    is_overtaken = gizmo in model.went_off and model.ui.time - model.went_off[gizmo] < OVERTAKEN
    if model.may(Use(gizmo)) or not (is_overtaken or gizmo == model.choices.turn.in_use):
        yield from press(model, Use(gizmo), beside)


def return_all(model: GizmosModel, beside: FRect) -> Intents:
    """The researched cards go back one at a time, until the rest are in the order drawn."""
    for _ in range(len(model.research.order)):
        if research := model.view.turn.research:
            order = model.research.order
            yield Attempt(Return() if tuple(order) == research.cards else Return(order[0]), beside)


def run_chain(model: GizmosModel) -> None:
    model.is_running_chain = True


def update(model: GizmosModel, seconds: float) -> Intents:
    thing, (last, dwelt) = aim.looked_at(model), model.dwelling
    is_browsing = model.peek is not None and type(thing) is type(last)  # from one rival or deck to the next
    model.dwelling = thing, dwelt + seconds if thing == last else SECONDS_BEFORE_PEEK * is_browsing
    return _run_on(model)


def _run_on(model: GizmosModel) -> Intents:
    """Harmless gizmos go off one after another, so that each can be seen."""
    model.is_running_chain &= bool(model.choices.harmless)
    if model.is_running_chain and not model.timeline.is_busy:
        gizmo = model.choices.harmless[0]
        yield Attempt(Use(gizmo))
        model.is_running_chain = gizmo not in model.choices.harmless  # a lesson may refuse it


def handle(model: GizmosModel, event: pg.Event) -> Intents | None:
    held = model.hand.thing
    if event.type == pg.KEYDOWN:
        return _key(model, event.key)
    if event.type == pg.MOUSEBUTTONUP and isinstance(held, RowSphere) and not model.hand.is_dragging:
        return [Attempt(Pick(model.row[held.place]))]  # a click on a sphere is enough
    if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_RIGHT and held is None:
        for card in aim.within_reach(model):
            if model.places.slots[card].rect.collidepoint(event.pos):
                return _ask_how_to_pay(model, card)
    return None


# Keys.


def _key(model: GizmosModel, key: int) -> Intents | None:
    held = model.hand.thing
    card = held.card if isinstance(held, TableCard) else model.watched_card
    zone = next((zone for zone, its_key in ZONE_KEYS.items() if its_key == key), None)
    if key in ROW_KEYS[: len(model.row)]:
        return _pick_by_key(model, ROW_KEYS.index(key))
    if key == UNSEEN_KEY:
        return show(aim.next_deck(model))
    if key == CARD_KEY and (following := aim.next_card(model)):
        return take_card(model, following)
    if zone == "ring" and card in aim.within_reach(model):
        return _ask_how_to_pay(model, card)
    if zone and card in aim.within_reach(model):
        return _send(model, card, zone, model.places.slots[card].rect)
    return None


def _pick_by_key(model: GizmosModel, place: int) -> Intents:
    yield PutBack()
    model.hand.by_keyboard = True
    yield from take_sphere(model, place)
