from game.lessons.script import matching
from game.storage.progress import Progress
from tests.game.lessons.shipped import PUZZLES, each, key_of


def play_out(pupil):
    """The quickest way to the end of a try."""
    while not pupil.scene.host.is_over:
        legal = pupil.match.state.legal_actions()
        pupil.perform((matching(legal, ["end"]) or legal)[0])


def hinted_move(pupil):
    for _ in range(400):
        if (move := pupil.scene.shown_move()) is not None:
            return move
        pupil.wait(0.05)
    return None


@each(PUZZLES)
def test_the_obvious_move_is_explained_and_the_hints_lead_to_a_solution(enrol, path):
    pupil = enrol(path.parent.name)
    scene = pupil.open(key_of(path))
    for pattern in scene.puzzle.obvious:
        if not scene.host.is_over:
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
    while not scene.host.is_over:
        move = hinted_move(pupil)
        assert pupil.lesson_card.rect.collidelist(scene.needed_places()) < 0
        pupil.perform(move)
    assert pupil.card.words == scene.puzzle.solved["en"] and Progress()[key_of(path)].done


def test_a_solution_that_is_not_the_authors_counts(enrol):
    pupil = enrol("eletrika")
    scene = pupil.open("eletrika/puzzle-07-empty-hands")
    for move in ("abandon 1,1", "end", "build city 5,-2", "score 3,-1 4,0 5,-2"):
        pupil.perform(pupil.match.state.parse(move))
    assert scene.attempt.is_solved and scene.puzzle.solution[0] not in pupil.moves


def test_a_puzzle_says_at_once_that_it_is_lost_and_going_back_saves_it(enrol):
    pupil = enrol("eletrika")
    scene = pupil.open("eletrika/puzzle-02-patience")
    pupil.perform(pupil.match.state.parse("build pole 2,-1"))
    assert not scene.is_lost
    pupil.click("undo")
    pupil.perform(pupil.match.state.parse("build tower 2,-1"))
    pupil.wait(0.1)
    assert not scene.host.is_over and pupil.card.heading == "The goal is out of reach now"
    play_out(pupil)
    assert pupil.widget("end").why_not.startswith("This try is over")
    while scene.can_go_back:
        pupil.click("card:back")
        pupil.wait(0.1)
    for _ in range(3):
        pupil.click("card:hint")
    assert str(hinted_move(pupil)) == "build pole 2,-1"


@each(PUZZLES)
def test_a_puzzle_is_solved_by_the_keys_that_it_names(enrol, path):
    pupil = enrol(path.parent.name)
    scene = pupil.open(key_of(path))
    for _ in range(150):
        if not scene.host.is_over:
            if pupil.scene is scene and scene.speech().main is None:
                hinted_move(pupil)
            pupil.press_the_named_key()
    assert scene.attempt.is_solved
