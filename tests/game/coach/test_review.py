"""A game's review, its file and its command."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import main
from game import catalog
from game.coach import command, kept
from game.coach.grades import GRADES
from game.coach.luck import luck_of
from game.coach.reviewer import review_record, reviewing
from game.coach.verdicts import kind_name
from game.play import records
from game.storage.recovery import replayed
from tests.game.coach.games import (
    last_turn_of_eletrika,
    last_turn_of_gizmos,
    play,
    play_on,
    seated,
    unused_twice,
)

RELEASED = Path(__file__).parents[2] / "released" / "v1" / "records"
either_game = pytest.mark.parametrize("game", catalog.GAMES)


def reviewed(match):
    *_, review = reviewing(match, 0)
    return review


def written(match, folder):
    (path := folder / "game.json").write_text(records.to_json(match.record()), encoding="utf-8")
    return path


@either_game
def test_a_review_fills_turn_by_turn_under_a_chart_that_is_whole_at_once(game):
    match = play_on(seated(game, 3), "random", 24)
    reports = [*reviewing(match, 0)]
    first, last = reports[0], reports[-1]
    assert not first.turns and len(first.chart) == len(last.turns) + 1
    assert [each.progress for each in reports] == sorted({each.progress for each in reports})
    assert last.progress == 1 and [each.is_done for each in reports].count(True) == 1
    assert [action for turn in last.turns for action in turn.played] == [step.action for step in match.steps]
    for turn in last.turns:
        state = match.steps[turn.move].before.copy()
        assert (turn.seat, turn.round) == (state.current_player, state.round)
        assert all(state.apply(action) is not None for action in turn.best)
        assert sum(turn.luck) == pytest.approx(0, abs=1e-9) and 0 <= turn.loss <= 1
    assert all(0 < seat.accuracy < 100 and seat.best for seat in last.seats)


@pytest.mark.parametrize(
    ("make", "winning", "losing"),
    [
        (last_turn_of_eletrika, "build city 5,0, score 4,0 5,0, end", "build city 5,0, end"),
        (last_turn_of_gizmos, "build L1-05 heat, use L1-16, end", "build L1-05 heat, end"),
        (last_turn_of_gizmos, "build L1-05 heat, use L1-16, end", "research 3, skip, return, end"),
    ],
)
def test_a_win_thrown_away_is_a_blunder_and_a_winning_turn_loses_nothing(make, winning, losing):
    won, lost = (reviewed(play(make(), turn)) for turn in (winning, losing))
    assert [(turn.grade, turn.loss) for turn in won.turns] == [("best", 0)]
    assert [turn.grade for turn in lost.turns] == ["blunder"] and lost.seats[1].worst == lost.turns[0]
    assert (won.chart[-1].chances, lost.chart[-1].chances) == ((0, 1), (1, 0))
    assert won.seats[0].accuracy is None and won.seats[1].accuracy == 100 > 1 > lost.seats[1].accuracy


def last_research(top):
    """Bia wins only if the top of the first deck has a heat card."""
    seats = [{"tokens": 1}, {"spheres": {"heat": 1}}]
    position = {"seats": seats, "round": 100, "current_player": 1, "decks": {"level1": top}}
    return seated("gizmos", position=position | {"display": {"level1": ["L1-02", "L1-03", "L1-04", "L1-07"]}})


def test_a_choice_within_a_research_is_graded_and_is_secret():
    (turn,) = reviewed(
        play(last_research(["L1-05", "L1-08", "L1-09"]), "research 1, skip, return, end")
    ).turns
    assert (turn.grade, turn.at, turn.verdict.is_secret) == ("blunder", 1, True)
    assert [*map(str, turn.best)] == ["research 1", "build L1-05 heat"]


def test_what_a_research_finds_is_luck():
    found, missed = (
        play(last_research([top, "L1-08", "L1-09"]), "research 1").steps for top in ("L1-05", "L1-10")
    )
    assert luck_of(found, 1)[1] > 0 > luck_of(missed, 1)[1]


def test_a_kind_of_mistake_that_recurs_is_named():
    (habit,) = reviewed(unused_twice()).seats[0].habits
    assert (habit.kind, len(habit.turns)) == ("gizmos.unused_gizmo", 2)
    assert str(kind_name(habit.kind)) == "Leaving a gizmo unused"


@either_game
def test_a_review_is_kept_outside_the_games_folder_and_made_again_if_anything_changed(game, home):
    match = play_on(seated(game), "random", 8)
    *_, review = review_record(record := match.record(), 0)
    assert [*review_record(replace(record, name="Renamed"), 0)] == [review] == [kept.load(record, 0)]
    assert [path.name for path in home.iterdir()] == ["reviews"]
    assert kept.load(replace(record, actions=record.actions[:-1]), 0) is None
    path = kept.path_of(record)
    text = path.read_text(encoding="utf-8")
    for damaged in (
        text[:99],
        text.replace('"seat": 0', '"seat": 7'),
        text.replace('"version": 1', '"version": 2'),
        "[]",
    ):
        path.write_text(damaged, encoding="utf-8")
        assert kept.load(record, 0) is None
    assert [*review_record(record, 0)][-1] == review == kept.load(record, 0)


def test_a_home_that_cannot_be_written_still_gets_its_review(home):
    home.write_text("not a folder")
    *_, review = review_record(play(last_turn_of_gizmos(), "research 3").record(), 0)
    assert review.is_done and review.turns


def test_the_json_has_the_documented_fields(tmp_path, capsys):
    path = written(play(last_turn_of_eletrika(), "build city 5,0, end"), tmp_path)
    assert main.main(["review", str(path), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    (turn,) = report["turns"]
    assert play(last_turn_of_eletrika(), ", ".join(turn.pop("best"))).winners == [1]
    played = ["build city 5,0", "end"]
    assert turn == {"move": 0, "seat": 1, "round": 9, "played": played, "loss": 1, "grade": "blunder"}
    assert [[*seat] for seat in report["seats"]] == [["accuracy", "luck"]] * 2


@pytest.mark.parametrize(
    ("language", "line"), [("en", "Round 9 · Bia · Blunder"), ("pt-BR", "Rodada 9 · Bia · Erro grave")]
)
def test_the_text_is_in_either_language(tmp_path, language, line):
    path = written(play(last_turn_of_eletrika(), "build city 5,0, end"), tmp_path)
    assert command.review(path, language, as_json=False).splitlines()[0] == line


def test_a_game_that_goes_on_keeps_a_friends_research_secret(tmp_path):
    path = written(play(last_research(["L1-05", "L1-08", "L1-09"]), "research 1, skip"), tmp_path)
    text, report = (command.review(path, "en", as_json=as_json, effort=0) for as_json in (False, True))
    assert "Blunder" in text and "blunder" in report
    assert "L1-05" not in text + report and "heat" not in text


def test_a_record_with_no_moves_or_a_damaged_one_gets_one_line(tmp_path, capsys):
    path = written(seated("gizmos"), tmp_path)
    assert main.main(["review", str(path), "--lang", "en"]) == 0
    assert capsys.readouterr().out == "Nobody has had a choice to make yet, so there is nothing to review.\n"
    path.write_text(
        records.to_json(replace(seated("gizmos").record(), actions=["fly", "swim"])), encoding="utf-8"
    )
    assert main.main(["review", str(path)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "fly" in line


def test_a_game_that_was_given_up_is_reviewed_as_far_as_it_went():
    match = play_on(seated("eletrika", rules={"sets_per_turn": 2, "short_game": True}), "easy", 7)
    match.resign(0, "easy")
    assert match.is_over and sum(len(turn.played) for turn in reviewed(match).turns) == 7


@pytest.mark.parametrize("name", ["eletrika-custom", "gizmos-custom"])
def test_a_record_of_the_first_version_with_a_custom_set_is_reviewed(name):
    review = reviewed(replayed(records.read(RELEASED / f"{name}.json")).until(12))
    assert review.turns and {turn.grade for turn in review.turns} <= {*GRADES}


def test_the_command_gives_each_turn_to_whoever_played_it(tmp_path, capsys):
    match = unused_twice()
    match.hand_over(0, "easy", "Robo")
    main.main(["review", str(written(match, tmp_path))])
    headings = [line for line in capsys.readouterr().out.splitlines() if line.startswith("Round")]
    assert {line.split(" · ")[1] for line in headings} - {"Bia"} == {"Ana"}
