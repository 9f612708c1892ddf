"""Gizmos' part in the editors."""

from game.core.problems import Trail
from game.editing.editing import Data, Editing
from game.editing.edits import found_at, put, without
from game.files.documents import Document
from game.gizmos.components import Components
from game.gizmos.setup.position import Position


def spelled(position: Data, box: Components) -> Data:
    read = Document(position, root=("position",)).validate_in_any_case(Position, box.spellings)
    return read.model_dump(mode="json", exclude_unset=True)


def eased(position: Data, trail: Trail) -> Data:
    """The position with less at the place that is refused: a list's last item, or a ring's last sphere.

    An empty trail means that the box is short of spheres.
    """
    if not trail:
        seats = enumerate(position.get("seats", ()))
        holders = [number for number, seat in seats if seat.get("spheres")]
        return eased(position, ("seats", holders[-1], "spheres") if holders else ("row",))
    found = found_at(position, trail)
    if trail[-1] == "spheres" and found:
        energy, held = [*found.items()][-1]
        return dict(
            put(position, (*trail, energy), held - 1) if held > 1 else without(position, (*trail, energy))
        )
    return dict(
        put(position, trail, found[:-1]) if isinstance(found, list) and found else without(position, trail)
    )


EDITING = Editing("cards", spelled, eased)
