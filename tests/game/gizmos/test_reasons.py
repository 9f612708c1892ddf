import re

import pytest

import game
from game.core.words import Words, entries
from game.gizmos.actions import Build, File, Pick, Research, Use
from tests.game.gizmos.plays import box_with, play, random_game, start

NO_DECKS = {"level1": 0, "level2": 0, "level3": 0}
NO_DISPLAY = {f"level{level}": {"display": 0, "removed": 0} for level in (1, 2, 3)}
SIX_SPHERES = box_with(spheres={"heat": 2, "electric": 2, "atomic": 1, "battery": 1})
ONE_SPHERE = box_with(spheres={"heat": 1}, row=1)
BLIND = box_with(limits={"storage": 5, "archive": 1, "research": 0})


def after_building(gizmos, **position):
    return {"gizmos": gizmos, "archive": "L1-05", "heat": 1} | position


BUILT = "build L1-05 heat"
PAYING = {"gizmos": "L1-25", "archive": "L2-01", "heat": 3, "electric": 1}

# A reason, a position, and actions of which the last is refused.
CASES = [
    ("game_over", {"round": 100, "current_player": 1}, "pick heat, end, end"),
    ("must_act", {}, "end"),
    ("nothing_to_skip", {}, "skip"),
    ("nothing_to_return", {}, "pick heat, return"),
    ("waiting.action", {}, "use L0-01"),
    ("waiting.chain", {}, "pick heat, pick heat"),
    ("waiting.pick", after_building("L1-18"), f"{BUILT}, use L1-18, end"),
    ("waiting.file", after_building("L3-05"), f"{BUILT}, use L3-05, pick heat"),
    ("waiting.research", after_building("L3-16"), f"{BUILT}, use L3-16, end"),
    ("waiting.free_build", after_building("L3-08"), f"{BUILT}, use L3-08, end"),
    ("waiting.choose", {}, "research 1, return"),
    ("waiting.return", {}, "research 1, skip, skip"),
    ("ring_full", {"heat": 5}, "pick heat"),
    ("row_empty", {"box": ONE_SPHERE, "row": [], "heat": 1}, "pick heat"),
    ("not_in_row", {"row": ["heat"] * 6}, "pick atomic"),
    ("dispenser_empty", {"box": SIX_SPHERES, "display": "L1-01"}, "file L1-01, use L0-01"),
    ("cannot_file", {"gizmos": "L3-21", "display": "L1-01"}, "file L1-01"),
    ("archive_full", {"archive": "L1-02", "display": "L1-01"}, "file L1-01"),
    ("not_displayed", {"top": "L1-01"}, "file L1-01"),
    ("display_empty", after_building("L3-05", box=box_with(levels=NO_DISPLAY)), f"{BUILT}, use L3-05"),
    ("cannot_research", {"gizmos": "L3-23"}, "research 1"),
    ("no_research_limit", {"box": BLIND}, "research 1"),
    ("deck_empty", {"deck_sizes": {"level1": 0}}, "research 1"),
    ("decks_empty", after_building("L3-16", deck_sizes=NO_DECKS), f"{BUILT}, use L3-16"),
    ("not_researched", after_building(""), f"research 2, {BUILT}"),
    ("not_researched", {"display": "L1-01"}, "research 2, file L1-01"),
    ("not_researched", {}, "research 2, skip, return L1-01"),
    ("not_yours", {}, "pick heat, use L0-02"),
    ("never_fires", {"gizmos": "L1-21"}, "pick heat, use L1-21"),
    ("not_fired", {}, "pick heat, use L0-01"),
    ("already_used", {"display": "L1-01"}, "file L1-01, use L0-01, use L0-01"),
    ("nothing_free", after_building("L3-08", box=box_with(levels=NO_DISPLAY)), f"{BUILT}, use L3-08"),
    ("out_of_reach", {"rival": {"archive": ["L1-05"]}, "heat": 1}, BUILT),
    ("wrong_level", after_building("L3-08", display="L2-01"), f"{BUILT}, use L3-08, build L2-01"),
    ("free", after_building("L3-25"), BUILT),
    ("missing", {"archive": "L2-01", "heat": 1}, "build L2-01 heat heat"),
    ("missing_any", {"archive": "L3-31"}, "build L3-31"),
    ("spheres_not_held", PAYING, "build L2-01 heat atomic"),
    ("converter_not_held", PAYING, "build L2-01 heat electric L1-27"),
    ("converter_not_held", PAYING, "build L2-01 heat electric L1-25 L1-25"),
    (
        "converter_spent",
        after_building("L1-25 L3-16", top="L1-06", electric=2),
        "build L1-05 electric L1-25, use L3-16, research 1, build L1-06 electric L1-25",
    ),
    ("underpaid", PAYING, "build L2-01 heat electric"),
    ("overpaid", PAYING, "build L2-01 heat heat heat"),
    ("overpaid", PAYING, "build L2-01 heat heat L1-25"),
]


@pytest.mark.parametrize(("key", "position", "notations"), CASES, ids=[case[0] for case in CASES])
def test_a_refusal_says_why_in_both_languages_and_changes_nothing(key, position, notations):
    state = start(**position)
    *before, refused = notations.split(", ")
    play(state, *before)
    untouched = state.copy()
    with pytest.raises(game.IllegalAction) as refusal:
        play(state, refused)
    assert vars(state) == vars(untouched)
    assert refusal.value.reason.key == f"gizmos.reason.{key}"
    for language in ("en", "pt-BR"):
        assert re.fullmatch(r"[^.{}]+\.", Words(language).say(refusal.value.reason))


def test_every_reason_is_tested_and_translated():
    assert entries("en", "gizmos").keys() == entries("pt-BR", "gizmos").keys()
    keys = {re.sub(r"\.(one|other)$", "", key) for key in entries("en", "gizmos") if ".reason." in key}
    tested = {case[0] for case in CASES} | {"not_an_action", "not_your_turn"}
    assert keys == {f"gizmos.reason.{key}" for key in tested}


@pytest.mark.parametrize("thing", [None, "pick heat", [], Pick("purple"), Research(4)])
def test_what_is_not_an_action_is_refused(thing):
    assert start().why_not(thing).key == "gizmos.reason.not_an_action"


def test_a_view_refuses_everything_out_of_turn():
    assert start().view(1).why_not(Pick("heat")).key == "gizmos.reason.not_your_turn"


@pytest.mark.parametrize(
    "text", ["", "pick", "pick any", "research 4", "file L9-99", "build L1-01 fire", "end now", 7]
)
def test_what_is_not_notation_does_not_parse(text):
    with pytest.raises(ValueError, match=r"not an action|unknown card"):
        start().parse(text)


def test_actions_of_different_kinds_are_never_equal():
    assert len({File("L1-01"), Use("L1-01"), Build("L1-01"), start().parse("return L1-01")}) == 4


def test_the_direct_check_agrees_with_the_list():
    for seed in range(3):
        met = set()
        for state, _ in random_game(seed):
            listed = set(state.legal_actions())
            met |= listed
            assert {action for action in met if state.why_not(action) is None} == listed
