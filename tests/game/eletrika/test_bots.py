import os
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

import game
from game.eletrika.actions import Build
from game.eletrika.bots.analysis import expected_scores
from game.eletrika.bots.ladder import LADDER, Rival
from game.eletrika.bots.sketch import Sketch
from game.eletrika.bots.survey import HOPELESS, LIT, NEAR, WITHIN_REACH
from game.eletrika.components import KINDS

FIELDS = ["field"] * 6
PLANNERS = ["medium", "expert"]
WORK = 14
SHORT = {"short_game": True}
HOUSE_RULES = {
    "substation_required": True,
    "plants_need_water": True,
    "cities_avoid_towers": True,
    "sets_per_turn": 2,
}
SCARCITY = {"pawns": 2, "markers": [], "supply": dict.fromkeys(KINDS, 2), "sets": {"1 identical": 3}}
BACKWARD_LINE = {
    "starts": "city",
    "ends": "plant",
    "steps": [
        {"structure": "city", "feeds": ["pole"]},
        {"structure": "pole", "feeds": ["pole", "plant"]},
        {"structure": "plant", "feeds": []},
    ],
}
LONG_LINE = {
    "starts": "plant",
    "ends": "city",
    "steps": [
        {"structure": "plant", "feeds": ["tower"]},
        {"structure": "tower", "fed_by": "plant", "feeds": ["tower"]},
        {"structure": "tower", "feeds": ["substation"]},
        {"structure": "substation", "feeds": ["pole"]},
        {"structure": "pole", "feeds": ["city"]},
        {"structure": "city", "feeds": ["pole"]},
    ],
}


def bot_of(level, seed=1, work=WORK):
    return Rival(LADDER[level]._replace(work=LADDER[level].work and work), seed)


def actions_of(state, levels, seed=1):
    """Plays the game as they are read."""
    bots = [bot_of(level, seed + seat) for seat, level in enumerate(levels)]
    while not state.is_over:
        action = bots[state.current_player].choose(state.view(state.current_player))
        state.apply(action)
        yield str(action)


@pytest.mark.parametrize(
    ("levels", "rules"),
    [
        (["expert", "medium"], HOUSE_RULES),
        (["medium", "hard", "easy"], SCARCITY),
        (
            ["sharp", "novice", "strong", "casual"],
            {"pawns": 20, "sets": {"5 different": 40, "2 identical": 1}},
        ),
    ],
)
def test_they_finish_a_game_under_house_rules(levels, rules):
    state = game.new("eletrika", len(levels), seed=3, rules=SHORT | rules)
    assert any(action.startswith("build") for action in list(actions_of(state, levels)))


@pytest.mark.parametrize("line", [BACKWARD_LINE, LONG_LINE])
def test_they_score_with_other_tiles_and_another_order_of_the_line(changed_box, line):
    faces = {"T01": ["lake"] * 6, "T02": ["green"] * 6}
    state = changed_box(faces, {"line": line, "open_tiles": 2}, rules=SHORT)
    list(actions_of(state, PLANNERS))
    assert all(state.score_parts(seat)["sets"] for seat in (0, 1))


@pytest.mark.parametrize("level", PLANNERS)
def test_it_finishes_a_line_and_scores_it_in_the_last_turn(at, level):
    table = at("plant:1 tower:1 substation:1 . city", tiles={"4,0": FIELDS}, current_player=1, last_round=1)
    assert table.turn_of(bot_of(level)) == ["build pole 4,0", "score 1,0 2,0 3,0 4,0", "end"]


@pytest.mark.parametrize("level", PLANNERS)
@pytest.mark.parametrize("pawns", [4, 5])
def test_with_no_tile_left_it_scores_rather_than_abandon(at, level, pawns):
    line, useless_site = "plant:0 tower:0 substation:0 pole:0 city", {"-3,0": FIELDS}
    supply = {"plant": 2, "tower": 1, "substation": 1, "pole": 1, "city": 1}
    table = at(line, tiles=useless_site, open=[], last_round=1, rules={"pawns": pawns, "supply": supply})
    assert "score 1,0 2,0 3,0 4,0" in table.turn_of(bot_of(level))


def test_expert_spoils_the_only_cell_that_would_finish_a_rivals_line(at):
    tiles = {"4,0": FIELDS, "4,-1": FIELDS}
    table = at("plant:1 tower:1 substation:1 . city:1", tiles=tiles, open=[], last_round=1)
    table.turn_of(bot_of("expert", work=200))
    table.turn_of(bot_of("expert"))
    assert table.state.scores[1] == 0


def test_the_order_of_the_pile_changes_no_choice_at_any_level():
    state = game.new("eletrika", seed=2)
    list(islice(actions_of(state, ["medium", "medium"]), 40))
    while state.main is not None:
        next(actions_of(state, ["medium", "medium"]))
    for level in LADDER:
        worlds = [state.view(state.current_player).sample(Random(seed)) for seed in range(3)]
        assert len({world.face_down for world in worlds}) == len(worlds)
        assert len({next(actions_of(world, [level, level])) for world in worlds}) == 1, level


