"""The energy row as it is shown. The rules take the first sphere of a colour; here, the lifted one leaves."""

from game.gizmos.cards import Energy
from game.gizmos.events import RowRefilled, SpherePicked
from game.play.messages import SeenStep

Spheres = tuple[Energy, ...]


class ShownRow:
    """The row's spheres in the order that they lie on screen."""

    def __init__(self) -> None:
        self.spheres: Spheres = ()
        self.gap = 0  # where the last pick left it
        self._before_pick: Spheres = ()
        self._after_step: dict[int, Spheres] = {}

    def jump(self, steps: int, spheres: Spheres) -> None:
        """The spheres lie as they did then, so that an undo or a change of player shuffles nothing."""
        shown = self._after_step.get(steps, ())
        self.spheres = self._after_step[steps] = shown if sorted(shown) == sorted(spheres) else spheres

    def follow(self, steps: int, step: SeenStep, lifted: int | None) -> None:
        for event in step.events:
            if isinstance(event, SpherePicked):
                row = self._before_pick = self.spheres
                self.gap = row.index(event.energy) if lifted is None else lifted
                self.spheres = row[: self.gap] + row[self.gap + 1 :]
            elif isinstance(event, RowRefilled):
                self.spheres += (event.energy,)
        self._after_step[steps] = self.spheres

    def has_changed_at(self, place: int) -> bool:
        """Whether the last pick put another colour there."""
        return self._before_pick[place : place + 1] != self.spheres[place : place + 1]
