"""Drawing the players: their faces and scores, the rivals' cards, and the race to the end."""

from typing import TYPE_CHECKING

from pygame import FRect
from pygame.typing import Point

from game.gizmos.cards import ENERGIES
from game.records import Seat
from scenes.boxes import around, columns, part, rows
from scenes.gizmos.cards import draw_cards, draw_round_halo
from scenes.gizmos.places import LabPlaces, RivalPlaces
from scenes.gizmos.slots import SHORT_CHIP
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.gizmos.avatars import avatar
from sprites.gizmos.icons import icon
from sprites.gizmos.palette import LEVEL
from sprites.gizmos.tokens import first_player_token, last_round_token, score_star
from sprites.glyphs import glyph
from sprites.panels import Board, draw_outline, draw_panel
from sprites.text import Style, write

if TYPE_CHECKING:
    from scenes.gizmos.table import GizmosTable

PIP_WIDTH = 9  # at the least; a longer race has several gizmos to a pip
VACANT = Board("#e9dab6", "#efe2c3", "#e0cfa8", theme.INK)
LEVEL_3 = Board(LEVEL[3].light, LEVEL[3].mid, LEVEL[3].dark, theme.CREAM)


def draw_portrait(canvas: Canvas, seat: Seat, centre: Point, height: float) -> None:
    canvas.show(avatar(seat.colour, seat.bot is not None, height / 2), centre)


def seat_board(seat: Seat) -> Board:
    colours = theme.SEATS[seat.colour]
    return Board(*colours.banner, colours.banner[1], colours.on_banner)


def draw_face(canvas: Canvas, table: "GizmosTable", seat: int, centre: Point, height: float) -> None:
    draw_portrait(canvas, table.match.seats[seat], centre, height)
    if seat == 0:
        canvas.show(first_player_token(), (centre[0] - height * 0.4, centre[1] - height * 0.36), 0.72)


def draw_score(canvas: Canvas, table: "GizmosTable", places: LabPlaces | RivalPlaces) -> None:
    canvas.show(score_star(table.shown_score(places.seat), 28), places.score)


def draw_tokens(
    canvas: Canvas, table: "GizmosTable", places: LabPlaces | RivalPlaces, box: FRect, ink: str
) -> None:
    tokens = places.player.tokens - table.timeline.withheld(("tokens", places.seat))
    _draw_count(canvas, "token", str(tokens), box, ink)


def draw_rival(canvas: Canvas, table: "GizmosTable", rival: RivalPlaces) -> None:
    seat, player, banner = table.match.seats[rival.seat], rival.player, rival.banner
    board, is_moving = seat_board(seat), table.is_moving(rival.seat)
    if is_moving or table.attention == f"rival:{rival.seat}":
        draw_outline(canvas, rival.rect, theme.GOLD if is_moving else theme.MINT)
    draw_panel(canvas, rival.rect, panels.PAPER._replace(rim=theme.GOLD) if is_moving else panels.PAPER)
    draw_panel(canvas, banner, board, 10)
    draw_face(canvas, table, rival.seat, (banner.left + 32, banner.centery), 54)
    write(canvas, seat.name, part(banner, 66, 3, -128, 30), Style(22, board.ink, theme.HEAVY))
    draw_tokens(canvas, table, rival, part(banner, -122, 4, 54, 28), board.ink)
    draw_score(canvas, table, rival)
    _draw_spheres(canvas, table, rival, board.ink)

    for at, scale in rival.vacant:
        draw_panel(canvas, around(at, (SHORT_CHIP.width * scale, (SHORT_CHIP.height - 2) * scale)), VACANT, 7)
    if rival.more:
        more = table.say("more", count=rival.left_out)
        write(
            canvas,
            more,
            around(rival.more, (112, 28)),
            Style(theme.SMALL, theme.MUTED, theme.HEAVY, "centre"),
        )
    foot = rival.foot
    _draw_count(
        canvas,
        "archive",
        f"{len(player.archive)}/{player.limits.archive}",
        part(foot, 2, 2, 72, -2),
        theme.INK,
    )
    write(
        canvas,
        table.say("see_lab"),
        part(foot, -128, 3, -22, -3),
        Style(17, theme.TEAL, theme.HEAVY, "right"),
    )
    canvas.show(glyph("next", theme.TEAL), (foot.right - 10, foot.centery), 0.7)
    draw_cards(canvas, table, [*rival.gizmos, *rival.archive])


