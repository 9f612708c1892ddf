"""Going back never stops at a step that the table made by itself."""

import pytest

from scenes.library.opening import resume
from tests.scenes.gizmos.hands import perform, position


@pytest.fixture
def built(start):
    """A build that turns up a card, and a gizmo that has then gone off by itself."""
    ana = start().sit("gizmos", (None, "easy"), position=position("L1-16", display="L1-01", heat=1))
    perform(ana, ana.match.state.parse("build L1-01 heat"))
    ana.wait_for(lambda: len(ana.moves) == 2)
    assert ana.moves[1].startswith("use") and not ana.match.steps[1].is_final
    return ana


def assert_goes_back_to_before_the_build(ana):
    assert ana.widget("undo").label == "Take back"
    ana.click("undo")
    ana.wait(1)
    ana.click("yes")
    assert ana.moves == [] and ana.match.practice


def test_after_a_build_the_take_back_is_offered(built):
    assert_goes_back_to_before_the_build(built)


def test_so_it_is_after_the_game_is_resumed(built):
    built.play.leave()
    resume(built.app, built.app.library.latest_unfinished().id)
    assert_goes_back_to_before_the_build(built)
