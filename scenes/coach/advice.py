"""Advice in words, and on a table, which itself draws the plan of its `Guidance` where it would land."""

from pygame import FRect

from game.coach.coaching import Advice
from game.core.words import Words
from scenes.coach.card import Card
from scenes.table.table import AnyTable
from scenes.ui.boxes import part
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.panels import draw_outline
from sprites.ui.text import Stress

MOST_REASONS = 2


def move_in_words(advice: Advice, words: Words) -> str:
    *firsts, last = map(words.say, advice.deeds)
    return words("coach.then", first=", ".join(firsts), rest=last) if firsts else last


def draw_reasons(canvas: Canvas, table: AnyTable, blank: Card, advice: Advice) -> None:
    """The move, as many reasons as there is room for, and always its price and the card's own words."""
    words, room = table.model.ui.words, table.model.anchors.coach
    move = move_in_words(advice, words)
    title = Stress(move[0].upper() + move[1:], theme.TEAL)
    reasons = ["\n" + words.say(reason) for reason in advice.reasons]
    always = [Stress("\n" + words.say(price), theme.ALARM) for price in advice.price]
    if blank.words:
        always.append(Stress(f"\n{blank.words}", theme.MUTED))
    cards = [blank._replace(words=(title, *reasons[:count], *always)) for count in range(MOST_REASONS, 0, -1)]
    fitting = (card for card in cards if card.height(canvas, room.width) <= room.height)
    draw_card(canvas, table, next(fitting, cards[-1]._replace(pictures=())))


def unasked(table: AnyTable, card: Card) -> Card:
    """A card that comes by itself lies in the table's strip, if it has one."""
    return card._replace(is_strip=table.model.anchors.strip is not None)


def place_of(table: AnyTable, card: Card) -> FRect:
    """The card never outgrows the coach's place: its words shrink instead."""
    if card.is_strip and (strip := table.model.anchors.strip):
        return strip
    room = table.model.anchors.coach
    return part(room, 0, 0, 0, min(room.height, card.height(table.model.ui.canvas, room.width)))


def draw_card(canvas: Canvas, table: AnyTable, card: Card) -> None:
    card.draw(canvas, place_of(table, card))


def point_out(canvas: Canvas, table: AnyTable, advice: Advice, age: float) -> None:
    plan = table.model.guidance.plan
    if not plan or table.model.hand.thing is not None:
        return  # once the piece is in the hand, its ghost is enough
    for reason in advice.reasons:
        if isinstance(place := reason.values.get("place"), str):
            _outline(canvas, table, place, theme.CREAM)
    _outline(canvas, table, table.gesture_for(plan[0])[0], theme.GOLD)
    table.draw_gesture(canvas, plan[0], age)


def _outline(canvas: Canvas, table: AnyTable, place: str, colour: str) -> None:
    if rect := table.place(place):
        is_round = rect.width == rect.height
        draw_outline(canvas, rect, colour, radius=round(rect.width / 2) if is_round else theme.RADIUS)
