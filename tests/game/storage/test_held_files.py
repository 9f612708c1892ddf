"""A scanner or a backup program has a file open. On Windows, it can then be neither replaced nor moved."""

import sys
from pathlib import Path

import pytest

from game.storage import atomic, recovery
from game.storage.atomic import previous_copy, write_atomically


@pytest.fixture
def hold(monkeypatch):
    """Holds a file open for so many of the writer's pauses. Off Windows, its refusal is imitated."""
    held, pauses_left = {}, {}

    def replace(path, target, replace=Path.replace):
        if {path, target} & {*held}:
            raise PermissionError(13, "Access is denied")
        return replace(path, target)

    def sleep(_):
        for path in [*held]:
            pauses_left[path] -= 1
            if pauses_left[path] == 0:
                held.pop(path).close()

    def hold(path, pauses=1000):
        held[path], pauses_left[path] = path.open("rb"), pauses

    monkeypatch.setattr(atomic, "sleep", sleep)
    if sys.platform != "win32":
        monkeypatch.setattr(Path, "replace", replace)
    yield hold
    for file in held.values():
        file.close()


@pytest.fixture
def path(home):
    for text in ("one", "two"):
        write_atomically(home / "file.txt", text)
    return home / "file.txt"


def test_a_write_waits_for_a_file_that_is_held_for_a_moment(path, hold):
    hold(path, pauses=3)
    write_atomically(path, "three")
    assert path.read_text() == "three"


def test_a_write_gives_up_on_one_that_stays_held_and_harms_nothing(path, hold):
    hold(path)
    with pytest.raises(PermissionError):
        write_atomically(path, "three")
    assert path.read_text() == "two"


def test_a_previous_copy_that_is_held_stops_no_write(path, hold):
    hold(previous_copy(path))
    write_atomically(path, "three")
    assert (path.read_text(), previous_copy(path).read_text()) == ("three", "one")
    assert len([*path.parent.iterdir()]) == 2


def test_a_game_that_is_held_for_a_moment_is_resumed_as_one_game(library, samples, hold):
    first = library.start()
    first.save(recovery.open_match(next(samples.glob("*.json"))))
    first.close()
    hold(first.path, pauses=2)
    _, second = library.resume(first.id)
    second.close()
    assert (first.path.exists(), second.path.exists()) == (False, True)
