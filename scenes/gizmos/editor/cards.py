"""The cards of a box, and the one that is being changed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

from pygame import FRect

from game.core.errors import BadInput
from game.core.problems import Trail
from game.editing.edits import found_at, without
from game.files.documents import Document
from game.gizmos.cards import ENERGIES, LEVELS, Card
from game.gizmos.components import CardEntry
from scenes.book.prose import stressed
from scenes.editing.dials import Dial, Fault, Form, Heading, dial_widgets
from scenes.editing.tools import Page
from scenes.gizmos.editor.power import ROW, Power, energy_options
from scenes.ui.boxes import columns, part, rows
from scenes.ui.widgets import Button, Look, Option, Widget, pager
from sprites.gizmos.cards.faces import card_face, card_slot
from sprites.gizmos.cards.sentences import sentence
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_outline, draw_panel
from sprites.ui.text import Style, write

ACROSS, DOWN = 4, 4
A_PAGE = ACROSS * DOWN
GRID_WIDTH = 760
NEW = {"energy": ENERGIES[0], "cost": 1, "points": 1, "trigger": "file", "effect": "draw 1"}


@dataclass(kw_only=True)
class Face(Widget):
    card: Card | None  # none if its entry is wrong
    is_chosen: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.is_chosen or look.hovered:
            draw_outline(canvas, self.rect, theme.BRIGHT_TEAL, 1 if self.is_chosen else 0.4)
        canvas.show(card_face(self.card) if self.card else card_slot(), self.rect.center, 0.96)


class CardsPage(Page):
    def __init__(self, form: Form) -> None:
        super().__init__(form)
        self.level, self.page = LEVELS[0], 0
        self.chosen = next(iter(self._names()), None)

    def has(self, trail: Trail) -> bool:
        return trail[0] == "cards"

    def show(self, trail: Trail) -> None:
        if trail[1:] and trail[1] in self._entries:
            self.chosen = name = str(trail[1])
            self.level = self._level_of(self._entries[name])
            self.page = self._names().index(name) // A_PAGE

    # The data.

    @property
    def _entries(self) -> dict[str, Any]:
        entries = self.form.data.get("cards")
        return entries if isinstance(entries, dict) else {}

    def _level_of(self, entry: Any) -> int:
        """A card with no proper level is listed in the first."""
        level = entry.get("level") if isinstance(entry, dict) else None
        return level if type(level) is int and level in (0, *LEVELS) else LEVELS[0]

    def _names(self) -> list[str]:
        return [name for name, entry in self._entries.items() if self._level_of(entry) == self.level]

    def _card(self, name: str) -> Card | None:
        with suppress(BadInput):
            return Document(self._entries[name]).validate(CardEntry).card(name)
        return None

    def _change(self, name: str, **fields: object) -> None:
        """Keys that no card has are dropped, since no control could mend them."""
        entry = self._entries[name]
        known = (
            {key: entry[key] for key in CardEntry.model_fields if key in entry}
            if isinstance(entry, dict)
            else {}
        )
        self.form.set(("cards", name), {"level": self.level, **NEW} | known | fields)
        self.show(("cards", name))

    def _step(self, name: str, key: str, most: int, by: int) -> None:
        value = found_at(self._entries, (name, key))
        self._change(name, **{key: max(0, min(most, value + by)) if type(value) is int else 1})

    def _add(self, entry: Any) -> None:
        name = next(name for number in count(1) if (name := f"N{number:02}") not in self._entries)
        self.form.set(("cards", name), entry)
        self.show(("cards", name))

    def _turn_to(self, level: int) -> None:
        self.level, self.page = level, 0
        self.chosen = next(iter(self._names()), None)

    # On screen.

    def _desk(self, room: FRect) -> FRect:
        return part(room, GRID_WIDTH + 30, 0, 0, 0)

    def widgets(self, room: FRect) -> list[Widget]:
        left = part(room, 0, 0, GRID_WIDTH, 0)
        names, foot = self._names(), part(left, 0, -56, 0, 0)
        pages = -(-len(names) // A_PAGE)
        self.page = min(self.page, max(0, pages - 1))
        new = Button(
            "new",
            part(foot, 0, 0, 300, 0),
            partial(self._add, {"level": self.level, **NEW}),
            label=self.form.say("new"),
            sign="plus",
            skin=panels.GOLD,
            size=theme.LARGE,
        )
        turn_to = partial(setattr, self, "page")
        widgets = [
            *self._levels(part(left, 0, 0, 0, 52)),
            *self._faces(names[self.page * A_PAGE :], part(left, 0, 66, 0, -70)),
            new,
            *pager(part(foot, -340, 0, 0, 0), self.page, pages, turn_to, self.form.ui.words, theme.INK),
        ]
        if self.chosen and self.chosen in self._entries:
            widgets += self._card_widgets(self.chosen, self._desk(room))
        return widgets

    def _levels(self, rect: FRect) -> list[Widget]:
        return [
            Option(
                f"level:{level}",
                place,
                partial(self._turn_to, level),
                label=self.form.say("level_number", level=level) if level else self.form.say("starting"),
                chosen=level == self.level,
            )
            for level, place in enumerate(columns(rect, len(LEVELS) + 1))
        ]

    def _faces(self, names: list[str], rect: FRect) -> Iterator[Widget]:
        cells = (cell for row in rows(rect, DOWN, 10) for cell in columns(row, ACROSS, 10))
        for name, cell in zip(names, cells, strict=False):
            if any(each.path[:2] == ("cards", name) for each in self.form.problems):
                yield Fault(f"fault:{name}", cell)
            choose, is_chosen = partial(setattr, self, "chosen", name), name == self.chosen
            yield Face(f"card:{name}", cell, choose, card=self._card(name), is_chosen=is_chosen, tip=name)

    def _card_widgets(self, name: str, desk: FRect) -> list[Widget]:
        form, entry, change = self.form, self._entries[name], partial(self._change, name)
        numbers = rows(part(desk, 262, 0, 0, 4 * ROW + 24), 4)
        widgets = energy_options(
            form,
            "energy",
            numbers[0],
            [*ENERGIES, "any"],
            [found_at(entry, ("energy",))],
            lambda energy: change(energy=energy),
        )
        for (key, most), row in zip(
            {"level": LEVELS[-1], "cost": 99, "points": 99}.items(), numbers[1:], strict=True
        ):
            dial = form.number(form.say(key), ("cards", name, key))
            widgets += dial_widgets(dial._replace(key=key, step=partial(self._step, name, key, most)), row)
        power, top = Power(form, found_at(entry, ("trigger",)), found_at(entry, ("effect",)), change), 330
        for heading, clauses in (("when", [power.trigger]), ("then", power.effects)):
            widgets.append(Heading(heading, part(desk, 0, top, 0, 30), words=form.say(heading)))
            top += 34
            for clause in clauses:
                widgets += clause.widgets(part(desk, 0, top, 0, clause.height))
                top += clause.height
        counter, copy, remove = (
            part(desk, 0, -52, 250, 0),
            part(desk, 262, -52, 150, 0),
            part(desk, 420, -52, 0, 0),
        )
        if power.is_joinable:
            widgets += dial_widgets(
                Dial("effects", form.say("effects"), str(len(power.effects)), power.recount), counter
            )
        return [
            *widgets,
            Button("copy", copy, partial(self._add, entry), label=form.say("copy"), sign="copy"),
            Button(
                "remove",
                remove,
                partial(form.set, ("cards",), without(self._entries, (name,))),
                label=form.say("remove"),
                sign="close",
            ),
        ]

    def draw(self, canvas: Canvas, room: FRect) -> None:
        desk = self._desk(room)
        if self.chosen is None or self.chosen not in self._entries:
            write(canvas, self.form.say("choose"), desk, Style(theme.LARGE, theme.MUTED, align="centre"))
            return
        card, words = self._card(self.chosen), part(desk, 0, 236, 0, 86)
        canvas.show(card_face(card) if card else card_slot(), (desk.left + 122, desk.top + 112), 1.28)
        draw_panel(canvas, words, panels.FIELD, 10)
        said = (
            stressed(sentence(card, self.form.ui.words), theme.TEAL) if card else self.form.say("unreadable")
        )
        write(canvas, said, words.inflate(-24, -8), Style(theme.BODY, align="centre"))
