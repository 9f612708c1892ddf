"""A file's problems in the window."""

from zipfile import ZipFile

import pygame as pg
import pytest

from scenes.app.problem_sheet import ProblemSheet


@pytest.fixture
def driver(start, home):
    (folder := home / "components").mkdir(parents=True)
    (folder / "mine.yaml").write_text(
        "game: gizmos\ncards:\n" + "".join(f"  Z{n}: remove\n" for n in range(30))
    )
    driver = start(language="pt-BR", text_scale=1.5)
    for key in ("gizmos", "components:previous", "problems"):
        driver.click(key)
    return driver


@pytest.mark.parametrize(
    "turn",
    [
        lambda driver: driver.click("page:next"),
        lambda driver: driver.key(pg.K_PAGEDOWN),
    ],
    ids=["mouse", "keyboard"],
)
def test_a_long_list_is_read_page_by_page_in_the_players_language(driver, turn):
    sheet, seen = driver.scene, []
    assert isinstance(sheet, ProblemSheet) and len(sheet.pages) > 1
    assert sheet.stage.contains(sheet.rect)
    for _ in sheet.pages:
        seen += [(row.place.words, row.cause.words) for row in sheet.pages[sheet.page]]
        turn(driver)
    assert seen == [(f"Linha {n + 3} · cards.Z{n}", f"Não existe 'Z{n}' para remover") for n in range(30)]


def test_a_zipped_set_is_offered_with_its_warning_and_can_be_played(start, home):
    (home / "components").mkdir(parents=True)
    with ZipFile(home / "components" / "mine.zip", "w") as archive:
        archive.writestr("mine/set.yaml", "game: gizmos\nname: Box #two\nrow: 4")
    driver = start()
    for key in ("gizmos", "components:previous", "problems"):
        driver.click(key)
    assert [(problem.line, problem.is_warning) for problem in driver.scene.problems] == [(2, True)]
    driver.click("close")
    driver.click("start")
    assert driver.match.setup.components.row == 4
