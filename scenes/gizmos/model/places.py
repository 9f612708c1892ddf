"""Where every card and sphere of one view lies."""

import math
from collections.abc import Container, Hashable, Mapping, Sequence
from itertools import islice

from pygame import FRect, Vector2

from game.gizmos.cards import ENERGIES, KINDS, Card, Energy, Kind
from game.gizmos.view import GizmosView, Limits, Player
from scenes.gizmos.model.layout import Layout
from scenes.gizmos.model.slots import SHORT_CHIP, Slot, apart, laid, shelved, spread, stacked
from scenes.gizmos.model.things import Deck, RingOf
from scenes.table.timeline import Pose
from scenes.ui.boxes import around, columns, part, rows
from sprites.gizmos.cards.faces import CARD_SIZE
from sprites.gizmos.table.furniture import DRAWER_FRONT, DRAWER_WALL
from sprites.gizmos.table.ring import RING_RADIUS, ring_layout

PLATE_WIDTH = 296
LONGEST_COLUMN = 10  # with more gizmos than this, a column takes a double share of the width
RIVAL_CHIP_SCALES = 1.3, 0.9  # large while a lab is young
TALLEST_GROUP = 44


def _shared_out(rect: FRect, shares: Mapping[str, int]) -> dict[str, FRect]:
    lanes = iter(columns(rect, sum(shares.values()), 0))
    return {name: next(lanes).unionall(list(islice(lanes, share - 1))) for name, share in shares.items()}


def _by_kind(gizmos: Sequence[Card]) -> dict[Kind, list[Card]]:
    found: dict[Kind, list[Card]] = {kind: [] for kind in KINDS}
    for card in gizmos:
        found[card.kind].append(card)
    return found


class LabPlaces:
    """A lab laid out in full."""

    def __init__(self, rect: FRect, seat: int, player: Player, cards: Mapping[str, Card]) -> None:
        self.rect, self.seat, self.player = rect, seat, player
        self.dashboard = part(rect, 16, 14, -16, 58)
        self.plate = part(self.dashboard, 5, 5, PLATE_WIDTH - 5, -5)
        self.score = Vector2(self.plate.right - 30, self.plate.centery)
        by_kind = _by_kind([cards[gizmo] for gizmo in player.gizmos])
        shares: dict[str, int] = {
            kind: math.ceil(max(1, len(built)) / LONGEST_COLUMN) for kind, built in by_kind.items()
        }
        self.headings = _shared_out(part(self.dashboard, PLATE_WIDTH, 0, -2, 0), {**shares, "archive": 1})
        self.columns = {
            name: FRect(lane.left + 3, lane.bottom + 6, lane.width - 6, rect.bottom - lane.bottom - 22)
            for name, lane in self.headings.items()
        }
        self.drawer = self.columns["archive"]
        self.bench = self.columns[KINDS[0]].union(self.columns[KINDS[-1]])
        self.limits = part(rect, 24, -76, PLATE_WIDTH - 20, 56)
        cells = columns(self.limits.inflate(-8, -4), len(Limits._fields), 0)
        self.limit_cells = dict(zip(Limits._fields, cells, strict=True))
        middle = self.limits.centerx, (self.dashboard.bottom + self.limits.top) / 2 - 2
        self.ring = around(middle, (2 * RING_RADIUS, 2 * RING_RADIUS))

        self.gizmos = [slot for kind in KINDS for slot in stacked(by_kind[kind], self.columns[kind])]
        inside = part(self.drawer, DRAWER_WALL, 5, -DRAWER_WALL, -DRAWER_FRONT)
        self.archive = shelved([cards[card] for card in player.archive], inside)

    def spheres(self, held: Mapping[Energy, int]) -> dict[Energy, list[Pose]]:
        """The sockets that these spheres take, colour by colour."""
        ring = ring_layout(self.player.limits.storage)
        poses = (Pose(Vector2(self.ring.center) + at, round(ring.sphere_scale, 2)) for at in ring.sockets)
        return {energy: list(islice(poses, held[energy])) for energy in ENERGIES}


