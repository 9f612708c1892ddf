"""Choosing how to pay for a card, by switching spheres and converters in and out."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeGuard

import pygame as pg
from pygame import FRect, Vector2

from game.gizmos.actions import Build
from game.gizmos.cards import ENERGIES
from scenes.app.app import App
from scenes.gizmos.draw.cards import draw_halo, draw_slot
from scenes.gizmos.draw.receipt import draw_spheres, draw_steps, draw_warning
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.purse import FreePurse, Purse
from scenes.gizmos.model.slots import laid
from scenes.gizmos.sheets.inline import InlineSheet
from scenes.table.ghost_hand import draw_ghost_click
from scenes.table.intents import Act, Attempt
from scenes.table.timeline import Pose
from scenes.ui.boxes import around, part
from scenes.ui.keycap import draw_keycap
from scenes.ui.widgets import Button, Look, Widget, round_button
from sprites.gizmos.cards.faces import CHIP_RADIUS
from sprites.gizmos.cards.marks import chosen_mark
from sprites.gizmos.cards.sentences import sentence
from sprites.gizmos.icons import icon
from sprites.gizmos.pieces.spheres import SPHERE_RADIUS
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_outline, draw_panel
from sprites.ui.text import Stress, Style, write

WORDS = Style(theme.SMALL, theme.MUTED, theme.SEMIBOLD)


@dataclass(kw_only=True)
class Toggle(Widget):
    """A sphere or a converter, where it lies in the lab. It draws only a light round it, and its tick."""

    chosen: bool
    leads_on: bool
    radius: int

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.ringed or (look.hovered and not self.why_not):
            draw_outline(canvas, self.rect, theme.CREAM, radius=self.radius)
        elif self.chosen or self.leads_on:
            draw_outline(canvas, self.rect, theme.GOLD if self.chosen else theme.MINT, radius=self.radius)
        if self.chosen:
            canvas.show(chosen_mark(), (self.rect.right - 6, self.rect.top + 6))


class PaymentSheet(InlineSheet):
    """One card's payment, on the desk. Its spheres and converters are chosen in the lab itself."""

    def __init__(self, app: App, model: GizmosModel, card: str, act: Act) -> None:
        super().__init__(app, model)
        self._act, self._card = act, model.view.cards[card]
        model.paying = card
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
        return self._model.layout.desk

    def close(self) -> None:
        self._model.paying = None

    def widgets(self) -> list[Widget]:
        say, purse, foot = self._model.say, self.purse, part(self.rect, 14, -72, -14, 58)
        clear, propose, build = (
            part(foot, 0, 0, 104, 0),
            part(foot, 112, 0, -176, 0),
            part(foot, -168, 0, 0, 0),
        )
        has_another = purse.payment and self._model.choices.has_other_payments(self._card.id)
        proposing = say("pay.another" if has_another else "pay.propose")
        corner = self.rect.right - 36, self.rect.top + 34
        return [
            *self._sphere_toggles(),
            *self._converter_toggles(),
            Button(
                "clear", clear, purse.clear, label=say("pay.clear"), tip=say("pay.clear"), shortcut=pg.K_c
            ),
            Button("propose", propose, purse.propose, label=proposing, tip=proposing, shortcut=pg.K_p),
            Button(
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
            round_button("close", corner, self.leave, "close", self.app.words("app.close"), pg.K_ESCAPE),
        ]

    def handle(self, event: pg.Event) -> bool:
        if event.type == pg.KEYDOWN and event.key == pg.K_RETURN and self.controls.focus is None:
            self._build()
            return True
        return super().handle(event)

    def _toggle(self, key: str, rect: FRect, radius: int, name: str, count: int, why_not: str) -> Toggle:
        """The toggle for the `count`th of a part of the payment."""
        purse = self.purse
        return Toggle(
            key,
            rect,
            partial(purse.toggle, name, count),
            radius=radius,
            chosen=count <= purse.chosen[name],
            leads_on=purse.would_add(name, count),
            why_not=None if purse.can_use(name, count) else why_not,
        )

    def _sphere_toggles(self) -> Iterator[Widget]:
        lab = self._model.places.lab
        for energy, poses in lab.spheres(lab.player.spheres).items():
            for count, (at, scale) in enumerate(poses, 1):
                radius, why_not = round(SPHERE_RADIUS * scale), self._model.say("pay.no_sphere", count=count)
                rect = around(at, (2 * radius, 2 * radius))
                yield self._toggle(f"sphere:{energy}:{count}", rect, radius, energy, count, why_not)

    def _converter_toggles(self) -> Iterator[Widget]:
        words, spent = self.app.words, self._model.choices.worked
        for card, rect, *_ in self._model.places.lab.gizmos:
            if card.kind == "converter":
                key = "gizmos.reason.converter_spent" if card.id in spent else "gizmos_table.pay.no_converter"
                toggle = self._toggle(f"gizmo:{card.id}", rect, CHIP_RADIUS, card.id, 1, words(key))
                toggle.tip = sentence(card, words).replace("**", "")
                yield toggle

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
        canvas.layer(PaymentSheet, tuple(self.purse.chosen.items()), self._draw_page)

    def _draw_page(self, canvas: Canvas) -> None:
        model, rect, card = self._model, self.rect, self._card.id
        if card not in model.research.order:  # or else it lies under this sheet
            draw_halo(canvas, model.places.slots[card], theme.GOLD)
        draw_panel(canvas, rect, panels.PAPER._replace(rim=theme.GOLD), 18)
        write(canvas, self.title, part(rect, 20, 12, -68, 44), Style(theme.LARGE, theme.TEAL, theme.HEAVY))
        self._draw_card(canvas, part(rect, 14, 60, -14, 146))
        receipt = part(rect, 14, 214, -14, -82)
        if model.choices.calls_last_round(card):
            draw_warning(canvas, model.say("ghost.last_round"), part(receipt, 0, -38, 0, 0))
            receipt.height -= 44
        draw_panel(canvas, receipt, panels.INSET)
        self._draw_receipt(canvas, receipt.inflate(-20, -12))

    def draw_over(self, canvas: Canvas) -> None:
        if self.app.by_keyboard:
            for button in self.widgets():
                if button.shortcut and button.shortcut != pg.K_ESCAPE:
                    draw_keycap(canvas, button.shortcut, Vector2(button.rect.topleft) + Vector2(6, 4))
        if key := self.advised_control:
            control = next(widget for widget in self.widgets() if widget.key == key)
            draw_ghost_click(canvas, self.app, Vector2(control.rect.center), self.age)

    def _draw_card(self, canvas: Canvas, box: FRect) -> None:
        model, card = self._model, self._card.id
        draw_slot(
            canvas, laid(self._card, Pose(Vector2(box.left + 78, box.centery), 0.84)), model.prices[card]
        )
        count = len(model.choices.payments(card))
        key = "pay.many_ways" if count > 1 and model.view.is_crowded else "pay.ways"
        ways = model.say(f"{key}_by_keys" if model.hand.by_keyboard else key, count=count)
        fired = model.choices.would_fire(model.choices.proposal(card))
        fires = Stress("\n" + model.say("ghost.fires", count=len(fired)), theme.BRIGHT_TEAL)
        write(canvas, (ways, fires) if fired else ways, part(box, 168, 0, 0, 0), WORDS)

    def _draw_receipt(self, canvas: Canvas, box: FRect) -> None:
        """The spheres and the price, and under them how the one becomes the other."""
        model, payment = self._model, self.purse.payment
        spent, price, steps = part(box, 0, 0, -150, 54), part(box, -110, 0, 0, 54), part(box, 0, 58, 0, 0)
        draw_spheres(canvas, [energy for energy in ENERGIES for _ in range(self.purse.chosen[energy])], spent)
        canvas.show(glyph("next", theme.MUTED), (spent.right + 20, spent.centery), 1.3)
        cost = Style(theme.HEADING, weight=theme.HEAVY, align="right")
        write(canvas, str(model.prices[self._card.id]), part(price, 0, 0, 48, 0), cost)
        canvas.show(icon(self._card.energy, 46), (price.left + 78, price.centery))
        if payment and payment.converters:
            draw_steps(canvas, model.choices.steps(payment), model.view.cards, steps, largest=1.1)
        else:
            style = Style(theme.BODY, theme.MUTED if payment else theme.ALARM, align="centre")
            words = self.app.words.say(fault) if (fault := self.purse.fault) else model.say("pay.direct")
            write(canvas, words, steps, style)
