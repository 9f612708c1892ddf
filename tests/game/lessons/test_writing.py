"""A teacher's own files, good and bad."""

import re
from pathlib import Path

import pytest

from game.check import check
from game.core.words import Words
from game.lessons.course import Course
from game.lessons.lesson import read_lesson
from game.lessons.script import matching, spoken
from game.lessons.walk import Walk

GUIDE = (Path(__file__).parents[3] / "docs" / "lessons.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)[1]
PUZZLE = """
format: megawatt-lesson
version: 1
game: gizmos
title: Two spheres
position: {row: [heat, atomic, battery, battery, battery, battery], seats: [{gizmos: []}]}
puzzle:
  difficulty: 1
  say: Draw a sphere blind.
  goal: SphereDrawn
  idea: Your starting gizmo fires when you file.
  solution: ["file *", "use *"]
  solved: Yes indeed.
  obvious: pick heat
  trap: That is not blind.
"""


@pytest.fixture
def write(home):
    def write(text, name="mine.yaml"):
        (home / "lessons").mkdir(parents=True, exist_ok=True)
        (home / "lessons" / name).write_text(text, encoding="utf-8")
        return home / "lessons" / name

    return write


@pytest.mark.parametrize(("text", "summary"), [(EXAMPLE, "'Lights on', 3 steps"), (PUZZLE, "in 2 moves")])
def test_check_passes_a_good_file(write, text, summary):
    [verdict] = check([write(text)])
    assert verdict.is_good and verdict.line.endswith(summary), verdict.line


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (EXAMPLE, "do: build pole 4,0", "do: build pole 3,0", r"line 13: .*already has a structure"),
        (EXAMPLE, "do: build pole 4,0", "do: build pole *", r"steps.2.rival: no legal move of the rival"),
        (EXAMPLE, "do: build pole 4,0", "do: bild pole 4,0", r"no legal move fits 'bild pole 4,0'"),
        (EXAMPLE, "    do: build pole 4,0\n", "", r"the learner's turn cannot end here"),
        (EXAMPLE, "point: cell:4,0", "point: suply", r"line 17: .*did you mean 'supply'"),
        (EXAMPLE, "point: cell:4,0", "point: cell:9,9", r"unknown place 'cell:9,9'"),
        (EXAMPLE, "otherwise:", "until: Scored\n    otherwise:", r"cannot be done after build pole 4,0"),
        (EXAMPLE, "otherwise:", "until: Scorred\n    otherwise:", r"did you mean 'Scored'"),
        (EXAMPLE, "otherwise:", "otherwize:", r"did you mean 'otherwise'"),
        (EXAMPLE, "otherwise:", "map: lost.tmx\n    otherwise:", r"line 14: steps.1.map: .*lost.tmx"),
        (EXAMPLE, "T17", "T99", r"line 8: position.tiles.5,0: there is no tile 'T99'"),
        (EXAMPLE, "T17", "T17 9", r"line 8: position.tiles.5,0.rotation: found 9"),
        (EXAMPLE, "steps:", "rules: {pawn: 3}\nsteps:", r"line 9: rules.pawn: unknown rule 'pawn'"),
        (EXAMPLE, "steps:", "seat: 2\nsteps:", r"line 9: seat: there is no seat 2"),
        (EXAMPLE, "game: eletrika", "game: electrika", r"line 3: game: unknown game"),
        (EXAMPLE, "pt-BR:", "fr:", r"title.fr"),
        (EXAMPLE, "version: 1", "version: 2", r"a newer Megawatt"),
        (EXAMPLE, "format: megawatt-lesson", "", r"expected 'megawatt-lesson'"),
        (PUZZLE, '"use *"', "end", r"solution: these moves do not reach the goal"),
        (PUZZLE, "obvious: pick heat", "obvious: pick electric", r"no legal move fits 'pick electric'"),
        (PUZZLE, "obvious: pick heat", "obvious: file *", r"can still be solved after this, by file"),
    ],
    ids=lambda value: value[:24].strip(),
)
def test_check_names_the_mistake(write, text, old, new, message):
    [verdict] = check([write(text.replace(old, new))])
    assert not verdict.is_good and re.search(message, verdict.line), verdict.line


def test_a_broken_file_is_listed_and_the_rest_join_their_own_course(write):
    write(EXAMPLE, "good.yaml")
    write(PUZZLE, "other game.yaml")
    write("steps: [", "bad.yaml")
    course = Course("eletrika")
    assert [chapter.key for chapter in course.lessons + course.puzzles if "own" in chapter.key] == [
        "eletrika/own/good"
    ]
    assert [(each.path.name, "not valid YAML" in str(*each.problems)) for each in course.flawed] == [
        ("bad.yaml", True)
    ]


def test_one_language_is_enough_and_pasted_spaces_are_made_plain(write):
    script = read_lesson(write(EXAMPLE.replace("a line.", "a\xa0line."))).script
    assert [spoken(said, "pt-BR") for said in (script.title, script.about)] == ["Luz acesa", "Finish a line."]


def test_a_last_star_may_stand_for_nothing():
    assert matching(["build L1-01", "build L1-01 heat", "build L1-010"], ["Build  L1-01 *"]) == [
        "build L1-01",
        "build L1-01 heat",
    ]


def test_going_back_takes_back_the_rivals_moves_and_then_the_learners(write):
    walk = Walk(read_lesson(write(EXAMPLE)), Words("en"))
    walk.skip_to(2)
    walk.read_on()
    assert walk.is_finished and len(walk.match.steps) == 4
    trail = []
    while walk.can_go_back:
        walk.go_back()
        trail.append((walk.number, len(walk.match.steps)))
    assert trail == [(2, 1), (1, 0), (0, 0)]
