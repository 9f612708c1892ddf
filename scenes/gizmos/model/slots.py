"""The forms in which a card can lie, and ways to fit any number of cards into a box."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.gizmos.cards import Card
from scenes.table.timeline import Pose
from scenes.ui.boxes import around
from sprites.gizmos.cards.faces import CARD_HEIGHT, CARD_WIDTH, CHIP_HEIGHT, STRIP_HEIGHT

SMALLEST_STACK = 0.75  # below this scale, chips are easier to read than cards
SMALLEST_SPREAD = 0.62  # the same, for cards that lie apart


class Form(NamedTuple):
    width: int
    height: int
    chip: int = 0  # how much of the width is a chip
    star: int = 0  # how much is its points, after the chip; the rest is its price, before it


FACE = Form(CARD_WIDTH, CARD_HEIGHT)
STRIP = Form(CARD_WIDTH, STRIP_HEIGHT)  # a card with another lying on it
CHIP = Form(176, CHIP_HEIGHT, 176)
SHORT_CHIP = Form(132, CHIP_HEIGHT, 132)
PRICED_CHIP = Form(176, CHIP_HEIGHT, 148)
SHORT_PRICED_CHIP = Form(160, CHIP_HEIGHT, 132)
WHOLE_CHIP = Form(208, CHIP_HEIGHT, 148, 32)


class Slot(NamedTuple):
    card: Card
    rect: FRect  # the part that shows
    scale: float
    form: Form

    @property
    def pose(self) -> Pose:
        """Of the whole card; a chip counts as a small one."""
        if self.form.chip:
            return Pose(Vector2(self.rect.center), self.scale * 0.5)
        return Pose(Vector2(self.rect.centerx, self.rect.top + CARD_HEIGHT * self.scale / 2), self.scale)


def laid(card: Card, pose: Pose, form: Form = FACE) -> Slot:
    return Slot(card, around(pose.at, (form.width * pose.scale, form.height * pose.scale)), pose.scale, form)


def grid(box: FRect, count: int, form: Form, largest: float, gap: float, *, top: bool = False) -> list[Pose]:
    """Rows that let the things be as large as they can, in the middle of the box or from its top."""
    cell = Vector2(form.width + gap, form.height + gap)

    def scale_for(across: int) -> float:
        return min(largest, box.width / (across * cell.x), box.height / (math.ceil(count / across) * cell.y))

    if not count:
        return []
    across = max(range(count, 0, -1), key=scale_for)
    scale, down = math.floor(scale_for(across) * 100) / 100, math.ceil(count / across)
    across, cell = math.ceil(count / down), cell * scale
    first_row = box.top + cell.y / 2 if top else box.centery - cell.y * (down - 1) / 2
    first = Vector2(box.centerx - cell.x * (across - 1) / 2, first_row)
    return [Pose(first + Vector2(n % across * cell.x, n // across * cell.y), scale) for n in range(count)]


def stacked(cards: Sequence[Card], column: FRect) -> list[Slot]:
    """Built gizmos, each showing at least its rule, and the newest its face for as long as there is room."""
    for form in (STRIP, CHIP):
        height = CARD_HEIGHT + form.height * (len(cards) - 1)
        scale = round(min(1, column.width / CARD_WIDTH, column.height / height), 2)
        if scale >= SMALLEST_STACK:
            break
    else:
        return _listed(cards, column, CHIP)
    slots = []
    for place, card in enumerate(cards):
        shown = FACE if card is cards[-1] else form
        middle = column.top + (place * form.height + shown.height / 2) * scale
        slots.append(laid(card, Pose(Vector2(column.centerx, middle), scale), shown))
    return slots


def shelved(cards: Sequence[Card], drawer: FRect) -> list[Slot]:
    """Archived cards, each showing its price too."""
    poses = grid(drawer, len(cards), FACE, 1, 4, top=True)
    if poses and poses[0].scale < SMALLEST_STACK:
        return _listed(cards, drawer, PRICED_CHIP)
    return list(map(laid, cards, poses))


def apart(count: int, box: FRect) -> list[Pose]:
    """Whole cards in rows, with the last row in the middle."""
    poses = grid(box, count, FACE, 1.2, 10)
    if last_row := [pose for pose in poses if pose.at.y == poses[-1].at.y]:
        shift = Vector2(box.centerx - (last_row[0].at.x + last_row[-1].at.x) / 2, 0)
        poses[-len(last_row) :] = [Pose(at + shift, scale) for at, scale in last_row]
    return poses


def spread(cards: Sequence[Card], box: FRect) -> list[Slot]:
    """Researched cards: their faces, or if there are too many, chips that say as much."""
    form, poses = FACE, apart(len(cards), box)
    if poses and poses[0].scale < SMALLEST_SPREAD:
        form, poses = WHOLE_CHIP, grid(box, len(cards), WHOLE_CHIP, 1.1, 8)
    return [laid(card, pose, form) for card, pose in zip(cards, poses, strict=True)]


def _listed(cards: Sequence[Card], box: FRect, form: Form) -> list[Slot]:
    poses = grid(box, len(cards), form, 1.1, 1.5, top=True)
    return [laid(card, pose, form) for card, pose in zip(cards, poses, strict=True)]
