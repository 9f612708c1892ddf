from pathlib import Path

import pytest

from game import catalog
from game.career.challenges import SHIPPED, read_challenge
from game.career.trail import Trail
from game.check import check
from game.core.words import LANGUAGES, Words
from game.play import records
from game.storage.progress import Progress
from game.storage.recovery import replayed

WON = Path(__file__).parent / "won"  # python -m benchmarks.challenges --records DIR
OWN = """format: megawatt-challenge
version: 1
game: gizmos
title: Mine
story: Once upon a time.
rivals: easy
stars:
  - {say: Win., win: true}
"""


def won(path):
    return replayed(records.read(WON / f"{path.parent.name}-{path.stem}.json"))


@pytest.mark.parametrize("game", catalog.GAMES)
def test_each_game_has_twelve_in_both_languages(game):
    briefs = [stop.challenge.brief for stop in Trail(game).stops]
    assert len(briefs) == 12
    for brief in briefs:
        assert all(
            said.keys() == LANGUAGES.keys()
            for said in (brief.title, brief.story, *(s.say for s in brief.stars))
        )


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*/*.yaml")), ids=lambda path: path.stem)
def test_a_stored_game_wins_it_with_three_stars(path):
    challenge, match = read_challenge(path), won(path)
    assert (match.setup, match.seats) == (challenge.setup, challenge.match("", Words("en")).seats)
    assert challenge.stars_of(match) == [0, 1, 2]


def test_help_leaves_one_star_and_an_unfinished_game_none():
    path = min(SHIPPED.glob("gizmos/*.yaml"))
    challenge, match = read_challenge(path), won(path)
    assert challenge.stars_of(match.until(len(match.steps) - 1)) == []
    match.note_known_deal()
    assert challenge.stars_of(match) == [0, 1, 2]
    match.note_hint(0)
    assert challenge.stars_of(match) == [0]


@pytest.mark.parametrize(
    "asked",
    [
        "score: 999",
        "lead: 999",
        "rounds: 2",
        "parts: {tokens: 999}",
        "events: {CardBuilt: 99}",
        "at_most: {CardBuilt: 1}",
    ],
)
def test_a_star_that_asks_too_much_is_not_earned(tmp_path, asked):
    (path := tmp_path / "own.yaml").write_text(OWN + f"  - {{say: More., {asked}}}\n")
    assert read_challenge(path).stars_of(won(min(SHIPPED.glob("gizmos/*.yaml")))) == [0]


def test_progress_shows_what_holds_each_star_back(tmp_path):
    match = won(min(SHIPPED.glob("gizmos/*.yaml")))
    stars = "  - {say: Both., score: 1, rounds: 2}\n  - {say: Little., score: 1}\n"
    (path := tmp_path / "own.yaml").write_text(OWN + stars)
    late, scored = (match.state.round, 2, False), (match.state.scores[0], 1, True)
    assert read_challenge(path).progress(match) == [None, late, scored]


def test_the_manuals_example_is_sound(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "puzzles.md").read_text("utf-8")
    (path := tmp_path / "own.yaml").write_text(page.split("```yaml\n")[1].split("```")[0])
    assert len(read_challenge(path).brief.stars) == 2


def test_two_are_open_at_a_time_and_ones_own_always(home):
    (home / "challenges").mkdir(parents=True)
    (home / "challenges" / "mine.YML").write_bytes(OWN.replace("\n", "\r\n").encode("utf-8-sig"))
    trail, progress = Trail("gizmos"), Progress()
    progress.put("stars", trail.stops[1].key, [0])
    assert [n for n, stop in enumerate(trail.stops) if trail.is_open(stop, progress)] == [0, 1, 2, 12]
    assert len(Trail("eletrika").stops) == 12


def test_the_next_one_has_no_star_or_else_lacks_one_of_its_own(home):
    (home / "challenges").mkdir(parents=True)
    (home / "challenges" / "a.yaml").write_text(OWN)
    (home / "challenges" / "b.yaml").write_text(OWN + "  - {say: More., score: 9}\n")
    trail, progress = Trail("gizmos"), Progress()
    progress.set(stars={stop.key: [0] if stop.is_own else [0, 1, 2] for stop in trail.stops})
    assert trail.next_number(progress) == 13
    progress.drop("stars", trail.stops[5].key)
    assert trail.next_number(progress) == 5


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("easy", "eazy", "line 6: rivals: unknown bot 'eazy'"),
        ("win: true", "events: {CardBilt: 1}", "line 8: stars.0.events.CardBilt: unknown event 'CardBilt'"),
        ("win: true", "parts: {forests: 1}", "unknown part of a score 'forests'"),
        (", win: true", "", "a star needs win"),
        ("stars:", "seat: 2\nstars:", "line 7: seat"),
        ("stars:", "head_start: [1]\nstars:", "line 7: head_start"),
        ("stars:", "position: {row: [coal]}\nstars:", "line 7: position.row"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, said):
    (path := tmp_path / "own.yaml").write_text(OWN.replace(old, new))
    (verdict,) = check([path])
    assert not verdict.is_good
    assert said in verdict.line
