import pygame as pg
import pytest

from game.gizmos.actions import Research, Return, Skip
from game.play.host import Host
from game.play.messages import Resign
from game.play.replay import ReplayHost
from game.play.secrecy import ALL_SEEING
from scenes.play.table_scene import TableScene
from tests.scenes.gizmos.hands import position

TOPS = "L1-05 L1-13 L1-21", "L1-30 L1-09 L1-17"
DISPLAY = "L1-01 L1-02 L1-03 L1-04"


@pytest.fixture
def sit(start):
    def sit(players, top=TOPS[0]):
        table = position(display=DISPLAY, top=top, heat=1)
        return start(auto_end=False).sit("gizmos", players, position=table)

    return sit


def pixels(driver):
    return pg.image.tobytes(driver.look(), "RGB")


def frames(driver):
    """While the last move is shown, and after."""
    seen = []
    for seconds in (0.15, 2):
        driver.table.update(seconds)
        seen.append(pixels(driver))
    return seen


def test_a_bots_research_looks_the_same_whatever_it_drew(sit):
    def watch(top):
        driver, seen = sit(("easy", None), top), []
        for action in (Research(1), Skip(), Return()):
            driver.make(action)
            seen += frames(driver)
        return seen

    first, second = map(watch, TOPS)
    assert first == second
    assert len(set(first)) > 3


def test_between_friends_a_research_is_covered_until_its_owner_asks(sit):
    games = [sit((None, None), top) for top in TOPS]
    for ana in games:
        ana.click("deck:1")
        ana.key(pg.K_c)
        ana.move(ana.model.layout.desk.center)
    assert frames(games[0]) == frames(games[1])
    for ana in games:
        ana.click("uncover")
    assert pixels(games[0]) != pixels(games[1])


def test_an_onlooker_never_sees_a_research(sit):
    def watch(top):
        ana = sit((None, "easy"), top)
        ana.click("deck:1")
        assert ana.has(f"card:{top[:5]}")
        ana.app.push(TableScene(ana.app, Host(ana.match)))
        return pixels(ana)

    assert watch(TOPS[0]) == watch(TOPS[1])


@pytest.mark.parametrize("by_keys", [False, True])
def test_the_cards_go_back_in_the_order_they_were_moved_to(sit, by_keys):
    ana = sit((None, "easy"))
    ana.click("deck:1")
    ana.click("skip")
    if by_keys:
        ana.key(pg.K_c, pg.K_DOWN, pg.K_RETURN)
    else:
        ana.drag("card:L1-05", "card:L1-21")
    ana.click("return")
    assert ana.model.view.decks[1][-3:] == ("L1-13", "L1-21", "L1-05")


def test_going_back_into_a_research_covers_it_again(sit):
    ana = sit((None, None))
    for key in ("deck:1", "uncover", "skip", "undo"):
        ana.click(key)
    assert ana.has("uncover")
    assert not ana.has("card:L1-05")


def fidgets(driver):
    """All that anyone could try at a table, and the screen after each."""
    tray = [slot.rect.center for slot in driver.model.places.tray]
    decks = [driver.table.place("deck:1").center, driver.table.place("log").midtop + pg.Vector2(0, 80)]
    for place in (*tray, *decks, "card:L1-01", "hint", "end"):
        driver.move(place)
        driver.wait(0.5)
        yield pixels(driver)
    for key in (pg.K_n, pg.K_c, pg.K_b, pg.K_f, pg.K_p, pg.K_e, pg.K_1, pg.K_TAB, pg.K_F2, pg.K_F2, pg.K_d):
        driver.key(key)
        driver.wait(0.5)
        yield pixels(driver)


def test_nothing_that_is_tried_at_a_covered_research_shows_what_it_holds(start):
    """Ana can pay for a card of the first, and for none of the second."""

    def try_everything(top):
        table = position(display=DISPLAY, top=top, heat=1)
        ana = start(size=(1024, 640), speed=0).sit("gizmos", position=table)
        ana.click("deck:1")
        assert ana.model.is_covered
        return bool(ana.model.choices.buildable), list(fidgets(ana)), ana.moves

    (could, first, moves), (could_too, second, _) = map(try_everything, (TOPS[0], "L1-07 L1-11 L1-15"))
    assert (could, could_too, moves) == (True, False, ["research 1"])
    assert [one == other for one, other in zip(first, second, strict=True)] == [True] * len(first)
    assert len(set(first)) > 8


def test_between_friends_a_deck_never_tells_what_one_of_them_put_under_it(sit):
    def look_afterwards(top):
        ana = sit((None, None), top)
        for action in (Research(1), Skip(), Return()):
            ana.make(action)
        ana.move("deck:1")
        ana.wait(3)
        assert ana.model.peek and ana.model.view.decks[1][-1]
        return pixels(ana)

    assert look_afterwards(TOPS[0]) == look_afterwards(TOPS[1])


def test_a_replay_that_shows_all_has_the_research_face_up_and_each_deck_in_its_true_order(sit):
    ana = sit((None, None))
    ana.make(Research(1))
    state = ana.match.state.copy()
    ana.play.send(Resign(1))
    ana.app.push(TableScene(ana.app, ReplayHost(ana.match, 1), ALL_SEEING))
    assert ana.has("card:L1-05") and not (ana.has("uncover") or ana.has("skip"))
    deck, left_out = ana.model.piles(3)
    assert tuple(card.id for card in deck.cards) == state.decks[3]
    assert {card.id for card in left_out.cards} == set(state.removed[3]) != set()