@pytest.mark.parametrize("level", [name for name, level in LADDER.items() if not level.work])
def test_a_level_that_does_not_search_never_sits_on_a_large_set(at, level):
    for seed in range(3):
        table = at("plant:0 tower:0 substation:0 pole:0 city")
        assert any(action.startswith("score") for action in table.turn_of(bot_of(level, seed)))


def test_a_novice_with_no_pawn_or_marker_does_not_wait_for_power():
    chosen = []
    for seed in range(4):
        state, bot = game.new("eletrika", 2, seed, rules={"pawns": 4, "markers": [1]}), bot_of("novice", seed)
        while state.round < 20:
            seat = state.current_player
            is_stuck = not (state.main or state.pawns[seat] or state.markers_in_hand[seat])
            can_score = any(str(each).startswith("score") for each in state.shortlist())
            action = bot.choose(state.view(seat))
            if is_stuck and state.power.network and not can_score:
                chosen.append(str(action).split()[0])
            state.apply(action)
    assert set(chosen) == {"abandon"}


def test_a_novice_makes_a_line_and_scores_with_no_help():
    state, novice = game.new("eletrika", seed=1, rules=SHORT), bot_of("novice")
    while not state.is_over:
        view = state.view(state.current_player)
        state.apply(
            state.legal_actions()[0 if state.main is None else -1] if view.seat else novice.choose(view)
        )
    assert state.scores[0] >= 10


def test_a_box_whose_every_worth_is_a_hundredfold_is_played_alike(changed_box):
    def opening(times):
        sets = {"2 different": 1, "2 identical": 2, "3 identical": 5, "4 different": 6}
        numbers = {"forest_value": times, "demand_value": times, "markers": [times, 2 * times, 3 * times]}
        state = changed_box({}, numbers | {"sets": {name: times * worth for name, worth in sets.items()}})
        return [action.removesuffix("00") for action in islice(actions_of(state, PLANNERS), 70)]

    assert opening(100) == opening(1)
    assert any(action.startswith("score") for action in opening(1))


def test_a_seed_plays_the_same_in_another_process():
    script = (
        "import game; from game.eletrika.bots.ladder import LADDER, Rival\n"
        "state = game.new('eletrika', seed=5)\n"
        f"bots = [Rival(LADDER['medium'], 1), Rival(LADDER['expert']._replace(work={WORK}), 2)]\n"
        "for _ in range(50):\n"
        "    action = bots[state.current_player].choose(state.view(state.current_player))\n"
        "    state.apply(action); print(action)"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.splitlines() == list(islice(actions_of(game.new("eletrika", seed=5), PLANNERS), 50))


@pytest.mark.parametrize("level", PLANNERS)
def test_a_plan_is_dropped_when_the_table_is_another_even_if_its_next_action_is_legal(at, level):
    bot, line = bot_of(level), "plant:1 tower:1 substation:1 pole:1 city"
    first = at(line, current_player=1, last_round=1, open=[])
    first.play(str(bot.choose(first.view)))  # it scores, and all that is left of its plan is to end
    second = at(line, current_player=1, last_round=1)
    second.play(min(second.offers("tile")))
    assert "score 1,0 2,0 3,0 4,0" in second.turn_of(bot)


@pytest.mark.parametrize("level", PLANNERS)
def test_it_takes_over_at_any_moment_of_a_game(level):
    state, rng, bot = game.new("eletrika", 3, seed=4, rules=SHORT), Random(1), bot_of(level)
    while not state.is_over:
        assert bot.choose(state.view(state.current_player)) in state.legal_actions()
        by_sort = {type(action): action for action in state.legal_actions()}
        state.apply(rng.choice(list(by_sort.values())))


def test_a_survey_counts_the_builds_that_a_line_lacks(at):
    sketch = Sketch.of(at("plant tower substation . city").state)
    bit, survey = sketch.context.grid.bit, sketch.survey

    def gap(kind, cell):
        return next((gap for gap, cells in enumerate(survey.builds) if cells[kind] & bit[cell]), HOPELESS)

    assert gap("pole", (4, 0)) == LIT
    assert survey.gap(bit[2, 0]) == NEAR
    assert gap("pole", (6, 0)) == WITHIN_REACH  # a pole before the city, and another city after
    assert gap("city", (-3, 3)) == HOPELESS


def test_a_sketch_lights_what_the_rules_light():
    state = game.new("eletrika", seed=1)
    before = Sketch.of(state.copy())
    for action in map(state.parse, actions_of(state, ["medium", "medium"])):
        now = Sketch.of(state.copy())
        if isinstance(action, Build):
            lit = sum(before.after([action]).survey.networks)
            assert set(before.context.grid.cells(lit)) == state.view(0).energized
        before = now
    assert len(state.view(0).energized) > 10


def test_expected_scores_prefer_a_ready_set_and_end_at_the_final_scores(at):
    table = at("plant:1 tower:1 substation:1 pole:1 city", round=1, last_round=1)
    assert expected_scores(table.state)[1] > expected_scores(table.state)[0] + 3
    list(actions_of(table.state, PLANNERS))
    assert expected_scores(table.state) == table.state.scores
