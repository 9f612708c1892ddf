"""A real table across computers, with both of its ends on this one's loopback."""

from pathlib import Path
from tempfile import TemporaryDirectory

from gallery.driver import Driver, seated
from game import bots, catalog
from game.net.invitation import LOOPBACK
from game.net.link import Link
from game.net.network import Network
from game.net.plan import Options, Plan
from game.play.messages import Play
from scenes.net.calling import CallSheet
from scenes.net.online_table import OnlineTableScene
from scenes.net.room import RoomScene


class Friend:
    """Bia, who has a link and no window. Nothing listens or dials until she hosts or joins."""

    def __init__(self) -> None:
        self._home = TemporaryDirectory()
        self.network, self.link = Network(LOOPBACK, Path(self._home.name)), Link()
        self._bot = bots.create("easy", 1)

    def poll(self) -> Link:
        self.link.poll()
        while self.link.client and self.link.client.advance():
            pass
        return self.link

    def play(self) -> None:
        """Move, if it is her turn."""
        if (client := self.poll().client) and client.can_act and not self.link.is_awaiting:
            client.send(Play(self._bot.choose(client.view)))

    def close(self) -> None:
        self.network.close()
        self._home.cleanup()


def plan(game: str, *, starts_itself: bool = False) -> Plan:
    """For two people, of whom the host moves first."""
    seats, options = seated([None, None], ("Ana", "")), Options(hints=True, starts_itself=starts_itself)
    return Plan.of(catalog.prepare(game), seats, [0], options)


def host(driver: Driver, game: str) -> None:
    """Open a table, and wait in its room."""
    app = driver.app
    assert app.network.listen.is_loopback
    app.push(CallSheet(app, lambda: app.network.host(plan(game)), is_hosted_here=True))
    driver.wait_for(lambda: isinstance(driver.scene, RoomScene))


def begin_with(driver: Driver, friend: Friend) -> None:
    """From the room: the friend comes, and the game starts."""
    room = driver.scene
    assert isinstance(room, RoomScene) and room.link.invitation
    friend.link = friend.network.join(room.link.invitation, ["Bia"])
    driver.wait_for(lambda: room.stay.room.is_full)
    driver.click("start")
    driver.wait_for(lambda: friend.poll().client and isinstance(driver.scene, OnlineTableScene))
