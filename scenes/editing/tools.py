"""What a game supplies for the editors."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

import pygame as pg
from pygame import FRect, Vector2

from game.core.problems import Problem, Trail
from game.core.words import Phrase
from game.editing.editing import Data
from scenes.editing.dials import Dial, Form
from scenes.table.model import TableModel
from scenes.ui.widgets import Widget
from sprites.render.canvas import Canvas


class Page:
    """A tab of the box editor, on paper."""

    def __init__(self, form: Form) -> None:
        self.form = form

    def widgets(self, room: FRect) -> list[Widget]:
        return []

    def has(self, trail: Trail) -> bool:
        """Whether a problem there is one of this page's."""
        return False

    def show(self, trail: Trail) -> None:
        """Bring it into sight."""

    def handle(self, event: pg.Event, room: FRect) -> None:
        """It sees every event before the widgets."""

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """What lies beneath the widgets."""


class Tool(NamedTuple):
    """Something to do to the piece that is chosen. Its words are `editing.tool.<key>`."""

    key: str
    sign: str
    changed: Data  # the position afterwards
    shortcut: int | None = None


class Bench(ABC):
    """A game's side of the position editor. Its pieces are any values; its places have a lesson's names.

    The `model` shows as much of the position as the rules allow.
    """

    model: TableModel[Any]

    def __init__(self, form: Form, box: Any) -> None:
        self.form, self.box = form, box
        self.seat = 0  # whose pieces are being put down

    @property
    def position(self) -> Data:
        position: Data = self.form.data
        return position

    @abstractmethod
    def in_plain_words(self, problem: Problem) -> Phrase:
        """For someone who sees the table, and not the file with its keys and coordinates."""

    def shown(self, position: Data) -> Data:
        """As the table is to show it."""
        return position

    @abstractmethod
    def stock(self, room: FRect, take: Callable[[Hashable, FRect], None]) -> list[Widget]:
        """The pieces to take, and whatever chooses among them."""

    @abstractmethod
    def pieces(self) -> Mapping[Hashable, FRect]:
        """Those on the table, the upper ones last."""

    @abstractmethod
    def places(self, piece: Hashable = None) -> Mapping[str, FRect]:
        """Where it may be put; or, with none, every place that has a name."""

    def place_at(self, point: Vector2, piece: Hashable = None) -> str | None:
        return next((name for name, rect in self.places(piece).items() if rect.collidepoint(point)), None)

    @abstractmethod
    def place_of(self, piece: Hashable) -> str | None: ...

    @abstractmethod
    def put(self, piece: Hashable, place: str) -> tuple[Data, Hashable]:
        """The position afterwards, and the piece as it then lies."""

    @abstractmethod
    def without(self, piece: Hashable) -> Data: ...

    def tools(self, piece: Hashable) -> Sequence[Tool]:
        return ()

    @abstractmethod
    def dials(self, players: int) -> Sequence[Dial]: ...

    @abstractmethod
    def for_fewer(self, players: int) -> Data:
        """The position without what belongs to the other seats."""

    @abstractmethod
    def draw_piece(self, canvas: Canvas, piece: Hashable, at: Vector2) -> None: ...

    @abstractmethod
    def draw_faults(self, canvas: Canvas) -> None: ...


class Tools(NamedTuple):
    pages: Mapping[str, Callable[[Form], Page]]  # by the key of their words under `<game>_editing.page`
    bench: Callable[[Form, Any], Bench]
