"""What every game promises, checked on seeded random games. Nothing here knows which game it has."""

import json
import os
import pickle
import subprocess
import sys
import tomllib
from contextlib import suppress
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

import game
import game.bots
from game import catalog, plain
from game.core.errors import BadInput
from game.core.words import LANGUAGES, Words
from game.events import Event, GameEnded
from game.play import records
from game.play.match import Match
from game.play.seats import COLOURS, Seat
from game.storage import component_sets, recovery

PLAYER_COUNTS = (2, 3, 4)
MOST_ACTIONS = 5000

every_table = pytest.mark.parametrize(
    ("name", "players"), [(name, players) for name in catalog.GAMES for players in PLAYER_COUNTS]
)


# For each game, a folder of custom components and some house rules.
CUSTOM = {
    "eletrika": ("great-lakes", {"short_game": True, "sets_per_turn": 2, "cities_avoid_towers": True}),
    "gizmos": ("quick-sparks", {}),
}
every_box = pytest.mark.parametrize(
    "table",
    [(name, players) for name in catalog.GAMES for players in PLAYER_COUNTS]
    + [(name, 3, True) for name in catalog.GAMES],
    ids=str,
)


def customised(name):
    folder, rules = CUSTOM[name]
    box = component_sets.load(Path(__file__).parents[1] / "released" / "v1" / "components" / folder, name)
    return {"components": box, "rules": rules}


@cache
def played(name, players, is_custom=False):
    """A whole game. Easy takes most decisions, to reach what chance alone never would."""
    seats = [Seat(name=colour, colour=colour) for colour in COLOURS[:players]]
    match = Match(catalog.prepare(name, players, players, **customised(name) if is_custom else {}), seats)
    rng, bots = Random(players), [game.bots.create(level, players) for level in ("random", "easy", "easy")]
    while not match.is_over and len(match.steps) < MOST_ACTIONS:
        match.play(rng.choice(bots).choose(match.state.view(match.state.current_player)))
    return match


def moments(name, players, every=1):
    """Copies of the game's states, the first and the last among them."""
    match = played(name, players)
    return [state.copy() for state in (*(step.before for step in match.steps[::every]), match.state)]


def outward(state):
    """What can be told about a state from outside."""
    return state.current_player, state.round, state.is_over, state.scores, list(state.legal_actions())


def future(state, actions=12):
    """What would happen next, which depends on what is hidden too."""
    state, rng, history = state.copy(), Random(0), []
    while not state.is_over and len(history) < actions:
        history.append((outward(state), state.apply(rng.choice(state.legal_actions()))))
    return history, outward(state)


@cache
def actions_of_every_game():
    rng, actions = Random(0), []
    for name in catalog.GAMES:
        for state in moments(name, 2) + moments(name, 4):
            # One of each kind, or the commonest kind would crowd out the rest.
            offered = rng.sample(list(state.legal_actions()), len(state.legal_actions()))
            actions += {type(action): action for action in offered}.values()
    return list(dict.fromkeys(actions))


@every_table
def test_a_random_game_always_has_an_action_until_it_ends_with_winners(name, players):
    state, rng = game.new(name, players, seed=7), Random(7)
    for _ in range(MOST_ACTIONS):
        assert state.winners == ()
        events = state.apply(rng.choice(state.legal_actions()))
        if state.is_over:
            break
    assert state.is_over
    assert not state.legal_actions()
    assert {state.scores[seat] for seat in state.winners} == {max(state.scores)}
    assert isinstance(events[-1], GameEnded)
    assert events[-1].winners == state.winners


@every_table
def test_a_turn_is_closed_by_end_and_the_next_is_announced(name, players):
    match = played(name, players)
    assert match.state.parse("end") in [step.action for step in match.steps if step.ends_turn]
    assert all(step.ends_turn for step, after in pairwise(match.steps) if step.seat != after.seat)


@every_table
def test_every_offered_action_applies_and_survives_its_notation(name, players):
    for state in moments(name, players, every=5):
        actions = state.legal_actions()
        assert len(set(actions)) == len(set(map(str, actions))) == len(actions)
        for action in actions:
            parsed = state.parse(str(action))
            assert (parsed, hash(parsed)) == (action, hash(action))
            assert all(isinstance(event, Event) for event in state.copy().apply(parsed))


@every_table
def test_in_an_ordinary_game_the_shortlist_is_every_legal_action(name, players):
    for state in moments(name, players):
        assert list(state.shortlist()) == list(state.legal_actions())
        assert state.has_choice() == (len(state.legal_actions()) > 1)


