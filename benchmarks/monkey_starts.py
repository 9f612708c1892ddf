"""Where the monkey sets out from: the steps from the title to every kind of scene.

The gallery's `net-` shots are not used, since their links are filled in by hand. These tables are real.
"""

from collections.abc import Callable, Sequence

import pygame as pg

from benchmarks.loopback import Friend, begin_with, host, plan
from gallery.shots import SHOTS
from gallery.sitter import Sitter
from game import catalog
from game.play.messages import Resign, TakeBack
from game.storage.progress import Progress
from scenes.app.dialog import UnsavedQuestion
from scenes.app.scene import Scene
from scenes.net.joining import JoinScene
from scenes.net.online_sheets import OnlineResults, TakeBackVote
from scenes.net.online_table import OnlineTableScene
from scenes.solo.mistakes import practise

Step = Callable[[Sitter, Friend], object]
Start = Sequence[Step]

# Shots that are starts as they are. `{}` is each game's name.
SCREENS = (
    *("{}-opening", "{}-last-round", "{}-reference", "{}-seat", "{}-question", "{}-turn-shown-again"),
    *("{}-results", "gizmos-payment", "gizmos-rivals-lab", "gizmos-unseen-cards", "book-{}-goal"),
    *("menu-{}-setup", "menu-{}-rematch", "menu-{}-replay", "menu-settings", "menu-folders", "menu-credits"),
    *("menu-library", "menu-naming-a-game", "menu-standings", "menu-unreadable-file", "menu-problems"),
    *("learn-welcome", "learn-{}-course", "learn-{}-lesson-doing", "learn-{}-lesson-choice"),
    *("learn-{}-puzzle", "coach-{}-review", "coach-{}-retry", "coach-{}-pause"),
    *("solo-{}-today", "solo-{}-puzzle", "solo-{}-challenges", "solo-{}-player", "solo-challenge-stars"),
    *("solo-profiles", "solo-results-of-a-challenge"),
    *("editing-{}-workshop", "editing-{}-box", "editing-{}-empty-position", "editing-{}-position"),
    "editing-{}-solution",
)
_NAMES = dict.fromkeys(each.format(game) for each in SCREENS for game in catalog.GAMES)


def shot(name: str) -> Step:
    take = SHOTS[name]
    return lambda sitter, _: take(sitter)


def click(key: str) -> Step:
    return lambda sitter, _: sitter.click(key)


def press(key: int) -> Step:
    return lambda sitter, _: sitter.key(key)


def until(kind: type[Scene]) -> Step:
    return lambda sitter, friend: sitter.wait_for(lambda: friend.poll() and isinstance(sitter.scene, kind))


def _hosting(game: str) -> Step:
    return lambda sitter, _: host(sitter, game)


def _joining(game: str) -> Step:
    def join(sitter: Sitter, friend: Friend) -> None:
        friend.link = friend.network.host(plan(game, starts_itself=True))
        sitter.wait_for(lambda: friend.poll().room)
        sitter.app.push(scene := JoinScene(sitter.app, "Caio"))
        scene.paste(str(friend.link.invitation))

    return join


def _friend_takes_back(sitter: Sitter, friend: Friend) -> None:
    sitter.wait_for(lambda: friend.play() or sitter.model.can_act)
    sitter.wait_for(lambda: not friend.poll().is_awaiting)
    assert friend.link.client
    friend.link.client.send(TakeBack())


def _friend_resigns(_: Sitter, friend: Friend) -> None:
    assert friend.link.client
    friend.link.client.send(Resign(*friend.link.client.own))


def _practise_mistakes(sitter: Sitter, _: Friend) -> None:
    practise(sitter.app, Progress(), "gizmos")


def _quit_unsaved(sitter: Sitter, _: Friend) -> None:
    sitter.app.push(UnsavedQuestion(sitter.app, "library.unsaved.quit", sitter.app.quit))


def _starts_of(game: str) -> list[Start]:
    return [
        [shot(f"{game}-middle"), press(pg.K_F5)],
        [shot(f"editing-{game}-box"), click("try")],
        [shot(f"editing-{game}-position"), click("puzzle")],
        [_hosting(game), begin_with],
        [_joining(game), until(OnlineTableScene)],
    ]


STARTS: list[Start] = [
    *([shot(name)] for name in _NAMES),
    *(start for game in catalog.GAMES for start in _starts_of(game)),
    [shot("editing-gizmos-box"), click("export")],
    [shot("editing-gizmos-box"), click("points:more"), press(pg.K_ESCAPE)],
    [shot("solo-gizmos-player"), _practise_mistakes],
    [_quit_unsaved],
    [click("join")],
    [click("join"), click("host:gizmos"), click("start")],
    [_joining("gizmos")],
    [_hosting("gizmos")],
    [_hosting("gizmos"), click("seat:1")],
    [_hosting("gizmos"), begin_with, press(pg.K_ESCAPE)],
    [_hosting("gizmos"), begin_with, press(pg.K_F7)],
    [_hosting("gizmos"), begin_with, _friend_resigns, until(OnlineResults)],
    [_joining("gizmos"), until(OnlineTableScene), _friend_takes_back, until(TakeBackVote)],
]
