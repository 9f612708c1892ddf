import json
import re

import pytest

from game.core.errors import BadInput
from game.play import records
from game.storage.atomic import previous_copy
from game.storage.crashes import write_crash_log
from game.storage.recovery import open_match, rescues


@pytest.fixture
def text(samples):
    return (samples / "eletrika-mid-turn.json").read_text(encoding="utf-8")


@pytest.fixture
def file(tmp_path):
    def write(text):
        (path := tmp_path / "game.json").write_text(text, encoding="utf-8")
        return path

    return write


def on_line(number, new):
    return lambda text: "\n".join(new if n == number else old for n, old in enumerate(text.split("\n"), 1))


ELEVENTH_ACTION = 25


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda text: "", ": this file is empty"),
        (lambda text: "\0" * 999, ": this file holds only zeros"),
        (lambda text: text[:2000], ", line 13: this file is cut short"),
        (lambda text: "[]", r", line 1: found \[\], but expected keys"),
        (on_line(3, '"version": 3, "novelty": 1,'), ", line 3: .* a newer Megawatt"),
        (on_line(4, '"game": "chess",'), ", line 4: game: unknown game 'chess'"),
        (lambda text: text.replace('"white"', '"red"'), ", line 6: seats: found red, red"),
        (on_line(8, '"resigned": [2],'), ", line 8: resigned: .* seats from 0 to 1"),
        (on_line(8, '"resigned": [0, 1],'), ", line 8: resigned: .* not all"),
        (on_line(9, '"seed": "5",'), ", line 9: seed: found '5'"),
        (on_line(11, '"deal": {},'), ", line 11: deal.tiles: this is required"),
        (on_line(ELEVENTH_ACTION, '"build city 9,9",'), ", line 25: action 11, 'build city 9,9': "),
    ],
)
def test_a_bad_record_gets_one_line(file, text, harm, message):
    path = file(harm(text))
    with pytest.raises(BadInput, match=f"^{re.escape(str(path))}{message}"):
        open_match(path)


@pytest.mark.parametrize(
    "harm",
    [
        on_line(ELEVENTH_ACTION, '"build city 9,9",'),
        lambda text: on_line(ELEVENTH_ACTION, '"bui@')(text).partition("@")[0],
        lambda text: on_line(ELEVENTH_ACTION, "@")(text).partition("@")[0] + "\0" * 500,
    ],
)
def test_the_previous_copy_and_the_moves_before_the_damage_are_offered(file, text, harm):
    path, actions = file(harm(text)), json.loads(text)["actions"]
    previous_copy(path).write_text(text, encoding="utf-8")
    offered = [(rescue.origin, rescue.match.record().actions) for rescue in rescues(path)]
    assert offered == [("previous_copy", actions), ("moves_before_damage", actions[:10])]


def test_actions_may_be_in_any_letter_case(file, text):
    shouted = text.replace('"end"', '"END"').replace('"tile ', '"Tile ')
    assert open_match(file(shouted)).record().actions == json.loads(text)["actions"]


def test_an_outside_bot_in_a_record_is_replaced_by_one_of_ours(file, text):
    path = file(text.replace('"easy"', '"somewhere:Bot"'))
    assert records.read(path).seats[1].bot == "somewhere:Bot"
    assert [seat.bot for seat in open_match(path).seats] == [None, "easy"]


def test_a_crash_is_logged_unless_the_disk_is_full(fill_disk):
    assert "KeyError: 'lost'" in write_crash_log(KeyError("lost")).read_text()
    fill_disk()
    assert write_crash_log(KeyError("lost")) is None
