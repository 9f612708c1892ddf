"""The gallery's driver, with ears."""

from gallery import driver
from game.settings import Settings
from sprites.render.baker import SpriteBaker
from sprites.render.cache import SpriteCache


class Ears:
    """Stands in for the loudspeaker."""

    def __init__(self):
        self.heard, self.around = [], None

    def play(self, name, step=0):
        self.heard.append(name)

    def surround(self, name):
        self.around = name


class Driver(driver.Driver):
    def __init__(self, pictures=None, size=(1280, 720), **settings):
        super().__init__(
            SpriteCache(SpriteBaker(pictures), synchronous=True), size, Settings(**settings), Ears()
        )

    @property
    def moves(self):
        return [str(step.action) for step in self.match.steps]

    @property
    def said(self):
        return self.app.notice and self.app.notice.text