@every_table
def test_any_other_action_is_refused_with_a_reason_and_changes_nothing(name, players):
    rng, reasons = Random(1), {}
    for state in moments(name, players, every=3):
        before, offered = future(state, 3), set(state.legal_actions())
        for action in [None, "end", 7, [], *rng.sample(actions_of_every_game(), 60)]:
            if action != [] and action in offered:
                continue
            reason = state.why_not(action)
            with pytest.raises(game.IllegalAction) as refusal:
                state.apply(action)
            assert refusal.value.reason == reason
            reasons[reason.key] = reason
        assert future(state, 3) == before
    for reason in reasons.values():
        assert len({Words(language).say(reason) for language in LANGUAGES}) == len(LANGUAGES)


@every_table
def test_pieces_are_conserved(name, players):
    first, *later = (dict(state.census()) for state in moments(name, players))
    assert sum(first.values()) > 0
    assert all(census == first for census in later)


@every_table
def test_the_parts_of_a_score_add_up_to_it_and_have_names(name, players):
    state = played(name, players).state
    for seat in range(players):
        assert sum(state.score_parts(seat).values()) == state.scores[seat]
    for words in map(Words, LANGUAGES):
        assert all(words(f"{name}.part.{part}") for part in state.score_parts(0))
        assert all(
            words(f"{name}.won_by.{key}", count=count) for key in state.standing(0) for count in (1, 2)
        )


@every_table
def test_playing_on_a_copy_leaves_the_original_alone(name, players):
    for state in moments(name, players, every=15):
        untouched = pickle.loads(pickle.dumps(state))
        twin, rng = state.copy(), Random(2)
        for _ in range(30):
            if not twin.is_over:
                twin.apply(rng.choice(twin.legal_actions()))
        assert future(state) == future(untouched)
        assert state.census() == untouched.census()


@every_table
def test_a_view_samples_to_a_playable_state_that_agrees_with_it(name, players):
    for state in moments(name, players, every=15):
        view = pickle.loads(pickle.dumps(state.view(state.current_player)))
        sample = view.sample(Random(3))
        assert outward(sample) == outward(state)
        assert list(view.legal_actions()) == list(state.legal_actions())
        assert sample.census() == state.census()
        assert not state.view((state.current_player + 1) % players).legal_actions()
        # The sample has other secrets but the same view, so it must sample to the same game.
        assert future(sample.view(view.seat).sample(Random(3))) == future(sample)


def through_text(data):
    """Sorted, since JSON promises nothing about the order of keys."""
    return json.loads(json.dumps(data, sort_keys=True))


def inward(state):
    """Every field, the derived ones too, but for a memory of the legal actions."""
    return {name: value for name, value in vars(state).items() if name not in ("placements", "order")}


@every_box
def test_a_state_goes_to_plain_data_and_back_at_every_step_and_plays_on_alike(table):
    match = played(*table)
    for number, state in enumerate([*(step.before for step in match.steps), match.state]):
        data = plain.state_to_data(state)
        rebuilt = plain.state_from_data(through_text(data))
        assert plain.state_to_data(rebuilt) == data
        assert (inward(rebuilt), outward(rebuilt)) == (inward(state), outward(state))
        rest = match.steps[number:] if number % 40 == 7 else match.steps[number : number + 1]
        assert [rebuilt.apply(step.action) for step in rest] == [step.events for step in rest]


@every_box
def test_a_view_goes_to_plain_data_and_back_at_every_step_and_holds_no_secret(table):
    match, rebuilt = played(*table), None
    for number, state in enumerate([*(step.before for step in match.steps), match.state]):
        view = state.view([state.current_player, None, number % state.players][number % 3])
        is_brief = number % 10 > 0  # the components, which are most of the work, are the same at every step
        data = plain.view_to_data(view, is_brief=is_brief)
        rebuilt = plain.view_from_data(through_text(data), rebuilt if is_brief else None)
        assert (type(rebuilt), rebuilt.seat, outward(rebuilt)) == (type(view), view.seat, outward(view))
        sample = view.sample(Random(number))
        assert inward(rebuilt.sample(Random(number))) == inward(sample)
        assert plain.view_to_data(sample.view(view.seat), is_brief=is_brief) == data  # it has other secrets


