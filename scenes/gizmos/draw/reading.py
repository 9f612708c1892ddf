"""What the player is looking at: its close-up, and what the card means to them now."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.gizmos.actions import Use
from scenes.gizmos.draw.cards import LIT, draw_halo
from scenes.gizmos.draw.closeup import Note, draw_closeup
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme

if TYPE_CHECKING:
    from scenes.gizmos.model.model import GizmosTable


def draw_watched(canvas: Canvas, table: "GizmosTable") -> None:
    if table.attention == "run":
        for gizmo in table.choices.harmless:
            draw_halo(canvas, table.places.slots[gizmo], theme.GOLD)
    elif line := table.log.hovered(table.anchors.log):
        for rect in filter(None, map(table.places.rect_of, line.about)):
            panels.draw_outline(canvas, rect, theme.GOLD, radius=min(theme.RADIUS, round(rect.height / 4)))
        if card := next((thing for thing in line.about if isinstance(thing, str)), None):
            _draw_closeup(canvas, table, card, table.anchors.log)
    elif (card := table.watched_card) and not table.is_pointer_resting:
        _draw_closeup(canvas, table, card, _surroundings(table, card), _note(table, card))


def _draw_closeup(
    canvas: Canvas, table: "GizmosTable", card: str, beside: FRect, note: Note | None = None
) -> None:
    buttons = [
        widget.rect for widget in table.runner.widgets() if widget.key in ("run", "skip", "return", "order")
    ]
    above = table.places.lab.rect.contains(beside)
    draw = partial(draw_closeup, card=table.view.cards[card], words=table.app.words, beside=beside, note=note)
    placed = partial(draw, above=above, sparing=buttons, ceiling=table.anchors.prompt.bottom)
    canvas.layer("closeup", (card, beside, note, buttons), placed)


def _surroundings(table: "GizmosTable", card: str) -> FRect:
    """A close-up keeps clear of the whole lab that its card is in, where a chain may be running."""
    rect, lab = table.places.slots[card].rect, table.places.lab.rect
    if lab.collidepoint(rect.center):
        return FRect(rect.left, lab.top, rect.width, lab.height)
    return next((rival for rival in table.layout.rivals if rival.collidepoint(rect.center)), rect)


def _note(table: "GizmosTable", card: str) -> Note | None:
    choices, places, words = table.choices, table.places, table.app.words
    way = "note.keys" if table.hand.by_keyboard else "note.mouse"
    if card in choices.usable:
        return table.say("note.going_off" if table.is_going_on else f"{way}.ready"), LIT
    if card in choices.worked:
        return table.say("note.worked"), panels.INSET
    if card in choices.turn.fired and (reason := choices.why_not(Use(card))) and table.can_act:
        return words.say(reason), panels.INSET
    is_for_sale = any(slot.card.id == card for slot in (*places.display, *places.tray, *places.lab.archive))
    if table.view.seat is None or not is_for_sale:
        return None
    if choices.turn.stage == "return":
        return (table.say(f"{way}.order"), LIT) if card in table.research.order else None
    cost = table.view.cost_of(card)
    discount = table.say("note.discount", count=cost) + " " if cost != table.view.cards[card].cost else ""
    if card in choices.buildable:
        how = table.say(f"{way}.{'ways' if choices.has_other_payments(card) else 'build'}")
        warning = " " + table.say("ghost.last_round") if choices.calls_last_round(card) else ""
        return discount + how + warning, LIT
    if missing := choices.missing(card):
        filing = " " + table.say(f"{way}.file") if card in choices.fileable else ""
        return discount + words.say(missing) + filing, panels.RED
    return discount + table.say("note.affordable"), panels.INSET
