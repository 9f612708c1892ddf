import pygame as pg
import pytest

from gallery.games import finished, in_round, moment
from game import bots, catalog
from game.play.messages import Rename
from scenes.library.replay import ReplayScene
from scenes.play.recall import RecallScene
from scenes.table.story import Line, Mark, Remark, Turn

either_game = pytest.mark.parametrize("game", catalog.GAMES)


@pytest.fixture
def late(start):
    """A person's turn has just come, among bots."""

    def late(game, players=4, seat=1, **options):
        is_late = in_round(9)
        match = moment(game, lambda step: is_late(step) and step.seat == seat, players).match
        return start(auto_end=False, **options).resume(match)

    return late


def shown(driver, kind=object):
    placed = driver.model.log.shown(driver.model.log_rect)
    return [each.row for each in placed if isinstance(each.row, kind)]


def play_a_round(driver):
    bot, until = bots.create("easy", 1), driver.model.view.round + 1
    while driver.model.view.round < until or not driver.model.can_act:
        driver.make(bot.choose(driver.match.state.view(driver.match.state.current_player)))


@either_game
def test_a_turn_is_one_row_under_the_mark_of_its_round(late, game):
    ana = late(game)
    log, marked = ana.model.log, None
    assert len(log.turns) == sum(step.ends_turn for step in ana.match.steps)
    for row in log.rows:
        if isinstance(row, Mark):
            marked = row.phrase.values.get("round", 0)
        else:
            assert {(step.seat, step.round) for step in row.steps} == {(row.seat, marked)}
            assert row.summary.icons or row.summary.phrase.key == "table.passed"


@either_game
@pytest.mark.parametrize("seat", [0, 2])
@pytest.mark.parametrize(
    ("size", "text"), [((1366, 768), 1), ((1024, 640), 1), ((1024, 640), 1.5), ((2560, 1080), 1)]
)
def test_when_your_turn_comes_the_last_turn_of_each_of_three_rivals_is_in_sight(late, game, seat, size, text):
    ana = late(game, seat=seat, size=size, text_scale=text)
    assert [turn.seat for turn in shown(ana, Turn)][-3:] == [(seat + later) % 4 for later in (1, 2, 3)]
    assert not ana.model.anchors.coach.colliderect(ana.model.anchors.log)


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_remarks_in_a_short_log_take_one_low_line_each_and_push_out_no_rivals_turn(late, size):
    ana = late("gizmos", size=size)

    def heights(kind):
        placed = ana.model.log.shown(ana.model.log_rect)
        return [rect.height for _, row, rect in placed if isinstance(row, kind)]

    for count, name in enumerate(("Eva", "Ivo"), 1):
        ana.play.send(Rename(0, name))
        assert len(heights(Turn)) == 3 and len(heights(Remark)) == count
        assert max(heights(Remark)) < min(heights(Turn))
    assert "Ivo" in ana.widget(f"log:remark:{len(ana.model.log.rows) - 1}").tip
    ana.key(pg.K_F2)
    assert set(heights(Remark)) == set(heights(Turn))


@either_game
def test_a_row_opens_into_its_steps_and_the_log_to_full_height(late, game):
    ana = late(game)
    turn, before = shown(ana, Turn)[-2], len(shown(ana))
    ana.click(f"log:turn:{turn.first}")
    assert shown(ana, Line) == list(turn.lines) != [] and len(shown(ana)) > 2 * before
    ana.wait(1)
    ana.click("log:close")
    assert len(shown(ana)) == before and ana.scene is ana.play


@either_game
def test_the_log_follows_the_game_unless_it_is_read_back_and_then_says_how_much_more(late, game):
    ana = late(game)
    play_a_round(ana)
    assert shown(ana)[-1] is ana.model.log.turns[-1] and not ana.has("log:latest")
    ana.click("log:older")
    reading = [turn.first for turn in shown(ana, Turn)]
    play_a_round(ana)
    assert [turn.first for turn in shown(ana, Turn)] == reading
    later = sum(turn.first > reading[-1] for turn in ana.model.log.turns)
    assert ana.widget("log:latest").label == f"{later} later turns"
    ana.click("log:latest")
    assert shown(ana)[-1] is ana.model.log.turns[-1]


@either_game
def test_the_keyboard_reaches_the_first_turn_and_opens_it(late, game):
    ana = late(game)
    moves, turns = ana.moves, ana.model.log.turns
    ana.key(pg.K_F2, *[pg.K_UP] * len(turns), pg.K_RETURN)
    assert shown(ana, Line) == list(turns[0].lines) and ana.model.hovered_line == turns[0].line
    ana.key(pg.K_ESCAPE)
    assert not ana.model.log.is_open and ana.scene is ana.play and ana.moves == moves


@either_game
def test_a_click_shows_a_turn_again_on_the_table_and_the_game_then_goes_on(late, game):
    ana = late(game)
    turn, moves = shown(ana, Turn)[-2], ana.moves
    ana.click(f"log:again:{turn.first}")
    again = ana.scene
    assert isinstance(again, RecallScene) and again.client.view.current_player == turn.seat
    ana.wait_for(lambda: ana.scene is ana.play)
    assert again.client.steps[turn.first :] == list(turn.steps) and ana.moves == moves


@either_game
def test_a_key_shows_every_rivals_last_turn_again(late, game):
    ana = late(game)
    ana.key(pg.K_F3)
    host = ana.scene.host
    assert list(dict.fromkeys(step.seat for step in host.whole.steps[host.move :])) == [2, 3, 0]
    ana.key(pg.K_ESCAPE)
    assert ana.scene is ana.play


@either_game
def test_only_a_finished_games_replay_can_show_what_was_hidden(start, game):
    ana, whole = start(), finished(game)
    ana.app.push(ReplayScene(ana.app, whole.until(40), 30))
    ana.click("secrets")
    assert not ana.scene.client.sees_all and "not over" in ana.said
    ana.app.begin(ReplayScene(ana.app, whole, 30))
    ana.key(pg.K_F4)
    assert ana.scene.client.sees_all and ana.scene.move == 30 and len(ana.app.stack) == 2
    ana.look()
