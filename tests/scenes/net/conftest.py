"""One real application, on loopback, among friends who have only a link each."""

from contextlib import closing

import pytest

from game.net.invitation import LOOPBACK
from game.net.network import Network
from scenes.net.online_table import OnlineTableScene
from scenes.net.room import RoomScene
from tests.game.net.friends import Friends, short_plan
from tests.scenes.driver import Driver


class Window(Driver):
    def __init__(self, pictures, friends, **settings):
        super().__init__(pictures, **{"speed": 0, "name": "Ana", "aids": False} | settings)
        self.app.network = Network(LOOPBACK, discovery=friends.air)
        self.friends, self.links = friends, []

    def until(self, condition, *, plays=False):
        """Frames pass here and at every friend's, who may be making random moves."""

        def holds():
            self.step([], 0.02 if isinstance(self.scene, OnlineTableScene) and not self.is_waiting else 0.001)
            return condition()

        (self.friends.play_until if plays else self.friends.until)(holds, *self.links)

    @property
    def is_waiting(self):
        return self.scene.table.is_waiting

    def is_at(self, kind):
        return isinstance(self.scene, kind)

    @property
    def link(self):
        return next(scene for scene in self.app.stack if isinstance(scene, RoomScene)).link

    @property
    def moves(self):
        return [str(step.action) for step in self.model.client.steps]

    @property
    def prompt(self):
        text = self.scene.prompt()[1]
        return "".join(getattr(part, "words", part) for part in text)

    def visit(self, plan=None, seat=1):
        """Bia hosts, this window joins by pasting, and the game has begun. Gives Bia's link."""
        players = ("Bia", None) if seat else (None, "Bia")
        self.links.append(
            bia := self.friends["bia"].host(plan or short_plan("gizmos", players, starts_itself=True))
        )
        self.until(lambda: bia.room)
        self.click("join")
        self.scene.paste(str(bia.invitation))
        self.until(lambda: self.is_at(OnlineTableScene) and bia.client)
        return bia


@pytest.fixture
def friends(tmp_path):
    with closing(Friends(tmp_path)) as friends:
        yield friends


@pytest.fixture
def window(pictures, friends):
    windows = []

    def window(**settings):
        windows.append(Window(pictures, friends, **settings))
        return windows[-1]

    yield window
    for each in windows:
        each.app.quit()


@pytest.fixture
def ana(window):
    return window()
