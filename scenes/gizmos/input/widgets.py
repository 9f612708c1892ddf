"""The table's widgets: what can be picked up, pressed, or asked about."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.gizmos.actions import Pick, Research, Skip
from scenes.gizmos.input import gestures
from scenes.gizmos.model import keys
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.places import RivalPlaces
from scenes.gizmos.model.slots import Slot
from scenes.gizmos.model.things import Deck, HarmlessGizmos, LabOf, RowSphere, TableCard, UnseenOf
from scenes.ui.boxes import around
from scenes.ui.widgets import Button, Grip, Look, Switch, Widget
from sprites.gizmos.pieces.tokens import DISH_RADIUS
from sprites.gizmos.table.dispenser import GLOBE_CENTRE, GLOBE_RADIUS, TALLY_CENTRE, TALLY_SIZE
from sprites.render.canvas import Canvas
from sprites.ui import panels


class TraySwitch(Switch):
    """A switch on paper of its own, as the tray is dark."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        panels.draw_panel(canvas, self.rect, panels.INSET)
        super().draw(canvas, look)


def widgets(model: GizmosModel) -> list[Widget]:
    places = model.places
    offered = _cards(model, [*([] if model.is_covered else places.tray), *places.display])
    offered += (_button(model, name, rect) for name, rect in keys.buttons(model).items())
    explained = (each for each in _explanations(model) if model.shows(each.key))
    others = [*explained, *_row(model), *_decks(model), *_lab(model)]
    others += (widget for rival in places.rivals for widget in _rival(model, rival))
    if model.hand.thing is None:
        return [*others, *offered]
    # With something in the hand, a click is a drop, except on another card to take in its place.
    if model.is_reordering:
        others, offered = [*others, *offered], []
    return [*(Widget(each.key, each.rect, subject=each.subject) for each in others), *offered]


def _cards(model: GizmosModel, slots: list[Slot]) -> list[Widget]:
    return [
        Grip(f"card:{card.id}", rect, partial(gestures.take_card, model, card.id), subject=TableCard(card.id))
        for card, rect, *_ in slots
    ]


def _row(model: GizmosModel) -> list[Widget]:
    return [
        Grip(
            f"row:{place}",
            model.places.in_row(place),
            partial(gestures.take_sphere, model, place),
            subject=RowSphere(place),
            tip=None if model.is_desk_taken else model.ui.words(f"gizmos.energy.{energy}"),
            key_hint=str(place + 1) if place < len(keys.ROW_KEYS) and model.may(Pick(energy)) else "",
        )
        for place, energy in enumerate(model.row)
    ]


def _decks(model: GizmosModel) -> Iterator[Widget]:
    for level, key in keys.DECK_KEYS.items():
        if not model.shows_deck(level):
            continue
        deck, count = model.places.deck(level), model.places.deck_count(level)
        research = partial(gestures.press, model, Research(level), deck)
        yield Widget(f"deck:{level}", deck, research, subject=Deck(level), shortcut=key, sound=None)
        show = partial(gestures.show, UnseenOf(level))
        yield Widget(f"unseen:{level}", count, show, subject=UnseenOf(level), is_tab_stop=False)


def _lab(model: GizmosModel) -> list[Widget]:
    lab, shortcuts = model.places.lab, keys.gizmo_keys(model)
    # In a chain, Tab stops only at the gizmos that can be used.
    stops = model.choices.usable if model.hand.by_keyboard and model.can_act else []
    gizmos = [
        Widget(
            f"gizmo:{card.id}",
            rect,
            None if stops and card.id not in stops else partial(gestures.use, model, card.id, rect),
            subject=TableCard(card.id),
            shortcut=shortcuts.get(card.id),
            sound=None,
        )
        for card, rect, *_ in lab.gizmos
    ]
    return [*gizmos, *_cards(model, lab.archive)]


def _rival(model: GizmosModel, rival: RivalPlaces) -> list[Widget]:
    visit = partial(gestures.show, LabOf(rival.seat))
    seat, key = rival.seat, keys.LAB_KEY if rival is model.places.rivals[0] else None
    return [
        Widget(
            f"rival:{seat}", rival.rect, visit, subject=LabOf(seat), tip=model.say("tip.rival"), shortcut=key
        ),
        *(
            Widget(
                f"group:{seat}:{kind}", box, visit, subject=LabOf(seat), tip=model.say(f"tip.group.{kind}")
            )
            for kind, box in rival.groups.items()
        ),
        *(
            Widget(f"{kind}:{slot.card.id}", slot.rect, visit, subject=TableCard(slot.card.id))
            for kind, slots in (("gizmo", rival.gizmos), ("card", rival.archive))
            for slot in slots
        ),
    ]


def _button(model: GizmosModel, name: keys.ButtonName, rect: FRect) -> Widget:
    say, research, key = model.say, model.research, keys.BUTTON_KEYS[name]
    button, skip = partial(Button, name, rect, shortcut=key), partial(gestures.press, model, Skip(), rect)
    if name == "run":
        label, run = say("chain.run", count=len(model.choices.harmless)), partial(gestures.run_chain, model)
        return button(
            run, label=label, sign="bolt", skin=panels.GOLD, tip=say("tip.run"), subject=HarmlessGizmos()
        )
    if not research.order:
        return button(skip, label=say("chain.skip"), tip=say("tip.skip"))
    label = say(f"tray.button.{name}")
    if name == "order":
        is_on, tip = research.wants_order, say("tip.order")
        return TraySwitch(name, rect, research.switch_order, label=label, on=is_on, tip=tip, shortcut=key)
    if name == "skip":
        return button(skip, label=label, skin=panels.PAPER, tip=label)
    press = research.uncover if name == "uncover" else partial(gestures.return_all, model, rect)
    return button(press, label=label, skin=panels.GOLD, tip=label)


def _explanations(model: GizmosModel) -> list[Widget]:
    layout, lab, ending = model.layout, model.places.lab, model.view.components.ending
    globe = around(layout.dispenser + GLOBE_CENTRE, (2 * GLOBE_RADIUS, 2 * GLOBE_RADIUS))
    dish = around(layout.dish, (2 * DISH_RADIUS, 2 * DISH_RADIUS))
    limits, parts = lab.player.limits._asdict(), lab.player.score_parts
    inside = None if model.places.tray else model.say("tip.dispenser")
    score = model.say("tip.score_with_head_start" if "head_start" in parts else "tip.score", **parts)
    return [
        Widget("dispenser", globe, tip=inside),
        Widget("tally", around(layout.dispenser + TALLY_CENTRE, TALLY_SIZE), tip=inside),
        Widget("race", layout.race, tip=model.say("tip.race", gizmos=ending.gizmos, level3=ending.level3)),
        Widget("tokens", dish, tip=model.say("tip.tokens")),
        Widget("chain", layout.meter, tip=model.say("tip.chain")),
        Widget("lab", lab.bench),
        Widget("archive", lab.drawer),
        Widget("ring", lab.ring),
        Widget("score", lab.plate, tip=score),
        *(
            Widget(f"column:{name}", lane, tip=model.say(f"empty.{name}"))
            for name, lane in lab.headings.items()
        ),
        *(
            Widget(f"limit:{name}", cell, tip=model.say(f"tip.{name}", limit=limits[name]))
            for name, cell in lab.limit_cells.items()
        ),
    ]
