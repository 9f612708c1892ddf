from pathlib import Path

from game.check import check
from game.storage.progress import FORMAT, Progress

RELEASED = Path(__file__).parents[2] / "released" / "v1" / "progress.json"


def test_version_1_opens():
    file = FORMAT.read(RELEASED)
    assert file.offered and [(mark.done, mark.step) for mark in file.lessons.values()] == [
        (True, 0),
        (False, 3),
    ]
    assert next(check([RELEASED])).is_good


def test_two_running_copies_keep_each_others_progress():
    one, other = Progress(), Progress()
    one.note_done("a")
    other.note_step("b", 2)
    assert (Progress()["a"].done, Progress()["b"].step) == (True, 2)


def test_a_damaged_file_gives_way_to_its_previous_copy():
    progress = Progress()
    progress.note_done("a")
    progress.note_done("b")
    progress.path.write_text("{")
    assert (Progress()["a"].done, Progress()["b"].done) == (True, False)


def test_a_damaged_file_is_kept_however_often_progress_is_saved(home):
    home.mkdir()
    (home / "progress.json").write_text("{ a slip")
    for key in "abc":
        Progress().note_done(key)
    assert [path.read_text() for path in home.glob("progress-damaged-*.json")] == ["{ a slip"]


def test_a_newer_file_is_left_alone(home):
    home.mkdir()
    (home / "progress.json").write_text(newer := '{"format": "megawatt-progress", "version": 2}')
    progress = Progress()
    progress.note_done("a")
    assert progress["a"].done and progress.path.read_text() == newer


def test_a_home_that_cannot_be_written_gives_a_warning_and_the_course_goes_on(home):
    home.write_text("a file where the folder should be")
    progress = Progress()
    progress.note_done("a")
    assert progress["a"].done and "progress.json" in str(progress.take_warning())
