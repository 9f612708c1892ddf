import pygame as pg
import pytest

from game import catalog
from scenes.menu.setup import SetupScene
from scenes.menu.title import TitleScene


@pytest.fixture
def setup(start):
    driver = start()
    driver.click("eletrika")
    return driver


def test_set_up_decides_the_seats_the_first_player_and_the_house_rules(setup):
    for key in (
        "add",
        "add",
        "remove:1",
        "player:2:None",
        "colour:0:green",
        "first:2",
        "rule:short_game",
        "start",
    ):
        setup.click(key)
    assert [(seat.name, seat.colour, seat.bot) for seat in setup.match.seats] == [
        ("Player 3", "red", None),
        ("Player 1", "green", None),
        ("Dengo (easy)", "black", "easy"),
    ]
    assert setup.model.rules.short_game


def test_a_name_is_typed_with_accents_and_its_keys_are_not_shortcuts(setup):
    setup.click("name:0")
    setup.type("Joãoo q")
    setup.key(pg.K_BACKSPACE, pg.K_BACKSPACE, pg.K_BACKSPACE, pg.K_RETURN)
    assert isinstance(setup.scene, SetupScene)
    setup.click("first:0")
    setup.click("start")
    assert setup.match.seats[0].name == "João"


def test_a_name_is_given_with_the_mouse_alone(setup):
    for key in ("keys:0", "key:z", "key:é", "done", "first:0", "start"):
        setup.click(key)
    assert setup.match.seats[0].name == "Zé"


def test_only_the_left_button_pressed_and_released_on_one_target_is_a_click(start):
    driver = start()
    for button in (pg.BUTTON_RIGHT, pg.BUTTON_MIDDLE, pg.BUTTON_WHEELUP, pg.BUTTON_WHEELDOWN):
        driver.click("eletrika", button)
    driver.drag((5, 5), "eletrika")
    driver.drag("settings", "eletrika")
    driver.drag("eletrika", (5, 5))
    assert isinstance(driver.scene, TitleScene)


def test_the_menus_work_by_keyboard(start):
    driver = start()
    driver.tab_to("eletrika")
    driver.key(pg.K_RETURN, *[pg.K_TAB] * 4, pg.K_RIGHT, pg.K_SPACE)
    assert [seat.colour for seat in driver.scene.players.seats] == ["white", "red"]
    driver.key(pg.K_ESCAPE)
    assert isinstance(driver.scene, TitleScene)


def test_settings_take_effect_at_once(start):
    driver = start()
    for key in ("settings", "language:pt-BR", "text_scale:1.5"):
        driver.click(key)
    assert (driver.scene.title, driver.app.canvas.text_scale) == ("Ajustes", 1.5)


@pytest.mark.parametrize("size", [(1024, 640), (1024, 768), (2560, 1080), (1, 1)])
def test_controls_stay_in_the_window_and_apart_at_any_size(start, size):
    driver = start(size=size).sit("eletrika", [None] * 4)
    driver.look()
    rects = [widget.rect for widget in driver.scene.widgets() if widget.press]
    assert all(driver.app.canvas.rect.contains(rect) for rect in rects)
    assert [rect for rect in rects if len(rect.inflate(-1, -1).collidelistall(rects)) > 1] == []


def test_a_starting_landscape_is_offered_and_remembered(setup, start):
    setup.click("landscape:next")
    setup.look()
    setup.click("start")
    again = start()
    again.click("eletrika")
    again.click("start")
    assert len(setup.model.view.tiles) > 5
    assert dict(again.model.view.tiles) == dict(setup.model.view.tiles)


def test_a_map_in_the_players_folder_is_offered(start, home):
    (folder := home / "maps" / "valley").mkdir(parents=True)
    (folder / "notes.txt").write_text("not a map")
    (folder / "Mine.TMX").write_bytes(catalog.landscapes("eletrika")[0].read_bytes())
    driver = start()
    driver.click("eletrika")
    driver.click("landscape:previous")
    assert driver.widget("landscape").words == "Mine.TMX"
    driver.click("start")
    assert len(driver.model.view.tiles) > 5


def test_a_dropped_map_is_played_and_a_broken_one_says_why(start, tmp_path):
    driver, path = start(), tmp_path / "mine.tmx"
    text = catalog.landscapes("eletrika")[0].read_text(encoding="utf-8")
    path.write_text(text.replace('"hexagonal"', '"orthogonal"'), encoding="utf-8")
    driver.send(pg.DROPFILE, file=str(path))
    assert "orthogonal" in str(driver.scene.problems[0])
    path.write_text(text, encoding="utf-8")
    driver.send(pg.DROPFILE, file=str(path))
    driver.click("start")
    assert len(driver.model.view.tiles) > 5


def test_a_dropped_map_may_be_for_two_players_only(start, tmp_path):
    driver, path = start(), tmp_path / "mine.tmx"
    text = catalog.landscapes("eletrika")[0].read_text(encoding="utf-8")
    scores = '<properties><property name="scores" value="4, 0"/></properties>'
    path.write_text(text.replace("<tileset", scores + "<tileset", 1), encoding="utf-8")
    driver.send(pg.DROPFILE, file=str(path))
    driver.click("start")
    assert driver.match.state.scores == (4, 0)


def test_sideways_arrows_keep_to_their_row(start):
    driver = start()
    driver.key(pg.K_TAB, pg.K_TAB)
    assert driver.scene.controls.focus == "learn:eletrika"
    driver.key(*[pg.K_RIGHT] * 5)
    assert driver.scene.controls.focus == "gizmos"


def test_end_keeps_a_name_for_editing_and_its_limit_is_told(start):
    driver = start()
    driver.click("eletrika")
    driver.click("name:0")
    driver.type("Anna")
    driver.key(pg.K_RETURN)
    driver.click("name:0")
    driver.key(pg.K_END, pg.K_BACKSPACE)
    assert driver.widget("name:0").value == "Ann"
    driver.type("a" * 22)
    assert "24" in driver.said


@pytest.mark.parametrize(("game", "name"), [("eletrika", "Grandes Lagos"), ("gizmos", "Faíscas Rápidas")])
def test_an_example_set_is_named_in_the_players_language(start, game, name):
    driver = start(language="pt-BR")
    driver.click(game)
    driver.click("components:next")
    assert driver.widget("components").words == name
