"""Fitting text to a box: it wraps, then shrinks, and only then is cut short."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from pygame import FRect

from sprites.paint.fonts import width_of
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture
from sprites.ui import theme
from sprites.ui.lettering import lettering

LEADING = 1.22
INLINE_HEIGHT, INLINE_GAP = 1.22, 0.12  # of a picture in a sentence, in sizes of its text
OBJECT = "\ufffc"  # stands for one
FEWEST_PIXELS = 11  # small windows get larger text than their share
SMALLEST = 14
KERNING = 1.03  # the most that words widen when they are set together
MOST_LETTERS = 1200  # more than any box holds

TOKEN = r"\n|[^ \n/\\]*[/\\]|[^ \n/\\]+ *| +"  # a line may break after a space, or within a path

Align = Literal["left", "centre", "right"]
ALIGNMENTS = {"left": 0, "centre": 0.5, "right": 1}


class Style(NamedTuple):
    size: float = theme.BODY
    colour: str = theme.INK
    weight: str = theme.BOLD
    align: Align = "left"
    wraps: bool = True
    is_scaled: bool = True  # by the text size that the player chose, and in a small window


class Stress(NamedTuple):
    """Words that stand out from their sentence. They are never marked inside a string, where a name could."""

    words: str
    colour: str


class Inline(NamedTuple):
    """A picture that stands in a sentence as a word does."""

    picture: Picture
    size: tuple[float, float]  # of what it shows, in its own units


Text = str | tuple[str | Stress | Inline, ...]


class _Run(NamedTuple):
    words: str
    colour: str
    weight: str
    inline: Inline | None = None

    def width(self, size: float) -> float:
        if self.inline is None:
            return width_of(self.words, size, self.weight)
        return size * (INLINE_HEIGHT * self.inline.size[0] / self.inline.size[1] + INLINE_GAP)


class Block(NamedTuple):
    """Text that has been broken into lines."""

    lines: tuple[tuple[_Run, ...], ...]
    size: float
    width: float
    height: float


def write(canvas: Canvas, text: Text, box: FRect, style: Style, *, top: bool = False) -> Block:
    """Set text in the middle of the box's height, or from its top."""
    block = measure(canvas, text, style, box.width, box.height)
    left = box.left + box.width * ALIGNMENTS[style.align]
    first = box.top if top else box.centery - block.height / 2
    for picture, x, y, scale in _set(block, style.align):
        canvas.show(picture, (left + x, first + y), scale)
    return block


def all_alike(canvas: Canvas, style: Style, texts: Iterable[tuple[Text, FRect]]) -> Style:
    """The style at the one size that lets each of these fit its box."""
    sizes = [measure(canvas, text, style, *box.size).size for text, box in texts]
    return style._replace(size=min(sizes), is_scaled=False) if sizes else style


def size_shown(canvas: Canvas, style: Style) -> int:
    """Before any shrinking to fit."""
    wanted = max(style.size * canvas.text_scale, FEWEST_PIXELS / canvas.zoom)
    return round(wanted if style.is_scaled else style.size)


def measure(canvas: Canvas, text: Text, style: Style, width: float, height: float = 10_000) -> Block:
    return _fitted(text, style, size_shown(canvas, style), round(width), round(height))


@lru_cache(maxsize=2048)
def _set(block: Block, align: Align) -> list[tuple[Picture, float, float, float]]:
    """Each run's picture and its middle, from the top of the edge or the middle that it is aligned to."""
    runs = []
    for row, line in enumerate(block.lines):
        x, y = -_line_width(line, block.size) * ALIGNMENTS[align], block.size * (row * LEADING + 0.62)
        for run in line:
            width, inline = run.width(block.size), run.inline
            picture = inline.picture if inline else lettering(run.words, block.size, run.colour, run.weight)
            scale = round(block.size * INLINE_HEIGHT / inline.size[1], 2) if inline else 1
            runs.append((picture, x + width / 2, y, scale))
            x += width
    return runs


@lru_cache(maxsize=2048)
def _fitted(text: Text, style: Style, wanted: int, width: int, height: int) -> Block:
    tokens = [
        token for part in ((text,) if isinstance(text, str) else text) for token in _tokens(part, style)
    ]
    size = wanted
    while True:
        lines = _wrapped(tokens, size, width if style.wraps else math.inf)
        widest = max(_line_width(line, size) for line in lines)
        room = int((height + size * 0.25) / (size * LEADING))
        if (len(lines) <= room and widest <= width) or size <= max(SMALLEST, wanted * 0.45):
            break
        size -= max(1, size // 16)
    room = max(1, room)
    if len(lines) > room:
        lines[room - 1 :] = [[run for line in lines[room - 1 :] for run in line]]
    done = tuple(_joined(_cut_short(line, size, width)) for line in lines)
    return Block(done, size, max(_line_width(line, size) for line in done), len(done) * size * LEADING)


def _tokens(part: str | Stress | Inline, style: Style) -> list[_Run]:
    if isinstance(part, Inline):
        return [_Run(OBJECT, style.colour, style.weight, part)]
    words, colour, weight = (
        (*part, theme.HEAVY) if isinstance(part, Stress) else (part, style.colour, style.weight)
    )
    return [_Run(word, colour, weight) for word in re.findall(TOKEN, words[:MOST_LETTERS])]


def _wrapped(tokens: list[_Run], size: float, width: float) -> list[list[_Run]]:
    lines: list[list[_Run]] = [[]]
    for token in tokens:
        overflows = lines[-1] and _overflows([*lines[-1], token], size, width)
        if token.words == "\n" or (overflows and token.words.strip(" .,:!?")):
            row = [*takewhile(lambda run: run.inline, reversed(lines[-1][1:]))] if token.inline else []
            del lines[-1][len(lines[-1]) - len(row) :]  # pictures side by side stay together
            lines.append(row[::-1])
        if token.words != "\n":
            lines[-1].append(token)
    return lines


def _overflows(line: list[_Run], size: float, width: float) -> bool:
    """Words come again and lines do not, so a line is measured whole only when its words nearly fill it."""
    return sum(run.width(size) for run in line) * KERNING > width and _line_width(line, size) > width


def _cut_short(line: list[_Run], size: float, width: float) -> list[_Run]:
    if _line_width(line, size) <= width:
        return line
    letters = [run._replace(words=letter) for run in line for letter in run.words]
    room = width - width_of("…", size, theme.HEAVY)
    kept = []
    for letter in letters:
        room -= letter.width(size)
        if room < 0:
            break
        kept.append(letter)
    return [*kept, line[-1]._replace(words="…", inline=None)]


def _joined(line: list[_Run]) -> tuple[_Run, ...]:
    runs: list[_Run] = []
    for run in line:
        if runs and not run.inline and runs[-1][1:] == run[1:]:
            run = run._replace(words=runs.pop().words + run.words)
        runs.append(run)
    if runs:
        runs[-1] = runs[-1]._replace(words=runs[-1].words.rstrip())
    return tuple(runs)


@lru_cache(maxsize=2048)
def _joined_width(line: tuple[_Run, ...], size: float) -> float:
    return sum(run.width(size) for run in _joined(list(line)))


def _line_width(line: list[_Run] | tuple[_Run, ...], size: float) -> float:
    return _joined_width(tuple(line), size)
