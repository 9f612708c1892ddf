"""A card enlarged, with its rule in a sentence."""

from collections.abc import Sequence

from pygame import FRect

from game.core.words import Words
from game.gizmos.cards import Card
from scenes.ui.boxes import around, part
from sprites.gizmos.cards.faces import CARD_HEIGHT, CARD_WIDTH, card_face
from sprites.gizmos.cards.sentences import sentence
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Stress, Style, Text, measure, write

SCALE = 1.7
PADDING = 14
STYLE = Style(theme.BODY, align="centre")

Note = tuple[str, panels.Skin]


def rule_in_words(card: Card, words: Words) -> Text:
    before, effect, after = sentence(card, words).split("**")
    return before, Stress(effect, theme.BRIGHT_TEAL), after


def draw_closeup(
    canvas: Canvas,
    card: Card,
    words: Words,
    room: FRect,
    beside: FRect | None = None,
    note: Note | None = None,
    *,
    above: bool = False,
    sparing: Sequence[FRect] = (),
) -> None:
    """In the middle of the room or else clear of `beside`, and if it can be, of what it is `sparing`."""
    inner, face = CARD_WIDTH * SCALE * canvas.text_scale**0.5, CARD_HEIGHT * SCALE
    rule = rule_in_words(card, words)
    rule_height = round(measure(canvas, rule, STYLE, inner).height) + 16
    note_style = Style(theme.SMALL, note[1].ink if note else theme.INK, theme.EXTRABOLD, "centre")
    note_height = round(measure(canvas, note[0], note_style, inner - 16).height) + 16 if note else 0
    size = inner + 2 * PADDING, 2 * PADDING + face + rule_height + note_height
    rect = around(room.center, size).clamp(canvas.rect)
    if beside:
        places = [place.clamp(room.inflate(-20, -20)) for place in _places(size, beside, above, sparing)]
        rect = min(places, key=lambda place: (place.colliderect(beside), place.collidelist(sparing) >= 0))
    panels.draw_panel(canvas, rect, panels.PAPER._replace(rim=theme.BRASS), 18)
    canvas.show(card_face(card), (rect.centerx, rect.top + PADDING + face / 2), SCALE)
    write(canvas, rule, part(rect, PADDING, PADDING + face + 2, -PADDING, rule_height), STYLE)
    if note:
        foot = part(rect, PADDING, -PADDING - note_height + 2, -PADDING, note_height)
        panels.draw_panel(canvas, foot, note[1]._replace(edge=None), 10)
        write(canvas, note[0], foot.inflate(-16, 0), note_style)


def _places(size: tuple[float, float], beside: FRect, above: bool, sparing: Sequence[FRect]) -> list[FRect]:
    """The best first."""
    rect = around(beside.center, size)
    if above:
        rect.bottom = beside.top - 8
    sides = [rect] if above else [rect.move_to(left=beside.right + 16), rect.move_to(right=beside.left - 16)]
    return [*sides, *(rect.move_to(right=spared.left - 16) for spared in sparing)]
