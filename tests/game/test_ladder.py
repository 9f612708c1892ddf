"""The ladder's names, its ratings, and the matches that measure them."""

import math
from importlib import import_module

import pytest

from benchmarks import strength_ratings, strength_report, strength_results
from benchmarks.strength_games import Played, play
from benchmarks.strength_rows import ROWS
from game import bots, catalog
from game.arena.bouts import Entrant
from game.arena.estimates import bradley_terry
from game.bots import ratings
from game.check import check
from game.core.words import LANGUAGES, Words
from game.play import seating
from game.play.match import Match
from game.play.rematch import Rematch
from game.play.seats import COLOURS, Seat


def row(key, game="gizmos"):
    return next(each for each in ROWS if (each.game, each.key) == (game, key))


def games(won, lost):
    return [Played(n, float(n < won), 20, n % 2, [9, 9], [20, 20], [1, 1], 50) for n in range(won + lost)]


def seats(*players):
    return [Seat(name=name, colour=c, bot=bot) for (name, bot), c in zip(players, COLOURS, strict=False)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("level", bots.OPPONENTS)
def test_seats_of_one_level_have_names_of_their_own_that_are_known_as_made_up(level, language):
    table = seating.seated(seats(*[("", level)] * 4), 0, Words(language))
    assert len({seat.name for seat in table}) == 4
    assert not any(seating.typed_name(seat) or seating.is_misnamed(seat) for seat in table)
    assert seating.words_at(table).language == language


def test_a_person_may_share_a_rivals_first_name():
    table = seating.seated(seats(("Caju", None), ("", "medium")), 0, Words("en"))
    assert [(seat.name, seating.typed_name(seat)) for seat in table] == [
        ("Caju", "Caju"),
        ("Caju (medium)", ""),
    ]


def test_a_bots_former_name_is_still_its_own_and_a_rematch_makes_up_a_new_one():
    table = seats(("Ana", None), ("Robô difícil 1", "hard"), ("Robô difícil 2", "hard"), ("Easy bot", "easy"))
    assert not any(map(seating.is_misnamed, table))
    rematch = Rematch.of(Match(catalog.prepare("gizmos", 4, 1), table))
    assert [seat.name for seat in rematch.seats] == ["Ana", "", "", ""]


def test_a_long_chain_of_one_sided_matches_is_fitted_exactly():
    elo = bradley_terry({(step + 1, step): (400, 400) for step in range(9)})
    assert elo[9] - elo[0] == pytest.approx(9 * 400 * math.log10(400.5 / 0.5), abs=1)


def test_only_levels_that_are_joined_to_the_anchor_are_rated_and_only_until_they_change(
    tmp_path, monkeypatch
):
    results = {
        row("easy-released-easy"): games(5, 5),
        row("casual-easy"): games(7, 2),
        row("medium-casual"): [],
        row("expert-hard"): games(9, 1),
        row("brief"): games(9, 1),
    }
    monkeypatch.setattr(ratings, "SHIPPED", tmp_path / "ratings.yaml")
    strength_ratings.write(strength_ratings.fit(results), ratings.SHIPPED)
    found = {level: ratings.rating_of("gizmos", level) for level in bots.OPPONENTS}
    measured = {level: (each.rating, each.games) for level, each in found.items() if each}
    assert measured == {"easy": (1000, 19), "casual": (1191, 9)}  # odds of 7.5 to 2.5
    assert ratings.rating_of("eletrika", "easy") is None
    monkeypatch.setattr(bots, "version", lambda game, level: 999)
    assert ratings.rating_of("gizmos", "easy") is None


def test_the_shipped_ratings_pass_the_check():
    assert [verdict.is_good for verdict in check([ratings.SHIPPED])] == [True]


def test_a_match_carries_on_from_its_file_until_a_bot_changes(tmp_path, monkeypatch):
    asked, step = [], row("easy-novice")

    def play_all(game, entrants, seed, numbers, jobs):
        asked.append(numbers)
        return [games(9, 0)[number] for number in numbers]

    monkeypatch.setattr(strength_results, "play_all", play_all)
    strength_results.fill(tmp_path, step, 2, 1)
    (path,) = tmp_path.iterdir()
    path.write_text(path.read_text() + '{"number":2,"wi')
    strength_results.fill(tmp_path, step, 4, 1)
    assert (asked, strength_results.read(tmp_path, step)) == ([[0, 1], [2, 3]], games(4, 0))
    monkeypatch.setattr(bots, "version", lambda game, level: 999)
    assert strength_results.read(tmp_path, step) == []


@pytest.mark.parametrize(
    ("file", "stale"),
    [
        ("gizmos.bin", ["expert-hard", "brief"]),
        ("gizmos-ladder.bin", ["easy-novice", "expert-hard"]),
        ("gizmos-group.bin", ["four"]),
        ("eletrika.bin", []),
    ],
)
def test_other_weights_make_stale_only_the_games_played_with_them(tmp_path, monkeypatch, file, stale):
    monkeypatch.setattr(strength_results, "FOLDER", tmp_path)
    (tmp_path / "weights").mkdir()
    keys = "easy-novice", "expert-hard", "brief", "four"
    before = {key: strength_results.stamp(row(key)) for key in keys}
    (tmp_path / "weights" / file).write_bytes(b"1")
    assert [key for key, stamp in before.items() if strength_results.stamp(row(key)) != stamp] == stale


@pytest.mark.parametrize("game", catalog.GAMES)
def test_only_expert_reads_the_weights_that_training_rewrites(game):
    ladder = import_module(f"game.{game}.bots.ladder").LADDER
    assert [level.weights for level in ladder.values()] == [*[f"{game}-ladder"] * 7, game]


@pytest.mark.parametrize(
    ("key", "played", "said"),
    [
        ("expert-hard", [], "| 0 of 100 | not played yet | 60% |"),
        ("expert-hard", games(1, 9), "| **10 of 100** | 10.0% (1.8%–40.4%) | 60% |"),
        ("hard-strong", games(94, 6), "| 60% to 93% **missed** |"),
        ("expert-released-hard", games(63, 37), "| 70%, within the interval |"),
        ("expert-released-hard", games(55, 45), "| 70%, within the interval **missed** |"),
        ("medium-casual", games(0, 400), "| 50.0% (45.1%–54.9%) | at most 33% **missed** |"),
    ],
)
def test_the_report_judges_only_whole_rows(key, played, said):
    assert said in strength_report.tables({row(key, "eletrika"): played})


def test_a_games_last_round_is_counted_apart():
    played = play("gizmos", (Entrant("easy"),) * 2, 1, 0)
    assert 0 < played.last_round_points < sum(played.scores) / 2
