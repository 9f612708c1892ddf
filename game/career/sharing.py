"""From a deal or a puzzle to its code, and back."""

from dataclasses import replace
from pathlib import Path
from typing import Any
from zlib import crc32

from game import catalog
from game.bots import LEVELS, STAND_IN
from game.career.codes import Code, refusal
from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS
from game.core.chance import SEEDS
from game.core.errors import BadInput
from game.core.setup import Setup
from game.core.words import Words
from game.editing import boxes
from game.files.documents import Document
from game.files.shapes import folded
from game.files.versions import heading
from game.lessons import script
from game.lessons.course import Chapter, Course
from game.lessons.lesson import Lesson, lesson_from
from game.lessons.vetting import vet
from game.play import records, seating
from game.play.match import Match
from game.play.seats import COLOURS, Seat
from game.puzzles import bank
from game.puzzles.bank import RatedPuzzle

PLAYERS = "", None, *LEVELS  # a seat is one hexadecimal digit, which is never 0


def deal_code(setup: Setup, players: list[str | None]) -> Code:
    """`players` are a level or None for each seat. No names go with it."""
    is_usual_seed = 0 <= setup.seed < SEEDS
    is_usual_box = setup.components == catalog.shipped_components(setup.game)
    seeded = catalog.prepare(
        setup.game, setup.players, setup.seed, rules=setup.rules, components=setup.components
    )
    details = {
        "seed": None if is_usual_seed else setup.seed,
        "rules": setup.rules,
        "deal": None if setup.deal == seeded.deal else setup.deal,
        "position": setup.position,
        "head_start": setup.head_start,
        "components": None if is_usual_box else setup.components.model_dump(mode="json", by_alias=True),
    }
    seats = sum(
        PLAYERS.index(each if each in PLAYERS else STAND_IN) << 4 * n for n, each in enumerate(players)
    )
    number = seats * SEEDS + setup.seed * is_usual_seed
    return Code("deal", setup.game, number, {name: value for name, value in details.items() if value})


def match_of(code: Code, name: str, words: Words) -> Match:
    """The first person has that name. The details are checked as a record's are."""
    digits, seed = divmod(code.number, SEEDS)
    kinds = [int(digit, 16) for digit in f"{digits:x}"][::-1]
    if max(kinds) >= len(PLAYERS):
        raise refusal("newer")
    if not (
        all(kinds) and FEWEST_PLAYERS <= len(kinds) <= MOST_PLAYERS and isinstance(code.details or {}, dict)
    ):
        raise refusal("wrong")
    players = [PLAYERS[kind] for kind in kinds]
    first = players.index(None) if None in players else 0
    seats = [
        Seat(
            name=name * (n == first),
            colour=COLOURS[(n - first) % len(players)],
            bot=None if n == first else bot,
        )
        for n, bot in enumerate(players)
    ]
    fields: dict[str, Any] = {
        "seed": seed,
        "components": catalog.shipped_components(code.game).model_dump(mode="json", by_alias=True),
        **(code.details or {}),
        **heading(records.FORMAT, records.MIGRATIONS),
        "id": "code",
        "game": code.game,
        "seats": [seat.model_dump() for seat in seats],
        "actions": [],
    }
    try:
        setup = records.from_document(Document(fields)).setup
        deal = setup.deal or catalog.find(code.game).shuffle(setup, None)
        return Match(replace(setup, deal=deal), seating.seated(seats, 0, words))
    except BadInput:
        raise refusal("unplayable") from None


def chapter_code(chapter: Chapter) -> Code:
    """A puzzle of the course goes by its name, and one of the user's own in full."""
    written = chapter.lesson.script
    if any(each.key == chapter.key and "/own/" not in each.key for each in Course(written.game).puzzles):
        return Code("course", written.game, crc32(chapter.key.encode()))
    setup = chapter.lesson.setups[0]
    box = boxes.of_components(written.game, setup.components) or None
    whole = written.model_copy(update={"map": None, "position": setup.position, "components": box})
    return Code("written", written.game, 0, whole.model_dump(mode="json", exclude_defaults=True))


def rated_puzzle_of(code: Code) -> RatedPuzzle:
    if (puzzle := bank.find(code.game, code.number)) is None:
        raise refusal("newer")
    return puzzle


def chapter_of(code: Code) -> Chapter:
    if code.kind == "written":
        return Chapter(f"{code.game}/pasted", _written(code))
    for chapter in Course(code.game).puzzles:
        if crc32(chapter.key.encode()) == code.number:
            return chapter
    raise refusal("newer")


def _written(code: Code) -> Lesson:
    """The puzzle that a code holds in full, which may name no file."""
    fields = (
        {folded(str(key)): value for key, value in code.details.items()}
        if isinstance(code.details, dict)
        else {}
    )
    if "puzzle" not in fields or not script.stands_alone(fields):
        raise refusal("wrong")
    try:
        vet(lesson := lesson_from(Document(fields | heading(script.FORMAT, script.MIGRATIONS)), Path()))
    except BadInput:
        raise refusal("unplayable") from None
    return lesson
