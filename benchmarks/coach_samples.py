"""The coach's measurements. Each takes a game and a number, and gives one sample as plain data."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

from benchmarks.strength_results import SEED
from benchmarks.strength_rows import BRIEF
from game import bots, catalog
from game.coach.advice import advise
from game.coach.analysis import analysing
from game.coach.reviewer import Reviewer, reviewing
from game.coach.reviews import Review, Turn
from game.core.chance import SEEDS, Chance, stream
from game.core.errors import IllegalAction
from game.core.setup import Setup
from game.core.state import State
from game.core.view import View
from game.events import ends_turn
from game.play.match import Match
from game.play.seats import COLOURS, Seat

Sample = dict[str, Any]

NAMES = "Ana", "Bia", "Caio", "Davi"
POSITIONS_A_GAME = 7
PLAYOUTS = 32  # deals for each mistake
TRIES, PROOFS = 30, 40  # last turns that are tried, and deals in which a sure win must win
TIMED_TURNS = 10


def seed_for(*purpose: object) -> int:
    return stream(SEED, " ".join(map(str, ("coach", *purpose)))) % SEEDS


def seated(setup: Setup, actions: Sequence[Hashable] = ()) -> Match:
    match = Match(setup, [Seat(name=NAMES[seat], colour=COLOURS[seat]) for seat in range(setup.players)])
    for action in actions:
        match.play(action)
    return match


def played(game: str, levels: Sequence[str], number: int, think: float | None = None) -> Match:
    match = seated(catalog.prepare(game, len(levels), seed_for("deal", number)))
    players = [bots.create(level, seed_for(number, seat), think) for seat, level in enumerate(levels)]
    while not match.is_over:
        seat = match.state.current_player
        match.play(players[seat].choose(match.state.view(seat)))
    return match


def turn_starts(match: Match) -> list[int]:
    return [0, *[move for move, step in enumerate(match.steps, 1) if step.ends_turn]]


def view_at(match: Match, move: int) -> View[Any]:
    return match.steps[move].before.view(match.steps[move].seat)


def last_review(match: Match) -> Review:
    *_, review = reviewing(match)
    return review


def chances(game: str, number: int) -> Sample:
    """In one of expert's own games, the mover's claimed chance at a few turns, and its share of the win."""
    match = played(game, ("expert", "expert"), number, BRIEF)
    views = [view_at(match, move) for move in Random(number).sample(turn_starts(match), POSITIONS_A_GAME)]
    share = [(seat in match.winners) / len(match.winners) for seat in range(2)]
    return {
        "claims": [[round(bots.analyse(view, BRIEF)[0].win, 4), share[view.current_player]] for view in views]
    }


def review(level: str, game: str, number: int) -> Sample:
    """A level's game against itself."""
    found = last_review(played(game, (level, level), number))
    return {
        "accuracies": [round(seat.accuracy or 0, 2) for seat in found.seats],
        "grades": {grade: sum(seat.counts[grade] for seat in found.seats) for grade in found.seats[0].counts},
    }


def errors(game: str, number: int) -> Sample:
    """Every error of a game between two mediums, played out."""
    match = played(game, ("medium", "medium"), number)
    return {"errors": [_played_out(match, turn) for turn in last_review(match).errors()]}


def _played_out(match: Match, turn: Turn) -> Sample:
    """The lead that the better move gains over the one played, to the game's end in the same new deals."""
    assert turn.verdict and turn.verdict.better
    view, better, worse = view_at(match, turn.at), turn.verdict.better.plan, turn.verdict.played.plan
    deals = [view.imagine(Chance(seed_for("playout", deal))) for deal in range(PLAYOUTS)]
    gain = fmean(_final_lead(deal.copy(), better) - _final_lead(deal, worse) for deal in deals)
    return {"grade": turn.grade, "claimed": round(turn.verdict.lead_lost, 3), "found": round(gain, 3)}


def _final_lead(state: State[Any], plan: Sequence[Hashable]) -> int:
    seat, bot = state.current_player, bots.create("expert", 0, think=0)
    for action in plan:
        state.apply(action)
    while not state.is_over:
        state.apply(bot.choose(state.view(state.current_player)))
    return _lead(state, seat)


