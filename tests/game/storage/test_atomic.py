import os
from pathlib import Path

import pytest

from game.storage.atomic import write_new


def test_a_new_file_has_its_name_only_once_it_is_on_the_disk(tmp_path, monkeypatch):
    path, seen = tmp_path / "mine.yaml", []
    monkeypatch.setattr(os, "fsync", lambda descriptor: seen.append(path.exists()))
    write_new(path, "whole")
    assert (seen, path.read_text()) == ([False], "whole")


@pytest.mark.parametrize("has_links", [True, False])
def test_a_new_file_overwrites_nothing_and_leaves_no_draft(tmp_path, monkeypatch, has_links):
    def refuse(path, target):
        raise PermissionError

    if not has_links:
        monkeypatch.setattr(Path, "hardlink_to", refuse)
    write_new(tmp_path / "mine.yaml", "first")
    with pytest.raises(FileExistsError):
        write_new(tmp_path / "mine.yaml", "second")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"mine.yaml": "first"}
