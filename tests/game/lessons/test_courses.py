"""What every shipped lesson and puzzle must be."""

import re

import pytest

from game.core.words import LANGUAGES, Words
from game.lessons.attempt import search
from game.lessons.course import Course
from game.lessons.script import matching
from game.lessons.vetting import first_attempt, vet, vet_trap
from game.lessons.walk import Walk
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
    for chapter in course.lessons + course.judgement + course.puzzles:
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
        for text in (re.sub(r"\{.*?\}", "@", words) for words in said.values()):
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


def walked(lesson):
    """After each move or step."""
    walk = Walk(lesson, Words("en"))
    while not walk.is_finished:
        yield walk
        walk.go_on()
    yield walk


@pytest.mark.parametrize("game", GAMES)
def test_the_first_course_is_one_game_from_an_empty_table_to_a_win(game):
    chapters = [chapter.lesson for chapter in Course(game).lessons]
    assert [each.follows and each.follows.script for each in chapters] == [
        None,
        *(each.script for each in chapters[:-1]),
    ]
    assert not {"seats", "tiles", "structures", "scores"} & chapters[0].script.position.keys()
    *_, last = walked(chapters[-1])
    assert list(last.match.state.winners) == [last.lesson.script.seat]


@pytest.mark.parametrize("game", GAMES)
def test_the_first_points_come_within_ten_steps(game):
    steps = {
        (chapter.key, walk.number)
        for chapter in Course(game).lessons
        for walk in walked(chapter.lesson)
        if not (walk.is_finished or walk.match.state.scores[walk.lesson.script.seat])
    }
    assert 0 < len(steps) <= 10


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_course_has_at_most_700_words(game, language):
    said = [
        each[language]
        for chapter in Course(game).lessons
        for each in sayings(chapter.lesson.script.model_dump())
    ]
    assert 300 < len(re.findall(r"\w[\w'-]*", re.sub(r"\{.*?\}", "", " ".join(said)))) <= 700


@pytest.mark.parametrize("game", GAMES)
def test_a_chapter_closes_with_a_task_of_several_answers_and_a_recap_in_pictures(game):
    for chapter in Course(game).lessons:
        script = chapter.lesson.script
        answers = [
            len(walk.wanted()) for walk in walked(chapter.lesson) if walk.number == len(script.steps) - 1
        ]
        assert script.steps[-1].task and max(answers) > 1, chapter.key
        assert script.recap and all("{" in line["en"] for line in script.recap), chapter.key


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_in_playing_well_has_a_choice_and_ends_in_a_position_of_its_own(game):
    course = Course(game)
    assert len(course.judgement) >= 5
    for *earlier, last in (chapter.lesson.script.steps for chapter in course.judgement):
        assert {outcome.best for step in earlier for outcome in step.outcomes} == {True, False}
        assert last.task and last.sets_a_board
    steps = [step for chapter in course.lessons + course.judgement for step in chapter.lesson.script.steps]
    assert sum(not step.do for step in steps) <= len(steps) / 4
