"""`megawatt review`: a review as text, or as JSON."""

import json
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from game.coach.advice import in_words
from game.coach.reviewer import review_record
from game.coach.reviews import Review, SeatReview, Turn
from game.coach.verdicts import kind_name, kind_tip
from game.core.errors import BadInput
from game.core.words import Words
from game.play import records
from game.play.match import Match
from game.play.notes import names_at
from game.storage.preferences import Preferences
from game.storage.recovery import replayed


def review(path: Path, language: str | None, *, as_json: bool, effort: float = 1) -> str:
    words = Words(language or Preferences().settings.language)
    try:
        match = replayed(record := records.read(path))
    except BadInput as error:
        raise BadInput(error.problems[0]) from None  # `check` lists the rest
    shown = "{l_bar}{bar}| {n_fmt}/{total_fmt}"
    with tqdm(desc=words("verdict.review.working"), bar_format=shown, leave=False, disable=None) as bar:
        for so_far in review_record(record, effort):
            bar.total = len(so_far.chart) - 1
            bar.update(len(so_far.turns) - bar.n)
    return _json(match, so_far) if as_json else "\n".join(_text(match, so_far, words))


def _is_withheld(match: Match, turn: Turn) -> bool:
    """While a game goes on, a seat's secrets are told only if it is the one person in it."""
    return bool(turn.verdict and turn.verdict.is_secret) and not match.is_over and match.people != [turn.seat]


def _json(match: Match, review: Review) -> str:
    turns = [
        {
            "move": turn.move,
            "seat": turn.seat,
            "round": turn.round,
            "played": [*map(str, turn.played)],
            "best": [*map(str, turn.best[: turn.at - turn.move] if _is_withheld(match, turn) else turn.best)],
            "loss": round(turn.loss, 4),
            "grade": turn.grade,
        }
        for turn in review.turns
    ]
    seats = [
        {"accuracy": 100.0 if seat.accuracy is None else round(seat.accuracy, 1), "luck": round(seat.luck, 4)}
        for seat in review.seats
    ]
    return json.dumps({"turns": turns, "seats": seats}, indent=2)


def _text(match: Match, review: Review, words: Words) -> Iterator[str]:
    if not any(turn.verdict for turn in review.turns):
        yield words("verdict.review.empty")
        return
    if not match.is_over:
        yield from (words("verdict.review.unfinished"), "")
    for turn in review.turns:
        if turn.verdict and (turn.verdict.is_error or turn.verdict.is_praised):
            yield from (*_turn(match, turn, words), "")
    for seat, player in zip(review.seats, match.seats, strict=True):
        yield from _seat(player.name, seat, words)


def _when(turn: Turn, words: Words) -> str:
    return words("verdict.review.round" if turn.round else "verdict.review.setup", round=turn.round)


def _turn(match: Match, turn: Turn, words: Words) -> Iterator[str]:
    verdict = turn.verdict
    assert verdict
    grade = words("verdict.review.praised" if verdict.is_praised else f"verdict.grade.{turn.grade}")
    yield f"{_when(turn, words)} · {names_at(match, turn.at)[turn.seat]} · {grade}"
    yield f"  {words.say(verdict.summary)}"
    for key, advice in (
        () if _is_withheld(match, turn) else (("played", verdict.played), ("better", verdict.better))
    ):
        if advice:
            notation = ", ".join(map(str, advice.plan))
            yield f"  {words(f'verdict.review.{key}', move=in_words(advice.deeds))} ({notation})"
            yield from (f"    {words.say(said)}" for said in (*advice.reasons, *advice.price))


def _seat(name: str, seat: SeatReview, words: Words) -> Iterator[str]:
    if seat.accuracy is None:
        yield words("verdict.review.no_choice", name=name)
        return
    yield words(
        "verdict.review.seat", name=name, accuracy=round(seat.accuracy), luck=f"{round(100 * seat.luck):+}"
    )
    yield "  " + " · ".join(
        f"{words(f'verdict.grade.{grade}')} {count}" for grade, count in seat.counts.items()
    )
    for key, turn in (("best", seat.best), ("worst", seat.worst)):
        if turn:
            yield f"  {words(f'verdict.review.{key}', when=_when(turn, words))}"
    for kind, turns in seat.habits:
        yield f"  {words('verdict.review.habit', name=kind_name(kind), count=len(turns), tip=kind_tip(kind))}"
