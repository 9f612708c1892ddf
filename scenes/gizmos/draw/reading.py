"""What the player is looking at: a rival's lab, a deck's cards, or a card and what it means to them now."""

from functools import partial

from pygame import FRect

from game.gizmos.actions import Use
from scenes.gizmos.draw.cards import LIT, draw_halo
from scenes.gizmos.draw.closeup import Note, draw_closeup
from scenes.gizmos.draw.lab import draw_lab
from scenes.gizmos.draw.unseen import draw_unseen
from scenes.gizmos.model import aim, keys
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.things import HarmlessGizmos, LabOf, UnseenOf
from scenes.table.log import shortened
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme


def draw_watched(canvas: Canvas, model: GizmosModel) -> None:
    if model.hover == HarmlessGizmos():
        for gizmo in model.choices.harmless:
            draw_halo(canvas, model.places.slots[gizmo], theme.GOLD)
    elif line := model.hovered_line:
        for rect in filter(None, map(model.places.rect_of, line.about)):
            panels.draw_outline(canvas, rect, theme.GOLD, radius=min(theme.RADIUS, round(rect.height / 4)))
        if card := next((thing for thing in line.about if isinstance(thing, str)), None):
            _draw_closeup(canvas, model, card, model.anchors.log)
    elif isinstance(peek := model.peek, UnseenOf):
        draw_unseen(canvas, model, peek.level)
    elif isinstance(peek, LabOf):
        lab = partial(draw_visited, model=model, seat=peek.seat)
        canvas.overlay("visited", (peek, model.render_key), lab)
        if card := model.watched_card:
            draw_rivals_card(canvas, model, card)
    elif (
        (card := model.watched_card)
        and not aim.looked_at(model)
        and (model.ui.is_pointing or model.hand.by_keyboard)
    ):
        _draw_closeup(
            canvas, model, card, _surroundings(model, card), _with_rivals(model, card, _note(model, card))
        )


def draw_visited(canvas: Canvas, model: GizmosModel, seat: int) -> None:
    """A rival's lab in full, over the player's own."""
    panels.draw_outline(canvas, model.places.seats[seat].rect, theme.MINT)
    draw_lab(canvas, model, model.places.visited(seat))


def draw_rivals_card(canvas: Canvas, model: GizmosModel, card: str) -> None:
    """Enlarged clear of their lab: on the desk or, if that is taken, over the display."""
    room = model.layout.shelves if model.is_desk_taken else model.layout.desk
    words, rivals = model.ui.words, _rivals_for(model, card)
    note = (rivals, panels.RED) if rivals else None
    draw = partial(draw_closeup, card=model.view.cards[card], words=words, room=room, note=note)
    canvas.overlay("closeup", (card, note, room), draw)


def _draw_closeup(
    canvas: Canvas, model: GizmosModel, card: str, beside: FRect, note: Note | None = None
) -> None:
    buttons = [rect for name, rect in keys.buttons(model).items() if name != "uncover"]
    above = model.places.lab.rect.contains(beside)
    draw = partial(draw_closeup, card=model.view.cards[card], words=model.ui.words, beside=beside, note=note)
    room = model.layout.closeups_with_desk_taken if model.is_desk_taken else model.layout.closeups
    placed = partial(draw, above=above, sparing=buttons, room=room)
    canvas.overlay("closeup", (card, beside, note, buttons, room), placed)


def _surroundings(model: GizmosModel, card: str) -> FRect:
    """A close-up keeps clear of the whole lab that its card is in, where a chain may be running."""
    rect, lab = model.places.slots[card].rect, model.places.lab.rect
    if lab.collidepoint(rect.center):
        return FRect(rect.left, lab.top, rect.width, lab.height)
    return model.layout.desk if card in model.research.order else rect


def _rivals_for(model: GizmosModel, card: str) -> str:
    """A sentence that names those who could build the card, if anyone could."""
    if not (names := [shortened(model.seats[seat].name) for seat in model.threats.get(card, ())]):
        return ""
    return model.say("note.rivals", count=len(names), first=", ".join(names[:-1]), last=names[-1])


def _with_rivals(model: GizmosModel, card: str, note: Note | None) -> Note | None:
    if not (rivals := _rivals_for(model, card)):
        return note
    return (f"{note[0]}\n{rivals}", note[1]) if note else (rivals, panels.INSET)


def _note(model: GizmosModel, card: str) -> Note | None:
    choices, places, words = model.choices, model.places, model.ui.words
    way = "note.keys" if model.hand.by_keyboard else "note.mouse"
    if card in choices.usable:
        return model.say("note.going_off" if model.is_going_on else f"{way}.ready"), LIT
    if card in choices.worked:
        return model.say("note.worked"), panels.INSET
    if card in choices.turn.fired and (reason := choices.why_not(Use(card))) and model.can_act:
        return words.say(reason), panels.INSET
    is_for_sale = any(slot.card.id == card for slot in (*places.display, *places.tray, *places.lab.archive))
    if not model.client.own or model.view.seat is None or not is_for_sale:
        return None
    if choices.turn.stage == "return":
        return (model.say(f"{way}.order"), LIT) if card in model.research.order else None
    cost = model.view.cost_of(card)
    discount = model.say("note.discount", count=cost) + " " if cost != model.view.cards[card].cost else ""
    if card in choices.buildable:
        how = model.say(f"{way}.{'ways' if choices.has_other_payments(card) else 'build'}")
        warning = " " + model.say("ghost.last_round") if choices.calls_last_round(card) else ""
        return discount + how + warning, LIT
    if missing := choices.missing(card):
        filing = " " + model.say(f"{way}.file") if card in choices.fileable else ""
        return discount + words.say(missing) + filing, panels.RED
    return discount + model.say("note.affordable"), panels.INSET
