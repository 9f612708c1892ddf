"""The part of set-up that decides what is played with: house rules, landscape and components."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game import catalog as games
from game.core.errors import BadInput
from game.core.setup import Setup
from game.core.words import Phrase
from game.files.documents import Model
from game.storage import component_sets
from game.storage.component_sets import ComponentSet
from game.storage.home import components_folder
from game.storage.preferences import LastSetup
from scenes import catalog
from scenes.app.app import App
from scenes.app.problem_sheet import problems_button
from scenes.menu.cover import Cover
from scenes.menu.landscape_choice import LandscapeChoice
from scenes.menu.set_changes import draw_changes, summary
from scenes.ui.boxes import part
from scenes.ui.widgets import Caption, Option, Switch, Widget, stepper
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.panels import draw_heading
from sprites.ui.text import Style, write

RULE_ROW = 66
LANDSCAPE_TOP, COMPONENTS_TOP = -356, -164


class BoxChoice:
    """It begins at the standard box, until it is told to `recall` a set-up or to `repeat` a game."""

    def __init__(self, app: App, game: str) -> None:
        self._app, self._game, self._screens = app, game, catalog.find(game)
        self.cover = Cover(app, game)
        self._landscape = LandscapeChoice(app, game)
        self._rules: dict[str, Any] = {}
        self._set: ComponentSet | None = None
        self._changes: list[Phrase] = []

    def recall(self, last: LastSetup, own_map: Path | None) -> None:
        if wanted := (last.components or "").lower():
            self._choose(self._first_set(lambda each: each.id.lower() == wanted))
        known = self._screens.house_rules
        self._rules = {rule: value for rule, value in last.rules.items() if value in known.get(rule, ())}
        self._landscape.recall(last.landscape)
        if own_map:
            self._landscape.offer_map(own_map)

    def choose_set(self, path: Path | None) -> None:
        """The one that is, or holds, that file."""
        self._choose(self._first_set(lambda each: each.path in (path, path.parent)) if path else None)

    def repeat(self, last: Setup) -> None:
        """A record holds its whole box, whose set may since have been changed or removed."""
        self._rules = dict(last.rules)
        self._landscape.repeat(last)
        if last.components != games.shipped_components(self._game):
            name = self._app.words("app.rematch.as_before")
            kept = ComponentSet("", name, Path(), self._game, last.components)
            self._choose(self._first_set(lambda each: each.components == last.components) or kept)
            self._sets += [kept] if self._set is kept else []

    @cached_property
    def _sets(self) -> list[ComponentSet | None]:
        """Slow to read, and most games are played with the standard box, which is None."""
        return [None, *component_sets.available(self._game)]

    def _first_set(self, is_wanted: Callable[[ComponentSet], bool]) -> ComponentSet | None:
        return next((each for each in self._sets if each and is_wanted(each)), None)

    @property
    def components(self) -> Model | None:
        """None if the chosen set is broken."""
        return self._set.components if self._set else games.shipped_components(self._game)

    def prepare(self, players: int) -> Setup:
        if self._set and self._set.components is None:
            raise BadInput(*self._set.problems)
        box = self.components
        changed = {rule: value for rule, value in self._rules.items() if value != getattr(box, rule, None)}
        setup = games.prepare(self._game, players, rules=changed, components=box)
        return self._landscape.chosen.under(setup)

    def remembered(self) -> dict[str, Any]:
        return {
            "rules": self._rules,
            "components": self._set.id if self._set else None,
            "landscape": self._landscape.shipped_name,
        }

    # Showing.

    def widgets(self, panel: FRect) -> list[Widget]:
        words, widgets = self._app.words, list[Widget]()
        for number, rule in enumerate(self._screens.house_rules):
            key = f"{self._game}_table.house.{rule}"
            widgets.append(
                Switch(
                    f"rule:{rule}",
                    part(panel, 24, 58 + number * RULE_ROW, -24, RULE_ROW - 2),
                    partial(self._toggle, rule),
                    label=words(key),
                    note=words(f"{key}_note"),
                    on=self._is_on(rule),
                )
            )
        if self._landscape.has_choices:
            widgets += self._landscape.widgets(_landscape_room(panel))
        name = self._set.title(words) if self._set else words("app.setup.box")
        name = words("app.setup.broken", name=name) if self._set and not self._set.components else name
        widgets += stepper("components", part(panel, 32, COMPONENTS_TOP + 36, -32, 54), name, self._step_set)
        return [*widgets, self._about_the_set(panel)]

    def _about_the_set(self, panel: FRect) -> Widget:
        if self._set and self._set.problems:
            return problems_button(self._app, part(panel, 32, -64, -32, 50), self._set.problems)
        words = self._app.words
        if not self._set:
            place, tip = part(panel, 32, -64, -32, 50), words("app.setup.own_sets", path=components_folder())
            return Option(
                "workshop",
                place,
                self._open_workshop,
                label=words("app.setup.workshop"),
                sign="pencil",
                tip=tip,
            )
        note = summary(self._changes, words)
        style = Style(theme.SMALL, theme.MUTED, theme.SEMIBOLD, "centre")
        return Caption("components:about", part(panel, 32, -70, -32, -8), words=note, style=style)

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        words = self._app.words
        if self._screens.house_rules:
            draw_heading(canvas, words("app.setup.house_rules"), part(panel, 32, 24, -32, 30), theme.MUTED)
        else:
            self.cover.draw(canvas, part(panel, 32, 32, -32, 336))
        if self._landscape.has_choices:
            self._landscape.draw(canvas, _landscape_room(panel), self.components)
        elif not self._screens.house_rules:
            room = part(panel, 32, 388, -32, COMPONENTS_TOP - 20)
            write(canvas, words(f"{self._game}_table.blurb"), room, Style(theme.LARGE, align="centre"))
        draw_heading(
            canvas, words("app.setup.components"), part(panel, 32, COMPONENTS_TOP, -32, 30), theme.MUTED
        )

    def draw_close_up(self, canvas: Canvas, room: FRect, attention: str) -> None:
        """More about the landscape or the set, while the widget that has the `attention` is one of theirs."""
        if attention.startswith("landscape"):
            self._landscape.draw_close_up(canvas, room)
        elif attention.startswith("components") and self._changes:
            draw_changes(canvas, room, self._changes, self._app.words)

    # Changes.

    def _is_on(self, rule: str) -> bool:
        """A set of components has its own defaults."""
        box = self.components or games.shipped_components(self._game)
        return bool(self._rules.get(rule, getattr(box, rule)) != self._screens.house_rules[rule][False])

    def _toggle(self, rule: str) -> None:
        self._rules[rule] = self._screens.house_rules[rule][not self._is_on(rule)]

    def _open_workshop(self) -> None:
        from scenes.learn.hub import page_scene  # whose box editor opens set-up

        vars(self).pop("_sets", None)  # it may add one
        self._app.push(page_scene(self._app, self._game, "workshop"))

    def _step_set(self, by: int) -> None:
        self._choose(self._sets[(self._sets.index(self._set) + by) % len(self._sets)])
        # What was only switched off again must not override the new set's own rules.
        off = {rule: values[False] for rule, values in self._screens.house_rules.items()}
        self._rules = {rule: value for rule, value in self._rules.items() if value != off.get(rule)}

    def _choose(self, chosen: ComponentSet | None) -> None:
        self._set = chosen
        self._changes = games.changes(self._game, chosen.components) if chosen and chosen.components else []


def _landscape_room(panel: FRect) -> FRect:
    return part(panel, 32, LANDSCAPE_TOP, -32, COMPONENTS_TOP - 10)
