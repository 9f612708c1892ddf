"""Letting bots play a set, to see what kind of game it makes."""

from collections.abc import Iterator
from typing import NamedTuple

from game import bots, catalog
from game.files.documents import Model

LEVEL, GAMES = "medium", 40


class Tally(NamedTuple):
    """Sums over the games played so far."""

    games: int
    rounds: int
    scores: tuple[int, ...]  # by seat
    wins: tuple[float, ...]


def trying(game: str, components: Model, players: int, games: int = GAMES) -> Iterator[Tally]:
    tally = Tally(0, 0, (0,) * players, (0.0,) * players)
    for seed in range(games):
        state = catalog.start(catalog.prepare(game, players, seed, components=components))
        bot = bots.create(LEVEL, seed)
        while not state.is_over:
            state.perform(bot.choose(state.view(state.current_player)))
        tally = Tally(
            tally.games + 1,
            tally.rounds + state.round,
            tuple(total + score for total, score in zip(tally.scores, state.scores, strict=True)),
            tuple(won + (seat in state.winners) / len(state.winners) for seat, won in enumerate(tally.wins)),
        )
        yield tally
