"""Drawing the players: their faces, colours and scores."""

from pygame import FRect
from pygame.typing import Point

from game.play.seats import Seat
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.places import LabPlaces, RivalPlaces
from scenes.table.rivals import draw_rival_portrait, is_rival
from scenes.ui.boxes import part
from sprites.gizmos.icons import icon
from sprites.gizmos.pieces.avatars import AVATAR_RADIUS, avatar
from sprites.gizmos.pieces.tokens import first_player_token, score_star
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.panels import Skin
from sprites.ui.text import Style, write


def draw_portrait(canvas: Canvas, seat: Seat, centre: Point, height: float) -> None:
    if is_rival(seat):
        draw_rival_portrait(canvas, seat, centre, height)
    else:
        canvas.show(avatar(seat.colour, seat.bot is not None), centre, height / 2 / AVATAR_RADIUS)


def seat_skin(seat: Seat) -> Skin:
    colours = theme.SEATS[seat.colour]
    return Skin(*colours.banner, colours.banner[1], colours.on_banner)


def draw_face(canvas: Canvas, model: GizmosModel, seat: int, centre: Point, height: float) -> None:
    draw_portrait(canvas, model.seats[seat], centre, height)
    if seat == 0:
        canvas.show(first_player_token(), (centre[0] - height * 0.4, centre[1] - height * 0.36), 0.72)


def draw_score(canvas: Canvas, model: GizmosModel, places: LabPlaces | RivalPlaces) -> None:
    canvas.show(score_star(model.shown_score(places.seat), 28), places.score)


def draw_tokens(
    canvas: Canvas, model: GizmosModel, places: LabPlaces | RivalPlaces, box: FRect, ink: str
) -> None:
    tokens = places.player.tokens - model.timeline.withheld(("tokens", places.seat))
    draw_count(canvas, "token", str(tokens), box, ink)


def draw_count(canvas: Canvas, sign: str, count: str, box: FRect, ink: str, size: int = 29) -> None:
    canvas.show(icon(sign, size), (box.left + 13, box.centery))
    write(canvas, count, part(box, 27, 2, 0, -2), Style(19, ink, theme.HEAVY))
