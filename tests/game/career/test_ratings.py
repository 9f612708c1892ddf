from dataclasses import replace

import pytest

from benchmarks.solo import shares_near
from game.bots import OPPONENTS
from game.bots.ratings import rating_of
from game.career import skill
from game.career.profiles import Profiles
from game.career.rewards import reward
from game.career.skill import NEWCOMER, Skill
from game.play.fairness import unrated
from game.storage.library import Library
from tests.game.career.games import career, finished, keep


@pytest.mark.parametrize("game", ["eletrika", "gizmos"])
def test_four_simulated_players_in_five_are_rated_near_their_level_after_twenty_games(game):
    shares = shares_near(game, 100)
    assert [*shares] == [*OPPONENTS]
    assert sum(shares.values()) / len(shares) >= 0.8


def test_a_win_raises_the_rating_a_loss_lowers_it_and_both_lessen_the_doubt(home):
    keep(home, finished("You", "easy"))
    keep(home, finished("You", "easy", winner=1))
    first, won, lost = career().history
    assert first == NEWCOMER
    assert first.rating < won.rating > lost.rating
    assert first.doubt > won.doubt > lost.doubt


def test_a_game_with_no_points_is_not_a_best_score(home):
    given_up = finished("You", "easy").until(0)
    given_up.resign(0, "easy")
    keep(home, given_up)
    won = keep(home, finished("You", "easy"))
    assert career().games.played == 2
    assert [each.points for each in career().best] == [won.state.scores[0]]


def test_a_surprise_moves_it_more():
    start = Skill(1200, 100)
    assert skill.after(start, 0, [(1600, 1)]).rating > skill.after(start, 0, [(900, 1)]).rating > 1200


def test_among_several_rivals_each_place_counts():
    ratings = [
        skill.after(NEWCOMER, place, [(1100, other) for other in {0, 1, 2} - {place}]) for place in range(3)
    ]
    assert ratings[0].rating > ratings[1].rating > ratings[2].rating


def test_the_closest_rival_is_the_nearest_in_rating():
    for level in OPPONENTS:
        assert skill.closest_rival("gizmos", Skill(rating_of("gizmos", level).rating + 5), OPPONENTS) == level


def test_a_leap_of_the_rating_skips_no_rival():
    assert skill.closest_rival("eletrika", Skill(3000), []) == "easy"
    assert skill.closest_rival("eletrika", Skill(3000), ["novice", "easy"]) == "casual"


def with_setup(match, **changes):
    match.setup = replace(match.setup, **changes)


def as_of_version_1(match):
    match.journal_from = len(match.steps)


def with_other_limits(match):
    box = match.setup.components
    with_setup(match, components=box.model_copy(update={"row": box.row - 1}))


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda match: match.note_hint(0), "hint"),
        (lambda match: setattr(match, "practice", True), "take_back"),
        (lambda match: with_setup(match, head_start=(0, 3)), "head_start"),
        (lambda match: match.hand_over(1, "novice"), "seats"),
        (lambda match: with_setup(match, position={"round": 1}), "rules"),
        (with_other_limits, "rules"),
        (lambda match: match.note_known_deal(), "known_deal"),
        (as_of_version_1, "old"),
    ],
)
def test_what_makes_a_game_unrated(spoil, reason):
    match = finished("You", "easy")
    assert unrated(match) is None
    spoil(match)
    assert unrated(match) == reason


def test_only_games_against_the_ladder_alone_move_it(home):
    for players in ("You", "random"), ("Ana", "Bia"):
        keep(home, finished(*players))
    (hinted := finished("You", "easy")).note_hint(0)
    keep(home, hinted)
    assert (career().history, career().games) == ([NEWCOMER], (2, 2))


def test_it_survives_the_loss_of_every_cache_and_a_copied_record_counts_once(home):
    keep(home, match := finished("You", "casual"))
    keep(home, finished("You", "medium", winner=1))
    before = career()
    assert career() == before
    keep(home, match)
    assert (career().rated_games, career().rivals) == (2, before.rivals)


def test_deleting_a_game_and_bringing_it_back_reach_the_kept_summary(home):
    keep(home, finished("You", "casual"))
    before, library = career(), Library()
    library.delete(game_id := library.latest().id)
    assert career().rated_games == 0
    library.undelete(game_id)
    assert career() == before


def test_a_first_win_is_told_once_and_outlasts_its_record(home):
    def first_wins(match):
        profiles = Profiles()
        return reward(Library(), profiles, keep(home, match), profiles.present[0], 0).first_wins

    assert first_wins(finished("You", "easy", winner=1)) == []
    assert first_wins(finished("You", "easy")) == ["easy"]
    for path in (home / "games").iterdir():
        path.unlink()
    assert first_wins(finished("You", "easy", "casual")) == ["casual"]
