import subprocess
import sys

SCRIPT = """
import sys
import game, game.coach.advice, game.coach.reviewer, scenes.play.play, scenes.coach.review
for name in game.catalog.GAMES:
    view = game.new(name, seed=1).view(0)
    coaching = game.catalog.find(name).coaching
    list(coaching.tips(view))
    coaching.deeds(view, view.shortlist()[:1])
    bot = game.bots.create("expert", think=0)
print("numpy" in sys.modules)
bot.choose(view)
print("numpy" in sys.modules)
"""


def test_numpy_is_loaded_only_when_a_bot_thinks():
    said = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True)
    assert said.split()[-2:] == ["False", "True"]
