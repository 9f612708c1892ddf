"""What every shipped lesson and puzzle must be."""

import re

import pytest

from game.core.words import LANGUAGES
from game.lessons.attempt import search
from game.lessons.course import Course
from game.lessons.script import matching
from game.lessons.vetting import first_attempt, vet, vet_trap
from tests.game.lessons.shipped import FILES, GAMES, PUZZLES, each, read

LONGEST_SAYING = 150


def sayings(data):
    if isinstance(data, dict) and data.keys() & LANGUAGES:
        yield data
    elif isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            yield from sayings(value)


@pytest.mark.parametrize("game", GAMES)
def test_a_course_has_nothing_broken_and_its_puzzles_get_harder(game):
    course = Course(game)
    assert course.flawed == []
    for chapter in course.lessons + course.puzzles:
        vet(chapter.lesson)
    levels = [chapter.lesson.script.puzzle.difficulty for chapter in course.puzzles]
    assert levels == sorted(levels)


@each(FILES)
def test_both_languages_say_the_same_numbers_in_at_most_two_short_sentences(path):
    found = list(sayings(read(path).script.model_dump()))
    assert len(found) > 2
    for said in found:
        assert said.keys() == LANGUAGES.keys()
        english, portuguese = (sorted(re.findall(r"\d+|\{.*?\}", text)) for text in said.values())
        assert english == portuguese, said
        for text in said.values():
            assert len(re.findall(r"[.!?]+(?:\s|$)", text)) <= 2 and len(text) <= LONGEST_SAYING, text


@each(PUZZLES)
def test_the_solver_solves_a_puzzle_but_not_after_its_obvious_move(path):
    lesson = read(path)
    start = first_attempt(lesson, lesson.script.puzzle)
    assert not start.is_solved
    assert any(position.is_solved for position in search(start))
    vet_trap(lesson, lesson.script.puzzle)


@each(PUZZLES)
def test_taking_the_most_points_at_once_is_the_obvious_move_or_fails_too(path):
    puzzle = read(path).script.puzzle
    start = first_attempt(read(path), puzzle).answered()
    gains = {action: start.after(action).gained for action in start.state.legal_actions()}
    for greedy in (action for action, gain in gains.items() if 0 < gain == max(gains.values())):
        is_named = matching([greedy], puzzle.obvious[:1])
        assert is_named or not any(position.is_solved for position in search(start.after(greedy)))


@each([path for path in FILES if path.parent.name == "gizmos"])
def test_an_energy_is_called_by_its_name_and_not_by_its_colour(path):
    colours = re.compile(
        r"\b(red|yellow|blue|black|vermelh.s?|amarel.s?|azul|azuis|pret.s?)\b", re.IGNORECASE
    )
    for said in sayings(read(path).script.model_dump()):
        assert not colours.search(" ".join(said.values())), said
