"""Drawing cards where they lie, with what the turn has made of them."""

from collections.abc import Sequence

from pygame import FRect, Vector2
from pygame.typing import Point

from game.gizmos.cards import AtGameEnd
from scenes.gizmos.draw.seats import draw_portrait
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.slots import SHORT_CHIP, Form, Slot
from scenes.gizmos.model.things import TableCard
from scenes.table.announcements import draw_tag
from scenes.ui.boxes import around, part
from sprites.decor.sparkle import glint
from sprites.gizmos.cards.faces import CARD_RADIUS, CHIP_RADIUS, card_face, effect_chip
from sprites.gizmos.cards.marks import (
    DISCOUNT,
    buildable_mark,
    discount_mark,
    glow,
    ready_mark,
    spent_mark,
    veil,
)
from sprites.gizmos.icons import icon
from sprites.gizmos.palette import SPARK_GLOW
from sprites.gizmos.pieces.tokens import score_star
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture
from sprites.ui import panels, theme
from sprites.ui.text import Style, write

RECENT = "#f07f13"  # unlike gold, it shows on paper
LIT = panels.Skin("#c9fbe9", theme.MINT, "#ffffff", theme.INK, "#2f7a68")  # for what can be done
DISCOUNTED = panels.Skin(DISCOUNT, DISCOUNT, theme.CREAM, "#ffffff")
FACE_ON_CARD = 30


def draw_slot(canvas: Canvas, slot: Slot, price: int | None = None) -> None:
    """A card in its form, with its `price` if discounts have made that less than the printed one."""
    card, rect, scale, form = slot
    discounted = None if price == card.cost else price
    if not form.chip:
        canvas.show(card_face(card), *slot.pose)
        if discounted is not None:
            canvas.show(discount_mark(card, discounted), *slot.pose)
        return
    before, after = (form.width - form.chip - form.star) * scale, form.star * scale
    if before:
        tag, skin = part(rect, 0, 1, before + 8, -1), panels.INSET if discounted is None else DISCOUNTED
        panels.draw_panel(canvas, tag, skin, CHIP_RADIUS)
        cost = Style(22, skin.ink, theme.HEAVY, "centre")
        write(canvas, str(card.cost if discounted is None else discounted), part(tag, 1, 0, before, 0), cost)
    canvas.show(effect_chip(card, form.chip), (rect.centerx + (before - after) / 2, rect.centery), scale)
    if after:
        points = "?" if isinstance(card.trigger, AtGameEnd) and not card.points else card.points
        canvas.show(score_star(points, 17), (rect.right - after / 2, rect.centery), scale)


def draw_number(canvas: Canvas, slot: Slot, number: int) -> None:
    """A card's place in an order."""
    spot = slot.rect.topleft + Vector2(0, 3) if slot.form.chip else slot.rect.midbottom - Vector2(0, 12)
    draw_tag(canvas, str(number), spot, size=14 if slot.form.chip else 16)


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
            draw_slot(canvas, slot, model.prices.get(slot.card.id))
        if slot.card.id in model.choices.worked:
            canvas.show(veil(slot.form.width, slot.form.height), slot.rect.center, slot.scale)
    for slot in arrived:
        _draw_state(canvas, model, slot)
        if rivals := model.threats.get(slot.card.id):
            _draw_threat(canvas, model, slot, rivals)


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
    elif card in choices.buildable and model.hand.thing is None and not model.paying:
        draw_halo(canvas, slot, theme.MINT)
        if slot.form.star:
            canvas.show(buildable_mark(), slot.rect.topleft + Vector2(0, 1), 0.5)
        elif slot.form.chip:
            canvas.show(buildable_mark(), edge + Vector2(7, 0), 0.62)
        else:
            canvas.show(buildable_mark(), slot.rect.midbottom + Vector2(0, -12), round(slot.scale**0.5, 1))
    elif card in model.traces.cards:
        panels.draw_outline(canvas, slot.rect.inflate(-4, -2), RECENT, radius=CHIP_RADIUS)
        canvas.show(glint(), slot.rect.topright + Vector2(-3, 1), 0.55)


def _draw_threat(canvas: Canvas, model: GizmosModel, slot: Slot, rivals: Sequence[int]) -> None:
    """A hammer, with the faces of the rivals who could build the card. A chip's rival is its owner."""
    faces, size = ((), 17) if slot.form.chip else (rivals, round(FACE_ON_CARD * slot.scale**0.5))
    pill = FRect(0, 0, size * (1 + len(faces)) + 4, size + 4)
    if slot.form.chip:
        pill.center = slot.rect.bottomright - Vector2(7, 1)
    else:
        pill.topright = slot.rect.topright + Vector2(3, 53 * slot.scale)
    panels.draw_panel(canvas, pill.inflate(5, 5), panels.RED, round(pill.height / 2) + 2)
    panels.draw_panel(canvas, pill, panels.FIELD, round(pill.height / 2))
    canvas.show(icon("build", round(size * 0.84)), pill.midleft + Vector2(size / 2 + 2, 0))
    for place, seat in enumerate(faces, 1):
        draw_portrait(canvas, model.seats[seat], pill.midleft + Vector2(2 + size * (place + 0.5), 0), size)


def _edge(rect: FRect) -> Vector2:
    """Beside the rule, where a mark covers none of it."""
    return Vector2(rect.right + 1, min(rect.centery, rect.top + 28))
