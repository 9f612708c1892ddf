"""Chapters of one game, tasks and choices."""

import shutil
from pathlib import Path
from random import Random

import pytest

from game.core.errors import BadInput
from game.core.words import Words
from game.lessons.course import Course
from game.lessons.lesson import read_lesson
from game.lessons.resuming import note_place, resumed
from game.lessons.vetting import vet
from game.lessons.walk import Walk
from game.storage.progress import Progress
from tests.game.lessons.shipped import GAMES

RELEASED = Path(__file__).parents[2] / "released" / "v1"
HEAD = "format: megawatt-lesson\nversion: 1\ngame: gizmos\ntitle: Mine\n"
WORDS = Words("en")


def take_the_last_answers(walk, until=None):
    while not walk.is_finished and walk.number != until:
        walk.go_on([str(action) for action in walk.wanted()[-1:]])
    return walk


@pytest.mark.parametrize("game", GAMES)
def test_each_chapter_goes_on_with_the_learners_own_game(game):
    moves, progress = [], Progress()
    for chapter in Course(game).lessons:
        walk = resumed(chapter, progress, WORDS)
        assert walk.moves == moves
        moves = take_the_last_answers(walk).moves
        note_place(chapter, progress, walk)
    assert list(walk.match.state.winners) == [1]
    assert moves != take_the_last_answers(Walk(chapter.lesson, WORDS)).moves


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(8))
def test_any_answers_lead_through_the_whole_first_course_to_a_win(game, seed):
    chance, moves = Random(seed), None
    for chapter in Course(game).lessons:
        walk = Walk(chapter.lesson, WORDS, before=moves)
        while not walk.is_finished:
            walk.go_on([str(chance.choice(walk.wanted() or [None]))])
        moves = walk.moves
    assert list(walk.match.state.winners) == [1]


def test_a_chapter_is_resumed_with_the_learners_own_moves():
    chapter, progress = Course("eletrika").lessons[2], Progress()
    walk = take_the_last_answers(resumed(chapter, progress, WORDS), until=3)
    note_place(chapter, progress, walk)
    later = resumed(chapter, Progress(), WORDS)
    assert (later.number, later.moves) == (3, walk.moves)


@pytest.mark.parametrize("moves", [["nonsense"], ["pick heat", "end"]])
def test_stored_moves_that_lead_nowhere_give_way_to_the_hands(moves):
    first, second = Course("gizmos").lessons[:2]
    Progress().note_done(first.key, moves)
    assert resumed(second, Progress(), WORDS).moves == Walk(second.lesson, WORDS).moves


def test_parts_of_the_table_stay_hidden_from_chapter_to_chapter_until_a_step_shows_them():
    first, second, *_, last = (chapter.lesson for chapter in Course("eletrika").lessons)
    assert "supply" in first.hidden_at(0) - first.hidden_at(1)
    assert "track" in second.hidden_at(1) - second.hidden_at(2)
    assert not last.hidden_at(0)


def test_a_released_lesson_earns_the_credit_for_the_chapters_that_cover_it(home):
    home.mkdir(exist_ok=True)
    shutil.copy(RELEASED / "progress.json", home)
    progress = Progress()
    old = {key for key, mark in progress.file.lessons.items() if mark.done}
    chapters = [chapter for game in GAMES for chapter in Course(game).lessons]
    for chapter in chapters:
        covered = {f"{chapter.lesson.script.game}/{name}" for name in chapter.lesson.script.covers}
        assert chapter.is_done(progress) == (covered <= old)
    progress.note_done("gizmos/lesson-3-chains")
    assert Course("gizmos").lessons[1].is_done(Progress())
    assert old <= Progress().file.lessons.keys()


@pytest.mark.parametrize("path", sorted(RELEASED.glob("lessons/*.yaml")), ids=lambda path: path.stem)
def test_a_lesson_as_first_released_still_runs(path):
    vet(lesson := read_lesson(path))
    assert take_the_last_answers(Walk(lesson, WORDS)).is_finished


def test_a_task_refuses_a_move_after_which_its_goal_is_out_of_reach():
    walk = Walk(Course("eletrika").lessons[4].lesson, WORDS)
    while walk.number < 3 or walk.scripted():
        walk.go_on()
    assert {str(action) for action in walk.wanted()} == {"build city 9,-1"}


def test_a_choice_is_played_out_and_can_be_made_again():
    walk = Walk(Course("gizmos").judgement[0].lesson, WORDS)
    walk.go_on(["build L1-33 heat"])
    walk.go_on()
    while action := walk.scripted():
        walk.play(action)
    assert not walk.outcome.best and walk.moves.count("pick electric") == 2
    walk.go_back()
    assert (walk.number, walk.moves, walk.outcome) == (0, [], None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("follows: mine.yaml\nsteps: [{say: Hello}]", "circle"),
        ("follows: lost.yaml\nsteps: [{say: Hello}]", "lost.yaml"),
        ("follows: mine.yaml\nseed: 4\nsteps: [{say: Hello}]", "goes on with its game"),
        ("hide: [dekcs]\nsteps: [{say: Hello}]", "decks"),
        ("steps: [{say: Hello, task: true}]", "needs do"),
        ("steps: [{say: Hello, do: [pick *, file *], outcomes: [{say: So}]}]", "each move needs one"),
        ("steps: [{say: Hello, do: pick *, then: end, outcomes: [{say: So, after: build L3-*}]}]", "L3-"),
        ("components: lost\nsteps: [{say: Hello}]", "lost"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, cause):
    (path := tmp_path / "mine.yaml").write_text(HEAD + text, encoding="utf-8")
    with pytest.raises(BadInput, match=cause):
        vet(read_lesson(path))


def test_the_free_pick_of_the_lesson_on_chains_fires_another_gizmo():
    walk = take_the_last_answers(Walk(Course("gizmos").lessons[1].lesson, WORDS))
    assert walk.moves[-4:] == ["use L1-18", "pick electric", "use L1-06", "end"]
