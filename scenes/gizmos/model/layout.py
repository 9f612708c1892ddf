"""Where the parts of the table lie, for a size of window and a box of components."""

from functools import lru_cache

from pygame import FRect, Vector2

from game.gizmos.cards import LEVELS
from scenes.table.model import Anchors
from scenes.table.timeline import Pose
from scenes.ui.boxes import around, part, rows
from sprites.gizmos.cards.faces import CARD_WIDTH
from sprites.gizmos.pieces.tokens import DISH_RADIUS
from sprites.gizmos.table.dispenser import SIGN_CENTRE, SIGN_SIZE, row_place, row_scale
from sprites.gizmos.table.meter import METER_SIZE, PLATE_AREA
from sprites.render.canvas import DESIGN_SIZE

LARGEST = 2280, 1260  # a window beyond this shows more bare table
MARGIN, GAP = 14, 10
MARKET_HEIGHT = 634
CARD_STEP = CARD_WIDTH + 14
TALLEST_RIVAL = 316
SHORTEST_LOG = 204, 260  # a mark and three turns; a tall table gives them more, for its larger text
DESK_HEIGHT = 494
COACH_HEIGHT = 470  # for a hint with two reasons, in the largest text


class Layout:
    """The table's regions, which stay put for a whole game at one size of window."""

    def __init__(self, size: tuple[float, float], players: int, display: tuple[int, ...], row: int) -> None:
        used = min(size[0], LARGEST[0]), min(size[1], LARGEST[1])
        whole = around(Vector2(size) / 2, used).inflate(-2 * MARGIN, -2 * GAP)
        side_width = 384 if whole.width < 2100 else 504
        side = part(whole, -side_width, 4, 0, -4)
        main = part(whole, 0, 0, -side_width - MARGIN, 0)
        indent = (main.width - 1494) / 2

        self.dispenser = Vector2(main.left + 228 + indent / 2, main.top + 314)
        self._row = row
        market = part(main, 470 + indent, 4, 0, MARKET_HEIGHT - GAP)
        shelves = dict(zip(reversed(LEVELS), rows(part(market, 0, 74, 0, 0), len(LEVELS), 8), strict=True))
        self.decks = {
            level: Pose(Vector2(shelf.left + CARD_WIDTH / 2, shelf.centery))
            for level, shelf in shelves.items()
        }
        self.shelves = part(market, CARD_STEP + 4, 72, 0, 0)
        # Over the dispenser and clear of the row: for a research, a payment, or whatever is being read.
        self.desk = part(main, 0, 4, market.left - main.left - MARGIN, DESK_HEIGHT)
        self.tray_button = part(self.desk, 20, -74, -20, 56)
        self.display = self._display(shelves, dict(zip(LEVELS, display, strict=True)))
        self.meter = around((market.right - METER_SIZE[0] / 2, shelves[3].bottom + 4), METER_SIZE)
        self.meter_plate = FRect(PLATE_AREA).move(self.meter.center)  # for its reading, or a button
        bare = max((pose.at.x + CARD_STEP / 2 * pose.scale for pose in self.display[3]), default=0)
        self.dish = Vector2((max(bare, self.shelves.left) + self.meter.left) / 2, shelves[3].centery)
        self.lab = part(main, 0, MARKET_HEIGHT + 2, 0, 0)

        self.race = part(side, 0, 0, 0, 72 + 21 * players)
        buttons = part(side, 0, -60, 0, 0)
        between = part(side, 0, self.race.height + GAP, 0, -buttons.height - GAP - 4)
        shortest_log = min(SHORTEST_LOG[0] + (used[1] - DESIGN_SIZE[1]) / 3, SHORTEST_LOG[1])
        step = min(TALLEST_RIVAL, (between.height - shortest_log) // (players - 1))
        self.rivals = [part(between, 0, place * step, 0, step - GAP - 2) for place in range(players - 1)]

        log = part(between, 0, (players - 1) * step, 0, 0)
        counts = around(self.dispenser + SIGN_CENTRE, SIGN_SIZE)  # the dispenser's, which stay in sight
        self.anchors = Anchors(
            prompt=part(market, 0, 0, -166, 62),
            log=log,
            open_log=log.union(self.race),
            coach=part(self.desk, 0, 0, counts.left - self.desk.left - 4, 0),
            undo=part(buttons, 0, 0, buttons.width * 0.45, 0),
            end=part(buttons, buttons.width * 0.45 + GAP, 0, 0, 0),
            hint=(market.right - 131, market.top + 31),
            help=(market.right - 77, market.top + 31),
            menu=(market.right - 23, market.top + 31),
            centre=self.shelves.center,
            aside=log,
        )
        rivals = self.rivals[0].union(self.rivals[-1])
        beside = rivals if rivals.height >= COACH_HEIGHT else rivals.union(self.race)
        # The token dish and the top of the meter play no part in a research or a payment.
        strip = part(shelves[3], max(bare, self.dish.x - 2 * DISH_RADIUS) - market.left, 0, 0, 0)
        self.anchors_with_desk_taken = self.anchors._replace(coach=beside, strip=strip)
        self.closeups = FRect(0, self.anchors.prompt.bottom, side.left, size[1] - self.anchors.prompt.bottom)
        self.closeups_with_desk_taken = part(self.closeups, self.desk.right, 0, 0, 0)

    def in_row(self, index: int) -> Pose:
        return Pose(self.dispenser + row_place(index, self._row), row_scale(self._row))

    def _display(self, shelves: dict[int, FRect], sizes: dict[int, int]) -> dict[int, list[Pose]]:
        """The upper shelves leave their ends to the token dish and the chain meter."""
        taken = {1: 0, 2: METER_SIZE[0], 3: METER_SIZE[0] + 2 * DISH_RADIUS + GAP}
        room = {level: self.shelves.width - taken[level] for level in LEVELS}
        scale = round(min(1, *(room[level] / (CARD_STEP * max(1, sizes[level])) for level in LEVELS)), 2)
        return {
            level: [
                Pose(Vector2(self.shelves.left + (slot + 0.5) * CARD_STEP * scale, shelf.centery), scale)
                for slot in range(sizes[level])
            ]
            for level, shelf in shelves.items()
        }


layout_for = lru_cache(maxsize=4)(Layout)
