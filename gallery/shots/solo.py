"""The day's games, rated puzzles, challenges, profiles and a player's page."""

from datetime import timedelta

import pygame as pg

from gallery.games import LONG_NAMES, finished
from gallery.sitter import TODAY, Sitter
from game.bots import USUAL_RIVAL
from game.career import daily, rewards, sharing
from game.career.profiles import Profiles
from game.career.trail import Trail
from game.core.words import entries
from game.play.journal import Incident
from game.play.match import Match
from game.puzzles import bank
from game.storage.progress import Mistake, Progress, Reviewed, Try, day_key
from scenes.learn.hub import Hub, page_scene
from scenes.menu.setup import SetupScene
from scenes.play.play import PlayScene
from scenes.solo import pasting
from scenes.solo.profiles import ProfilesSheet
from scenes.solo.puzzle import RatedPuzzleScene

RIVALS = "novice", "easy", "easy", "casual", "easy", "casual", "medium", "casual"
ACCURACIES = 61, 68, 64, 72, 70, 77, 74, 81, 79, 84


def _open(sitter: Sitter, game: str, page: str) -> Hub:
    sitter.app.push(scene := page_scene(sitter.app, game, page))
    sitter.settle()
    return scene


def _keep(sitter: Sitter, match: Match, rival: str | None) -> Match:
    match.id = f"{match.setup.seed} against {rival}"
    match.seats[1] = match.seats[1].model_copy(update={"bot": rival})
    autosave = sitter.app.library.start()
    autosave.save(match)
    autosave.close()
    return match


def _regular(sitter: Sitter, game: str) -> Progress:
    """Ana has played for a week."""
    profiles = Profiles()
    profiles.rename(ana := profiles.present[0], "Ana")
    ana.set(face=1)
    games = [_keep(sitter, finished(game, seed=seed), rival) for seed, rival in enumerate((*RIVALS, None), 1)]
    kind = next(key.split(".")[2] for key in reversed(entries("en", f"{game}_coach")) if ".kind." in key)
    for number, accuracy in enumerate(ACCURACIES):
        ana.put("reviews", f"{game}/{number}", Reviewed(accuracy=accuracy, losses={f"{game}.{kind}": 0.12}))
    ana.set(mistakes={f"{game}/{games[0].id}/{at}": Mistake(kind=f"{game}.{kind}") for at in range(3)})
    tried = enumerate(bank.shipped(game)[:40])
    ana.set(puzzles={f"{game}/{each.id}": Try(rating=each.rating, solved=n % 4 > 0) for n, each in tried})
    ana.set(stars={stop.key: [0, 1, 2][: 3 - n % 3] for n, stop in enumerate(Trail(game).stops[:5])})
    for ago in (1, 2, 4, 5):
        ana.note_day(game, TODAY - timedelta(ago), solved=True, lead=None if ago == 2 else ago)
    return ana


def today(sitter: Sitter, game: str) -> None:
    _regular(sitter, game).note_day(game, TODAY, expert=14)
    _open(sitter, game, "today")


def today_at_first(sitter: Sitter) -> None:
    _open(sitter, "gizmos", "today")


def challenges(sitter: Sitter, game: str) -> None:
    _regular(sitter, game)
    _open(sitter, game, "challenges")


def challenges_at_first(sitter: Sitter, game: str) -> None:
    _open(sitter, game, "challenges")


def challenge_table(sitter: Sitter, game: str) -> None:
    challenges_at_first(sitter, game)
    sitter.click("continue")
    sitter.settle()


def challenge_stars(sitter: Sitter) -> None:
    challenge_table(sitter, "eletrika")
    sitter.click("stars")
    sitter.settle()


def player(sitter: Sitter, game: str) -> None:
    _regular(sitter, game)
    _open(sitter, game, "player")


def player_at_first(sitter: Sitter) -> None:
    _open(sitter, "eletrika", "player")


