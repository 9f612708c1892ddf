from datetime import date

import pygame as pg
import pytest

from game import bots, catalog, jobs
from game.career import daily, practice
from game.career.challenges import SHIPPED
from game.career.profiles import Profiles
from game.coach.reviewer import review_record
from game.play.fairness import unrated
from game.puzzles import bank
from game.storage.progress import Progress
from scenes.app.dialog import Message, Question
from scenes.coach.retry import RetryScene
from scenes.coach.review import ReviewScene
from scenes.learn.course import CourseScene
from scenes.play.play import PlayScene
from scenes.solo.brief import BriefSheet
from scenes.solo.player import PlayerScene
from scenes.solo.puzzle import RatedPuzzleScene
from scenes.solo.results import OwnResults
from scenes.solo.today import TodayScene
from scenes.solo.trail import TrailScene
from tests.game.career.games import finished, keep, with_two_slips
from tests.game.career.test_challenges import won
from tests.scenes.coach.inline import InlineWorker

either_game = pytest.mark.parametrize("game", catalog.GAMES)
DAY = date(2027, 3, 12)


@pytest.fixture(autouse=True)
def _a_quick_champion(monkeypatch):
    monkeypatch.setattr(TodayScene, "champion", "easy")
    monkeypatch.setattr(jobs, "Worker", InlineWorker)


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pg.scrap, "put_text", lambda text: held.__setitem__(0, text))
    monkeypatch.setattr(pg.scrap, "get_text", lambda: held[0])
    return held


@pytest.fixture
def at(start):
    def at(page, game="gizmos"):
        driver = start(speed=0)
        driver.app.today = lambda: DAY
        driver.click(f"learn:{game}")
        driver.click(f"tab:{page}")
        return driver

    return at


def play_moves(driver, moves):
    for move in moves:
        driver.scene.commit(driver.model.view.parse(move))
        driver.wait(0.2)


def finish(driver, whole):
    """Makes the moves of a game that was played before."""
    driver.play.host.match.steps, driver.play.host.match.state = (
        whole.steps[:-1],
        whole.steps[-1].before.copy(),
    )
    driver.play.host.load(driver.match)
    driver.make(whole.steps[-1].action)
    driver.wait_for(lambda: isinstance(driver.scene, OwnResults))
    return driver.scene.rewards


def test_the_tabs_are_reached_by_keyboard_and_escape_leaves_them_all(at):
    driver = at("course")
    for page, kind in (
        ("today", TodayScene),
        ("challenges", TrailScene),
        ("player", PlayerScene),
        ("course", CourseScene),
    ):
        driver.tab_to(f"tab:{page}")
        driver.key(pg.K_RETURN)
        driver.app.draw()
        assert type(driver.scene) is kind
    driver.key(pg.K_ESCAPE)
    assert len(driver.app.stack) == 1


def test_the_title_gains_nothing_until_there_is_a_choice_of_players(start):
    before = [widget.key for widget in start().scene.widgets()]
    Profiles().add("Bia")
    assert "profiles" not in before
    assert [widget.key for widget in start().scene.widgets() if widget.key not in before] == ["profiles"]


@either_game
def test_the_days_puzzle_is_solved_rated_and_kept(at, game):
    driver = at("today", game)
    driver.click("continue")
    assert driver.scene.rated == daily.puzzle_of(game, DAY)
    play_moves(driver, driver.scene.rated.solution)
    assert Progress().day(game, DAY).solved
    assert practice.puzzle_skill(Progress(), game).rating > practice.BEGINNER.rating
    driver.click("card:go_on")
    assert driver.scene.rated != daily.puzzle_of(game, DAY)
    assert [type(scene) for scene in driver.app.stack[1:]] == [TodayScene, RatedPuzzleScene]


@either_game
def test_a_failure_counts_once_and_shows_what_it_missed(start, game):
    driver, puzzle = start(speed=0), bank.shipped(game)[0]
    driver.app.push(scene := RatedPuzzleScene(driver.app, Progress(), game, puzzle))
    play_moves(driver, [puzzle.tempting])
    driver.wait_for(lambda: scene.is_lost)
    driver.wait(0.1)
    assert "You missed this: " in scene.speech().card.words[0]
    driver.click("card:show")
    driver.wait_for(scene.shown_move)
    assert str(scene.shown_move()) == puzzle.solution[0]
    play_moves(driver, puzzle.solution)
    assert scene.attempt.is_solved
    assert [each.solved for each in Progress().file.puzzles.values()] == [False]


