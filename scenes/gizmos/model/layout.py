"""Where the parts of the table lie, for a size of window and a box of components."""

from functools import lru_cache

from pygame import FRect, Vector2

from game.gizmos.cards import LEVELS
from scenes.table.model import Anchors
from scenes.table.timeline import Pose
from scenes.ui.boxes import around, part, rows
from sprites.gizmos.cards.faces import CARD_WIDTH
from sprites.gizmos.pieces.tokens import DISH_RADIUS
from sprites.gizmos.table.dispenser import row_place, row_scale
from sprites.gizmos.table.meter import METER_SIZE, PLATE_AREA

LARGEST = 2280, 1260  # a window beyond this shows more bare table
MARGIN, GAP = 14, 10
MARKET_HEIGHT = 634
CARD_STEP = CARD_WIDTH + 14
TALLEST_RIVAL, SHORTEST_LOG = 316, 176
TRAY_BUTTON = 380, 56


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
        self.tray = part(market, CARD_STEP + 4, 72, 0, 0)
        self.tray_button = around((self.tray.centerx, self.tray.bottom - 48), TRAY_BUTTON)
        self.display = self._display(shelves, dict(zip(LEVELS, display, strict=True)))
        self.meter = around((market.right - METER_SIZE[0] / 2, shelves[3].bottom + 4), METER_SIZE)
        self.meter_plate = FRect(PLATE_AREA).move(self.meter.center)  # for its reading, or a button
        bare = max((pose.at.x + CARD_STEP / 2 * pose.scale for pose in self.display[3]), default=0)
        self.dish = Vector2((max(bare, self.tray.left) + self.meter.left) / 2, shelves[3].centery)
        self.lab = part(main, 0, MARKET_HEIGHT + 2, 0, 0)

        self.race = part(side, 0, 0, 0, 72 + 23 * players)
        buttons = part(side, 0, -64, 0, 0)
        between = part(side, 0, self.race.height + GAP, 0, -buttons.height - GAP - 4)
        step = min(TALLEST_RIVAL, (between.height - SHORTEST_LOG) // (players - 1))
        self.rivals = [part(between, 0, place * step, 0, step - GAP - 2) for place in range(players - 1)]

        log = part(between, 0, (players - 1) * step, 0, 0)
        self.anchors = Anchors(
            prompt=part(market, 0, 0, -166, 62),
            log=log,
            open_log=FRect(log.left, 14, log.width, log.bottom - 14),
            coach=FRect(14, 14, 450, 330),
            undo=part(buttons, 0, 0, buttons.width * 0.45, 0),
            end=part(buttons, buttons.width * 0.45 + GAP, 0, 0, 0),
            hint=(market.right - 131, market.top + 31),
            help=(market.right - 77, market.top + 31),
            menu=(market.right - 23, market.top + 31),
            centre=self.tray.center,
            aside=log,
        )

    def in_row(self, index: int) -> Pose:
        return Pose(self.dispenser + row_place(index, self._row), row_scale(self._row))

    def _display(self, shelves: dict[int, FRect], sizes: dict[int, int]) -> dict[int, list[Pose]]:
        """The upper shelves leave their ends to the token dish and the chain meter."""
        taken = {1: 0, 2: METER_SIZE[0], 3: METER_SIZE[0] + 2 * DISH_RADIUS + GAP}
        room = {level: self.tray.width - taken[level] for level in LEVELS}
        scale = round(min(1, *(room[level] / (CARD_STEP * max(1, sizes[level])) for level in LEVELS)), 2)
        return {
            level: [
                Pose(Vector2(self.tray.left + (slot + 0.5) * CARD_STEP * scale, shelf.centery), scale)
                for slot in range(sizes[level])
            ]
            for level, shelf in shelves.items()
        }


layout_for = lru_cache(maxsize=4)(Layout)
