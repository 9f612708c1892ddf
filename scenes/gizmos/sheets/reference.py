"""The reference card, drawn with the real icons and the numbers in force."""

from functools import partial

from scenes.app.app import App
from scenes.gizmos.model.keys import ROW_KEYS
from scenes.gizmos.model.model import GizmosModel
from scenes.table.reference import Figure, ReferenceCard, Section
from sprites.gizmos.icons import icon

# Each section's entries, with their icons.
SECTIONS = {
    "turn": {"pick": "pick", "build": "build", "file": "file", "research": "research"},
    "gizmos": {"chain": "arrow", "draw": "draw", "convert": "converter", "upgrade": "upgrade"},
    "winning": {"end": "end", "score": "points", "tokens": "token", "ties": "level 3"},
    "table": {"discount": "free", "threat": "build", "unseen": "level 2", "tally": "any"},
}


class ReferenceSheet(ReferenceCard):
    words_at = "gizmos_table.card"

    def __init__(self, app: App, model: GizmosModel) -> None:
        components = model.view.components
        numbers = components.limits.model_dump() | components.ending.model_dump()
        super().__init__(app, numbers | {"last": min(components.row, len(ROW_KEYS))})

    def sections(self) -> dict[str, Section]:
        return {
            name: partial(self.draw_entries, {key: Figure(icon(sign, 76)) for key, sign in entries.items()})
            for name, entries in SECTIONS.items()
        }
