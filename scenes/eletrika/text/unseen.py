"""The words of the pile's display."""

from game.core.words import Words
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.model.unseen import Group


def heading_of(group: Group, words: Words) -> str:
    return f"{words(f'eletrika_table.unseen.group.{group.name}')} · {group.total}"


def whereabouts(model: EletrikaModel) -> str:
    """How many of the unseen tiles are where, and how to keep the display open."""
    view, words = model.view, model.ui.words
    left_out = len(view.face_down) - view.pile_count - view.reserve_count
    counts = {"pile": view.pile_count, "reserve": view.reserve_count, "left_out": left_out}
    said = [
        words(f"eletrika_table.unseen.where.{name}", count=count) for name, count in counts.items() if count
    ]
    said = said or [words("eletrika_table.unseen.none")]
    return " · ".join(said if model.pile_display.is_pinned else [*said, words("eletrika_table.unseen.pin")])
