"""Gizmos' part in the editors."""

from scenes.editing.tools import Tools
from scenes.gizmos.editor.bench import GizmosBench
from scenes.gizmos.editor.cards import CardsPage
from scenes.gizmos.editor.numbers import NumbersPage

TOOLS = Tools({"cards": CardsPage, "numbers": NumbersPage}, GizmosBench)
