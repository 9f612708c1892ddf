"""A rated puzzle as a lesson, with words made from its theme and its goal."""

from pathlib import Path

from game import catalog
from game.coach.advice import deeds, in_words
from game.core.words import LANGUAGES, Phrase, Words
from game.files.documents import Document
from game.files.versions import heading
from game.lessons import script
from game.lessons.lesson import Lesson, lesson_from
from game.puzzles.bank import RatedPuzzle

A_BOLT, FIRST_BOLT = 400, 700  # of rating


def theme_of(game: str, puzzle: RatedPuzzle) -> Phrase:
    return Phrase(f"{game}_solo.theme.{puzzle.theme}.name")


def task_of(game: str, puzzle: RatedPuzzle) -> Phrase:
    return Phrase(f"{game}_solo.aim.{puzzle.aim}.task", count=puzzle.goal)


def answer_of(game: str, puzzle: RatedPuzzle) -> Phrase:
    start = catalog.start(puzzle.setup(game))
    plan = tuple(map(start.parse, puzzle.solution))
    return in_words(deeds(start.view(start.current_player), plan)[:2])


def as_lesson(game: str, puzzle: RatedPuzzle) -> Lesson:
    event = catalog.find(game).puzzling.aims[puzzle.aim].event
    theme = f"{game}_solo.theme.{puzzle.theme}"
    fields = {
        **heading(script.FORMAT, script.MIGRATIONS),
        "game": game,
        "title": _said(theme_of(game, puzzle)),
        "players": puzzle.players,
        "seat": puzzle.position.get("current_player", 0),
        "position": puzzle.position,
        "puzzle": {
            "difficulty": min(script.HARDEST, 1 + max(0, puzzle.rating - FIRST_BOLT) // A_BOLT),
            "say": _said(task_of(game, puzzle)),
            "goal": {"events": {event.__name__: puzzle.goal}} if event else {"gain": puzzle.goal},
            "idea": _said(Phrase(f"{theme}.idea")),
            "solution": puzzle.solution,
            "solved": _said(Phrase(f"{theme}.moral")),
            "obvious": [puzzle.tempting],
            "trap": _said(Phrase("solo.puzzle.tempting")),
        },
    }
    return lesson_from(Document(fields), Path())


def _said(phrase: Phrase) -> dict[str, str]:
    return {language: Words(language).say(phrase) for language in LANGUAGES}
