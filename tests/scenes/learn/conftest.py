from functools import cache

import pytest

from game.lessons.course import Course
from tests.scenes.learn.pupil import Pupil

shipped_course = cache(Course)


@pytest.fixture
def enrol(pictures, monkeypatch):
    """Opens a game's course from the title. Each course is read only once."""
    monkeypatch.setattr("scenes.learn.course.Course", shipped_course)
    pupils = []

    def enrol(game, **options):
        pupils.append(Pupil(pictures, **{"speed": 0} | options))
        pupils[-1].click(f"learn:{game}")
        return pupils[-1]

    yield enrol
    for pupil in pupils:
        pupil.app.quit()
