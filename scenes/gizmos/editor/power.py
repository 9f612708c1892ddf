"""The controls that put a card's trigger and effects together from the vocabulary."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.gizmos.cards import ENERGIES, LEVELS
from game.gizmos.vocabulary import EFFECTS, LARGEST_AMOUNT, TRIGGERS, effect_forms, filled, form_of
from scenes.editing.dials import Dial, Form, dial_widgets
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Option, Widget
from sprites.gizmos.icons import icon
from sprites.gizmos.pieces.spheres import sphere
from sprites.render.canvas import Canvas

BLANKS = {"N": "1", "L": "1", "C": ENERGIES[0], "A": ENERGIES[0], "CS": ENERGIES[0]}
SYNONYM = "convert N A"  # of "convert up to N A"
JOINABLE = "paying", "always"  # these triggers take several effects
MOST_EFFECTS_SHOWN = 3
ROW = 46


@dataclass(kw_only=True)
class EnergyOption(Option):
    energy: str

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.show(
            icon("any", 36) if self.energy == "any" else sphere(self.energy),
            rect.center,
            1 if self.energy == "any" else 0.66,
        )


def energy_options(
    form: Form,
    key: str,
    rect: FRect,
    energies: Sequence[str],
    chosen: Sequence[object],
    press: Callable[[str], object],
) -> list[Widget]:
    return [
        EnergyOption(
            f"{key}:{energy}",
            place,
            partial(press, energy),
            energy=energy,
            chosen=energy in chosen,
            tip=form.ui.words(f"gizmos.energy.{energy}"),
        )
        for energy, place in zip(energies, columns(rect, len(energies), 4), strict=True)
    ]


class Clause:
    """A trigger or an effect: its form, if it can be read, and what stands in the blanks."""

    def __init__(
        self,
        form: Form,
        key: str,
        text: object,
        known: Sequence[str],
        choices: Sequence[str],
        use: Callable[[str], None],
    ) -> None:
        self._form, self._key, self._choices, self._use = form, key, choices, use
        found = form_of(text, known) if isinstance(text, str) else None
        self.shape, self._blanks = found or ("", {})
        self.shape = "convert up to N A" if self.shape == SYNONYM else self.shape

    def _set(self, shape: str, **blanks: str) -> None:
        self._use(filled(shape, BLANKS | self._blanks | blanks))

    def _step_shape(self, by: int) -> None:
        place = self._choices.index(self.shape) + by if self.shape in self._choices else 0
        self._set(self._choices[place % len(self._choices)])

    def _step_blank(self, blank: str, most: int, by: int) -> None:
        self._set(self.shape, **{blank: str(max(1, min(most, int(self._blanks[blank]) + by)))})

    def _choose(self, blank: str, energy: str) -> None:
        chosen = self._blanks[blank].split(" or ")
        toggled = [each for each in ENERGIES if (each in chosen) != (each == energy)] if blank == "CS" else []
        self._set(self.shape, **{blank: " or ".join(toggled or [energy])})

    @property
    def height(self) -> int:
        return (ROW + 6) * (1 + bool(self._blanks))

    def widgets(self, rect: FRect) -> list[Widget]:
        form, kind = self._form, self._key.partition(":")[0]
        name = form.say(f"{kind}.{self.shape.replace(' ', '_').replace('+', '')}") if self.shape else "?"
        widgets = dial_widgets(
            Dial(self._key, "", name, self._step_shape, is_wide=True), part(rect, 0, 0, 0, ROW)
        )
        places = columns(part(rect, 0, ROW + 6, 0, ROW), max(1, len(self._blanks)), 12)
        for (blank, value), place in zip(self._blanks.items(), places, strict=False):
            key = f"{self._key}:{blank}"
            if blank in ("N", "L"):
                step = partial(self._step_blank, blank, LARGEST_AMOUNT if blank == "N" else LEVELS[-1])
                widgets += dial_widgets(
                    Dial(key, form.say("amount" if blank == "N" else "level"), value, step), place
                )
            else:
                energies = [*ENERGIES, "any"] if blank == "A" else ENERGIES
                widgets += energy_options(
                    form, key, place, energies, value.split(" or "), partial(self._choose, blank)
                )
        return widgets


class Power:
    """Of one card's entry. `change` takes the fields that differ."""

    def __init__(self, form: Form, trigger: object, effect: object, change: Callable[..., None]) -> None:
        self._change, self._texts = change, [text.strip() for text in str(effect).split(";")]
        self.trigger = Clause(form, "trigger", trigger, [*TRIGGERS], [*TRIGGERS], self._set_trigger)
        self._suited = [shape for shape in effect_forms(self.trigger.shape) if shape != SYNONYM]
        self.effects = [
            Clause(
                form, f"effect:{number}", text, [*EFFECTS], self._suited, partial(self._set_effect, number)
            )
            for number, text in enumerate(self._texts[:MOST_EFFECTS_SHOWN])
        ]

    def _set_trigger(self, text: str) -> None:
        """Effects that do not suit it give way to the first that does."""
        suited = effect_forms(found[0] if (found := form_of(text, TRIGGERS)) else "")
        if all(effect.shape in suited for effect in self.effects):
            self._change(trigger=text)
        else:
            self._change(trigger=text, effect=filled(suited[0], BLANKS))

    def _set_effect(self, number: int, text: str) -> None:
        self._change(effect="; ".join([*self._texts[:number], text, *self._texts[number + 1 :]]))

    def recount(self, by: int) -> None:
        more = [*self._texts, filled(self._suited[len(self._texts) % len(self._suited)], BLANKS)]
        self._change(effect="; ".join(more[: max(1, min(MOST_EFFECTS_SHOWN, len(self._texts) + by))]))

    @property
    def is_joinable(self) -> bool:
        return self.trigger.shape in JOINABLE or len(self._texts) > 1
