"""Seeded games between easy bots, and the moments in them that are worth a picture."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from gallery.driver import NAMES, seated
from game import bots, catalog
from game.events import Event
from game.play.match import Match, Step

SEEDS = range(1, 9)
SLIP_EVERY = 4  # rounds
LONG_NAMES = (
    "Wilhelmina Montgomery II",
    "Maria Madalena Conceição",
    "Maximiliano Albuquerque!",
    "WWWWWWWWWWWWMMMMMMMMMMMM",
)


class Moment(NamedTuple):
    match: Match
    action: Hashable  # what was played next


@cache
def _played(game: str, players: int, seed: int, head_start: tuple[int, ...]) -> Match:
    match = Match(
        replace(catalog.prepare(game, players, seed), head_start=head_start), seated([None] * players)
    )
    bot = bots.create("easy", seed)
    while not match.is_over:
        match.play(bot.choose(match.state.view(match.state.current_player)))
    return match


@cache
def _played_carelessly(game: str, players: int, seed: int) -> Match:
    match = Match(catalog.prepare(game, players, seed), seated([None] * players))
    careful, careless = bots.create("easy", seed), bots.create("random", seed)
    while not match.is_over:
        seat = match.state.current_player
        is_slip = (match.state.round + seat) % SLIP_EVERY == 0 and match.steps and match.steps[-1].ends_turn
        match.play((careless if is_slip else careful).choose(match.state.view(seat)))
    return match


def with_slips(game: str, players: int = 2, seed: int = 1, names: Sequence[str] = NAMES) -> Match:
    """A finished game in which some turns begin at random, for the coach. The first seat is a person's."""
    whole = _played_carelessly(game, players, seed)
    return _seat_bots(whole.until(len(whole.steps)), 0, names)


def _seat_bots(match: Match, person: int, names: Sequence[str]) -> Match:
    match.seats = seated([None if seat == person else "easy" for seat in range(len(match.seats))], names)
    return match


def finished(
    game: str, players: int = 2, seed: int = 1, names: Sequence[str] = NAMES, head_start: tuple[int, ...] = ()
) -> Match:
    """The first seat is a person's."""
    whole = _played(game, players, seed, head_start)
    return _seat_bots(whole.until(len(whole.steps)), 0, names)


def moment(
    game: str,
    is_wanted: Callable[[Step], object],
    players: int = 2,
    names: Sequence[str] = NAMES,
    seeds: Sequence[int] = SEEDS,
) -> Moment:
    """Just before the first such step. The player to move is a person, among bots."""
    for seed in seeds:
        whole = _played(game, players, seed, ())
        for number, step in enumerate(whole.steps):
            if is_wanted(step):
                return Moment(_seat_bots(whole.until(number), step.seat, names), step.action)
    raise LookupError(f"no seeded game of {game} has such a moment")


def in_round(number: int, kind: type = object) -> Callable[[Step], bool]:
    """An action of that kind, in that round or a later one."""
    return lambda step: step.before.round >= number and isinstance(step.action, kind)


def count(step: Step, kind: type[Event]) -> int:
    return sum(isinstance(event, kind) for event in step.events)
