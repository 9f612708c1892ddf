"""The table's widgets: what can be picked up, pressed, or asked about."""

from functools import partial

import pygame as pg
from pygame import FRect, Vector2

from game.core.words import Phrase
from scenes.eletrika.draw.buttons import PocketCard, ScoreButton, SeeThroughButton, SweepButton
from scenes.eletrika.input import gestures, steering, unseen
from scenes.eletrika.model.attention import handle_rect, threat_of
from scenes.eletrika.model.choices import EmptyHand, Held, HeldMarker, HeldPawns, HeldStructure, HeldTile
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.model.places import (
    SEE_THROUGH_KEY,
    Control,
    MoreSets,
    SetButton,
    Sweep,
    Threat,
    controls,
    name_of,
    why_not_usable,
)
from scenes.eletrika.model.scenery import pawn_scale
from scenes.eletrika.text.rules import feeds_in_words, sum_in_words
from scenes.table.intents import Attempt, ShowReference, Take
from scenes.table.log import shortened
from scenes.ui.boxes import around
from scenes.ui.widgets import Button, Grip, Widget, round_button
from sprites.eletrika.hexagon import centre_of
from sprites.ui import panels

# The part of the table that a widget belongs to, where its key does not begin with that name.
PART_OF = {"tile": "open tiles", "marker": "markers", "sweep": "abandon"}


def widgets(model: EletrikaModel) -> list[Widget]:
    """The later ones lie on top, and Tab reaches them later."""
    moves = [_widget_for(model, control) for control in controls(model)] if model.client.plays else []
    on_the_map = [*_set_members(model), *_pawn_grips(model)] if model.client.plays else []
    every = [
        *_explanations(model),
        unseen.pile_widget(model),
        *moves,
        *on_the_map,
        *_map_buttons(model),
        *_threats(model),
        *unseen.display_widgets(model),
    ]
    return [each for each in every if _is_shown(model, each.key)] if model.guidance.hidden else every


def _is_shown(model: EletrikaModel, key: str) -> bool:
    kind = key.partition(":")[0]
    return key == "tile:None" or model.shows(PART_OF.get(kind, kind))


def turning_handle(model: EletrikaModel) -> list[Widget]:
    if not isinstance(held := model.held, HeldTile):
        return []
    rect = handle_rect(model) or around(model.layout.slot(held.slot).at, (52, 52))
    return [Button("rotate", rect, partial(gestures.turn_tile, model), sign="rotate", radius=26, sound=None)]


def _widget_for(model: EletrikaModel, control: Control) -> Widget:
    words, (subject, rect, shortcut) = model.ui.words, control
    key = name_of(subject)
    match subject:
        case HeldTile():
            tip = words("eletrika_table.tip.tile")
        case HeldStructure(kind):
            tip = feeds_in_words(model.rules, kind, words)
        case HeldMarker(value):
            tip = words("eletrika_table.ghost.marker", count=value)
        case EmptyHand():
            return _abandon_button(model, control)
        case Sweep():
            return _sweep_button(model, control)
        case SetButton(number):
            return _score_button(model, control, number)
        case MoreSets():
            tip = words("eletrika_table.more_sets", count=len(model.sets))
            return round_button(key, rect.center, partial(gestures.next_sets, model), "next", tip, shortcut)
    return _grip(model, key, rect, subject, tip, shortcut)


def _why_not(model: EletrikaModel, subject: Held | Sweep) -> str | None:
    reason = why_not_usable(model, subject)
    return model.ui.words.say(reason) if reason else None


def _grip(
    model: EletrikaModel, key: str, rect: FRect, held: Held, tip: str, shortcut: int | None = None
) -> Grip:
    return Grip(
        key,
        rect,
        lambda: [Take(held, rect)],
        subject=held,
        why_not=_why_not(model, held),
        tip=tip if model.hand.thing is None else None,
        shortcut=shortcut,
    )


def _pawn_grips(model: EletrikaModel) -> list[Widget]:
    camera = model.camera
    if model.hand.thing is not None or model.hand.by_keyboard or camera.is_moving:
        return []
    grips: list[Widget] = []
    size, tip = 40 * pawn_scale(camera.scale) * camera.scale, model.ui.words("eletrika_table.tip.pawn")
    for cell in model.choices.abandonable:
        for number, place in enumerate(model.scenery.pawn_places(cell, model.view.structures[cell].pawns)):
            rect = around(camera.on_screen(place) - Vector2(0, size / 2), (size, size * 1.2))
            if model.layout.map.contains(rect):
                grips.append(_grip(model, f"pawn:{cell}:{number}", rect, HeldPawns(cell), tip))
    return grips


def _set_members(model: EletrikaModel) -> list[Widget]:
    camera, tip = model.camera, model.ui.words("eletrika_table.tip.set_member")
    if model.hand.thing is not None or camera.is_moving or not model.can_act:
        return []
    size = Vector2(120, 120) * camera.scale
    rects = {cell: around(camera.on_screen(centre_of(cell)), size) for cell in model.choices.pickable}
    return [
        Widget(f"member:{cell}", rect, partial(gestures.pick_for_set, model, cell), tip=tip)
        for cell, rect in rects.items()
        if model.layout.map.collidepoint(rect.center)
    ]


