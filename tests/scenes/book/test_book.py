import pygame as pg
import pytest

from data import FOLDER
from game import catalog
from game.storage import component_sets
from scenes.book.pages import Gallery
from scenes.book.sheet import BookSheet
from sprites.eletrika.terrain.tiles import tile
from sprites.gizmos.cards.faces import card_face
from sprites.ui.lettering import lettering

EXAMPLES = {"eletrika": "great-lakes", "gizmos": "quick-sparks"}
ODD_BOXES = {
    "eletrika": {
        "pawns": 1,
        "markers": [],
        "supply": dict.fromkeys(("plant", "tower", "substation", "pole", "city"), 1),
        "sets": {"40 identical": 9999},
        "source": ["lake"] * 6,
        "open_tiles": 12,
        "line": {
            "starts": "city",
            "ends": "pole",
            "steps": [{"structure": "city", "feeds": ["pole"]}, {"structure": "pole", "feeds": []}],
        },
    },
    "gizmos": {
        "spheres": {"heat": 40},
        "row": 30,
        "limits": {"storage": 0, "archive": 0, "research": 99},
        "ending": {"gizmos": 9999, "level3": 1, "rounds": 1},
        "levels": {f"level{level}": {"display": 0, "removed": 0} for level in (1, 2, 3)},
        "cards": {
            f"S{seat}": {
                "level": 0,
                "energy": "any",
                "cost": 0,
                "points": 0,
                "trigger": "file",
                "effect": "file",
            }
            for seat in range(4)
        },
    },
}


def box_of(game, which):
    shipped = catalog.shipped_components(game)
    if which == "example":
        return component_sets.load(FOLDER / "examples" / EXAMPLES[game], game)
    changes = ODD_BOXES[game] if which == "odd" else {}
    return type(shipped).model_validate(shipped.model_dump(by_alias=True) | changes)


def shown(driver):
    """The pictures that the top scene asks for, without the wait for painting them."""
    pictures, canvas = [], driver.app.canvas
    canvas.show = lambda picture, *_, **__: pictures.append(picture)
    driver.scene.draw(canvas)
    del canvas.show
    return pictures


def read(driver):
    return " ".join(" ".join(each.args[0] for each in shown(driver) if each.painter is lettering).split())


def open_at(driver, page):
    driver.scene.turn_to([each.name for _, each in driver.scene.pages].index(page))
    return read(driver)


@pytest.mark.parametrize("game", EXAMPLES)
@pytest.mark.parametrize(
    ("which", "settings"),
    [
        ("shipped", {"language": "en"}),
        ("shipped", {"language": "pt-BR", "size": (1024, 640), "text_scale": 1.5}),
        ("example", {"language": "pt-BR"}),
        ("odd", {"language": "en"}),
    ],
)
def test_every_page_draws_with_its_whole_text_and_no_ids(start, game, which, settings):
    driver, box = start(speed=0, **settings), box_of(game, which)
    driver.app.push(BookSheet(driver.app, catalog.prepare(game, components=box).box))
    ids = set(box.tiles if game == "eletrika" else box.cards)
    for number, (_, page) in enumerate(driver.scene.pages):
        driver.scene.turn_to(number)
        words = read(driver)
        written = driver.app.words(f"{game}_book.pages.{page.name}.text", **driver.scene.book.numbers)
        assert "".join(written.replace("**", "").split()) in words.replace(" ", "")
        assert "*" not in words
        assert ids.isdisjoint(words.split())


def test_the_numbers_are_those_of_the_open_table(start):
    rules = {"pawns": 11, "sets": {"2 different": 37}, "plants_need_water": True}
    driver = start(speed=0).sit("eletrika", rules=rules)
    driver.key(pg.K_F1)
    box = catalog.shipped_components("eletrika")
    assert "11 pawns" in open_at(driver, "box")
    assert "37 MW" in open_at(driver, "sets")
    assert f"{37 + 3 * box.forest_value + box.demand_value} MW" in open_at(driver, "worked_score")
    assert "with a river or a lake. In force." in open_at(driver, "house_rules")


def test_the_other_games_tab_keeps_the_tables_numbers_for_the_way_back(start):
    driver = start(speed=0).sit("gizmos", components=box_of("gizmos", "example"))
    driver.key(pg.K_F1)
    driver.click("game:eletrika")
    assert "Light up the valley" in read(driver)
    driver.click("game:gizmos")
    driver.click("chapter:end")
    assert "12 gizmos" in read(driver)


def test_only_rules_of_ours_carry_the_badge(start):
    driver = start(speed=0)
    driver.key(pg.K_F1)
    assert "Our rule" in open_at(driver, "forests")
    assert "Our rule" not in open_at(driver, "tiles")


@pytest.mark.parametrize("game", EXAMPLES)
def test_the_gallery_holds_every_piece(start, game):
    driver, box = start(speed=0), box_of(game, "example")
    pages = BookSheet(driver.app, catalog.prepare(game, components=box).box).pages
    held = [each.picture for _, page in pages if isinstance(page, Gallery) for each in page.exhibits]
    if game == "eletrika":
        pieces = [tile(box.source, True), *(tile(face, False) for face in box.tiles.values())]
    else:
        pieces = [card_face(card) for card in box.cards.values()]
    assert sorted(map(repr, held)) == sorted(map(repr, pieces))


def test_a_card_is_said_in_words_when_hovered_or_focused(start):
    driver = start(speed=0)
    driver.app.push(BookSheet(driver.app, catalog.prepare("gizmos").box, "gallery"))
    assert "Starting gizmo" in read(driver)
    driver.move("exhibit:4")
    shown(driver)
    driver.wait(0.1)
    assert "Cost: 1 Heat" in read(driver)
    driver.key(pg.K_TAB, pg.K_DOWN, pg.K_RIGHT)
    assert "Cost: 1 Electric" in read(driver)


def test_pages_turn_by_mouse_wheel_and_keys_and_stop_at_the_cover(start):
    driver = start()
    driver.key(pg.K_F1)
    driver.click("next")
    driver.key(pg.K_RIGHT, pg.K_PAGEDOWN)
    driver.wheel(-1)
    driver.wheel(-1)  # the same stroke of a touchpad
    assert driver.scene.number == 4
    driver.key(pg.K_LEFT, *[pg.K_PAGEUP] * 5)
    assert driver.scene.number == 0


@pytest.mark.parametrize(
    ("table", "clicks", "game"),
    [
        (None, [], "eletrika"),
        (None, ["library"], "eletrika"),
        (None, ["gizmos"], "gizmos"),
        (None, ["learn:gizmos"], "gizmos"),
        ("gizmos", ["menu"], "gizmos"),
        ("gizmos", ["help"], "gizmos"),
        ("eletrika", ["help"], "eletrika"),
    ],
)
def test_f1_and_a_button_open_the_book_at_the_nearest_game(start, table, clicks, game):
    driver = start().sit(table) if table else start()
    for key in clicks:
        driver.click(key)
    screen = driver.scene
    for open_it in (lambda: driver.key(pg.K_F1), lambda: driver.click("book")):
        open_it()
        assert isinstance(driver.scene, BookSheet)
        assert driver.scene.game == game
        driver.key(pg.K_F1)
        assert driver.scene is screen
