"""The part of set-up that decides what is played with: house rules, landscape and components."""

from functools import cached_property, partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game import catalog as games
from game.core.errors import BadInput
from game.core.setup import Setup
from game.storage import component_sets
from game.storage.component_sets import ComponentSet
from game.storage.home import components_folder
from game.storage.preferences import LastSetup
from scenes import catalog
from scenes.app.app import App
from scenes.app.problem_sheet import problems_button
from scenes.menu.cover import Cover
from scenes.ui.boxes import part
from scenes.ui.widgets import Switch, Widget, stepper
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.panels import draw_heading
from sprites.ui.text import Style, write

RULE_ROW = 73
LANDSCAPE_TOP, COMPONENTS_TOP = -316, -164


class BoxChoice:
    def __init__(self, app: App, game: str, last: LastSetup, own_map: Path | None = None) -> None:
        self._app, self._game, self._screens = app, game, catalog.find(game)
        offered = self._sets if last.components else []
        self._set = next((each for each in offered if each and each.id == last.components), None)
        self._own_map = own_map
        self.cover = Cover(app, game)
        self._maps: list[Path | None] = [None, *games.landscapes(game), *([own_map] if own_map else [])]
        self._map = own_map or next(
            (path for path in self._maps if path and path.stem == last.landscape), None
        )
        known = self._screens.house_rules
        self._rules = {rule: value for rule, value in last.rules.items() if value in known.get(rule, ())}

    @cached_property
    def _sets(self) -> list[ComponentSet | None]:
        """Slow to read, and most games are played with the standard box, which is None."""
        return [None, *component_sets.available(self._game)]

    def prepare(self, players: int) -> Setup:
        if self._set and self._set.components is None:
            raise BadInput(*self._set.problems)
        setup = games.prepare(
            self._game,
            players,
            rules=dict(self._rules),
            components=self._set.components if self._set else None,
        )
        return games.on_map(setup, self._map) if self._map else setup

    def remembered(self) -> dict[str, Any]:
        landscape = self._map.stem if self._map and self._map != self._own_map else None
        return {
            "rules": self._rules,
            "components": self._set.id if self._set else None,
            "landscape": landscape,
        }

    def widgets(self, panel: FRect) -> list[Widget]:
        words, widgets = self._app.words, list[Widget]()
        for number, rule in enumerate(self._screens.house_rules):
            key, rect = (
                f"{self._game}_table.house.{rule}",
                part(panel, 24, 62 + number * RULE_ROW, -24, RULE_ROW - 4),
            )
            widgets.append(
                Switch(
                    f"rule:{rule}",
                    rect,
                    partial(self._toggle, rule),
                    label=words(key),
                    note=words(f"{key}_note"),
                    on=self._is_on(rule),
                )
            )
        if len(self._maps) > 1:
            widgets += stepper(
                "landscape", part(panel, 32, LANDSCAPE_TOP + 36, -32, 54), self._map_name(), self._step_map
            )
        name = self._set.name if self._set else words("app.setup.box")
        name = words("app.setup.broken", name=name) if self._set and not self._set.components else name
        widgets += stepper("components", part(panel, 32, COMPONENTS_TOP + 36, -32, 54), name, self._step_set)
        if self._set and self._set.problems:
            widgets.append(problems_button(self._app, part(panel, 32, -64, -32, 50), self._set.problems))
        return widgets

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        words = self._app.words
        if self._screens.house_rules:
            draw_heading(canvas, words("app.setup.house_rules"), part(panel, 32, 26, -32, 30), theme.MUTED)
        else:
            self.cover.draw(canvas, part(panel, 32, 32, -32, 336))
            if len(self._maps) == 1:  # or the landscapes take this room
                room = part(panel, 32, 388, -32, COMPONENTS_TOP - 20)
                write(canvas, words(f"{self._game}_table.blurb"), room, Style(theme.LARGE, align="centre"))
        draw_heading(
            canvas, words("app.setup.components"), part(panel, 32, COMPONENTS_TOP, -32, 30), theme.MUTED
        )
        if len(self._maps) > 1:
            draw_heading(
                canvas, words("app.setup.landscape"), part(panel, 32, LANDSCAPE_TOP, -32, 30), theme.MUTED
            )
        if self._map and self._map != self._own_map:
            about = words(f"maps.{self._map.stem}.about")
            write(
                canvas,
                about,
                part(panel, 32, LANDSCAPE_TOP + 94, -32, 52),
                Style(theme.SMALL, theme.MUTED, theme.SEMIBOLD, "centre"),
            )
        if not (self._set and self._set.problems):
            note = words("app.setup.own_sets", path=components_folder())
            write(
                canvas,
                note,
                part(panel, 32, -70, -32, -8),
                Style(theme.SMALL, theme.MUTED, theme.SEMIBOLD, "centre"),
            )

    def _map_name(self) -> str:
        if self._map is None:
            return self._app.words("app.setup.bare")
        return (
            self._map.name if self._map == self._own_map else self._app.words(f"maps.{self._map.stem}.name")
        )

    def _step_map(self, by: int) -> None:
        self._map = self._maps[(self._maps.index(self._map) + by) % len(self._maps)]

    def _is_on(self, rule: str) -> bool:
        """A set of components has its own defaults."""
        box = (self._set.components if self._set else None) or games.shipped_components(self._game)
        return bool(self._rules.get(rule, getattr(box, rule)) != self._screens.house_rules[rule][False])

    def _toggle(self, rule: str) -> None:
        self._rules[rule] = self._screens.house_rules[rule][not self._is_on(rule)]

    def _step_set(self, by: int) -> None:
        self._set = self._sets[(self._sets.index(self._set) + by) % len(self._sets)]
        # What was only switched off again must not override the new set's own rules.
        known = self._screens.house_rules
        self._rules = {rule: value for rule, value in self._rules.items() if value != known[rule][False]}
