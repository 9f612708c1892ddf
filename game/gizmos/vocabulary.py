"""The words in which triggers and effects are written."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from game.core.errors import BadInput, unknown
from game.core.problems import either, fault, quoted
from game.core.words import Phrase
from game.files.shapes import also_spelled, in_english
from game.gizmos import cards
from game.gizmos.cards import ENERGIES, LEVELS, Effect, Trigger

T = TypeVar("T")

LARGEST_AMOUNT = 99
MOST_EFFECTS = 6

also_spelled(
    {
        "heat": "térmica térmico",
        "electric": "elétrica elétrico",
        "atomic": "atômica atômico",
        "battery": "bateria",
    }
    | {"any": "qualquer", "or": "ou"}
)

# In a form, N is an amount, L a level, C an energy, A that or "any", and CS energies joined by "or".
TRIGGERS: dict[str, Callable[..., Trigger]] = {
    "file": cards.OnFile,
    "pick CS": cards.OnPick,
    "build from archive": cards.OnBuildFromArchive,
    "build level L": cards.OnBuildLevel,
    "build CS": cards.OnBuild,
    "paying": cards.Paying,
    "always": cards.Always,
    "game end": cards.AtGameEnd,
}
EFFECTS: dict[str, Callable[..., Effect]] = {
    "draw N": cards.DrawSpheres,
    "pick N": cards.PickSpheres,
    "gain N": cards.GainPoints,
    "file": cards.FileCard,
    "research": cards.ResearchDeck,
    "free build level L": cards.FreeBuild,
    "convert N A": lambda count, energy: cards.Convert(energy, count),
    "convert up to N A": lambda count, energy: cards.Convert(energy, count),
    "double 1 C": cards.Double,
    "storage +N": lambda amount: cards.RaiseLimit("storage", amount),
    "archive +N": lambda amount: cards.RaiseLimit("archive", amount),
    "research +N": lambda amount: cards.RaiseLimit("research", amount),
    "cannot file": lambda: cards.Cannot("file"),
    "cannot research": lambda: cards.Cannot("research"),
    "discount N from archive": lambda amount: cards.DiscountFrom(amount, "archive"),
    "discount N from research": lambda amount: cards.DiscountFrom(amount, "research"),
    "discount N level L": cards.DiscountLevel,
    "score stored energy": cards.ScoreStoredEnergy,
    "score point tokens": cards.ScorePointTokens,
}

_ENERGY = "|".join(ENERGIES)
_BLANK = re.compile(r"\b(?:N|L|C|A|CS)\b")
_BLANKS: dict[str, tuple[str, Callable[[str], Any], Phrase | str]] = {  # pattern, reader, how errors show it
    "N": ("[1-9][0-9]?", int, f"<1-{LARGEST_AMOUNT}>"),
    "L": ("|".join(map(str, LEVELS)), int, f"<{LEVELS[0]}-{LEVELS[-1]}>"),
    "C": (_ENERGY, str, fault("gizmos.blank.energy")),
    "A": (f"{_ENERGY}|any", str, fault("gizmos.blank.any")),
    "CS": (
        f"(?:{_ENERGY})(?: or (?:{_ENERGY}))*",
        lambda text: tuple(dict.fromkeys(text.split(" or "))),
        fault("gizmos.blank.energies"),
    ),
}


@lru_cache(maxsize=1024)
def read_trigger(text: str) -> Trigger:
    return _read("trigger", text, TRIGGERS)


@lru_cache(maxsize=1024)
def read_effects(text: str, trigger: Trigger) -> tuple[Effect, ...]:
    """The effects between semicolons, which must suit the trigger."""
    parts = text.split(";")
    if len(parts) > MOST_EFFECTS:
        raise BadInput(fault("gizmos.many_effects", most=MOST_EFFECTS, found=len(parts)))
    effects = tuple(_read("effect", part, EFFECTS) for part in parts)
    for part, effect in zip(parts, effects, strict=True):
        needed = _standing_trigger(effect)
        if needed is not None and trigger != TRIGGERS[needed]():
            raise BadInput(fault("gizmos.needs_trigger", effect=quoted(part.strip()), trigger=repr(needed)))
        if needed is None and isinstance(trigger, cards.Paying | cards.Always | cards.AtGameEnd):
            raise BadInput(fault("gizmos.needs_firing", effect=quoted(part.strip())))
    if len(effects) > 1 and isinstance(effects[0], cards.FiredEffect):
        raise BadInput(fault("gizmos.one_effect"))
    return effects


def _standing_trigger(effect: Effect) -> str | None:
    if isinstance(effect, cards.ConverterEffect):
        return "paying"
    if isinstance(effect, cards.LastingEffect):
        return "always"
    return "game end" if isinstance(effect, cards.ScoringEffect) else None


def _read(what: str, text: str, forms: Mapping[str, Callable[..., T]]) -> T:
    if (found := form_of(text, forms)) is None:
        raise _not_understood(what, " ".join(map(in_english, text.split())), list(forms))
    form, blanks = found
    return forms[form](*(_BLANKS[blank][1](value) for blank, value in blanks.items()))


def form_of(text: str, forms: Iterable[str]) -> tuple[str, dict[str, str]] | None:
    """The form that the words have, and what stands in each of its blanks."""
    text = " ".join(map(in_english, text.split()))
    for form in forms:
        pattern = _BLANK.sub(lambda blank: f"({_BLANKS[blank[0]][0]})", form.replace("+", r"\+"))
        if found := re.fullmatch(pattern, text):
            return form, dict(zip(_BLANK.findall(form), found.groups(), strict=True))
    return None


def filled(form: str, blanks: Mapping[str, str]) -> str:
    return _BLANK.sub(lambda blank: blanks[blank[0]], form)


@lru_cache
def effect_forms(trigger: str) -> tuple[str, ...]:
    """Those that suit a form of trigger."""
    standing = trigger if trigger in ("paying", "always", "game end") else None
    sample = {"N": "1", "L": "1", "C": ENERGIES[0], "A": ENERGIES[0]}
    return tuple(
        form
        for form in EFFECTS
        if _standing_trigger(_read("effect", filled(form, sample), EFFECTS)) == standing
    )


def _shown(form: str) -> Phrase:
    """With its last blank, the only one that can have words, left to be translated."""
    *start, last = (_BLANK.sub(lambda blank: str(_BLANKS[blank[0]][2]), word) for word in form.split())
    blank = _BLANKS.get(form.split()[-1])
    return fault("gizmos.form", start="".join(f"{word} " for word in start), end=blank[2] if blank else last)


def _not_understood(what: str, text: str, forms: list[str]) -> BadInput:
    """Blames a misspelt word if there is one, and otherwise the way the words are put together."""
    openers = dict.fromkeys(form.split()[0] for form in forms)
    opener, _, rest = text.partition(" ")
    if opener not in openers:
        return unknown(what, opener, openers)
    alike = [form for form in forms if form.split()[0] == opener]
    known = [word for form in alike for word in re.findall("[a-z]+", form)[1:]]
    if any(re.search(r"\b(C|A|CS)\b", form) for form in alike):
        known += [*ENERGIES, "or", "any"]
    for word in re.findall(r"[^\W\d]+", rest):
        if known and word not in known:
            return unknown(f"{what}_word", word, dict.fromkeys(known))
    shown = [_shown(form) for form in alike]
    return BadInput(
        fault("gizmos.forms", said=fault(f"unknown.{what}", found=quoted(text)), forms=either(shown))
    )
