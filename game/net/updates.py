"""A client's updates as messages, and back. Reading trusts nothing, and raises ValueError."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from game import plain
from game.core.box import Box
from game.core.errors import require
from game.core.problems import fault
from game.core.view import View
from game.core.words import LANGUAGES, Phrase, Words, entries
from game.net import answers
from game.net.answers import Change, Saying, Standing, Sync
from game.net.values import Data, Player
from game.play.messages import Departure, Note, SeenStep, Update
from game.play.result import GameResult
from game.play.seating import tidied

# Writing.


def sync_of(update: Update, box: Box, number: int, *, wants_legal: bool) -> Sync:
    return Sync(
        **_standing(update, wants_legal, is_brief=False),
        number=number,
        components=box.components.model_dump(mode="json", by_alias=True),
        rules=dict(box.rules),
        steps=tuple(map(_step, update.history or ())),
    )


def change_of(update: Update, *, wants_legal: bool) -> Change:
    """Nothing but a step adds to the history, so a guest needs only its new length."""
    return Change(
        **_standing(update, wants_legal, is_brief=True),
        step=_step(update.step) if update.step else None,
        kept=None if update.history is None else len(update.history),
    )


def _standing(update: Update, wants_legal: bool, *, is_brief: bool) -> Data:
    can_act = update.view.current_player in update.own and not update.result
    return {
        "revision": update.revision,
        "seats": tuple(map(Player.of, update.seats)),
        "own": update.own,
        "view": plain.view_to_data(update.view, is_brief=is_brief),
        "legal": tuple(map(str, update.view.shortlist() if can_act else ())) if wants_legal else None,
        "notes": [answers.Note(at=at, seat=seat, words=_saying(words)) for at, seat, words in update.notes],
        "departures": [
            answers.Departure(at=at, seat=seat, was=Player.of(was)) for at, seat, was in update.departures
        ],
        "practice": update.practice,
        "resigned": update.resigned,
        "result": update.result and _result(update.result),
        "can_undo": update.can_undo,
        "take_back_seat": update.take_back_seat,
        "consents": update.consents,
    }


def _step(step: SeenStep) -> answers.Step:
    events = tuple(map(plain.event_to_data, step.events))
    return answers.Step(seat=step.seat, round=step.round, action=str(step.action), events=events)


def _result(result: GameResult) -> answers.Result:
    parts: Data = {"places": tuple(result.places.items()), "verdict": _saying(result.verdict)}
    return answers.Result(**result._asdict() | parts)


def _saying(phrase: Phrase) -> Saying:
    values: Data = {name: _saying(v) if isinstance(v, Phrase) else v for name, v in phrase.values.items()}
    return Saying(key=phrase.key, values=values, text=str(phrase))


# Reading.


def read_sync(sync: Sync, *, allows_hints: bool) -> Update:
    view = plain.view_from_data(sync.view)
    return _update(sync, view, None, tuple(_seen(step, view) for step in sync.steps), allows_hints)


def read_change(change: Change, last: Update, steps: Sequence[SeenStep]) -> Update:
    view = plain.view_from_data(change.view, last.view)
    is_vote = change.step is None and change.kept is None
    checks = [
        (change.revision == last.revision + (not is_vote), "it is not the next"),
        (change.step is None or change.kept is None, "it goes both on and back"),
        ((change.kept or 0) <= len(steps), "it keeps steps that were never made"),
        (view.players == last.view.players, "its seats have changed in number"),
        (last.result is None, "the game is over"),
    ]
    require("update", checks)
    history = None if change.kept is None else tuple(steps[: change.kept])
    step = _seen(change.step, view) if change.step else None
    return _update(change, view, step, history, last.allows_hints)


def _update(
    sent: Standing, view: View[Any], step: SeenStep | None, history: tuple[SeenStep, ...] | None, hints: bool
) -> Update:
    require("update", _agrees_with_its_view(sent, view))
    return Update(
        revision=sent.revision,
        seats=tuple(each.seat for each in sent.seats),
        own=sent.own,
        view=view,
        step=step,
        history=history,
        notes=tuple(Note(each.at, each.seat, _phrase(each.words, view.game)) for each in sent.notes),
        departures=tuple(Departure(each.at, each.seat, each.was.seat) for each in sent.departures),
        practice=sent.practice,
        resigned=sent.resigned,
        result=_game_result(sent.result, view) if sent.result else None,
        can_undo=sent.can_undo,
        take_back_seat=sent.take_back_seat,
        consents=sent.consents,
        allows_hints=hints,
    )


def _agrees_with_its_view(sent: Standing, view: View[Any]) -> Iterator[tuple[bool, str]]:
    named = [*sent.own, *sent.resigned, *sent.consents, sent.take_back_seat or 0]
    named += [each.seat for each in sent.notes] + [each.seat for each in sent.departures]
    yield len({each.colour for each in sent.seats}) == len(sent.seats) == view.players, "its seats are wrong"
    yield max(named) < view.players, "it names a seat that is not there"
    yield view.current_player not in sent.own or view.seat == view.current_player, "it has another's view"
    yield sent.result is not None or not view.is_over, "it has no result"


def _seen(step: answers.Step, view: View[Any]) -> SeenStep:
    events = tuple(plain.event_from_data(view.game, each) for each in step.events)
    seats = [step.seat, *(event.seat for event in events)]
    require("step", [(all(0 <= seat < view.players for seat in seats), "it names a seat that is not there")])
    return SeenStep(step.seat, step.round, view.parse(step.action), events)


def _game_result(sent: answers.Result, view: View[Any]) -> GameResult:
    seats = list(range(view.players))
    parts = {f"{view.game}.part.{key}" for each in sent.score_parts for key in each}
    by_seat = sent.score_parts, *sent.scores_by_round
    checks = [
        (sorted(seat for seat, _ in sent.places) == seats, "its places are not one for each seat"),
        (all(place in seats for _, place in sent.places), "it has a place too many"),
        (bool(sent.winners) and {*sent.winners} <= {*seats}, "its winners have no seats"),
        (all(len(each) == len(seats) for each in by_seat), "its scores are not one for each seat"),
        (parts <= entries("en", view.game).keys(), "it has an unknown part"),
    ]
    require("result", checks)
    verdict = _phrase(sent.verdict, view.game)
    return GameResult(
        dict(sent.places), sent.winners, verdict, sent.score_parts, sent.scores_by_round, sent.counts
    )


def _phrase(saying: Saying, game: str) -> Phrase:
    """A key's first part names a file, so few are followed. What we cannot say stays the host's text."""
    if saying.key.partition(".")[0] in ("match", "rivals", game):
        values = {
            name: _phrase(value, game) if isinstance(value, Saying) else _plain(value)
            for name, value in saying.values.items()
        }
        phrase = Phrase(saying.key, **values)
        with suppress(KeyError, ValueError, TypeError):
            for language in LANGUAGES:
                Words(language).say(phrase)
            return phrase
    return fault("verbatim", text=tidied(saying.text))


def _plain(value: int | str) -> int | str:
    return tidied(value) if isinstance(value, str) else value
