"""What a rival and an onlooker see, in two games that differ only in their secrets."""

import zlib

import pytest

from game import catalog
from game.play import host as hosting
from game.play.replay import ReplayHost
from game.play.secrecy import ONLOOKER, Access
from scenes.play.table_scene import TableScene
from tests.game.play.twins import RESEARCHER, twins

outsiders = pytest.mark.parametrize("access", [Access((1,)), ONLOOKER], ids=["rival", "onlooker"])


@pytest.fixture
def looks_differ(start):
    def watch(whole, access):
        """Each step, in the middle of its animation and after, and then the table made from the history."""
        for seat in set(whole.people) - set(access.seats):
            whole.hand_over(seat, "easy")  # among friends, even the researcher's cards would be covered
        driver, host = start(size=(480, 270)), ReplayHost(whole)
        driver.app.push(scene := TableScene(driver.app, host, access))
        for step in whole.steps:
            host.play(step.action)
            scene.exchange()
            for seconds in (0.15, 5):
                driver.step([], seconds)
                yield zlib.crc32(driver.look().get_buffer()), list(scene.model.log.lines)
        driver.app.push(scene := TableScene(driver.app, host, access))
        yield zlib.crc32(driver.look().get_buffer()), list(scene.model.log.lines)

    def looks_differ(game, access):
        first, second = twins(game, rounds=2)
        pairs = zip(watch(first, access), watch(second, access), strict=True)
        return any(one != other for one, other in pairs)

    return looks_differ


@pytest.mark.parametrize("game", catalog.GAMES)
@outsiders
def test_secrets_make_no_difference_to_the_picture_or_the_log(looks_differ, game, access):
    assert not looks_differ(game, access)


def test_a_researcher_sees_its_own_cards(looks_differ):
    assert looks_differ("gizmos", Access((RESEARCHER,)))


@outsiders
def test_they_would_show_without_the_filter(looks_differ, access, monkeypatch):
    monkeypatch.setattr(hosting, "seen_view", lambda match, access: match.state.open_view())
    assert looks_differ("gizmos", access)
