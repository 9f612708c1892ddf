"""Luck, as in GNU Backgammon: the chances after a reveal, less their mean over what might have been."""

from collections.abc import Sequence
from math import fsum
from typing import Any

from game import catalog
from game.coach.advice import search
from game.core.chance import Chance, stream
from game.core.state import State
from game.play.match import Step

DEALS = 8  # for each reveal; their errors cancel over a game


def luck_of(steps: Sequence[Step], effort: float) -> tuple[float, ...]:
    """Each seat's luck in all that the steps revealed."""
    swings = [_swing(step, max(1, round(DEALS * effort))) for step in steps if _reveals(step)]
    return tuple(fsum(swing[seat] for swing in swings) for seat in range(steps[0].before.players))


def _reveals(step: Step) -> bool:
    return any(event.reveals for event in step.events)


def _swing(step: Step, deals: int) -> list[float]:
    view = step.before.view(step.seat)
    chance = Chance(stream(view.round * view.players + step.seat, f"luck of {step.action}"))
    imagined = [_chances_after(view.imagine(chance), step) for _ in range(deals)]
    real = _chances_after(step.before.copy(), step)
    return [own - fsum(others) / deals for own, *others in zip(real, *imagined, strict=True)]


def _chances_after(state: State[Any], step: Step) -> tuple[float, ...]:
    state.perform(step.action)
    if any(event.audience for event in step.events):  # an outlook sees only what is public
        return search(state.view(state.current_player), (), 0)[0].chances
    return catalog.find(state.game).outlook(state).chances