def test_a_hint_counts_as_a_miss(at):
    driver = at("today")
    driver.click("rated")
    driver.key(pg.K_n)
    play_moves(driver, driver.scene.rated.solution)
    assert [each.solved for each in Progress().file.puzzles.values()] == [False]
    assert "Because of the hint" in str(driver.scene.speech().card.words)


def test_the_days_deal_is_resumed_and_then_set_beside_the_champions(at):
    driver = at("today")
    driver.click("deal")
    driver.make(driver.match.state.shortlist()[0])
    driver.play.leave()
    assert driver.widget("deal").label == "Continue"
    driver.click("deal")
    assert len(driver.match.steps) == 1
    driver.wait_for(lambda: Progress().day("gizmos", DAY).expert is not None)
    whole, novice = driver.match.until(1), bots.create("novice", 1)
    while not whole.is_over:
        whole.play(novice.choose(whole.state.view(whole.state.current_player)))
    found = finish(driver, whole)
    assert found.day == Progress().day("gizmos", DAY)
    assert (found.day.lead, found.unrated) == (whole.state.scores[0] - whole.state.scores[1], None)
    driver.click("title")
    driver.click("deal")
    assert unrated(driver.match) == "known_deal"


def test_a_code_is_copied_and_pasted(at, clipboard):
    driver = at("today", "eletrika")
    driver.click("copy:deal")
    driver.click("paste")
    driver.click("yes")
    assert driver.match.setup == daily.deal_of("eletrika", DAY)
    driver.play.leave()
    driver.click("copy:puzzle")
    driver.click("paste")
    assert driver.scene.rated == daily.puzzle_of("eletrika", DAY)


def test_with_no_code_to_paste_one_is_typed_and_a_wrong_one_gets_a_sentence(at, clipboard):
    driver = at("today")
    driver.click("paste")
    driver.type("mw-aaaa-aaaa")
    driver.key(pg.K_RETURN)
    assert isinstance(driver.scene, Message)
    assert "A letter is wrong" in driver.scene.say("text")


def test_a_challenge_is_won_and_opens_another(at):
    driver = at("challenges")
    driver.click("stop:2")
    assert driver.widget("continue").why_not
    driver.click("stop:0")
    driver.click("continue")
    found = finish(driver, won(min(SHIPPED.glob("gizmos/*.yaml"))))
    assert (found.stars, found.first_wins, found.before) == ((0, 1, 2), [], None)
    driver.click("again")
    assert (type(driver.scene), driver.scene.chosen) == (TrailScene, 1)
    driver.click("stop:2")
    assert not driver.widget("continue").why_not


def rated_table(start):
    driver = start(speed=0)
    driver.click("gizmos")
    driver.click("first:0")
    driver.click("start")
    return driver


def by_a_hint(driver):
    driver.key(pg.K_n)


def by_the_analysis(driver):
    driver.key(pg.K_F5)


def by_the_coach_at_ones_side(driver):
    driver.key(pg.K_ESCAPE)
    driver.click("pupil:0")


def by_a_take_back(driver):
    driver.make(driver.match.state.parse("research 1"))
    driver.click("undo")


def by_a_change_of_rival(driver):
    driver.key(pg.K_ESCAPE)
    driver.click("seat:1")
    driver.click(next(each.key for each in driver.scene.widgets() if each.key.endswith(":novice")))
    driver.key(pg.K_RETURN)


@pytest.mark.parametrize(
    "ask", [by_a_hint, by_the_analysis, by_the_coach_at_ones_side, by_a_take_back, by_a_change_of_rival]
)
def test_the_player_is_told_before_a_game_becomes_unrated(start, ask):
    ask(driver := rated_table(start))
    assert (type(driver.scene), driver.scene.key) == (Question, "solo.stake.rating")
    driver.click("no")
    driver.wait(0.2)
    assert unrated(driver.match) is None


def test_they_are_asked_only_once(start):
    by_a_hint(driver := rated_table(start))
    driver.click("yes")
    driver.wait(0.2)
    assert unrated(driver.match) == "hint"
    driver.key(pg.K_n, pg.K_n)
    assert isinstance(driver.scene, PlayScene)