def _lead(state: State[Any], seat: int) -> int:
    scores = [*state.scores]
    return scores.pop(seat) - max(scores)


def last_turn(game: str, number: int, effort: float = 1) -> Sample:
    """How the review grades a winning last turn and a losing one, where there is a win that needs no luck.

    The turns are found by trial, with no search, and a head start makes the game hang on them.
    """
    for attempt in range(number * TRIES, (number + 1) * TRIES):
        match = played(game, ("casual",) * (2 + number % 3), attempt)
        start = turn_starts(match)[-1]
        state, seat = match.steps[start].before, match.steps[start].seat
        turns = [_tried_turn(state, "random" if each % 2 else "novice", each) for each in range(TRIES)]
        sure = {turn: lead for turn in turns if (lead := _sure_lead(state, turn)) is not None}
        leads = {turn: _lead(end, seat) for turn in turns if (end := _after(state, turn)).is_over}
        winning = max(sure, key=sure.__getitem__, default=None)
        losing = [turn for turn in leads if winning and leads[turn] <= sure[winning] - 2]
        if winning and losing:
            gap = 1 - sure[winning]
            head_start = tuple(max(0, gap if each == seat else -gap) for each in range(state.players))
            setup = replace(match.setup, head_start=head_start)
            before = [step.action for step in match.steps[:start]]
            won, lost = (seated(setup, [*before, *turn]) for turn in (winning, losing[0]))
            assert won.winners == [seat] and lost.is_over and seat not in lost.winners
            win, loss = (Reviewer(end, effort).graded(range(start, len(end.steps)))[0] for end in (won, lost))
            return {"thrown": loss.grade, "winning_loss": win.loss}
    raise RuntimeError(f"{game}: no last turn to throw away in {TRIES} games")


def _tried_turn(start: State[Any], level: str, seed: int) -> tuple[Hashable, ...]:
    state, bot, actions = start.copy(), bots.create(level, seed), []
    while not state.is_over:
        actions.append(bot.choose(state.view(state.current_player)))
        if ends_turn(state.apply(actions[-1])):
            break
    return tuple(actions)


def _after(start: State[Any], turn: Sequence[Hashable]) -> State[Any]:
    state = start.copy()
    for action in turn:
        state.apply(action)
    return state


def _sure_lead(state: State[Any], turn: Sequence[Hashable]) -> int | None:
    """The final lead, if the turn ends the game with the same one in every deal."""
    seat = state.current_player
    try:
        ends = [_after(state.view(seat).imagine(Chance(deal)), turn) for deal in range(PROOFS)]
    except IllegalAction:
        return None
    lead, *others = {_lead(end, seat) for end in (*ends, _after(state, turn))}
    return lead if all(end.is_over for end in ends) and not others else None


def times(game: str, number: int) -> Sample:
    """Processor seconds, in a game between two who often err, and so give the coach most to do."""
    match = played(game, ("easy", "casual"), number)
    starts = turn_starts(match)
    views = [
        view_at(match, starts[len(starts) * (2 * each + 1) // (2 * TIMED_TURNS)])
        for each in range(TIMED_TURNS)
    ]
    advise(views[0], NAMES, 0)  # reads the weights
    works = {
        "turn": _expert_turn,
        "first": lambda view: next(analysing(view, NAMES)),
        "hint": partial(advise, names=NAMES),
    }
    # View by view, so that a change in the machine's load meets all alike.
    timed = [{name: _seconds(work, view) for name, work in works.items()} for view in views]
    means = {name: fmean(each[name] for each in timed) for name in works}
    return {
        name: round(seconds, 4)
        for name, seconds in (means | {"review": _seconds(last_review, match)}).items()
    }


def _expert_turn(view: View[Any]) -> None:
    _tried_turn(view.imagine(Chance(0)), "expert", 0)


def _seconds(work: Any, argument: object) -> float:
    began = process_time()
    work(argument)
    return process_time() - began
