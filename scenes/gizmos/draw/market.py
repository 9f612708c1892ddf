"""Drawing what the players share: the dispenser and its row, the decks, the display and the tokens."""

from pygame import Vector2

from game.gizmos.actions import Pick, Research
from game.gizmos.cards import ENERGIES
from scenes.gizmos.draw.cards import LIT, draw_cards, draw_halo, draw_round_halo, halo
from scenes.gizmos.draw.seats import draw_count
from scenes.gizmos.model.counting import in_dispenser
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.slots import FACE
from scenes.gizmos.model.things import Deck, RowSphere, UnseenOf
from scenes.table.announcements import draw_tag
from scenes.ui.boxes import around, part, rows
from sprites.gizmos.cards.faces import card_slot, deck, deck_thickness
from sprites.gizmos.pieces.spheres import SPHERE_RADIUS, sphere
from sprites.gizmos.pieces.tokens import token_dish
from sprites.gizmos.table.dispenser import SIGN_CENTRE, SIGN_SIZE, TALLY_CENTRE, TALLY_SIZE, dispenser, tally
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Style, write


def draw_dispenser(canvas: Canvas, model: GizmosModel) -> None:
    canvas.show(dispenser(), model.layout.dispenser)
    sign = around(model.layout.dispenser + SIGN_CENTRE, SIGN_SIZE)
    write(
        canvas,
        str(model.view.dispenser),
        part(sign, 4, 3, -4, 36),
        Style(30, weight=theme.HEAVY, align="centre"),
    )
    write(canvas, model.say("inside"), part(sign, 4, 35, -4, 21), Style(16, theme.MUTED, align="centre"))
    if model.shows("tally"):
        _draw_tally(canvas, model)


def _draw_tally(canvas: Canvas, model: GizmosModel) -> None:
    plate = around(model.layout.dispenser + TALLY_CENTRE, TALLY_SIZE)
    canvas.show(tally(), plate.center)
    inside = in_dispenser(model.view)
    for energy, line in zip(ENERGIES, rows(plate.inflate(-14, -10), len(ENERGIES), 0), strict=True):
        draw_count(canvas, energy, str(inside[energy]), line, theme.INK)


def draw_row(canvas: Canvas, model: GizmosModel) -> None:
    if model.timeline.withheld(("closing",)):
        return
    is_offered = model.can_act and model.choices.waiting_pick is not None
    is_asked_for = model.choices.turn.stage == "pick"
    for index, energy in enumerate(model.row):
        if model.timeline.withheld(("row", index)) or model.hand.thing == RowSphere(index):
            continue
        at, scale = model.layout.in_row(index)
        is_watched = model.hover == RowSphere(index)
        is_lit = is_offered or ((is_asked_for or is_watched) and model.may(Pick(energy)))
        at = at - Vector2(0, 6 * (is_lit and is_watched))
        canvas.show(sphere(energy), at, scale)
        if is_lit:
            draw_round_halo(canvas, at, 2 * SPHERE_RADIUS * scale - 2, theme.MINT)


def draw_decks(canvas: Canvas, model: GizmosModel) -> None:
    for level, left in model.view.deck_sizes.items():
        if not model.shows_deck(level):
            continue
        rect = model.places.deck(level)
        canvas.show(deck(level, deck_thickness(left)) if left else card_slot(), rect.center)
        is_wanted = model.choices.turn.stage == "research" or model.hover == Deck(level)
        if is_wanted and model.may(Research(level)):
            canvas.show(halo(FACE, theme.MINT), rect.center)
        count = model.say("left", count=left) if left else model.say("none_left")
        skin = LIT if model.hover == UnseenOf(level) else panels.INSET
        draw_tag(canvas, count, Vector2(model.places.deck_count(level).center), skin, 16)


def draw_display(canvas: Canvas, model: GizmosModel) -> None:
    if model.shows("tokens"):
        canvas.show(token_dish(), model.layout.dish)
    for level, cards in model.view.display.items():
        for card, pose in zip(cards, model.layout.display[level], strict=True):
            if card is None or model.timeline.withheld(("card", card)):
                canvas.show(card_slot(), *pose)
    draw_cards(canvas, model, model.places.display)
    for slot in model.places.display:
        if model.choices.turn.stage == "file" and slot.card.id in model.choices.fileable:
            draw_halo(canvas, slot, theme.MINT)
