"""Head starts, and the rematch that keeps them."""

import shutil
from dataclasses import replace

import pygame as pg
import pytest

from gallery.driver import seated
from game import catalog
from game.play import records
from game.play.match import Match
from game.play.messages import HandOver, Resign
from game.storage.recovery import open_match
from scenes.play.results import ResultsSheet


def clicks(driver, *keys):
    for key in keys:
        driver.click(key)
        driver.wait(0.7)


def to_the_rematch(driver):
    driver.play.send(Resign(driver.match.people[0]))
    driver.wait(3)
    driver.key(pg.K_RETURN)
    driver.wait(0.7)
    return driver.match


def table(match):
    return [(seat.name, seat.bot, score) for seat, score in zip(match.seats, match.state.scores, strict=True)]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_head_start_stays_with_its_player_and_is_remembered(start, game):
    you = start()
    clicks(you, game, "player:1:None", "first:1", *["head_start:0:more"] * 3, "head_start:0:less", "start")
    assert table(you.match) == [("Player 2", None, 0), ("Player 1", None, 2)]
    last = to_the_rematch(you)
    you.key(pg.K_RETURN)
    assert table(you.match) == [("Player 1", None, 2), ("Player 2", None, 0)]
    assert you.match.id != last.id and you.match.setup.deal != last.setup.deal
    later = start()
    clicks(later, game, "start")
    assert table(later.match) == table(last)


def test_a_head_start_leaves_with_its_seat(start):
    you = start()
    clicks(you, "gizmos", "add", "head_start:1:more", "head_start:2:more", "head_start:2:more", "remove:1")
    clicks(you, "first:0", "start")
    assert you.match.state.scores == (0, 2)


def test_the_same_deal_is_played_on_the_same_box_from_the_next_seat(start, tmp_path):
    you = start()
    clicks(
        you,
        "eletrika",
        "player:1:None",
        "first:0",
        "rule:short_game",
        "landscape:next",
        "components:next",
        "start",
    )
    (path := tmp_path / "game.json").write_text(records.to_json(you.match.record()), encoding="utf-8")
    last = to_the_rematch(you.resume(open_match(path)))
    assert (you.widget("landscape").words, you.widget("components").words) == ("River Delta", "Great Lakes")
    clicks(you, "deal:same", "start")
    assert [seat.name for seat in you.match.seats] == ["Player 2", "Player 1"]
    assert [each.what for each in you.match.journal] == ["known_deal"] * 2
    assert records.to_json(
        replace(you.match.record(), id="", seats=last.seats, journal=())
    ) == records.to_json(replace(Match(last.setup, last.seats).record(), id=""))


def test_another_box_cannot_have_the_same_deal(start):
    ana = start().sit("gizmos")
    last = to_the_rematch(ana)
    clicks(ana, "deal:same", "components:next")
    assert (ana.widget("deal:new").chosen, bool(ana.widget("deal:same").why_not)) == (True, True)
    clicks(ana, "start")
    assert ana.match.setup.seed != last.setup.seed


def test_a_box_and_a_board_that_only_the_record_has_are_offered_again(start):
    box = catalog.shipped_components("gizmos").model_copy(update={"row": 5})
    setup = catalog.prepare("gizmos", components=box, position={"seats": [{"tokens": 3}]})
    ana = start().resume(Match(setup, seated([None, None])))
    to_the_rematch(ana)
    ana.look()
    assert ana.widget("components:about").words == "Spheres in the energy row: 5 instead of 6"
    clicks(ana, "components:next", "components:previous", "start")
    assert (ana.match.setup.components, ana.match.state.scores) == (box, (3, 0))


def test_the_rematch_is_against_the_level_that_the_seat_was_handed_back_to(start):
    you = start()
    clicks(you, "gizmos", "player:1:hard", "first:0", "start")
    you.play.send(HandOver(1, None))
    clicks(you, "yes")  # it will not be rated
    you.play.send(HandOver(1, "medium"))
    to_the_rematch(you)
    assert (you.widget("player:1:medium").chosen, you.widget("name:1").placeholder) == (True, "Caju (medium)")
    clicks(you, "back")
    assert isinstance(you.scene, ResultsSheet)
    clicks(you, "again", "player:1:hard", "start")
    assert table(you.match) == [("Rajada (hard)", "hard", 0), ("You", None, 0)]
    assert you.match.counts


def test_each_landscape_has_its_picture_and_so_has_a_dropped_map(start, tmp_path):
    def picture():
        you.send(pg.WINDOWLEAVE)
        you.wait(0.7)
        rect, zoom = you.widget("landscape:picture").rect, you.app.canvas.zoom
        return pg.image.tobytes(you.look().subsurface([side * zoom for side in rect]), "RGB")

    you, shipped = start(), catalog.landscapes("eletrika")
    clicks(you, "eletrika")
    bare = picture()
    clicks(you, "landscape:next")
    first = picture()
    clicks(you, "back")
    you.send(pg.DROPFILE, file=str(shutil.copy(shipped[0], tmp_path / "mine.tmx")))
    assert (you.widget("landscape").words, picture() == first, first == bare) == ("mine.tmx", True, False)