def test_the_results_move_the_rating_and_offer_the_closest_rival(start):
    driver, whole = start(speed=0), finished("You", "casual")
    driver.app.push(PlayScene(driver.app, whole.until(0)))
    found = finish(driver, whole)
    assert (found.first_wins, found.career.skill.rating > found.before.rating) == (["casual"], True)
    offered = driver.widget("closest").level
    driver.click("closest")
    driver.click("start")
    assert ({seat.bot for seat in driver.match.seats}, unrated(driver.match)) == ({None, offered}, None)


def test_a_profile_is_made_plays_under_its_name_and_is_deleted_and_brought_back(at):
    driver = at("player")
    driver.click("profiles")
    driver.click("add")
    driver.type("Bia")
    driver.key(pg.K_RETURN)
    driver.click("face:5")
    driver.click("delete")
    assert driver.app.profile().file.name == ""
    driver.click("undelete")
    driver.click("done")
    assert (driver.scene.progress.file.name, driver.scene.progress.file.face) == ("Bia", 5)
    driver.click("rival:sharp")
    driver.click("start")
    assert {(seat.name, seat.bot) for seat in driver.match.seats} == {
        ("Bia", None),
        ("Faísca (sharp)", "sharp"),
    }


def test_the_sheet_makes_room_for_a_second_row_of_players(start):
    for name in ("Bia", "Caio", "Davi", "Eva"):
        Profiles().add(name)
    driver = start(speed=0)
    driver.click("profiles")
    driver.click("add")
    driver.type("Gil")
    driver.key(pg.K_RETURN)
    assert driver.widget("add").rect.top > driver.widget("profile:5").rect.bottom


@pytest.mark.parametrize("page", [PlayerScene, TodayScene])
def test_a_page_reads_its_profile_once(start, monkeypatch, page):
    app, reads, refresh = start().app, [], Progress.refresh
    monkeypatch.setattr(Progress, "refresh", lambda self: reads.append(self.id) or refresh(self))
    page(app, "gizmos")
    assert reads == [""]


def test_naming_the_first_profile_keeps_the_games_that_it_had(at, home):
    keep(home, finished("Aninha", "easy"))
    driver = at("player")
    driver.click("profiles")
    driver.click("rename")
    assert driver.scene.text == "Aninha"
    driver.type("Ana")
    driver.key(pg.K_RETURN)
    driver.click("done")
    assert (driver.scene.progress.file.name, driver.scene.career.games) == ("Ana", (1, 1))


def test_a_reviewed_mistake_comes_back_until_it_is_solved(at, home):
    match = keep(home, with_two_slips("You", "easy"))
    *_, review = review_record(match.record(), 0)
    driver = at("today")
    assert driver.widget("mistakes").why_not
    driver.app.push(ReviewScene(driver.app, match))
    driver.wait(0.1)
    driver.key(pg.K_ESCAPE)
    driver.click("mistakes")
    driver.wait_for(lambda: isinstance(driver.scene, RetryScene))
    driver.scene.play_out(driver.scene.error.better.plan)
    driver.wait_for(lambda: driver.scene.solved)
    assert len(Progress().file.mistakes) == len(review.errors(0)) - 1 == 1


def test_a_house_rule_that_is_switched_off_again_leaves_the_game_rated(start):
    driver = start(speed=0)
    driver.click("eletrika")
    for _ in range(2):
        driver.click("rule:short_game")
        driver.wait(1)
    driver.click("start")
    assert unrated(driver.match) is None


@either_game
@pytest.mark.parametrize("aids", [True, False])
def test_a_challenges_table_opens_its_stars_by_mouse_and_by_key(start, game, aids):
    driver = start(speed=0, aids=aids, size=(1024, 640), language="pt-BR")
    driver.app.push(TrailScene(driver.app, game))
    driver.click("continue")
    others = [widget.rect for widget in driver.scene.widgets() if widget.key != "stars"]
    assert driver.widget("stars").rect.collidelist([driver.play.prompt_rect, *others]) < 0
    for ask in (lambda: driver.click("stars"), lambda: driver.key(pg.K_F8)):
        ask()
        assert isinstance(driver.scene, BriefSheet)
        driver.key(pg.K_ESCAPE)
    assert not start().sit(game).has("stars")


def test_a_challenge_that_was_left_is_offered_to_be_continued(at):
    driver = at("challenges")
    assert driver.widget("continue").label == "Play"
    driver.click("continue")
    play_moves(driver, ["research 1"])
    driver.click("menu")
    assert driver.widget("leave").label == "Leave the table"
    driver.click("leave")
    assert driver.widget("continue").label == "Continue"
