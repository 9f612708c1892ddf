"""The reference card, drawn with the real pieces and the numbers in force."""

from pygame import FRect

from game.eletrika.board.order import kinds_fed, shortest_line
from game.eletrika.components import KINDS, SetRule
from scenes.app.app import App
from scenes.eletrika.draw.buttons import draw_line
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.text.rules import set_name
from scenes.table.reference import Figure, ReferenceCard, Section
from scenes.ui.boxes import part, rows
from sprites.eletrika.pieces.structures import structure_icon
from sprites.eletrika.pieces.tokens import bonus_tile, marker, pawn, short_circuit
from sprites.eletrika.terrain.tiles import tile, tile_stack
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

SAMPLE_TILE = ("river", "field", "river", "yellow", "yellow", "field")
SAMPLE_FOREST = ("pink", "pink", "field", "field", "pink", "pink")
MOST_SETS_SHOWN = 8


class ReferenceSheet(ReferenceCard):
    words_at = "eletrika_table.card"

    def __init__(self, app: App, model: EletrikaModel) -> None:
        rules = model.rules
        numbers = {
            "pawns": rules.build_pawns,
            "bonus_pawns": rules.bonus_build_pawns,
            "forest": rules.forest_value,
            "demand": rules.demand_value,
            "rounds": rules.final_rounds,
        }
        super().__init__(app, numbers)
        self.rules = rules

    def sections(self) -> dict[str, Section]:
        return {"turn": self._draw_turn, "power": self._draw_power, "scoring": self._draw_scoring}

    @property
    def footnote(self) -> str:
        return f"{super().footnote}\n{self.say('ours')}"

    def _draw_turn(self, canvas: Canvas, rect: FRect) -> None:
        write(canvas, self.say("one_action"), part(rect, 0, 0, 0, 58), Style())
        entries = {
            "tile": Figure(tile(SAMPLE_TILE, False), 0.48),
            "bonus": Figure(marker("red", max(self.rules.markers, default=1)), 1.3),
            "build": Figure(structure_icon("tower"), 0.84),
            "abandon": Figure(pawn("red"), 1.4, drop=30),
        }
        self.draw_entries(entries, canvas, part(rect, 0, 66, 0, 0))

    def _draw_power(self, canvas: Canvas, rect: FRect) -> None:
        words, line = self.app.words, shortest_line(self.rules)
        for kind, cell in zip(line, draw_line(canvas, line, part(rect, 0, 0, 0, 84)), strict=True):
            write(
                canvas,
                words(f"eletrika.structure.{kind}"),
                FRect(cell.left, cell.bottom, cell.width, 28),
                Style(theme.SMALL, weight=theme.HEAVY, align="centre"),
            )
        write(canvas, self.say("line"), part(rect, 0, 122, 0, 112), Style(weight=theme.SEMIBOLD))
        steps = self.rules.line.steps
        for step, row in zip(steps, rows(part(rect, 0, 244, 0, -140), len(steps), 4), strict=True):
            draw_panel(canvas, row, panels.INSET, 8)
            scale = round(min(0.44, row.height / 116), 2)
            canvas.show(structure_icon(step.structure), (row.left + 32, row.centery), scale)
            name = words(f"eletrika.structure.{step.structure}")
            if step.fed_by:
                name = self.say("fed_by", structure=name, feeder=words(f"eletrika.a_structure.{step.fed_by}"))
            write(canvas, name, part(row, 66, 0, 236, 0), Style(theme.SMALL, weight=theme.EXTRABOLD))
            canvas.show(glyph("arrow", theme.MUTED), (row.left + 322, row.centery))
            fed = [kind for kind in step.feeds if kind in kinds_fed(self.rules, step.structure)]
            for place, kind in enumerate(fed):
                canvas.show(
                    structure_icon(kind),
                    (row.left + 376 + place * min(58, 170 / len(fed)), row.centery),
                    scale,
                )
        self.draw_entries({"short": Figure(short_circuit(), 1.4)}, canvas, part(rect, 0, -126, 0, 0))

    def _draw_scoring(self, canvas: Canvas, rect: FRect) -> None:
        write(canvas, self.say("sets"), part(rect, 0, 0, 0, 112), Style(weight=theme.SEMIBOLD), top=True)
        named = (SetRule.named(*entry) for entry in self.rules.sets.items())
        sets = sorted(named, key=lambda rule: (rule.size, rule.identical))[:MOST_SETS_SHOWN]
        for rule, row in zip(
            sets, rows(part(rect, 0, 116, 0, min(244, 61 * len(sets))), len(sets), 4), strict=True
        ):
            draw_panel(canvas, row, panels.INSET, 8)
            shown = min(rule.size, 6)
            for place in range(shown):
                kind = "pole" if rule.identical else KINDS[place]
                canvas.show(
                    structure_icon(kind),
                    (row.left + 32 + place * min(50, 200 / shown), row.centery),
                    round(min(0.44, row.height / 116), 2),
                )
            write(
                canvas,
                set_name(rule.size, rule.identical, self.app.words),
                part(row, 240, 0, 170, 0),
                Style(weight=theme.EXTRABOLD),
            )
            write(
                canvas,
                f"{rule.value} MW",
                part(row, -130, 0, -14, 0),
                Style(theme.LARGE, theme.TEAL, theme.HEAVY, "right"),
            )
        entries = {
            "forest": Figure(tile(SAMPLE_FOREST, False), 0.48),
            "demand": Figure(bonus_tile("city", True), 1.1),
            "end": Figure(tile_stack(3), 0.44),
        }
        self.draw_entries(entries, canvas, part(rect, 0, 370, 0, 0))
