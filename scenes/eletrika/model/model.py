"""What Eletrika's table knows."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from pygame import FRect, Vector2

from game.core.words import Phrase
from game.eletrika.actions import Score
from game.eletrika.grid import Cell
from game.eletrika.view import EletrikaView
from game.play.client import Client
from game.play.messages import SeenStep
from scenes.eletrika.model.camera import Camera
from scenes.eletrika.model.choices import Choices, Held, HeldMarker, HeldPawns, HeldStructure, ScorableSet
from scenes.eletrika.model.gesture import Gesture, SetPicker
from scenes.eletrika.model.ghost import Ghost, ghost_of
from scenes.eletrika.model.layout import Layout, layout_for
from scenes.eletrika.model.scenery import Scenery
from scenes.eletrika.model.see_through import SeeThrough
from scenes.eletrika.model.unseen import PileDisplay
from scenes.table.hand import Targets
from scenes.table.model import Anchors, Guidance, TableModel
from scenes.ui.boxes import part
from scenes.ui.context import UiContext
from sprites.eletrika.hexagon import cell_at, centre_of


@dataclass
class Prepared:
    """The pictures that have been asked for ahead of time."""

    zooms: tuple[int, int] = 0, 0
    tiles: set[str] = field(default_factory=set)


class EletrikaModel(TableModel[EletrikaView]):
    """The state of Eletrika's table: what every table has, and a map under a camera.

    `scenery` and `choices` are worked out from each view. Input moves `gesture`, `picker` and `camera`,
    and switches `see_through` and `pile_display`.
    """

    def __init__(self, ui: UiContext, client: Client, automates: bool = False) -> None:
        super().__init__(ui, client, automates)
        self.rules = self.view.rules
        self.camera = Camera()
        self.gesture = Gesture()
        self.see_through = SeeThrough()
        self.pile_display = PileDisplay(is_pinned=client.sees_all)
        self.prepared = Prepared()
        self.track_scores: list[float] = []  # where the pawns on the track have got to
        self.follow(None)

    def follow(self, step: SeenStep | None) -> None:
        super().follow(step)
        self.scenery = Scenery(self.view)
        self.choices = Choices(self.view)
        self.picker = SetPicker()
        self._offer_advised_set()
        self.gesture.rotation = 0
        if step is None:
            self.track_scores = list(self.view.scores)
            self.keep_in_view(afresh=True)

    def guide(self, guidance: Guidance) -> None:
        super().guide(guidance)
        self._offer_advised_set()
        self.keep_in_view()

    def keep_in_view(self, *, afresh: bool = False) -> None:
        """The camera holds still while the growing map fits what it shows, and while a tile is in the air."""
        area, bounds = part(self.layout.map, 0, self.guidance.headroom, 0, 0), self.scenery.bounds
        may_rest = (self.camera.shows(bounds) and not self.view.is_over) or self.timeline.awaited("tile")
        self.camera.frame(area, bounds, may_rest=bool(may_rest) and not afresh)

    @property
    def layout(self) -> Layout:
        canvas, view = self.ui.canvas, self.view
        return layout_for(canvas.table.size, view.players, len(view.open_tiles), canvas.text_scale)

    @property
    def anchors(self) -> Anchors:
        return self.layout.anchors

    @property
    def render_key(self) -> Hashable:
        stance = self.camera.is_moving or self.camera.stance
        display = self.pile_display.is_open, self.pile_display.is_pinned, self.pile_display.page
        picked = self.picker.chosen, self.picker.unfinished, len(self.choices.sets)
        shown = picked, self.see_through.is_on, display
        return super().render_key, self.hand.by_keyboard, stance, shown

    def colour(self, seat: int) -> str:
        return self.seats[seat].colour

    # Scoring.

    @property
    def sets(self) -> list[ScorableSet]:
        """The sets that the person to move can score, best first."""
        return self.choices.sets if self.can_act else []

    def _offer_advised_set(self) -> None:
        """A hint or a lesson may want a set that the shortlist leaves out."""
        for action in (*self.guidance.plan, self.guidance.advice):
            if isinstance(action, Score) and self.view.why_not(action) is None:
                self.choices.offer(action)

    def waste(self) -> Phrase | None:
        sets = self.choices.sets
        return Phrase("eletrika_table.unscored", count=sets[0].value.total) if sets else None

    @property
    def does_waste_keep(self) -> bool:
        return self.view.round != self.view.last_round

    # The hand on the map.

    @property
    def held(self) -> Held | None:
        return self.hand.thing if isinstance(self.hand.thing, Held) else None

    @property
    def home_card(self) -> FRect:
        """The card of the seat to move, which its pawns go home to."""
        return self.layout.seats[self.view.current_player]

    @property
    def is_held_at_home(self) -> bool:
        """Whether the thing in the hand has been chosen, but not carried anywhere."""
        return self.hand.by_keyboard or self.hand.home.collidepoint(self.hand.at)

    def cell_under(self, point: Vector2) -> Cell | None:
        is_on_map = self.layout.open_table.collidepoint(point) or self.hand.by_keyboard
        return cell_at(self.camera.on_map(point)) if is_on_map else None

    def targets(self) -> Targets:
        if isinstance(held := self.held, HeldPawns):
            return {held: Vector2(self.home_card.center)}
        cells = self.choices.cells(held) if held else []
        return {cell: self.camera.on_screen(centre_of(cell)) for cell in cells}

    @property
    def ghost(self) -> Ghost | None:
        """The preview of the legal drop under the hand, or of the bonus that is being looked at."""
        if (held := self.held or self._eyed_bonus()) is None:
            return None
        cell = self.cell_under(self.hand.at)
        if self.held is None or self.is_held_at_home:
            cell = self.choices.only_place(held) or cell
        if isinstance(held, HeldPawns) and self.home_card.collidepoint(self.hand.at):
            cell = held.cell
        elif cell is None or cell not in self.choices.cells(held):
            return None
        return ghost_of(self.view, self.choices.action(held, cell, self.gesture.rotation), cell)

    def _eyed_bonus(self) -> Held | None:
        eyed = self.hover if self.can_act and isinstance(self.hover, HeldStructure | HeldMarker) else None
        return eyed if eyed and self.choices.only_place(eyed) else None
