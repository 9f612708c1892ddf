from pathlib import Path

import pytest

from game.lessons import course
from tests.scenes.learn.pupil import Pupil

RELEASED = Path(__file__).parents[2] / "released" / "v1" / "lessons"


@pytest.fixture
def own_lessons(monkeypatch):
    """Lessons of the first release, in the place of a user's own."""
    monkeypatch.setattr(course, "lessons_folder", lambda: RELEASED)


@pytest.fixture
def enrol(pictures):
    """Opens a game's course from the title."""
    pupils = []

    def enrol(game, **options):
        pupils.append(Pupil(pictures, **{"speed": 0} | options))
        pupils[-1].app.step([], 5)  # for the boxes to be laid out
        pupils[-1].click(f"learn:{game}")
        return pupils[-1]

    yield enrol
    for pupil in pupils:
        pupil.app.quit()