def _draw_spheres(canvas: Canvas, table: "GizmosTable", rival: RivalPlaces, ink: str) -> None:
    counts = {energy: table.spheres_shown(rival.seat, energy) for energy in ENERGIES}
    for energy, count in counts.items():
        box = rival.counter(energy)
        with canvas.faded(1 if count else 0.4):
            _draw_count(canvas, energy, str(count), box, ink)
        if count and (rival.seat, energy) in table.traces.spheres:
            draw_round_halo(canvas, (box.left + 13, box.centery), 20, theme.GOLD)
    total = f"{sum(counts.values())}/{rival.player.limits.storage}"
    write(canvas, total, part(rival.ring, -54, 0, 0, 0), Style(17, ink, align="centre"))


def _draw_count(canvas: Canvas, sign: str, count: str, box: FRect, ink: str) -> None:
    canvas.show(icon(sign, 29), (box.left + 13, box.centery))
    write(canvas, count, part(box, 27, 0, 0, 0), Style(19, ink, theme.HEAVY))


def draw_race(canvas: Canvas, table: "GizmosTable") -> None:
    """The round, and how near each player is to each ending."""
    rect, view = table.layout.race, table.view
    ending = view.components.ending
    draw_panel(canvas, rect, panels.PAPER)
    title = part(rect, 16, 7, -16, 32)
    round_name = table.app.words("table.round", round=view.round)
    write(canvas, round_name, part(title, 0, 0, title.width / 2 - 24, 0), Style(24, weight=theme.HEAVY))
    if view.last_round is not None:
        canvas.show(last_round_token(), (title.right - 14, title.centery), 0.7)
        last = part(title, title.width / 2 - 20, 0, -36, 0)
        write(canvas, table.say("race.last"), last, Style(theme.BODY, theme.ALARM, theme.HEAVY, "right"))
    legend, small = part(rect, 16, 38, -16, 22), Style(16, theme.MUTED)
    write(canvas, table.say("race.gizmos", count=ending.gizmos), part(legend, 0, 0, -140, 0), small)
    write(
        canvas,
        table.say("race.level3", count=ending.level3),
        part(legend, -136, 0, 0, 0),
        small._replace(align="right"),
    )
    for number, lane in enumerate(rows(part(rect, 14, 63, -16, -9), view.players, 0)):
        seat, player = table.match.seats[number], table.places.seats[number].player
        draw_portrait(canvas, seat, (lane.left + 12, lane.centery), 23)
        pip = seat_board(seat)._replace(rim=theme.SEATS[seat.colour].on_paper)
        _draw_track(canvas, part(lane, 30, 0, -104, 0), len(player.gizmos), ending.gizmos, pip)
        _draw_track(canvas, part(lane, -96, 0, 0, 0), player.level3, ending.level3, LEVEL_3)


def _draw_track(canvas: Canvas, rect: FRect, reached: int, goal: int, pip: Board) -> None:
    track = part(rect, 0, 4, -26, -4)
    pips = min(goal, int(track.width // PIP_WIDTH))
    for place, cell in enumerate(columns(track, pips, 2)):
        draw_panel(canvas, cell, pip if place < reached * pips // goal else panels.INSET, 3)
    ink = theme.ALARM if reached >= goal - 1 else theme.INK
    write(canvas, str(reached), part(rect, -24, 0, 0, 0), Style(17, ink, theme.HEAVY, "centre"))
