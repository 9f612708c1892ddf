"""Advice in words, and on a table, which itself draws `table.plan` where it would land."""

from typing import Any

from pygame import FRect

from game.coach.coaching import Advice
from game.core.words import Words
from scenes.coach.card import Card
from scenes.table.ghost_hand import draw_ghost_hand
from scenes.table.table import Table
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.panels import draw_outline
from sprites.ui.text import Stress

MOST_REASONS = 2


def move_in_words(advice: Advice, words: Words) -> str:
    *firsts, last = map(words.say, advice.deeds)
    return words("coach.then", first=", ".join(firsts), rest=last) if firsts else last


def draw_reasons(canvas: Canvas, table: Table[Any], blank: Card, advice: Advice) -> None:
    """The move, as many reasons as the log has room for, and always its price and the card's own words."""
    words, log = table.app.words, table.anchors.log
    move = move_in_words(advice, words)
    title = Stress(move[0].upper() + move[1:], theme.TEAL)
    reasons = ["\n" + words.say(reason) for reason in advice.reasons]
    always = [Stress("\n" + words.say(price), theme.ALARM) for price in advice.price]
    if blank.words:
        always.append(Stress(f"\n{blank.words}", theme.MUTED))
    cards = [blank._replace(words=(title, *reasons[:count], *always)) for count in range(MOST_REASONS, 0, -1)]
    fitting = (card for card in cards if card.height(canvas, log.width) <= log.height)
    draw_over_log(canvas, table, next(fitting, cards[-1]._replace(pictures=())))


def place_in_log(table: Table[Any], card: Card) -> FRect:
    """Nobody needs to act there. The card never outgrows it: its words shrink instead."""
    log = table.anchors.log
    return table.log.foot(log, card.height(table.app.canvas, log.width))


def draw_over_log(canvas: Canvas, table: Table[Any], card: Card) -> None:
    card.draw(canvas, place_in_log(table, card))


def point_out(canvas: Canvas, table: Table[Any], advice: Advice, age: float) -> None:
    if not table.plan or table.hand.thing is not None:
        return  # once the piece is in the hand, its ghost is enough
    for reason in advice.reasons:
        if isinstance(place := reason.values.get("place"), str):
            _outline(canvas, table, place, theme.CREAM)
    _outline(canvas, table, table.gesture_for(table.plan[0])[0], theme.GOLD)
    draw_ghost_hand(canvas, table, table.plan[0], age)


def _outline(canvas: Canvas, table: Table[Any], place: str, colour: str) -> None:
    if rect := table.place(place):
        is_round = rect.width == rect.height
        draw_outline(canvas, rect, colour, radius=round(rect.width / 2) if is_round else theme.RADIUS)
