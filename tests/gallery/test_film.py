import pytest
from PIL import Image

from gallery import film, readme
from gallery.sheets import Conditions, sitting
from sprites.render.baker import SpriteBaker
from tests.gallery.test_shots import Blind


@pytest.mark.parametrize(("script", "move"), list(zip(readme.TAKES, ("build", "use"), strict=True)))
def test_a_take_makes_its_move_with_the_hand(script, move, monkeypatch):
    monkeypatch.setattr(film.Actor, "_frame", lambda actor: actor.app.notice)
    with sitting(Blind(SpriteBaker(), synchronous=True), Conditions((1024, 640)), film.Actor) as actor:
        notices = script(actor)
        assert str(actor.match.steps[-1].action).startswith(move)
        assert actor.match.steps[-1].seat in actor.match.people
    assert 4 <= len(notices) / film.FRAMES_A_SECOND <= 6
    assert not any(notices)


def test_a_film_is_saved_as_an_endless_loop(tmp_path):
    film.save_loop([Image.new("RGB", (16, 16), shade) for shade in ("black", "white")], tmp_path / "a.webp")
    with Image.open(tmp_path / "a.webp") as loop:
        assert (loop.n_frames, loop.info["loop"]) == (2, 0)