def _family() -> None:
    profiles = Profiles()
    profiles.rename(profiles.present[0], "Ana")
    for name in ("Bia", "Vovô Maximiliano", "Caio"):
        last = profiles.add(name)
    profiles.delete(last)


def profiles(sitter: Sitter) -> None:
    _family()
    sitter.app.push(ProfilesSheet(sitter.app))
    sitter.settle()


def profiles_in_two_rows(sitter: Sitter) -> None:
    for name in LONG_NAMES:
        Profiles().add(name)
    profiles(sitter)


def title_of_a_family(sitter: Sitter) -> None:
    _family()
    Progress().put("first_wins", "gizmos/easy", "a game")
    sitter.scene.uncover()
    sitter.wait(2)


def setup_of_a_family(sitter: Sitter) -> None:
    _family()
    sitter.app.push(SetupScene(sitter.app, "gizmos"))
    sitter.settle()


def _puzzle(sitter: Sitter, game: str) -> RatedPuzzleScene:
    sitter.app.push(scene := RatedPuzzleScene(sitter.app, Progress(), game, bank.shipped(game)[0]))
    sitter.settle()
    return scene


def puzzle(sitter: Sitter, game: str) -> None:
    _puzzle(sitter, game)


def puzzle_failed(sitter: Sitter, game: str) -> None:
    scene = _puzzle(sitter, game)
    scene.commit(scene.model.view.parse(scene.rated.tempting))
    sitter.wait_for(lambda: scene.is_lost)
    sitter.wait(3)


def puzzle_solved(sitter: Sitter, game: str) -> None:
    scene = _puzzle(sitter, game)
    for move in scene.rated.solution:
        scene.commit(scene.model.view.parse(move))
        sitter.wait(1)
    sitter.wait(8)


def waiting_for_a_review(sitter: Sitter) -> None:
    _regular(sitter, "gizmos")
    _open(sitter, "gizmos", "today")
    sitter.click("mistakes")
    sitter.settle()


def code_of_a_deal(sitter: Sitter) -> None:
    code = sharing.deal_code(daily.deal_of("gizmos", TODAY), [None, daily.RIVAL])
    pasting.open_code(sitter.app, Progress(), str(code))
    sitter.settle()


def wrong_code(sitter: Sitter) -> None:
    pasting.open_code(sitter.app, Progress(), "MW-CACQ-AAAA-AAAA")
    sitter.settle()


def unrated_question(sitter: Sitter) -> None:
    sitter.sit("gizmos", (None, USUAL_RIVAL)).play.warns = True
    sitter.key(pg.K_n)
    sitter.settle()


def _finish(sitter: Sitter, whole: Match) -> None:
    sitter.app.push(PlayScene(sitter.app, whole.until(len(whole.steps) - 1), sitter.app.library.start()))
    sitter.make(whole.steps[-1].action)
    sitter.wait(14)


def _won(game: str) -> Match:
    return next(match for seed in range(1, 20) if (match := finished(game, seed=seed)).winners == [0])


def results_of_a_first_win(sitter: Sitter, game: str) -> None:
    _finish(sitter, _won(game))


def results_of_the_days_deal(sitter: Sitter) -> None:
    Progress().note_day("gizmos", TODAY, expert=5)
    rewards.begin(Progress(), match := _won("gizmos"), rewards.DAY + day_key("gizmos", TODAY))
    _finish(sitter, match)


def results_unrated(sitter: Sitter) -> None:
    (match := _won("gizmos")).journal = [Incident(what="hint", at=0, seat=0)]
    _finish(sitter, match)


def results_of_a_challenge(sitter: Sitter) -> None:
    match = _won("gizmos")
    match.journal = [Incident(what="known_deal", at=0, seat=0)]
    rewards.begin(Progress(), match, rewards.CHALLENGE + Trail("gizmos").stops[0].key)
    _finish(sitter, match)
