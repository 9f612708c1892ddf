"""Drawing cards where they lie, with what the turn has made of them."""

from collections.abc import Sequence

from pygame import FRect, Vector2
from pygame.typing import Point

from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.slots import SHORT_CHIP, Form, Slot
from scenes.gizmos.model.things import TableCard
from scenes.ui.boxes import around, part
from sprites.decor.sparkle import glint
from sprites.gizmos.cards.faces import CARD_RADIUS, CHIP_RADIUS, card_face, effect_chip
from sprites.gizmos.cards.marks import buildable_mark, glow, ready_mark, spent_mark, veil
from sprites.gizmos.icons import icon
from sprites.gizmos.palette import SPARK_GLOW
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture
from sprites.ui import panels, theme
from sprites.ui.text import Style, write

RECENT = "#f07f13"  # unlike gold, it shows on paper
LIT = panels.Skin("#c9fbe9", theme.MINT, "#ffffff", theme.INK, "#2f7a68")  # for what can be done


def draw_slot(canvas: Canvas, slot: Slot) -> None:
    card, rect, scale, form = slot
    if not form.chip:
        canvas.show(card_face(card), *slot.pose)
        return
    if price := (form.width - form.chip) * scale:
        tag = part(rect, 0, 1, price + 8, -1)
        panels.draw_panel(canvas, tag, panels.INSET, CHIP_RADIUS)
        cost = Style(22, weight=theme.HEAVY, align="centre")
        write(canvas, str(card.cost), part(tag, 1, 0, price, 0), cost)
    canvas.show(effect_chip(card, form.chip), (rect.centerx + price / 2, rect.centery), scale)


def halo(form: Form, colour: str) -> Picture:
    return glow(form.width, form.height, colour, CHIP_RADIUS if form.chip else CARD_RADIUS)


def draw_halo(canvas: Canvas, slot: Slot, colour: str, opacity: float = 1) -> None:
    canvas.show(halo(slot.form, colour), slot.rect.center, slot.scale, opacity)


def draw_round_halo(canvas: Canvas, centre: Point, across: float, colour: str) -> None:
    panels.draw_outline(canvas, around(centre, (across, across)), colour, radius=round(across / 2))


def draw_cards(canvas: Canvas, model: GizmosModel, slots: Sequence[Slot]) -> None:
    arrived = [slot for slot in slots if not model.timeline.withheld(("card", slot.card.id))]
    for slot in arrived:
        with canvas.faded(0.3 if model.hand.thing == TableCard(slot.card.id) else 1):
            draw_slot(canvas, slot)
        if slot.card.id in model.choices.worked:
            canvas.show(veil(slot.form.width, slot.form.height), slot.rect.center, slot.scale)
    for slot in arrived:
        _draw_state(canvas, model, slot)


def _draw_state(canvas: Canvas, model: GizmosModel, slot: Slot) -> None:
    card, choices, edge = slot.card.id, model.choices, _edge(slot.rect)
    size = 0.8 if slot.form.chip else 1
    if slot.form == SHORT_CHIP:  # these lie edge to edge, and their rules fill them
        edge, size = slot.rect.topleft + Vector2(9, 7), 0.55
    if card in choices.worked:
        canvas.show(spent_mark(), edge, size)
    elif card == choices.turn.in_use:
        draw_halo(canvas, slot, theme.GOLD)
    elif card in choices.turn.fired and not model.timeline.withheld(("fired", card)):
        is_stuck = model.can_act and choices.turn.stage == "chain" and card not in choices.usable
        draw_halo(canvas, slot, SPARK_GLOW, 0.4 if is_stuck else 1)
        canvas.show(icon("cannot", 28) if is_stuck else ready_mark(), edge, size)
    elif card in choices.buildable and model.hand.thing is None:
        draw_halo(canvas, slot, theme.MINT)
        if slot.form.chip:
            canvas.show(buildable_mark(), edge + Vector2(7, 0), 0.62)
        else:
            canvas.show(buildable_mark(), slot.rect.midbottom + Vector2(0, -12), round(slot.scale**0.5, 1))
    elif card in model.traces.cards:
        panels.draw_outline(canvas, slot.rect.inflate(-4, -2), RECENT, radius=CHIP_RADIUS)
        canvas.show(glint(), slot.rect.topright + Vector2(-3, 1), 0.55)


def _edge(rect: FRect) -> Vector2:
    """Beside the rule, where a mark covers none of it."""
    return Vector2(rect.right + 1, min(rect.centery, rect.top + 28))
