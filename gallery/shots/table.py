"""The states that every game's table has."""

import pygame as pg

from gallery.games import LONG_NAMES, count, finished, in_round, moment
from gallery.sitter import Sitter
from game.core.words import Words
from game.events import EndTriggered
from game.play import seating
from game.play.match import Match


def opening(sitter: Sitter, game: str) -> None:
    sitter.sit(game, (None, "easy")).settle()


def middle(sitter: Sitter, game: str) -> None:
    sitter.arrive(moment(game, in_round(10)))


def four_players_late(sitter: Sitter, game: str) -> None:
    last_round = finished(game, 4).steps[-1].before.round
    sitter.arrive(moment(game, in_round(last_round), 4, LONG_NAMES))


def _among_rivals(match: Match, words: Words) -> Match:
    levels = iter(("hard", "hard", "casual"))
    seats = [seat.model_copy(update={"name": "", "bot": seat.bot and next(levels)}) for seat in match.seats]
    match.seats = seating.seated(seats, 0, words)
    return match


def three_rivals(sitter: Sitter, game: str) -> None:
    sitter.resume(_among_rivals(moment(game, in_round(9), 4).match, sitter.app.words)).settle()


def results_of_rivals(sitter: Sitter, game: str) -> None:
    sitter.resume(_among_rivals(finished(game, 4), sitter.app.words)).wait(4)


def log_open(sitter: Sitter, game: str) -> None:
    sitter.arrive(moment(game, in_round(11), 4))
    sitter.click(f"log:turn:{sitter.model.log.turns[-2].first}")
    sitter.settle()


def log_read_back(sitter: Sitter, game: str) -> None:
    sitter.arrive(moment(game, in_round(11), 3))
    sitter.click("log:older")
    sitter.look_away()


def turn_shown_again(sitter: Sitter, game: str) -> None:
    sitter.arrive(moment(game, in_round(11), 4))
    sitter.key(pg.K_F3)
    sitter.wait(1.2)


def bots_turn(sitter: Sitter, game: str) -> None:
    match, action = moment(game, in_round(9), 3)
    mover = match.state.current_player
    match.hand_over(mover, "easy")
    match.hand_over((mover + 1) % 3, None)
    sitter.resume(match).make(action)
    sitter.table.update(0.25)  # the table alone, as the scene would set the bot thinking


def reference(sitter: Sitter, game: str) -> None:
    middle(sitter, game)
    sitter.key(pg.K_h)
    sitter.settle()


def pause(sitter: Sitter, game: str) -> None:
    four_players_late(sitter, game)
    sitter.key(pg.K_ESCAPE)
    sitter.settle()


def seat(sitter: Sitter, game: str) -> None:
    """A person's seat on its way to a bot."""
    pause(sitter, game)
    sitter.click(f"seat:{sitter.match.people[0]}")
    sitter.settle()
    sitter.click("player:hard")
    sitter.settle()


def friends_come_and_go(sitter: Sitter, game: str) -> None:
    match = moment(game, in_round(9), 4).match
    match.hand_over((match.state.current_player + 1) % 4, None, LONG_NAMES[1])
    sitter.resume(match).settle()


def question(sitter: Sitter, game: str) -> None:
    middle(sitter, game)
    sitter.click("undo")
    sitter.settle()


def last_round(sitter: Sitter, game: str) -> None:
    sitter.play_out(moment(game, lambda step: count(step, EndTriggered), 3))
    sitter.table.update(1.6)


def game_over(sitter: Sitter, game: str) -> None:
    results(sitter, game)
    sitter.click("table")
    sitter.look_away()
    sitter.settle()


def results(sitter: Sitter, game: str) -> None:
    sitter.resume(finished(game)).wait(4)


def results_of_four(sitter: Sitter, game: str) -> None:
    sitter.resume(finished(game, 4, names=LONG_NAMES)).wait(4)


def results_with_a_head_start(sitter: Sitter, game: str) -> None:
    sitter.resume(finished(game, 4, names=LONG_NAMES, head_start=(0, 12, 0, 3))).wait(4)
