"""Opening a record, and getting what can be had from a damaged one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from game import bots
from game.core.errors import BadInput, IllegalAction
from game.core.problems import MOST_PROBLEMS, Problem, fault, quoted
from game.files.json_files import STRING, parse_json
from game.files.limits import LARGEST_RECORD, MOST_RECORD_VALUES
from game.files.text import decoded, read_bytes
from game.files.versions import NewerVersion
from game.play import records
from game.play.match import Match
from game.play.records import Record
from game.play.seating import all_named
from game.play.seats import Seat
from game.storage.atomic import previous_copy

# An atomic group, as in Python 3.11.2 a possessive one keeps the comma of an attempt that failed.
WHOLE_ACTIONS = re.compile(rf'"actions"\s*:\s*\[(?:\s*{STRING}(?>(?:\s*,\s*{STRING})*))?')


class Rescue(NamedTuple):
    origin: Literal["previous_copy", "moves_before_damage"]
    match: Match


def open_match(path: Path) -> Match:
    """The match at the end of a record, safe to play on. A bad file raises BadInput."""
    return _made_safe(replayed(records.read(path)))


def _made_safe(match: Match) -> Match:
    """In a game that goes on, the journal says that a shipped bot has taken an outside one's seat."""
    match.seats = all_named(match.seats)
    for number, seat in enumerate(with_shipped_bots(match.seats)):
        if seat != match.seats[number] and not match.is_over:
            match.hand_over(number, seat.bot)
    match.seats = with_shipped_bots(match.seats)
    return match


def with_shipped_bots(seats: Sequence[Seat]) -> list[Seat]:
    """A record may name any `module:Class` as a bot, and a file must never choose what code runs."""
    known = {None, *bots.LEVELS}
    return [seat if seat.bot in known else seat.model_copy(update={"bot": bots.STAND_IN}) for seat in seats]


def replayed(record: Record) -> Match:
    """The match at the end of a record. An error names the file and the line."""
    match, error = _replay_until_damage(record)
    if error:
        raise error
    return match


def rescues(path: Path) -> list[Rescue]:
    """What can be offered in place of a damaged record, the longest game first. Writes nothing."""
    found = []
    with suppress(BadInput):
        found.append(Rescue("previous_copy", open_match(previous_copy(path))))
    try:
        match, _ = _replay_until_damage(_read_until_damage(path))
    except NewerVersion:
        return []
    except BadInput:
        return found
    found.append(Rescue("moves_before_damage", _made_safe(match)))
    return sorted(found, key=lambda rescue: -len(rescue.match.steps))


def _read_until_damage(path: Path) -> Record:
    with suppress(BadInput):
        return records.read(path)
    text = decoded(read_bytes(path, LARGEST_RECORD))
    text = text[max(0, text.find("{")) :]  # a letter may come before it
    if actions := WHOLE_ACTIONS.search(text):
        text = text[: actions.end()] + "]}"
    return records.from_document(parse_json(text, str(path), MOST_RECORD_VALUES))


def _replay_until_damage(record: Record) -> tuple[Match, BadInput | None]:
    try:
        match = Match(record.setup, record.seats)
    except BadInput as error:
        placed = (Problem(each.phrase, *record.place(each.path), each.path) for each in error.problems)
        raise BadInput(*placed) from None
    for index, notation in enumerate(record.actions):
        try:
            match.play(match.state.parse(notation))
        except (BadInput, IllegalAction) as error:
            later = islice(_not_notation(match, record, index + 1), MOST_PROBLEMS)
            match.adopt(record)
            return match, BadInput(_bad_action(record, index, error), *later)
    match.adopt(record)
    match.resigned = list(record.resigned)
    return match, None


def _not_notation(match: Match, record: Record, start: int) -> Iterator[Problem]:
    """After a bad action nobody can say which are legal, but a later one may be no action at all."""
    for index, notation in enumerate(record.actions[start:], start):
        try:
            match.state.parse(notation)
        except BadInput as error:
            yield _bad_action(record, index, error)


def _bad_action(record: Record, index: int, error: BadInput | IllegalAction) -> Problem:
    cause = error.reason if isinstance(error, IllegalAction) else error.problems[0].phrase
    notation = quoted(record.actions[index])
    if notation in cause.values.values():
        said = fault("action.numbered", number=index + 1, cause=cause)
    else:
        said = fault("action.named", number=index + 1, notation=notation, cause=cause)
    return Problem(said, *record.place(("actions", index)))
