"""Advice on a table: a card in the coach's place, and what points at the move. The table draws its ghosts."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.coach.coaching import Advice
from game.coach.facts import MOST_REASONS
from scenes.coach.card import Card
from scenes.coach.moves import listed, move_in_words
from scenes.table.ghosts import colour_of, draw_arrow
from scenes.table.table import AnyTable
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Button, Look, Widget
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.panels import draw_outline
from sprites.ui.text import Stress

BUTTON, BUTTON_GAP = 48, 8
BUTTON_WIDTH = 170  # in a strip

Buttons = Sequence[Sequence[Button]]  # in rows; the card gives them their places


@dataclass(kw_only=True)
class CardFace(Widget):
    """A card as a widget, so that the buttons that follow it lie on it."""

    card: Card

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.keep_clear.append(self.rect)
        canvas.layer((CardFace, self.key), self, lambda _: self.card.draw(canvas, self.rect))


def card_widgets(key: str, table: AnyTable, cards: Sequence[Card], buttons: Buttons = ()) -> list[Widget]:
    """The first of the cards that fits the coach's place, or else the last, with buttons at its end."""
    canvas, room = table.model.ui.canvas, table.model.anchors.coach
    is_beside = bool(buttons) and room.width > 3 * room.height  # a low place has no room under the words
    height, width = len(buttons) * (BUTTON + BUTTON_GAP), BUTTON_WIDTH * max(map(len, buttons), default=0)
    cards = [
        card._replace(is_strip=True, foot=width - 24) if is_beside else card._replace(foot=height)
        for card in cards
    ]
    card = next((card for card in cards if card.height(canvas, room.width) <= room.height), cards[-1])
    if is_beside:
        rect, pad = room, FRect(room.right - width - 12, room.centery - height / 2 + 3, width, height)
    else:
        pad = part(rect := place_of(table, card), 12, -height - 6, -12, height)
    for number, row in enumerate(buttons):
        line = part(pad, 0, number * (BUTTON + BUTTON_GAP), 0, BUTTON)
        for button, place in zip(row, columns(line, len(row), BUTTON_GAP), strict=True):
            button.rect, button.radius = place, 10
    return [CardFace(key, rect, card=card), *(button for row in buttons for button in row)]


def with_reasons(table: AnyTable, blank: Card, advice: Advice) -> list[Card]:
    """The move with ever fewer reasons, but always with its price."""
    words = table.model.ui.words
    title = Stress(move_in_words(advice.deeds, words), theme.TEAL)
    price = [Stress("\n" + words.say(each), theme.ALARM) for each in advice.price]
    reasons = (
        "\n".join(["", *listed(advice.reasons[:count], words)]) for count in range(MOST_REASONS, 0, -1)
    )
    return [blank._replace(words=(title, each, *price)) for each in reasons]


def unasked(table: AnyTable, card: Card) -> Card:
    """A card that comes by itself lies in the table's strip, if it has one."""
    return card._replace(is_strip=table.model.anchors.strip is not None)


def place_of(table: AnyTable, card: Card) -> FRect:
    """The card never outgrows the coach's place: its words shrink instead."""
    if card.is_strip and (strip := table.model.anchors.strip):
        return strip
    room = table.model.anchors.coach
    return part(room, 0, 0, 0, min(room.height, card.height(table.model.ui.canvas, room.width)))


def point_out(canvas: Canvas, table: AnyTable, advice: Advice, age: float) -> None:
    plan = table.model.guidance.plan
    if not plan or table.model.hand.thing is not None:
        return  # once the piece is in the hand, its ghost is enough
    for reason in advice.reasons:
        if isinstance(place := reason.values.get("place"), str):
            _outline(canvas, table, place, theme.CREAM)
    _outline(canvas, table, table.gesture_for(plan[0])[0], colour_of(table.model.guidance))
    table.draw_gesture(canvas, plan[0], age)


def point_the_way(canvas: Canvas, table: AnyTable) -> None:
    """From the first thing that the guidance would move, to its ghost."""
    guidance = table.model.guidance
    if not guidance.plan:
        return
    colour, (start, end) = colour_of(guidance), table.gesture_for(guidance.plan[0])
    _outline(canvas, table, start, colour)
    source, target = table.place(start), table.place("ghost") or (end and table.place(end))
    if end and source and target:
        draw_arrow(canvas, source, target, colour)


def _outline(canvas: Canvas, table: AnyTable, place: str, colour: str) -> None:
    if rect := table.place(place):
        is_round = rect.width == rect.height
        draw_outline(canvas, rect, colour, radius=round(rect.width / 2) if is_round else theme.RADIUS)
