"""Routing the pointer and the keyboard to a scene's widgets."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TypeVar

import pygame as pg
from pygame import FRect, Vector2
from pygame.typing import Point

from scenes.ui.bubbles import draw_bubble
from scenes.ui.context import NOWHERE, UiContext
from scenes.ui.widgets import Field, Grip, Look, Widget
from sprites.paint.fonts import can_show
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.panels import draw_focus
from sprites.ui.text import Stress

K = TypeVar("K")

ARROWS = {pg.K_LEFT: (-1, 0), pg.K_RIGHT: (1, 0), pg.K_UP: (0, -1), pg.K_DOWN: (0, 1)}
CONFIRM = (pg.K_RETURN, pg.K_SPACE)
SECONDS_BEFORE_TIP = 0.35


def next_along(places: Mapping[K, Point], start: Point, direction: Point) -> K | None:
    """The nearest place that way, preferring those straight ahead."""
    costs = {}
    for key, place in places.items():
        step = Vector2(place) - start
        if (ahead := step.dot(direction)) > 1:
            costs[key] = ahead + 2.5 * abs(step.cross(direction))
    return min(costs, key=costs.__getitem__, default=None)


class Controls:
    """The focus, hover and press among one scene's widgets, which it draws and sends input to.

    Widgets are described anew whenever they are needed, so it remembers them by their keys.
    """

    def __init__(self, ui: UiContext, describe: Callable[[], Sequence[Widget]]) -> None:
        self._ui = ui
        self._describe = describe
        self.focus: str | None = None
        self._has_ring = False  # from the keyboard. It stays until a click, to show what Enter would press
        self._hovered: str | None = None
        self._hovered_since = 0.0
        self._pressed: str | None = None
        self._has_typed = False
        self._drawn: Sequence[Widget] | None = None  # since the last update
        self._drawn_in = 0  # which edition of the canvas
        self._followed: Hashable = None
        self.attended: Widget | None = None  # the widget that `attention` names

    @property
    def follows_ring(self) -> bool:
        """Whether the player is looking at the keyboard's ring, and not where the mouse points."""
        return self._has_ring and self._ui.pointer == Vector2(NOWHERE)

    @property
    def attention(self) -> str | None:
        """The key of the widget that the player is looking at."""
        return self.focus if self.follows_ring else self._hovered

    def widget_at(self, point: Point) -> Widget | None:
        return _at(self._describe(), point)

    def release(self) -> None:
        self._pressed = self._hovered = self.attended = self._followed = None

    def ring(self, key: str) -> None:
        """Put the keyboard's ring on a widget."""
        self._move_focus(key)
        self._has_ring, self._ui.pointer = True, Vector2(NOWHERE)  # until the mouse moves again

    def type_on(self, key: str) -> None:
        """Focus a field, to go on from the end of its text."""
        self.focus, self._has_typed = key, True

    def unfocus(self) -> bool:
        """Take the keyboard's ring away, and say whether there was one."""
        was_ringed = self._has_ring and any(each.key == self.focus for each in self._describe())
        self._move_focus(None)
        return was_ringed

    def handle(self, event: pg.Event) -> bool:
        if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT:
            return self._button_down(self.widget_at(event.pos))
        if event.type == pg.MOUSEBUTTONUP and event.button == pg.BUTTON_LEFT and self._pressed:
            widget, pressed, self._pressed = self.widget_at(event.pos), self._pressed, None
            if widget and widget.key == pressed:
                self._activate(widget)
            return True
        if event.type in (pg.KEYDOWN, pg.TEXTINPUT):
            return self._key(event, self._describe())
        return False

    def update(self) -> None:
        """Find what is hovered, among the widgets as they were last drawn unless an input has come since."""
        pointer, edition = self._ui.pointer, self._ui.canvas.edition
        situation = (*pointer, self.focus, self._has_ring, edition)
        widgets, self._drawn = self._drawn if edition == self._drawn_in else None, None
        if widgets is None and situation == self._followed:
            return
        widgets, self._followed = self._describe() if widgets is None else widgets, situation
        under = _at(widgets, pointer)
        if (key := under.key if under else None) != self._hovered:
            self._hovered, self._hovered_since = key, self._ui.time
        self.attended = _keyed(widgets, self.attention)

    def draw(self, canvas: Canvas, *, active: bool) -> Widget | None:
        """Draw the widgets, and return the one that has the player's attention."""
        self._drawn = widgets = self._describe()
        self._drawn_in = canvas.edition
        for widget in widgets:
            focused = active and widget.key == self.focus
            if isinstance(widget, Field):
                widget.selected = not self._has_typed
            hovered = active and widget.key == self._hovered and _takes_focus(widget)
            widget.draw(
                canvas,
                Look(hovered, hovered and widget.key == self._pressed, focused, focused and self._has_ring),
            )
        if active and self._has_ring and (ringed := _keyed(widgets, self.focus)):
            draw_focus(canvas, ringed.outline)
        return _keyed(widgets, self.attention) if active else None

    def draw_tip(self, canvas: Canvas, widget: Widget) -> None:
        text = widget.why_not or widget.tip
        is_asked_for = self.follows_ring or self._ui.is_pointing
        if text and is_asked_for and self._ui.time - self._hovered_since > SECONDS_BEFORE_TIP:
            key = pg.key.name(widget.shortcut).capitalize() if widget.shortcut else widget.key_hint
            hint = Stress(self._ui.words("app.key", key=key), theme.MINT)
            said = (text, "\n", hint) if key and not widget.why_not else text
            draw_bubble(canvas, said, widget.group or widget.rect)

    def _button_down(self, widget: Widget | None) -> bool:
        self._has_ring = False
        was_focused = widget is not None and widget.key == self.focus
        self._move_focus(widget.key if isinstance(widget, Field) else None)
        self._has_typed = was_focused  # a second click on a field goes on from the end of its text
        if widget is None or not _takes_focus(widget):
            return False
        if isinstance(widget, Grip):
            self._activate(widget)
        else:
            self._pressed = widget.key
        return True

    def _key(self, event: pg.Event, widgets: Sequence[Widget]) -> bool:
        reachable = [widget for widget in widgets if _takes_focus(widget)]
        focused = _keyed(reachable, self.focus)
        if isinstance(focused, Field) and self._type(focused, event):
            return True
        if event.type == pg.TEXTINPUT or not reachable:
            return False
        pressed = focused if focused and event.key in CONFIRM else None
        pressed = pressed or next((widget for widget in reachable if widget.shortcut == event.key), None)
        if not pressed and (event.key == pg.K_TAB or event.key in ARROWS):
            stops = [widget for widget in reachable if widget.is_tab_stop or widget is focused]
            self.ring(_neighbour(stops, focused, event))
            return True
        if pressed:
            if pressed is not focused:  # or its tip would stay up while the player does other things
                self._move_focus(None)
            self._activate(pressed)
        return pressed is not None

    def _type(self, field: Field, event: pg.Event) -> bool:
        """A field takes every key but those that leave it."""
        if event.type == pg.TEXTINPUT or event.key in (pg.K_BACKSPACE, pg.K_DELETE):
            field.selected = not self._has_typed
            if event.type == pg.TEXTINPUT and not field.selected and len(field.value) >= field.longest:
                self._ui.tell(self._ui.words(field.too_long, count=field.longest), field.rect)
            elif event.type == pg.TEXTINPUT and not can_show(field.kept + event.text):
                self._ui.tell(self._ui.words("app.no_font"), field.rect)
            field.type(event)
            self._has_typed = True
        elif event.key in (pg.K_END, pg.K_HOME):
            self._has_typed = True
        elif event.key in (pg.K_RETURN, pg.K_ESCAPE):
            self._move_focus(None)
        return event.type == pg.TEXTINPUT or not (event.key == pg.K_TAB or event.key in ARROWS)

    def _move_focus(self, key: str | None) -> None:
        self.focus, self._has_typed = key, False
        self._hovered_since = self._ui.time

    def _activate(self, widget: Widget) -> None:
        if widget.why_not:
            self._ui.refuse(widget.why_not, widget.rect)
        elif widget.press:
            if widget.sound:
                self._ui.sounds.play(widget.sound)
            widget.press()


