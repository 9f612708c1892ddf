from collections import Counter

import pytest
import yaml

from game import bots, catalog
from game.check import check
from game.core.words import LANGUAGES, Words
from game.lessons.attempt import search
from game.lessons.vetting import first_attempt, vet
from game.puzzles import bank, proof, wording
from training import mining

either_game = pytest.mark.parametrize("game", catalog.GAMES)


def sample(game, count=4):
    puzzles = bank.shipped(game)
    return puzzles[:: max(1, len(puzzles) // count)]


@either_game
def test_a_sample_is_proved_and_plays_as_a_lesson(game):
    for puzzle in sample(game):
        assert bank.flaw_of(game, puzzle) is None
        vet(lesson := wording.as_lesson(game, puzzle))
        assert any(each.is_solved for each in search(first_attempt(lesson, lesson.script.puzzle)))
        assert all(Words(language).say(wording.answer_of(game, puzzle)) for language in LANGUAGES)


@either_game
def test_every_theme_and_aim_has_its_words(game):
    puzzling = catalog.find(game).puzzling
    keys = [f"theme.{theme}.{part}" for theme in puzzling.themes for part in ("name", "idea", "moral")]
    for key in (*keys, *(f"aim.{aim}.task" for aim in puzzling.aims)):
        assert Words("en")(f"{game}_solo.{key}", count=4)


@either_game
@pytest.mark.parametrize("players", [2, 4])
def test_any_moment_between_turns_is_described_by_a_position(game, players):
    setup, bot = catalog.prepare(game, players, 3), bots.create("random", 3)
    state, compared = catalog.start(setup), 0
    while not state.is_over and compared < 25:
        round_before = state.round
        state.apply(bot.choose(state.view(state.current_player)))
        if state.round > round_before and not state.is_over:
            position = catalog.find(game).describe(state, setup.components)
            again = catalog.start(catalog.prepare(game, players, 9, position=position))
            assert (again.scores, again.last_round, again.census()) == (
                state.scores,
                state.last_round,
                state.census(),
            )
            assert set(again.shortlist()) == set(state.shortlist())
            compared += 1
    assert compared > 5


def brute_force(aim, start, moves=()):
    """Every legal way through the turn, with nothing pruned or remembered."""
    gain, events = proof.played(aim, start, moves)
    yield gain, moves
    state = start.copy()
    for move in moves:
        state.apply(move)
    if not (state.is_over or proof.ends_turn(events)):
        for move in state.legal_actions():
            yield from brute_force(aim, start, (*moves, move))


@pytest.mark.parametrize("aim", ["points", "chain"])
def test_the_search_agrees_with_brute_force(aim):
    lab = {"gizmos": ["L1-16", "L1-18", "L1-08", "L3-23"], "spheres": {"heat": 2, "atomic": 1}}
    start = catalog.start(catalog.prepare("gizmos", seed=2, position={"seats": [lab], "row": ["heat"]}))
    aim = catalog.find("gizmos").puzzling.aims[aim]
    ways, found = [*brute_force(aim, start)], proof.TurnSearch(aim, start).run()
    best, *others = (Counter(moves) for gain, moves in ways if gain == found.best.gain)
    for other in others:
        best &= other
    assert (found.best.gain, found.best.needed) == (max(gain for gain, _ in ways), best)


def gizmos_puzzle(**changes):
    """The heat card is worth 1, and sets off 3 more. The electric one is worth 2."""
    lab = {"gizmos": ["L1-16", "L3-10", "L3-23"], "spheres": {"heat": 1, "electric": 2}}
    display = {"level1": ["L1-05", "L1-09", "L1-10", "L1-11"], "level2": ["L2-02", "L2-03", "L2-04"]}
    fields = {
        "id": 1,
        "rating": 800,
        "theme": "colour",
        "goal": 4,
        "solution": ["build L1-05 heat", "use L1-16", "use L3-10"],
        "tempting": "build L2-02 electric electric",
        "position": {"seats": [lab], "display": display},
    }
    changes.pop("edit", lambda position: None)(fields["position"])
    return fields | changes


def checked(tmp_path, *puzzles):
    file = {"format": "megawatt-puzzles", "version": 1, "game": "gizmos", "puzzles": [*puzzles]}
    (path := tmp_path / "bank.yaml").write_text(yaml.safe_dump(file))
    return [*check([path])]


def test_check_proves_a_file_and_counts_its_puzzles(tmp_path):
    (verdict,) = checked(tmp_path, gizmos_puzzle(), gizmos_puzzle(id=2))
    assert verdict.is_good
    assert "2 puzzles" in verdict.line


def showing(level, card):
    return lambda position: position["display"][level].__setitem__(1, card)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"goal": 5}, "do not reach"),
        ({"goal": 2, "solution": ["build L1-05 heat", "use L1-16"]}, "more than the goal"),
        ({"edit": showing("level1", "L1-06")}, "more than one set of moves"),
        (
            {"edit": lambda position: position["seats"][0]["gizmos"].append("L1-13")},
            "begins otherwise gains 3",
        ),
        ({"tempting": "build L1-05 heat"}, "does not fail"),
        ({"theme": "color"}, "unknown theme 'color'"),
        ({"solution": ["build L9-99"]}, "unknown card"),
        ({"edit": showing("level1", "L2-01")}, "position.display"),
    ],
)
def test_check_names_what_is_unfair(tmp_path, changes, said):
    (verdict,) = checked(tmp_path, gizmos_puzzle(**changes))
    assert not verdict.is_good
    assert said in verdict.line


def test_a_solution_that_rests_on_a_research_is_refused(tmp_path):
    lab = {"gizmos": ["L1-16", "L3-10"], "spheres": {"heat": 1, "electric": 2}}
    display = {"level1": ["L1-09", "L1-10", "L1-11", "L1-12"], "level2": ["L2-02", "L2-03", "L2-04"]}
    decks = {"level1": ["L1-05", "L1-15", "L1-19"], "level2": ["L2-07", "L2-08", "L2-13"]}
    solution = ["research 1", "build L1-05 heat", "return", "use L1-16", "use L3-10"]
    puzzle = gizmos_puzzle(position={"seats": [lab], "display": display, "decks": decks}, solution=solution)
    assert "depends on what is hidden" in checked(tmp_path, puzzle)[0].line


def test_the_miner_rates_by_level_before_size():
    def rating(level, positions):
        return mining.Find(1, "points", "colour", "", level, positions).rating

    assert rating("easy", 10) < rating("easy", proof.MOST_POSITIONS) < rating("casual", 10)


@either_game
def test_the_bank_has_300_puzzles_and_no_theme_holds_over_a_third(game):
    puzzles = bank.shipped(game)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 300
    assert max(Counter(puzzle.theme for puzzle in puzzles).values()) <= len(puzzles) / 3


@either_game
def test_the_hardest_defeat_sharp(game):
    for puzzle in bank.shipped(game)[-3:]:
        assert (
            sum(mining.solves("sharp", seed, game, puzzle) for seed in range(mining.TRIES)) < mining.TRIES / 2
        )