@every_box
def test_every_event_goes_to_plain_data_and_back_whoever_sees_it(table):
    for event in (event for step in played(*table).steps for event in step.events):
        for seen in event, event.seen_by(None):
            assert plain.event_from_data(table[0], through_text(plain.event_to_data(seen))) == seen


def spoilt(data, rng):
    """A copy with one part, at any depth, replaced or taken out."""
    if not (data and isinstance(data, dict | list)) or rng.random() < 0.1:
        return rng.choice([None, "", "L1-01", "T01", "pick", -1, 0, 1, 3, 99, 0.5, True, [], [[]], {}, {1j}])
    key, copy = rng.choice(list(data) if isinstance(data, dict) else range(len(data))), data.copy()
    if rng.random() < 0.1:
        del copy[key]
    else:
        copy[key] = spoilt(data[key], rng)
    return copy


@pytest.mark.parametrize("name", catalog.GAMES)
def test_spoilt_data_is_refused_as_bad_input_or_else_is_a_game_that_can_be_played(name):
    rng, refusals, steps = Random(4), 0, played(name, 3).steps
    for step in rng.choices(steps, k=300):
        state, view = plain.state_to_data(step.before), plain.view_to_data(step.before.view(step.seat))
        with suppress(BadInput):
            event = spoilt(plain.event_to_data(rng.choice(rng.choice(steps).events)), rng)
            assert isinstance(plain.event_from_data(name, event), Event)
        try:
            if rng.random() < 0.5:
                future(plain.state_from_data(spoilt(state, rng)))
            else:
                future(plain.view_from_data(spoilt(view, rng)).sample(rng))
        except BadInput:
            refusals += 1
    assert refusals > 200


@every_table
def test_what_if_foretells_an_action_as_far_as_it_reveals_nothing_and_changes_nothing(name, players):
    for step in played(name, players).steps[::3]:
        view = step.before.view(step.seat)
        outcome, after = view.what_if(step.action), step.before.copy()
        after.apply(step.action)
        assert (outcome.ends_turn, outcome.is_final) == (step.ends_turn, step.is_final)
        if not any(event.reveals for event in step.events):
            assert outcome.events == step.events
            assert plain.view_to_data(outcome.view) == plain.view_to_data(after.view(step.seat))
        # Its guess owes nothing to the true secrets.
        assert view.sample(Random(5)).view(step.seat).what_if(step.action).events == outcome.events
        assert outward(view) == outward(step.before)
        with pytest.raises(game.IllegalAction, match="turn"):
            step.before.view(None).what_if(step.action)


@every_table
def test_the_record_replays_through_a_file(name, players, tmp_path):
    match, path = played(name, players), tmp_path / "game.json"
    path.write_text(records.to_json(match.record()), encoding="utf-8")
    replayed = recovery.open_match(path)
    assert replayed.is_over
    assert replayed.setup.components == match.setup.components
    assert [step.events for step in replayed.steps] == [step.events for step in match.steps]
    assert outward(game.load(path)) == outward(match.state)


@pytest.mark.parametrize("name", catalog.GAMES)
def test_a_game_has_the_words_that_shared_screens_ask_for(name):
    on_screen = [f"{name}_table.{key}" for key in ("blurb", "about", "who_starts", "short_game")]
    for words in map(Words, LANGUAGES):
        assert all(words(key, count=2) for key in (f"{name}.name", f"{name}_coach.points", *on_screen))


def test_every_game_is_kept_to_itself_by_an_import_contract():
    project = tomllib.loads((Path(game.__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    protected = [
        contract.get("protected_modules") for contract in project["tool"]["importlinter"]["contracts"]
    ]
    assert [name for name in catalog.GAMES if [f"*.{name}"] not in protected] == []


TRANSCRIPT = """
import game, game.bots, game.catalog
for name in game.catalog.GAMES:
    for players in (2, 3, 4):
        state = game.new(name, players, seed=5)
        bots = [game.bots.create(level, 5) for level in ("easy", "random", "easy", "easy")]
        while not state.is_over:
            action = bots[state.current_player].choose(state.view(state.current_player))
            print(state.legal_actions().index(action), action, len(state.apply(action)), state.scores)
"""


def test_a_seed_gives_the_same_games_in_processes_with_other_hash_seeds():
    def transcript(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        root = Path(game.__file__).parents[1]
        return subprocess.check_output([sys.executable, "-c", TRANSCRIPT], env=environment, cwd=root)

    assert transcript("1") == transcript("2") != b""