def _takes_focus(widget: Widget) -> bool:
    return widget.press is not None or isinstance(widget, Field)


def _keyed(widgets: Sequence[Widget], key: str | None) -> Widget | None:
    return next((widget for widget in widgets if widget.key == key), None)


def _at(widgets: Sequence[Widget], point: Point) -> Widget | None:
    return next((widget for widget in reversed(widgets) if widget.rect.collidepoint(point)), None)


def _neighbour(widgets: list[Widget], focused: Widget | None, event: pg.Event) -> str:
    """Tab passes over what is disabled; the arrows stop there, so that it can say why."""
    if focused is None:
        return next((widget for widget in widgets if not widget.why_not), widgets[0]).key
    if event.key == pg.K_TAB:
        place = widgets.index(focused)
        onwards = (widgets[place + 1 :] + widgets[:place])[:: -1 if event.mod & pg.KMOD_SHIFT else 1]
        return next((widget for widget in onwards if not widget.why_not), focused).key
    return min(widgets, key=lambda each: _detour(focused.outline, each.outline, ARROWS[event.key])).key


def _detour(start: FRect, end: FRect, direction: tuple[int, int]) -> tuple[int, float]:
    """The least is where an arrow leads: sideways it keeps to its row, and otherwise it takes the nearest."""
    step = Vector2(end.center) - start.center
    ahead, drift = step.dot(direction), abs(step.cross(direction))
    aside = max(0, drift - abs((Vector2(start.size) + end.size).cross(direction)) / 2)
    if ahead <= 1 or (direction[0] and aside):
        return 1 if end == start else 2, 0
    return 0, ahead + 2.5 * aside + drift / 10
