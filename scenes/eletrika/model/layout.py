"""Where everything around the map lies, for a size of window."""

import math
from functools import lru_cache

from pygame import FRect, Vector2

from game.eletrika.components import KINDS
from scenes.table.model import Anchors
from scenes.table.timeline import Pose
from scenes.ui.boxes import around, columns, part, rows

MARGIN = 20
SIDE = 292
SEAT_HEIGHT, SEAT_STEP = 122, 136
SETS_SHOWN = 3


class Layout:
    """The rectangles of the table's furniture, in the canvas's units."""

    def __init__(self, size: tuple[float, float], players: int, open_tiles: int, text_scale: float) -> None:
        window = FRect((0, 0), size)
        left = part(window, MARGIN, 92, SIDE, -152)
        right = part(window, -SIDE - MARGIN, MARGIN, SIDE, -152)
        middle = FRect(left.right + MARGIN, 14, right.left - left.right - 2 * MARGIN, left.bottom - 14)
        buttons = part(window, -450, -136, 430, 116)

        self.logo = Vector2(left.centerx - 6, 48)
        self.seats = [part(left, 0, seat * SEAT_STEP, 0, SEAT_HEIGHT) for seat in range(players)]

        self.tiles = part(right, 0, 0, 0, 436)
        self.pile = Pose(Vector2(self.tiles.left + 78, self.tiles.top + 104), 0.56)
        self.stack = part(self.tiles, 10, 14, 136, 146)
        self.pile_words = part(self.tiles, 152, 14, -14, 140)
        self.well = part(self.tiles, 8, 194, -8, -10)
        self.slots = _honeycomb(self.well, open_tiles)

        self.tray = part(right, 0, 452, 0, 0)
        self.supply = dict(zip(KINDS, rows(part(self.tray, 10, 40, -10, -10), len(KINDS), 7), strict=True))

        self.score_board = FRect(MARGIN, buttons.top, buttons.left - 16 - MARGIN, buttons.height)
        self.track = part(self.score_board, 6, 6, -706, -6)
        self.reserve = part(self.score_board, -690, 6, 320, -6)
        self.demand = part(self.score_board, -360, 6, -14, -6)
        self.bonus_row = [
            Vector2(cell.center) for cell in columns(part(self.demand, 0, 32, 0, 66), len(KINDS))
        ]

        self.open_table = middle
        self.vault = FRect(middle.left - 6, 0, middle.width + 12, middle.bottom + 4)  # the felt
        self.map = part(middle, 0, 72, 0, -72)
        foot = part(middle, 6, -70, -6, 60)
        self.reference = part(foot, 0, 0, 276, 0)
        self.map_buttons = [(foot.right - 23 - 52 * place, foot.centery) for place in (3, 2, 1, 0)]
        sets = part(foot, 292, 0, -218, 0)
        self.sets = columns(part(sets, 0, 0, -54, 0), SETS_SHOWN, 10)
        self.more_sets = sets.right - 23, sets.centery
        self.house_rules = part(middle, -566, 72, 560, 36)

        undo, abandoning = rows(part(buttons, 0, 0, 250, 0), 2, 10)
        self.abandon, self.sweep = part(abandoning, 0, 0, 170, 0), part(abandoning, 176, 0, 0, 0)
        self.anchors = Anchors(
            prompt=around((middle.centerx - 84, middle.top + 31), (min(1140, middle.width - 180), 62)),
            log=part(left, 0, players * SEAT_STEP, 0, 0),
            open_log=left.inflate(24, 8).move(-2, -8).union(left),
            # Off the map. Only large text needs the bonus row's room too.
            coach=self.score_board if text_scale > 1 else self.track.union(self.reserve).inflate(12, 12),
            strip=self.track.inflate(12, 12),  # the seats' cards tell the scores too
            undo=undo,
            end=part(buttons, 262, 0, 0, 0),
            hint=(middle.right - 133, middle.top + 31),
            help=(middle.right - 81, middle.top + 31),
            menu=(middle.right - 29, middle.top + 31),
            centre=(middle.centerx - 84, middle.top + 42),  # over the prompt, where it hides no move
        )

    def slot(self, slot: int | None) -> Pose:
        """An open tile's place. The set-up tile lies on the pile."""
        return Pose(self.pile.at - Vector2(0, 30), self.pile.scale) if slot is None else self.slots[slot]

    def slot_rect(self, slot: int | None) -> FRect:
        at, scale = self.slot(slot)
        return around(at, (184 * scale, 150 * scale))

    def score(self, seat: int) -> FRect:
        return part(self.seats[seat], -73, 7, 64, 46)

    def threat(self, seat: int) -> FRect:
        """For the MW that the seat could score, under those that it has."""
        return part(self.seats[seat], -93, 49, 84, 26)

    def pawns_in_hand(self, seat: int) -> FRect:
        return part(self.seats[seat], 10, -43, 166, 40)

    def markers_in_hand(self, seat: int, count: int) -> list[FRect]:
        return columns(part(self.seats[seat], -112, -43, -6, 40), count, 0)

    def reserved(self, kind: str) -> Pose:
        return Pose(Vector2(self.reserve.left + 108 + 46 * KINDS.index(kind), self.reserve.top + 68), 0.48)


layout_for = lru_cache(maxsize=4)(Layout)


def _honeycomb(rect: FRect, count: int) -> list[Pose]:
    across = math.ceil(math.sqrt(count))
    down = math.ceil(count / across)
    scale = min(0.9, rect.width / (across * 200), rect.height / (down * 146 + 60))
    poses = []
    for slot in range(count):
        row, column = divmod(slot, across)
        in_row = min(across, count - row * across)
        offset = Vector2((column - (in_row - 1) / 2) * 198, (row - (down - 1) / 2) * 150 - 2)
        poses.append(Pose(rect.center + offset * scale, round(scale, 2)))
    return poses
