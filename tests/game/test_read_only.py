"""Nothing that is reached from a view, a sample or an event can change anything else."""

import json
import pickle
from collections.abc import Mapping, MutableSet
from contextlib import suppress
from copy import deepcopy
from enum import Enum
from functools import cache
from random import Random

import pytest

import game
import game.bots
from game import catalog, plain

LEAVES = (str, int, float, type(None), Enum)


def attributes(thing):
    """Those that are public and hold data. Pydantic's `model_…` describe the class."""
    names = [name for name in dir(thing) if not name.startswith(("_", "model_"))]
    return {name: value for name in names if not callable(value := getattr(thing, name))}


def reachable(root):
    found, queue = {}, [root]
    for thing in queue:
        if not isinstance(thing, LEAVES) and id(thing) not in found:
            found[id(thing)] = thing
            if isinstance(thing, Mapping):
                queue += thing.values()
            elif isinstance(thing, list | tuple | set | frozenset):
                queue += thing
            else:
                queue += attributes(thing).values()
    return list(found.values())


def wreck(root):
    """Empties every container and overwrites every attribute that lets itself be. Returns how many did."""
    things = reachable(root)
    names = [() if isinstance(each, Mapping | tuple | frozenset) else attributes(each) for each in things]
    wrecked = 0
    for thing, its_names in zip(things, names, strict=True):
        if isinstance(thing, dict | list | MutableSet):
            with suppress(TypeError):
                thing.clear()
                wrecked += 1
        for name in its_names:
            with suppress(AttributeError, TypeError, ValueError):
                setattr(thing, name, None)
                wrecked += 1
    return wrecked


@cache
def notations(name):
    state, bot, played = game.new(name, 2, seed=3), game.bots.create("easy", 3), []
    while not state.is_over:
        played.append(str(bot.choose(state.view(state.current_player))))
        state.apply(state.parse(played[-1]))
    return played


def after(name, moves):
    state = game.new(name, 2, seed=3)
    return state, [event for text in notations(name)[:moves] for event in state.apply(state.parse(text))]


def portrait(state):
    """The state, its views, and all that happens from it, as text."""
    state, rng = state.copy(), Random(0)
    said = [plain.state_to_data(state), plain.view_to_data(state.view(0))]
    while not state.is_over:
        said += map(plain.event_to_data, state.apply(rng.choice(state.legal_actions())))
    return json.dumps(said)


def answers(view):
    """All that the view gives out, besides its attributes."""
    actions = list(view.legal_actions())
    sample = view.sample(Random(1))
    return [
        *attributes(view).values(),
        view.legal_actions(),
        view.shortlist(),
        view.why_not(None),
        [view.what_if(action) for action in (actions[0], actions[-1])],
        sample,
        [sample.copy().apply(action) for action in actions[-3:]],
        sample.legal_actions(),
        sample.census(),
    ]


@pytest.mark.parametrize("name", catalog.GAMES)
@pytest.mark.parametrize("share", [0, 0.8])
def test_wrecking_all_that_a_view_gives_out_harms_no_game_and_no_view(name, share):
    moves = int(share * len(notations(name)))
    state, events = after(name, moves)
    view, before = state.view(state.current_player), portrait(state)
    seen, other_sample = plain.view_to_data(view), view.sample(Random(2))
    other_before = portrait(other_sample)
    assert wreck([answers(view), events]) > 50
    assert plain.view_to_data(view) == seen
    assert wreck(view) > 5
    assert portrait(other_sample) == other_before
    assert portrait(state) == portrait(after(name, moves)[0]) == before


@pytest.mark.parametrize("name", catalog.GAMES)
def test_an_event_holds_nothing_that_can_be_changed(name):
    _, events = after(name, len(notations(name)))
    assert wreck(tuple(value for event in events for value in attributes(event).values())) == 0


def test_a_bot_that_counts_down_from_the_spheres_in_the_box_counts_on_a_copy():
    view = game.new("gizmos", seed=1).view(0)
    unseen = view.components.spheres
    unseen["heat"] -= 5
    assert unseen["heat"] == 8
    assert view.components.spheres["heat"] == game.new("gizmos", seed=1).census()["heat"] == 13


@pytest.mark.parametrize("name", catalog.GAMES)
def test_read_only_components_can_still_be_copied_and_sent_to_another_process(name):
    box = catalog.shipped_components(name)
    for twin in deepcopy(box), pickle.loads(pickle.dumps(box)):
        assert twin == box
        assert wreck(twin) == 0
