"""Each player's card: name, score, and the pawns and markers in hand."""

from functools import partial

from pygame import FRect
from pygame.typing import Point

from game.play.seats import Seat
from scenes.eletrika.model.attention import threat_of
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.model.places import marker_places
from scenes.table.rivals import draw_rival_portrait, is_rival
from scenes.ui.boxes import around, part
from sprites.eletrika.pieces.tokens import first_player, marker, pawn
from sprites.eletrika.table.furniture import seat_banner
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_outline, draw_panel
from sprites.ui.text import Style, write

PAWN_HEIGHT = 46
MARKER_SCALE = 0.66
MOST_PAWNS_IN_A_ROW = 14
MEDALLION = panels.Skin("#f6e9c8", "#e6d2a4", "#fffaec", theme.INK)
THREAT = panels.GOLD._replace(rim="#a3681a", edge=None)
THREAT_WORDS = Style(theme.SMALL, THREAT.ink, theme.HEAVY, "centre", wraps=False)
BOT_BADGE = panels.NIGHT._replace(rim=theme.CREAM)


def draw_portrait(canvas: Canvas, seat: Seat, centre: Point, height: float) -> None:
    if is_rival(seat):
        draw_rival_portrait(canvas, seat, centre, height)
        return
    canvas.show(pawn(seat.colour), (centre[0], centre[1] + height * 0.47), height / PAWN_HEIGHT)
    if seat.bot:
        side = round(min(56, height * 0.6))
        badge = around((centre[0] + height * 0.38, centre[1] + height * 0.28), (side, side))
        draw_panel(canvas, badge, BOT_BADGE, side // 2)
        canvas.show(glyph("bot", BOT_BADGE.ink), badge.center, side / 36)


def draw_seats(canvas: Canvas, model: EletrikaModel) -> None:
    view = model.view
    for seat in range(view.players):
        pieces = view.pawns[seat] - model.timeline.withheld(("pawns home", seat)), view.markers_in_hand[seat]
        choosing = seat == view.current_player and (model.hand.thing, model.choices.markers, model.can_act)
        points = model.shown_score(seat), threat_of(model, seat)
        shown = model.seats[seat], _status(model, seat), points, pieces, choosing
        canvas.layer(("seat", seat), shown, partial(_draw_seat, model=model, number=seat))


def _draw_seat(canvas: Canvas, model: EletrikaModel, number: int) -> None:
    rect, seat = model.layout.seats[number], model.seats[number]
    is_moving = number == model.view.current_player and not model.client.is_over
    if is_moving:
        draw_outline(canvas, rect, theme.GOLD)
    draw_panel(canvas, rect, panels.PAPER._replace(rim=theme.GOLD) if is_moving else panels.PAPER)
    banner, ink = part(rect, 5, 5, -5, 72), theme.SEATS[seat.colour].on_banner
    canvas.show(seat_banner(seat.colour, banner.width, banner.height), banner.center)
    medallion = around((banner.left + 36, banner.centery), (58, 58))
    draw_panel(canvas, medallion, panels.LIT_ROW if seat.colour == "white" else MEDALLION, 29)
    draw_portrait(canvas, seat, medallion.center, 64 if is_rival(seat) else 44)
    if number == 0:
        canvas.show(first_player(), (rect.left + 8, rect.top + 8), 0.8)
    write(canvas, seat.name, part(banner, 74, 5, -68, 38), Style(24, ink, theme.HEAVY))
    threat = threat_of(model, number)
    if status := _status(model, number):
        write(
            canvas,
            model.ui.words(status),
            part(banner, 74, 42, -90 if threat else -72, 26),
            Style(theme.SMALL, ink),
        )
    write(
        canvas,
        str(model.shown_score(number)),
        model.layout.score(number),
        Style(40, ink, theme.HEAVY, "centre"),
    )
    if threat:
        draw_panel(canvas, pill := model.layout.threat(number), THREAT, 13)
        write(canvas, f"+{threat.value.total} MW", pill.inflate(-10, 0), THREAT_WORDS)
    else:
        write(canvas, "MW", part(banner, -68, 46, -4, 22), Style(16, ink, theme.HEAVY, "centre"))
    _draw_pawns(canvas, model, number, model.layout.pawns_in_hand(number))
    if model.shows("markers"):
        _draw_markers(canvas, model, number)


def _status(model: EletrikaModel, seat: int) -> str | None:
    """The key of the words under a seat's name."""
    view, client, scores = model.view, model.client, model.view.scores
    if seat in client.resigned:
        return "table.status.resigned"
    if client.is_over:
        return "table.status.winner" if seat in client.winners else None
    if seat == view.current_player:
        return "table.status.playing"
    if threat_of(model, seat):
        return "eletrika_table.can_score"
    if scores[seat] == max(scores) and scores.count(scores[seat]) == 1:
        return "table.status.leading"
    return "table.status.next" if seat == (view.current_player + 1) % view.players else None


def _draw_pawns(canvas: Canvas, model: EletrikaModel, seat: int, strip: FRect) -> None:
    total, in_hand = model.rules.pawns, model.view.pawns[seat] - model.timeline.withheld(("pawns home", seat))
    picture = pawn(model.colour(seat))
    if total > MOST_PAWNS_IN_A_ROW:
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


def _draw_markers(canvas: Canvas, model: EletrikaModel, seat: int) -> None:
    is_mover = model.can_act and seat == model.view.current_player
    if is_mover and model.choices.markers:
        places = model.layout.markers_in_hand(seat, len(model.rules.markers))
        draw_outline(canvas, places[0].unionall(places), theme.BRIGHT_TEAL, radius=18)
    for held, rect, in_hand in marker_places(model, seat):
        is_there = in_hand and not (is_mover and model.hand.thing == held)
        canvas.show(
            marker(model.colour(seat), held.value),
            (rect.centerx, rect.centery - 2),
            MARKER_SCALE,
            1 if is_there else 0.16,
        )