def _abandon_button(model: EletrikaModel, control: Control) -> Widget:
    is_on = model.hand.thing == EmptyHand()
    return Button(
        name_of(control.subject),
        control.rect,
        lambda: [Take(EmptyHand(), control.rect)],
        subject=(control.subject, is_on),  # so that a double click switches it once
        label=model.ui.words("eletrika_table.abandon"),
        sign="lift",
        skin=panels.GOLD if is_on else panels.TEAL,
        why_not=_why_not(model, EmptyHand()),
        tip=model.ui.words("eletrika_table.tip.abandon"),
        shortcut=control.shortcut,
    )


def _sweep_button(model: EletrikaModel, control: Control) -> Widget:
    spent, own = model.choices.spent, model.client.own
    pawns = Phrase(
        "eletrika_table.ghost.abandon", count=sum(model.view.structures[cell].pawns for cell in spent)
    )
    return SweepButton(
        name_of(control.subject),
        control.rect,
        partial(gestures.sweep, model),
        subject=control.subject,
        colour=model.seat.colour if model.can_act or not own else model.colour(own[0]),
        why_not=_why_not(model, Sweep()),
        tip=model.ui.words("eletrika_table.sweep.tip", count=len(spent), pawns=pawns),
        shortcut=control.shortcut,
    )


def _threats(model: EletrikaModel) -> list[Widget]:
    """Looking at one lights its set. There is nothing to press, but the keyboard has to reach it."""
    words, seats = model.ui.words, model.seats if model.hand.thing is None else ()
    return [
        Widget(
            f"threat:{number}",
            model.layout.threat(number),
            lambda: None,
            subject=Threat(number),
            tip=words(
                "eletrika_table.tip.threat", name=shortened(seat.name), sum=sum_in_words(threat.value, words)
            ),
            sound=None,
        )
        for number, seat in enumerate(seats)
        if (threat := threat_of(model, number))
    ]


def _score_button(model: EletrikaModel, control: Control, number: int) -> Widget:
    words, (action, value) = model.ui.words, model.sets[number]
    return ScoreButton(
        name_of(control.subject),
        control.rect,
        lambda: [Attempt(action, control.rect)],
        subject=control.subject,
        kinds=sorted(model.view.structures[cell].kind for cell in action.cells),
        label=f"+{value.total} MW",
        note=words("eletrika_table.score"),
        skin=panels.GOLD if number == model.picker.chosen else panels.PAPER,
        tip=sum_in_words(value, words),
        shortcut=control.shortcut,
        sound=None,
    )


def _map_buttons(model: EletrikaModel) -> list[Widget]:
    def tip(name: str) -> str:
        return model.ui.words(f"eletrika_table.tip.{name}")

    def toggle_see_through() -> None:
        model.see_through.is_on = not model.see_through.is_on

    (through, out, closer, fit), is_on = model.layout.map_buttons, model.see_through.is_on
    return [
        PocketCard(
            "pocket card",
            model.layout.reference,
            lambda: [ShowReference()],
            rules=model.rules,
            skin=panels.PAPER,
            tip=tip("line"),
        ),
        SeeThroughButton(
            "see through",
            around(through, (46, 46)),
            toggle_see_through,
            skin=panels.GOLD if is_on else panels.TEAL,
            tip=tip("solid" if is_on else "see_through"),
            shortcut=SEE_THROUGH_KEY,
        ),
        round_button(
            "zoom out", out, partial(steering.zoom, model, -1), "minus", tip("zoom_out"), pg.K_MINUS
        ),
        round_button(
            "zoom in", closer, partial(steering.zoom, model, 1), "plus", tip("zoom_in"), pg.K_EQUALS
        ),
        round_button("fit", fit, partial(steering.fit, model), "fit", tip("fit"), pg.K_f),
    ]


def _explanations(model: EletrikaModel) -> list[Widget]:
    if model.hand.thing is not None:
        return []
    words, layout, view = model.ui.words, model.layout, model.view
    in_demand = words(f"eletrika.a_structure.{view.bonus[0]}")
    return [
        Widget(
            "pile", layout.pile_words, tip=words("eletrika_table.tip.pile", count=model.rules.final_rounds)
        ),
        Widget("reserve", layout.reserve, tip=words("eletrika_table.tip.reserve")),
        Widget(
            "demand",
            layout.demand,
            tip=words("eletrika_table.tip.demand", structure=in_demand, count=model.rules.demand_value),
        ),
        *(
            Widget(
                f"pawns:{seat}",
                layout.pawns_in_hand(seat),
                tip=words("eletrika_table.tip.pawns", count=count),
            )
            for seat, count in enumerate(view.pawns)
        ),
    ]
