"""Hints and review cards from real games, each beside its table, for a reader to judge."""

from collections.abc import Iterator
from functools import partial
from itertools import count, cycle, islice
from random import Random

from gallery.driver import seated
from gallery.sitter import Shot, Sitter
from game import bots, catalog
from game.coach.reviewer import reviewing
from game.coach.reviews import Review, Turn
from game.play.match import Match
from scenes.coach.retry import RetryScene
from scenes.coach.reviewing import Reviewing

LEVEL = "casual"  # it plays sensibly, and errs as a person might
PLAYERS = 2, 3, 2, 4
FROM_EACH_GAME = 5


def shots(game: str, number: int, seed: int) -> dict[str, Shot]:
    """So many of each, drawn at random: turns for the hints, and errors for the cards."""
    chance, hints, cards = Random(seed), list[Shot](), list[Shot]()
    for match in _games(game, seed):
        *_, review = reviewing(match)
        decisions = [turn for turn in review.turns if turn.verdict]
        hints += (partial(_hint, match, turn) for turn in _some(decisions, chance))
        cards += (partial(_card, match, review, turn) for turn in _some(review.errors(), chance))
        if min(len(hints), len(cards)) >= number:
            break
    return {
        f"{game}_{kind}-{place:02}": shot
        for kind, found in (("hint", hints), ("card", cards))
        for place, shot in enumerate(islice(found, number), 1)
    }


def _games(game: str, first_seed: int) -> Iterator[Match]:
    for seed, players in zip(count(first_seed), cycle(PLAYERS)):
        match = Match(catalog.prepare(game, players, seed), seated([None] * players))
        bot = bots.create(LEVEL, seed)
        while not match.is_over:
            match.play(bot.choose(match.state.view(match.state.current_player)))
        yield match


def _some(turns: list[Turn], chance: Random) -> list[Turn]:
    return chance.sample(turns, min(FROM_EACH_GAME, len(turns)))


def _hint(match: Match, turn: Turn, sitter: Sitter) -> None:
    past = match.until(turn.at)
    past.seats = seated([None if seat == turn.seat else LEVEL for seat in range(len(match.seats))])
    sitter.resume(past).ask_for_hint()


def _card(match: Match, review: Review, turn: Turn, sitter: Sitter) -> None:
    """The answer to a mistake, under the move that was played."""
    known = Reviewing(match)
    known.take(review)
    sitter.app.push(scene := RetryScene(sitter.app, known, [turn]))
    scene.show_answer()
    sitter.settle()
