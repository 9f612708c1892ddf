"""Choosing how to pay for a card, by switching spheres and converters in and out."""

from dataclasses import dataclass
from functools import partial
from typing import Any, TypeGuard

import pygame as pg
from pygame import FRect, Vector2

from game.gizmos.actions import Build
from game.gizmos.cards import ENERGIES, Card, Energy
from scenes.app.app import App
from scenes.app.scene import Sheet
from scenes.gizmos.draw.cards import draw_round_halo, draw_slot
from scenes.gizmos.draw.closeup import STYLE, draw_closeup, rule_in_words
from scenes.gizmos.draw.receipt import draw_spheres, draw_steps, draw_warning
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.purse import FreePurse, Purse
from scenes.gizmos.model.slots import CHIP, FACE, Form, Slot, grid, laid
from scenes.table.ghost_hand import draw_ghost_click
from scenes.table.intents import Act, Attempt
from scenes.table.timeline import Pose
from scenes.ui.boxes import around, columns, part
from scenes.ui.keycap import draw_keycap
from scenes.ui.widgets import Button, Look, Widget
from sprites.gizmos.cards.faces import card_face
from sprites.gizmos.cards.marks import chosen_mark
from sprites.gizmos.icons import icon
from sprites.gizmos.pieces.spheres import sphere
from sprites.gizmos.table.furniture import socket
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_heading, draw_outline, draw_panel
from sprites.ui.text import Style, write

SOCKET = Form(62, 62)
MOST_FACES = 6  # more converters than this are shown as chips


@dataclass(kw_only=True)
class Toggle(Widget):
    chosen: bool
    leads_on: bool

    def glow(self, look: Look) -> str | None:
        if look.ringed or (look.hovered and not self.why_not):
            return theme.CREAM
        return theme.GOLD if self.chosen else theme.MINT if self.leads_on else None

    def draw_tick(self, canvas: Canvas) -> None:
        if self.chosen:
            canvas.show(chosen_mark(), (self.rect.right - 6, self.rect.top + 6))


@dataclass(kw_only=True)
class SphereToggle(Toggle):
    energy: Energy

    def draw(self, canvas: Canvas, look: Look) -> None:
        scale = round(self.rect.width / SOCKET.width, 2)
        canvas.show(socket(), self.rect.center, scale * 1.24)
        canvas.show(sphere(self.energy), self.rect.center, scale * 0.95, 0.3 if self.why_not else 1)
        if colour := self.glow(look):
            draw_round_halo(canvas, self.rect.center, self.rect.width, colour)
        self.draw_tick(canvas)


@dataclass(kw_only=True)
class ConverterToggle(Toggle):
    slot: Slot

    def draw(self, canvas: Canvas, look: Look) -> None:
        with canvas.faded(0.3 if self.why_not else 1):
            draw_slot(canvas, self.slot)
        if colour := self.glow(look):
            draw_outline(canvas, self.rect, colour, radius=9)
        self.draw_tick(canvas)


