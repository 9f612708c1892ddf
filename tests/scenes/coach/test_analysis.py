import pygame as pg
import pytest

from gallery.games import finished
from game import catalog
from scenes.coach.analysis import AnalysisScene
from scenes.coach.moves import pictures_of
from scenes.library.replay import ReplayScene
from scenes.library.shelf import LibraryScene
from scenes.ui.widgets import Grip
from sprites.render.display_list import unbundled
from tests.scenes.coach.endings import BIA, blunder, by_mouse, last_round

both_games = pytest.mark.parametrize("game", catalog.GAMES)


def thought(driver):
    scene = driver.scene
    driver.wait(0.1)
    driver.wait_for(lambda: not (scene.analysis.job.is_running or scene.judging.job.is_running))
    driver.wait(0.1)
    return scene


def tried(driver):
    return [step.action for step in driver.scene.host.match.steps]


@both_games
def test_by_mouse_a_move_is_compared_and_bettered_and_the_game_stays_as_it_was(start, game):
    bia = start(speed=0, auto_end=False).resume(last_round(game))
    bia.click("hint")
    bia.click("analyse")
    scene = thought(bia)
    best = bia.widget("line:0").move
    assert (best.figure, bia.model.guidance.plan) == ("100%", best.plan)
    by_mouse(bia, blunder(bia.match))
    assert thought(bia).verdict.grade == "blunder" and bia.widget("judged:0").move.is_faulted
    better = bia.widget("judged:1").move.plan
    bia.click("judged:1")
    assert (tuple(tried(bia)), thought(bia).verdict.grade) == (better, "best")
    bia.click("back")
    assert scene not in bia.app.stack and bia.app.canvas.table == bia.app.canvas.rect
    assert bia.moves == [] and [(each.what, each.seat) for each in bia.match.journal] == [("hint", BIA)]


@both_games
def test_by_keys_lines_are_played_for_both_sides_and_taken_back(start, game):
    ana = start(speed=0).resume(finished(game).until(0))
    ana.key(pg.K_F5)
    scene = thought(ana)
    ana.key(pg.K_DOWN)
    second = ana.widget("line:1").move.plan
    assert ana.model.guidance.plan == second
    ana.key(pg.K_SPACE)
    assert tuple(tried(ana)) == second
    while {step.seat for step in scene.host.match.steps} != {0, 1}:
        thought(ana)
        ana.key(pg.K_RIGHT)
    for _ in tried(ana):
        ana.key(pg.K_LEFT)
    assert tried(ana) == []
    ana.key(pg.K_BACKSPACE)
    assert ana.scene is ana.play and ana.moves == []


@both_games
def test_a_replay_is_analysed_where_it_stands_and_keys_and_the_chart_move_through_it(start, game):
    ana, whole = start(speed=0), finished(game)
    ana.app.push(ReplayScene(ana.app, whole, 40))
    ana.click("analyse")
    scene, at = ana.scene, ana.scene.host.move
    assert 34 < at <= 40
    ana.key(pg.K_RIGHT)
    assert scene.host.move > at and len(scene.client.steps) == scene.host.move
    assert scene.client.view.scores == whole.steps[scene.host.move].before.scores
    ana.key(pg.K_END)
    assert scene.client.is_over
    ana.wait_for(lambda: scene.chart)
    ana.click((scene.chart.x_of(30), scene.chart.plot.top + 2))
    point = scene.reviewing.answer.chart[30]
    assert (scene.host.move, scene.client.view.current_player) == (point.move, point.seat)
    ana.key(pg.K_ESCAPE)
    assert ana.scene.move == 40 and not scene.reviewing.job.is_running


@both_games
@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_the_coach_covers_nothing_on_the_table(start, game, size):
    ana = start(size=size, text_scale=1.5, language="pt-BR").resume(finished(game, 4).until(60))
    ana.match.hand_over(ana.match.state.current_player, None)
    ana.play.host.load(ana.match)
    ana.wait(0.1)
    ana.key(pg.K_F5)
    scene = thought(ana)
    own = [scene.side, scene.foot]
    on_table = [each.rect for each in scene.table.widgets() if isinstance(each, Grip)]
    on_table += [scene.model.anchors.log, scene.model.anchors.end, scene.prompt_rect]
    assert all(rect.collidelist(own) < 0 for rect in on_table)
    assert all(scene.side.contains(ana.widget(key).rect) for key in ("line:0", "play", "close"))


def test_kept_layers_show_the_same_as_new_ones_while_the_search_sharpens(start):
    ana = start(size=(1024, 640), speed=0).resume(last_round("gizmos"))
    ana.key(pg.K_F5)
    for place in ("play", "play", "play", "line:1", "line:0", "play"):
        ana.app.draw()
        ana.move(place)
        ana.app.draw()
        kept = [blit[1:] for blit in unbundled(ana.app.canvas.frame)]
        ana.app.canvas.outdate()
        ana.app.draw()
        assert kept == [blit[1:] for blit in unbundled(ana.app.canvas.frame)]


def test_the_cards_of_a_research_are_told_apart_by_their_pictures(start):
    ana = start(speed=0).sit("gizmos", (None, "easy"))
    ana.make(ana.match.state.parse("research 1"))
    client = ana.play.client
    filings = [(move,) for move in client.view.legal_actions() if str(move).startswith("file")]
    assert len({line.icon for plan in filings for line in pictures_of(client, client.view, plan)}) == 3


def test_there_is_no_analysis_of_covered_cards_or_without_aids(start):
    ana = start().sit("gizmos")
    ana.make(ana.match.state.parse("research 1"))
    ana.key(pg.K_F5)
    assert ana.scene is ana.play and "Look at your cards first" in ana.said
    bia = start(aids=False).sit("gizmos", seed=2)
    bia.key(pg.K_F5)
    assert bia.scene is bia.play and bia.match.journal == []


def test_analysing_a_saved_game_from_the_library_is_recorded_in_it(start):
    ana = start().sit("gizmos", (None, "hard"))
    ana.make(ana.match.state.parse("research 1"))
    ana.play.leave()
    ana.app.push(LibraryScene(ana.app))
    ana.click("replay:0")
    assert ana.app.library.open(ana.app.library.latest().id).counts
    ana.click("analyse")
    assert isinstance(ana.scene, AnalysisScene)
    assert not ana.app.library.open(ana.app.library.latest().id).counts


def test_a_failure_is_one_line_and_moves_can_still_be_tried(start, damaged_weights):
    bia = start(speed=0).resume(last_round("gizmos"))
    bia.key(pg.K_F5)
    assert thought(bia).findings.remark.text.endswith("ValueError: damaged weights")
    by_mouse(bia, blunder(bia.match))
    assert tried(bia) == blunder(bia.match)