class RivalPlaces:
    """A lab in brief: a chip for each gizmo or, if they do not fit, a group for each kind."""

    def __init__(
        self, rect: FRect, seat: int, player: Player, cards: Mapping[str, Card], threats: Container[str]
    ) -> None:
        self.rect, self.seat, self.player = rect, seat, player
        self.banner = part(rect, 5, 5, -5, 61)
        self.score = Vector2(self.banner.right - 34, self.banner.centery)
        self.ring = part(self.banner, 64, 31, -70, 28)
        self.foot = part(rect, 10, -35, -10, 32)
        self.has_link = len(player.archive) < 2  # or else the cards need its room
        self.drawer = part(self.foot, 70, 0, -160 if self.has_link else -36, 0)

        gizmos, field = [cards[gizmo] for gizmo in player.gizmos], part(rect, 6, 67, -6, -35)
        self.by_kind = _by_kind(gizmos)
        self.groups: dict[Kind, FRect] = {}
        self.newest: FRect | None = None  # beside the groups
        large, small = (self._cells(field, scale) for scale in RIVAL_CHIP_SCALES)
        cells = large if len(gizmos) <= len(large) else small
        if len(gizmos) > len(cells):
            field = around(field.center, (field.width - 6, min(field.height - 2, 3 * TALLEST_GROUP)))
            *boxes, self.newest = (box for half in columns(field, 2, 4) for box in rows(half, 3, 2))
            self.groups = dict(zip(KINDS, boxes, strict=True))
            gizmos, cells = (
                gizmos[-1:],
                [Pose(Vector2(self.newest.right - 60, self.newest.centery), RIVAL_CHIP_SCALES[-1])],
            )
        self.gizmos = self._chips(gizmos, cells)
        self.vacant = cells[len(gizmos) :]
        filed = [cards[card] for card in reversed(player.archive)]
        filed.sort(key=lambda card: card.id not in threats)  # there may be room for only the first
        self.archive = self._chips(filed, self._cells(self.drawer, RIVAL_CHIP_SCALES[-1]))

    def counter(self, energy: Energy) -> FRect:
        return part(self.ring, 47 * ENERGIES.index(energy), 0, 47, 0)

    def spheres(self, held: Mapping[Energy, int]) -> dict[Energy, list[Pose]]:
        return {
            energy: [Pose(Vector2(self.counter(energy).midleft) + Vector2(13, 0), 0.43)] * held[energy]
            for energy in ENERGIES
        }

    @staticmethod
    def _cells(box: FRect, scale: float) -> list[Pose]:
        least = Vector2(SHORT_CHIP.width + 2, SHORT_CHIP.height + 0.5) * scale
        across, down = int(box.width // least.x), int(box.height // least.y)
        step = Vector2(box.width / across, box.height / down)
        return [
            Pose(box.topleft + step.elementwise() * Vector2(column + 0.5, row + 0.5), scale)
            for row in range(down)
            for column in range(across)
        ]

    @staticmethod
    def _chips(cards: Sequence[Card], cells: list[Pose]) -> list[Slot]:
        return [laid(card, cell, SHORT_CHIP) for card, cell in zip(cards, cells, strict=False)]


class Places:
    """Where each card, ring and deck of one view lies, in one layout."""

    def __init__(
        self,
        layout: Layout,
        view: GizmosView,
        owner: int,
        researched: Sequence[str],
        threats: Container[str],
        hidden: Container[str] = (),
    ) -> None:
        self.layout, players, cards = layout, view.seats, view.cards
        self.researched, self._cards = list(researched), cards
        self.lab = LabPlaces(layout.lab, owner, players[owner], cards)
        others = [(owner + step) % view.players for step in range(1, view.players)]
        self.rivals = [
            RivalPlaces(rect, seat, players[seat], cards, threats)
            for rect, seat in zip(layout.rivals, others, strict=True)
        ]
        everyone: list[LabPlaces | RivalPlaces] = [self.lab, *self.rivals]
        self.seats = {places.seat: places for places in everyone}
        self.display = [
            laid(cards[card], pose)
            for level, shelf in view.display.items()
            for card, pose in zip(shelf, layout.display[level], strict=True)
            if card and f"level:{level}" not in hidden
        ]
        felt = part(layout.desk, 12, 72, -12, -78)
        self.tray = spread([cards[card] for card in researched], felt)
        self.backs = apart(len(researched), felt)  # the same cards, face down
        owned = [slot for places in everyone for slot in (*places.gizmos, *places.archive)]
        self.slots = {slot.card.id: slot for slot in (*self.tray, *self.display, *owned)}
        self._grouped = {
            card.id: box
            for rival in self.rivals
            for kind, box in rival.groups.items()
            for card in rival.by_kind[kind]
        }

    def deck(self, level: int) -> FRect:
        return around(self.layout.decks[level].at, CARD_SIZE)

    def deck_count(self, level: int) -> FRect:
        """The label on a deck."""
        return around(self.deck(level).midbottom - Vector2(0, 22), (120, 30))

    def visited(self, seat: int) -> LabPlaces:
        """A rival's lab in full, in the place of the large one."""
        return LabPlaces(self.layout.lab, seat, self.seats[seat].player, self._cards)

    def in_row(self, index: int) -> FRect:
        at, scale = self.layout.in_row(index)
        return around(at, (58 * scale, 72))

    def card_of(self, seat: int, card: str) -> Pose:
        """A card that a brief lab has no room for is in its group, or in the drawer."""
        if slot := self.slots.get(card):
            return slot.pose
        return Pose(Vector2(self._grouped.get(card, self.seats[seat].drawer).center), 0.45)

    def rect_of(self, thing: Hashable) -> FRect | None:
        """Of a ring, a deck, or a card by its id, if it is in sight."""
        match thing:
            case RingOf(seat):
                return self.seats[seat].ring
            case Deck(level):
                return self.deck(level)
            case str():
                return self.slots[thing].rect if thing in self.slots else self._grouped.get(thing)
        return None
