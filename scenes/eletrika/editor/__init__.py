"""Eletrika's part in the editors."""

from scenes.editing.tools import Tools
from scenes.eletrika.editor.bench import EletrikaBench
from scenes.eletrika.editor.numbers import LinePage, NumbersPage
from scenes.eletrika.editor.tiles import TilesPage

TOOLS = Tools({"tiles": TilesPage, "numbers": NumbersPage, "line": LinePage}, EletrikaBench)
