from game.lessons.script import matching
from game.storage.progress import Progress
from tests.game.lessons.shipped import PUZZLES, each, key_of


def play_out(pupil):
    """The quickest way to the end of a try."""
    while not pupil.scene.is_over:
        legal = pupil.match.state.legal_actions()
        pupil.perform((matching(legal, ["end"]) or legal)[0])


def hinted_move(pupil):
    for _ in range(300):
        if (move := pupil.scene.shown_move()) is not None:
            return move
        pupil.wait(0.05)
    return None


@each(PUZZLES)
def test_the_obvious_move_is_explained_and_the_hints_lead_to_a_solution(enrol, path):
    pupil = enrol(path.parent.name)
    scene = pupil.open(key_of(path))
    for pattern in scene.puzzle.obvious:
        if not scene.is_over:
            pupil.perform(matching(pupil.match.state.legal_actions(), [pattern])[0])
    play_out(pupil)
    assert pupil.card.words == scene.puzzle.trap["en"] and not Progress()[key_of(path)].done

    pupil.click("card:retry")
    pupil.settle()
    pupil.click("card:hint")
    assert pupil.card.words == scene.puzzle.idea["en"] and not scene.lit_places()
    pupil.click("card:hint")
    pupil.wait(1)
    assert scene.lit_places() and scene.shown_move() is None
    pupil.click("card:hint")
    while not scene.is_over:
        move = hinted_move(pupil)
        assert pupil.card.rect.collidelist(scene.needed_places()) < 0
        pupil.perform(move)
    assert pupil.card.words == scene.puzzle.solved["en"] and Progress()[key_of(path)].done


def test_a_solution_that_is_not_the_authors_counts(enrol):
    pupil = enrol("eletrika")
    scene = pupil.open("eletrika/puzzle-07-empty-hands")
    for move in ("abandon 1,1", "end", "build city 5,-2", "score 3,-1 4,0 5,-2"):
        pupil.perform(pupil.match.state.parse(move))
    assert scene.attempt.is_solved and scene.puzzle.solution[0] not in pupil.moves


def test_a_hint_says_when_to_go_back_and_undo_gets_there(enrol):
    pupil = enrol("eletrika")
    pupil.open("eletrika/puzzle-02-patience")
    pupil.perform(pupil.match.state.parse("build pole 2,-1"))
    pupil.click("undo")
    pupil.perform(pupil.match.state.parse("build tower 2,-1"))
    for _ in range(3):
        pupil.click("card:hint")
    assert "Undo a move" in pupil.card.words
    pupil.click("undo")
    assert str(hinted_move(pupil)) == "build pole 2,-1"
