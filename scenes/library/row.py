"""One saved game, as the library draws it."""

from datetime import datetime
from pathlib import Path

from pygame import FRect

from game.core.words import Words
from game.storage.entries import Entry
from scenes import catalog
from scenes.app.stills import THUMBNAIL, thumbnail
from scenes.ui.boxes import around, columns, part, rows
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

WORDS, SEATS, BUTTONS = 274, 644, -436  # where each column begins


def draw_row(canvas: Canvas, words: Words, row: FRect, entry: Entry, path: Path) -> None:
    picture = around((row.left + 130, row.centery), THUMBNAIL)
    middle = part(row, SEATS, 16, BUTTONS - 20, -16)
    draw_panel(canvas, row, panels.PAPER)
    draw_panel(canvas, picture, panels.WELL, 4)
    game = words(f"{entry.game}.name") if entry.game else words("library.damaged")
    heading = Style(theme.LARGE if entry.name else theme.HEADING, theme.TEAL, theme.HEAVY)
    write(canvas, entry.name or game, part(row, WORDS, 10, 302, 60), heading)
    if entry.played:
        write(canvas, _date(words, entry.played), part(row, WORDS, 72, 356, 32), Style(colour=theme.MUTED))
    if entry.error:
        canvas.show(glyph("warning", theme.CORAL), picture.center, 2.6)
        write(canvas, words.say(entry.error.sentence), middle.inflate(0, 8), Style(theme.SMALL, theme.ALARM))
        return
    canvas.show(thumbnail(str(path), f"{entry.played} {entry.scores}"), picture.center)
    status = (
        entry.name and game,
        words("library.finished") if entry.is_over else words("table.round", round=max(1, entry.round)),
        entry.practice and words("table.practice"),
    )
    said = " · ".join(each for each in status if each)
    write(canvas, said, part(row, WORDS, 104, 356, 32), Style(weight=theme.EXTRABOLD))
    _draw_seats(canvas, middle, entry)


def _date(words: Words, played: datetime) -> str:
    local = played.astimezone()
    month = words(f"library.month.m{local.month}")
    return words("library.date", day=local.day, month=month, year=local.year, time=f"{local:%H:%M}")


def seat_cells(rect: FRect) -> list[FRect]:
    return [cell for half in rows(rect, 2, 10) for cell in columns(half, 2, 10)]


def _draw_seats(canvas: Canvas, rect: FRect, entry: Entry) -> None:
    draw_portrait = catalog.find(str(entry.game)).table.draw.portrait
    for number, (seat, cell) in enumerate(zip(entry.seats, seat_cells(rect), strict=False)):
        has_won = number in entry.winners
        draw_panel(canvas, cell, panels.GOLD._replace(edge=None) if has_won else panels.INSET, 10)
        draw_portrait(canvas, seat, (cell.left + 30, cell.centery), 42)
        write(
            canvas, seat.name, part(cell, 60, 0, -100 if has_won else -72, 0), Style(weight=theme.EXTRABOLD)
        )
        score = Style(theme.LARGE, theme.TEAL, theme.HEAVY, "right")
        write(canvas, str(entry.scores[number]), part(cell, -70, 0, -14, 0), score)
        if has_won:
            canvas.show(glyph("crown", theme.INK), (cell.right - 84, cell.centery), 0.9)
