"""What the hand does on this table: aiming at the map, turning a tile, and dropping."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

import pygame as pg
from pygame import FRect, Vector2

from game.core.words import Phrase
from game.eletrika.actions import Abandon, Action, Build, PlaceTile
from game.eletrika.grid import SIDES, Cell, rotated
from scenes.eletrika.draw.ghost import Ghost
from scenes.eletrika.draw.seats import marker_places
from scenes.eletrika.model.choices import EmptyHand, Held, HeldMarker, HeldPawns, HeldStructure, HeldTile
from scenes.ui.boxes import around
from scenes.ui.wheel import Wheel
from sprites.eletrika.hexagon import cell_at, centre_of
from sprites.eletrika.pieces.structures import structure
from sprites.eletrika.pieces.tokens import marker, pawn
from sprites.eletrika.terrain.tiles import tile
from sprites.render.picture import Picture

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable

SECONDS_ON_THE_HANDLE = 0.6


class Gestures:
    def __init__(self, table: "EletrikaTable") -> None:
        self._table, self._hand, self._camera = table, table.hand, table.camera
        self.rotation = 0
        self._ghost: Ghost | None = None
        self._wheel = Wheel()
        self._on_handle = 0.0  # seconds that a dragged tile has rested there
        self._taken_in: object = None  # the view in which something was last picked up

    @property
    def held(self) -> Held | None:
        return self._hand.thing if isinstance(self._hand.thing, Held) else None

    @property
    def setup_tile(self) -> HeldTile | None:
        """The one tile that a person has to lay in the set-up."""
        name = self._table.view.setup_tile
        return HeldTile(name, None) if name and self._table.can_act else None

    def cell_under(self, point: Vector2) -> Cell | None:
        is_on_map = self._table.layout.open_table.collidepoint(point) or self._hand.by_keyboard
        return cell_at(self._camera.on_map(point)) if is_on_map else None

    def targets(self) -> dict[Hashable, Vector2]:
        if isinstance(self.held, HeldPawns):
            return {"home": Vector2(self.home_card.center)}
        cells = self._table.choices.cells(self.held) if self.held else []
        return {cell: self._camera.on_screen(centre_of(cell)) for cell in cells}

    def _planned(self) -> PlaceTile | Build | Abandon | None:
        """The plan's next action, if it is made with what is in the hand."""
        match self.held, next(iter(self._table.plan), None):
            case HeldTile(name), PlaceTile() as laying if laying.tile == name:
                return laying
            case HeldStructure(kind), Build() as building if building.kind == kind:
                return building
            case EmptyHand(), Abandon() as abandoning:
                return abandoning
        return None

    @property
    def home_card(self) -> FRect:
        return self._table.layout.seats[self._table.view.current_player]

    @property
    def ghost(self) -> Ghost | None:
        """The preview of the legal drop under the hand, or of the bonus that is being looked at."""
        held, cell = self.held or self._eyed_bonus(), self.cell_under(self._hand.at)
        if held is not None and (self.held is None or self._is_at_home):
            cell = self._only_place(held) or cell
        if isinstance(held, HeldPawns) and self.home_card.collidepoint(self._hand.at):
            cell = held.cell
        elif held is None or cell is None or cell not in self._table.choices.cells(held):
            return None
        action = self._table.choices.action(held, cell, self.rotation)
        if self._ghost is None or self._ghost.action != action:
            self._ghost = Ghost(self._table, action, cell, self._table.view)
        return self._ghost

    @property
    def _is_at_home(self) -> bool:
        """The thing in the hand has been chosen, but not carried anywhere."""
        return self._hand.by_keyboard or self._hand.home.collidepoint(self._hand.at)

    def _only_place(self, held: Held) -> Cell | None:
        """A bonus can go nowhere but on the new tile, so choosing it is enough."""
        choices = self._table.choices
        return choices.bonus_cell if choices.bonus_cell in choices.cells(held) else None

    def _eyed_bonus(self) -> Held | None:
        table = self._table
        if not (table.attention and table.can_act and table.choices.bonus_cell):
            return None
        bonuses: dict[str, Held] = {f"supply:{kind}": HeldStructure(kind) for kind in table.layout.supply}
        bonuses |= {
            f"marker:{held.place}": held for held, *_ in marker_places(table, table.view.current_player)
        }
        held = bonuses.get(table.attention)
        return held if held and self._only_place(held) else None

    def picture(self, held: Held) -> Picture:
        match held:
            case HeldTile(name):
                return tile(rotated(self._table.view.tile_edges[name], self.rotation), False)
            case HeldStructure(kind):
                return structure(kind, False, False)
            case HeldMarker(value):
                return marker(self._table.seat.colour, value)
            case HeldPawns() | EmptyHand():
                return pawn(self._table.seat.colour)

    def begin(self) -> None:
        """Something has been picked up. A key that chooses a bonus also places it."""
        self.forget()
        self._taken_in = self._table.view
        if planned := self._planned():
            self._hand.aim(planned.cell)
        if isinstance(planned, PlaceTile):
            self.rotation = planned.rotation
        if self.held and self._hand.by_keyboard and self._only_place(self.held):
            self.drop()

    def update(self, seconds: float) -> None:
        self._offer_setup_tile()
        # One button cannot both hold a tile and click its handle, so resting on the handle turns it too.
        handle = self.handle_rect() if self._hand.is_dragging else None
        self._on_handle = self._on_handle + seconds if handle and handle.collidepoint(self._hand.at) else 0
        if self._on_handle > SECONDS_ON_THE_HANDLE:
            self._on_handle = 0
            self.turn()

    def _offer_setup_tile(self) -> None:
        """There is no other to choose, so it comes by itself to a hand that is ready for it."""
        table, tile = self._table, self.setup_tile
        if tile is None or self.held or table.timeline.is_busy or self._taken_in is table.view:
            return
        is_aiming = table.app.is_pointing and self.cell_under(self._hand.at) in table.choices.cells(tile)
        if self._hand.by_keyboard or is_aiming:
            table.take(tile, table.layout.slot_rect(None))

    def forget(self) -> None:
        """The table has changed, or the hand holds something else."""
        self.rotation, self._ghost = 0, None

    def turn(self, direction: int = 1) -> None:
        """To the next rotation that fits where the tile is, or just to the next."""
        if not isinstance(held := self.held, HeldTile):
            return
        choices, cell = self._table.choices, self.cell_under(self._hand.at)
        if cell is None:
            self.rotation = (self.rotation + direction) % SIDES
        else:
            shown = choices.snapped(held.tile, cell, self.rotation)
            self.rotation = choices.snapped(held.tile, cell, shown + direction, direction)
        self._table.app.sounds.play("turn")

    def handle_rect(self) -> FRect | None:
        """The handle that turns the tile: on the space under it, while it could lie there another way."""
        ghost, held = self.ghost, self.held
        if not (
            ghost
            and isinstance(held, HeldTile)
            and len(self._table.choices.rotations[held.tile][ghost.cell]) > 1
        ):
            return None
        side = min(44, max(30, 60 * self._camera.scale))
        return around(
            self._camera.on_screen(centre_of(ghost.cell)) + Vector2(88 * self._camera.scale - side / 2, 0),
            (side, side),
        )

    def drop(self) -> None:
        table, held, cell = self._table, self.held, self.cell_under(self._hand.at)
        action: Action | None = self.ghost.action if self.ghost else None
        if action is None and (held is None or cell is None):
            table.put_back()
        elif action is None and isinstance(held, HeldPawns):
            table.refuse(Phrase("eletrika_table.pawns_go_home"))
        elif action is None and isinstance(held, HeldMarker):
            table.refuse(Phrase("eletrika.reason.marker_needs_tile", cells=(table.view.bonus_cell,)))
        elif held is not None:
            table.attempt(action or table.choices.action(held, cell or (0, 0), self.rotation))

    def click_map(self) -> None:
        """An empty hand on one's own structure is told how to abandon it, or why it cannot."""
        table, cell = self._table, self.cell_under(self._hand.at)
        built = table.view.structures.get(cell) if cell else None
        if cell and built and table.can_act and built.owner == table.view.current_player:
            phrase = table.view.why_not(Abandon(cell)) or Phrase("eletrika_table.how_to_abandon")
            table.app.tell(table.app.words.say(phrase), around(self._hand.at, (60, 130)))

    def handle(self, event: pg.Event) -> bool:
        held = self.held
        if isinstance(held, HeldTile):
            return self._turns_tile(event)
        is_let_go = event.type == pg.MOUSEBUTTONUP and event.button == pg.BUTTON_LEFT
        if is_let_go and held and self._is_at_home and self._only_place(held):
            self.drop()
            return True
        return False

    def _turns_tile(self, event: pg.Event) -> bool:
        if event.type == pg.MOUSEWHEEL:
            if step := self._wheel.step(event, self._table.app.time):
                self.turn(-step)
        elif event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_RIGHT:
            self.turn()
        elif event.type == pg.KEYDOWN and event.key == pg.K_r:
            self.turn(-1 if event.mod & pg.KMOD_SHIFT else 1)
        else:
            return False
        return True
