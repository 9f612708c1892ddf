"""Drawing what the players share: the dispenser and its row, the decks, the display and the tokens."""

from typing import TYPE_CHECKING

from pygame import Vector2

from game.gizmos.actions import Pick, Research
from scenes.gizmos.draw.cards import draw_cards, draw_halo, draw_round_halo, halo
from scenes.gizmos.model.choices import HeldSphere
from scenes.gizmos.model.slots import FACE
from scenes.table.announcements import draw_tag
from scenes.ui.boxes import around, part
from sprites.gizmos.cards.faces import card_slot, deck, deck_thickness
from sprites.gizmos.pieces.spheres import SPHERE_RADIUS, sphere
from sprites.gizmos.pieces.tokens import token_dish
from sprites.gizmos.table.dispenser import SIGN_CENTRE, SIGN_SIZE, dispenser
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Style, write

if TYPE_CHECKING:
    from scenes.gizmos.model.model import GizmosTable


def draw_dispenser(canvas: Canvas, table: "GizmosTable") -> None:
    canvas.show(dispenser(), table.layout.dispenser)
    sign = around(table.layout.dispenser + SIGN_CENTRE, SIGN_SIZE)
    write(
        canvas,
        str(table.view.dispenser),
        part(sign, 4, 3, -4, 36),
        Style(30, weight=theme.HEAVY, align="centre"),
    )
    write(canvas, table.say("inside"), part(sign, 4, 35, -4, 21), Style(16, theme.MUTED, align="centre"))


def draw_row(canvas: Canvas, table: "GizmosTable") -> None:
    if table.timeline.withheld(("closing",)):
        return
    is_offered = table.can_act and table.choices.waiting_pick is not None
    is_asked_for = table.choices.turn.stage == "pick"
    for index, energy in enumerate(table.row):
        if table.timeline.withheld(("row", index)) or table.hand.thing == HeldSphere(index):
            continue
        at, scale = table.layout.in_row(index)
        is_watched = table.attention == f"row:{index}"
        is_lit = is_offered or ((is_asked_for or is_watched) and table.may(Pick(energy)))
        at = at - Vector2(0, 6 * (is_lit and is_watched))
        canvas.show(sphere(energy), at, scale)
        if is_lit:
            draw_round_halo(canvas, at, 2 * SPHERE_RADIUS * scale - 2, theme.MINT)


def draw_decks(canvas: Canvas, table: "GizmosTable") -> None:
    for level, left in table.view.deck_sizes.items():
        rect = table.places.deck(level)
        canvas.show(deck(level, deck_thickness(left)) if left else card_slot(), rect.center)
        is_wanted = table.choices.turn.stage == "research" or table.attention == f"deck:{level}"
        if is_wanted and table.may(Research(level)):
            canvas.show(halo(FACE, theme.MINT), rect.center)
        foot = Vector2(rect.centerx, rect.bottom - 22)
        draw_tag(
            canvas, table.say("left", count=left) if left else table.say("none_left"), foot, panels.INSET, 16
        )


def draw_display(canvas: Canvas, table: "GizmosTable") -> None:
    canvas.show(token_dish(), table.layout.dish)
    for level, cards in table.view.display.items():
        for card, pose in zip(cards, table.layout.display[level], strict=True):
            if card is None or table.timeline.withheld(("card", card)):
                canvas.show(card_slot(), *pose)
    draw_cards(canvas, table, table.places.display)
    for slot in table.places.display:
        if table.choices.turn.stage == "file" and slot.card.id in table.choices.fileable:
            draw_halo(canvas, slot, theme.MINT)
