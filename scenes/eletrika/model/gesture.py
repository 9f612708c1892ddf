"""What input remembers from one event to the next, besides the hand."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from pygame import Vector2

from game.eletrika.grid import Cell
from scenes.eletrika.model.layout import SETS_SHOWN
from scenes.ui.wheel import Wheel


@dataclass
class Grab:
    """The map, held by the pointer."""

    at: Vector2
    is_empty_handed: bool
    is_panning: bool = False


@dataclass
class Gesture:
    """How the tile in the hand is turned, and how the map is being moved."""

    rotation: int = 0
    on_handle: float = 0  # seconds that a dragged tile has rested there
    taken_in: Hashable = None  # the view in which something was last picked up
    planned: Hashable = None  # what the plan had for the thing in the hand, in the last frame
    grab: Grab | None = None
    followed: Cell | None = None  # the keyboard's aim, when the camera last went to it
    turning: Wheel = field(default_factory=Wheel)
    zooming: Wheel = field(default_factory=Wheel)


@dataclass
class SetPicker:
    """Which of the sets that can be scored is lit. They show a page at a time."""

    chosen: int = 0  # the number of the set that S scores
    looked_at: Hashable = None  # what was hovered in the last frame
    was_stepped_to: bool = False  # by a key
    unfinished: frozenset[Cell] | None = None  # structures picked by hand, while they make no set

    def page(self, count: int) -> range:
        """The numbers of the sets that show, of so many."""
        first = self.chosen - self.chosen % SETS_SHOWN
        return range(first, min(count, first + SETS_SHOWN))
