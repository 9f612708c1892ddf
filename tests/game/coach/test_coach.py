from random import Random

import pytest

from game import bots, catalog
from game.coach.hint import Hint
from game.coach.plans import GLANCE, advise, explain
from game.coach.review import contrast, reviewing
from game.core.words import LANGUAGES, Words
from game.play.host import Host
from game.play.match import Match
from game.play.messages import Play, Undo
from game.play.seats import COLOURS, Seat
from tests.waiting import wait_for

OWN_POLE = {"kind": "pole", "owner": 0}
ALL_BUT_THE_CITY = {"1,0": "plant", "2,0": "tower", "3,0": "substation", "4,0": OWN_POLE}
MEADOW = ["field"] * 6
either_game = pytest.mark.parametrize("game", catalog.GAMES)


def seated(game, players=(None, None), **setup):
    seats = [Seat(name=colour, colour=colour, bot=bot) for colour, bot in zip(COLOURS, players, strict=False)]
    return Match(catalog.prepare(game, len(seats), 1, **setup), seats)


def play_on(match, level, moves=10_000):
    bot = bots.create(level, 1, GLANCE)
    while not match.is_over and len(match.steps) < moves:
        match.play(bot.choose(match.state.view(match.state.current_player)))
    return match


def reasons(state, *notations):
    advice = explain(state.view(state.current_player), tuple(map(state.parse, notations)))
    return [str(reason) for reason in advice.reasons]


def test_a_line_and_its_score_are_named_with_the_real_sum():
    position = {"tiles": {"5,0": MEADOW}, "structures": ALL_BUT_THE_CITY}
    state = seated("eletrika", position=position).state
    plan = "build city 5,0", "score 4,0 5,0"
    said = reasons(state, *plan)
    assert reasons(state, plan[0])[0] == "Completes a line, and energizes 5 structures."
    for notation in plan:
        state.apply(state.parse(notation))
    assert said[:2] == [f"Scores {state.scores[0]} MW.", "Completes a line, and energizes 5 structures."]


def test_a_quiet_build_says_what_it_links_and_whom_it_pays():
    position = {"structures": {"1,0": "plant"}, "markers": {"2,0": {"owner": 1, "value": 3}}}
    state = seated("eletrika", position=position).state
    advice = explain(state.view(0), (state.parse("build tower 2,0"),))
    assert list(map(str, advice.price)) == ["The marker there pays a rival 3 MW."]
    assert str(advice.reasons[0]) == "Links up with a neighbour."


def test_a_better_move_keeps_only_the_reasons_that_favour_it():
    position = {"seats": [{"spheres": {"heat": 1, "atomic": 1}}], "display": {"level1": ["L1-06", "L1-19"]}}
    state = seated("gizmos", position=position).state

    def merits(played, better):
        worse, best = contrast(state.view(0), (state.parse(played),), (state.parse(better),))
        assert not worse.reasons
        return [reason.key.partition("reason.")[2] for reason in best.reasons]

    assert merits("build L1-06 heat", "build L1-19 atomic") == ["works.build"]
    assert merits("build L1-06 heat", f"file {state.view(0).display[3][0]}") == ["fires", "keeps"]


@either_game
def test_the_first_tip_of_a_game_is_its_goal(game):
    first, *_ = catalog.find(game).coaching.tips(seated(game).state.view(0))
    assert first.words.key.endswith(".goal")


def test_a_short_circuit_is_explained_before_what_can_wait():
    position = {"tiles": {"2,-1": MEADOW}, "structures": {"1,0": "plant", "2,0": OWN_POLE}}
    first, *rest = catalog.find("eletrika").coaching.tips(seated("eletrika", position=position).state.view(0))
    assert first.words.key.endswith(".short_circuit") and rest


def test_filing_names_the_gizmo_that_it_fires_and_the_spheres_still_needed():
    state = seated("gizmos").state
    card = state.view(0).display[2][0]
    said = reasons(state, f"file {card}")
    assert said[0] == "Fires one of your gizmos."
    assert said[-1] == f"You are {state.cards[card].cost} spheres short of it."


def test_a_sphere_is_said_to_bring_within_reach_only_what_it_pays_for():
    state = seated("gizmos").state
    card = state.cards[state.view(0).display[1][0]]
    state = seated("gizmos", position={"row": [card.energy]}).state
    assert reasons(state, f"pick {card.energy}") == [f"Brings a level 1 {card.energy} gizmo within reach."]
    state = seated("gizmos", position={"seats": [{"spheres": {card.energy: 1}}]}).state
    assert reasons(state, f"build {card.id} {card.energy}")[0] == "Earns 1 point."


@either_game
def test_changing_what_is_hidden_never_changes_a_hint(game):
    for step in play_on(seated(game), "easy", 90).steps[::6]:
        view = step.before.view(step.seat)
        twin = view.sample(Random(1))
        assert advise(twin.view(step.seat), GLANCE) == advise(view, GLANCE)


@either_game
def test_every_hint_and_tip_of_a_game_can_be_said_and_each_hint_played(game):
    tips = set()
    for step in play_on(seated(game, (None,) * 3), "easy").steps:
        view, state = step.before.view(step.seat), step.before.copy()
        advice = advise(view, GLANCE)
        events = [state.apply(action) for action in advice.plan]
        assert advice.reasons and not any(event.reveals for early in events[:-1] for event in early)
        due = [tip.words for tip in catalog.find(game).coaching.tips(view)]
        tips.update(tip.key for tip in due)
        for language in LANGUAGES:
            assert all(map(Words(language).say, (*advice.deeds, *advice.reasons, *advice.price, *due)))
    assert len(tips) >= 8


def test_a_hint_lasts_only_while_it_is_followed():
    match = seated("eletrika", position={"tiles": {"5,0": MEADOW}, "structures": ALL_BUT_THE_CITY})
    host = Host(match)
    hint = Hint(client := host.connect(), GLANCE)

    def send(request):
        client.send(request)
        host.poll()
        client.advance()

    try:
        hint.ask()
        wait_for(lambda: not hint.job.is_running, meanwhile=hint.poll)
        first, *rest = hint.remaining
        send(Play(first))
        assert list(hint.remaining) == rest != []
        send(Undo())
        assert hint.advice is None

        hint.ask()
        send(Play(first))
        hint.poll()
        assert not hint.job.is_running and hint.advice is None
    finally:
        hint.job.close()


@either_game
def test_the_coach_finds_no_fault_in_its_own_play(game):
    match = seated(game, (None, "hard"))
    while len(match.steps) < 40 and not match.is_over:
        for action in advise(match.state.view(match.state.current_player), GLANCE).plan:
            match.play(action)
    *progress, review = reviewing(match, GLANCE)
    assert review.moments == {0: []}
    assert progress == sorted(progress) and progress[-1] < 1


@either_game
def test_a_game_of_bots_is_reviewed_for_every_seat_and_a_new_game_for_nothing(game):
    *_, review = reviewing(play_on(seated(game, ("random", "random")), "random", 60), GLANCE)
    assert [bool(moments) for moments in review.moments.values()] == [True, True]
    for moments in review.moments.values():
        assert [moment.round for moment in moments] == sorted(moment.round for moment in moments)
    *_, review = reviewing(seated(game), GLANCE)
    assert review.moments == {0: [], 1: []}


def test_a_review_never_opens_a_research():
    match = play_on(seated("gizmos"), "random", 150)
    *_, review = reviewing(match, GLANCE)
    assert any(step.before.stage == "choose" for step in match.steps)
    stages = {match.steps[moment.move].before.stage for found in review.moments.values() for moment in found}
    assert stages and not stages & {"choose", "return"}