class PaymentSheet(Sheet):
    """The ways to pay for one card, with the best one proposed."""

    size = (1400, 900)

    def __init__(self, app: App, model: GizmosModel, card: str, act: Act) -> None:
        super().__init__(app)
        self._act = act
        self._model, self._card = model, model.view.cards[card]
        self._player = model.places.lab.player
        self._cost = model.view.cost_of(card)
        self._converters = [slot.card for slot in model.places.lab.gizmos if slot.card.kind == "converter"]
        ways = list(dict.fromkeys([*filter(self._pays, model.guidance.plan), *model.choices.payments(card)]))
        is_crowded, spent = model.view.is_crowded, model.view.turn.spent
        self.purse = FreePurse(ways, spent, model.choices.why_not) if is_crowded else Purse(ways)

    def _pays(self, action: object) -> TypeGuard[Build]:
        is_of_this_card = isinstance(action, Build) and action.card == self._card.id
        return is_of_this_card and self._model.view.why_not(action) is None

    @property
    def title(self) -> str:
        return self._model.say("pay.title")

    @property
    def rect(self) -> FRect:
        """Clear of the side of the table, where a lesson may be saying how to pay."""
        return around((self._model.layout.lab.centerx, self.window.centery), self.size)

    @property
    def _areas(self) -> dict[str, FRect]:
        right = part(self.body, 360, 0, 0, -88)
        return {
            "spheres": part(right, 0, 30, 0, 112),
            "converters": part(right, 0, 182, 0, 168),
            "receipt": part(right, 0, 390, 0, 0),
        }

    def widgets(self) -> list[Widget]:
        say, purse = self._model.say, self.purse
        clear, propose, build = columns(part(self.body, 360, -68, 0, 68), 3, 20)
        has_another = purse.payment and self._model.choices.has_other_payments(self._card.id)
        proposing = say("pay.another" if has_another else "pay.propose")
        button = partial(Button, size=theme.LARGE)
        return [
            *self._sphere_toggles(),
            *self._converter_toggles(),
            button(
                "clear", clear, purse.clear, label=say("pay.clear"), tip=say("pay.clear"), shortcut=pg.K_c
            ),
            button(
                "propose",
                propose,
                purse.propose,
                label=proposing,
                tip=proposing,
                shortcut=pg.K_p,
            ),
            button(
                "build",
                build,
                self._build,
                label=say("pay.build"),
                sign="check",
                skin=panels.GOLD,
                disabled_skin=panels.DISABLED_ON_PAPER,
                why_not=self.app.words.say(purse.fault) if purse.fault else None,
                tip=say("pay.build"),
                shortcut=pg.K_b,
            ),
            self.close_button(),
        ]

    def handle(self, event: pg.Event) -> bool:
        if event.type == pg.KEYDOWN and event.key == pg.K_RETURN and self.controls.focus is None:
            self._build()
            return True
        return super().handle(event)

    def _toggle(self, name: str, count: int, why_not: str) -> dict[str, Any]:
        purse = self.purse
        return {
            "press": partial(purse.toggle, name, count),
            "chosen": count <= purse.chosen[name],
            "leads_on": purse.would_add(name, count),
            "why_not": None if purse.can_use(name, count) else why_not,
        }

    def _sphere_toggles(self) -> list[Widget]:
        held = [(energy, n) for energy in ENERGIES for n in range(1, self._player.spheres[energy] + 1)]
        poses = grid(self._areas["spheres"].inflate(-16, -8), len(held), SOCKET, 1.2, 12)
        return [
            SphereToggle(
                f"sphere:{energy}:{count}",
                around(at, Vector2(SOCKET[:2]) * scale),
                energy=energy,
                **self._toggle(energy, count, self._model.say("pay.no_sphere", count=count)),
            )
            for (energy, count), (at, scale) in zip(held, poses, strict=True)
        ]

    def _converter_toggles(self) -> list[Widget]:
        form, largest = (FACE, 0.8) if len(self._converters) <= MOST_FACES else (CHIP, 1.1)
        poses = grid(self._areas["converters"].inflate(-16, -8), len(self._converters), form, largest, 14)
        return [
            self._converter_toggle(c, pose, form) for c, pose in zip(self._converters, poses, strict=True)
        ]

    def _converter_toggle(self, card: Card, pose: Pose, form: Form) -> Widget:
        slot, is_spent = laid(card, pose, form), card.id in self._model.choices.worked
        key = "gizmos.reason.converter_spent" if is_spent else "gizmos_table.pay.no_converter"
        return ConverterToggle(
            f"gizmo:{card.id}", slot.rect, slot=slot, **self._toggle(card.id, 1, self.app.words(key))
        )

    @property
    def advised_control(self) -> str | None:
        """The next one to click for the payment that a lesson is showing."""
        advice = self._model.guidance.advice
        if not self._pays(advice):
            return None
        if (lacking := self.purse.lacking(advice)) is None:
            return "build"
        name, count = lacking
        return f"gizmo:{name}" if name in advice.converters else f"sphere:{name}:{count}"

    def _build(self) -> None:
        if payment := self.purse.payment:
            self.leave()
            self._act([Attempt(payment)])

    # Drawing.

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        canvas.layer(PaymentSheet, tuple(self.purse.chosen.items()), self._draw_page)

    def _draw_page(self, canvas: Canvas) -> None:
        self._draw_card(canvas, part(self.body, 0, 0, 324, 0))
        for name, area in self._areas.items():
            draw_heading(
                canvas,
                self._model.say(f"pay.{name}"),
                FRect(area.left, area.top - 30, area.width, 26),
                theme.MUTED,
            )
            draw_panel(canvas, area, panels.INSET if name == "receipt" else panels.DARK._replace(edge=None))
        if not self._converters:
            write(
                canvas,
                self._model.say("pay.no_converters"),
                self._areas["converters"],
                STYLE._replace(colour=theme.MIST),
            )
        self._draw_receipt(canvas, self._areas["receipt"].inflate(-24, -16))

    def draw_over(self, canvas: Canvas) -> None:
        if self.app.by_keyboard:
            for button in self.widgets():
                if button.shortcut and button.shortcut != pg.K_ESCAPE:
                    draw_keycap(canvas, button.shortcut, Vector2(button.rect.topleft) + Vector2(6, 4))
        if key := self.advised_control:
            control = next(widget for widget in self.widgets() if widget.key == key)
            draw_ghost_click(canvas, self.app, Vector2(control.rect.center), self.age)
        for widget in self._converter_toggles():
            if isinstance(widget, ConverterToggle) and widget.key == self.controls.attention:
                draw_closeup(canvas, widget.slot.card, self.app.words, self._areas["converters"])

    def _draw_card(self, canvas: Canvas, column: FRect) -> None:
        model = self._model
        canvas.show(card_face(self._card), (column.centerx, column.top + 150), 1.7)
        write(
            canvas, rule_in_words(self._card, self.app.words), part(column, 0, 316, 0, 170), STYLE, top=True
        )
        count = len(model.choices.payments(self._card.id))
        key = "pay.many_ways" if count > 1 and model.view.is_crowded else "pay.ways"
        ways = model.say(f"{key}_by_keys" if model.hand.by_keyboard else key, count=count)
        write(
            canvas,
            ways,
            part(column, 0, -280, 0, 130),
            STYLE._replace(colour=theme.MUTED, weight=theme.SEMIBOLD),
        )
        if model.choices.calls_last_round(self._card.id):
            draw_warning(canvas, model.say("ghost.last_round"), part(column, 0, -142, 0, 64))
        if fired := model.choices.would_fire(model.choices.proposal(self._card.id)):
            foot = part(column, 0, -68, 0, 68)
            draw_panel(canvas, foot, panels.INSET)
            write(canvas, model.say("ghost.fires", count=len(fired)), foot.inflate(-16, -8), STYLE)

    def _draw_receipt(self, canvas: Canvas, box: FRect) -> None:
        model, payment = self._model, self.purse.payment
        spent, middle, price = part(box, 0, 0, 200, 0), part(box, 250, 0, -190, 0), part(box, -140, 0, 0, 0)
        draw_spheres(canvas, [energy for energy in ENERGIES for _ in range(self.purse.chosen[energy])], spent)
        for x in (middle.left - 25, middle.right + 25):
            canvas.show(glyph("next", theme.MUTED), (x, box.centery), 1.6)
        if payment and payment.converters:
            draw_steps(canvas, model.choices.steps(payment), model.view.cards, middle)
        else:
            ink = theme.MUTED if payment else theme.ALARM
            write(
                canvas,
                self.app.words.say(fault) if (fault := self.purse.fault) else model.say("pay.direct"),
                middle,
                STYLE._replace(colour=ink),
            )
        write(
            canvas,
            str(self._cost),
            part(price, 0, 0, 62, 0),
            Style(theme.TITLE, weight=theme.HEAVY, align="right"),
        )
        canvas.show(icon(self._card.energy, 70), (price.left + 100, price.centery))
