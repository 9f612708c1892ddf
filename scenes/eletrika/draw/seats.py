"""Each player's card: name, score, and the pawns and markers in hand."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect
from pygame.typing import Point

from game.play.seats import Seat
from scenes.eletrika.model.choices import HeldMarker
from scenes.ui.boxes import around, part
from sprites.eletrika.pieces.tokens import first_player, marker, pawn
from sprites.eletrika.table.furniture import seat_banner
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_outline, draw_panel
from sprites.ui.text import Style, write

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable

PAWN_HEIGHT = 46
MARKER_SCALE = 0.66
MOST_PAWNS_SHOWN = 14
MEDALLION = panels.Skin("#f6e9c8", "#e6d2a4", "#fffaec", theme.INK)
BOT_BADGE = panels.NIGHT._replace(rim=theme.CREAM)


def draw_portrait(canvas: Canvas, seat: Seat, centre: Point, height: float) -> None:
    canvas.show(pawn(seat.colour), (centre[0], centre[1] + height * 0.47), height / PAWN_HEIGHT)
    if seat.bot:
        side = round(min(56, height * 0.6))
        badge = around((centre[0] + height * 0.38, centre[1] + height * 0.28), (side, side))
        draw_panel(canvas, badge, BOT_BADGE, side // 2)
        canvas.show(glyph("bot", BOT_BADGE.ink), badge.center, side / 36)


def draw_seats(canvas: Canvas, table: "EletrikaTable") -> None:
    view = table.view
    for seat in range(view.players):
        pieces = view.pawns[seat] - table.timeline.withheld(("pawns home", seat)), view.markers_in_hand[seat]
        choosing = seat == view.current_player and (table.hand.thing, table.choices.markers, table.can_act)
        shown = table.client.seats[seat], _status(table, seat), table.shown_score(seat), pieces, choosing
        canvas.layer(("seat", seat), shown, partial(_draw_seat, table, seat))


def _draw_seat(table: "EletrikaTable", number: int, canvas: Canvas) -> None:
    rect, seat = table.layout.seats[number], table.client.seats[number]
    is_moving = number == table.view.current_player and not table.client.is_over
    if is_moving:
        draw_outline(canvas, rect, theme.GOLD)
    draw_panel(canvas, rect, panels.PAPER._replace(rim=theme.GOLD) if is_moving else panels.PAPER)
    banner, ink = part(rect, 5, 5, -5, 72), theme.SEATS[seat.colour].on_banner
    canvas.show(seat_banner(seat.colour, banner.width, banner.height), banner.center)
    medallion = around((banner.left + 36, banner.centery), (58, 58))
    draw_panel(canvas, medallion, panels.LIT_ROW if seat.colour == "white" else MEDALLION, 29)
    draw_portrait(canvas, seat, medallion.center, 44)
    if number == 0:
        canvas.show(first_player(), (rect.left + 8, rect.top + 8), 0.8)
    write(canvas, seat.name, part(banner, 74, 5, -68, 38), Style(24, ink, theme.HEAVY))
    if status := _status(table, number):
        write(
            canvas,
            table.app.words(f"table.status.{status}"),
            part(banner, 74, 42, -72, 26),
            Style(theme.SMALL, ink),
        )
    write(
        canvas,
        str(table.shown_score(number)),
        table.layout.score(number),
        Style(40, ink, theme.HEAVY, "centre"),
    )
    write(canvas, "MW", part(banner, -68, 46, -4, 22), Style(16, ink, theme.HEAVY, "centre"))
    _draw_pawns(canvas, table, number, table.layout.pawns_in_hand(number))
    _draw_markers(canvas, table, number)


def marker_places(table: "EletrikaTable", seat: int) -> list[tuple[HeldMarker, FRect, bool]]:
    """Each of the seat's markers, its place on the card, and whether it is in hand."""
    values, left = table.rules.markers, list(table.view.markers_in_hand[seat])
    places = []
    for place, (value, rect) in enumerate(
        zip(values, table.layout.markers_in_hand(seat, len(values)), strict=True)
    ):
        places.append((HeldMarker(value, place), rect, value in left))
        if value in left:
            left.remove(value)
    return places


def _status(table: "EletrikaTable", seat: int) -> str | None:
    view, match, scores = table.view, table.client, table.view.scores
    if seat in match.resigned:
        return "resigned"
    if match.is_over:
        return "winner" if seat in match.winners else None
    if seat == view.current_player:
        return "playing"
    if scores[seat] == max(scores) and scores.count(scores[seat]) == 1:
        return "leading"
    return "next" if seat == (view.current_player + 1) % view.players else None


def _draw_pawns(canvas: Canvas, table: "EletrikaTable", seat: int, strip: FRect) -> None:
    total, in_hand = table.rules.pawns, table.view.pawns[seat] - table.timeline.withheld(("pawns home", seat))
    picture = pawn(table.colour(seat))
    if total > MOST_PAWNS_SHOWN:
        canvas.show(picture, (strip.left + 14, strip.bottom - 6), 0.62)
        write(canvas, f"× {in_hand}", part(strip, 36, 0, 0, 0), Style(weight=theme.HEAVY))
        return
    step = min(26, strip.width / total)
    for place in range(total):
        canvas.show(
            picture,
            (strip.left + (place + 0.5) * step, strip.bottom - 6),
            0.62,
            1 if place < in_hand else 0.16,
        )


def _draw_markers(canvas: Canvas, table: "EletrikaTable", seat: int) -> None:
    is_mover = table.can_act and seat == table.view.current_player
    if is_mover and table.choices.markers:
        places = table.layout.markers_in_hand(seat, len(table.rules.markers))
        draw_outline(canvas, places[0].unionall(places), theme.BRIGHT_TEAL, radius=18)
    for held, rect, in_hand in marker_places(table, seat):
        is_there = in_hand and not (is_mover and table.hand.thing == held)
        canvas.show(
            marker(table.colour(seat), held.value),
            (rect.centerx, rect.centery - 2),
            MARKER_SCALE,
            1 if is_there else 0.16,
        )
